"""What a line of chat does in a room: changes of gauge, palette rolls and whispers."""

import pytest

from gunbai.engine.views.seat import GM
from gunbai.rooms.registry import Registry
from gunbai.rooms.seats import SeatLink
from tests.support.refusals import error_text
from tests.support.rooms import act, begin_fight, call, member, new_room, undo, whole_log

INVESTIGATOR = {
    "name": "朝倉",
    "abilities": dict.fromkeys(("STR", "CON", "POW", "DEX", "APP", "SIZ", "INT", "EDU"), 12),
    "skills": {"目星": 60, "聞き耳": 60},
    "armor": 3,
}
"""With 12 HP, 12 MP and 60 SAN."""
GAMES = ("cthulhu", "swordworld", "kyojitsu")


@pytest.fixture
def room(registry):
    return new_room(registry, members=[INVESTIGATOR, INVESTIGATOR | {"name": "水野"}], rules="base")


def seat_of(registry, room, id):
    return next(link.seat for link in registry.seat_links.at(room.id) if id in link.plays)


@pytest.fixture
def say(registry, room):
    def say(text, who="c1", **more):
        room.chat(seat_of(registry, room, who), member(room, who).name, text, who, **more)

    return say


def kinds(room):
    return [line.event["kind"] for line in room.session.save.log if not line.undone]


@pytest.mark.parametrize(
    ("line", "gauge", "after"),
    [
        (":SAN-3", "san", 57),
        ("：ＳＡＮ－３", "san", 57),
        (":正気度ー3 こわい", "san", 57),
        (":san - 3", "san", 57),
        (":HP-4", "hp", 8),
        (":HP-4痛い", "hp", 8),
        (":HP-2D1", "hp", 10),
        (":HP-(1D1+2)", "hp", 9),
        (":HP-({STR}/4)", "hp", 9),
        (":HP-(1D1-3)", "hp", 12),
        (":HP+5", "hp", 12),
        (":MP=5", "mp", 5),
        ("：ＭＰ＝５", "mp", 5),
        (":MP-99", "mp", 0),
        (":HP-1 :MP-2", "mp", 10),
        (":HP-5:HP+1D1+1", "hp", 9),
    ],
)
def test_a_gauge_is_changed_as_in_ccfolia_and_armour_stops_none_of_it(room, say, line, gauge, after):
    say(line)
    assert getattr(member(room, "c1"), gauge) == after
    assert getattr(member(room, "c2"), gauge) in (12, 60)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("fighting", [False, True])
def test_a_change_comes_after_its_line_and_is_undone_without_it(registry, game, fighting):
    room = new_room(registry, game)
    if fighting:
        begin_fight(room)
    room.chat(GM, "GM", "どうぞ")
    before = len(whole_log(room))
    room.chat(seat_of(registry, room, "c1"), "朝倉", ":HP-3", "c1")
    assert member(room, "c1").hp == 57
    assert whole_log(room)[before] == "朝倉: :HP-3"
    assert whole_log(Registry(registry.database).room(room.id)) == whole_log(room)
    undo(room)
    assert member(room, "c1").hp == 60
    assert whole_log(room)[before:-1] == ["朝倉: :HP-3"]


def test_a_typed_wound_has_its_consequences(room, say):
    say(":HP=2")
    assert not member(room, "c1").standing


def test_a_typed_loss_of_five_san_may_bring_insanity(room, say):
    call(room, "force", who="c1", result="10")  # The idea roll.
    say(":SAN-5")
    assert [one.topic for one in room.session.decisions.values()] == ["bout"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (":勇気-3", "These can be changed: HP, MP, SAN"),
        (":HP-1 :勇気-3", "勇気"),
        (":HP-1D6+2", ":HP-(1D6+2)"),
        (":SAN-1/1D3", "two ways"),
        (":HP-3x", "no number"),
        (":HP-{謎}", "謎"),
        (":HP-99999", "9999"),
        (":HP-1 S1D100 内緒", "secret"),
    ],
)
def test_a_line_that_is_refused_changes_nothing(room, say, line, message):
    before = whole_log(room)
    assert message in error_text(say, line).replace("9,999", "9999")
    assert (member(room, "c1").hp, whole_log(room)) == (12, before)


@pytest.mark.parametrize(
    "line", [":-)", ":D", ":HP", "さっきの :HP-3 は間違い", ":note-to-self", "10:30-11:00"]
)
def test_talk_that_only_looks_like_a_change_is_talk(room, say, line):
    before = room.moment
    say(line)
    assert (room.moment, whole_log(room)[-1]) == (before, f"朝倉: {line}")


