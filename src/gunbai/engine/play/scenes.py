"""From a fight to the scene after it, and from a scene into a fight. The members are all that goes along."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from gunbai.engine.combatants.roster import add_combatants, next_number, party_first, side_called
from gunbai.engine.game import Game
from gunbai.engine.positions.copy_placement import place_copies
from gunbai.engine.state import SCENE, C, Outcome, Position, State

_USUAL_DISTANCE = 8
"""From the nearest foe, in metres or squares, where an encounter has no places for the party."""


def empty_scene(seed: int) -> State[Any]:
    return State({}, seed=seed, called=Outcome(None, SCENE), outcome=Outcome(None, SCENE))


def members_of(game: Game[C], state: State[C]) -> dict[str, bool]:
    """Their ids, each with whether they are with the party. A fight that no scene led to has its party."""
    if state.is_scene:
        return {id: one.present for id, one in state.combatants.items()}
    if state.members:
        return state.members
    party = party_first(state, game.party)[0]
    return {id: True for id, one in state.combatants.items() if one.side == party}


def scene_after(game: Game[C], state: State[C], seed: int) -> State[C]:
    """It follows a fight, decided or not, or another scene."""
    scene, party = empty_scene(seed), party_first(state, game.party)[0]
    scene.called = scene.outcome = Outcome(state.outcome.winner if state.outcome else None, SCENE)
    scene.first_number, scene.clock, scene.tactics = next_number(state), state.clock, dict(state.tactics)
    scene.requests = deepcopy(state.requests)
    members = members_of(game, state)
    for id, present in members.items():
        one = scene.combatants[id] = deepcopy(state.combatants[id])
        if not state.is_scene:
            one.present, one.side, one.done, one.unseen_by, one.harm_seen = present, party, {}, (), 0
            one.effects = {
                kind: effect
                for kind, effect in one.effects.items()
                if kind != "fled" and (effect.target is None or effect.target in members)
            }
            game.carry_over(one)
    return scene


def fight_from(game: Game[C], scene: State[C], encounter: State[C]) -> State[C]:
    """The members take the places of any of the encounter's party whom people would have played."""
    state, others = deepcopy(encounter), list(deepcopy(encounter.combatants).values())
    party = party_first(scene, game.party)[0]
    theirs = (party, side_called("party", [one.side for one in others], game.party))
    stand_ins = [one for one in others if scene.combatants and one.side in theirs and not one.bot]
    others = [one for one in others if not any(one is it for it in stand_ins)]
    state.combatants, state.members = deepcopy(scene.combatants), members_of(game, scene)
    state.first_number, state.clock = next_number(scene), scene.clock
    state.tactics = scene.tactics | encounter.tactics
    state.requests = deepcopy(scene.requests)
    members = list(state.combatants.values())
    places = _places(state, stand_ins, others, len(members))
    for one, place in zip(sorted(members, key=lambda one: not one.present), places, strict=True):
        one.position = place
    for one in others:
        one.side = party if one.side in theirs else one.side
        add_combatants(state, one)
    game.deploy(state)
    return state


def _places(
    state: State[C], stand_ins: Sequence[C], others: Sequence[C], count: int
) -> list[Position | None]:
    """Those that the encounter gives, and then a file beside the last of them or facing the others."""
    taken = [one.position for one in others if one.position]
    given = [one.position for one in stand_ins if one.position][:count]
    if not (count and (taken or given)):
        return [None] * count
    *fixed, last = given or [_facing(state, taken)]
    groups = [*((place, 1) for place in (*taken, *fixed)), (last, count - len(fixed))]
    return [*fixed, *place_copies(state.board, groups)[-1]]


def _facing(state: State[C], foes: Sequence[Position]) -> Position:
    """To their left, or on a board wherever there is more room."""
    xs, y = [x for x, _ in foes], min(y for _, y in foes)
    if not (board := state.board):
        return min(xs) - _USUAL_DISTANCE, y
    x = min(xs) - _USUAL_DISTANCE if min(xs) > board.width - max(xs) else max(xs) + _USUAL_DISTANCE
    free = [square for square in board.around((0, 0), board.width + board.height) if square not in foes]
    return min(free, key=lambda one: (abs(one[0] - x), abs(one[1] - y)), default=foes[0])
