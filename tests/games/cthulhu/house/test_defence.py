import pytest

from tests.support.refusals import refused
from tests.support.story import Story, foe, person

CLUB = "小さい棍棒"
GUN = "45口径オートマチック"


def struck(ann, weapon, roll=30, at=None, details=None, **setup):
    """Bob, the quicker, hits Ann with a weapon that he has at 60%."""
    bob = foe("Bob", DEX=15, position=at, weapons=[{"name": weapon, "chance": 60, **(details or {})}])
    fight = Story(ann, bob, **setup)
    fight.choose(f"attack:{weapon}", dice=[roll])
    return fight


def carrying(item, **details):
    return person("Ann", hp=40, skills={"棍棒": 65, "盾": 55, "こぶし": 70}, weapons=[item], **details)


# Parrying late


def test_nobody_names_an_attacker_and_any_blow_can_be_parried():
    fight = Story(person("Ann"), foe("Bob"), foe("Cy", DEX=15), on=["coc.late-parry"])
    assert fight.asked == ("Cy", "turn")
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("parry:こぶし", dice=[50])
    assert (fight["Ann"].hp, fight.asked) == (12, ("Ann", "turn"))


def test_in_the_base_game_only_the_one_named_can_be_parried():
    fight = Story(person("Ann"), foe("Bob"), foe("Cy", DEX=15))
    fight.choose("name-parry", target="Bob")
    fight.choose("attack:こぶし", dice=[30])
    assert fight.refusal("parry:こぶし").id == "unnamed"


# Parrying cleanly


@pytest.mark.parametrize(("on", "hp", "broken"), [(["coc.clean-parry"], 40, False), ([], 35, True)])
def test_a_parry_spares_both_her_and_her_club(on, hp, broken):
    fight = struck(carrying(CLUB), "木斧", details={"damage": "20"}, on=on)
    fight.choose(f"parry:{CLUB}", dice=[65])
    assert (fight["Ann"].hp, fight["Ann"].weapon(CLUB).broken) == (hp, broken)


def test_a_failed_parry_stops_nothing():
    fight = struck(carrying(CLUB), "木斧", on=["coc.clean-parry"])
    fight.choose(f"parry:{CLUB}", dice=[66, 5])
    assert fight["Ann"].hp == 33


def test_bare_hands_do_not_turn_an_axe():
    assert "parry:こぶし" not in struck(person("Ann"), "木斧", on=["coc.clean-parry"]).offered()


@pytest.mark.parametrize(("weapon", "details"), [(GUN, {}), ("木斧", {"parryable": False})])
def test_some_attacks_cannot_be_parried(weapon, details):
    fight = struck(carrying(CLUB), weapon, details=details, on=["coc.clean-parry"])
    assert fight.refusal(f"parry:{CLUB}").id == "unparryable"


@pytest.mark.parametrize(("verdict", "offered"), [("yes", True), ("no", False)])
def test_the_keeper_says_whether_claws_can_be_parried(verdict, offered):
    fight = struck(carrying(CLUB), "かぎ爪", on=["coc.clean-parry"])
    assert fight.decision.referee
    fight.choose(verdict)
    assert (f"parry:{CLUB}" in fight.offered()) is offered


@pytest.mark.parametrize(
    ("weapon", "rulings", "usual"),
    [
        ("かぎ爪", {}, "yes"),
        ("かぎ爪", {"natural_weapons": False}, "no"),
        ("押しつぶし", {}, "no"),
        ("押しつぶし", {"heavy_blows": True}, "yes"),
    ],
)
def test_a_table_sets_the_usual_verdict_on_what_can_be_parried(weapon, rulings, usual):
    fight = struck(carrying(CLUB), weapon, on=["coc.clean-parry"], parameters={"coc.clean-parry": rulings})
    assert fight.decision.default.key == usual


# Blocking


def test_the_base_game_has_no_block():
    assert not [key for key in struck(carrying(CLUB), "キック").offered() if key.startswith("block")]


def test_the_arms_block_by_the_fist_skill_and_absorb_a_die():
    fight = struck(carrying(CLUB), "キック", on=["coc.block"])
    assert fight.chance("block-bare") == 70
    fight.choose("block-bare", dice=[70, 6, 2])
    assert fight["Ann"].hp == 36


def test_a_failed_block_absorbs_nothing():
    fight = struck(carrying(CLUB), "キック", on=["coc.block"])
    fight.choose("block-bare", dice=[71, 6])
    assert fight["Ann"].hp == 34


def test_a_table_can_toughen_the_arms():
    fight = struck(carrying(CLUB), "キック", on=["coc.block"], parameters={"coc.block": {"arms": "5"}})
    fight.choose("block-bare", dice=[70, 6])
    assert fight["Ann"].hp == 39


@pytest.mark.parametrize(
    ("club", "rulings", "hurt"),
    [({}, {}, 3), ({"block": 4}, {}, 6), ({"block": 30}, {}, 0), ({}, {"durability_divisor": 3}, 5)],
)
def test_an_item_blocks_by_its_own_skill_and_absorbs_its_value(club, rulings, hurt):
    fight = struck(
        carrying({"name": CLUB, **club}), "木斧", on=["coc.block"], parameters={"coc.block": rulings}
    )
    assert fight.chance(f"block:{CLUB}") == 65
    fight.choose(f"block:{CLUB}", dice=[65, 8])
    assert fight["Ann"].hp == 40 - hurt