def test_only_ones_own_character_can_be_changed(registry, room):
    assert "Whose" in error_text(room.chat, seat_of(registry, room, "c1"), "朝倉", ":HP-3", "c2")
    assert "Whose" in error_text(room.chat, GM, "GM", ":HP-3")
    room.chat(GM, "水野", ":HP-3", "c2")
    assert member(room, "c2").hp == 9


def test_a_change_to_a_foe_is_not_read_out(registry, room):
    begin_fight(room)
    room.chat(GM, "門番", ":HP=941", "c3")
    assert member(room, "c3").hp == 941
    assert "941" not in "".join(whole_log(room, seat_of(registry, room, "c1")))


@pytest.mark.parametrize(
    "line",
    [
        "CCB<={目星}",
        "CCB<={目星} 書斎を調べる",
        "CCB<=60 【目星】",
        "CC<=60【目星】本棚",
        "1d100<=60 目星",
        "ＣＣＢ＜＝６０　目星",
        "CCB<= 60％ 目星",
    ],
)
def test_a_palette_roll_is_the_skills_check(room, say, line):
    call(room, "force", who="c1", result="30")
    say(line)
    assert member(room, "c1").experience == ("目星",)
    assert kinds(room)[-2:] == ["chat", "check"]
    undo(room)
    assert member(room, "c1").experience == ()


@pytest.mark.parametrize(
    "line",
    [
        "CCB<=60",
        "CCB<=80 【目星】",
        "CCB<={目星}+20",
        "CCB<={目星} 【聞き耳】",
        "CCB<=60 【第六感】",
        "SCCB<={目星}",
        "x2 CCB<={目星}",
        "1D100 目星",
    ],
)
def test_a_roll_that_may_be_something_else_is_only_a_roll(room, say, line):
    call(room, "request:check", people=["c1"], skill="目星")
    before = room.moment
    say(line)
    assert room.moment == before
    assert "＞" in next(said for said in whole_log(room) if line in said)


@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize("line", ["CCB<=56 【目星】", "SCCB<=56 目星", "1D100<=65 SANチェック"])
def test_only_the_speaker_is_told_that_a_palettes_number_is_not_the_sheets(
    registry, room, say, line, fighting
):
    if fighting:
        begin_fight(room)
    say(line)
    assert "now has 60" in whole_log(room, seat_of(registry, room, "c1"))[-1]
    assert "now has" not in "".join(whole_log(room, seat_of(registry, room, "c2")))


@pytest.mark.parametrize(
    "line", ["CCB<=60+20 目星", "CCB<={目星}+20", "CCB<=50 STR", "SCCB<=60 目星", "CCB<=50"]
)
def test_a_number_that_is_meant_draws_no_remark(room, say, line):
    say(line)
    assert kinds(room)[-1] == "chat"


def test_an_adventurer_is_told_of_an_old_bonus_too(registry):
    room = new_room(registry, "swordworld")
    room.chat(GM, "朝倉", "2D6+8 【精神抵抗】", "c1")
    assert "now has 9" in whole_log(room)[-1]


def test_a_monsters_attack_is_a_variable(room):
    foe = {"like": "狂信者", "side": "enemy", "weapons": [{"name": "かぎ爪", "chance": 35}]}
    begin_fight(room, {"game": "cthulhu", "combatant": [foe]})
    room.chat(GM, "狂信者", "CCB<={かぎ爪}", "c3")
    assert "(1D100<=35)" in whole_log(room)[-1]


def test_each_roll_of_a_repeat_stands_apart(room, say):
    say("x2 1D1")
    assert whole_log(room, language="ja")[-1] == "朝倉: x2 1D1 #1 (1D1) ＞ 1 / #2 (1D1) ＞ 1"


@pytest.mark.parametrize("how", ["palette", "tap", "request"])
def test_a_player_reads_that_their_psychology_was_rolled_for_the_gm(registry, room, say, how):
    seat = seat_of(registry, room, "c1")
    if how == "request":
        call(room, "request:check", people=["c1"], skill="心理学")
    if how == "tap":
        act(room, "c1", "skill:心理学", seat)
    else:
        say("CCB<=5 【心理学】")
    assert sum("for the GM's eyes" in line for line in whole_log(room, seat)) == 1
    assert all(event["kind"] != "check" for event in room.view(seat).log())


