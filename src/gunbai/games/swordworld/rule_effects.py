"""What a written rule can do in this game alone."""

from gunbai.engine.rules.hooks import Steps
from gunbai.games.swordworld import hook_points
from gunbai.games.swordworld.attacks import attacks_of, make_attack
from gunbai.games.swordworld.base.turn_order import has_yet_to_act, reorder
from gunbai.games.swordworld.fighter import Plan
from gunbai.games.swordworld.hook_points import PlannedAction
from gunbai.houserules.language.attack_words import any_by_a_trait
from gunbai.houserules.language.effects import flag_effect
from gunbai.houserules.runtime.context import Context


def _delay(context: Context, _: bool) -> None:
    context.actor.plan.delayed = True
    context.fight.say("put-last", context.actor)
    reorder(context.fight)


def _can_be_delayed(context: Context) -> bool:
    me = context.actor
    return bool(me.in_play) and has_yet_to_act(context.fight, me) and not me.plan.delayed


def _planned_strike(context: Context) -> PlannedAction | None:
    """With the weapon in hand, or else the first that no trait forbids."""
    fight, me, target = context.fight, context.actor, context.other
    if not (target and me.standing and target.standing):
        return None
    for name in (*me.wielding, *(weapon.name for weapon in me.weapons)):
        planned = PlannedAction(me, Plan("attack", name, [target.id]))
        vetoes = hook_points.PLAN_VETO.against(fight, planned, frozenset()) if fight.rule_set.traits else []
        if not any_by_a_trait(vetoes):
            return planned
    return None


def _strike(context: Context, planned: PlannedAction) -> Steps[None]:
    yield from make_attack(context.fight, attacks_of(context.fight, planned)[0])
    planned.who.last_used[planned.plan.item] = context.fight.state.round


EFFECTS = (
    flag_effect("attack", _strike, _planned_strike, needs="other"),
    flag_effect("delay", _delay, _can_be_delayed),
)
