"""A half-beast rolls for control as each real turn begins, and for upkeep as each phase ends."""

import pytest

from gunbai.games.kyojitsu.checks import stat_of
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

CLAWS = {
    "name": "Claws",
    "kind": "unarmed",
    "reach": "0-1",
    "forms": [{"name": "Rake", "way": "slash", "power": "100-200"}],
}
FOX = {"name": "Fox", "weapon": CLAWS, "move": [3, 2, 1]}
RAKE, CUT = "unarmed-attack:Rake", "weapon-attack:縦斬り"
NO_UPKEEP = {"kj.half-beast": {"upkeep": "0"}}
CALM = [1]


def human(at=(6, 5), foe=None, others=(), parameters=None, dice=(), **details):
    me = ann(**{"beast": FOX, **details})
    bystander = bob(at, **{"max_hp": 900, "armor": 0, **(foe or {})})
    return KyojitsuStory(me, bystander, *others, parameters=parameters, dice=dice)


def beast(level, dice=CALM, **details):
    """On her first real turn: phase 2 at level 1, and phase 1 above it. Upkeep is left out."""
    return human(beast_level=level, parameters=NO_UPKEEP, dice=dice, **details)


def level(fight):
    half = fight["Ann"].effects.get("half-beast")
    return half.amount if half else 0


def maxima(fight):
    return tuple(stat_of(fight.fight, fight["Ann"], pool) for pool in ("light_points", "real_points"))


def turns_of_ann(fight, until):
    turns = []
    while fight.round < until:
        if fight.asked == ("Ann", "real"):
            turns.append(fight.round)
        fight.next()
    return turns


# 獣化: the change


def test_only_a_lycanthrope_is_offered_a_change_of_shape():
    changes = {"half-beast", "beast-form", "frenzy", "human-form"}
    assert changes & set(human(beast=None).offered()) == set()
    assert changes & set(human().offered()) == {"half-beast", "beast-form"}
    assert changes & set(beast(1).offered()) == {"frenzy", "human-form"}


def test_the_change_costs_a_light_point_and_2d6_plus_3_mp():
    fight = human()
    fight.do("half-beast", dice=[2, 5, 6, 6])
    assert (fight["Ann"].mp, fight.points("Ann"), level(fight)) == (20, (4, 3), 0)


def test_the_change_is_refused_with_less_mp_than_the_dice_could_show():
    assert (human(mp=4).refusal("half-beast").id, human(mp=5).refusal("half-beast")) == ("mp", None)


def test_the_change_takes_2d6_phases_in_which_she_is_asked_nothing_and_pays_no_upkeep():
    fight = human()
    fight.do("half-beast", dice=[1, 1, 4, 4])
    for phase in (5, 7, 9):
        assert (fight.round, fight.asked[0], level(fight)) == (phase, "Bob", 0)
        fight.done()
    assert (fight.round, level(fight), fight["Ann"].mp) == (11, 1, 25)


def test_nothing_can_be_declared_after_the_change():
    fight = human()
    fight.choose("half-beast")
    assert fight.refusal(CUT).id == "changing"


def test_she_cannot_defend_while_changing():
    fight = human()
    fight.choose("half-beast")
    fight.next()
    fight.do(CUT, dice=[1, 1, 6, 6, 50, 1])
    assert fight["Ann"].hp == 20


def test_a_chant_does_not_go_off_in_the_middle_of_the_change():
    spell = {"name": "Lance", "school": "sorcery", "mp": 4, "phases": 3, "power": "10"}
    fight = human(skills={"sorcery": 75}, arts=[spell])
    fight.do("cast-sorcery:Lance")
    fight.choose("half-beast")
    fight.done(dice=[50, 6, 6, 6, 6])  # She keeps her focus, pays 15 MP, and takes 12 phases.
    assert (fight.round, fight.asked, fight["Ann"].mp) == (7, ("Bob", "light"), 15)


def test_the_extra_points_arrive_with_the_new_shape():
    fight = human()
    fight.do("half-beast", dice=[1, 1, 1, 1])
    assert (fight.round, fight.points("Ann"), maxima(fight)) == (5, (4 + 2, 3 + 1), (7, 4))


def test_each_phase_as_a_half_beast_costs_1d3_mp():
    fight = human()
    fight.do("half-beast", dice=[1, 1, 1, 1])
    fight.done(dice=[3, *CALM])
    assert (fight.round, fight["Ann"].mp) == (6, 22)
    fight.done(dice=[2])
    assert (fight.round, fight["Ann"].mp) == (7, 20)