@pytest.mark.parametrize(
    ("dice", "rulings", "hurt"), [([4, 4], {}, 4), ([4, 5], {}, 5), ([4, 4], {"heavy_percent": 25}, 2)]
)
def test_part_of_a_heavy_blow_comes_through_any_shield(dice, rulings, hurt):
    fight = struck(carrying("大盾"), "押しつぶし", on=["coc.block"], parameters={"coc.block": rulings})
    fight.choose("block:大盾", dice=[55, *dice])
    assert fight["Ann"].hp == 40 - hurt


def test_a_large_shield_blocks_a_bullet():
    fight = struck(carrying("大盾"), GUN, on=["coc.block"])
    fight.choose("block:大盾", dice=[55, 10])
    assert fight["Ann"].hp == 38


@pytest.mark.parametrize("block", [f"block:{CLUB}", "block-bare"])
def test_a_club_or_an_arm_is_too_small_for_a_bullet(block):
    assert struck(carrying(CLUB), GUN, on=["coc.block"]).refusal(block).id == "too-small"


@pytest.mark.parametrize("weapon", [GUN, "レイピア"])
@pytest.mark.parametrize(("roll", "offered"), [(12, False), (13, True)])
def test_an_impale_cannot_be_blocked(weapon, roll, offered):
    assert ("block:大盾" in struck(carrying("大盾"), weapon, roll, on=["coc.block"]).offered()) is offered


def test_a_second_block_is_a_repeat():
    fight = struck(carrying(CLUB), "キック", details={"attacks": 2}, rules="house")
    fight.choose(f"block:{CLUB}", dice=[65, 6])
    fight.choose("again:キック", dice=[30])
    assert fight.chance(f"block:{CLUB}") == 40


# The step


def kicked_from_close_by(details=None, **setup):
    return struck(person("Ann", position=(0, 0)), "キック", at=(1, 0), details=details, **setup)


def test_a_dodge_carries_her_a_step_away():
    fight = kicked_from_close_by(on=["coc.dodge-step"])
    fight.choose("dodge", dice=[24])
    with refused("error-too-far", limit=1.5):
        fight.choose("step", place=[0, 1.6])
    fight.choose("step", place=[0, 1.5])
    assert fight["Ann"].position == (0, 1.5)


def test_she_may_stay_where_she_is():
    fight = kicked_from_close_by(on=["coc.dodge-step"])
    fight.choose("dodge", dice=[24])
    assert fight.asked == ("Ann", "step")
    fight.choose("pass")
    assert fight["Ann"].position == (0, 0)


@pytest.mark.parametrize(("on", "dice"), [(["coc.dodge-step"], [25, 3]), ([], [24])])
def test_no_step_after_a_failed_dodge_or_in_the_base_game(on, dice):
    fight = kicked_from_close_by(on=on)
    fight.choose("dodge", dice=dice)
    assert fight.asked == ("Ann", "turn")


def test_a_table_can_lengthen_the_step():
    fight = kicked_from_close_by(on=["coc.dodge-step"], parameters={"coc.dodge-step": {"metres": 3}})
    fight.choose("dodge", dice=[24])
    fight.choose("step")
    assert fight["Ann"].position == (-3, 0)


def test_the_step_takes_her_out_of_a_flurry_and_leaves_her_move():
    fight = kicked_from_close_by({"attacks": 2}, rules="house")
    fight.choose("dodge", dice=[24])
    fight.choose("step")
    assert fight.asked == ("Bob", "turn")
    fight.skip_to("Ann", round=1)
    assert "move" in fight.offered()


# Reading the attack


def kicker():
    return person("Ann", skills={"キック": 75, "回避": 60, "拳銃": 80})


def test_her_own_skill_in_his_attack_serves_as_a_dodge():
    fight = struck(kicker(), "キック", on=["coc.dodge-by-skill"])
    assert fight.chance("read-attack:キック") == 75
    fight.choose("read-attack:キック", dice=[75])
    assert (fight["Ann"].hp, fight.refusal("attack:キック").id) == (12, "dodged")


@pytest.mark.parametrize(("weapon", "on"), [("キック", []), (GUN, ["coc.dodge-by-skill"])])
def test_no_reading_a_shot_or_in_the_base_game(weapon, on):
    assert not [key for key in struck(kicker(), weapon, on=on).offered() if key.startswith("read-attack")]


def test_only_the_skill_that_he_attacks_with_will_do():
    fight = struck(kicker(), "こぶし", on=["coc.dodge-by-skill"])
    assert [key for key in fight.offered() if key.startswith("read-attack")] == ["read-attack:こぶし"]


def test_reading_an_attack_is_a_use_of_that_skill_and_not_of_dodge():
    fight = struck(kicker(), "キック", details={"attacks": 2}, rules="house")
    fight.choose("read-attack:キック", dice=[75])
    fight.choose("again:キック", dice=[30])
    assert (fight.chance("dodge"), fight.chance("read-attack:キック")) == (60, 75 - 25)
