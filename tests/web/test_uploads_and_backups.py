"""Files in and out, and the backup."""

import json
import tracemalloc
from datetime import date
from io import BytesIO
from secrets import token_hex
from tempfile import TemporaryFile
from zipfile import ZipFile

import pytest

from gunbai.engine.play import save_format
from gunbai.engine.play.save_format import LogEntry
from gunbai.lab.fight_spec import FightSpec
from gunbai.rooms import chapters
from gunbai.rooms.backups import back_up, tables_carried
from gunbai.rooms.library import Document
from gunbai.rooms.member_requests import MemberRequest
from gunbai.rooms.registry import Registry
from gunbai.rooms.restoring import restore
from gunbai.rooms.studies import Studies, Study
from gunbai.text.phrases import InputError
from tests.support.files import DUEL, SAMPLES, write
from tests.support.refusals import error_text
from tests.support.rooms import begin_fight, call, member, new_room, undo, whole_log
from tests.support.web_scenarios import FIGHTS

PIECE = (SAMPLES / "piece.json").read_bytes()
RULES = 'game = "swordworld"\nname = "うちの卓"\n[rules]\n"sw.decoy-attack" = { bonus = 2 }\n'


def contents(site):
    return sorted(
        (one.kind, one.name, json.dumps(one.body, sort_keys=True)) for one in site.registry.library.all()
    )


@pytest.mark.parametrize("data", [PIECE, RULES, DUEL], ids=["character", "rules", "scenario"])
def test_a_document_goes_out_as_a_file_and_comes_back_the_same(site, data):
    site.upload(data, name="一戦.toml").raise_for_status()
    before, address = contents(site), f"{site.home}/documents/{site.registry.library.all()[0].id}"
    file = site.get(address).content
    site.post(address, data={"action": "delete"})
    assert contents(site) == []
    site.upload(file).raise_for_status()
    assert contents(site) == before


def test_a_fight_goes_out_as_a_file_and_plays_on_from_it(site, fight):
    fight.send(fight.gm, "answer", **fight.suggested())
    key = (
        site.upload(site.get(f"{fight.gm_pages}/fights/{fight.room.history.chapter.id}/file").content)
        .json()["go"]
        .removeprefix("/table/")
    )
    assert key != fight.gm
    assert fight.log(key) == fight.log()
    assert [fight.view(key)[part] for part in ("cards", "questions")] == [
        fight.view()[part] for part in ("cards", "questions")
    ]


@pytest.mark.parametrize("key", ["rules", "sheet"])
def test_a_scenario_that_names_a_path_is_refused(site, tmp_path, key):
    path = write(
        tmp_path, "there.toml", 'preset = "base"' if key == "rules" else 'name = "読まれた"'
    ).as_posix()
    text = DUEL.replace('"base"', f'"{path}"') if key == "rules" else f'{DUEL}sheet = "{path}"\n'
    assert site.upload(text).json()["error"] == "names-a-file"
    assert contents(site) == []


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\x89PNG\r\n\x1a\n\0\0",
        b"{",
        b"[]",
        b"[[combatant]]\nname =",
        b"combatant = 3",
        b"rules = 3",
        b'{"format": "gunbai-backup", "fights": 3}',
        b"[" * 5000,
        "こんにちは".encode(),
    ],
    ids=lambda data: ascii(data[:16]),
)
def test_what_is_no_file_of_ours_is_refused_in_words(site, data):
    response = site.upload(data)
    assert response.status_code == 400
    assert not response.json()["message"].startswith("error-")
    assert contents(site) == []


@pytest.mark.parametrize("data", [PIECE, RULES.replace("swordworld", "kyojitsu"), RULES])
def test_another_games_file_does_not_join_an_encounter(site, data):
    into = site.new("encounter", "kyojitsu").rpartition("/")[2]
    before = contents(site)
    assert site.upload(data, into=into).status_code == 400
    assert contents(site) == before


def backup_of(site):
    return site.get(f"{site.home}/backup").raise_for_status().content


def notes_on(site, data):
    return site.upload(data).raise_for_status().json()["notes"]


def rooms_of(site):
    return {one.name: site.registry.room(one.id) for one in site.registry.library.all("room")}


