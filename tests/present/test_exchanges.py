"""Each game's events, grouped into exchanges."""

import pytest

from benchmarks.playtest import StrictNarrator
from gunbai.engine.event_meanings import EventMeanings
from gunbai.engine.events import Chatted
from gunbai.engine.play.session import Session
from gunbai.engine.views.seat import GM, Seat
from gunbai.engine.views.view import View
from gunbai.files.scenarios import examples, load_scenario
from gunbai.games import all_games
from gunbai.present.catalogs import PACKAGE, game_narrator
from gunbai.present.exchange_groups import groups_of
from gunbai.present.exchanges import exchange
from gunbai.text.schema import plain
from tests.support.kyojitsu_story import KyojitsuStory, ann, bob
from tests.support.story import Story, foe, person
from tests.support.swordworld_story import SwordWorldStory, hero, monster


def entries(story):
    fight = story.fight
    names = {id: one.name for id, one in fight.state.combatants.items()}
    say = StrictNarrator("ja", fight.game, names, [PACKAGE])
    return [exchange(say, group) for group in groups_of(fight.game.event_meanings, plain(fight.events))]


def exchanges(story):
    return [one for one in entries(story) if one.kind == "exchange"]


def told(it):
    """Its heading, and then each part."""
    parts = ((one.text, one.before, one.value, one.needed, one.result) for one in it.parts)
    return [
        " ".join([it.who.name if it.who else "GM", *(f"→{one.name}" for one in it.targets), it.title]),
        *(" ".join(str(word) for word in part if word not in (None, "")) for part in parts),
    ]


def kicked(**bobs):
    fight = Story(person("Ann", skills={"キック": 60}), foe("Bob", skills={"回避": 40}, **bobs))
    fight.choose("attack:キック", dice=[30])
    return fight


def test_an_attack_grows_as_it_is_answered_and_talk_comes_after_it():
    fight = kicked(armor=1)
    assert told(exchanges(fight)[0]) == ["Ann →Bob キック", "攻撃 30 60 成功"]
    fight.fight.events.append(Chatted("GM", "どうする？", []))
    fight.choose("dodge", dice=[41, 4])
    attack, talk = entries(fight)[-2:]
    assert told(attack)[1:] == ["攻撃 30 60 成功", "回避 41 40 失敗", "ダメージ 3 装甲−1", "HP 12 9"]
    assert (len(attack.lines), talk.kind) == (5, "line")


@pytest.mark.parametrize(("dice", "verdict"), [([40], "miss"), ([41, 1], "hit")])
def test_an_attack_has_a_verdict_once_it_is_answered(dice, verdict):
    fight = kicked()
    assert exchanges(fight)[0].verdict == "undecided"
    fight.choose("dodge", dice=dice)
    assert exchanges(fight)[0].verdict == verdict


def test_a_run_of_declarations_is_headed_by_the_latest():
    fight = SwordWorldStory(hero("Ann"), monster("Gob"))
    fight.choose("pass")
    fight.choose("attack:Sword", dice=[1, 1])
    declared = next(one for one in entries(fight) if one.kind == "routine")
    assert declared.title.startswith("Annの宣言")


def test_a_fall_stands_out():
    fight = kicked(hp=4)
    fight.choose("pass", dice=[2])
    assert exchanges(fight)[0].highlight == "fall"


def test_a_sanity_roll_is_one_exchange_with_what_was_seen_and_the_madness():
    # She fails, loses 5 and understands.
    fight = Story(person("Ann"), foe("Thing", sanity_loss="1/1D6"), dice=[90, 5, 10, 7])
    fight.choose("short-bout", dice=[1])
    first = exchanges(fight)[0]
    assert told(first)[:4] == ["Ann 正気度ロール", "Thingを目撃", "正気度 90 50 失敗", "SAN 50 45"]
    assert first.highlight == "madness"


def test_the_gms_damage_and_changes_are_exchanges():
    fight = kicked()
    fight.choose("pass", dice=[1])
    fight.gm("set", who="Ann", path="hp", value="11")
    fight.gm("damage", who="Bob", damage="2")
    _, typed, dealt = exchanges(fight)
    assert told(typed) == ["GM →Ann 数値を変更", "HP 12 11"]
    assert (dealt.who, dealt.targets[0].name, told(dealt)[-1]) == (None, "Bob", "HP 11 9")


REROLL = """
[[rule]]
name = "もう一度"
when = "出目を見たとき"
if = "failure"
reroll = true
per_fight = 1
"""


def test_a_reroll_has_a_line_within_its_exchange():
    fight = Story(person("Ann", skills={"キック": 60}), foe("Bob"), rule_file=REROLL)
    fight.choose("attack:キック", dice=[70, 30])
    assert told(exchanges(fight)[0])[1:] == ["攻撃 70 60 失敗", "《もう一度》", "振り直し", "攻撃 30 60 成功"]


