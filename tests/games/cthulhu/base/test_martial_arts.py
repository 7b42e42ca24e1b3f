import pytest

from tests.support.story import Story, foe, person

ARTS, STRIKING, GRAPPLING = "マーシャルアーツ", "武道（立ち技）", "武道（組み技）"


def artist(school, **details):
    skills = {school: 40, "こぶし": 70, "キック": 70, "頭突き": 70, "組み付き": 70, "棍棒": 70}
    return person("Ann", skills=skills, **details)


def damage_of(fight, weapon, roll, *dice):
    fight.choose(f"attack:{weapon}", dice=[roll])
    fight.choose("pass", dice=dice)
    return 40 - fight["Bob"].hp


@pytest.mark.parametrize("school", [ARTS, STRIKING])
@pytest.mark.parametrize("limb", ["こぶし", "キック", "頭突き"])
def test_a_blow_within_the_martial_skill_rolls_twice_the_dice(school, limb):
    assert damage_of(Story(artist(school), foe("Bob", hp=40)), limb, 40, 3, 1) == 4


def test_a_hit_above_the_martial_skill_is_ordinary():
    assert damage_of(Story(artist(ARTS), foe("Bob", hp=40)), "キック", 41, 5) == 5


def test_the_damage_bonus_is_not_doubled():
    assert damage_of(Story(artist(ARTS, STR=13), foe("Bob", hp=40)), "キック", 40, 4, 4, 4) == 12


def test_a_weapon_gains_nothing():
    fight = Story(artist(ARTS, weapons=["小さい棍棒"]), foe("Bob", hp=40))
    assert damage_of(fight, "小さい棍棒", 20, 5) == 5


def test_the_grappling_school_does_nothing_for_a_kick():
    assert damage_of(Story(artist(GRAPPLING), foe("Bob", hp=40)), "キック", 20, 5) == 5


@pytest.mark.parametrize("written", ["武道", "武道（空手）"])
def test_budo_with_no_school_named_is_not_silently_ignored(written):
    fight = Story(artist(written), foe("Bob", hp=40))
    _, warnings = fight.fight.game.build_combatant(
        {key: value for key, value in artist(written).items() if key != "side"}
    )
    assert warnings or damage_of(fight, "キック", 20, 5, 1) == 6


@pytest.mark.parametrize(("school", "dice"), [(ARTS, [5, 2]), (GRAPPLING, [5, 2]), (STRIKING, [5])])
def test_injury_in_a_hold_is_doubled_by_all_but_the_striking_school(school, dice):
    fight = Story(artist(school), foe("Bob", hp=40))
    damage_of(fight, "組み付き", 60)
    fight.choose("injure", dice=[40, *dice])
    assert fight["Bob"].hp == 40 - sum(dice)


@pytest.mark.parametrize("rule", ["coc.base.martial-arts", "coc.base.martial-damage"])
def test_a_table_may_do_without_the_doubling(rule):
    assert damage_of(Story(artist(ARTS), foe("Bob", hp=40), off=[rule]), "キック", 20, 5) == 5


@pytest.mark.parametrize("school", [ARTS, STRIKING, GRAPPLING])
def test_a_martial_artist_turns_a_sabre_aside_unhurt(school):
    fight = Story(artist(school, DEX=5), foe("Bob", weapons=["サーベル"]))
    fight.choose("attack:サーベル", dice=[10])
    fight.choose("martial-parry", dice=[40])
    assert (fight.asked, fight["Ann"].hp) == (("Ann", "turn"), 12)


@pytest.mark.parametrize("needs_naming", [False, True])
def test_a_martial_parry_needs_no_naming_unless_the_table_says_so(needs_naming):
    naming = {"coc.base.martial-parry": {"needs_naming": needs_naming}}
    fight = Story(artist(ARTS, DEX=5), foe("Bob"), foe("Dee", DEX=9), parameters=naming)
    fight.choose("name-parry", target="Dee")
    fight.choose("attack:こぶし", dice=[30])
    assert ("martial-parry" in fight.offered()) != needs_naming


def test_a_martial_parry_is_the_rounds_one_parry():
    fight = Story(artist(ARTS, DEX=5), foe("Bob", weapons=[{"name": "こぶし", "attacks": 2}]))
    fight.choose("attack:こぶし", dice=[30])
    fight.choose("martial-parry", dice=[40])
    fight.choose("again:こぶし", dice=[30])
    assert fight.offered() == ["dodge", "pass"]


def test_no_art_parries_a_bullet():
    fight = Story(artist(ARTS, DEX=5), foe("Bob", weapons=["拳銃"]))
    fight.choose("attack:拳銃", dice=[15])
    assert fight.refusal("martial-parry").id == "unparryable"
