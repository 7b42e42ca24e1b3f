import pytest

from tests.support.kyojitsu_story import KyojitsuStory, ann, bob, fighter

CUT = "weapon-attack:縦斬り"
HIT, MISS, HOLDS = 50, 100, 1
RIPOSTE, PUNCH_BACK, CHECK = "weapon-riposte:Stab", "unarmed-riposte:拳", "checking-attack:Stab"
DIRK = {"name": "Dirk", "kind": "short-sword", "defend": "1/0"} | {
    "forms": [{"name": "Stab", "way": "thrust", "power": "10"}]
}


def answered(defence, dice=(HOLDS,), **details):
    """Bob meets Ann's cut."""
    fight = KyojitsuStory(ann(hp=100), bob(**{"weapons": [DIRK], **details}))
    fight.do(CUT, dice=[HIT])
    fight.choose(defence, dice=dice)
    return fight


def on_overwatch(at, *others, target="Bob", **dirk):
    """Bob's declaration is left open."""
    fight = KyojitsuStory(ann(weapons=[DIRK | dirk]), bob(at, hp=100), *others)
    fight.choose("overwatch", target=target)
    fight.next()
    return fight


def approached(*carried, **dirk):
    """Bob sprints at Ann's square, and is beside her in phase 4."""
    fight = on_overwatch((8, 5), **dirk)
    fight.choose("sprint", aim=[5, 5])
    for action in carried:
        fight.choose(action)
    fight.done()
    return fight


def chance_rolled(fight):
    return fight.last_check().chance.total


# 防御連携:武器


def test_a_weapon_guard_that_holds_opens_the_way_for_a_keener_blow():
    fight = answered("weapon-guard")
    fight.choose(RIPOSTE, dice=[HIT])
    assert (chance_rolled(fight), fight.asked) == (75 + 10, ("Ann", "defence"))
    fight.choose("pass")
    assert fight["Ann"].hp == 100 - 8


def test_a_weapon_riposte_costs_what_the_weapons_attack_does():
    fight = answered("weapon-guard", weapons=[DIRK | {"attack": "3/2"}])
    fight.choose(RIPOSTE, dice=[MISS])
    assert fight.points("Bob") == (5 - 1 - 3, 3 - 2)


def test_a_riposte_can_be_declined():
    fight = answered("weapon-guard")
    fight.choose("pass")
    assert (fight.round, fight.points("Bob")) == (5, (4, 3))


@pytest.mark.parametrize(
    ("defence", "dice"),
    [
        *(("weapon-guard", [MISS, 1]), ("deflect", [MISS, 1])),
        *(("evade", [HOLDS]), ("absorb", [HOLDS, 1]), ("shield-guard", [HOLDS, 1])),
    ],
)
def test_no_riposte_follows_a_failed_guard_or_any_other_defence(defence, dice):
    assert answered(defence, dice, shield="中盾").round == 5


@pytest.mark.parametrize(
    ("defence", "verb"), [("weapon-guard", "weapon-riposte"), ("deflect", "unarmed-riposte")]
)
def test_each_riposte_follows_only_its_own_guard(defence, verb):
    assert {key.partition(":")[0] for key in answered(defence).offered()} == {verb, "pass"}


@pytest.mark.parametrize(
    ("weapon", "allowed"),
    [
        *(({"kind": kind}, True) for kind in ("short-sword", "spear", "staff")),
        *(({"kind": kind}, False) for kind in ("sword", "axe", "club")),
        ({"kind": "sword", "ripostes": True}, True),
    ],
)
def test_only_short_swords_and_poles_riposte_unless_the_weapon_says_otherwise(weapon, allowed):
    assert (RIPOSTE in answered("weapon-guard", weapons=[DIRK | weapon]).offered()) == allowed


def test_a_technique_built_on_a_weapon_guard_allows_a_riposte():
    fight = answered("technique-guard:Bind", techniques=[{"name": "Bind", "use": "weapon-guard"}])
    assert RIPOSTE in fight.offered()


@pytest.mark.parametrize("defence", ["weapon-guard", "deflect"])
def test_there_is_no_riposte_at_an_attacker_out_of_reach(defence):
    fight = KyojitsuStory(ann(weapons=[DIRK | {"reach": "2"}]), bob((7, 5), weapons=[DIRK]))
    fight.do("weapon-attack:Stab", dice=[HIT])
    fight.choose(defence, dice=[HOLDS])
    assert fight.round == 5


@pytest.mark.parametrize(("allowed", "asked"), [(False, ("Ann", "light")), (True, ("Ann", "riposte"))])
def test_a_riposte_answers_a_riposte_only_at_a_table_that_allows_it(allowed, asked):
    rules = {"kj.weapon-riposte": {"answers_ripostes": allowed}}
    fight = KyojitsuStory(ann(weapons=[DIRK]), bob(weapons=[DIRK]), parameters=rules)
    fight.do("weapon-attack:Stab", dice=[HIT])
    fight.choose("weapon-guard", dice=[HOLDS])
    fight.choose(RIPOSTE, dice=[HIT])
    fight.choose("weapon-guard", dice=[HOLDS])
    assert fight.asked == asked


