"""縦斬り with a die of 5 shows 10. Bob has no armour here, and HP enough to keep his balance."""

import pytest

from gunbai.engine.events import RoundBegan
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

CUT = "weapon-attack:縦斬り"
WAVE = {"name": "Wave", "school": "blade", "mp": 3, "phases": 3, "reach": "0-4", "power": "10"}
MAUL = {"name": "Maul", "forms": [{"name": "縦斬り", "way": "slash", "power": "100"}]}
"""It shows percentages as they are."""


def duel(at=(6, 5), foe=None, others=(), parameters=None, **details):
    me = ann(**{"skills": {"blade": 75}, **details})
    return KyojitsuStory(
        me, bob(at, **{"max_hp": 900, "armor": 0, **(foe or {})}), *others, parameters=parameters
    )


def lit(level=1, **details):
    """On Ann's real turn of phase 15, with this level, the MP given, and upkeep due after phase 17."""
    fight = duel(**details)
    mp = fight["Ann"].mp
    fight["Ann"].mp = 100
    fight.decision.reconsider()
    fight.choose("blade-ignite")
    for phase in (3, 5, 7, 9)[: level - 1]:
        fight.wait_until(phase, "Ann")
        fight.choose("blade-raise")
    fight.wait_until(15, "Ann")
    fight["Ann"].mp = mp
    fight.decision.reconsider()
    return fight


def level(fight):
    blade = fight["Ann"].effects.get("blade")
    return blade.amount if blade else 0


def lost(fight):
    return 900 - fight["Bob"].hp


def phase_of_last_check(fight):
    before = fight.fight.events[: fight.fight.events.index(fight.last_check())]
    return max(event.number for event in before if isinstance(event, RoundBegan))


def land(fight, key, dice=(), **blanks):
    fight.do(key, dice=[50], **blanks)
    fight.choose("pass", dice=dice)
    return lost(fight)


# 魔法剣始動


def test_lighting_the_blade_costs_a_light_point_and_three_mp_and_starts_at_level_one():
    fight = duel()
    fight.do("blade-ignite")
    assert (level(fight), fight["Ann"].mp, fight.points("Ann")) == (1, 27, (4, 3))


def test_it_may_be_lit_on_a_light_turn_but_not_twice():
    fight = duel()
    fight.wait_until(5, "Ann")
    fight.do("blade-ignite")
    assert (level(fight), "blade-ignite" in fight.offered()) == (1, False)


@pytest.mark.parametrize("lack", [{"skills": {}}, {"weapons": []}, {"weapons": ["弓"]}, {"unready": True}])
def test_lighting_needs_the_skill_and_a_weapon_in_hand_to_strike_with(lack):
    assert "blade-ignite" not in duel(**lack).offered()


def test_lighting_needs_the_mp():
    assert duel(mp=2).refusal("blade-ignite").id == "mp"


@pytest.mark.parametrize("height", [1, 2, 3, 4, 5])
def test_a_lit_blade_adds_five_percent_a_level_to_a_plain_attack(height):
    assert land(lit(height, weapons=[MAUL]), CUT) == 100 + 5 * height


def test_a_lit_blade_does_nothing_for_a_fist():
    assert lit(5).preview("unarmed-attack:拳").formula == "2-6"


def test_plain_steel_passes_through_the_bodiless_and_a_lit_blade_does_half():
    ghost = {"weapons": [MAUL], "foe": {"bodiless": True}}
    assert (land(duel(**ghost), CUT), land(lit(2, **ghost), CUT)) == (0, 55)


def test_a_lit_blade_can_guard_against_magic():
    fight = lit(foe={"skills": {"sorcery": 75}})
    fight.next()
    fight.do("magic-bolt", dice=[50])
    assert fight.chance("weapon-guard") == 25 + 25


# 魔法剣強化


def test_raising_costs_a_light_point_and_adds_one_level_a_turn():
    fight = lit()
    fight.choose("blade-raise")
    assert fight.refusal("blade-raise").id == "once-a-turn"
    fight.done()
    assert (level(fight), fight.points("Ann")) == (2, (4, 3))


def test_level_five_is_the_highest():
    assert lit(4).refusal("blade-raise") is None
    assert lit(5).refusal("blade-raise").id == "highest-level"


def test_an_unlit_blade_can_be_neither_raised_nor_spent():
    verbs = {key.partition(":")[0] for key in duel(arts=[WAVE]).offered()}
    assert {verb for verb in verbs if verb.startswith("blade")} == {"blade-ignite"}


