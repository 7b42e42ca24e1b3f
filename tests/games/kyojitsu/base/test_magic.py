"""A chant of three phases, begun on phase 3, goes off on phase 6. A roll of 50 is an ordinary hit at 75."""

import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

DART = {"name": "Dart", "school": "sorcery", "mp": 4, "reach": "0-6", "power": "10", "element": "fire"}
LANCE = DART | {"name": "Lance", "phases": 3}
BURST = DART | {"name": "Burst", "area": 1}
MEND = {"name": "Mend", "school": "sorcery", "aim": "friend", "mp": 2, "reach": "0-2", "heals": "5-10"}
EDGE = {"name": "Edge", "school": "sorcery", "aim": "self", "grants": "enchanted", "lasts": 8}
SNARE = {"name": "Snare", "school": "sorcery", "inflicts": "bound", "lasts": 4}


def duel(*arts, me=None, foe=None, others=(), at=(9, 5), **setup):
    """Bob's 24 HP are of a maximum so high that nothing here tests his balance."""
    caster = ann(arts=list(arts), **{"skills": {"sorcery": 75}, **(me or {})})
    return KyojitsuStory(caster, bob(at, **{"hp": 24, "max_hp": 60, **(foe or {})}), *others, **setup)


def friend(at, **details):
    return fighter("Cat", "party", at, **details)


def damage_of(art, **details):
    fight = duel(art, **details)
    fight.do(f"cast-sorcery:{art['name']}", dice=[50])
    fight.choose("pass")
    return 24 - fight["Bob"].hp


def chanting(*arts, hold="no", **details):
    """Up to Ann's light turn on phase 5, one phase before the chant is done."""
    fight = duel(LANCE, *arts, **details)
    fight.do("cast-sorcery:Lance", hold=hold, target="Bob")
    return fight


def holding(*arts, **details):
    fight = chanting(*arts, hold="yes", **details)
    fight.done()
    return fight


def phases_left(fight):
    return fight["Ann"].effects["chanting"].duration.left


# Damage


def test_a_spell_spends_its_mp_and_rolls_against_the_skill_of_its_school():
    fight = duel(DART, me={"skills": {"sorcery": 60}})
    fight.do("cast-sorcery:Dart", dice=[61])
    assert (fight["Ann"].mp, fight.last_check().chance.total, fight["Bob"].hp) == (26, 60, 24)


def test_a_spell_is_refused_to_someone_short_of_mp():
    assert duel(DART, me={"mp": 3}).refusal("cast-sorcery:Dart").id == "mp"
    assert duel(DART, me={"mp": 4}).refusal("cast-sorcery:Dart") is None


def test_armour_does_nothing_against_magic():
    assert damage_of(DART, foe={"armor": 5}) == 10


def test_strength_and_build_add_nothing_to_magic():
    assert damage_of(DART, me={"abilities": {"strength": 90, "build": 10}}) == 10


@pytest.mark.parametrize(("power", "damage"), [(50, 5), (100, 10), (130, 13)])
def test_magic_power_multiplies_the_damage(power, damage):
    assert damage_of(DART, me={"abilities": {"magic_power": power}}) == damage


@pytest.mark.parametrize(("armour", "damage"), [(30, 7), (-50, 15), (100, 0), (150, 0)])
def test_magic_armour_takes_off_its_share_and_adds_when_negative(armour, damage):
    assert damage_of(DART, foe={"abilities": {"magic_armor": armour}}) == damage


@pytest.mark.parametrize(("element", "damage"), [("fire", 5), ("ice", 8)])
def test_resistance_to_the_spells_own_element_adds_to_magic_armour(element, damage):
    assert damage_of(DART, foe={"abilities": {"magic_armor": 20}, "resists": {element: 30}}) == damage


def test_a_spell_that_lashes_meets_armour_instead_of_magic_armour():
    assert damage_of(DART | {"way": "sweep"}, foe={"abilities": {"magic_armor": 50}}) == 8


def test_magic_hurts_the_bodiless_in_full():
    assert damage_of(DART, foe={"bodiless": True}) == 10


@pytest.mark.parametrize(("roll", "damage"), [(3, 20), (15, 12), (66, 5)])
def test_a_spell_is_graded_like_any_hit(roll, damage):
    fight = duel(DART, foe={"hp": 90, "max_hp": 90})
    fight.do("cast-sorcery:Dart", dice=[roll])
    fight.choose("pass")
    assert fight["Bob"].hp == 90 - damage


