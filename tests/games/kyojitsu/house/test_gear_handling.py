import pytest

from gunbai.text.phrases import InputError
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

HIT, MISS = 50, 100
CUT, POMMEL = "weapon-attack:縦斬り", "weapon-attack:柄打ち"
"""The longsword's pommel needs the other grip."""
UNWIELDY = {"like": "長剣", "unbalanced": True}
RAP = "weapon-attack:Rap"
POLE = {
    "name": "Pole",
    "kind": "staff",
    "slides": "0-2",
    "forms": [{"name": "Rap", "way": "strike", "power": "4-9"}],
}
SALVE = {"name": "Salve", "aim": "friend", "reach": "0-1", "heals": "3", "count": 2}
FIREPOT = {"name": "Firepot", "power": "5", "way": "strike", "reach": "0-4"}


def duel(at=(6, 5), **details):
    return KyojitsuStory(ann(**details), bob(at))


def chances(fight):
    return [check.chance.total for check in fight.checks()]


# 道具使用


def test_an_item_works_at_once_on_a_light_turn_for_one_light_point():
    fight = duel(hp=10, items=[SALVE])
    fight.wait_until(5)
    fight.do("use-item:Salve")
    assert (fight["Ann"].hp, fight.points("Ann"), fight.checks()) == (13, (4, 3), [])


def test_an_item_runs_out():
    fight = duel(hp=10, items=[SALVE])
    fight.do("use-item:Salve")
    fight.do("use-item:Salve")
    assert (fight["Ann"].hp, "use-item:Salve" in fight.offered()) == (16, False)


def test_an_item_can_be_used_on_a_friend_within_its_reach():
    fight = KyojitsuStory(ann(items=[SALVE]), bob(), fighter("Cat", "party", (4, 5), hp=10))
    fight.do("use-item:Salve", target="Cat")
    assert fight["Cat"].hp == 13


def test_an_item_used_on_a_foe_must_hit_and_can_be_answered():
    fight = duel((9, 5), items=[FIREPOT])
    fight.do("use-item:Firepot", dice=[HIT])
    assert (chances(fight), fight.asked) == ([75], ("Bob", "defence"))
    fight.choose("pass")
    assert fight["Bob"].hp == 24 - (5 - 2)


def test_an_item_has_its_range():
    assert duel((10, 5), items=[FIREPOT]).refusal("use-item:Firepot").id == "beyond-reach"


# 武具準備


def test_a_weapon_is_no_use_until_it_is_readied_for_one_light_point():
    fight = duel(unready=True)
    assert CUT not in fight.offered()
    fight.do("ready-gear:長剣")
    assert (fight["Ann"].wielding, fight.points("Ann")) == ("長剣", (4, 3))


def test_one_can_draw_and_strike_in_one_real_turn():
    fight = duel(unready=True)
    fight.choose("ready-gear:長剣")
    fight.do(CUT, dice=[HIT])
    assert (fight.asked, fight.points("Ann")) == (("Bob", "defence"), (3, 2))


def test_readying_one_weapon_puts_the_other_away():
    fight = duel(weapons=["長剣", "弓"])
    assert "ready-gear:長剣" not in fight.offered()
    fight.do("ready-gear:弓")
    fight.wait_until(9)
    assert ("load-bow" in fight.offered(), CUT in fight.offered()) == (True, False)


@pytest.mark.parametrize("readied", [True, False])
def test_a_shield_guards_only_once_it_is_readied(readied):
    fight = duel(shield="小盾", unready=True)
    if readied:
        fight.choose("ready-gear:小盾")
    fight.next()
    fight.do(CUT, dice=[HIT])
    assert ("shield-guard" in fight.offered()) == readied


def test_a_weapon_for_both_hands_takes_the_shields_place():
    fight = duel(weapons=["長剣", "弓"], shield="小盾")
    fight.do("ready-gear:弓")
    assert (fight["Ann"].ready_shield, fight.refusal("ready-gear:小盾").id) == (None, "both-hands")


# シフト, declared


def test_a_shift_costs_one_light_point_and_needs_no_check_then_or_later():
    fight = duel()
    fight.do("shift:柄打ち")
    assert fight.points("Ann") == (4, 3)
    fight.wait_until(9)
    fight.do(POMMEL, dice=[MISS])
    assert (len(fight.checks()), fight.points("Ann")) == (1, (4, 2))


def test_a_shift_serves_for_a_blow_in_the_same_turn():
    fight = duel()
    fight.choose("shift:柄打ち")
    fight.do(POMMEL, dice=[MISS])
    assert (len(fight.checks()), fight.points("Ann")) == (1, (3, 2))


@pytest.mark.parametrize(("roll", "grip"), [(75, "逆手"), (76, "")])
def test_shifting_an_unbalanced_weapon_takes_a_check(roll, grip):
    fight = duel(weapons=[UNWIELDY])
    fight.do("shift:柄打ち", dice=[roll])
    assert (fight["Ann"].grip, fight.points("Ann")) == (grip, (4, 3))


