"""The spells that hurt, heal or put to sleep."""

import pytest

from tests.support.swordworld_story import SwordWorldStory, hero, monster


def casting(school, level, *others, **details):
    fight = SwordWorldStory(*others, hero("Ann", skills={school: level}, **details))
    fight.skip_to("Ann", "declare")
    return fight


@pytest.mark.parametrize(
    ("rule", "spell", "school", "level", "cost", "reach", "value"),
    [
        ("sw.base.energy-bolt", "エネルギー・ボルト", "sorcerer", 1, 5, 30, 4),
        ("sw.base.lightning", "ライトニング", "sorcerer", 3, 5, 20, 6),
        ("sw.base.fireball", "ファイアボール", "sorcerer", 4, 5, 30, 6),
        ("sw.base.force", "フォース", "priest", 1, 5, 10, 4),
        ("sw.base.fire-bolt", "ファイア・ボルト", "shaman", 2, 2, 30, 4),
        ("sw.base.valkyrie-javelin", "バルキリー・ジャベリン", "shaman", 5, 4, 30, 8),
    ],
)
def test_each_harmful_spell_at_its_lowest_level_and_longest_range(
    rule, spell, school, level, cost, reach, value
):
    def at(distance, level):
        return casting(school, level, monster("Gob", position=(distance, 0)), position=(0, 0), flame=True)

    assert f"cast:{spell}" not in at(reach, level - 1).offered()
    assert at(reach + 1, level).refusal(f"cast:{spell}").rule == rule
    fight = at(reach, level)
    fight.choose(f"cast:{spell}", dice=[3, 4, 4, 4])
    assert (fight["Ann"].mp, fight["Gob"].hp) == (12 - cost, 30 - (value + level + 2 - 2))


def test_a_fire_bolt_needs_a_flame():
    fight = casting("shaman", 2, monster("Gob"))
    assert fight.refusal("cast:ファイア・ボルト").rule == "sw.base.fire-bolt"


def test_lightning_strikes_friend_and_foe_on_its_line():
    others = [
        hero("Bea", position=(5, 0)),
        monster("Gob", position=(10, 0)),
        monster("Behind", position=(19, 0)),
        monster("Aside", position=(10, 4)),
        monster("Far", position=(22, 0)),
    ]
    fight = casting("sorcerer", 3, *others, position=(0, 0))
    fight.choose("cast:ライトニング", target="Gob", dice=[3, 4, 1, 2, *[4, 4] * 3])
    assert [fight[one["name"]].hp for one in others] == [3, 21, 21, 30, 30]


def test_a_fireball_burns_all_within_three_metres_for_one_price():
    others = [monster(name, position=(10, y)) for name, y in (("Gob", 0), ("Near", 3), ("Clear", 4))]
    fight = casting("sorcerer", 4, *others, position=(0, 0))
    fight.choose("cast:ファイアボール", target="Gob", dice=[3, 4, 4, 4, 3, 3])
    assert [fight[one["name"]].hp for one in others] == [20, 22, 30]
    assert fight["Ann"].mp == 7


def test_a_fireball_burns_the_unconscious_too():
    others = monster("Gob", position=(10, 0)), monster("Hob", position=(10, 1))
    fight = casting("sorcerer", 4, *others, position=(0, 0))
    fight.gm("condition", who="Hob", condition="unconscious")
    fight.choose("cast:ファイアボール", target="Gob", dice=[3, 4, 4, 4, 4, 4])
    assert fight["Hob"].hp == 20


def test_without_positions_the_caster_names_who_is_caught():
    fight = casting("sorcerer", 4, *map(monster, "ABC"))
    fight.choose("cast:ファイアボール", targets=["A", "C"], dice=[3, 4, 4, 4, 4, 4])
    assert ([fight[name].hp for name in "ABC"], fight["Ann"].mp) == ([20, 30, 20], 7)


def test_the_cloud_puts_to_sleep_those_within_five_metres_who_fail_to_resist():
    others = [
        monster("Gob", position=(20, 0)),
        monster("Near", position=(20, 5)),
        monster("Stubborn", position=(20, 1), mind_resistance=11),
        monster("Clear", position=(20, 6)),
    ]
    fight = casting("sorcerer", 1, *others, position=(0, 0))
    fight.choose("cast:スリープ・クラウド", target="Gob", dice=[3, 4])
    assert fight["Ann"].mp == 7
    assert "sw.base.sleep-cloud" in fight.fired
    fight.skip_to("Ann", "declare", round=25)
    assert [fight[one["name"]].standing for one in others] == [False, False, True, True]


@pytest.mark.parametrize(("hp", "dice", "after"), [(1, [5, 5], 1 + 5 + 3), (10, [4, 4], 12), (1, [1, 1], 1)])
def test_a_cure_has_no_critical_and_stops_at_full_health(hp, dice, after):
    fight = casting("priest", 1, hero("Bea", hp=hp), monster("Gob"))
    fight.choose("cast:キュアー・ウーンズ", targets=["Bea"], dice=[1, 2, *dice])
    assert (fight["Bea"].hp, fight["Ann"].mp) == (after, 7)
    assert "sw.base.cure-wounds" in fight.fired


def test_a_cure_reaches_the_unconscious():
    fight = casting("priest", 1, hero("Bea", hp=-2), monster("Gob"))
    fight.choose("cast:キュアー・ウーンズ", targets=["Bea"], dice=[3, 4, 4, 4])
    assert fight["Bea"].hp == 5