def test_a_spell_is_evaded_with_magic_evasion():
    fight = duel(DART)
    fight.do("cast-sorcery:Dart", dice=[50])
    assert "evade" not in fight.offered()
    fight.choose("evade-magic", dice=[25])
    assert fight["Bob"].hp == 24


def test_an_instant_spell_is_refused_beyond_its_reach():
    assert duel(DART, at=(11, 5)).refusal("cast-sorcery:Dart") is None
    assert duel(DART, at=(12, 5)).refusal("cast-sorcery:Dart").id == "beyond-reach"


def test_an_instant_spell_is_refused_through_a_wall():
    assert duel(DART, blocked=((7, 5),)).refusal("cast-sorcery:Dart").id == "behind-cover"


def test_magic_power_does_nothing_for_an_item():
    pot = {"name": "Pot", "power": "6"}
    fight = duel(me={"items": [pot], "abilities": {"magic_power": 200}})
    fight.do("use-item:Pot", dice=[50])
    fight.choose("pass")
    assert fight["Bob"].hp == 18


# Areas


def test_one_roll_serves_for_everyone_in_the_area_friends_included():
    fight = duel(BURST, others=[friend((8, 6), max_hp=60), fighter("Dan", "enemy", (11, 5))])
    fight.do("cast-sorcery:Burst", aim="x9.y5", dice=[50])
    fight.choose("pass")
    fight.choose("pass")
    assert [fight[name].hp for name in ("Ann", "Bob", "Cat", "Dan")] == [24, 14, 50, 24]


def test_a_caster_who_stands_in_the_area_is_caught_too():
    fight = duel(BURST, at=(6, 5))
    fight.do("cast-sorcery:Burst", aim="Bob", dice=[50])
    assert fight.asked == ("Ann", "defence")


def test_evading_an_area_spell_only_halves_it():
    fight = duel(BURST)
    fight.do("cast-sorcery:Burst", aim="Bob", dice=[50])
    fight.choose("evade-magic", dice=[25])
    assert fight["Bob"].hp == 19


def test_an_area_spell_may_be_put_on_an_empty_square():
    fight = duel(BURST)
    fight.do("cast-sorcery:Burst", aim="x5.y9", dice=[50])
    assert (fight["Ann"].mp, fight["Bob"].hp) == (26, 24)


# Other effects


@pytest.mark.parametrize(("roll", "bound"), [(40, False), (41, True)])
def test_an_effect_other_than_damage_allows_a_check_on_magic_resistance(roll, bound):
    fight = duel(SNARE)
    fight.do("cast-sorcery:Snare", dice=[50])
    fight.choose("pass", dice=[roll])
    assert ("bound" in fight["Bob"].effects) == bound


def test_someone_bound_cannot_move_until_the_spell_runs_out():
    fight = duel(SNARE)
    fight.do("cast-sorcery:Snare", dice=[50])
    fight.choose("pass", dice=[41])
    fight.wait_until(5, "Bob")
    assert fight.refusal("tactical-step").id == "pinned"
    fight.wait_until(7, "Bob")
    assert fight.refusal("tactical-step") is None


def test_a_spell_may_knock_its_target_down():
    fight = duel(SNARE | {"inflicts": "prone"})
    fight.do("cast-sorcery:Snare", dice=[50])
    fight.choose("pass", dice=[41])
    assert "prone" in fight["Bob"].effects


@pytest.mark.parametrize(("hp", "healed"), [(10, 17), (20, 24)])
def test_healing_takes_a_check_and_stops_at_full_hp(hp, healed):
    fight = duel(MEND, others=[friend((5, 6), hp=hp)])
    fight.do("cast-sorcery:Mend", target="Cat", dice=[75, 3])
    assert fight["Cat"].hp == healed


def test_failed_healing_spends_the_mp_for_nothing():
    fight = duel(MEND, me={"hp": 10})
    fight.do("cast-sorcery:Mend", target="Ann", dice=[76])
    assert (fight["Ann"].hp, fight["Ann"].mp) == (10, 28)


def test_healing_over_an_area_leaves_foes_out():
    fight = duel(MEND | {"area": 1}, me={"hp": 10}, foe={"hp": 10}, at=(6, 5), others=[friend((5, 6), hp=10)])
    fight.do("cast-sorcery:Mend", target="Ann", dice=[50, 1, 2])
    assert [fight[name].hp for name in ("Ann", "Bob", "Cat")] == [15, 10, 16]


