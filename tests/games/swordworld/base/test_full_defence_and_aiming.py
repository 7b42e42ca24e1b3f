"""Full defence, full resistance and aiming."""

import pytest

from tests.support.swordworld_story import SwordWorldStory, hero, monster


def aimed_for(rounds):
    ann = hero("Ann", weapons=[{"name": "Bow", "kind": "bow", "strength": 5}], position=(0, 0))
    fight = SwordWorldStory(
        ann, monster("Gob", evasion=14, position=(20, 0)), monster("Hob", position=(20, 5))
    )
    for _ in range(rounds):
        fight.skip_to("Ann", "declare")
        fight.choose("aim:Bow", target="Gob")
    fight.skip_to("Ann", "declare")
    return fight


def test_full_defence_adds_two_even_against_a_quicker_foe_and_for_one_round():
    fight = SwordWorldStory(hero("Ann"), monster("Gob", agility=18))
    fight.choose("attack:Claw")
    fight.choose("full-defence", dice=[2, 2])
    assert fight["Ann"].hp == 12
    assert "sw.base.full-defence" in fight.fired
    fight.choose("attack:Claw")
    fight.choose("pass", dice=[2, 2, 1, 2])
    assert fight["Ann"].hp == 6


@pytest.mark.parametrize(("stance", "awake"), [("full-resistance", True), ("full-defence", False)])
def test_only_full_resistance_helps_against_a_spell(stance, awake):
    fight = SwordWorldStory(hero("Ann"), monster("Gob", skills={"sorcerer": 1}, magic_power=3, mp=10))
    fight.choose("cast:スリープ・クラウド")
    fight.choose(stance, dice=[2, 2])
    assert fight["Ann"].standing == awake
    assert ("sw.base.full-resistance" in fight.fired) == awake


@pytest.mark.parametrize(("rounds", "ways", "critical"), [(0, 6, 10), (1, 10, 9), (3, 21, 7), (4, 21, 7)])
def test_up_to_three_rounds_of_aiming_count(rounds, ways, critical):
    preview = aimed_for(rounds).preview("attack:Bow", target="Gob")
    assert preview.percent == pytest.approx(100 * ways / 36)
    assert preview.formula == f"K10+4@{critical}"


def test_the_aim_is_spent_on_one_shot():
    fight = aimed_for(1)
    fight.choose("attack:Bow", target="Gob", dice=[4, 5, 4, 5, 3, 4])
    assert fight["Gob"].hp == 30 - (5 + 3 + 4)
    assert "sw.base.aiming" in fight.fired
    fight.skip_to("Ann", "declare")
    assert fight.preview("attack:Bow", target="Gob").formula == "K10+4@10"


def test_the_aim_is_no_help_against_someone_else():
    assert aimed_for(2).preview("attack:Bow", target="Hob").formula == "K10+4@10"


def test_doing_something_else_loses_the_aim():
    fight = aimed_for(2)
    fight.choose("full-defence")
    fight.skip_to("Ann", "declare")
    assert fight.preview("attack:Bow", target="Gob").formula == "K10+4@10"
