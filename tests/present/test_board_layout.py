"""Tokens keep clear of each other, and a plan is drawn as it will be carried out."""

import math
from itertools import combinations

import pytest

from gunbai.engine.positions.board_plan import BoardPlan
from gunbai.games.kyojitsu.actions.plan_on_board import plan_on_board
from gunbai.present import model
from gunbai.present.board_layout import lay_out
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob


def laid_out(board, *places):
    cards = [model.Card(f"c{n}", "Ann", "party", position=place) for n, place in enumerate(places)]
    return lay_out(board, cards).tokens


def overlap(one, other):
    centres = ([at + by for at, by in zip(it.place, it.offset, strict=True)] for it in (one, other))
    return math.dist(*centres) < 0.47 * (one.size + other.size)


@pytest.mark.parametrize("crowd", [1, 2, 3, 5, 12])
def test_those_who_share_a_square_fit_inside_it(crowd):
    tokens = laid_out(model.Board(5, 5, [], []), *[(3, 3)] * crowd)
    assert not any(overlap(*pair) for pair in combinations(tokens, 2))
    assert all(abs(by) + token.size / 2 < 0.501 for token in tokens for by in token.offset)


def test_on_a_plane_a_crowd_spreads_out_at_full_size_and_displaces_nobody_else():
    tokens = laid_out(None, (2, 2), (2.3, 2), (2, 2), (3, 2), *[(9, 9)] * 20)
    assert not any(overlap(*pair) for pair in combinations(tokens, 2))
    assert ({token.size for token in tokens}, tokens[0].offset, tokens[3].offset) == ({1}, (0, 0), (0, 0))


def plan(fight):
    return plan_on_board(fight.fight, fight["Ann"])


def test_a_step_a_turn_and_a_target_are_drawn_until_they_are_taken_back():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("tactical-step", square=[5, 4])
    fight.choose("turning", direction="s")
    fight.choose("feint")
    drawn = plan(fight)
    assert (drawn.path, drawn.facing, drawn.targets) == ([(5, 4)], "s", [fight["Bob"].id])
    for _ in range(3):
        fight.choose("take-back")
    assert plan(fight) is None


def test_a_move_is_drawn_round_a_wall_as_far_as_it_will_get():
    fight = KyojitsuStory(ann(move="1/0.5/0.3"), bob((15, 5)), blocked=((6, 5), (6, 6)))
    fight.choose("walk", aim=[12, 4])  # Half a square in each of six phases.
    assert plan(fight).path == [(6, 4), (7, 4), (8, 4)]
    fight.wait_until(9)
    assert (fight["Ann"].position, plan(fight)) == ((8, 4), None)


def test_a_chase_is_drawn_to_where_its_attack_will_be_made():
    pike = {"name": "Pike", "forms": [{"name": "Thrust", "way": "thrust", "power": "6", "reach": "1-2"}]}
    fight = KyojitsuStory(ann(weapons=[pike]), bob((9, 5)))
    fight.choose("sprint", aim="Bob")
    assert plan(fight).path == [(6, 5), (7, 5), (8, 5)]
    fight.choose("weapon-attack:Thrust")
    assert plan(fight).path == [(6, 5), (7, 5)]


def test_nobody_changes_place_when_one_of_a_crowd_falls_and_an_aim_ends_on_its_targets_token():
    def crowd(first_stands):
        cards = [
            model.Card("c1", "Wolf", "enemy", standing=first_stands, position=(2, 2)),
            model.Card("c2", "Wolf", "enemy", position=(2, 2)),
            model.Card("c3", "Ann", "party", position=(9, 2)),
        ]
        return lay_out(None, cards, plans={"c3": BoardPlan(targets=["c2"])}).tokens

    (_, wolf, archer), after = crowd(True), crowd(False)
    assert [one.centre for one in after] == [(2, 2), wolf.centre, (9, 2)]
    assert archer.ghost.targets == [wolf.centre] != [(2, 2)]
