import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

CUT, BLOW = "weapon-attack:縦斬り", "weapon-attack:Blow"
HIT, MISS = 50, 100
MAUL = {"name": "Maul", "forms": [{"name": "Blow", "way": "strike", "power": "20"}]}
KNIFE = {
    "name": "Knife",
    "reach": "0",
    "guard": 20,
    "forms": [{"name": "Stab", "way": "thrust", "power": "4"}],
}
WAND = {"name": "Wand", "power": "100"}
BLAST = {"name": "Blast", "area": 1, "power": "4"}


def mauling():
    return KyojitsuStory(ann(weapons=[MAUL]), bob(hp=200, armor=0))


def wound(fight, phase):
    """What Ann's maul does to Bob in this phase."""
    fight.wait_until(phase, "Ann")
    before = fight["Bob"].hp
    fight.do(BLOW, dice=[HIT])
    fight.choose("pass")
    return before - fight["Bob"].hp


def met_with(stance, action=CUT, roll=30, attacker=None, aim=None, blanks=None, **details):
    """Bob takes the stance in phase 1, and Ann attacks him in phase 3."""
    details.setdefault("abilities", {})["reflexes"] = 9
    fight = KyojitsuStory(attacker or ann(), bob(**details))
    fight.wait_until(1, "Bob")
    fight.do(stance, **(blanks or {}))
    fight.wait_until(3, "Ann")
    fight.do(action, dice=[roll], **(aim or {}))
    return fight


def shielded(**details):
    return met_with("raise-shield", **{"shield": "中盾", **details})


def holds(fight, stance):
    return stance in fight["Ann"].effects


@pytest.mark.parametrize(
    ("stance", "left"),
    [
        *(("gather-strength", (4, 3)), ("focus-attack", (4, 3)), ("focus-defence", (4, 3))),
        *(("overwatch", (4, 3)), ("raise-shield", (4, 3)), ("total-defence", (3, 1))),
    ],
)
def test_what_each_stance_costs(stance, left):
    fight = KyojitsuStory(ann(shield="中盾"), bob())
    fight.do(stance)
    assert fight.points("Ann") == left


@pytest.mark.parametrize("stance", ["overwatch", "raise-shield", "total-defence"])
def test_the_longer_stances_are_real_actions(stance):
    fight = KyojitsuStory(ann(shield="中盾"), bob())
    fight.wait_until(5)
    assert fight.refusal(stance).id == "not-a-real-turn"


# 気合い溜め, 攻撃集中


def test_gathered_strength_adds_fifteen_percent_to_the_next_attack_only():
    fight = mauling()
    fight.wait_until(5)
    fight.do("gather-strength")
    assert (wound(fight, 9), wound(fight, 15)) == (23, 20)


def test_focus_adds_ten_to_the_next_attack_only():
    fight = KyojitsuStory(ann(), bob())
    fight.wait_until(5)
    fight.do("focus-attack")
    for phase in (9, 15):
        fight.wait_until(phase)
        fight.do(CUT, dice=[MISS])
    assert [check.chance.total for check in fight.checks()] == [85, 75]


def test_a_miss_uses_up_gathered_strength():
    fight = mauling()
    fight.choose("gather-strength")
    fight.do(BLOW, dice=[MISS])
    assert wound(fight, 9) == 20


@pytest.mark.parametrize("stance", ["gather-strength", "focus-attack"])
def test_a_stance_for_the_next_attack_outlasts_other_actions(stance):
    fight = KyojitsuStory(ann(), bob())
    fight.do(stance)
    fight.do("mask-presence")
    fight.wait_until(9)
    fight.do("overwatch")
    assert holds(fight, stance)


def test_focus_helps_an_arrow_too():
    fight = KyojitsuStory(ann(weapons=["弓"], loaded=True), bob((10, 5)))
    fight.wait_until(3)
    fight.choose("focus-attack")
    assert fight.chance("shoot-bow") == 85


# 防御集中


@pytest.mark.parametrize(
    ("defence", "usual"),
    [("evade", 30), ("leap-clear", 60), ("weapon-guard", 55), ("shield-guard", 50), ("deflect", 45)],
)
def test_focus_on_defence_adds_ten_to_evasions_and_guards(defence, usual):
    assert met_with("focus-defence", shield="中盾").chance(defence) == usual + 10


def test_focus_on_defence_lasts_through_any_number_of_defences():
    fight = met_with("focus-defence")
    fight.choose("weapon-guard", dice=[1])
    fight.wait_until(9, "Ann")
    fight.do(CUT, dice=[HIT])
    assert fight.chance("evade") == 40