def test_one_shifts_only_to_a_grip_that_is_not_the_present_one():
    fight = duel()
    assert [key for key in fight.offered() if key.startswith("shift")] == ["shift:柄打ち"]
    fight.do("shift:柄打ち")
    assert [key for key in fight.offered() if key.startswith("shift")] == ["shift:縦斬り"]


def test_a_weapon_with_one_grip_has_no_shift():
    assert not any(key.startswith("shift") for key in duel(weapons=[POLE]).offered())


# シフト, automatic


@pytest.mark.parametrize(("roll", "points"), [(75, (5 - 1 - 1, 3 - 1)), (76, (5 - 1 - 1, 3 - 1 - 1))])
def test_an_undeclared_shift_is_always_checked_and_failure_costs_a_real_point_too(roll, points):
    fight = duel()
    fight.do(POMMEL, dice=[roll, HIT])
    assert (chances(fight), fight.points("Ann"), fight.asked) == ([75, 75], points, ("Bob", "defence"))


def test_an_undeclared_shift_is_harder_with_an_unbalanced_weapon():
    fight = duel(weapons=[UNWIELDY])
    fight.do(POMMEL, dice=[1, MISS])
    assert chances(fight) == [75 - 20, 75]


@pytest.mark.parametrize(("blow", "dice"), [(POMMEL, [MISS]), (CUT, [1, MISS])], ids=["again", "back"])
def test_the_new_grip_stays_until_the_next_shift(blow, dice):
    fight = duel()
    fight.do(POMMEL, dice=[100, MISS])
    fight.wait_until(9)
    fight.do(blow, dice=dice)
    assert len(fight.checks()) == 2 + len(dice)


def test_a_declared_shift_that_fails_is_made_up_for_by_an_undeclared_one():
    fight = duel(weapons=[UNWIELDY])
    fight.choose("shift:柄打ち")
    fight.do(POMMEL, dice=[100, 1, MISS])
    assert (chances(fight), fight.points("Ann")) == ([75, 55, 75], (5 - 3, 2))


def test_a_quick_attack_shifts_in_the_same_way():
    fight = duel()
    fight.do("quick-attack:柄打ち", dice=[1, MISS])
    assert fight.points("Ann") == (5 - 1 - 1, 2)


def test_a_blow_that_needs_a_shift_needs_the_point_for_it():
    fight = duel(abilities={"light_points": 1})
    assert (fight.refusal(POMMEL).id, fight.refusal(CUT)) == ("points", None)


def test_with_automatic_shifts_off_the_shift_must_be_declared():
    fight = KyojitsuStory(ann(), bob(), off=["kj.auto-shift"])
    assert fight.refusal(POMMEL).id == "wrong-grip"
    fight.choose("shift:柄打ち")
    assert fight.refusal(POMMEL) is None


# 万様変化


@pytest.mark.parametrize(("roll", "light"), [(75, 5), (76, 4)])
def test_a_staffs_reach_changes_either_way_but_a_failed_check_costs_a_light_point(roll, light):
    fight = duel(weapons=[POLE])
    fight.do("vary-reach", reach=2, dice=[roll])
    assert (fight["Ann"].reach, fight.points("Ann")) == (2, (light, 3))


def test_a_staff_slid_out_strikes_from_further_off_in_the_same_turn():
    fight = duel((7, 5), weapons=[POLE])
    assert fight.refusal(RAP).id == "beyond-reach"
    fight.choose("vary-reach", reach=2)
    fight.do(RAP, dice=[1, HIT])
    assert (chances(fight), fight.asked) == ([75, 75], ("Bob", "defence"))


def test_a_staff_slid_out_is_cramped_close_up():
    fight = duel(weapons=[POLE])
    fight.choose("vary-reach", reach=2)
    assert fight.chance(RAP) == 75 - 15


def test_a_staff_slides_no_further_than_it_is_long():
    with pytest.raises(InputError, match="error-out-of-range"):
        duel(weapons=[POLE]).choose("vary-reach", reach=3)


def test_only_a_staff_slides():
    assert "vary-reach" not in duel().offered()


def stepped_in_on():
    fight = duel(weapons=[POLE])
    fight.next()
    fight.do("step-in")
    return fight


def test_a_staff_can_be_shortened_as_a_foe_steps_in():
    fight = stepped_in_on()
    fight.choose("vary-reach", reach=0, dice=[1])
    fight.wait_until(9)
    assert (fight["Ann"].squares_to(fight["Bob"]), fight.chance(RAP)) == (0, 75)


def test_the_reach_suggested_as_a_foe_steps_in_is_where_they_are_coming_to():
    fight = stepped_in_on()
    fight.choose("vary-reach", dice=[1])
    assert fight["Ann"].reach == 0


def test_sliding_a_staff_is_no_action_and_ends_no_stance():
    fight = duel(weapons=[POLE])
    fight.do("focus-defence")
    fight.do("vary-reach", reach=2, dice=[1])
    assert "focus-defence" in fight["Ann"].effects


def test_a_staff_put_away_and_readied_again_has_its_usual_reach():
    fight = duel(weapons=[POLE, "長剣"])
    fight.do("vary-reach", reach=2, dice=[1])
    fight.do("ready-gear:長剣")
    fight.do("ready-gear:Pole")
    assert fight["Ann"].reach == 1
