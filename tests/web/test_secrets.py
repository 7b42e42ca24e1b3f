"""Who is told what, case by case. `test_two_worlds.py` looks for the leaks that nobody has thought of."""

import pytest

from gunbai.engine.events import Chatted
from gunbai.rooms.seats import SeatLink

PAIR = """
game = "cthulhu"
combatant = [
    { like = "狂信者", name = "Ann", side = "party" },
    { like = "狂信者", name = "Bob", side = "party" },
    { like = "狂信者", name = "Foe", side = "enemy" },
]
"""


@pytest.fixture
def fight(site):
    return site.host(PAIR)


def readers(fight, words, *others):
    keys = {"gm": fight.gm, "ann": fight.players[0], "bob": fight.players[1], "spectator": fight.spectator}
    keys |= {f"other {number}": key for number, key in enumerate(others, 1)}
    return [name for name, key in keys.items() if words in "".join(fight.log(key))]


def seat_for(site, fight, *ids):
    site.registry.seat_links.put(seat := SeatLink(room=fight.room.id, label="Another", plays=list(ids)))
    return seat.secret


@pytest.mark.parametrize("line", ["SCCB<=60％ 心理学", "SCCB<= 60", "S choice[A,B]", "S 1d100"])
def test_a_secret_roll_with_a_slip_is_rolled_for_the_sender_and_the_gm(fight, line):
    fight.send(fight.players[0], "chat", text=f"{line} 犯人の嘘").raise_for_status()
    assert readers(fight, "犯人の嘘") == readers(fight, "＞") == ["gm", "ann"]


def test_one_that_cannot_be_rolled_goes_back_with_the_reason(fight):
    reply = fight.send(fight.gm, "chat", text="SCCB<=心理学 犯人の嘘")
    assert (reply.status_code, readers(fight, "犯人の嘘")) == (400, [])
    assert "シークレットダイス" in reply.json()["message"]


def test_nor_does_the_gm_narrate_one_by_mistake(fight):
    reply = fight.send(fight.gm, "override", option="say", args={"text": "S1D100 犯人"})
    assert (reply.status_code, readers(fight, "犯人")) == (400, [])


@pytest.mark.parametrize(("line", "rolled"), [("1d6ふって", "(1D6) ＞"), ("1d100 <= 50", "(1D100<=50) ＞")])
def test_an_open_roll_with_a_slip_is_rolled_for_everyone(fight, line, rolled):
    fight.send(fight.players[0], "chat", text=line).raise_for_status()
    assert readers(fight, rolled) == ["gm", "ann", "bob", "spectator"]


def test_a_secret_roll_is_the_seats_and_not_its_characters(site, fight):
    both = seat_for(site, fight, "c1", "c2")
    fight.send(both, "chat", text="SCCB<=50 内緒", speaker="c1").raise_for_status()
    assert readers(fight, "内緒", both) == ["gm", "other 1"]


def test_so_is_one_that_the_first_release_logged(site, fight):
    both = seat_for(site, fight, "c1", "c2")
    fight.room.session.add_to_log(Chatted("Ann", "S1D6 内緒", ["(1D6) ＞ 3"], audience=("c1", "c2")))
    assert readers(fight, "内緒", both) == ["gm", "other 1"]


def test_a_spectator_sees_their_own_secret_roll(site, fight):
    fight.send(fight.spectator, "chat", text="S1D6 内緒").raise_for_status()
    assert readers(fight, "内緒", seat_for(site, fight)) == ["gm", "spectator"]


def test_the_gms_secret_roll_for_a_character_is_neither_told_to_their_player_nor_typed_by_them(fight):
    fight.override("dice", people=["c1"], source="typed")
    fight.override("roll", who="c1", command="SCCB<=50 内緒")
    assert readers(fight, "内緒") == ["gm"]


def test_the_text_export_marks_secret_lines(site, fight):
    for line in ("S1D6 内緒", "こんばんは"):
        fight.send(fight.gm, "chat", text=line)
    secret, talk = site.get(f"/table/{fight.gm}/log.txt?inline=true").text.splitlines()[-2:]
    assert (secret.startswith("[非公開] GM: S1D6 内緒"), talk.strip()) == (True, "GM: こんばんは")


def test_an_answer_under_way_outlasts_a_forced_die_and_its_undoing(fight):
    fight.override("bot", people=["c2", "c3"], tactics="sensible")
    reply, log = fight.suggested(), fight.log(fight.players[0])
    fight.override("force", who="c3", result="1")
    fight.send(fight.gm, "undo", moment=fight.view()["moment"]).raise_for_status()
    assert fight.log(fight.players[0]) == log
    assert [fight.send(fight.players[0], "answer", **reply).status_code for _ in range(2)] == [204, 409]


def test_an_answer_that_was_undone_is_not_taken_again_late(fight):
    fight.override("bot", people=["c2", "c3"], tactics="sensible")
    reply = fight.suggested()
    fight.send(fight.players[0], "answer", **reply).raise_for_status()
    fight.send(fight.gm, "undo", moment=fight.view()["moment"]).raise_for_status()
    assert fight.send(fight.players[0], "answer", **reply).status_code == 409
    assert "ann" in readers(fight, "」を取り消した")