@pytest.mark.parametrize("defence", ["weapon-guard", "deflect"])
def test_no_riposte_comes_out_of_total_defence(defence):
    fight = KyojitsuStory(ann(), bob(weapons=[DIRK]))
    fight.choose(CUT)
    fight.next()
    fight.do("total-defence", dice=[HIT])
    fight.choose(defence, dice=[HOLDS])
    assert fight.round == 5


def test_no_riposte_follows_covering_a_friend():
    fight = KyojitsuStory(ann(), bob(weapons=[DIRK]), fighter("Cat", "enemy", (6, 6), weapons=[DIRK]))
    fight.do(CUT, target="Bob", dice=[HIT])
    fight.choose("cover-ally:weapon", dice=[HOLDS])
    assert fight.round == 5


def test_a_riposte_leaves_ones_own_declared_attack_still_to_come():
    fight = KyojitsuStory(ann(), bob(weapons=[DIRK]))
    fight.choose(CUT)
    fight.next()
    fight.do("weapon-attack:Stab", dice=[HIT])
    fight.choose("weapon-guard", dice=[HOLDS])
    fight.choose(RIPOSTE, dice=[MISS, MISS])
    assert [check.chance.total for check in fight.checks()[-2:]] == [85, 75]


# 防御連携:格闘


def test_a_deflection_opens_the_way_for_a_surer_punch_at_one_real_point():
    fight = answered("deflect")
    fight.choose(PUNCH_BACK, dice=[HIT])
    fight.choose("pass", dice=[5])
    assert (chance_rolled(fight), fight["Ann"].hp, fight.points("Bob")) == (75 + 20, 100 - 4, (4, 2))


def test_an_unarmed_riposte_uses_only_the_forms_that_reach():
    assert answered("deflect").offered() == [PUNCH_BACK, "unarmed-riposte:蹴り", "pass"]


def test_a_riposte_that_cannot_be_paid_for_is_not_asked_about():
    assert answered("deflect", abilities={"real_points": 0}).round == 5


# 牽制攻撃


@pytest.mark.parametrize(("reach", "square"), [("1", (6, 5)), ("2", (7, 5))])
def test_the_chance_comes_as_the_awaited_foe_enters_the_weapons_reach(reach, square):
    fight = approached(reach=reach)
    assert (fight.asked, fight["Bob"].position) == (("Ann", "checking"), square)


def test_a_checking_attack_is_accurate_and_weak_and_costs_one_of_each_whatever_the_weapon():
    fight = approached(attack="3/2")
    fight.choose(CHECK, dice=[HIT])
    assert (chance_rolled(fight), fight.points("Ann")) == (75 + 20, (3, 2))
    fight.choose("pass", dice=[MISS])
    assert fight["Bob"].hp == 100 - (7 - 2)


@pytest.mark.parametrize(("roll", "stopped"), [(30, False), (31, True)])
def test_a_foe_who_is_hit_needs_stamina_less_twenty_to_keep_coming(roll, stopped):
    fight = approached()
    fight.choose(CHECK, dice=[HIT])
    fight.choose("pass", dice=[roll])
    fight.wait_until(5)
    assert fight["Bob"].position == ((6, 5) if stopped else (5, 5))


def test_a_checking_attack_that_misses_stops_nobody():
    fight = approached()
    fight.choose(CHECK, dice=[MISS])
    fight.wait_until(5)
    assert fight["Bob"].position == (5, 5)


def test_a_checking_attack_that_is_guarded_stops_nobody():
    fight = approached()
    fight.choose(CHECK, dice=[HIT])
    fight.choose("weapon-guard", dice=[HOLDS])
    fight.wait_until(5)
    assert fight["Bob"].position == (5, 5)


def test_a_foe_who_is_stopped_short_loses_the_blow_that_their_move_carried():
    fight = approached(CUT)
    fight.choose(CHECK, dice=[HIT])
    fight.choose("pass", dice=[MISS])
    assert (fight.round, fight.points("Bob")) == (5, (5, 2))


def test_a_tactical_step_into_reach_draws_it_too():
    fight = on_overwatch((7, 5))
    fight.wait_until(5, "Bob")
    fight.do("tactical-step", square=[6, 5])
    assert fight.asked == ("Ann", "checking")


def test_moving_about_within_reach_does_not():
    fight = on_overwatch((6, 5))
    fight.wait_until(5, "Bob")
    fight.do("tactical-step", square=[6, 6])
    assert fight.asked == ("Ann", "light")


def test_a_foe_other_than_the_one_awaited_walks_in_freely():
    fight = on_overwatch((8, 5), fighter("Cat", "enemy", (12, 9)), target="Cat")
    fight.do("sprint", aim="Ann")
    assert (fight["Bob"].position, fight.asked) == ((6, 5), ("Ann", "light"))


def test_without_overwatch_there_is_no_checking_attack():
    fight = KyojitsuStory(ann(), bob((8, 5)))
    fight.next()
    fight.do("sprint", aim="Ann")
    assert (fight["Bob"].position, fight.asked) == ((6, 5), ("Ann", "light"))
