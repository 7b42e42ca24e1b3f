"""What every spell shares: cost, expansion, resistance, and who can cast."""

import pytest

from tests.support.swordworld_story import SwordWorldStory, hero, monster

BOLT = "cast:エネルギー・ボルト"


def casting(*foes, level=1, table=None, **details):
    ann = hero("Ann", **{"skills": {"sorcerer": level}, "mind": 40, **details})
    fight = SwordWorldStory(ann, *foes or [monster("Gob")], parameters=table)
    fight.skip_to("Ann", "declare")
    return fight


@pytest.mark.parametrize(("level", "cost"), [(1, 5), (2, 3), (3, 2), (5, 1), (10, 1)])
def test_the_cost_is_divided_by_the_level_and_rounded_up(level, cost):
    fight = casting(level=level)
    fight.choose(BOLT, dice=[3, 4, 3, 4])
    assert fight["Ann"].mp == 40 - cost


def test_a_table_corrects_a_spells_cost():
    fight = casting(table={"sw.base.energy-bolt": {"cost": 8}})
    fight.choose(BOLT, dice=[3, 4, 3, 4])
    assert fight["Ann"].mp == 32


def test_a_double_one_wastes_the_mp():
    fight = casting()
    fight.choose(BOLT, dice=[1, 1])
    assert (fight["Gob"].hp, fight["Ann"].mp, fight["Ann"].experience) == (30, 35, 10)


def test_only_the_spells_of_ones_own_school_and_level_are_offered():
    offered = casting(level=2).offered()
    assert "cast:ファイア・ウェポン" in offered
    assert not {"cast:ライトニング", "cast:キュアー・ウーンズ", "cast:ファイア・ボルト"} & set(offered)


@pytest.mark.parametrize(
    ("details", "spell"),
    [
        ({"mp": 4}, BOLT),
        ({"armor": {"kind": "hard-leather", "strength": 5}}, BOLT),
        (
            {"skills": {"shaman": 2}, "flame": True, "armor": {"kind": "chain", "strength": 10}},
            "cast:ファイア・ボルト",
        ),
    ],
    ids=["too little mp", "a sorcerer in hard leather", "a shaman in iron"],
)
def test_who_cannot_cast(details, spell):
    assert casting(**details).refusal(spell).rule == "sw.base.magic"


@pytest.mark.parametrize(
    ("school", "armor", "spell"),
    [
        ("sorcerer", {"kind": "soft-leather", "strength": 7}, BOLT),
        ("shaman", {"kind": "chain", "strength": 10, "silver": True}, "cast:ファイア・ボルト"),
        ("priest", {"kind": "chain", "strength": 10}, "cast:フォース"),
    ],
)
def test_armour_that_is_no_obstacle(school, armor, spell):
    assert spell in casting(skills={school: 2}, armor=armor, flame=True).offered()


def test_a_spell_ignores_a_monsters_defence_but_not_its_level_and_can_critical():
    fight = casting(monster("Gob", defence=20))
    fight.choose(BOLT, dice=[3, 4, 5, 5, 3, 4])
    assert fight["Gob"].hp == 30 - (5 + 3 + 3 - 2)


def test_a_resisted_spell_loses_ten_power_and_its_critical_but_is_not_halved():
    fight = casting()
    fight.choose(BOLT, dice=[3, 3, 6, 6])
    assert fight["Gob"].hp == 30 - (4 + 3 - 2)


def test_a_resisted_spells_power_stops_at_zero():
    fight = casting(table={"sw.base.energy-bolt": {"power": 5}})
    fight.choose(BOLT, dice=[3, 3, 3, 4])
    assert fight["Gob"].hp == 30 - (2 + 3 - 2)


@pytest.mark.parametrize(("wins_ties", "ways"), [(True, 21), (False, 15)])
def test_the_odds_of_overcoming_a_monster(wins_ties, ways):
    fight = casting(table={"sw.base.monsters": {"spells_win_ties": wins_ties}})
    assert fight.preview(BOLT).percent == pytest.approx(100 * ways / 36)


@pytest.mark.parametrize(("resistance", "value"), [([3, 3], 2), ([2, 3], 4)])
def test_a_character_resists_on_a_tie_and_has_no_roll_for_armour(resistance, value):
    fight = casting(hero("Bob", side="enemy", intelligence=6, armor={"kind": "chain", "strength": 12}))
    fight.choose(BOLT, dice=[3, 4, *resistance, 4, 4])
    assert fight["Bob"].hp == 12 - (value + 3 - 2)


@pytest.mark.parametrize(("resistance", "value"), [([3, 4], 2), ([3, 3], 4)])
def test_a_monsters_spell_is_resisted_against_its_power_plus_seven(resistance, value):
    fight = SwordWorldStory(hero("Ann"), monster("Gob", skills={"sorcerer": 1}, magic_power=4, mp=10))
    fight.choose(BOLT)
    fight.choose("pass", dice=[*resistance, 4, 4])
    assert fight["Ann"].hp == 12 - (value + 4 - 2)


def test_two_targets_cost_double_after_rounding_and_share_one_casting_roll():
    fight = casting(monster("Gob"), monster("Hob", mind_resistance=12), level=2)
    fight.choose(BOLT, targets=["Gob", "Hob"], dice=[3, 4, 4, 4, 4, 4])
    assert (fight["Ann"].mp, fight["Gob"].hp, fight["Hob"].hp) == (40 - 3 * 2, 24, 26)


def test_two_more_achievement_costs_triple():
    fight = casting()
    fight.choose("expand-boost", extra=2)
    fight.choose(BOLT, dice=[2, 3, 4, 4])
    assert (fight["Ann"].mp, fight["Gob"].hp) == (25, 25)


def test_a_surer_spell_keeps_the_best_of_its_rolls():
    fight = casting()
    fight.choose("expand-sure", times=3)
    fight.choose(BOLT, dice=[3, 4, 1, 2, 4, 5, 1, 1])
    assert (fight["Ann"].mp, fight["Gob"].hp) == (25, 30 - (5 + 3 - 2))


def test_expansions_of_different_kinds_multiply():
    fight = casting(monster("Gob"), monster("Hob"), level=3)
    fight.choose("expand-boost", extra=2)
    fight.choose("expand-sure", times=2)
    fight.choose(BOLT, targets=["Gob", "Hob"], dice=[3, 4] * 5)
    assert fight["Ann"].mp == 40 - 2 * 3 * 2 * 2


def test_twice_the_range_costs_double():
    fight = casting(monster("Gob", position=(60, 0)), position=(0, 0))
    assert fight.refusal(BOLT).rule == "sw.base.energy-bolt"
    fight.choose("expand-range", times=2)
    fight.choose(BOLT, dice=[3, 4, 4, 4])
    assert (fight["Ann"].mp, fight["Gob"].hp) == (30, 25)


@pytest.mark.parametrize("key", [BOLT, "attack:Sword"])
def test_what_does_not_last_cannot_be_made_to_last_longer(key):
    fight = casting()
    fight.choose("expand-duration", times=2)
    assert fight.refusal(key).rule == "sw.base.magic"
