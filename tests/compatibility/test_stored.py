"""What each format version stored opens whole. Nothing under `stored` is ever edited."""

import json
import shutil
import sqlite3
import tomllib
from collections import defaultdict
from contextlib import closing
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pytest

from benchmarks.playtest import check_log
from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.tally import add
from gunbai.files.characters import read_character
from gunbai.files.parsing import FILE_VERSION
from gunbai.files.saves import load
from gunbai.files.saves import write as write_save
from gunbai.files.scenarios import load_scenario
from gunbai.games import load_game
from gunbai.games.cthulhu import hook_points
from gunbai.rooms import backup_format, chapters, database
from gunbai.rooms.registry import Registry
from gunbai.rooms.restoring import Restored, restore
from gunbai.rooms.validation import check
from tests.support.rooms import begin_fight, call, undo
from tests.support.sessions import log, override
from tests.support.site_client import SiteClient
from tests.support.web_scenarios import FIGHTS

STORED = Path(__file__).with_name("stored")
VERSIONS = sorted(STORED.iterdir())
GAMES = [version / game for version in VERSIONS for game in FIGHTS]
STORES = [version / "gunbai.db" for version in VERSIONS]
FIRST_BACKUP = STORED / "1" / "backup.json"


class Stored(NamedTuple):
    library: list
    rooms: dict
    seats: list
    gm_secret: str


@pytest.fixture
def registry(tmp_path):
    with closing(database.Database(tmp_path / "gunbai.db")) as opened:
        yield Registry(opened)


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.relative_to(STORED).as_posix())


def lost(old, new, place=""):
    """The places in `old` whose values `new` lacks. It may have more."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [gone for key in old for gone in lost(old[key], new.get(key), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        return [gone for n, one in enumerate(old) for gone in lost(one, new[n], f"{place}[{n}]")]
    return [] if old == new else [place]


def assert_whole(session, stored):
    for step, old in zip(session.save.steps, stored["steps"], strict=True):
        state = save_format.restore_state(step.snapshot, session.game.combatant)
        # Format 1 counted everyone's decisions together, only to seed the bots' whims.
        assert lost(old["snapshot"], json.loads(save_format.snapshot(state))) in ([], [".decisions"])
    assert lost(stored["rules"], json.loads(json.dumps(session.rule_set.settings()))) == []
    events = [line.event for line in session.save.log]
    assert lost([line["event"] for line in stored["log"]], events) == []
    check_log(session)


def assert_plays_on(session):
    assert session.decisions
    override(session, "auto")
    assert session.run.finished
    session.undo(session.undoable)
    assert session.decisions


def test_the_present_format_has_its_samples():
    assert {save_format.VERSION, len(database.MIGRATIONS), backup_format.VERSION, FILE_VERSION} <= {
        int(one.name) for one in VERSIONS
    }


@each([game / "mid-decision.json" for game in GAMES])
def test_a_save_in_mid_decision_opens_whole_and_plays_on(path):
    session = load(path)
    assert_whole(session, json.loads(path.read_bytes()))
    assert_plays_on(session)


@each([game / "finished.json" for game in GAMES])
def test_a_finished_save_opens_whole(path):
    session = load(path)
    assert_whole(session, json.loads(path.read_bytes()))
    assert session.run.finished


def test_a_save_is_copied_before_it_is_first_written_in_a_later_format(tmp_path, monkeypatch):
    original = STORED / "1" / "cthulhu" / "mid-decision.json"
    path = Path(shutil.copy(original, tmp_path))
    monkeypatch.setattr(save_format, "VERSION", save_format.VERSION + 1)
    for _ in range(2):
        write_save(path, load(path))
    assert [copy.read_bytes() for copy in tmp_path.glob("*.bak")] == [original.read_bytes()]
    assert json.loads(path.read_bytes())["version"] == save_format.VERSION


def test_a_save_resumes_after_a_rule_has_changed(monkeypatch):
    path = STORED / "1" / "cthulhu" / "mid-decision.json"
    before = log(load(path))

    class Harder(Rule):
        id, essential = "test.harder", True

        @hook_points.CHANCE
        def hook(self, fight, check):
            yield add("harder", -1)

    game = load(path).game
    monkeypatch.setattr(type(game), "rules", [*game.rules, Harder])
    session = load(path)
    assert log(session)[: len(before) + 1] == [
        *before,
        "GM: The rules no longer play this step as it was saved, so it starts again.",
    ]
    assert_plays_on(session)


def stored_in(path):
    """A store's library, each room's saves, and its seats, read with none of our code."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        first = connection.execute("PRAGMA user_version").fetchone() == (1,)
        chapter, room = ("fight", "fight") if first else ("chapter", "room")
        query = (
            "SELECT id, id, rules FROM fights"
            if first
            else "SELECT id, room, rules FROM chapters ORDER BY place"
        )
        rooms = defaultdict(list)
        for id, its_room, rules in connection.execute(query).fetchall():
            save = {"rules": json.loads(rules)}
            for key, kind in (("steps", "step"), ("log", "line")):
                rows = connection.execute(
                    f"SELECT {kind} FROM {kind}s WHERE {chapter} = ? ORDER BY place", [id]
                )
                save[key] = [json.loads(row) for (row,) in rows]
            rooms[its_room].append(save)
        kept = "1" if first else "kind != 'room' AND binned IS NULL"
        documents = connection.execute(f"SELECT kind, name, body FROM documents WHERE {kept}").fetchall()
        seats = connection.execute(f"SELECT secret, {room}, plays FROM seats ORDER BY rowid").fetchall()
        ((gm_secret,),) = connection.execute("SELECT value FROM settings WHERE name = 'gm-secret'")
    library = [(kind, name, json.loads(body)) for kind, name, body in documents]
    return Stored(library, rooms, [(*seat, json.loads(plays)) for *seat, plays in seats], gm_secret)


