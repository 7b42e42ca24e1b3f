"""Which rules a room plays by, and what an encounter may add to them."""

import json
from typing import Any, NamedTuple

from gunbai.engine.game import Game
from gunbai.engine.rules.rule import CUSTOM_PREFIX
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.files.characters import game_of
from gunbai.files.rule_files import load_rules, rules_from, selection_in, to_rule_file
from gunbai.files.scenarios import Scenario, scenario_from
from gunbai.rooms.custom_content import name_of
from gunbai.rooms.library import Document, Library
from gunbai.text.phrases import InputError, Phrase, phrase
from gunbai.text.schema import get_loosely


def preset_for(game: Game[Any], wanted: str) -> str:
    """A game that can't be played without its house rules has only those."""
    return wanted if wanted in game.presets else "house"


def read_encounter(game: Game[Any], room: RuleSet, document: dict[str, Any]) -> Scenario:
    """It may leave out its game and its party. With no additions of its own, it may use the room's."""
    named = any(get_loosely(document, key) for key in ("game", "ゲーム"))
    document = document if named else {"game": game.id, **document}
    game_of(dict(document), game)
    own = get_loosely(document, "rules")
    has_additions = isinstance(own, dict) and selection_in(game, own).additions
    return scenario_from(document, rule_set=None if has_additions else room, sides=1)


def rules_for_fight(room: RuleSet, encounter: Scenario) -> RuleSet:
    """The room's, with those of the encounter's own rules, gear and monsters whose names are new."""
    if encounter.rule_set.additions in ("", room.additions):
        return room
    game = encounter.game
    ours, theirs = to_rule_file(game, room), to_rule_file(game, encounter.rule_set)
    known = {rule.id for rule in game.with_additions(room.additions).rules}
    for section, entries in json.loads(encounter.rule_set.additions).items():
        names = set(map(name_of, ours.get(section, ())))
        ours[section] = [*ours.get(section, ()), *(one for one in entries if name_of(one) not in names)]
    for id, setting in theirs["rules"].items():
        if id.startswith(CUSTOM_PREFIX) and id not in known:
            ours["rules"][id] = setting
    return rules_from(game, ours)


class RulesInForce(NamedTuple):
    name: Phrase | str
    source: Document | None = None
    """The library's rule set from which they came."""
    outdated: bool = False
    """It has been changed since."""


def rules_in_force(library: Library, room: Document, game: Game[Any], rule_set: RuleSet) -> RulesInForce:
    """Found by comparing, so that it stays true through an undo."""
    source, settings = library.find(room.body.get("rules", "")), rule_set.settings()
    if source and _settings_of(game, source) == settings:
        return RulesInForce(source.name, source)
    if source and room.body.get("settings") == settings:
        return RulesInForce(source.name, source, outdated=True)
    for preset in game.presets:
        if load_rules(game, preset).settings() == settings:
            return RulesInForce(phrase(f"rules-preset-{preset}"))
    return RulesInForce(phrase("rules-of-this-room"))


def _settings_of(game: Game[Any], document: Document) -> object:
    try:
        return rules_from(game, document.body).settings()
    except InputError:
        return None