def test_in_a_fight_a_palette_roll_is_only_a_roll(room, say):
    begin_fight(room)
    before = room.moment
    say("CCB<={目星}")
    assert room.moment == before


def test_a_palette_roll_answers_the_request_for_it_with_the_gms_modifier(room, say):
    call(room, "request:check", people=["c1"], skill="聞き耳")
    call(room, "request:check", people=["c1", "c2"], skill="目星", modifier=-20)
    call(room, "force", who="c1", result="50")
    say("CCB<={目星}")
    assert room.session.save.log[-1].event["grade"] == "failure"
    left = [(one.who, one.args["skill"]) for one in room.session.fight.state.requests]
    assert left == [("c1", "聞き耳"), ("c2", "目星")]


@pytest.mark.parametrize(
    ("request_", "blanks", "line"),
    [
        ("san", {"loss": "1/1"}, "1d100<={SAN} 【正気度ロール】"),
        ("san", {"loss": "1/1"}, "CCB<=60 SANチェック"),
        ("check", {"skill": "POW×3"}, "CCB<={POW}*3"),
        ("check", {"skill": "STR"}, "CCB<={STR}*5 【STR × 5】"),
        ("check", {"skill": "目星", "secret": "yes"}, "SCCB<={目星}"),
    ],
)
def test_other_requests_that_a_palette_answers(room, say, request_, blanks, line):
    call(room, f"request:{request_}", people=["c1"], **blanks)
    say(line)
    assert room.session.fight.state.requests == []


@pytest.mark.parametrize(
    ("game", "request_", "blanks", "line", "not_it"),
    [
        # An adventurer of level 7 with 12 in 精神力 adds 7 and 2.
        ("swordworld", "named-check", {"item": "精神抵抗"}, "2D6+9 【精神抵抗】", "2D6+8 【精神抵抗】"),
        ("swordworld", "named-check", {"item": "鍵開け"}, "2d 鍵開け判定", "2D6>=7 鍵開け"),
        ("kyojitsu", "check", {"score": "agility"}, "1D100<={agility}", "1D100<={agility}+1"),
    ],
)
def test_each_games_own_palette(registry, game, request_, blanks, line, not_it):
    room = new_room(registry, game)
    call(room, f"request:{request_}", people=["c1"], **blanks)
    room.chat(GM, "朝倉", not_it, "c1")
    assert room.session.fight.state.requests
    room.chat(GM, "朝倉", line, "c1")
    assert not room.session.fight.state.requests
    while questions := room.view(GM).questions():
        room.answer(GM, questions[0].id, questions[0].suggested)
    room.chat(GM, "朝倉", line, "c1")
    assert kinds(room).count("check") >= 2


def test_a_whisper_is_for_its_seat_and_the_gm(registry, room, say):
    first, second = (seat_of(registry, room, id) for id in ("c1", "c2"))
    say("鍵を隠す", to="gm")
    room.chat(GM, "GM", "1D1 足音がする", to=second.id)
    room.chat(GM, "GM", "背後だ", to="c2")
    heard = ["GM → 水野: 1D1 足音がする (1D1) ＞ 1", "GM → 水野: 背後だ"]
    assert whole_log(room)[-3:] == ["朝倉 → GM: 鍵を隠す", *heard]
    assert [line for line in whole_log(room, first) if "→" in line] == ["朝倉 → GM: 鍵を隠す"]
    assert [line for line in whole_log(room, second) if "→" in line] == heard


def test_a_whisper_with_nowhere_to_go_is_handed_back(room, say):
    assert "only to the GM" in error_text(lambda: say("ねえ", to="c2"))
    assert "no such seat" in error_text(lambda: room.chat(GM, "GM", "ねえ", to="gone"))
    assert "ねえ" not in "".join(whole_log(room))


def test_whoever_takes_a_character_over_gets_none_of_its_last_players_secrets(registry, room, say):
    say("内緒1", to="gm")
    say("S1D6 内緒2")
    room.chat(GM, "GM", "内緒3", to="c1")
    room.chat(GM, "GM", "S1D6 内緒4", to="c1")
    begin_fight(room)
    later = SeatLink(room=room.id, label="後任", plays=["c1"]).seat
    assert "内緒" not in "".join(whole_log(room, later))
    assert "".join(whole_log(room, seat_of(registry, room, "c1"))).count("内緒") == 3
