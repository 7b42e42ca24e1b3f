"""A rule file's own weapons, spells and monsters."""

import pytest

from gunbai.text.phrases import InputError
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob
from tests.support.refusals import refused
from tests.support.story import Story, foe, person
from tests.support.swordworld_story import SwordWorldStory, hero, monster

POKER = '[[weapon]]\nname = "火かき棒"\ndamage = "1D8"\nchance = 45\n'
BRUTE = '[[monster]]\nname = "大食らい"\nlike = "井戸這い"\nhp = 40\nweapons = ["火かき棒"]\n'


def test_a_weapon_is_carried_by_name_with_any_changes():
    cast = person("Ann", weapons=["火かき棒"]), foe("Bob", weapons=[{"name": "火かき棒", "chance": 10}])
    fight = Story(*cast, rule_file=POKER)
    pokers = [fight[name].weapon("火かき棒") for name in ("Ann", "Bob")]
    assert [(str(poker.damage), poker.chance) for poker in pokers] == [("1D8", 45), ("1D8", 10)]


def test_the_gm_can_bring_in_a_custom_monster_with_a_custom_weapon():
    fight = Story(person("Ann"), foe("Bob"), rule_file=POKER + BRUTE, off=["coc.base.horrors"])
    fight.gm("add", character="大食らい", side="enemy")
    assert (fight["大食らい"].hp, fight["大食らい"].weapons[0].name) == (40, "火かき棒")


def test_other_rule_files_know_nothing_of_it():
    Story(person("Ann"), foe("Bob"), rule_file=POKER)
    with refused("error-unheard-of", word="火かき棒"):
        Story(person("Ann", weapons=["火かき棒"]), foe("Bob"))


def test_bad_gear_is_refused_although_nobody_carries_it():
    with pytest.raises(InputError) as refusal:
        Story(person("Ann"), foe("Bob"), rule_file=POKER.replace("1D8", "much"))
    assert refusal.value.place == ["weapon #1 火かき棒", "damage"]


def test_a_sword_world_spell_is_one_of_the_games_with_other_numbers():
    rule_file = '[[spell]]\nname = "アイス・ボルト"\nlike = "エネルギー・ボルト"\ncost = 3\npower = 30\n'
    fight = SwordWorldStory(hero("Ann", skills={"sorcerer": 1}), monster("Gob"), rule_file=rule_file)
    fight.choose("pass")
    assert fight.preview("cast:アイス・ボルト").formula == "K30+3@10"
    assert fight.preview("cast:エネルギー・ボルト").formula == "K10+3@10"
    fight.choose("cast:アイス・ボルト", dice=[1, 1])
    assert (fight["Ann"].mp, "table.アイス・ボルト" in fight.fired) == (9, True)


def test_a_phase_system_weapon_can_be_like_one_of_the_games():
    fight = KyojitsuStory(
        ann(weapons=["名刀"]), bob(), rule_file='[[weapon]]\nname = "名刀"\nlike = "長剣"\nguard = 40\n'
    )
    assert (fight["Ann"].weapon.name, fight["Ann"].weapon.guard) == ("名刀", 40)
