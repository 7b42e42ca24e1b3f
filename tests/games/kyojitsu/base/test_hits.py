import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob

CUT = "weapon-attack:縦斬り"
HIT, MISS = 50, 100
PIKE = {"name": "Pike", "reach": "3", "forms": [{"name": "Jab", "way": "thrust", "power": "6"}]}
BLAST = {"name": "Blast", "area": 1, "power": "12"}


def cut(roll=HIT, off=(), **details):
    fight = KyojitsuStory(ann(), bob(**details), off=off)
    fight.do(CUT, dice=[roll])
    return fight


def looking(direction, action=CUT, attacker=None, off=(), blanks=None, **details):
    """Ann attacks from the west before Bob has had a turn in which to face her."""
    attacker = (attacker or ann()) | {"abilities": {"reflexes": 9}}
    fight = KyojitsuStory(attacker, bob(facing=direction, **details), off=off)
    fight.do(action, dice=[HIT], **(blanks or {}))
    return fight


def blasted(**details):
    fight = KyojitsuStory(ann(items=[BLAST]), bob((9, 5), **details))
    fight.do("use-item:Blast", aim="Bob", dice=[HIT])
    return fight


# Grades


@pytest.mark.parametrize(
    ("roll", "grade"),
    [
        *((1, "critical"), (3, "critical"), (4, "excellent"), (15, "excellent")),
        *((16, "ordinary"), (65, "ordinary"), (66, "poor"), (75, "poor"), (76, "miss")),
    ],
)
def test_the_grades_of_a_roll_against_75(roll, grade):
    assert cut(roll).last_check().grade == grade


@pytest.mark.parametrize(("accuracy", "roll", "grade"), [(10, 2, "excellent"), (120, 100, "ordinary")])
def test_the_best_grade_that_fits_is_the_one_that_counts(accuracy, roll, grade):
    fight = KyojitsuStory(ann(skills={"accuracy": accuracy}), bob())
    fight.do(CUT, dice=[roll])
    assert fight.last_check().grade == grade


@pytest.mark.parametrize(("roll", "damage"), [(1, 16), (10, 10), (50, 8), (70, 4)])
def test_the_grade_multiplies_a_roll_of_eight_before_armour(roll, damage):
    fight = cut(roll, hp=100)
    fight.choose("pass", dice=[3])
    assert fight["Bob"].hp == 100 - (damage - 2)


@pytest.mark.parametrize(("roll", "penalty"), [(1, 30), (10, 15), (50, 0), (70, 0)])
def test_a_better_hit_is_harder_to_answer(roll, penalty):
    fight = cut(roll)
    assert (fight.chance("evade"), fight.chance("weapon-guard")) == (30 - penalty, 55 - penalty)


# Reach


@pytest.mark.parametrize(("gap", "chance"), [(3, 75), (2, 60), (1, 45), (0, 30)])
def test_each_square_inside_the_shortest_reach_costs_fifteen(gap, chance):
    fight = KyojitsuStory(ann(weapons=[PIKE]), bob((5 + gap, 5)))
    assert fight.chance("weapon-attack:Jab") == chance


def test_being_too_near_is_no_hindrance_to_the_defender():
    fight = KyojitsuStory(ann(weapons=[PIKE]), bob())
    fight.do("weapon-attack:Jab", dice=[20])
    assert fight.chance("evade") == 30


def test_a_diagonal_is_within_a_reach_of_one():
    assert KyojitsuStory(ann(), bob((6, 6))).chance(CUT) == 75


def test_a_long_weapon_does_not_reach_through_a_wall():
    fight = KyojitsuStory(ann(weapons=[PIKE]), bob((8, 5)), blocked=((6, 5),))
    assert fight.refusal("weapon-attack:Jab").id == "behind-cover"


@pytest.mark.parametrize(("square", "chance"), [([7, 5], 75 - 20), ([6, 6], 75)])
def test_a_foe_who_steps_out_of_reach_that_phase_is_still_attacked_at_a_penalty(square, chance):
    fight = KyojitsuStory(ann(), bob())
    fight.choose(CUT)
    fight.next()
    fight.do("tactical-step", square=square, dice=[MISS])
    assert fight.last_check().chance.total == chance


def test_a_foe_who_stepped_away_in_an_earlier_phase_is_out_of_reach():
    fight = KyojitsuStory(ann(), bob())
    fight.wait_until(7, "Bob")
    fight.do("tactical-step", square=[7, 5])
    assert fight.refusal(CUT).id == "beyond-reach"


def test_a_form_in_another_grip_needs_a_shift_first():
    fight = KyojitsuStory(ann(), bob(), off=["kj.auto-shift"])
    assert fight.refusal("weapon-attack:柄打ち").id == "wrong-grip"
    fight.choose("shift:柄打ち")
    assert (fight.refusal("weapon-attack:柄打ち"), fight.refusal(CUT).id) == (None, "wrong-grip")


# From behind


@pytest.mark.parametrize(
    ("direction", "chance"), [("w", 75), ("nw", 75), ("n", 75), ("s", 75), ("ne", 95), ("e", 95), ("se", 95)]
)
def test_the_three_rear_directions_are_easier_to_hit_from(direction, chance):
    assert looking(direction).last_check().chance.total == chance


def test_a_blow_from_behind_can_be_evaded_but_not_met_with_weapon_or_shield():
    fight = looking("e", shield="中盾")
    assert {fight.refusal(key).id for key in ("weapon-guard", "shield-guard")} == {"from-behind"}
    assert fight.chance("evade") == 30


def test_an_arrow_from_behind_cannot_be_cut_down():
    fight = looking("e", "shoot-bow", ann((2, 5), weapons=["弓"], loaded=True))
    assert (fight.last_check().chance.total, fight.refusal("cut-down").id) == (95, "from-behind")


def test_an_area_attack_has_no_behind():
    thrower = ann((2, 5), items=[BLAST])
    fight = looking("e", "use-item:Blast", thrower, blanks={"aim": "Bob"}, shield="中盾")
    assert (fight.last_check().chance.total, fight.refusal("shield-guard")) == (75, None)


def test_without_the_rule_the_back_is_like_the_front():
    fight = looking("e", off=["kj.base.from-behind"])
    assert (fight.last_check().chance.total, fight.refusal("weapon-guard")) == (75, None)


# Answering


def test_a_miss_needs_no_answer():
    fight = cut(MISS)
    assert (fight.asked, fight["Bob"].hp) == (("Ann", "light"), 24)


def test_a_hit_gets_one_answer_and_no_second_try():
    fight = cut()
    fight.choose("evade", dice=[100, 1])
    assert (fight.asked, fight["Bob"].hp) == (("Ann", "light"), 24 - 4)


@pytest.mark.parametrize(("roll", "lost"), [(25, 6), (26, 12)])
def test_evading_an_area_attack_only_halves_it(roll, lost):
    fight = blasted(hp=100)
    fight.choose("evade-magic", dice=[roll])
    assert fight["Bob"].hp == 100 - lost


def test_a_shield_takes_its_own_share_off_an_area_attack_and_no_more():
    fight = blasted(hp=100, shield="大盾")
    fight.choose("shield-guard", dice=[1])
    assert fight["Bob"].hp == 100 - (12 - 2 * 4)
