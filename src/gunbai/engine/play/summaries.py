"""Noting what each entry of a journal came to, while its question is still at hand."""

from typing import Any

from gunbai.engine.combatants.combatant import Combatant
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import PASS
from gunbai.engine.fight import Fight, label
from gunbai.engine.play.dice_source import DiceWanted
from gunbai.engine.play.save_format import Acted, Answered, Overrode, Summary, Typed
from gunbai.text.phrases import phrase


def summarise(entry: Answered | Overrode | Acted, decision: Decision) -> None:
    if entry.summary:
        return
    choice, who = decision.resolve(entry.answer), None if decision.referee else decision.who
    values = [one for value in choice.args.values() for one in (value if type(value) is list else [value])]
    people = [one for one in values if isinstance(one, Combatant) and (not who or who.sees(one))]
    if decision.referee and decision.who:
        people = [decision.who]
    name = label(choice.option)
    if choice.verb == PASS:
        name = phrase(f"ask-{decision.topic}.pass" if decision.who else "input-nothing")
    at = len(decision.fight.events)
    entry.summary = Summary(at, name, who.id if who else None, [one.id for one in people])


def summarise_dice(entry: Typed, fight: Fight[Any], wanted: DiceWanted) -> None:
    name = phrase("input-dice", purpose=phrase(f"purpose-{wanted.purpose}"))
    entry.summary = Summary(len(fight.events), name, wanted.who)
