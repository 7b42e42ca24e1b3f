"""A turn's plan: the order in which its actions will be done, and how they will leave their actor."""

from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from gunbai.games.kyojitsu.actions.action_base import pay
from gunbai.games.kyojitsu.fighter import Action, Fight, Fighter
from gunbai.games.kyojitsu.hook_points import ATTACK, ENDS_EFFECTS, FORBIDS, PREDICT, SPEED, ActionUse

_DIRECT = frozenset(("step", "item", "attack", "magic"))
"""An action with none of these traits is a preparation, such as a stance, for what is declared after it."""
_ANY_ORDER = _DIRECT | {"any-order"}
"""That trait marks a preparation, such as a feint, that loses nothing by coming sooner."""


class ScheduledAction(Struct):
    """An action's place in the phase."""

    action: Action
    speed: int
    waits_for: Action | None = None
    """The slower action whose speed it takes."""


def speed_order(fight: Fight, me: Fighter, plan: Sequence[Action]) -> list[ScheduledAction]:
    """Fastest first. Each goes at its own speed, unless it must follow a slower one declared earlier."""
    scheduled: list[ScheduledAction] = []
    for action in plan:
        one = ScheduledAction(action, SPEED.of(fight, action, 0))
        for index, earlier in reversed(list(enumerate(scheduled))):
            if earlier.speed >= one.speed:
                break
            before = fighter_after(fight, me, [other.action for other in scheduled[:index]])
            if _must_follow(fight, before, earlier.action, action):
                one.speed, one.waits_for = earlier.speed, earlier.action
                break
        scheduled.append(one)
        scheduled.sort(key=attrgetter("speed"), reverse=True)
    return scheduled


def _must_follow(fight: Fight, me: Fighter, first: Action, second: Action) -> bool:
    """Whether doing the second first would change what either of them was declared to do."""
    if "instant" in second.traits:
        return False
    if _ANY_ORDER.isdisjoint(second.traits):
        return True  # A preparation is for what comes after it, and not for the first.
    if _DIRECT.isdisjoint(first.traits) and "step" not in second.traits:
        return True  # The first prepares for the second.
    if "footwork" in first.traits or ("footwork" in second.traits and (first.target or first.square)):
        return True  # Each was aimed from where the other would leave the actor.
    if "conceals" in first.keys | second.keys or (me.unseen_by and "quiet" not in first.keys & second.keys):
        return True
    if "attack" in first.keys & second.keys and lasting_until(me, ATTACK):
        return True  # The bonus for the next attack is meant for the first.
    with fight.what_if():
        ends_more = _effects_ended_by(fight, me, second) - _effects_ended_by(fight, me, first)
        return bool(ends_more) or not FORBIDS.allow(fight, ActionUse(me, second), second.keys)


def _effects_ended_by(fight: Fight, me: Fighter, action: Action) -> set[str]:
    return me.effects.keys() & ENDS_EFFECTS.items(fight, ActionUse(me, action), action.keys)


def in_order(fight: Fight, me: Fighter, plan: Sequence[Action]) -> list[Action]:
    """As they will be done."""
    with fight.what_if():
        return [one.action for one in speed_order(fight, me, plan)] if len(plan) > 1 else list(plan)


def fighter_after(fight: Fight, me: Fighter, actions: Sequence[Action]) -> Fighter:
    """A copy of someone who has paid for these actions and done them in this order, if all goes well."""
    if not actions:
        return me
    me = replace(me, effects=dict(me.effects), pending=dict(me.pending))
    with fight.what_if():
        for action in actions:
            pay(me, action.full_cost)
            list(PREDICT.fire(fight, ActionUse(me, action), action.keys))
    return me


def lasting_until(me: Fighter, moment: str) -> list[str]:
    return [
        kind for kind, effect in me.effects.items() if effect.duration and effect.duration.moment == moment
    ]


def drop_effects_until(me: Fighter, moment: str) -> None:
    """For a copy from `fighter_after`: drop the effects that would end at this moment."""
    for kind in lasting_until(me, moment):
        del me.effects[kind]