def test_when_the_mp_runs_out_the_change_back_begins_by_itself():
    fight = human(beast_level=2, mp=2, dice=CALM)
    fight.done(dice=[3, 2, 2])
    assert (fight.asked[0], fight["Ann"].mp, level(fight)) == ("Bob", 0, 2)
    fight.wait_until(5)
    assert level(fight) == 0


def test_a_table_may_let_the_half_beast_go_on_without_mp():
    ruling = {"kj.half-beast": {"reverts_without_mp": False}}
    fight = human(beast_level=2, mp=2, dice=CALM, parameters=ruling)
    fight.done(dice=[3])
    assert (fight.asked, fight["Ann"].mp, level(fight)) == (("Ann", "light"), 0, 2)


# 獣化: the three levels


@pytest.mark.parametrize(("height", "points"), [(1, (7, 4)), (2, (8, 4)), (3, (9, 5))])
def test_each_level_has_more_action_points(height, points):
    fight = beast(height)
    assert fight.points("Ann") == maxima(fight) == points


@pytest.mark.parametrize(
    ("height", "reflexes", "phase"), [(1, 2, 3), (1, 3, 2), (2, 0, 3), (2, 1, 2), (3, 0, 2), (3, 1, 1)]
)
def test_each_level_has_quicker_reflexes_and_so_an_earlier_first_turn(height, reflexes, phase):
    fight = beast(height, abilities={"reflexes": reflexes})
    assert (fight.round, fight.asked) == (phase, ("Ann", "real"))


@pytest.mark.parametrize(
    ("height", "interval", "gap"), [(1, 6, 5), (2, 6, 4), (3, 6, 3), (3, 4, 2), (1, 2, 2)]
)
def test_each_level_shortens_the_gap_between_real_turns_but_never_below_two(height, interval, gap):
    fight = beast(height, abilities={"interval": interval})
    first = fight.round
    fight.wait_until(first + gap, "Ann", dice=CALM)
    assert (fight.round, fight.asked) == (first + gap, ("Ann", "real"))


@pytest.mark.parametrize(("height", "chance"), [(1, 55), (2, 45), (3, 40)])
def test_each_level_is_harder_to_control(height, chance):
    fight = beast(height, dice=[chance])
    assert (fight.last_check().chance.total, fight.asked) == (chance, ("Ann", "real"))


@pytest.mark.parametrize(("height", "chance"), [(1, 85), (2, 95), (3, 110)])
def test_each_level_hits_more_surely_with_claws_or_a_sword(height, chance):
    fight = beast(height)
    assert fight.chance(RAKE) == fight.chance(CUT) == chance


@pytest.mark.parametrize(
    ("height", "die", "damage"),
    [(1, 1, 138), (1, 86, 240), (2, 1, 156), (2, 81, 260), (3, 1, 182), (3, 71, 280)],
)
def test_each_level_is_steadier_and_deadlier(height, die, damage):
    """The lowest roll is 115, 120 or 130 and the highest 200, times 1.2, 1.3 or 1.4."""
    fight = beast(height)
    fight.do(RAKE, dice=[50])
    fight.choose("pass", dice=[die])
    assert fight["Bob"].hp == 900 - damage


def test_the_beast_adds_nothing_to_a_spell():
    likely = beast(3, skills={"sorcery": 75}).preview("magic-bolt")
    assert (likely.chance.total, likely.formula) == (75, "3-12")


def attacked(height, key, **foe):
    """Both are quick enough to have a real turn on phase 1."""
    quick = {"abilities": {"reflexes": 9}}
    fight = beast(height, foe={"skills": {"sorcery": 75}, **quick, **foe}, max_hp=900, **quick)
    fight.next()
    fight.do(key, dice=[50])
    return fight


@pytest.mark.parametrize(("height", "chance"), [(1, 35), (2, 40), (3, 50)])
def test_each_level_evades_and_guards_better(height, chance):
    fight = attacked(height, CUT)
    assert (fight.chance("evade"), fight.chance("weapon-guard")) == (chance, chance + 25)


@pytest.mark.parametrize(("height", "chance"), [(1, 40), (2, 45), (3, 50)])
def test_each_level_evades_magic_better(height, chance):
    assert attacked(height, "magic-bolt").chance("evade-magic") == chance


