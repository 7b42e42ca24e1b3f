"""Whole sessions, and the files that they start from."""

from pathlib import Path

import pytest

from gunbai.engine.combatants.roster import add_combatants
from gunbai.engine.decisions.options import Answer
from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.engine.rules.rule_set import RuleSelection
from gunbai.engine.state import State
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.view import GM, View
from gunbai.games import all_games, load_game
from gunbai.text.catalog import Catalog
from gunbai.text.phrases import InputError

SAMPLES = Path(__file__).parents[1] / "samples"

DUEL = """
game = "cthulhu"
rules = "base"

[[combatant]]
name = "門番"
side = "party"
tactics = "all-out"
abilities = { STR = 13, CON = 12, POW = 10, DEX = 13, APP = 10, SIZ = 14, INT = 11, EDU = 12 }
skills = { "回避" = 40 }
weapons = [{ name = "警棒", chance = 55, damage = "1D6+DB" }]

[[combatant]]
name = "侵入者"
side = "enemy"
tactics = "all-out"
abilities = { STR = 11, CON = 14, POW = 12, DEX = 10, APP = 8, SIZ = 12, INT = 10, EDU = 9 }
armor = 1
weapons = [{ name = "鉄パイプ", chance = 60, damage = "1D8+DB" }]
"""


def start(*cast, rules="house", seed=1, round_limit=100):
    """A session among characters made by `story.person`. Their ids are c1, c2 and so on."""
    game, state = load_game("cthulhu"), State({}, seed=seed, round_limit=round_limit)
    for written in cast:
        one, _ = game.build_combatant(
            {key: value for key, value in written.items() if key not in ("side", "bot")}
        )
        one.side, one.bot = written["side"], written.get("bot", False)
        add_combatants(state, one)
    return Session.start(game, game.rule_set(RuleSelection(rules)), state)


def answer(session, key, **args):
    session.answer(next(iter(session.decisions)), Answer(key, args))


def override(session, verb, **args):
    session.override(Answer(verb, args))


def force(session, who, result, dice="1D100"):
    override(session, "force", who=who, result=str(result), dice=dice)


def asked(session):
    return [(decision.who.name, decision.topic) for decision in session.decisions.values()]


def log(session, seat=GM, language="en"):
    narrator = Narrator(language, session.game, session.save.names)
    return [narrator.event(event) for event in View(session, seat).log()]


def reloaded(session):
    return Session.resume(session.game, save_format.decode(save_format.encode(session.save)))


def error_text(action, *arguments, language="en"):
    """What the user is told when this is refused."""
    with pytest.raises(InputError) as refusal:
        action(*arguments)
    return Catalog(language, [game.package for game in all_games()]).error_text(refusal.value)


def write(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name
