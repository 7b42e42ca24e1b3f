"""A scenario: who fights whom, under which rules."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import partial
from importlib import resources
from pathlib import Path
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from gunbai import installed
from gunbai.engine.board import Board
from gunbai.engine.game import Game
from gunbai.engine.placing import place_copies
from gunbai.engine.referee import MANUAL
from gunbai.engine.roster import enlist, likely_meant, numbered, side_called
from gunbai.engine.rulebook import Rulebook
from gunbai.engine.state import MOST_COMBATANTS, Position, State
from gunbai.engine.tactics import tactic_names
from gunbai.files.characters import game_of, read_character
from gunbai.files.documents import beside, parse_toml, read_text
from gunbai.files.tables import load_rules, rules_from
from gunbai.games import all_games
from gunbai.text.folding import choose, find, loose
from gunbai.text.phrases import InputError, Phrase, at, phrase
from gunbai.text.schema import overlay, peek, place_in_list, read, respell, within

_Words = str | dict[str, str]
"""One text, or one for each language."""


class _ScenarioFile(Struct, kw_only=True):
    title: _Words = ""
    summary: _Words = ""
    drill: bool = False
    rules: dict[str, Any] | str = "house"
    round_limit: Annotated[int, within(1, 1000)] | None = None
    board: Board | None = None
    tactics: dict[str, Any] = {}
    combatant: list[dict[str, Any]]


SCENARIO_KEYS = _ScenarioFile.__struct_fields__


class Part(Struct, kw_only=True, omit_defaults=True):
    """The keys of a combatant that belong to this fight, and not to the character."""

    side: Annotated[str, within(1, 40)]
    sheet: Annotated[str, within(0, 1000)] = ""
    count: Annotated[int, within(1, MOST_COMBATANTS)] = 1
    tactics: str = "sensible"
    bot: bool = False
    revealed: bool = False
    position: Position | None = None


class Scenario(Struct):
    name: str
    game: Game[Any]
    rulebook: Rulebook
    state: State[Any]
    warnings: list[Phrase]
    titles: dict[str, str]
    summaries: dict[str, str]
    drill: bool
    """Exists to exercise rare rules, more than to be played."""
    again: Callable[..., "Scenario"]
    """Reads it afresh, under other rules or with other counts."""
    entries: list[list[str]]
    """The ids of those whom each of the file's combatants brought in."""

    def under(self, rulebook: Rulebook) -> "Scenario":
        """With that table's own gear and monsters; or as they were, if it lacks any that are used."""
        if rulebook.additions == self.rulebook.additions:
            return replace(self, rulebook=rulebook)
        game, state = self.game.edition(rulebook.additions), deepcopy(self.state)
        with suppress(InputError):
            state.combatants = self.again(rulebook).state.combatants
        for id, one in state.combatants.items():
            one.tactics = self.state.combatants[id].tactics
            if lines := state.tactics.get(one.tactics):
                with at("tactics"), at(one.tactics):
                    game.written_tactic(lines)
        return replace(self, game=game, rulebook=rulebook, state=state)

    def recounted(self, counts: Mapping[int, int]) -> "Scenario":
        """As if the entries at these indexes had these counts in the file. Those with 0 are left out."""
        scenario = self.again(self.rulebook, dict(enumerate(map(len, self.entries))) | dict(counts))
        for old, new in zip(self.entries, scenario.entries, strict=True):
            for id in new if old else ():
                scenario.state.combatants[id].tactics = self.state.combatants[old[0]].tactics
        return scenario

    def title(self, language: str) -> str:
        return _in_language(self.titles, language) or self.name

    def summary(self, language: str) -> str:
        return _in_language(self.summaries, language)

    def begin(self, seed: int) -> State[Any]:
        state = deepcopy(self.state)
        state.seed = seed
        return state


def examples() -> dict[str, Path]:
    """The scenarios that ship with the games, by name. A plug-in's that won't load are left out."""
    found: dict[str, Path] = {}
    for game in all_games():
        entry = installed.entries()[game.id]
        for path in sorted((Path(str(resources.files(game.package))) / "examples").glob("*.toml")):
            with installed.excused(entry):
                if path.stem in found:
                    raise InputError("plugin-id-taken", word=path.stem)
                if not installed.is_ours(entry):
                    load_scenario(path)
                found[path.stem] = path
    return found


def first_example() -> Path:
    """What is played when no scenario is named."""
    return next(path for path in examples().values() if not load_scenario(path).drill)


def locate(name: str) -> Path:
    """A file, or failing that the example of this name."""
    path = Path(name)
    if os.path.lexists(path) or path.suffix or len(path.parts) > 1:
        return path
    shipped = examples()
    return shipped[choose(name, shipped, "example")]


def load_scenario(path: Path, rules: str | None = None) -> Scenario:
    """`rules`, a preset or a table file, takes the place of the scenario's own."""
    with at(path):
        text = read_text(path)
        if text.lstrip().startswith("{") or peek(document := parse_toml(text), "abilities") is not None:
            raise InputError("error-not-a-scenario")
        game = game_of(dict(document))
    rulebook = load_rules(game, rules) if rules else None
    with at(path):
        return scenario_from(document, path, rulebook)


