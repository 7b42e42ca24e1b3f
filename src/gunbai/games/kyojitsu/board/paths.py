"""Movement along a path: a square at a time, with whatever entering each one sets off."""

import math
from itertools import takewhile

from msgspec.structs import replace

from gunbai.engine.effects import Effect
from gunbai.engine.positions.board import Square, distance, line, spell
from gunbai.engine.rules.hooks import Steps
from gunbai.games.kyojitsu.actions.action_base import (
    ask_to_react,
    attempt,
    can_pay,
    pay,
    say_dropped,
    say_failed,
)
from gunbai.games.kyojitsu.board.positions import board_of, face, foes_at, seen_foes
from gunbai.games.kyojitsu.board.visibility import expose
from gunbai.games.kyojitsu.fighter import SQUARE, Action, Fight, Fighter, Move
from gunbai.games.kyojitsu.gear import BALANCE_STATES
from gunbai.games.kyojitsu.hook_points import CLOSING, HALTED, IN_RANGE, MOVED, ActionUse, SquareChange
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
    yield from MOVED.fire(fight, SquareChange(me, origin, square))


def close_in(fight: Fight, me: Fighter, square: Square) -> Steps[None]:
    """Enter a square, once any foe who is seen there and sees it coming has had their say."""
    for foe in foes_at(fight, me, square):
        if foe.sees(me):
            change = SquareChange(me, me.position, square, foe)
            yield from ask_to_react(fight, "closing", foe, CLOSING, change, me)
    if me.standing:
        yield from relocate(fight, me, square)


def drop_carried(fight: Fight, me: Fighter, reason: str) -> None:
    say_dropped(fight, me, [move.carried for move in me.active_moves if move.carried], reason)
    for move in me.active_moves:
        move.carried = None


def halt(fight: Fight, me: Fighter) -> Steps[None]:
    drop_carried(fight, me, "move-stopped" if me.standing else "down")
    while me.active_moves:
        yield from _end_move(fight, me)


def carry(fight: Fight, me: Fighter, action: Action) -> Steps[None]:
    """Hand an action to the move under way, which does it at once if it can."""
    if me.active_moves:
        me.active_moves[-1].carried = action
        yield from _try_carried_action(fight, me, me.active_moves[0])
    else:
        say_failed(fight, me, action, phrase("veto-not-moving"))


def take_off(fight: Fight, me: Fighter) -> None:
    move = me.active_moves[0]
    if move.jumps and not move.jump_left and move.jumps[0][0] <= move.covered:
        move.jump_left, move.jumped_from = move.jumps.pop(0)[1], me.position
        fight.say("takes-off", me)


def land(fight: Fight, me: Fighter) -> Steps[None]:
    """Whoever comes down over a pit scrambles back to where they jumped from."""
    move = me.active_moves[0]
    move.jump_left = 0
    if board_of(fight).is_floor(me.position):
        me.mark("landed")
        fight.say("lands", me)
        return
    fight.say("falls-short", me)
    drop_carried(fight, me, "move-stopped")
    me.active_moves = []
    yield from relocate(fight, me, move.jumped_from)
    if me.standing and "prone" not in me.effects:
        me.effects = {kind: effect for kind, effect in me.effects.items() if kind not in BALANCE_STATES}
        fight.begin(me, Effect("prone"))


def advance(fight: Fight, me: Fighter) -> Steps[None]:
    """One phase's worth of the move in hand."""
    move = me.active_moves[0]

    def under_way() -> bool:
        return bool(me.active_moves) and me.active_moves[0] is move

    move.progress += move.pace
    move.phases -= 1
    yield from _try_carried_action(fight, me, move)
    while under_way() and not _arrived(fight, me, move) and move.progress >= SQUARE:
        take_off(fight, me)
        if (square := _next_square(fight, me, move)) is None:
            fight.say("way-blocked", me)
            move.phases = 0
            break
        move.progress -= SQUARE
        move.covered += 1
        yield from _enter_square(fight, me, move, square)
        if under_way():
            yield from _try_carried_action(fight, me, move)
    if under_way() and (move.phases <= 0 or _arrived(fight, me, move)):
        yield from _end_move(fight, me)