def assert_all_there(registry, stored, ids):
    """`ids` are the rooms', in the order of those stored."""
    library = [(one.kind, one.name, one.body) for one in registry.library.all() if one.kind != "room"]
    assert sorted(library, key=repr) == sorted(stored.library, key=repr)
    assert stored.rooms
    for id, (old_id, saves) in zip(ids, stored.rooms.items(), strict=True):
        plays = [plays for _, room, plays in stored.seats if room == old_id]
        assert [seat.plays for seat in registry.seat_links.at(id)] == plays != []
        for chapter, save in zip(chapters.of_room(registry.database, id), saves, strict=True):
            read = chapters.StoredChapter(registry.database, chapter).read()
            assert_whole(Session.resume(load_game(read.game), read), save)
        room = registry.room(id)
        if room.session.fight.state.is_scene:
            begin_fight(room)
        call(room, "auto")
        call(room, "end")
        assert room.session.fight.state.is_scene
        assert room.members[0].name == "朝倉"
        undo(room, 2)
        assert room.session.decisions


def backup_beside(store):
    (path,) = store.parent.glob("backup.*")
    return path


def rooms_in_order(registry, stored):
    """Each sample room differs from the others in its game's rules or in how many chapters it has."""
    found = {}
    for last in chapters.latest(registry.database):
        found[last.place + 1, *sorted(chapters.StoredChapter(registry.database, last).rules())] = last.room
    return [found[len(saves), *sorted(saves[-1]["rules"])] for saves in stored.rooms.values()]


@each(STORES)
def test_a_database_opens_whole_and_its_links_still_work(path, tmp_path):
    stored = stored_in(path)
    with closing(SiteClient(Path(shutil.copy(path, tmp_path)))) as site:
        registry = site.registry
        for secret, room, plays in [
            *stored.seats,
            *((f"{stored.gm_secret}.{id}", id, []) for id in stored.rooms),
        ]:
            access = registry.access_for(secret)
            assert (access.room.id, access.seat.plays, access.seat.is_gm) == (room, set(plays), "." in secret)
            site.get(f"/table/{secret}").raise_for_status()
        front_page = site.get(f"/gm/{stored.gm_secret}").text
        assert all(f"/table/{stored.gm_secret}.{id}" in front_page for id in stored.rooms)
        with backup_beside(path).open("rb") as file:
            assert restore(registry.database, file).added == 0
        assert_all_there(registry, stored, list(stored.rooms))


@each(STORES)
def test_a_backup_restores_whole(path, registry):
    with backup_beside(path).open("rb") as file:
        assert restore(registry.database, file).skipped == []
    stored = stored_in(path)
    assert_all_there(registry, stored, rooms_in_order(registry, stored))


@each(STORES)
def test_a_backup_is_checked(path):
    summary = check(backup_beside(path))
    assert (summary.kind, "朝倉" in summary.names) == ("backup", True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_first_release_backup_that_an_editor_has_saved_restores_whole(registry, encoding):
    text = json.dumps(json.loads(FIRST_BACKUP.read_bytes()), indent=2, sort_keys=True, ensure_ascii=False)
    assert restore(registry.database, BytesIO(text.encode(encoding))) == Restored(9, [])
    assert all(registry.room(one.room).session.decisions for one in chapters.latest(registry.database))


def test_a_damaged_fight_in_a_first_release_backup_is_named_and_skipped(registry, monkeypatch):
    monkeypatch.setattr("gunbai.rooms.backup_format_1._READ_AT_ONCE", 7)
    data = FIRST_BACKUP.read_bytes()
    title = json.loads(data)["fights"][0]["save"]["title"]
    assert restore(registry.database, BytesIO(data.replace(b'"event":{', b'"event":[', 1))) == Restored(
        8, [title]
    )


@pytest.mark.parametrize("source", ["store", "backup"])
def test_unfinished_growth_becomes_the_character_that_it_had_got_to(source, tmp_path):
    samples = json.loads(Path(__file__).with_name("unfinished-growth-1.json").read_bytes())
    documents, path = [one["document"] for one in samples], Path(shutil.copy(STORES[0], tmp_path))
    with closing(sqlite3.connect(path)) as connection, connection:
        for one in documents if source == "store" else ():
            row = (one["id"], one["game"], one["name"], json.dumps(one["body"]).encode(), one["updated"])
            connection.execute("INSERT INTO documents VALUES (?, 'growth', ?, ?, ?, 'null', ?)", row)
    with closing(database.Database(path)) as opened:
        library = Registry(opened).library
        backup = json.dumps({"format": "gunbai-backup", "version": 1, "documents": documents}).encode()
        assert restore(opened, BytesIO(backup)).added == (source == "backup") * len(samples)
        for one in samples:
            game = one["document"]["game"]
            assert lost(one["character"], library.named("character", game, "朝倉 (2)").body) == []
            assert library.named("character", game, "朝倉")


@each(GAMES)
def test_the_typed_files_still_set_up_the_fight_that_they_did(path):
    scenario, save = load_scenario(path / "scenario.toml"), json.loads((path / "finished.json").read_bytes())
    assert scenario.warnings == read_character(path / "character.toml").warnings == []
    assert [one.name for one in scenario.state.combatants.values()] == ["朝倉", "見張り#1", "見張り#2"]
    assert scenario.state.combatants["c1"].hp == 11
    in_force = json.loads(json.dumps(scenario.rule_set.settings()))
    assert save["rules"].keys() <= in_force.keys()
    for id, setting in tomllib.loads((path / "table.toml").read_text(encoding="utf-8"))["rules"].items():
        assert lost(setting, in_force[id]) == [] if setting else id not in in_force
