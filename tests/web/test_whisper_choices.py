"""Whom the GM can whisper to, and who then reads it."""

from gunbai.rooms import admission
from gunbai.rooms.member_requests import MemberRequest


def choices(fight):
    return {one["label"]: one["value"] for one in fight.view()["whisper_to"]}


def join(site, fight, player, member):
    request = MemberRequest(room=fight.room.id, kind="seat", player=player, member=member)
    admission.ask_for_seat(site.registry, request)
    return admission.admit(site.registry, fight.room, request).secret


def test_a_player_who_came_by_the_invitation_has_one_entry(site, fight):
    earlier = choices(fight)
    assert list(earlier) == ["朝倉（未接続）", "水野（未接続）", "見学（未接続）"]
    key = join(site, fight, "みき", "c1")
    now = choices(fight)
    assert list(now) == ["水野（未接続）", "みき（朝倉）", "見学（未接続）"]
    for text, to in (
        ("一", now["みき（朝倉）"]),
        ("二", earlier["朝倉（未接続）"]),
        ("三", now["水野（未接続）"]),
    ):
        fight.send(fight.gm, "chat", text=text, to=to).raise_for_status()
    assert [line for line in fight.log(key) if "GM →" in line] == ["GM → みき: 一", "GM → 朝倉: 二"]
    assert "みきさんが別の席で担当" in site.get(f"{fight.gm_pages}/seats").text


def test_a_characters_own_link_is_listed_while_someone_has_it_open(site, fight):
    join(site, fight, "みき", "c1")
    with site.socket(fight.players[0]) as socket:
        socket.receive_text()
        assert next(iter(choices(fight))) == "朝倉"


def test_a_characters_old_name_does_not_pass_for_a_player(site, fight):
    fight.override("set", who="c1", path="name", value="朝日")
    assert next(iter(choices(fight))) == "朝日（未接続）"
    fight.send(fight.gm, "undo", moment=fight.room.moment).raise_for_status()
    assert next(iter(choices(fight))) == "朝倉（未接続）"