def squares_ahead(
    fight: Fight, me: Fighter, move: Move, start: Square, carried: Action | None
) -> list[Square]:
    """Those that a move from `start` will go through, if nobody else moves. It changes nothing."""
    me, move, squares = replace(me, position=start), replace(move), list[Square]()
    if move.jump_left or move.jumps:
        return list(takewhile(board_of(fight).is_clear, line(start, move.goal)))[: move.squares_left]
    move.carried = carried
    while len(squares) < move.squares_left and not (
        _arrived(fight, me, move) or _will_strike(fight, me, move)
    ):
        if (square := _next_square(fight, me, move)) is None:
            break
        me.position = square
        squares.append(square)
    return squares


def comes_into_range(fight: Fight, me: Fighter, action: Action) -> bool:
    """Whether the moves ahead bring the target of a carried action in range, if nobody else moves."""
    places = [me.position]
    for move in me.active_moves:
        places += squares_ahead(fight, me, move, places[-1], action)
    uses = (ActionUse(replace(me, position=place), action) for place in reversed(places))
    return any(IN_RANGE.of(fight, use, False, action.verb) for use in uses)


def _will_strike(fight: Fight, me: Fighter, move: Move) -> bool:
    """A chase ends where its attack is made."""
    action = move.carried
    if not (action and move.chasing and action.target == move.chasing and me.sees(fight[move.chasing])):
        return False
    return IN_RANGE.of(fight, ActionUse(me, action), False, action.verb)


def _enter_square(fight: Fight, me: Fighter, move: Move, square: Square) -> Steps[None]:
    face(fight, me, square)
    if move.jump_left > 1:
        move.jump_left -= 1
        yield from relocate(fight, me, square)
        return
    yield from close_in(fight, me, square)
    if move.jump_left and me.active_moves:
        yield from land(fight, me)


def _end_move(fight: Fight, me: Fighter) -> Steps[None]:
    if me.airborne:
        yield from land(fight, me)
    if me.active_moves:
        yield from HALTED.fire(fight, me, me.gait)
        move = me.active_moves.pop(0)
        if move.carried:
            say_failed(fight, me, move.carried, phrase("veto-never-in-reach"))
        me.leftover_progress, me.run = (move.progress % SQUARE, move.covered) if move.phases <= 0 else (0, 0)


def _try_carried_action(fight: Fight, me: Fighter, move: Move) -> Steps[None]:
    action = move.carried
    if not action or move.overshooting or not IN_RANGE.of(fight, ActionUse(me, action), False, action.verb):
        return
    move.carried = None
    if action.target and not fight[action.target].standing:
        say_failed(fight, me, action, phrase("veto-target-gone"))
        return
    if not (can_pay(me, action.full_cost) or action.overruled):
        say_failed(fight, me, action, phrase("veto-exhausted"))
        return
    pay(me, action.full_cost)
    yield from attempt(fight, me, action)
    if action.target == move.chasing and not move.jump_left and move in me.active_moves[:1]:
        yield from _end_move(fight, me)


def _arrived(fight: Fight, me: Fighter, move: Move) -> bool:
    """Also brings the goal up to date. A chase ends beside its target, unless an attack needs it closer."""
    if not move.jump_left and foes_at(fight, me, me.position):
        return True
    if move.chasing and not move.overshooting and me.sees(chased := fight[move.chasing]):
        move.goal = chased.position
        needs_closer = move.carried is not None and move.carried.target == chased.id
        return me.squares_to(chased) <= (0 if needs_closer else 1)
    return me.position == move.goal


def _next_square(fight: Fight, me: Fighter, move: Move) -> Square | None:
    board, goal = board_of(fight), move.goal
    if move.jump_left or move.jumps or move.overshooting:
        ahead = line(me.position, goal)[0]
        return ahead if (board.is_clear if move.jump_left else board.is_floor)(ahead) else None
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