def everything_in(backup):
    with ZipFile(BytesIO(backup)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(entries):
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return file.getvalue()


def played_room(site, game="cthulhu"):
    """A scene, a fight called 門番, and the scene after it."""
    room = new_room(site.registry, game)
    begin_fight(room)
    call(room, "end")
    call(room, "set", who="c1", path="hp", value="7")
    return room


def test_a_backup_restores_everything_elsewhere_and_holds_no_link(site, other_site):
    rooms = {game: played_room(site, game) for game in FIGHTS}
    for data in (PIECE, RULES, DUEL):
        site.upload(data).raise_for_status()
    for room in rooms.values():
        site.get(f"{site.home}/rooms/{room.id}/seats").raise_for_status()  # Which makes its invitation.
    asking = site.registry.member_requests.add(MemberRequest(room=room.id, kind="seat", seat_secret="x" * 24))
    database, backup = site.registry.database, backup_of(site)
    # A table that is added to these must keep any secret in a column of that name.
    assert tables_carried(database) == (["seats", "invitations"], ["documents", "studies", "portraits"])
    with_secrets = [table for table in database.tables() if "secret" in database.columns(table)]
    secrets = [row["secret"] for table in with_secrets for row in database.rows(table, "1")]
    secrets += [asking.ticket, asking.seat_secret]
    held = b"".join(everything_in(backup).values())
    assert not any(secret.encode() in held for secret in (site.registry.gm_secret, *secrets))

    assert "6件" in notes_on(other_site, backup)[0]
    assert contents(other_site) == contents(site)
    for document in other_site.registry.library.all("room"):
        room, original = other_site.registry.room(document.id), rooms[document.game]
        assert save_format.encode(room.session.save) == save_format.encode(original.session.save)
        assert whole_log(room) == whole_log(original)
        seats = other_site.registry.seat_links.at(room.id)
        assert [seat.plays for seat in seats] == [[], ["c1"], ["c2"]]
        assert not {seat.secret for seat in seats}.intersection(secrets)
        undo(room, 2)
        assert room.session.decisions
    assert "すべて登録済みです" in notes_on(site, backup)[0]


def test_restoring_keeps_what_is_newer_and_adds_the_older_once(site):
    library, room = site.registry.library, played_room(site)
    site.upload(RULES)
    backup = backup_of(site)
    (rules,) = library.all("rules")
    library.revise(rules, {"rules": {"sw.decoy-attack": {"bonus": 3}}}, rules.name)
    call(room, "set", who="c1", path="hp", value="2")
    assert ["2件" in notes_on(site, backup)[0] for _ in range(2)] == [True, False]
    bonuses = {one.name: one.body["rules"]["sw.decoy-attack"]["bonus"] for one in library.all("rules")}
    assert bonuses == {"うちの卓": 3, "うちの卓 (2)": 2}
    assert {name: member(one, "c1").hp for name, one in rooms_of(site).items()} == {
        "水曜の卓": 2,
        "水曜の卓 (2)": 7,
    }


def test_what_names_a_restored_thing_follows_its_new_id(site, other_site):
    library, room = site.registry.library, played_room(site)
    rules = library.put(Document(kind="rules", game="cthulhu", name="うちの卓", body={}))
    library.revise(rules, {"preset": "base"}, rules.name)
    library.revise(room.document, {"rules": rules.id}, room.document.name)
    encounter = library.put(Document(kind="encounter", game="cthulhu", name="来週", body={}, room=room.id))
    spec = FightSpec.of(site.host().room.session)
    study = Study(origin=f"/encounters/{encounter.id}/lab", titles={}, spec=spec, seed=1, state="done")
    Studies(site.registry.database).put(study)
    library.delete(library.put(Document(kind="rules", game="cthulhu", name="捨てた", body={})).id)
    room.chat(site.registry.seat_links.at(room.id)[1].seat, "朝倉", "S1D100 内緒")
    notes_on(other_site, backup_of(site))
    library, room = other_site.registry.library, rooms_of(other_site)["水曜の卓"]
    (rules,), (encounter,) = library.all("rules"), library.all("encounter")
    assert (room.document.body["rules"], encounter.room) == (rules.id, room.id)
    assert Studies(other_site.registry.database).get(study.id).origin == f"/encounters/{encounter.id}/lab"
    assert {one.name: one.version_of for one in library.bin()} == {"うちの卓": rules.id, "捨てた": None}
    seats = other_site.registry.seat_links.at(room.id)
    assert ["内緒" in "".join(whole_log(room, one.seat)) for one in seats] == [False, True, False]


def test_a_new_column_or_table_is_carried_with_no_new_code(site, other_site):
    for one in (site, other_site):
        one.registry.database.execute("ALTER TABLE chapters ADD COLUMN weather TEXT")
        one.registry.database.execute("CREATE TABLE maps (id TEXT PRIMARY KEY, room TEXT, drawing BLOB)")
    site.registry.database.execute("INSERT INTO maps VALUES ('m', ?, ?)", site.host().room.id, b"[1]")
    site.registry.database.execute("UPDATE chapters SET weather = '雨'")
    notes_on(other_site, backup_of(site))
    (room,), database = rooms_of(other_site).values(), other_site.registry.database
    assert database.execute("SELECT room, drawing FROM maps") == [(room.id, b"[1]")]
    assert database.execute("SELECT weather FROM chapters") == [("雨",)]


def test_a_damaged_fight_is_named_and_skipped_and_stops_nothing_else(site, other_site):
    room, _ = played_room(site), site.host()
    sound = backup_of(site)
    fight = chapters.of_room(site.registry.database, room.id)[1]
    site.registry.database.execute(
        "UPDATE lines SET line = x'7bff' WHERE chapter = ? AND place = 1", fight.id
    )
    added, skipped = notes_on(other_site, backup_of(site))
    assert "2件" in added
    assert "水曜の卓 / 門番" in skipped
    assert "水曜の卓 / 門番" in site.get(site.home).text
    restored = rooms_of(other_site)["水曜の卓"]
    assert member(restored, "c1").hp == 7
    begin_fight(restored)
    assert (
        "1件" in notes_on(site, sound)[0]
    )  # An earlier backup brings it back, though nothing has been played.


def test_damage_within_a_backup_loses_only_the_fight_that_it_is_in(site, other_site):
    played_room(site)
    entries = everything_in(backup_of(site))
    backup = zipped(entries).replace(
        entries["rooms/0/1.lines"], entries["rooms/0/1.lines"].replace(b"c1", b"c7")
    )
    assert "門番" in notes_on(other_site, backup)[1]
    assert member(rooms_of(other_site)["水曜の卓"], "c1").hp == 7


def test_a_restore_that_is_cut_short_leaves_no_part_of_a_room(site, other_site, monkeypatch):
    def fail(*arguments):
        raise InputError("error-store", reason="The disk is full")

    played_room(site)
    with monkeypatch.context() as patch:
        patch.setattr(chapters, "attach", fail)
        assert other_site.upload(backup_of(site)).status_code == 503
    assert contents(other_site) == []
    assert Registry(other_site.registry.database).database.execute("SELECT * FROM lines") == []
    assert "1件" in notes_on(other_site, backup_of(site))[0]


def test_a_backup_that_is_cut_short_or_newer_restores_nothing(site, fight, other_site):
    backup = backup_of(site)
    newer = everything_in(backup) | {"gunbai-backup.json": '{"version": 99}'}
    assert other_site.upload(zipped(newer)).json()["error"] == "newer-version"
    assert other_site.upload(backup[:-100]).json()["error"] == "damaged-backup"
    assert contents(other_site) == []


def test_a_backup_is_read_back_whatever_its_size_and_never_held_whole(site, other_site, monkeypatch):
    """In small: the limit on any other upload is below the backup's size, and memory is counted."""
    for _ in range(12):
        room = site.host().room
        room.session.save.log += [LogEntry({"kind": "chat", "text": token_hex(5000)}) for _ in range(50)]
        room.history.write()
    stored = 12 * 50 * 10_000
    with TemporaryFile() as file:
        tracemalloc.start()
        try:
            file.writelines(back_up(site.registry.database))
            assert restore(other_site.registry.database, file).added == 12
            assert tracemalloc.get_traced_memory()[1] < stored * 0.75
        finally:
            tracemalloc.stop()
    monkeypatch.setattr("gunbai.web.routes.backups.LARGEST_SAVE", 1000)
    assert "登録済み" in notes_on(other_site, backup_of(site))[0]
    assert other_site.upload("#" * 1001).json()["error"] == "too-large"


def test_each_day_of_use_gets_one_backup_and_the_last_seven_are_kept(site):
    daily = site.registry.daily_backups
    daily.make_if_due(date(2030, 1, 1))
    assert daily.all() == []
    room = new_room(site.registry)
    for day in range(1, 12):
        for hp in (day, 30) if day != 9 else ():
            call(room, "set", who="c1", path="hp", value=str(hp))
            daily.make_if_due(date(2030, 1, day))
    daily.make_if_due(date(2030, 1, 12))
    daily.make_if_due(date(2030, 1, 13))  # Nothing has changed since the last.
    assert [int(one.day[-2:]) for one in daily.all()] == [12, 11, 10, 8, 7, 6, 5]
    address = f"{site.home}/backups/2030-01-06"
    assert address in site.get(site.home).text
    assert site.get(address).content == daily.of_day("2030-01-06").path.read_bytes()
    assert "1件" in site.post(address).text
    assert member(rooms_of(site)["水曜の卓 (2)"], "c1").hp == 6
    assert site.post(f"{site.home}/backups/2030-01-01").status_code == 404


def test_a_daily_backup_that_cannot_be_written_says_so(site, fight):
    site.registry.daily_backups.folder.write_text("A file is in the way.")
    assert "gunbai-2030-01-01.zip" in error_text(site.registry.daily_backups.make_if_due, date(2030, 1, 1))


def test_a_deleted_fight_takes_its_links_with_it(site, fight):
    site.post(f"{site.home}/documents/{fight.room.id}", data={"action": "delete"}).raise_for_status()
    assert [site.get(f"/table/{key}").status_code for key in (fight.gm, fight.players[0])] == [404, 404]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('game = "cthulhu"\npresett = "house"', "「preset」のことですか"),
        ('game = "cthulhu"\n[[combatants]]\nname = "甲"', "「combatant」のことですか"),
        ('game = "cthulhu"\ntitle = "一戦"', "「combatant」が必要です"),
    ],
)
def test_a_slip_in_a_key_does_not_make_a_file_another_kind(site, text, told):
    assert told in site.upload(text).text


def test_a_table_file_need_not_name_its_game(site):
    site.upload('preset = "house"').raise_for_status()
    assert [one.kind for one in site.registry.library.all()] == ["rules"]
