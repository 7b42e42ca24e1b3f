"""Moving, rows, waking a sleeper and running away."""

import pytest

from gunbai.text.phrases import phrase
from tests.support.refusals import refused
from tests.support.swordworld_story import SwordWorldStory, hero, monster


def apart(metres, **details):
    fight = SwordWorldStory(hero("Ann", position=(0, 0), **details), monster("Gob", position=(metres, 0)))
    fight.choose("pass")
    return fight


def test_a_melee_attack_closes_up_to_ones_agility_in_metres():
    fight = apart(13)
    fight.choose("attack:Sword", dice=[3, 4, 4, 4])
    assert (fight["Ann"].position, fight["Gob"].hp) == ((12, 0), 22)


def test_a_foe_further_off_cannot_be_attacked():
    assert apart(15).refusal("attack:Sword").rule == "sw.base.attack"


@pytest.mark.parametrize(("move", "metres"), [("step", 3), ("walk", 12), ("sprint", 36)])
def test_each_move_has_its_limit(move, metres):
    with refused("error-too-far", limit=metres):
        apart(50).choose(move, place=[metres + 1, 0])
    fight = apart(50)
    fight.choose(move, place=[metres, 0])
    if move == "step":
        fight.choose("full-defence")
    assert fight["Ann"].position == (metres, 0)


def test_a_caster_may_step_three_metres():
    fight = apart(10, skills={"sorcerer": 1})
    fight.choose("step", place=[-3, 0])
    fight.choose("cast:エネルギー・ボルト", dice=[3, 4, 4, 4])
    assert (fight["Ann"].position, fight["Gob"].hp) == ((-3, 0), 25)


def test_a_step_cannot_be_added_to_a_melee_attack():
    fight = apart(10)
    fight.choose("step", place=[3, 0])
    assert fight.refusal("attack:Sword").rule == "sw.base.movement"


def test_full_speed_costs_four_evasion():
    fight = SwordWorldStory(hero("Ann", position=(0, 0)), monster("Gob", agility=18, position=(1, 0)))
    fight.choose("attack:Claw")
    fight.choose("sprint", place=[-30, 0], dice=[4, 5, 1, 2])
    assert fight["Ann"].hp == 6


def test_the_back_row_must_come_forward_to_use_a_sword():
    fight = SwordWorldStory(hero("Ann", row="back"), hero("Bea"), monster("Gob"))
    with refused("error-refused", reason=phrase("veto-screened", target="c1")):
        fight.choose("attack:Claw", target="Ann")
    fight.skip_to("Ann", "declare")
    assert fight.refusal("attack:Sword").rule == "sw.base.attack"
    fight.choose("change-row")
    fight.skip_to("Ann", "declare")
    assert "attack:Sword" in fight.offered()


def test_a_friend_wakes_a_sleeper():
    fight = SwordWorldStory(hero("Ann"), hero("Bea"), monster("Gob"))
    fight.gm("condition", who="Bea", condition="asleep")
    fight.skip_to("Ann", "declare")
    fight.choose("wake", target="Bea")
    assert fight["Bea"].standing


def test_running_away_leaves_the_field_to_the_foe():
    fight = SwordWorldStory(hero("Ann"), monster("Gob"))
    fight.choose("attack:Claw")
    fight.choose("flee")
    assert (fight["Ann"].hp, fight.outcome.winner) == (12, "enemy")