def test_a_fortified_fighter_takes_two_less_from_a_blow():
    fight = duel(EDGE | {"grants": "fortified"}, at=(6, 5))
    fight.do("cast-sorcery:Edge", dice=[50])
    fight.wait_until(9, "Bob")
    fight.do("weapon-attack:縦斬り", dice=[50])
    fight.choose("pass", dice=[5])
    assert fight["Ann"].hp == 24 - (10 - 2 - 2)


def enchanted(**foe):
    fight = duel(EDGE, at=(6, 5), foe=foe)
    fight.do("cast-sorcery:Edge", dice=[50])
    fight.wait_until(9, "Ann")
    return fight


@pytest.mark.parametrize(("foe", "damage"), [({}, 11 - 2), ({"bodiless": True, "armor": 0}, 11 // 2)])
def test_an_enchanted_sword_does_15_percent_more_and_half_of_it_to_the_bodiless(foe, damage):
    fight = enchanted(**foe)
    fight.do("weapon-attack:縦斬り", dice=[50])
    fight.choose("pass", dice=[5])
    assert fight["Bob"].hp == 24 - damage


def test_an_enchantment_lasts_as_many_phases_as_the_spell_says():
    fight = enchanted()
    assert "enchanted" in fight["Ann"].effects
    fight.wait_until(11)
    assert "enchanted" not in fight["Ann"].effects


# Chanting


def test_a_chant_goes_off_by_itself_and_is_paid_for_then():
    fight = chanting()
    assert fight["Ann"].mp == 30
    fight.done(dice=[50])
    assert (fight.round, fight.asked, fight["Ann"].mp) == (6, ("Bob", "defence"), 26)


@pytest.mark.parametrize(
    ("intellect", "skill", "phases"),
    [(50, 75, 5), (64, 89, 5), (65, 75, 4), (50, 90, 4), (80, 90, 2), (35, 60, 7), (200, 200, 1)],
)
def test_every_fifteen_points_of_ability_or_skill_change_a_chant_by_a_phase(intellect, skill, phases):
    gifts = {"abilities": {"intellect": intellect}, "skills": {"sorcery": skill}}
    fight = duel(LANCE | {"phases": 5}, me=gifts)
    fight.choose("cast-sorcery:Lance", hold="yes")
    fight.done()
    while "holding" not in fight["Ann"].effects:
        fight.next()
    assert fight.round == 3 + phases


def test_a_chant_may_be_begun_at_someone_out_of_reach_and_is_lost_if_they_stay_there():
    fight = chanting(at=(12, 5))
    fight.done()
    assert (fight.round, fight["Ann"].mp, fight["Bob"].hp, fight.checks()) == (7, 30, 24, [])


def test_a_chant_finds_someone_who_has_come_into_reach_meanwhile():
    fight = chanting(at=(12, 5))
    fight.next()
    fight.do("tactical-step", square="x11.y5", dice=[50])
    assert fight.asked == ("Bob", "defence")


def test_a_chant_comes_to_nothing_if_the_mp_has_gone_meanwhile():
    fight = chanting()
    fight["Ann"].mp = 3
    fight.done()
    assert (fight.round, fight["Ann"].mp, fight.checks()) == (7, 3, [])


def test_a_finished_chant_waits_for_the_blows_of_its_phase():
    fight = duel(LANCE | {"phases": 6}, at=(6, 5), me={"abilities": {"agility": 90}})
    fight.do("cast-sorcery:Lance")
    fight.wait_until(9, "Bob")
    fight.do("weapon-attack:縦斬り", dice=[50])
    assert (fight.asked, fight["Ann"].mp) == (("Ann", "defence"), 30)


def test_a_chant_survives_another_action_on_a_check_of_its_skill():
    fight = chanting()
    fight.do("focus-defence", dice=[75, 50])
    assert (fight.round, fight.asked) == (6, ("Bob", "defence"))


def test_a_chant_starts_again_from_the_beginning_when_that_check_fails():
    fight = chanting()
    fight.do("focus-defence", dice=[76])
    fight.done(dice=[50])
    assert (fight.round, fight.asked) == (8, ("Bob", "defence"))


def test_each_action_needs_a_check_of_its_own():
    fight = chanting()
    fight.choose("focus-defence")
    fight.do("tactical-step", square="x5.y6", dice=[1, 76])
    assert (fight.round, phases_left(fight)) == (7, 1)


def test_turning_on_the_spot_is_no_distraction():
    fight = chanting()
    fight.do("turning", direction="n", dice=[50])
    assert fight.asked == ("Bob", "defence")


def struck_while_chanting(**details):
    fight = duel(LANCE | {"phases": 9}, at=(6, 5), **details)
    fight.do("cast-sorcery:Lance")
    fight.wait_until(9, "Bob")
    fight.do("weapon-attack:縦斬り", dice=[50])
    return fight


@pytest.mark.parametrize(("roll", "left"), [(75, 1), (76, 7)])
def test_evading_needs_the_check_too(roll, left):
    fight = struck_while_chanting()
    fight.choose("evade", dice=[roll, 30])
    assert (fight.round, phases_left(fight)) == (11, left)


@pytest.mark.parametrize(("roll", "left"), [(75, 1), (76, 7)])
def test_so_does_a_wound(roll, left):
    fight = struck_while_chanting()
    fight.choose("pass", dice=[1, roll])
    assert (fight.round, phases_left(fight)) == (11, left)


def test_a_blow_that_armour_stops_is_no_distraction():
    fight = struck_while_chanting(me={"armor": 6})
    fight.choose("pass", dice=[1])
    assert phases_left(fight) == 1


def test_a_table_may_rule_that_wounds_dont_distract():
    fight = struck_while_chanting(parameters={"kj.base.chanting": {"wounds_distract": False}})
    fight.choose("pass", dice=[1])
    assert phases_left(fight) == 1


def test_a_caster_who_falls_loses_the_chant():
    fight = struck_while_chanting(me={"hp": 4}, others=[friend((1, 1))])
    fight.choose("pass", dice=[1])
    fight.wait_until(13)
    assert ("chanting" in fight["Ann"].effects, fight["Bob"].hp) == (False, 24)


def long_chant(*arts):
    fight = duel(LANCE | {"phases": 9}, *arts)
    fight.do("cast-sorcery:Lance")
    fight.wait_until(9, "Ann")
    return fight


def test_a_new_chant_takes_the_place_of_the_old_with_no_check():
    fight = long_chant(LANCE | {"name": "Other", "phases": 4})
    fight.do("cast-sorcery:Other")
    assert (fight["Ann"].effects["chanting"].item, phases_left(fight)) == ("Other", 2)


def test_an_instant_attack_spell_is_a_distraction():
    fight = long_chant(DART)
    fight.do("cast-sorcery:Dart", dice=[76, 100])
    assert phases_left(fight) == 7


def test_an_instant_blessing_is_a_distraction():
    fight = long_chant(EDGE)
    fight.do("cast-sorcery:Edge", dice=[76, 50])
    assert phases_left(fight) == 7


# Holding


def test_a_held_spell_waits_unpaid_and_may_be_let_go_on_a_phase_with_no_turn():
    fight = holding()
    assert (fight.round, fight.asked, fight["Ann"].mp) == (6, ("Ann", "free"), 30)
    fight.wait_until(8, "Ann")
    fight.choose("release:Lance", dice=[50])
    assert (fight.round, fight.asked, fight["Ann"].mp) == (8, ("Bob", "defence"), 26)


def test_letting_it_go_costs_no_action_points_and_can_be_done_once():
    fight = holding()
    fight.choose("release:Lance", dice=[100])
    assert (fight.points("Ann"), "release:Lance" in fight.offered()) == ((5, 2), False)


def test_a_held_spell_is_aimed_when_it_is_let_go():
    fight = holding(others=[fighter("Dan", "enemy", (9, 7))])
    fight.choose("release:Lance", target="Dan", dice=[50])
    assert fight.asked == ("Dan", "defence")


def test_a_held_spell_cannot_be_let_go_at_someone_out_of_reach():
    fight = holding(at=(12, 5))
    assert (fight.round, fight.refusal("release:Lance").id) == (7, "beyond-reach")


def test_a_held_spell_must_be_chanted_again_after_a_failed_check():
    fight = holding()
    fight.wait_until(7, "Ann")
    fight.do("focus-defence", dice=[76])
    assert (fight.round, "holding" in fight["Ann"].effects) == (9, False)
    fight.done()
    assert (fight.round, "release:Lance" in fight.offered()) == (10, True)


def test_beginning_another_chant_gives_up_the_held_spell():
    fight = holding(LANCE | {"name": "Other"})
    fight.wait_until(9, "Ann")
    fight.do("cast-sorcery:Other")
    assert "release:Lance" not in fight.offered()


def test_a_held_spell_may_be_let_go_and_another_begun_in_one_turn():
    fight = holding(LANCE | {"name": "Other"})
    fight.wait_until(9, "Ann")
    fight.choose("release:Lance")
    fight.do("cast-sorcery:Other", dice=[100])
    assert (fight["Ann"].mp, fight["Ann"].effects["chanting"].item) == (26, "Other")