def scenario_from(
    document: dict[str, Any],
    path: Path | None = None,
    rulebook: Rulebook | None = None,
    counts: Mapping[int, int] | None = None,
) -> Scenario:
    """Without a `path` it may name no other file, so nothing is read."""
    again, document = partial(scenario_from, document, path), dict(document)
    game = game_of(document)
    file = read(document, _ScenarioFile)
    if file.board and not game.on_squares:
        raise InputError("error-no-board", game=game.id)
    with at("rules"):
        rulebook = rulebook or _rulebook(game, file.rules, path)
    game = game.edition(rulebook.additions)
    state: State[Any] = State({}, file.board, round_limit=file.round_limit or game.round_limit)
    with at("tactics"):
        state.tactics = dict(_own_tactics(game, file.tactics))
    warnings: list[Phrase] = []
    entries: list[list[Any]] = []
    for index, written in enumerate(file.combatant):
        so_far = len(state.combatants)
        with at(f"combatant {place_in_list(index + 1, written)}"):
            warnings += _bring_in(game, state, written, path, (counts or {}).get(index))
        entries.append(list(state.combatants.values())[so_far:])
    _spread_out(state, [copies for copies in entries if copies])
    _check_line_up(state)
    game.deploy(state)
    titles, summaries = (
        words if isinstance(words, dict) else {"": words} for words in (file.title, file.summary)
    )
    name, warnings = path.stem if path else "", [*rulebook.notices, *warnings]
    ids = [[one.id for one in copies] for copies in entries]
    return Scenario(name, game, rulebook, state, warnings, titles, summaries, file.drill, again, ids)


def _rulebook(game: Game[Any], rules: str | dict[str, Any], path: Path | None) -> Rulebook:
    if isinstance(rules, dict):
        return rules_from(game, rules)
    if path is None and not find(rules, game.presets):
        raise InputError("error-names-a-file", name=rules)
    return load_rules(game, rules, path)


def _own_tactics(game: Game[Any], lists: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for name, written in lists.items():
        if find(name, [*tactic_names(game), MANUAL]):
            raise InputError("error-twice", word=name)
        lines = json.dumps(written, ensure_ascii=False, default=str)
        with at(name):
            game.written_tactic(lines)
        yield name, lines


def _bring_in(
    game: Game[Any], state: State[Any], written: dict[str, Any], path: Path | None, count: int | None
) -> Iterator[Phrase]:
    written = respell(written, game.synonyms)
    for key in written:
        if find(key, SCENARIO_KEYS) and not find(key, Part.__struct_fields__):
            raise InputError("error-belongs-at-top", word=key)
        choose(key, (*Part.__struct_fields__, *game.character.__struct_fields__), "key")
    character = {key: value for key, value in written.items() if not find(key, Part.__struct_fields__)}
    part = read({key: value for key, value in written.items() if key not in character}, Part)
    if part.sheet:
        if path is None:
            raise InputError("error-names-a-file", name=part.sheet)
        imported = read_character(beside(path, part.sheet), game)
        character = _add_to_sheet(imported.character, character)
        yield from imported.warnings
    with at("tactics"):
        tactics = choose(part.tactics, tactic_names(game, state))
    model, doubts = game.muster(character)
    yield from doubts
    sides = [one.side for one in state.combatants.values()]
    model.side, model.tactics = side_called(part.side, sides, game.party), tactics
    if guess := likely_meant(model.side, sides):
        yield phrase("warning-new-side", name=model.name, word=model.side, guess=guess)
    model.bot, model.revealed, model.position = part.bot, part.revealed, part.position
    count = part.count if count is None else count
    for index in range(count):
        one = deepcopy(model)
        one.name = numbered(model.name, index + 1) if count > 1 else model.name
        enlist(state, one)


def _spread_out(state: State[Any], entries: list[list[Any]]) -> None:
    places = place_copies(state.board, [(copies[0].position, len(copies)) for copies in entries])
    for copies, positions in zip(entries, places, strict=True):
        for one, position in zip(copies, positions, strict=False):
            one.position = position


def _add_to_sheet(sheet: dict[str, Any], additions: dict[str, Any]) -> dict[str, Any]:
    """A scenario's keys win over the sheet's, except that its lists, such as weapons, go in front."""
    merged = dict(additions)
    for key, added in additions.items():
        if isinstance(added, list) and isinstance(kept := peek(sheet, key), list):
            names = {_name_of(item) for item in added}
            merged[key] = added + [item for item in kept if _name_of(item) not in names]
    for key in additions:
        # A sheet gives HP and its maximum. Someone who is unhurt is still so with another maximum.
        pool = loose(key).removeprefix("max")
        if pool != loose(key) and peek(sheet, pool) == peek(sheet, key):
            sheet = {name: value for name, value in sheet.items() if loose(name) != pool}
    return overlay(sheet, merged)


def _name_of(item: Any) -> str:
    return loose(str(peek(item, "name") if isinstance(item, dict) else item))


def _check_line_up(state: State[Any]) -> None:
    everyone = list(state.combatants.values())
    if len({one.side for one in everyone}) < 2:
        raise InputError("error-one-side")
    if any(one.position for one in everyone) and (lost := [one.name for one in everyone if not one.position]):
        raise InputError("error-no-position", name=lost[0])


def _in_language(texts: dict[str, str], language: str) -> str:
    return texts.get(language) or next(iter(texts.values()), "")
