"""A chant of three phases, begun on phase 3, goes off on phase 6. A roll of 50 is an ordinary hit at 75."""

import pytest

from gunbai.engine.events import RoundBegan
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter
from tests.support.refusals import refused

LANCE = {"name": "Lance", "school": "sorcery", "mp": 4, "phases": 3, "reach": "0-6", "power": "10"}
MEND = {"name": "Mend", "school": "sorcery", "aim": "self", "heals": "5"}
TRICK = {"name": "Trick", "school": "ninjutsu", "mp": 2, "cost": "2/1", "power": "6"}
PRAYERS = ["divine", "forest", "ancient"]


def duel(at=(9, 5), foe=None, others=(), **details):
    caster = ann(**{"skills": {"sorcery": 75}, **details})
    return KyojitsuStory(caster, bob(at, **{"max_hp": 60, **(foe or {})}), *others)


def adept(school, art=LANCE, **details):
    return duel(skills={school: 75}, arts=[art | {"school": school}], **details)


def goes_off_on(fight):
    """The phase in which the chant is rolled for, and misses."""
    fight.wait_until(14, dice=[100])
    before = fight.fight.events[: fight.fight.events.index(fight.last_check())]
    return max(event.number for event in before if isinstance(event, RoundBegan))


def lost(fight):
    return 60 - fight["Bob"].hp


# 魔術攻撃


def test_the_bolt_goes_off_at_once_for_three_mp_and_a_point_of_each_kind():
    fight = duel()
    fight.do("magic-bolt", dice=[50])
    assert (fight.round, fight.asked) == (3, ("Bob", "defence"))
    assert (fight["Ann"].mp, fight.points("Ann")) == (27, (4, 2))


@pytest.mark.parametrize(("die", "damage"), [(1, 3), (10, 12)])
def test_the_bolt_does_from_three_to_twelve(die, damage):
    fight = duel()
    fight.do("magic-bolt", dice=[50])
    fight.choose("pass", dice=[die])
    assert lost(fight) == damage


def test_the_bolt_is_of_element_p():
    fight = duel(foe={"resists": {"P": 50}})
    fight.do("magic-bolt", dice=[50])
    fight.choose("pass", dice=[10])
    assert lost(fight) == 6


@pytest.mark.parametrize("at", [(5, 5), (10, 5)])
def test_the_bolt_reaches_from_ones_own_square_to_five_away_with_no_penalty(at):
    assert duel(at).chance("magic-bolt") == 75


def test_the_bolt_reaches_no_further():
    assert duel((11, 5)).refusal("magic-bolt").id == "beyond-reach"


def test_the_bolt_hits_one_target_even_in_a_crowd():
    fight = duel(others=[fighter("Dan", "enemy", (9, 5))])
    fight.do("magic-bolt", target="Bob", dice=[50])
    fight.choose("pass")  # Dan doesn't cover him.
    fight.choose("pass", dice=[1])
    assert (fight.round, fight["Dan"].hp) == (5, 24)


def test_the_bolt_needs_sorcery_three_mp_and_a_real_turn():
    assert "magic-bolt" not in duel(skills={"divine": 75}).offered()
    assert duel(mp=2).refusal("magic-bolt").id == "mp"
    fight = duel()
    fight.wait_until(5, "Ann")
    assert fight.refusal("magic-bolt").id == "not-a-real-turn"


def test_a_formula_adds_its_mp_and_its_chance_to_the_bolt_it_is_built_into():
    fight = duel(formulas=[{"name": "Homing", "mp": 2, "chance": 15}])
    assert (fight.chance("magic-bolt"), fight.chance("magic-bolt:Homing")) == (75, 90)
    fight.do("magic-bolt:Homing", dice=[91])
    assert fight["Ann"].mp == 25


def test_a_formula_is_refused_when_there_is_only_mp_for_the_plain_bolt():
    fight = duel(mp=3, formulas=[{"name": "Homing"}])
    assert (fight.refusal("magic-bolt"), fight.refusal("magic-bolt:Homing").id) == (None, "mp")


def test_a_formula_may_add_damage():
    fight = duel(formulas=[{"name": "Loud", "lethality": 50}])
    fight.do("magic-bolt:Loud", dice=[50])
    fight.choose("pass", dice=[8])
    assert lost(fight) == 15


def test_a_formula_may_add_reach():
    fight = duel((12, 5), formulas=[{"name": "Far", "reach": 2}])
    fight.do("magic-bolt:Far", dice=[50])
    assert fight.asked == ("Bob", "defence")