def test_focus_on_defence_is_ended_by_an_action_later_in_the_same_turn():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("focus-defence")
    fight.do(CUT, dice=[MISS])
    assert not holds(fight, "focus-defence")


# 攻撃待機


@pytest.mark.parametrize(("phase", "watching"), [(7, True), (9, False)])
def test_overwatch_lasts_until_the_next_real_turn(phase, watching):
    fight = KyojitsuStory(ann(), bob((12, 5)))
    fight.do("overwatch")
    fight.wait_until(phase)
    assert holds(fight, "overwatch") == watching


def test_any_action_on_a_later_light_turn_ends_overwatch():
    fight = KyojitsuStory(ann(), bob((12, 5)))
    fight.do("overwatch")
    fight.do("mask-presence")
    assert not holds(fight, "overwatch")


def test_a_light_action_in_the_same_turn_leaves_overwatch_alone():
    fight = KyojitsuStory(ann(), bob((12, 5)))
    fight.choose("overwatch")
    fight.do("focus-attack")
    assert holds(fight, "overwatch")


@pytest.mark.parametrize("weapons", [[], ["弓"]])
def test_overwatch_needs_a_weapon_to_strike_with(weapons):
    assert "overwatch" not in KyojitsuStory(ann(weapons=weapons), bob((12, 5))).offered()


def test_overwatch_ends_when_the_weapon_is_put_away():
    fight = KyojitsuStory(ann(weapons=["長剣", "弓"]), bob((12, 5)))
    fight.choose("overwatch")
    fight.do("ready-gear:弓")
    assert not holds(fight, "overwatch")


# 盾を構える1


def test_there_is_no_raising_a_shield_that_is_not_ready():
    assert "raise-shield" not in KyojitsuStory(ann(shield="中盾", unready=True), bob()).offered()


@pytest.mark.parametrize(("phases", "until", "raised"), [(2, 5, False), (3, 5, True), (10, 11, True)])
def test_the_shield_stays_up_for_the_phases_named(phases, until, raised):
    fight = KyojitsuStory(ann(shield="中盾"), bob())
    fight.do("raise-shield", phases=phases)
    fight.wait_until(until)
    assert holds(fight, "raise-shield") == raised


def test_another_action_is_allowed_but_lowers_the_shield():
    fight = KyojitsuStory(ann(shield="中盾"), bob())
    fight.do("raise-shield")
    fight.do("focus-attack")
    assert list(fight["Ann"].effects) == ["focus-attack"]


@pytest.mark.parametrize(("shield", "guard"), [("小盾", 10), ("中盾", 20), ("大盾", 25)])
def test_a_raised_shield_guards_twice_as_well(shield, guard):
    assert shielded(shield=shield).chance("shield-guard") == 30 + 2 * guard


@pytest.mark.parametrize(("shield", "cover"), [("小盾", 10), ("中盾", 20), ("大盾", 30)])
def test_a_raised_shield_is_cover_according_to_its_size(shield, cover):
    assert shielded(shield=shield).last_check().chance.total == 75 - cover


@pytest.mark.parametrize(("roll", "grade"), [(56, "poor"), (75, "poor"), (76, "miss")])
def test_a_blow_that_misses_only_through_the_cover_is_a_poor_hit(roll, grade):
    assert shielded(roll=roll).last_check().grade == grade


