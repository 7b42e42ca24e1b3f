"""Taking a room's members into an encounter: who is in the fight, where they stand, and under what rules."""

import pytest

from gunbai.files.rule_files import load_rules, rules_from
from gunbai.lab.fight_spec import FightSpec
from gunbai.lab.parameters import parameter_called, parameters_of
from gunbai.rooms.room_rules import read_encounter
from tests.support.refusals import error_text
from tests.support.rooms import begin_fight, call, member, new_room, opposition_of, whole_log
from tests.support.web_scenarios import FIGHTS, session_of

each_game = pytest.mark.parametrize("game", FIGHTS)
POKER = {"name": "火かき棒", "damage": "1D8", "chance": 45}


def cultist(side="enemy", **keys):
    return {"like": "狂信者", "side": side, **keys}


def bandit(side="enemy", **keys):
    return {"like": "山賊", "side": side, **keys}


def fight(room, *combatants, **keys):
    begin_fight(room, {"combatant": list(combatants), **keys})
    return {one.name: one for one in room.session.fight.present}


def places(room):
    return [one.position for one in room.members]


def kill(room, who):
    if "dead" in room.session.game.conditions:
        call(room, "condition", who=who, condition="dead")
    else:
        call(room, "set", who=who, path="hp", value="-999")


def prepared(room, document):
    return room.prepare(read_encounter(room.session.game, room.rule_set, document))


def test_with_no_positions_the_members_have_none(registry):
    room = new_room(registry)
    fight(room, cultist(), party_start=[[1, 1]])
    assert places(room) == [None, None]


def test_with_no_places_of_their_own_they_stand_eight_metres_from_the_foes_and_not_from_an_ally(registry):
    room = new_room(registry)
    fight(room, cultist(position=[12, 5]), cultist("party", bot=True, position=[4, 5]))
    assert places(room) == [(4, 6), (4, 7)]


@pytest.mark.parametrize(
    ("start", "wanted"),
    [
        (["x2.y2"], [(2, 2), (2, 3)]),
        (["x2.y2", "x1.y5", "x1.y1"], [(2, 2), (1, 5)]),
        (["x2.y2", "x2.y2"], [(2, 2), (2, 1)]),
        (["x5.y1"], [(4, 1), (4, 2)]),
        (["x30.y5"], [(6, 5), (6, 4)]),
    ],
    ids=["a file", "a square each", "the same square", "an obstacle", "off the board"],
)
def test_they_start_where_the_encounter_says_or_as_near_as_is_free(registry, start, wanted):
    room, board = new_room(registry, "kyojitsu"), {"width": 6, "height": 5, "blocked": ["x5.y1"]}
    fight(room, bandit(position="x5.y2"), board=board, party_start=start)
    assert places(room) == wanted


def test_a_board_with_no_positions_gives_everyone_a_square(registry):
    everyone = fight(new_room(registry, "kyojitsu"), bandit(count=9)).values()
    assert len({one.position for one in everyone}) == 11


def test_a_full_board_is_refused_and_one_who_is_away_needs_no_square(registry):
    room, board = new_room(registry, "kyojitsu"), {"width": 3, "height": 1}
    assert "no room for a party of 2" in error_text(lambda: fight(room, bandit(count=2), board=board))
    call(room, "remove", who="c2")
    assert len({one.position for one in fight(room, bandit(count=2), board=board).values()}) == 3


@pytest.mark.parametrize("square", ["x4.y5", "x1.y1", "x16.y9"])
def test_where_the_members_stand_tells_nothing_of_a_lurker(registry, square):
    room, lurker = new_room(registry, "kyojitsu"), bandit(name="影", lurking="hiding", position=square)
    everyone = fight(room, bandit(position="x12.y5"), lurker, board={"width": 16, "height": 9})
    assert places(room) == [(4, 5), (4, 6)]
    assert everyone["影"].position not in places(room)


def test_a_lurker_does_not_have_the_id_of_an_earlier_fights(registry):
    room, ids = new_room(registry, "kyojitsu"), set()
    for _ in range(3):
        ids.add(fight(room, bandit(lurking="hiding"))["山賊"].id)
        call(room, "end")
    assert len(ids) == 3


