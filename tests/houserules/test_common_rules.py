"""Rules that many tables have, each written the obvious way."""

import json
import tomllib

import pytest

from gunbai.engine.rules.descriptions import describe_rule
from gunbai.games import load_game
from tests.support.scene_story import SceneStory
from tests.support.story import foe, person
from tests.support.swordworld_story import SwordWorldStory, hero, monster


def rule(when, body, name="Rule"):
    return f'[[rule]]\nname = "{name}"\nwhen = "{when}"\n{body}\n'


def duel(rule_file, *others):
    cast = person("Ann", skills={"キック": 60, "目星": 50}), foe("Bob"), *others
    fight = SceneStory(*cast, rule_file=rule_file)
    fight.skip_to("Ann")
    return fight


def spot(fight, *dice, skill="目星"):
    fight.gm("check", people=["Ann"], skill=skill, dice=dice)
    return fight.checks()[-1].chance.total


def test_a_fumble_hampers_the_next_roll_and_no_other():
    fight = duel(rule("rolled", 'if = "fumble"\nnext_roll = -20'))
    assert spot(fight, 100) == 50
    fight.gm("san", people=["Ann"], loss="0/1", dice=[50])
    assert (fight["Ann"].san, fight.chance("attack:キック")) == (50, 40)
    assert [spot(fight, 100), spot(fight, 90), spot(fight, 90)] == [30, 30, 50]


def test_a_modifier_waits_for_its_kind_of_roll_and_holds_through_a_reroll():
    rules = rule("joined", 'next_roll = 10\nonly = "attack"')
    fight = duel(rules + rule("roll-seen", 'if = "roll = 99"\nreroll = true', "Again"))
    assert spot(fight, 90) == 50
    fight.choose("attack:キック", dice=[99, 90])
    assert [check.chance.total for check in fight.checks()[1:]] == [70, 70]


def test_a_ticket_turns_a_fumble_into_a_plain_failure():
    rules = rule("joined", 'gain = "ticket"', "Tickets") + rule("rolled", 'if = "fumble"\nharm = 1', "Ouch")
    fight = duel(rules + rule("roll-seen", 'if = "fumble"\nspend = "ticket"\nregrade = "failure"'))
    spot(fight, 100)
    assert fight["Ann"].hp == 12
    spot(fight, 100)
    assert fight["Ann"].hp == 11


def test_a_fumbled_attack_hits_one_friend_at_random():
    wild = rule(
        "rolled", 'if = "attack and fumble"\nto = "friends"\nat_random = 1\nharm = "weapon_dice + DB"'
    )
    fight = duel(wild, person("Cat", DEX=5), person("Di", DEX=4))
    fight.choose("attack:キック", dice=[100, 2, 3])
    assert [fight[name].hp for name in ("Ann", "Cat", "Di")] == [12, 12, 9]


def test_success_at_a_starting_value_teaches_only_outside_fights():
    fight = duel(rule("rolled", 'if = "success and unlearnt and not in_fight"\nraise = { rolled_skill = 3 }'))
    spot(fight, 20, skill="聞き耳")
    fight.end_fight()
    spot(fight, 20, skill="聞き耳")
    spot(fight, 20)
    assert (fight["Ann"].skill("聞き耳"), fight["Ann"].skill("目星")) == (28, 50)


def test_to_one_who_was_attacked_the_skill_rolled_is_their_defence():
    fight = duel(rule("being-missed", "raise = { rolled_skill = 1 }"))
    fight.choose("attack:キック", dice=[30])
    fight.choose("dodge", dice=[20])
    assert fight["Bob"].skills == {"回避": 21}


def test_a_loss_of_sanity_sets_off_a_rule():
    fight = duel(rule("sanity-lost", 'if = "amount >= 3"\napply = "prone"'))
    fight.gm("san", people=["Ann", "Bob"], loss="2/3", dice=[10, 90])
    assert ("prone" in fight["Ann"].effects, "prone" in fight["Bob"].effects) == (False, True)


def test_those_still_standing_recover_when_the_fight_ends():
    fight = duel(rule("fight-end", 'gain = { SAN = "1D3" }'))
    fight.gm("condition", who="Bob", condition="fled", dice=[2])
    assert (fight.outcome.winner, fight["Ann"].san, fight["Bob"].san) == ("party", 52, 50)


