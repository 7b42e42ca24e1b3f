"""What `sensible` suggests, and that bots play in character."""

import pytest

from gunbai.engine.decisions.bots import suggestion
from gunbai.engine.fight import Fight
from gunbai.engine.play.step_runner import play_out
from gunbai.files.scenarios import examples, load_scenario
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

CUT, HIT = "weapon-attack:縦斬り", 50
ARCHER = {"weapons": ["弓"], "loaded": True}


def plan_of(fight):
    """Follow the suggestions to the end of this declaration. Guesses, which disturb nothing, are left out."""
    keys = []
    while (answer := suggestion(fight.decision)).option != "pass":
        keys.append(answer.option)
        fight.choose(answer.option, **answer.args)
    return [key for key in keys if key != "anticipate"]


@pytest.mark.parametrize(
    ("gear", "key", "blanks"),
    [
        ({"shield": "小盾"}, "raise-shield", {}),
        (ARCHER, "snipe", {"phases": 6}),
        ({"weapons": ["槍"]}, "overwatch", {}),
    ],
)
def test_what_was_just_set_up_is_kept_through_the_light_turns(gear, key, blanks):
    fight = KyojitsuStory(ann(**gear), bob((8, 5)))
    fight.wait_until(3)
    fight.choose(key, **blanks)
    for phase in (3, 5, 7):
        fight.wait_until(phase, "Ann")
        assert plan_of(fight) == []


def test_an_aim_that_has_had_its_time_is_loosed_with_nothing_before_it():
    fight = KyojitsuStory(ann(**ARCHER), bob((12, 5)))
    fight.wait_until(3)
    fight.do("snipe", phases=2)
    assert (fight.round, plan_of(fight)[0]) == (5, "shoot-bow")


def test_an_archer_aims_at_a_foe_behind_cover():
    assert plan_of(KyojitsuStory(ann(**ARCHER), bob((12, 5)), blocked=((9, 5),))) == ["snipe"]


def test_a_chasm_is_jumped_when_the_way_round_is_long():
    chasm = tuple((7, y) for y in range(1, 15))
    fight = KyojitsuStory(ann(), bob((12, 5), weapons=["弓"]), pits=chasm)
    assert plan_of(fight)[:2] == ["sprint", "jump:running"]
    fight.wait_until(5)
    assert (fight["Ann"].position, fight["Ann"].airborne) == ((8, 5), False)


def test_a_mage_with_a_sword_at_her_throat_uses_the_bolt_that_needs_no_chant():
    fight = KyojitsuStory({"like": "魔術師", "name": "Ann", "side": "party", "position": (5, 5)}, bob())
    assert any(key.startswith("magic-bolt") for key in plan_of(fight))


def test_a_chant_at_a_foe_still_out_of_range_is_held_until_there_is_a_target():
    fight = KyojitsuStory(
        {"like": "魔術師", "name": "Ann", "side": "party", "position": (5, 5)}, bob((14, 5))
    )
    plan_of(fight)
    fight.gm("place", who="Bob", square=[20, 5])
    fight.wait_until(7)
    assert "holding" in fight["Ann"].effects


def test_a_lit_blade_is_released_at_a_foe_out_of_reach():
    assert "blade-release" in plan_of(KyojitsuStory(ann(skills={"blade": 70}), bob((8, 5))))


def test_a_bot_learns_that_a_foe_is_bodiless_when_a_blow_passes_through():
    assert plan_of(KyojitsuStory(ann(weapons=[]), bob(bodiless=True))) == plan_of(
        KyojitsuStory(ann(weapons=[]), bob())
    )
    fight = KyojitsuStory(ann(weapons=[]), bob(bodiless=True))
    fight.gm("damage", who="Bob", amount="5")
    assert plan_of(fight) == ["total-defence"]


def test_no_riposte_is_wasted_on_one_who_is_known_to_be_bodiless():
    fight = KyojitsuStory(ann(weapons=[]), bob(bodiless=True))
    fight["Bob"].revealed = True
    fight.next()
    fight.do(CUT, dice=[HIT])
    fight.choose("deflect", dice=[1])
    assert (fight.asked, suggestion(fight.decision).option) == (("Ann", "riposte"), "pass")


def test_someone_nearly_down_covers_up_while_a_friend_fights_on():
    assert plan_of(KyojitsuStory(ann(hp=4), bob(), fighter("Cat", "party", (7, 5)))) == ["total-defence"]


def test_someone_held_fast_under_fire_raises_the_shield():
    fight = KyojitsuStory(ann(shield="小盾"), bob((12, 5), weapons=["弓"]))
    fight.gm("condition", who="Ann", condition="bound")
    assert plan_of(fight) == ["raise-shield"]


def test_the_points_for_a_carried_attack_are_not_spent_on_the_way():
    fight = KyojitsuStory(
        ann(weapons=["長剣", "投げナイフ"], abilities={"light_points": 1}), bob((9, 5), weapons=["弓"])
    )
    fight.choose("walk", aim="Bob")
    fight.do(CUT)
    assert (fight.round, plan_of(fight)) == (5, [])


@pytest.mark.parametrize(
    ("example", "rules"),
    [
        ("crossroads", {"kj.false-attack", "kj.anticipate", "kj.checking-attack"}),
        ("mountain-pass", {"kj.ninjutsu", "kj.snipe"}),
        ("full-moon", {"kj.jump", "kj.half-beast"}),
    ],
)
def test_the_bots_of_an_example_show_what_it_is_about(example, rules):
    scenario, fired = load_scenario(examples()[example]), set()
    for seed in range(8):
        state = scenario.begin(seed)
        state.unattended = True
        fight = Fight(scenario.game, scenario.rule_set, state)
        play_out(fight)
        fired.update(fight.fired)
    assert rules <= fired