def test_foes_face_the_members_unless_the_file_says_which_way(registry):
    guards = [bandit(name="見張り", position="x9.y2", facing="e"), bandit(position="x9.y3")]
    everyone = fight(new_room(registry, "kyojitsu"), *guards, party_start=["x1.y3"])
    assert (everyone["見張り"].facing, everyone["山賊"].facing) == ("e", "w")


def test_a_foe_with_a_members_name_takes_a_number_and_none_of_their_wounds(registry):
    room = new_room(registry)
    call(room, "set", who="c1", path="hp", value="41")
    everyone = fight(room, cultist(name="朝倉", max_hp=9))
    assert [(everyone[name].side, everyone[name].hp) for name in ("朝倉", "朝倉#2")] == [
        ("party", 41),
        ("enemy", 9),
    ]


def test_an_ally_whom_the_gm_plays_is_not_replaced_and_does_not_become_a_member(registry):
    room = new_room(registry)
    assert "案内人" in fight(room, cultist(), cultist("味方", name="案内人", ally=True))
    call(room, "end")
    assert [one.name for one in room.members] == ["朝倉", "水野"]


def test_a_room_with_no_members_takes_the_files_party_but_not_its_allies(registry):
    room, ally = new_room(registry, members=[]), cultist("party", name="案内人", ally=True)
    assert "no members" in error_text(fight, room, cultist())
    assert "no members" in error_text(fight, room, cultist(), ally)
    fight(room, cultist(), ally, cultist("party", name="主人公"))
    assert [one.name for one in room.members] == ["主人公"]


def test_two_factions_with_names_of_their_own_are_both_foes(registry):
    everyone = fight(new_room(registry), cultist("赤組"), cultist("青組"))
    assert [one.side for one in everyone.values()] == ["party", "party", "赤組", "青組"]


def test_a_party_with_a_name_of_its_own_is_found_even_behind_the_enemy(registry):
    text = 'game = "cthulhu"\ncombatant = [{like = "狂信者", side = "敵"}, {like = "狂信者", side = "赤組"}]'
    room = registry.host(session_of(text))
    call(room, "end")
    everyone = fight(room, cultist(name="門番"), cultist("party", name="案内人", bot=True))
    assert [one.id for one in room.members] == ["c2"]
    assert [one.side for one in everyone.values()] == ["赤組", "enemy", "赤組"]


def test_members_who_were_all_turned_against_the_party_are_the_party_again(registry):
    room = new_room(registry)
    fight(room, cultist())
    for id in ("c1", "c2"):
        call(room, "set", who=id, path="side", value="enemy")
    call(room, "end")
    assert [one.side for one in fight(room, cultist()).values()] == ["party", "party", "enemy"]


@each_game
def test_the_dead_stay_dead_and_a_party_that_is_all_dead_starts_no_fight(registry, game):
    room = new_room(registry, game)
    kill(room, "c1")
    begin_fight(room)
    assert (member(room, "c1").fate, room.session.fight.state.outcome) == ("dead", None)
    call(room, "end")
    kill(room, "c2")
    assert "All the members are down" in error_text(begin_fight, room)


def test_an_encounter_with_nobody_to_fight_is_refused(registry):
    assert "nobody to fight" in error_text(fight, new_room(registry), cultist("party", bot=True))


@pytest.mark.parametrize(("game", "foe"), [("cthulhu", cultist), ("kyojitsu", bandit)])
def test_the_members_count_towards_the_two_hundred(registry, game, foe):
    room = new_room(registry, game)
    assert "200" in error_text(prepared, room, {"combatant": [foe(count=199, position=[9, 1])]})
    state = prepared(room, {"combatant": [foe(count=198, position=[9, 1])]}).state
    assert len({one.position for one in state.combatants.values()}) == 200


def test_a_die_that_was_forced_in_the_scene_waits_for_the_fight(registry):
    room = new_room(registry)
    call(room, "force", who="c1", result="3")
    assert prepared(room, opposition_of("cthulhu")).state.forced


def test_an_encounters_tactics_end_with_its_fight(registry):
    room = new_room(registry)
    fight(room, cultist(tactics="臆病"), tactics={"臆病": [{"do": "逃走"}]})
    call(room, "end")
    assert room.session.fight.state.tactics == {}


def with_rules(registry, **file):
    room = new_room(registry, rules="base")
    room.change_rules(rules_from(room.session.game, {"preset": "base", **file}), "うちの卓")
    return room