@pytest.mark.parametrize(("roll", "more"), [([4, 4], 2), ([6, 6], 6 + 10)])
def test_sword_world_damage_goes_by_how_well_it_hit(roll, more):
    """Ann attacks at +4 against 10. An 8 on the rating table gives 4, and she adds 4."""
    rules = rule("damage", 'then = [{ add = "margin" }, { if = "double_six", add = 10 }]')
    fight = SwordWorldStory(hero("Ann"), monster("Gob"), rule_file=rules)
    fight.choose("pass")
    fight.choose("attack:Sword", dice=[*roll, 4, 4])
    assert fight["Gob"].hp == 30 - 8 - more


@pytest.mark.parametrize(("whose", "sides"), [("", 3), ("自分の", 3), ("相手の", 6)])
def test_a_counterblow_has_the_dice_of_ones_own_weapon_unless_it_says_whose(whose, sides):
    """Ann kicks for 1D6. Bob's hands are empty, so he has his fist, for 1D3."""
    fight = duel(rule("rolled", f'if = "回避 かつ 決定的成功"\nto = "相手"\nharm = "{whose}武器のダイス"'))
    fight.choose("attack:キック", dice=[30])
    fight.choose("dodge", dice=[1, 2])
    assert fight["Ann"].hp == 12 - 2
    assert f"1D{sides}[2]" in "".join(fight.log())


@pytest.mark.parametrize(
    ("when", "body", "expected"),
    [
        ("rolled", 'harm = "武器のダイス+相手のDB"', "自分の武器のダイス+相手のダメージボーナス"),
        ("being-hit", 'if = "火器"\nharm = 1', "相手の攻撃が火器なら"),
        ("chance", 'if = "回避 かつ 武器が「ナイフ」"\nadd = 1', "相手の武器が「ナイフ」なら"),
        ("chance", 'if = "何回目の回避 >= 2"\nadd = 1', "このラウンドで2回目以降の「回避」なら"),
        ("chance", 'times = "累乗(1/2, これまでの回避の回数)"', "「回避」の回数だけ繰り返し1/2倍にする"),
        ("before-roll", 'then = { when = "chance", subtract = 20 }', "その判定では、成功率から20を引く"),
        ("hit", 'check = "STR"\nagainst = "14-DEX"\nharm = 1', "STRで（14-DEX）に対する判定"),
        ("hit", 'harm = 1\n"防具を通す" = true', "装甲は無効"),
        ("hit", 'if = "火器"\nharm = 1', "とき、火器なら"),
    ],
)
def test_the_read_back_is_plain_and_says_whose_weapon_it_is(when, body, expected):
    game = load_game("cthulhu").with_additions(json.dumps(tomllib.loads(rule(when, body))))
    assert expected in describe_rule(game, game.custom_rules[0], "ja")["summary"]


@pytest.mark.parametrize(("loss", "dice", "lost"), [("0/1", [100], 2), ("0/1D3", [100, 1], 1)])
def test_a_fumble_doubles_only_a_loss_that_could_be_no_more_than_one(loss, dice, lost):
    fight = duel(rule("sanity-loss", 'if = "ファンブル かつ 出うる最大値が1"\nset = 2'))
    fight.gm("san", people=["Ann"], loss=loss, dice=dice)
    assert fight["Ann"].san == 50 - lost


def test_damage_is_at_least_half_of_the_most_that_it_could_be():
    fight = duel(rule("damage", 'at_least = "出うる最大値/2"'))
    fight.choose("attack:キック", dice=[30])
    fight.choose("dodge", dice=[90, 1])
    assert fight["Bob"].hp == 12 - 3


def test_dice_that_are_replaced_are_not_rolled():
    fight = duel(rule("sanity-loss", 'base = "1D5"'))
    fight.gm("san", people=["Ann"], loss="0/1D3", dice=[90, 4])
    assert fight["Ann"].san == 50 - 4
    assert "1D3[" not in "".join(fight.log())


@pytest.mark.parametrize(("against", "whose"), [("7+7", "table.Rule"), ("相手の回避点*0+14", "c2")])
def test_a_sword_world_checks_target_is_the_rules_number_or_the_foes(against, whose):
    rules = rule("attacking", f'check = 0\nagainst = "{against}"\nharm = 1')
    fight = SwordWorldStory(hero("Ann"), monster("Gob"), rule_file=rules)
    fight.choose("pass")
    fight.choose("attack:Sword", dice=[3, 4, 1, 2])
    (told,) = (event for event, line in zip(fight.fight.events, fight.log(), strict=True) if "14" in line)
    assert told.rolled_against == whose
