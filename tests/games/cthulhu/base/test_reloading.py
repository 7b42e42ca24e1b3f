import pytest

from tests.support.story import Story, foe, person

REVOLVER, GLOCK, RIFLE = "38口径リボルバー", "グロック17", "ボルトアクションライフル"


def holding(gun, **state):
    return Story(person("Ann", weapons=[{"name": gun, **state}]), foe("Bob", skills={"回避": 0}))


@pytest.mark.parametrize(("gun", "before", "after"), [(REVOLVER, 0, 2), (REVOLVER, 5, 6), (GLOCK, 3, 17)])
def test_a_round_loads_two_cartridges_or_a_magazine(gun, before, after):
    fight = holding(gun, ammo=before)
    fight.choose(f"reload:{gun}")
    assert (fight["Ann"].weapon(gun).ammo, fight.asked) == (after, ("Bob", "turn"))


def test_a_belt_takes_two_rounds():
    fight = holding("機関銃", ammo=0)
    fight.choose("reload:機関銃")
    assert fight["Ann"].weapon("機関銃").ammo == 0
    fight.skip_to("Ann")
    fight.choose("reload:機関銃")
    assert fight["Ann"].weapon("機関銃").ammo == 100


def test_one_cartridge_can_be_loaded_and_fired_at_half_dex():
    fight = holding(REVOLVER, ammo=0)
    fight.choose(f"load-and-fire:{REVOLVER}")
    assert fight.asked == ("Bob", "turn")
    fight.choose("pass")
    fight.choose(f"fire:{REVOLVER}", dice=[20, 4])
    assert (fight["Bob"].hp, fight["Ann"].weapon(REVOLVER).ammo) == (8, 0)


def test_spare_rounds_run_out():
    fight = holding(GLOCK, ammo=0, spare=5)
    fight.choose(f"reload:{GLOCK}")
    fight.skip_to("Ann")
    assert fight["Ann"].weapon(GLOCK).ammo == 5
    assert fight.refusal(f"reload:{GLOCK}").rule == "coc.base.reloading"


def test_reloading_loses_the_aim():
    fight = holding(GLOCK, ammo=3, aimed=True)
    fight.choose("pass")
    fight.choose(f"reload:{GLOCK}")
    fight.choose("pass")
    assert (fight.round, fight.asked) == (2, ("Ann", "turn"))


def test_a_round_in_which_one_fired_has_no_room_for_a_reload():
    fight = holding(GLOCK, ammo=1, aimed=True)
    fight.choose(f"first-shot:{GLOCK}", dice=[90])
    assert f"reload:{GLOCK}" not in fight.offered()


def test_a_bolt_action_fires_every_second_round():
    fight = holding(RIFLE)
    fight.choose(f"attack:{RIFLE}", dice=[90])
    fight.choose("pass")
    assert fight.refusal(f"attack:{RIFLE}").rule == "coc.base.slow-guns"
    fight.skip_to("Ann", round=3)
    assert f"attack:{RIFLE}" in fight.offered()
