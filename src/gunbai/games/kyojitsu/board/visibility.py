"""Hiding, being exposed, and searching."""

from collections.abc import Callable

from gunbai.engine.combatants.roster import introduce
from gunbai.engine.positions.board import spell
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import Term
from gunbai.games.kyojitsu.checks import open_roll, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.hook_points import Check

HIDING = "hide"
"""The effect of someone who is keeping out of sight, and not merely unnoticed."""


def concealment_check(me: Fighter, against: str, *terms: Term) -> Check:
    return Check(me, "concealment", ("stealth",), list(terms), frozenset((f"against-{against}",)))


def other_sides(fight: Fight, me: Fighter) -> list[str]:
    return sorted({one.side for one in fight.state.combatants.values()} - {me.side})


def vanish(fight: Fight, me: Fighter, sides: list[str]) -> None:
    if lost := [side for side in sides if side not in me.unseen_by]:
        if in_view := [
            side for side in lost if any(foe.side == side and not foe.unseen_by for foe in fight.foes(me))
        ]:
            fight.say("vanishes", me, side=in_view)
        me.last_seen, me.unseen_by = me.position, (*me.unseen_by, *lost)


def expose(fight: Fight, me: Fighter, side: str | None = None) -> None:
    """To one side, or to all."""
    if me.unseen_by and (side is None or side in me.unseen_by):
        if me.never_seen and me.side != fight.party and side in (None, fight.party):
            introduce(fight.state, me)
        me.unseen_by = tuple(other for other in me.unseen_by if side not in (None, other))
        if not me.unseen_by:
            me.effects.pop(HIDING, None)
        fight.say("appears", me, square=spell(me.position))


def unnoticed_by(fight: Fight, me: Fighter, sides: list[str], *terms: Term) -> Steps[list[str]]:
    """Those of the sides whose keenest watcher doesn't beat one roll to go unnoticed."""
    mine, unaware = concealment_check(me, "notice", *terms), []
    yield from roll(fight, mine, open_roll)
    for side in sides:
        watchers = [foe for foe in fight.foes(me) if foe.side == side]
        if watchers:
            theirs = Check(max(watchers, key=lambda foe: foe.skills.perception), "notice", ("perception",))
            yield from roll(fight, theirs, open_roll, secretly_by=me if me.sees(theirs.who) else theirs.who)
        if not watchers or theirs.margin <= mine.margin:
            unaware.append(side)
    return unaware


def search(fight: Fight, looking: Check, could_find: Callable[[Fighter], bool]) -> Steps[None]:
    """The searcher rolls, and is told the same, whether nobody is there or nobody is found."""
    me = looking.who
    yield from roll(fight, looking, open_roll)
    if not (yield from uncover(fight, looking, could_find)):
        fight.say("finds-nobody", me)


def uncover(fight: Fight, looked: Check, could_find: Callable[[Fighter], bool]) -> Steps[bool]:
    me, found = looked.who, False
    for foe in fight.foes(me):
        if not me.sees(foe) and could_find(foe):
            theirs = concealment_check(foe, looked.purpose)
            yield from roll(fight, theirs, open_roll)
            if looked.margin > theirs.margin:
                expose(fight, foe, me.side)
                found = True
    return found