def test_a_formula_may_bind_for_four_phases_whoever_fails_to_resist():
    fight = duel(formulas=[{"name": "Sticky", "inflicts": "bound"}])
    fight.do("magic-bolt:Sticky", dice=[50])
    fight.choose("pass", dice=[1, 41])
    assert "bound" in fight["Bob"].effects
    fight.wait_until(7)
    assert "bound" not in fight["Bob"].effects


# 魔術行使


def test_sorcery_is_begun_for_one_real_point_and_goes_off_when_its_phases_have_passed():
    fight = adept("sorcery")
    fight.do("cast-sorcery:Lance")
    assert (fight.points("Ann"), goes_off_on(fight)) == ((5, 2), 6)


@pytest.mark.parametrize(
    ("verb", "school"), [("cast-sorcery", "sorcery"), ("cast-divine", "divine"), ("ninjutsu", "ninjutsu")]
)
def test_no_art_can_be_begun_on_a_light_turn(verb, school):
    fight = adept(school)
    fight.wait_until(5, "Ann")
    assert fight.refusal(f"{verb}:Lance").id == "not-a-real-turn"


@pytest.mark.parametrize(("time", "bonus", "phase"), [(100, 0, 9), (50, -20, 6), (150, 15, 12)])
def test_the_style_of_chant_sets_the_time_and_the_chance(time, bonus, phase):
    styles = [{"name": "Plain"}, {"name": "Mine", "time": time, "chance": bonus}]
    fight = adept("sorcery", LANCE | {"phases": 6}, chants=styles)
    fight.do("cast-sorcery:Lance", chant="Mine")
    assert (goes_off_on(fight), fight.last_check().chance.total) == (phase, 75 + bonus)


def test_sorcery_may_be_held_and_keeps_the_chance_of_its_style():
    fight = adept("sorcery", chants=[{"name": "Careful", "chance": 15}])
    fight.do("cast-sorcery:Lance", hold="yes")
    fight.wait_until(12, "Ann")
    assert (lost(fight), fight.chance("release:Lance")) == (0, 90)


# 神術・森の魔術・古代魔法


@pytest.mark.parametrize("school", PRAYERS)
def test_each_of_the_other_schools_costs_one_real_point_and_goes_off_by_itself(school):
    fight = adept(school)
    fight.do("cast-divine:Lance")
    assert (fight.points("Ann"), goes_off_on(fight), fight.last_check().chance.total) == ((5, 2), 6, 75)


@pytest.mark.parametrize("school", PRAYERS)
def test_they_cannot_be_held(school):
    with refused("error-unknown", what="key", word="hold"):
        adept(school).choose("cast-divine:Lance", hold="yes")


def test_a_sorcerers_styles_are_of_no_use_to_them():
    fight = adept("divine", chants=[{"name": "Quick", "time": 50, "chance": -20}])
    fight.do("cast-divine:Lance")
    assert (goes_off_on(fight), fight.last_check().chance.total) == (6, 75)


def test_their_time_goes_by_intellect_and_their_own_skill():
    gifts = {"abilities": {"intellect": 65}, "skills": {"divine": 90, "sorcery": 10}}
    fight = duel(arts=[LANCE | {"school": "divine", "phases": 5}], **gifts)
    fight.do("cast-divine:Lance")
    assert goes_off_on(fight) == 6


@pytest.mark.parametrize("school", PRAYERS)
def test_they_start_again_when_the_check_for_another_action_fails(school):
    fight = adept(school)
    fight.do("cast-divine:Lance")
    fight.do("focus-defence", dice=[76])
    assert (fight.last_check().chance.total, goes_off_on(fight)) == (75, 8)


def test_each_art_is_offered_under_its_own_school_only():
    fight = duel(arts=[LANCE, LANCE | {"name": "Prayer", "school": "divine"}, TRICK])
    arts = {key for key in fight.offered() if key.endswith(("Lance", "Prayer", "Trick"))}
    assert arts == {"cast-sorcery:Lance", "cast-divine:Prayer", "ninjutsu:Trick"}


# 忍術使用


def test_a_trick_with_no_preparation_works_at_once_at_its_own_cost():
    fight = adept("ninjutsu", TRICK)
    fight.do("ninjutsu:Trick", dice=[50])
    assert (fight.round, fight.asked) == (3, ("Bob", "defence"))
    assert (fight.points("Ann"), fight["Ann"].mp) == ((3, 2), 28)


@pytest.mark.parametrize(("abilities", "phase"), [({}, 8), ({"agility": 80}, 6), ({"intellect": 80}, 8)])
def test_a_trick_that_needs_preparing_is_quicker_for_the_agile(abilities, phase):
    fight = adept("ninjutsu", TRICK | {"phases": 5}, abilities=abilities)
    fight.do("ninjutsu:Trick")
    assert goes_off_on(fight) == phase


