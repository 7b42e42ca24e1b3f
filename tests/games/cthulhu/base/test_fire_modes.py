import pytest

from tests.support.story import Story, foe, person

COLT, REVOLVER, GLOCK = "45口径オートマチック", "38口径リボルバー", "グロック17"
SHOTGUN, THOMPSON = "二連式ショットガン", "トンプソン"


def gunner(*guns, **details):
    skills = {"拳銃": 60, "ショットガン": 60, "サブマシンガン": 40}
    return person("Ann", weapons=list(guns), skills=skills, **details)


def target(name="Bob", **details):
    return foe(name, **{"hp": 90, "skills": {"回避": 0}} | details)


def aimed(gun):
    return {"name": gun, "aimed": True}


def fire_away(fight):
    """Ann misses with every ordinary shot that she is offered in this round. Returns who was asked what."""
    asked, round = [], fight.round
    while fight.round == round:
        shots = [key for key in fight.offered() if key.startswith(("first-shot", "attack", "fire", "again"))]
        shots = [key for key in shots if fight["Ann"].weapon(key.partition(":")[2]).kind == "gun"]
        if shots or fight.asked[0] != "Ann":
            asked.append(fight.asked[1] if shots else fight.asked[0])
        fight.choose(shots[0] if shots else fight.decision.default.key, dice=[90] if shots else [])
    return asked


@pytest.mark.parametrize(
    ("gun", "order"),
    [
        (COLT, ["first-shot", "Bob"]),
        (REVOLVER, ["first-shot", "Bob", "turn"]),
        (GLOCK, ["first-shot", "Bob", "turn", "late-shot"]),
    ],
)
def test_an_aimed_gun_fires_before_a_quicker_foe_and_then_up_to_its_rate(gun, order):
    assert fire_away(Story(gunner(aimed(gun)), target(DEX=18))) == order


def test_a_gun_not_yet_aimed_waits_for_its_owners_dex():
    assert fire_away(Story(gunner(REVOLVER), target(DEX=18))) == ["Bob", "turn"]


def test_a_gun_that_has_fired_is_aimed_in_the_next_round():
    fight = Story(gunner(REVOLVER), target(DEX=18))
    fire_away(fight)
    assert fight.asked == ("Ann", "first-shot")


def test_aimed_guns_fire_among_themselves_in_dex_order():
    fight = Story(gunner(aimed(COLT)), target(DEX=18, weapons=[aimed(COLT)]))
    assert fight.asked == ("Bob", "first-shot")
    fight.choose("pass")
    assert fight.asked == ("Ann", "first-shot")


def test_a_third_shot_comes_after_anyone_quicker_than_half_dex():
    fight = Story(gunner(aimed(GLOCK)), target(DEX=7))
    assert fire_away(fight) == ["first-shot", "turn", "Bob", "late-shot"]
    assert [check.chance.total for check in fight.checks()] == [60, 60, 60]


def test_an_aimed_shot_is_the_rounds_attack():
    fight = Story(gunner(aimed(REVOLVER)), target(DEX=18))
    fight.choose(f"first-shot:{REVOLVER}", dice=[90])
    fight.choose("attack:こぶし", dice=[30])
    assert fight.refusal("dodge").id == "committed"
    fight.choose("pass", dice=[1])
    assert fight.refusal("attack:キック").id == "attacked"


@pytest.mark.parametrize(
    ("rule", "order"),
    [
        ("coc.base.aimed-first", ["turn", "Bob", "late-shot"]),
        ("coc.base.later-shots", ["first-shot", "turn", "Bob"]),
    ],
)
def test_a_table_may_do_without_early_or_late_shots(rule, order):
    assert fire_away(Story(gunner(aimed(GLOCK)), target(), off=[rule])) == order


def test_one_barrel_fires_at_dex_and_the_other_at_half():
    assert fire_away(Story(gunner(SHOTGUN), target())) == ["turn", "Bob", "late-shot"]


def test_both_barrels_may_go_at_dex():
    fight = Story(gunner(SHOTGUN), target())
    fight.choose(f"both-barrels:{SHOTGUN}", dice=[50, 1, 2, 3, 4])
    fight.choose(f"again:{SHOTGUN}", dice=[50, 2, 2, 2, 2])
    assert (fight["Bob"].hp, fight["Ann"].weapon(SHOTGUN).ammo, fight.asked) == (72, 0, ("Bob", "turn"))


