"""Whose secret the number is that a step has someone roll against."""

from typing import Any

from gunbai.engine.events import GM_ONLY
from gunbai.engine.odds.dry_run import UnknownError
from gunbai.houserules.language.ast import Statement
from gunbai.houserules.language.describe import phrases_in
from gunbai.houserules.runtime.context import Context


def whose_number(statement: Statement, who: Any, context: Context) -> str | None:
    """As an event's `rolled_against`. `who` rolls."""
    if not statement.against:
        return None
    owners = {one.id for one in _people_read(statement, context) if one and one is not who}
    if context.spell:
        owners.add(context.spell.caster.id)
    elif context.trait:  # Whoever gave a condition is forgotten, unless they sustain it.
        owners.add(context.trait_owner.id if context.trait_owner else GM_ONLY)
    if len(owners := owners - {who.id} or owners) > 1:
        return GM_ONLY
    return owners.pop() if owners else statement.rule_id


def require_known_number(context: Context, whose: str | None) -> None:
    """Odds would give it away."""
    fight = context.fight
    if fight.dry_run and not fight.dry_run.viewer.knows_number_of(whose, fight.state.combatants):
        raise UnknownError


def _people_read(statement: Statement, context: Context) -> list[Any]:
    """A word that names nobody may be the actor's."""
    assert statement.against
    people = []
    for part in phrases_in(statement.against.reading):
        if part.key.startswith("reads-attackers-"):
            people.append(context.wielder)
        elif part.key.startswith(("reads-of-", "reads-with-")):
            people.append(getattr(context, part.args["role"].key.removeprefix("role-") or "actor"))
    return people or ([] if str(statement.written["against"]).isdigit() else [context.actor])