@pytest.mark.parametrize(("height", "damage", "resistance"), [(1, 125, 20), (2, 130, 10), (3, 135, 0)])
def test_each_level_suffers_more_from_magic_and_resists_it_less(height, damage, resistance):
    curse = {"name": "Curse", "school": "sorcery", "power": "100", "inflicts": "bound"}
    fight = attacked(height, "cast-sorcery:Curse", arts=[curse])
    fight.choose("pass", dice=[resistance + 1])
    assert (fight["Ann"].hp, fight.last_check().chance.total) == (900 - damage, resistance)


@pytest.mark.parametrize(("height", "bonus"), [(1, 20), (2, 30), (3, 40)])
def test_each_level_helps_checks_of_the_body_but_not_of_the_mind(height, bonus):
    fight = beast(height)
    for score in ("strength", "agility", "stamina", "intellect"):
        fight.gm("check", people=["Ann"], score=score, dice=[50])
    assert [check.chance.total for check in fight.checks()[1:]] == [50 + bonus] * 3 + [50]


# 獣化: losing control


def test_a_half_beast_who_loses_control_is_not_asked_and_claws_the_nearest():
    fight = beast(1, dice=[56, 50])
    assert fight.asked == ("Bob", "defence")
    assert fight.points("Ann") == (6, 3)


def test_the_nearest_may_be_a_friend():
    fight = beast(1, dice=[56, 50], at=(9, 5), others=[fighter("Cat", "party", (5, 6))])
    assert fight.asked == ("Cat", "defence")


def test_she_runs_at_someone_out_of_reach_and_claws_on_arriving():
    fight = beast(1, dice=[56], at=(9, 5))
    fight.done(dice=[50])
    assert (fight["Ann"].position, fight.asked) == ((8, 5), ("Bob", "defence"))


def test_she_is_her_own_again_on_the_next_light_turn_which_needs_no_check():
    fight = beast(1, dice=[56, 100])
    assert (fight.round, fight.asked, len(fight.checks())) == (3, ("Ann", "light"), 2)


# Gifts


def animal(**details):
    fight = human(**details)
    fight.do("beast-form", dice=[1, 1])
    fight.wait_until(9, "Ann")
    return fight


def test_claws_come_with_either_shape_and_not_without():
    assert [RAKE in fight.offered() for fight in (human(), beast(1), animal())] == [False, True, True]


@pytest.mark.parametrize(("shape", "damage"), [(human, 4), (animal, 1), (lambda **its: beast(1, **its), 1)])
def test_a_thick_hide_adds_to_armour_in_either_shape(shape, damage):
    fight = shape(beast=FOX | {"hide": 3})
    fight.gm("damage", who="Ann", amount="6", harm="slash")
    assert fight["Ann"].hp == 24 - damage


@pytest.mark.parametrize(
    ("shape", "chance"), [(human, 50), (animal, 80), (lambda **its: beast(1, **its), 80)]
)
def test_keen_senses_help_in_either_shape(shape, chance):
    fight = shape(beast=FOX | {"perception": 30})
    fight.gm("check", people=["Ann"], score="perception", dice=[50])
    assert fight.last_check().chance.total == chance


@pytest.mark.parametrize(("shape", "hp"), [(human, 10), (animal, 12), (lambda **its: beast(1, **its), 12)])
def test_a_beast_that_mends_does_so_once_on_each_real_turn(shape, hp):
    assert shape(beast=FOX | {"heals": 2}, hp=10)["Ann"].hp == hp


# 凶暴化


@pytest.mark.parametrize(("height", "points"), [(1, (7 - 1 + 1, 4)), (2, (8 - 1 + 1, 5))])
def test_frenzy_adds_a_level_at_once_with_its_points_for_a_light_point_and_no_mp(height, points):
    fight = beast(height)
    fight.do("frenzy")
    assert (level(fight), fight.points("Ann"), fight["Ann"].mp) == (height + 1, points, 30)


def test_frenzy_serves_an_attack_declared_after_it():
    fight = beast(1)
    fight.choose("frenzy")
    fight.do(RAKE, dice=[96])
    assert fight.last_check().chance.total == 95


def test_frenzy_is_once_a_turn_and_there_is_no_fourth_level():
    fight = beast(1)
    fight.choose("frenzy")
    assert (fight.refusal("frenzy").id, beast(3).refusal("frenzy").id) == ("once-a-turn", "highest-level")


# 人化