def test_careful_aim_is_a_single_shot_at_half_dex():
    fight = Story(gunner(GLOCK), target())
    fight.choose(f"careful-aim:{GLOCK}")
    assert fire_away(fight) == ["Bob", "late-shot"]
    assert "coc.base.careful-aim" in fight.fired


@pytest.mark.parametrize(
    ("metres", "chance"),
    [
        (8, 120),
        (9, 60),
        (30, 60),
        (31, 30),
        (60, 30),
        (90, 15),
    ],
)
def test_careful_aim_doubles_the_ranges(metres, chance):
    fight = Story(gunner(REVOLVER, position=(0, 0)), target(position=(metres, 0)))
    fight.choose(f"careful-aim:{REVOLVER}")
    fight.choose("pass")
    assert fight.asked == ("Ann", "late-shot")
    assert fight.chance(f"fire:{REVOLVER}") == chance


def test_wild_fire_is_twice_the_shots_at_a_fifth_of_the_chance():
    fight = Story(gunner(REVOLVER), target())
    fight.choose(f"wild-fire:{REVOLVER}", dice=[90])
    fire_away(fight)
    assert [check.chance.total for check in fight.checks()] == [12] * 4
    assert "coc.base.wild-fire" in fight.fired


def test_wild_fire_stops_when_the_gun_is_empty():
    fight = Story(gunner({"name": REVOLVER, "ammo": 2}), target())
    fight.choose(f"wild-fire:{REVOLVER}", dice=[90])
    fire_away(fight)
    assert len(fight.checks()) == 2


def test_two_handguns_both_fire_at_a_fifth_of_the_chance():
    fight = Story(gunner(REVOLVER, {"name": "Spare", "like": REVOLVER}), target())
    fight.choose(f"two-guns:{REVOLVER}", dice=[90])
    fire_away(fight)
    assert [check.chance.total for check in fight.checks()] == [12] * 4
    assert [gun.ammo for gun in fight["Ann"].in_hand] == [4, 4]


@pytest.mark.parametrize(("bullets", "chance"), [(3, 55), (8, 80), (20, 80)])
def test_each_bullet_of_a_burst_adds_five_up_to_double_the_skill(bullets, chance):
    assert Story(gunner(THOMPSON), target()).chance(f"burst:{THOMPSON}", bullets=bullets) == chance


def test_a_die_counts_a_bursts_hits_and_armour_meets_each():
    fight = Story(gunner(THOMPSON), target(armor=4))
    fight.choose(f"burst:{THOMPSON}", bullets=6, dice=[70, 3, 10, 5, 1])
    assert (fight["Bob"].hp, fight["Ann"].weapon(THOMPSON).ammo) == (90 - 8 - 3 - 0, 14)
    assert "coc.base.bursts" in fight.fired


def test_only_the_first_bullet_of_a_burst_impales():
    fight = Story(gunner(THOMPSON), target())
    fight.choose(f"burst:{THOMPSON}", bullets=6, dice=[7, 2, 5, 5, 5])
    assert fight["Bob"].hp == 90 - 14 - 7


def test_only_the_first_bullet_of_a_burst_is_dodged():
    fight = Story(gunner(THOMPSON), foe("Bob", hp=90))
    fight.choose(f"burst:{THOMPSON}", bullets=6, dice=[7, 3])
    fight.choose("dodge", dice=[10, 5, 5])
    assert fight["Bob"].hp == 90 - 14


def test_bullets_split_among_targets_earn_no_bonus():
    fight = Story(gunner(THOMPSON), target(), target("Dee", DEX=9))
    fight.skip_to("Ann")
    fight.choose(f"sweep:{THOMPSON}", targets=["Bob", "Dee"], bullets=8, dice=[40, 4, 1, 1, 1, 1, 41])
    assert (fight["Bob"].hp, fight["Dee"].hp, fight["Ann"].weapon(THOMPSON).ammo) == (78, 90, 12)


def test_a_burst_that_jams_hits_nothing():
    fight = Story(gunner(THOMPSON), target())
    fight.choose(f"burst:{THOMPSON}", bullets=10, dice=[96, 4])
    assert (fight["Bob"].hp, fight["Ann"].weapon(THOMPSON).problem) == (90, "jammed")