CURSE = """
[[rule]]
name = "呪い"
when = "action"
target = "foe"
lose = { hp = 2 }
to = "other"
"""


def test_a_tables_own_action_is_an_exchange_even_straight_after_another_by_the_same_person():
    fight = Story(person("Ann", skills={"キック": 60}), foe("Bob"), rule_file=CURSE)
    fight.gm("check", people=["Ann"], skill="キック", dice=[70])
    fight.choose(next(key for key in fight.offered() if "呪い" in key))
    assert told(exchanges(fight)[1]) == ["Ann →Bob 《呪い》", "HP 12 10"]


def test_a_weapon_arts_die_is_called_so():
    swordsman = person("Ann", skills={"日本刀": 70, "武器術（日本刀）": 50}, weapons=["日本刀"])
    fight = Story(swordsman, foe("Bob"), on=["coc.martial-die", "coc.weapon-arts"])
    fight.choose("attack:日本刀", dice=[50])
    fight.choose("pass", dice=[1, 1])
    assert any("(武器術 50 以下)" in line for line in fight.log())


def test_a_monster_that_fails_to_evade_is_said_to_be_hit():
    fight = SwordWorldStory(hero("Ann"), monster("Gob"))
    fight.choose("pass")
    fight.choose("attack:Sword", dice=[3, 4, 4, 4])  # 7+2+2 hits 10. Key 10 reads 4 at 8, and +4.
    assert "Gob: 回避。回避点 10 → かわせず命中" in fight.log()
    assert told(exchanges(fight)[0]) == [
        *("Ann →Gob Sword", "命中判定 11", "回避 10 失敗", "ダメージ 8", "生命点 30 22")
    ]
    assert exchanges(fight)[0].verdict == "hit"


def test_a_spell_takes_in_its_price_and_a_critical_stands_out():
    fight = SwordWorldStory(hero("Ann", skills={"sorcerer": 1}), monster("Gob"))
    fight.choose("pass")
    fight.choose("cast:エネルギー・ボルト", dice=[5, 5, 5, 5, 1, 2])
    (spell,) = exchanges(fight)
    assert told(spell)[:3] == ["Ann →Gob 《エネルギー・ボルト》", "精神点 12 7", "行使判定 13"]
    assert (spell.highlight, spell.verdict) == ("critical", "worked")


def test_a_defence_is_named_on_its_roll_and_plans_and_expiries_are_folded_away():
    fight = KyojitsuStory(ann(), bob())
    fight.choose("focus-attack")
    fight.do("weapon-attack:縦斬り", dice=[80])
    fight.choose("evade", dice=[100, 5])
    (attack,) = exchanges(fight)
    assert [part.text for part in attack.parts] == ["命中判定", "攻撃回避", "ダメージ", "HP"]
    assert attack.verdict == "hit"
    assert "【攻撃集中】解除" in attack.lines[-1].text
    assert [len(one.lines) for one in entries(fight) if one.kind == "routine"] == [2]


@pytest.mark.parametrize("example", ["shrine", "witch-barrow", "haunted-shrine"])
def test_every_line_of_a_whole_fight_is_in_one_entry_and_can_be_worded(example):
    scenario = load_scenario(examples()[example], None)
    state = scenario.begin(3)
    state.unattended = True
    session = Session.start(scenario.game, scenario.rule_set, state)
    for seat, language in ((GM, "en"), (Seat(), "ja")):
        events, say = View(session, seat).log(), StrictNarrator(language, session.game, {}, [PACKAGE])
        groups = groups_of(session.game.event_meanings, events)
        assert sorted(number for group in groups for number in group.numbers) == list(range(len(events)))
        assert len([exchange(say, group) for group in groups]) < len(events) / 2


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_name_that_a_game_gives_a_meaning_is_a_message(game):
    say, meanings = StrictNarrator("ja", game), game.event_meanings
    for name in (*meanings.roles, *meanings.highlights):
        keys = (name, f"grade-{name}", f"event-{name}")
        assert any(say.variables(key) or say.lookup(key, {"amount": 1}) for key in keys), name


def test_a_trait_at_the_start_of_a_turn_stays_out_of_the_same_persons_last_exchange():
    attack = {"kind": "check", "who": "c1", "grade": "failure"}
    trait = {"kind": "note", "who": "c1", "note": {"key": "written-acts"}}
    assert len(groups_of(EventMeanings(), [attack, trait], ["one step", "the next"])) == 2


def test_an_event_of_an_unknown_kind_still_finds_a_place():
    (group,) = groups_of(EventMeanings(), [{"kind": "from-the-future", "who": "c1"}])
    assert exchange(game_narrator("ja", all_games()[0]), group).title
