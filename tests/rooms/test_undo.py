"""What undo names, what it leaves standing, and going back to a line of the log."""

import pytest

from gunbai.engine.decisions.options import Answer
from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.engine.views.seat import GM, Seat
from gunbai.engine.views.view import View
from gunbai.present import fight_view, going_back
from gunbai.present.catalogs import game_narrator
from gunbai.rooms.registry import Registry
from tests.support.refusals import refused
from tests.support.rooms import act, begin_fight, call, member, new_room, party_of, undo, whole_log
from tests.support.story import foe

ASAKURA, MIZUNO, SPECTATOR = Seat(frozenset({"c1"})), Seat(frozenset({"c2"})), Seat()


@pytest.fixture
def room(registry):
    asakura, mizuno = party_of("cthulhu")
    room = new_room(registry, members=[asakura | {"abilities": {"DEX": 18}}, mizuno])
    begin_fight(room, {"game": "cthulhu", "title": "門番", "combatant": [foe("門番", DEX=3)]})
    return room


def say(room):
    return game_narrator("ja", room.session.game, room.history.names)


def button(room, seat=GM):
    return fight_view.for_seat(say(room), room, seat).undo


def last_line(room, seat=GM):
    return whole_log(room, seat, "ja")[-1]


def punch(room):
    """朝倉 goes first, and misses."""
    call(room, "force", who="c1", result="90")
    room.answer(ASAKURA, room.view(ASAKURA).prompts()[0].id, Answer("attack:こぶし"))


def back_to(room, text):
    skip = next(n for n, line in enumerate(whole_log(room, GM, "ja")[::-1]) if text in line)
    return going_back.going_back(say(room), room, skip)


def test_the_button_and_then_the_log_name_the_choice_as_far_as_each_seat_may_know(room):
    assert button(room) == "戦闘「門番」の開始"
    punch(room)
    name = button(room)
    assert name == "朝倉: こぶしで攻撃 → 門番"
    assert button(room, ASAKURA) == ""
    undo(room)
    assert last_line(room) == last_line(room, MIZUNO) == f"GM: 「{name}」を取り消した"
    assert last_line(room, SPECTATOR) == "GM: 「朝倉の行動」を取り消した"


def test_a_secret_input_is_neither_named_nor_counted(room):
    punch(room)
    undo(room, 2)
    assert last_line(room) == "GM: 「朝倉の次の 1D100 を 90 に固定」と、その後の 1 手を取り消した"
    assert last_line(room, SPECTATOR) == "GM: 「朝倉の行動」を取り消した"


def test_a_players_settings_are_logged_as_theirs_and_outlast_an_undo(registry, room):
    punch(room)
    call(room, "order", MIZUNO, people=["c2"], order="defence-dodge")
    call(room, "dice", MIZUNO, people=["c2"], source="typed")
    assert last_line(room, MIZUNO) == "水野: ダイスを手入力にした"
    assert button(room).startswith("朝倉: ")
    undo(room)
    room = Registry(registry.database).room(room.id)
    assert [one.who for one in room.view(GM).prompts()] == ["c1"]
    assert whole_log(room, MIZUNO, "ja").count("水野: ダイスを手入力にした") == 1
    undo(room, 2)
    mizuno = member(room, "c2")
    assert (room.session.fight.state.is_scene, mizuno.orders, mizuno.types_dice) == (
        True,
        {"defence": "dodge"},
        True,
    )


def test_going_back_names_what_is_lost_and_keeps_the_chat(registry):
    room = new_room(registry)
    call(room, "set", who="c1", path="HP", value="50")
    call(room, "set", who="c2", path="HP", value="40")
    begin_fight(room)
    call(room, "dice", MIZUNO, people=["c2"], source="typed")
    room.chat(MIZUNO, "水野", "逃げよう")
    call(room, "end")
    back = back_to(room, "60 → 40")
    assert back.lost == [
        "水野のHPを 60 → 40 に変更",
        "戦闘「門番」の開始",
        "水野のダイスを手入力にした",
        "戦闘を打ち切った",
        "戦闘の終了",
    ]
    with refused("error-gm-only"):
        room.go_back(MIZUNO, back.moment, back.line)
    room.go_back(GM, back.moment, back.line)
    with refused("error-stale"):
        room.go_back(GM, back.moment, back.line)
    room = Registry(registry.database).room(room.id)
    assert [(one.hp, one.types_dice) for one in room.members] == [(50, False), (60, False)]
    assert any("逃げよう" in line for line in whole_log(room, ASAKURA))
    assert last_line(room, ASAKURA) == "GM: 「水野のHPを 60 → 40 に変更」を取り消した"


def test_going_back_to_a_chapters_heading_takes_back_its_start(room):
    call(room, "end")
    back = back_to(room, "場面")
    room.go_back(GM, back.moment, back.line)
    assert room.view(GM).prompts()


@pytest.mark.parametrize("line", [(9, 0), (0, 999), (-1, 0), (1, -1)])
def test_a_line_that_is_not_there_is_refused(room, line):
    with refused("error-no-such-line"):
        room.go_back(GM, room.moment, line)


def test_a_line_that_nothing_has_followed_is_refused(room):
    room.chat(GM, "GM", "さて")
    with refused("error-nothing-since"):
        back_to(room, "さて")


def test_inputs_saved_without_summaries_are_named_by_a_replay(room):
    punch(room)
    save = save_format.decode(save_format.encode(room.session.save))
    for entry in (entry for step in save.steps for entry in step.journal):
        entry.summary = None
    assert say(room).say(View(Session.resume(room.session.game, save)).next_undo()) == button(room)


def test_only_a_secret_san_roll_counts_a_held_loss(registry):
    room = new_room(registry, members=[one | {"san": 50} for one in party_of("cthulhu")], rules="base")
    for secret in ("yes", "yes", "no"):
        call(room, "request:san", people=["c1"], loss="3/3", secret=secret)
        act(room, "c1", "requested:0")
    chances = [line.event["chance"]["total"] for line in room.session.save.log if "chance" in line.event]
    assert chances == [50, 47, 50]
    assert [any("held loss of 6" in it for it in whole_log(room, seat)) for seat in (GM, ASAKURA)] == [
        True,
        False,
    ]
