"""A turn's plan: the order in which its deeds will be done, and how they will leave their doer."""

from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from gunbai.games.kyojitsu.actions.action_base import pay
from gunbai.games.kyojitsu.fighter import Deed, Fight, Fighter
from gunbai.games.kyojitsu.hook_points import ATTACK, FORBIDS, FORESEE, SPEED, SPOILS, Act

_DIRECT = frozenset(("step", "item", "attack", "magic"))
"""A deed with none of these traits is a preparation, such as a stance, for whatever is declared after it."""
_ANY_ORDER = _DIRECT | {"any-order"}
"""That trait marks a preparation, such as a feint, that loses nothing by coming sooner."""


class Placed(Struct):
    """A deed's place in the phase."""

    deed: Deed
    speed: int
    waits_for: Deed | None = None
    """The slower deed whose speed it takes."""


def timetable(fight: Fight, me: Fighter, plan: Sequence[Deed]) -> list[Placed]:
    """Fastest first. Each deed goes at its own speed, unless it must follow a slower one declared earlier."""
    placed: list[Placed] = []
    for deed in plan:
        one = Placed(deed, SPEED.of(fight, deed, 0))
        for index, earlier in reversed(list(enumerate(placed))):
            if earlier.speed >= one.speed:
                break
            before = prospect(fight, me, [other.deed for other in placed[:index]])
            if _must_follow(fight, before, earlier.deed, deed):
                one.speed, one.waits_for = earlier.speed, earlier.deed
                break
        placed.append(one)
        placed.sort(key=attrgetter("speed"), reverse=True)
    return placed


def _must_follow(fight: Fight, me: Fighter, first: Deed, second: Deed) -> bool:
    """Whether doing the second first would change what either of them was declared to do."""
    if "instant" in second.traits:
        return False
    if _ANY_ORDER.isdisjoint(second.traits):
        return True  # A preparation is for what comes after it, and not for the first.
    if _DIRECT.isdisjoint(first.traits) and "step" not in second.traits:
        return True  # The first prepares for the second.
    if "footwork" in first.traits or ("footwork" in second.traits and (first.target or first.square)):
        return True  # Each was aimed from where the other would leave the doer.
    if "conceals" in first.keys | second.keys or (me.unseen_by and "quiet" not in first.keys & second.keys):
        return True
    if "attack" in first.keys & second.keys and lasting_until(me, ATTACK):
        return True  # The bonus for the next attack is meant for the first.
    with fight.supposing():
        spoils_more = _spoilt(fight, me, second) - _spoilt(fight, me, first)
        return bool(spoils_more) or not FORBIDS.allow(fight, Act(me, second), second.keys)


def _spoilt(fight: Fight, me: Fighter, deed: Deed) -> set[str]:
    return me.effects.keys() & SPOILS.items(fight, Act(me, deed), deed.keys)


def in_order(fight: Fight, me: Fighter, plan: Sequence[Deed]) -> list[Deed]:
    """As they will be done."""
    with fight.supposing():
        return [one.deed for one in timetable(fight, me, plan)] if len(plan) > 1 else list(plan)


def prospect(fight: Fight, me: Fighter, deeds: Sequence[Deed]) -> Fighter:
    """A copy of someone who has paid for these deeds and done them in this order, if all goes well."""
    if not deeds:
        return me
    me = replace(me, effects=dict(me.effects), pending=dict(me.pending))
    with fight.supposing():
        for deed in deeds:
            pay(me, deed.full_cost)
            list(FORESEE.fire(fight, Act(me, deed), deed.keys))
    return me


def lasting_until(me: Fighter, moment: str) -> list[str]:
    return [
        kind for kind, effect in me.effects.items() if effect.duration and effect.duration.moment == moment
    ]


def forget(me: Fighter, moment: str) -> None:
    """For a prospect: drop the effects that would end at this moment."""
    for kind in lasting_until(me, moment):
        del me.effects[kind]