@pytest.mark.parametrize(("height", "mp"), [(1, 4 + 3), (2, 8 + 3), (3, 12 + 3)])
def test_changing_back_costs_a_d6_a_level_and_three_mp(height, mp):
    fight = beast(height)
    fight.do("human-form", dice=[4] * height + [6, 6])
    assert fight["Ann"].mp == 30 - mp


@pytest.mark.parametrize(("height", "least"), [(1, 4), (3, 6)])
def test_changing_back_is_refused_with_less_mp_than_the_dice_could_show(height, least):
    assert beast(height, mp=least - 1).refusal("human-form").id == "mp"
    assert beast(height, mp=least).refusal("human-form") is None


def test_changing_back_takes_2d6_phases_with_no_turns_no_upkeep_and_no_checks_for_control():
    fight = human(beast_level=2, dice=CALM)
    fight.do("human-form", dice=[1, 1, 4, 4])
    for phase in (3, 5, 7):
        assert (fight.round, fight.asked[0], level(fight)) == (phase, "Bob", 2)
        fight.done()
    assert (fight.round, level(fight), fight["Ann"].mp) == (9, 0, 25)


def test_points_spent_as_a_beast_come_out_of_her_own_afterwards():
    fight = beast(2)
    fight.choose(RAKE)
    fight.do("human-form", dice=[100, 1, 1, 1, 1])
    assert (level(fight), fight.points("Ann"), maxima(fight)) == (0, (5 - 2, 3 - 1), (5, 3))


def test_losing_the_bonus_leaves_no_debt():
    fight = beast(2, abilities={"light_points": 0, "real_points": 0})
    fight.choose(RAKE)
    fight.do("human-form", dice=[100, 1, 1, 1, 1])
    assert (level(fight), fight.points("Ann")) == (0, (0, 0))


def test_a_human_again_has_her_own_stats():
    fight = beast(3)
    fight.do("human-form", dice=[1, 1, 1, 1, 1])
    fight.wait_until(5, "Ann")
    assert (fight.chance(CUT), RAKE in fight.offered(), turns_of_ann(fight, 18)) == (75, False, [5, 11, 17])


# 獣態


def test_the_animals_shape_comes_at_once_for_a_light_point_and_2d6_mp():
    fight = human()
    fight.do("beast-form", dice=[3, 4])
    assert (fight.asked, fight["Ann"].mp, fight.points("Ann")) == (("Ann", "light"), 23, (4, 3))
    assert "beast-form" in fight["Ann"].effects


def test_it_has_no_upkeep_no_check_for_control_and_none_of_the_half_beasts_stats():
    fight = animal()
    assert (fight["Ann"].mp, fight.checks(), maxima(fight)) == (28, [], (5, 3))
    assert (fight.chance(RAKE), fight.preview(RAKE).formula) == (75, "100-200")


def test_going_back_costs_another_2d6():
    fight = animal()
    fight.do("beast-form:back", dice=[5, 6])
    assert (fight["Ann"].mp, "beast-form" in fight["Ann"].effects) == (17, False)


def test_it_is_refused_with_less_than_two_mp():
    assert human(mp=1).refusal("beast-form").id == "mp"


def test_the_animal_may_claw_in_the_turn_of_the_change():
    fight = human()
    fight.choose("beast-form")
    fight.do(RAKE, dice=[1, 1, 50])
    assert fight.asked == ("Bob", "defence")


def test_the_animal_has_no_hands_for_gear_and_no_voice_for_spells():
    star = {"name": "Star", "kind": "thrown", "forms": [{"name": "Throw", "way": "slash", "power": "3"}]}
    gear = {"weapons": ["長剣", star], "shield": "小盾", "items": [{"name": "Pot", "power": "3"}]}
    verbs = {key.partition(":")[0] for key in animal(skills={"sorcery": 75}, **gear).offered()}
    assert not verbs & {"weapon-attack", "ready-gear", "raise-shield", "throw", "use-item", "magic-bolt"}


def test_the_animal_runs_at_the_beasts_pace():
    fight = animal(at=(20, 5))
    fight.do("walk", aim="x15.y5")
    assert (fight.round, fight["Ann"].position) == (11, (9, 5))


def test_the_animal_cannot_become_a_half_beast_or_be_frenzied():
    assert not {"half-beast", "frenzy", "human-form"} & set(animal().offered())


def test_taking_the_animals_shape_puts_a_magic_blade_out():
    fight = human(skills={"blade": 75})
    fight.choose("blade-ignite")
    fight.do("beast-form", dice=[1, 1])
    assert "blade" not in fight["Ann"].effects
