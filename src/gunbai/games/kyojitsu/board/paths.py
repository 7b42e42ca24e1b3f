"""Movement along a path: a square at a time, with whatever each step sets off."""

import math

from gunbai.engine.positions.board import Square, distance, line, spell
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.state import Effect
from gunbai.games.kyojitsu.actions.action_base import ask_to_react, attempt, can_pay, pay, say_failed
from gunbai.games.kyojitsu.board.positions import board_of, face, foes_at, seen_foes
from gunbai.games.kyojitsu.board.visibility import expose
from gunbai.games.kyojitsu.fighter import SQUARE, Deed, Fight, Fighter, Journey
from gunbai.games.kyojitsu.gear import UPSETS
from gunbai.games.kyojitsu.hook_points import CLOSING, HALTED, IN_RANGE, MOVED, Act, Step
from gunbai.text.phrases import phrase


def relocate(fight: Fight, me: Fighter, square: Square) -> Steps[None]:
    """Those who end up in one square can't miss each other."""
    origin, me.position = me.position, square
    fight.say("moves", me, square=spell(square))
    for foe in fight.foes(me):
        if foe.position == square and not me.airborne:
            expose(fight, me, foe.side)
            expose(fight, foe, me.side)
            fight.say("engages", me, foe)
    yield from MOVED.fire(fight, Step(me, origin, square))


def close_in(fight: Fight, me: Fighter, square: Square) -> Steps[None]:
    """Enter a square, once any foe who is seen there and sees it coming has had their say."""
    for foe in foes_at(fight, me, square):
        if foe.sees(me):
            yield from ask_to_react(fight, "closing", foe, CLOSING, Step(me, me.position, square, foe), me)
    if me.standing:
        yield from relocate(fight, me, square)


def halt(fight: Fight, me: Fighter) -> Steps[None]:
    while me.journeys:
        yield from _finish(fight, me)


def carry(fight: Fight, me: Fighter, deed: Deed) -> Steps[None]:
    """Hand a deed to the move under way, which does it at once if it can."""
    if me.journeys:
        me.journeys[-1].carried = deed
        yield from _deliver(fight, me, me.journeys[0])
    else:
        say_failed(fight, me, deed, phrase("veto-not-moving"))


def take_off(fight: Fight, me: Fighter) -> None:
    journey = me.journeys[0]
    if journey.leaps and not journey.aloft and journey.leaps[0][0] <= journey.covered:
        journey.aloft, journey.foothold = journey.leaps.pop(0)[1], me.position
        fight.say("takes-off", me)


def land(fight: Fight, me: Fighter) -> Steps[None]:
    """Whoever comes down over a pit scrambles back to where they jumped from."""
    journey = me.journeys[0]
    journey.aloft = 0
    if board_of(fight).is_floor(me.position):
        me.mark("landed")
        fight.say("lands", me)
        return
    me.journeys = []
    fight.say("falls-short", me)
    yield from relocate(fight, me, journey.foothold)
    if me.standing and "prone" not in me.effects:
        me.effects = {kind: effect for kind, effect in me.effects.items() if kind not in UPSETS}
        fight.begin(me, Effect("prone"))


def advance(fight: Fight, me: Fighter) -> Steps[None]:
    """One phase's worth of the move in hand."""
    journey = me.journeys[0]

    def under_way() -> bool:
        return bool(me.journeys) and me.journeys[0] is journey

    journey.progress += journey.pace
    journey.phases -= 1
    yield from _deliver(fight, me, journey)
    while under_way() and not _arrived(fight, me, journey) and journey.progress >= SQUARE:
        take_off(fight, me)
        if (square := _next_square(fight, me, journey)) is None:
            fight.say("way-blocked", me)
            journey.phases = 0
            break
        journey.progress -= SQUARE
        journey.covered += 1
        yield from _step(fight, me, journey, square)
        if under_way():
            yield from _deliver(fight, me, journey)
    if under_way() and (journey.phases <= 0 or _arrived(fight, me, journey)):
        yield from _finish(fight, me)


def _step(fight: Fight, me: Fighter, journey: Journey, square: Square) -> Steps[None]:
    face(fight, me, square)
    if journey.aloft > 1:
        journey.aloft -= 1
        yield from relocate(fight, me, square)
        return
    yield from close_in(fight, me, square)
    if journey.aloft and me.journeys:
        yield from land(fight, me)


def _finish(fight: Fight, me: Fighter) -> Steps[None]:
    if me.airborne:
        yield from land(fight, me)
    if me.journeys:
        yield from HALTED.fire(fight, me, me.gait)
        journey = me.journeys.pop(0)
        me.stride, me.run = (journey.progress % SQUARE, journey.covered) if journey.phases <= 0 else (0, 0)


def _deliver(fight: Fight, me: Fighter, journey: Journey) -> Steps[None]:
    deed = journey.carried
    if not deed or journey.headlong or not IN_RANGE.of(fight, Act(me, deed), False, deed.verb):
        return
    journey.carried = None
    if deed.target and not fight[deed.target].standing:
        return
    if not (can_pay(me, deed.full_cost) or deed.overruled):
        say_failed(fight, me, deed, phrase("veto-exhausted"))
        return
    pay(me, deed.full_cost)
    yield from attempt(fight, me, deed)
    if deed.target == journey.chasing and not journey.aloft and journey in me.journeys[:1]:
        yield from _finish(fight, me)


def _arrived(fight: Fight, me: Fighter, journey: Journey) -> bool:
    """Also brings the goal up to date. A chase ends beside its quarry, unless a blow needs it closer."""
    if not journey.aloft and foes_at(fight, me, me.position):
        return True
    if journey.chasing and not journey.headlong and me.sees(quarry := fight[journey.chasing]):
        journey.goal = quarry.position
        needs_closer = journey.carried is not None and journey.carried.target == quarry.id
        return me.gap(quarry) <= (0 if needs_closer else 1)
    return me.position == journey.goal


def _next_square(fight: Fight, me: Fighter, journey: Journey) -> Square | None:
    board, goal = board_of(fight), journey.goal
    if journey.aloft or journey.leaps or journey.headlong:
        ahead = line(me.position, goal)[0]
        return ahead if (board.is_clear if journey.aloft else board.is_floor)(ahead) else None
    foes = {foe.position for foe in seen_foes(fight, me)} - {goal}
    friends = {one.position for one in fight.friends(me) if one.standing and not one.unseen_by}
    so_far = board.walking_distance(me.position, goal)

    def detour(square: Square) -> tuple[float, bool, float]:
        return board.walking_distance(square, goal), square in friends, math.dist(square, goal)

    if math.isinf(so_far):
        squares = [
            one for one in board.around(me.position) if distance(one, goal) < distance(me.position, goal)
        ]
    else:
        squares = [one for one in board.around(me.position) if board.walking_distance(one, goal) <= so_far]
    return min((square for square in squares if square not in foes), key=detour, default=None)