@pytest.mark.parametrize(("roll", "seen"), [(75, False), (76, True)])
def test_a_trick_may_take_its_user_out_of_sight(roll, seen):
    fight = adept("ninjutsu", {"name": "Smoke", "aim": "self", "grants": "vanish"}, at=(15, 5))
    fight.do("ninjutsu:Smoke", dice=[roll])
    assert fight["Bob"].sees(fight["Ann"]) == seen


# 魔法集中 and 魔法強化


@pytest.mark.parametrize("key", ["focus-magic", "empower-magic"])
def test_getting_ready_for_magic_costs_a_light_point_and_does_not_stack(key):
    fight = duel()
    fight.do(key)
    assert (fight.points("Ann"), fight.refusal(key).id) == ((4, 3), "already")


@pytest.mark.parametrize("key", ["focus-magic", "empower-magic"])
def test_it_is_not_offered_to_someone_with_no_magic(key):
    assert key not in duel(skills={}).offered()


def test_focus_adds_ten_to_the_next_spell_only():
    fight = duel()
    fight.choose("focus-magic")
    fight.do("magic-bolt", dice=[86])
    assert fight.last_check().chance.total == 85
    fight.wait_until(9, "Ann")
    assert fight.chance("magic-bolt") == 75


def test_focus_helps_every_check_of_one_chant():
    fight = adept("divine")
    fight.choose("focus-magic")
    fight.do("cast-divine:Lance")
    fight.do("focus-defence", dice=[85, 50])
    assert [check.chance.total for check in fight.checks()] == [85, 85]


def test_focus_helps_a_blessing_and_is_spent_by_it():
    fight = adept("sorcery", MEND, hp=10)
    fight.choose("focus-magic")
    fight.do("cast-sorcery:Mend", dice=[85])
    assert (fight["Ann"].hp, "focus-magic" in fight["Ann"].effects) == (15, False)


def test_focus_does_nothing_for_a_sword_and_outlasts_the_blow():
    fight = duel((6, 5))
    fight.choose("focus-magic")
    fight.do("weapon-attack:縦斬り", dice=[76])
    fight.wait_until(9, "Ann")
    assert fight.chance("magic-bolt") == 85


@pytest.mark.parametrize(("roll", "chance"), [(60, 85), (61, 75)])
@pytest.mark.parametrize(
    ("move", "blanks"), [("tactical-step", {"square": "x6.y5"}), ("walk", {"aim": "x6.y5"})]
)
def test_moving_keeps_the_focus_only_on_a_check_of_intellect(move, blanks, roll, chance):
    fight = duel(abilities={"intellect": 60})
    fight.do("focus-magic")
    fight.wait_until(9, "Ann")
    fight.do(move, dice=[roll], **blanks)
    fight.wait_until(15, "Ann")
    assert fight.chance("magic-bolt") == chance


@pytest.mark.parametrize(("die", "damage"), [(1, 13), (9, 23)])
def test_empowering_lifts_the_low_end_by_a_fifth_of_the_range_and_adds_15_percent(die, damage):
    fight = adept("sorcery", LANCE | {"phases": 0, "power": "10-20"}, foe={"hp": 60, "max_hp": 90})
    fight.choose("empower-magic")
    fight.do("cast-sorcery:Lance", dice=[50])
    fight.choose("pass", dice=[die])
    assert lost(fight) == damage


def test_its_15_points_are_added_to_the_casters_own_magic_power():
    fight = adept("sorcery", LANCE | {"phases": 0, "power": "100"}, abilities={"magic_power": 120})
    fight.choose("empower-magic")
    assert fight.preview("cast-sorcery:Lance").formula == "135"


def test_empowering_serves_one_spell():
    fight = duel()
    fight.choose("empower-magic")
    fight.do("magic-bolt", dice=[100])
    fight.wait_until(9, "Ann")
    assert fight.preview("magic-bolt").formula == "3-12"


def test_empowering_does_nothing_for_a_sword():
    fight = duel((6, 5))
    fight.choose("empower-magic")
    assert fight.preview("weapon-attack:縦斬り").formula == "6-12"


def test_empowering_survives_a_move_with_no_check():
    fight = duel()
    fight.choose("empower-magic")
    fight.do("tactical-step", square="x6.y5")
    assert "empower-magic" in fight["Ann"].effects


def test_focus_and_empowering_go_together_and_with_a_lettered_stance():
    fight = duel()
    for key in ("focus-magic", "empower-magic", "focus-attack"):
        fight.choose(key)
    likely = fight.preview("magic-bolt")
    assert (likely.chance.total, likely.formula) == (95, "4-13")
