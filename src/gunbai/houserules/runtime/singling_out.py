"""Statements that deal with their recipients one at a time: picked at random, or each rolling to resist."""

from typing import Any

from gunbai.engine.rules.hooks import Steps
from gunbai.houserules.language.ast import Statement
from gunbai.houserules.language.words import OWN
from gunbai.houserules.runtime.context import AbsentError, Context
from gunbai.houserules.runtime.target_numbers import whose_number


def singled_out(statement: Statement, context: Context) -> list[Any]:
    crowd = context.recipients(statement.to)
    if not statement.at_random:
        return crowd
    others = [one for one in context.not_hiding(crowd) if one is not context.actor]
    if len(others) <= statement.at_random:
        return others
    return [
        others.pop(context.fight.die(context.actor, OWN, len(others)) - 1) for _ in range(statement.at_random)
    ]


def resists(statement: Statement, who: Any, context: Context) -> Steps[bool]:
    """With no number to resist, there is nothing to suffer either. A spell's own roll is the only one."""
    spell = context.spell
    if not statement.resist or (spell and spell.resistible and who is spell.target):
        return False
    try:
        against = statement.against.value(context) if statement.against else None
    except AbsentError:
        return True
    using, whose = statement.resist.meaning, whose_number(statement, who, context)
    return (yield from context.adapter.resists(context.fight, who, using, against, whose))