@pytest.mark.parametrize(("roll", "lost"), [(56, 14 // 2 - 3 - 2), (55, 14 // 2 - 2), (30, 12 - 2)])
def test_the_shield_takes_its_share_of_such_a_blow_by_itself_and_of_no_other(roll, lost):
    fight = shielded(roll=roll, hp=100)
    fight.choose("pass", dice=[9])
    assert fight["Bob"].hp == 100 - lost


@pytest.mark.parametrize("roll", [30, 60])
def test_either_kind_of_hit_can_still_be_evaded_or_met_with_the_shield(roll):
    assert {"evade", "shield-guard"} <= set(shielded(roll=roll).offered())


def test_striking_back_lowers_the_shield():
    fight = shielded()
    fight.choose("deflect", dice=[1])
    fight.choose("unarmed-riposte:拳", dice=[MISS])
    assert "raise-shield" not in fight["Bob"].effects


def test_behind_the_shield_only_a_weapon_of_no_reach_can_guard():
    assert shielded().refusal("weapon-guard").id == "behind-the-shield"
    assert shielded(weapons=[KNIFE]).refusal("weapon-guard") is None


def test_a_raised_shield_is_no_cover_from_behind():
    fight = KyojitsuStory(ann(), bob(shield="中盾", abilities={"reflexes": 9}))
    fight.do("raise-shield")
    fight.gm("face", who="Bob", direction="e")
    assert fight.chance(CUT) == 75 + 20


def test_a_raised_shield_is_no_cover_against_an_area():
    fight = shielded(action="use-item:Blast", attacker=ann((2, 5), items=[BLAST]), aim={"aim": "Bob"})
    assert fight.last_check().chance.total == 75


# 完全防御


def test_total_defence_passes_every_turn_until_the_next_real_one():
    fight = KyojitsuStory(ann(), bob())
    fight.do("total-defence")
    fight.wait_until(4, "Ann")
    assert (fight.round, holds(fight, "total-defence")) == (9, False)


def test_nothing_can_follow_total_defence_in_its_own_turn():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("total-defence")
    assert fight.refusal("focus-defence").id == "total-defence"


@pytest.mark.parametrize(("guard", "usual"), [("weapon-guard", 55), ("shield-guard", 50), ("absorb", 65)])
def test_in_total_defence_guards_are_free_and_better_by_25(guard, usual):
    fight = met_with("total-defence", shield="中盾")
    fight.choose(guard, dice=[1] if guard == "weapon-guard" else [1, 1])
    assert (fight.last_check().chance.total, fight.points("Bob")) == (usual + 25, (3, 1))


def test_the_bonus_also_goes_to_a_guard_against_magic():
    fight = met_with("total-defence", "use-item:Wand", attacker=ann(items=[WAND]), shield="中盾")
    assert (fight.chance("shield-guard"), fight.refusal("evade-magic").id) == (25 + 20 + 25, "total-defence")


@pytest.mark.parametrize("evasion", ["evade", "leap-clear"])
def test_in_total_defence_there_is_no_evading(evasion):
    assert met_with("total-defence").refusal(evasion).id == "total-defence"


def test_total_defence_takes_thirty_percent_off_damage():
    fight = met_with("total-defence", BLOW, attacker=ann(weapons=[MAUL]), hp=100, armor=0)
    fight.choose("pass")
    assert fight["Bob"].hp == 100 - 14


@pytest.mark.parametrize(("own", "lost"), [(0, 49), (20, 35)])
def test_total_defence_adds_thirty_to_magic_armour_as_well(own, lost):
    wizard = ann(items=[WAND])
    fight = met_with(
        "total-defence", "use-item:Wand", attacker=wizard, hp=200, abilities={"magic_armor": own}
    )
    fight.wait_until(4)
    assert fight["Bob"].hp == 200 - lost


def test_total_defence_shrugs_off_a_quick_attack():
    fight = met_with("total-defence", "quick-attack:縦斬り", roll=1)
    assert (fight.last_check().grade, fight["Bob"].hp) == ("critical", 24)


def test_total_defence_protects_nobody_else():
    fight = KyojitsuStory(ann(weapons=[MAUL]), bob(hp=100, armor=0), fighter("Cat", "enemy", (12, 9)))
    fight.choose(BLOW)
    fight.wait_until(3, "Cat")
    fight.do("total-defence", dice=[HIT])
    fight.choose("pass")
    assert fight["Bob"].hp == 100 - 20


# 行動力回復


def test_two_light_points_buy_one_real_one():
    fight = KyojitsuStory(ann(), bob())
    fight.do(CUT, dice=[MISS])
    fight.do("recover-points")
    assert fight.points("Ann") == (4 - 2, 2 + 1)


def test_a_full_pool_has_no_room_for_recovery():
    assert KyojitsuStory(ann(), bob()).refusal("recover-points").id == "points-full"


def test_a_recovered_point_can_pay_for_an_attack_in_the_same_turn():
    fight = KyojitsuStory(ann(), bob())
    fight.gm("set", who="Ann", path="real", value="0")
    fight.choose("recover-points")
    fight.do(CUT, dice=[MISS])
    assert fight.points("Ann") == (5 - 2 - 1, 0)


def test_a_point_spent_earlier_in_the_turn_can_be_recovered():
    fight = KyojitsuStory(ann(), bob())
    fight.choose(CUT)
    fight.do("recover-points", dice=[MISS])
    assert fight.points("Ann") == (5 - 1 - 2, 3)
