import pytest

from tests.support.story import Story, foe, person

REVOLVER, GLOCK, SHOTGUN = "38口径リボルバー", "グロック17", "二連式ショットガン"


def shoot_out(gun, metres=None, ann=None, bob=None, **setup):
    """Ann has 60 in every gun, and Bob is a sturdy target who can't dodge."""
    skills = dict.fromkeys(("拳銃", "ライフル", "ショットガン", "サブマシンガン"), 60)
    shooter = {"weapons": [gun], "skills": skills} | (ann or {})
    target = {"hp": 90, "skills": {"回避": 0}} | (bob or {})
    if metres:
        shooter["position"], target["position"] = (0, 0), (metres, 0)
    return Story(person("Ann", **shooter), foe("Bob", **target), **setup)


def test_a_bullet_adds_no_damage_bonus():
    fight = shoot_out(REVOLVER, ann={"STR": 18})
    fight.choose(f"attack:{REVOLVER}", dice=[60, 7])
    assert fight["Bob"].hp == 83


def test_a_miss_uses_a_round_too():
    fight = shoot_out(REVOLVER)
    fight.choose(f"attack:{REVOLVER}", dice=[61])
    assert fight["Ann"].weapon(REVOLVER).ammo == 5
    assert "coc.base.firearms" in fight.fired


def test_an_empty_gun_cannot_fire():
    assert shoot_out({"name": REVOLVER, "ammo": 0}).refusal(f"attack:{REVOLVER}").id == "empty"


def test_a_bullet_impales_and_the_gun_stays_in_hand():
    fight = shoot_out(REVOLVER)
    fight.choose(f"attack:{REVOLVER}", dice=[12, 7, 4])
    assert (fight["Bob"].hp, fight["Ann"].weapon(REVOLVER).place) == (79, "hand")


@pytest.mark.parametrize(
    ("metres", "chance"),
    [(4, 120), (4.5, 60), (15, 60), (16, 30), (30, 30), (31, 15), (45, 15), (46, 7), (60, 7)],
)
def test_the_chance_goes_by_range(metres, chance):
    assert shoot_out(REVOLVER, metres).chance(f"attack:{REVOLVER}") == chance


def test_nothing_is_hit_beyond_four_times_the_base_range():
    assert shoot_out(REVOLVER, 61).refusal(f"attack:{REVOLVER}").id == "too-far"


def test_point_blank_reaches_further_for_the_dextrous():
    assert shoot_out(REVOLVER, 6, ann={"DEX": 18}).chance(f"attack:{REVOLVER}") == 120


def test_point_blank_doubles_the_odds_of_an_impale_too():
    fight = shoot_out(REVOLVER, 2)
    fight.choose(f"attack:{REVOLVER}", dice=[24, 7, 4])
    assert fight["Bob"].hp == 79


def test_a_table_may_ignore_range():
    assert shoot_out(REVOLVER, 2, off=["coc.base.ranges"]).chance(f"attack:{REVOLVER}") == 60


@pytest.mark.parametrize(("metres", "dice"), [(10, 4), (11, 2), (20, 2), (21, 1), (50, 1)])
def test_shot_loses_damage_with_range_and_not_chance(metres, dice):
    fight = shoot_out(SHOTGUN, metres)
    fight.choose(f"attack:{SHOTGUN}", dice=[60, *[5] * dice])
    assert fight["Bob"].hp == 90 - 5 * dice


def test_shot_never_impales():
    fight = shoot_out(SHOTGUN)
    fight.choose(f"attack:{SHOTGUN}", dice=[1, 2, 2, 2, 2])
    assert fight["Bob"].hp == 82


@pytest.mark.parametrize(("size", "chance"), [(30, 60), (39, 60), (40, 65), (75, 80)])
def test_a_huge_target_is_easier_to_shoot_but_not_to_punch(size, chance):
    fight = shoot_out(REVOLVER, bob={"SIZ": size})
    assert (fight.chance(f"attack:{REVOLVER}"), fight.chance("attack:こぶし")) == (chance, 50)


def test_a_table_may_ignore_size():
    fight = shoot_out(REVOLVER, bob={"SIZ": 75}, off=["coc.base.large-targets"])
    assert fight.chance(f"attack:{REVOLVER}") == 60


@pytest.mark.parametrize("gun", [REVOLVER, SHOTGUN, "ボルトアクションライフル"])
def test_a_simple_action_only_misfires(gun):
    fight = shoot_out(gun)
    fight.choose(f"attack:{gun}", dice=[100])
    assert (fight["Bob"].hp, fight["Ann"].weapon(gun).problem) == (90, None)


@pytest.mark.parametrize(("roll", "hp", "problem"), [(97, 87, None), (98, 90, "jammed")])
def test_an_automatic_jams_from_its_number_up_even_on_what_would_have_hit(roll, hp, problem):
    fight = shoot_out(GLOCK, 2)
    fight.choose(f"attack:{GLOCK}", dice=[roll, 3])
    assert (fight["Bob"].hp, fight["Ann"].weapon(GLOCK).problem) == (hp, problem)


def test_a_table_may_do_without_malfunctions():
    fight = shoot_out(GLOCK, off=["coc.base.malfunction"])
    fight.choose(f"attack:{GLOCK}", dice=[99])
    assert fight["Ann"].weapon(GLOCK).problem is None


def test_clearing_a_jam_takes_the_rounds_rolled_and_then_a_roll():
    fight = shoot_out(GLOCK)
    fight.choose(f"attack:{GLOCK}", dice=[98, 2])
    fight.skip_to("Ann", round=2)
    assert fight.refusal(f"attack:{GLOCK}").id == "jammed"
    fight.choose(f"unjam:{GLOCK}")
    fight.skip_to("Ann", round=3)
    fight.choose(f"unjam:{GLOCK}", dice=[60])
    fight.skip_to("Ann", round=4)
    assert f"attack:{GLOCK}" in fight.offered()


def test_a_failed_repair_may_be_tried_again():
    fight = shoot_out({"name": GLOCK, "jammed": 1})
    fight.choose(f"unjam:{GLOCK}", dice=[95])
    fight.skip_to("Ann", round=2)
    fight.choose(f"unjam:{GLOCK}", dice=[30])
    assert fight["Ann"].weapon(GLOCK).problem is None


def test_a_mechanic_clears_a_jam_with_mechanical_repair():
    fight = shoot_out({"name": GLOCK, "jammed": 1}, ann={"skills": {"機械修理": 80}})
    fight.choose(f"unjam:{GLOCK}", dice=[80])
    assert fight["Ann"].weapon(GLOCK).problem is None


def test_a_botched_repair_ruins_the_gun():
    fight = shoot_out({"name": GLOCK, "jammed": 1})
    fight.choose(f"unjam:{GLOCK}", dice=[96])
    assert fight["Ann"].weapon(GLOCK).problem == "broken"


def test_whoever_passes_out_loses_the_aim():
    fight = shoot_out({"name": GLOCK, "aimed": True})
    fight.gm("damage", who="Ann", damage="10")
    assert "aimed" not in fight["Ann"].effects
