"""Where a turn's plan and the moves under way will take someone."""

from gunbai.engine.positions.board import bearing
from gunbai.engine.positions.board_plan import BoardPlan
from gunbai.games.kyojitsu.actions.plans import fighter_after
from gunbai.games.kyojitsu.board.paths import squares_ahead
from gunbai.games.kyojitsu.fighter import Action, Fight, Fighter


def plan_on_board(fight: Fight, me: Fighter) -> BoardPlan | None:
    if not (me.plan or me.active_moves):
        return None
    actions = [*me.plan, *(move.carried for move in me.active_moves if move.carried)]
    places, after = [me.position], me
    for action in filter(_moves_or_turns, me.plan):  # Which are done in the order declared.
        after = fighter_after(fight, after, [action])
        if after.position != places[-1]:
            places.append(after.position)
    facing = after.facing
    carried = next((action for action in actions if action.carried), None)
    for move in after.active_moves:
        if ahead := squares_ahead(fight, after, move, places[-1], carried):
            places += ahead
            facing = bearing(places[-2], places[-1]) or facing
    targets = (action.target for action in actions if action.target and "gait" not in action.traits)
    return BoardPlan(list(places[1:]), facing, list(dict.fromkeys(targets)))


def _moves_or_turns(action: Action) -> bool:
    return "footwork" in action.traits or "direction" in action.args