def test_the_blade_may_be_lit_raised_and_used_in_one_turn():
    fight = duel(weapons=[MAUL])
    fight.choose("blade-ignite")
    fight.choose("blade-raise")
    assert land(fight, "blade-attack:縦斬り") == 121


# 魔法剣維持


def test_upkeep_falls_due_at_the_end_of_every_third_phase():
    fight = duel()
    fight.do("blade-ignite")
    mp = {}
    for phase in (5, 7, 9, 11, 13):
        fight.wait_until(phase, "Ann")
        mp[phase] = fight["Ann"].mp
    assert mp == {5: 27, 7: 26, 9: 25, 11: 25, 13: 24}


@pytest.mark.parametrize("height", [1, 3, 5])
def test_upkeep_is_an_mp_a_level_and_no_action_points(height):
    fight = lit(height)
    points = fight.points("Ann")
    fight.wait_until(19)
    assert (fight["Ann"].mp, fight.points("Ann")) == (30 - height, points)


def test_the_last_mp_may_go_on_upkeep():
    fight = lit(3, mp=3)
    fight.wait_until(19)
    assert (level(fight), fight["Ann"].mp) == (3, 0)


def test_the_blade_goes_out_when_the_upkeep_cannot_be_paid():
    fight = lit(3, mp=2)
    fight.wait_until(19)
    assert (level(fight), fight["Ann"].mp, fight["Ann"].standing) == (0, 2, True)


def test_a_table_may_have_the_wielder_faint_instead():
    ruling = {"kj.blade-upkeep": {"when_short": "faints"}}
    fight = lit(3, mp=2, parameters=ruling, others=[fighter("Cat", "party", (1, 1))])
    fight.wait_until(19)
    assert (level(fight), fight["Ann"].standing) == (0, False)


def test_putting_it_out_is_free_immediate_and_ends_the_upkeep():
    fight = lit()
    fight.choose("blade-upkeep")
    assert (level(fight), fight.asked, fight.points("Ann")) == (0, ("Ann", "real"), (5, 3))
    fight.wait_until(21)
    assert fight["Ann"].mp == 30


def test_it_may_be_put_out_while_answering_a_blow():
    fight = lit()
    fight.next()
    fight.do(CUT, dice=[50])
    fight.choose("blade-upkeep")
    assert (level(fight), fight.asked) == (0, ("Ann", "defence"))


def test_it_may_be_put_out_on_a_phase_with_no_turn_without_being_asked():
    fight = lit(foe={"abilities": {"interval": 13}})  # His real turns are on phases 3 and 16.
    fight.done()
    assert (fight.round, fight.asked) == (16, ("Bob", "real"))
    fight.gm("blade-upkeep")
    assert (level(fight), fight.asked, fight.log()[-1]) == (0, ("Bob", "real"), "Ann: 【魔法剣Lv1】解除")
    fight.wait_until(21)
    assert fight["Ann"].mp == 30


def test_a_table_may_be_asked_about_putting_it_out_on_phases_with_no_turn():
    fight = lit(parameters={"kj.blade-upkeep": {"ask_every_phase": True}})
    fight.done()
    assert (fight.round, fight.asked) == (16, ("Ann", "free"))
    fight.choose("blade-upkeep")
    assert level(fight) == 0


def test_taking_up_another_weapon_puts_it_out():
    fight = lit(3, weapons=["長剣", MAUL])
    fight.do("ready-gear:Maul")
    assert level(fight) == 0


def test_an_attack_that_needs_the_blade_is_not_offered_after_declaring_a_change_of_weapon():
    fight = lit(3, weapons=["長剣", MAUL])
    fight.choose("ready-gear:Maul")
    assert "blade-attack:縦斬り" not in fight.offered()


def test_falling_puts_it_out():
    fight = lit(hp=1, others=[fighter("Cat", "party", (1, 1))])
    fight.gm("damage", who="Ann", amount="1", harm="raw")
    assert level(fight) == 0


# 魔法剣攻撃


@pytest.mark.parametrize(("height", "damage"), [(1, 110), (2, 121), (5, 156)])
def test_the_blade_attack_adds_five_percent_a_level_on_top_of_the_lit_blades(height, damage):
    assert land(lit(height, weapons=[MAUL]), "blade-attack:縦斬り") == damage