def test_an_encounter_may_use_the_rooms_monsters_and_gear_beside_its_own(registry):
    room = with_rules(registry, weapon=[POKER], monster=[{"name": "大食らい", "like": "井戸這い", "hp": 43}])
    own = {"モンスター": [{"name": "門番", "like": "狂信者", "weapons": ["火かき棒"]}]}
    everyone = fight(room, cultist(like="大食らい"), cultist(like="門番"), rules=own)
    assert (everyone["大食らい"].hp, str(everyone["門番"].weapon("火かき棒").damage)) == (43, "1D8")
    call(room, "end")
    assert "門番" not in room.session.game.ready_made()


def test_of_two_namesakes_the_encounters_monster_and_the_rooms_rule_are_played(registry):
    def file(number):
        return {
            "monster": [{"name": "主", "like": "井戸這い", "hp": number}],
            "rule": [{"name": "霧", "values": {"幅": number}, "when": "chance", "subtract": "幅"}],
        }

    room = with_rules(registry, **file(20))
    assert fight(room, cultist(like="主"), rules=file(30))["主"].hp == 30
    assert room.session.rule_set.settings()["table.霧"] == {"幅": 20}


def test_an_encounters_own_rule_keeps_its_switch_and_its_numbers(registry):
    rules = [{"name": name, "values": {"幅": 5}, "when": "chance", "add": "幅"} for name in ("霧", "雨")]
    room = new_room(registry)
    fight(room, cultist(), rules={"rule": rules, "rules": {"table.霧": {"幅": 7}, "table.雨": False}})
    settings = room.session.rule_set.settings()
    assert (settings["table.霧"], "table.雨" in settings) == ({"幅": 7}, False)


def test_a_mistake_in_an_encounters_rules_is_numbered_as_in_its_file(registry):
    room = with_rules(registry, weapon=[POKER])
    broken = {"weapon": [{"name": "鞭", "chanse": 5}]}
    assert "rules > weapon #1 鞭" in error_text(lambda: fight(room, cultist(), rules=broken))


def test_a_member_can_go_on_after_a_condition_that_only_the_encounter_had(registry):
    room = new_room(registry)
    fight(room, cultist(), rules={"condition": [{"name": "恍惚"}]})
    call(room, "condition", who="c1", condition="condition:恍惚")
    call(room, "end")
    assert not [kind for kind in member(room, "c1").effects if "恍惚" in kind]
    assert not [line for line in whole_log(room) if "condition:" in line]


@each_game
def test_every_parameter_that_the_lab_offers_can_be_set(registry, game):
    room = new_room(registry, game)
    call(room, "set", who="c1", path="hp", value="41")
    scenario = prepared(room, opposition_of(game))
    offered = [one for one in parameters_of(scenario) if one.owner in ("朝倉", "門番")]
    assert {one.owner for one in offered} == {"朝倉", "門番"}
    for one in offered:
        assert parameter_called(one.set_to(one.value), one.name).value == one.value


@each_game
def test_the_lab_changes_either_side_and_the_members_keep_their_wounds(registry, game):
    room = new_room(registry, game)
    call(room, "set", who="c1", path="hp", value="41")
    scenario = prepared(room, opposition_of(game))
    for name, value in (("門番.count", 3), ("水野.count", 2), ("門番.hp", 1)):
        scenario = parameter_called(scenario, name).set_to(value)
        assert parameter_called(scenario, name).value == value
    for changed in (scenario, scenario.under(load_rules(room.session.game, "house"))):
        assert changed.state.combatants["c1"].hp == 41
    assert len(room.members) == 2


def test_the_lab_plays_the_members_in_the_places_of_a_files_own_party(registry):
    room = new_room(registry)
    written = [cultist("party", position=[1, 1]), cultist(name="門番", position=[2, 1], max_hp=1)]
    more = parameter_called(prepared(room, {"combatant": written}), "enemy.count").set_to(2)
    assert [(one.name, one.position) for one in more.state.combatants.values()] == [
        ("朝倉", (1, 1)),
        ("水野", (1, 2)),
        ("門番#1", (2, 1)),
        ("門番#2", (2, 2)),
    ]
    assert FightSpec.of(more).play(1, range(1, 3)).sides == ("party", "enemy")
