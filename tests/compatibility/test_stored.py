"""What each format version stored opens whole. Nothing under `stored` is ever edited."""

import json
import shutil
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.playtest import check_log
from gunbai.engine.play import save_format
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.tally import add
from gunbai.files.characters import read_character
from gunbai.files.parsing import FILE_VERSION
from gunbai.files.saves import load
from gunbai.files.saves import write as write_save
from gunbai.files.scenarios import load_scenario
from gunbai.games.cthulhu import hook_points
from gunbai.rooms import backups, chapters, database
from gunbai.rooms.registry import Registry
from tests.support.sessions import log, override
from tests.support.web_scenarios import FIGHTS

STORED = Path(__file__).with_name("stored")
VERSIONS = sorted(STORED.iterdir())
GAMES = [version / game for version in VERSIONS for game in FIGHTS]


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
    assert {save_format.VERSION, len(database.MIGRATIONS), backups.VERSION, FILE_VERSION} <= {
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


@each([version / "gunbai.db" for version in VERSIONS])
def test_a_database_opens_whole_and_its_links_still_work(path, tmp_path):
    copy = Path(shutil.copy(path, tmp_path))
    with closing(sqlite3.connect(copy)) as connection:
        seats = connection.execute("SELECT secret, fight, plays FROM seats").fetchall()
    backup = json.loads(path.with_name("backup.json").read_bytes())
    with closing(database.Database(copy)) as opened:
        registry = Registry(opened)
        assert all(
            place.endswith(".version") for place in lost(backup, json.loads(backups.back_up(registry)))
        )
        assert seats
        assert backup["fights"]
        for secret, fight, plays in seats:
            access = registry.access_for(secret)
            assert (access.room.id, access.seat.plays) == (fight, set(json.loads(plays)))
        for fight in backup["fights"]:
            assert_whole(session := registry.room(fight["summary"]["id"]).session, fight["save"])
            assert_plays_on(session)


@each([version / "backup.json" for version in VERSIONS])
def test_a_backup_restores_whole(path, tmp_path):
    backup = json.loads(path.read_bytes())
    with closing(database.Database(tmp_path / "gunbai.db")) as opened:
        backups.restore(registry := Registry(opened), path.read_bytes())
        assert [one.body for one in registry.library.all()] == [one["body"] for one in backup["documents"]]
        for summary, fight in zip(chapters.summaries(opened), backup["fights"], strict=True):
            assert_whole(registry.room(summary.id).session, fight["save"])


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