def test_it_costs_one_of_each_point_whatever_the_weapon_and_no_mp():
    fight = lit(weapons=[MAUL | {"attack": "3/2"}])
    fight.do("blade-attack:縦斬り", dice=[100])
    assert (fight.points("Ann"), fight["Ann"].mp) == ((4, 2), 30)


def test_each_extra_mp_adds_ten_percent():
    fight = lit(2, weapons=[MAUL])
    assert (land(fight, "blade-attack:縦斬り", extra_mp=3), fight["Ann"].mp) == (121 * 130 // 100, 27)


def test_the_extra_mp_is_spent_on_a_miss_too():
    fight = lit()
    fight.do("blade-attack:縦斬り", extra_mp=2, dice=[100])
    assert fight["Ann"].mp == 28


def test_it_is_not_held_to_the_forms_cap_as_a_plain_attack_is():
    assert (land(lit(2), CUT, [9]), land(lit(2), "blade-attack:縦斬り", [9])) == (12, 14 * 121 // 100)


def test_it_hurts_the_bodiless_in_full():
    assert land(lit(2, weapons=[MAUL], foe={"bodiless": True}), "blade-attack:縦斬り") == 121


def test_it_takes_a_real_turn():
    fight = lit()
    fight.wait_until(17, "Ann")
    assert fight.refusal("blade-attack:縦斬り").id == "not-a-real-turn"


# 魔法剣攻撃 as an option


def test_the_option_adds_20_percent_for_a_light_point_and_two_mp_more():
    fight = duel(weapons=[MAUL])
    fight.choose(CUT)
    assert (land(fight, "blade-strike"), fight.points("Ann"), fight["Ann"].mp) == (120, (3, 2), 28)


def test_the_option_hurts_the_bodiless_in_full():
    fight = duel(weapons=[MAUL], foe={"bodiless": True})
    fight.choose(CUT)
    assert land(fight, "blade-strike") == 120


@pytest.mark.parametrize("host", ["unarmed-attack:拳", "blade-attack:縦斬り", "focus-attack"])
def test_the_option_goes_only_with_a_plain_armed_attack(host):
    fight = lit()
    fight.choose(host)
    assert "blade-strike" not in fight.offered()


@pytest.mark.parametrize("lack", [{"skills": {}}, {"mp": 1}])
def test_the_option_needs_the_skill_and_the_mp(lack):
    fight = duel(**lack)
    fight.choose(CUT)
    assert "blade-strike" not in fight.offered()


def test_the_blow_is_a_plain_one_if_the_mp_is_gone_when_it_falls():
    fight = duel(weapons=[MAUL])
    fight.choose(CUT)
    fight.choose("blade-strike")
    fight["Ann"].mp = 1
    fight.done(dice=[50])
    fight.choose("pass")
    assert (lost(fight), fight["Ann"].mp) == (100, 1)


# 魔法力攻撃


@pytest.mark.parametrize(("height", "power"), [(1, "6-12"), (3, "10-16"), (5, "14-20")])
def test_the_release_gains_two_a_level(height, power):
    assert lit(height).preview("blade-release").formula == power


@pytest.mark.parametrize(("height", "reach"), [(1, 2), (3, 4), (5, 6)])
def test_the_release_reaches_further_with_each_level_up_to_five_past_the_weapon(height, reach):
    assert lit(height, at=(5 + reach, 5)).refusal("blade-release") is None
    assert lit(height, at=(6 + reach, 5)).refusal("blade-release").id == "beyond-reach"


def test_the_release_keeps_the_weapons_shortest_range():
    assert (lit().chance("blade-release"), lit(at=(5, 5)).chance("blade-release")) == (75, 60)


def test_the_release_strikes_one_target_with_the_level_it_had_and_leaves_level_one():
    dan = fighter("Dan", "enemy", (6, 6), abilities={"light_points": 0})  # So he can't cover Bob.
    fight = lit(3, foe={"armor": 5, "bodiless": True}, others=[dan])
    assert land(fight, "blade-release", [7], target="Bob") == 16
    assert (level(fight), fight["Dan"].hp) == (1, 24)


def test_the_release_costs_one_of_each_point_and_drains_the_blade_on_a_miss_too():
    fight = lit(2)
    fight.do("blade-release", dice=[100])
    assert (level(fight), fight.points("Ann")) == (1, (4, 2))


def test_a_release_at_level_one_puts_the_blade_out():
    fight = lit()
    fight.do("blade-release", dice=[100])
    assert level(fight) == 0


def test_a_table_may_have_every_release_put_it_out():
    fight = lit(4, parameters={"kj.blade-release": {"afterwards": "ends"}})
    fight.do("blade-release", dice=[100])
    assert level(fight) == 0


def test_the_release_is_evaded_as_magic():
    fight = lit()
    fight.do("blade-release", dice=[50])
    assert ("evade-magic" in fight.offered(), "evade" in fight.offered()) == (True, False)


# 魔法力攻撃 as an option


def charging(mp, **details):
    fight = lit(**{"weapons": [MAUL], **details})
    fight.choose("blade-charge", charge=mp)
    fight.choose(CUT)
    return fight


@pytest.mark.parametrize(("mp", "phase"), [(1, 16), (2, 16), (3, 17), (4, 17), (8, 19)])
def test_the_charge_builds_by_two_mp_a_phase_and_then_strikes_by_itself(mp, phase):
    fight = charging(mp)
    fight.wait_until(20, dice=[100])
    assert (phase_of_last_check(fight), fight["Ann"].mp) == (phase, 30 - mp - 2)


def test_each_mp_of_charge_adds_12_percent():
    fight = charging(4)
    fight.wait_until(19, dice=[50])
    assert lost(fight) == 105 * 148 // 100


def test_a_charged_blow_is_not_held_to_the_cap():
    fight = charging(4, weapons=["長剣"])
    fight.wait_until(19, dice=[50, 9])
    assert lost(fight) == 14 * 105 * 148 // 100**2


def test_the_charge_costs_no_points_beyond_the_attacks_own():
    fight = charging(4)
    fight.wait_until(19, dice=[100])
    assert fight.points("Ann") == (4, 2)


@pytest.mark.parametrize(("mp", "reach"), [(1, 1), (2, 2), (8, 5)])
def test_every_two_mp_of_charge_add_a_square_of_reach(mp, reach):
    fight = lit(at=(6 + reach, 5))
    fight.choose("blade-charge", charge=mp)
    assert fight.refusal(CUT).id == "beyond-reach"
    fight = charging(mp, at=(5 + reach, 5))
    fight.wait_until(20, dice=[50])
    assert lost(fight)


def test_the_charge_strikes_early_with_what_it_has_when_the_mp_runs_out():
    fight = charging(8)
    fight.done()
    fight["Ann"].mp = 3
    fight.wait_until(20, dice=[50])
    assert (phase_of_last_check(fight), lost(fight)) == (18, 105 * 172 // 100)


def test_putting_the_blade_out_loses_the_charged_blow():
    fight = charging(8)
    fight.done()
    fight.choose("blade-upkeep")
    fight.wait_until(21)
    assert (fight.checks(), fight["Ann"].mp) == ([], 26)


def test_a_charge_with_no_attack_after_it_costs_nothing_and_does_not_linger():
    fight = lit(weapons=[MAUL])
    fight.do("blade-charge", charge=8)
    fight.wait_until(21, "Ann")
    assert (fight["Ann"].mp, land(fight, CUT)) == (28, 105)


def test_a_charge_declared_after_the_attack_is_refused():
    fight = lit()
    fight.choose(CUT)
    assert fight.refusal("blade-charge").id == "before-the-attack"


# 魔法剣使用


def test_a_technique_needs_a_lit_blade_and_a_real_turn():
    assert duel(arts=[WAVE]).refusal("blade-technique:Wave").id == "unlit"
    fight = lit(arts=[WAVE])
    fight.wait_until(17, "Ann")
    assert fight.refusal("blade-technique:Wave").id == "not-a-real-turn"


def prepared(height=1):
    fight = lit(height, arts=[WAVE])
    fight.do("blade-technique:Wave")
    fight.done()
    return fight


def test_a_technique_is_prepared_for_one_of_each_point_and_then_waits_to_be_used():
    fight = prepared()
    assert (fight.round, fight.asked, fight.points("Ann"), lost(fight)) == (18, ("Ann", "free"), (4, 2), 0)


@pytest.mark.parametrize(("height", "damage"), [(1, 11), (3, 13), (5, 15)])
def test_a_technique_gains_ten_percent_a_level(height, damage):
    fight = prepared(height)
    fight.choose("release:Wave", dice=[50])
    fight.choose("pass")
    assert (lost(fight), fight["Ann"].mp) == (damage, 30 - height - 3)


def test_a_prepared_technique_is_lost_with_the_blade():
    fight = prepared()
    fight.choose("blade-upkeep")
    fight.wait_until(19, "Ann")
    assert "release:Wave" not in fight.offered()
