"""Full disks, read-only folders, rivals and damage: each is explained, and no file is harmed."""

import multiprocessing
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from gunbai.files import saves
from gunbai.rooms.database import MIGRATIONS, Database
from gunbai.rooms.registry import Registry
from gunbai.text.phrases import InputError
from tests.support.cli import gunbai
from tests.support.web_scenarios import FIGHTS, session_of

NOBODY = 65534
SERVE = ("serve", "--no-browser", "--port", 0)
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limits or permission bits")


@pytest.fixture
def folder(monkeypatch):
    """With a save and a database, where an unprivileged user can reach them."""
    with TemporaryDirectory() as name:
        monkeypatch.setenv("GUNBAI_HOME", name)
        folder = Path(name)
        gunbai("play", "old-well", "--save", folder / "save.json", typed=["say 目印"])
        with closing(Database(folder / "gunbai.db")) as database:
            Registry(database).host(session_of(FIGHTS["cthulhu"]))
        yield folder


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def refused(folder, arguments, english, japanese, run=gunbai):
    before = contents(folder)
    for language, told in (("en", english), ("ja", japanese)):
        result = run(*arguments, language=language)
        assert result.code == 2
        assert told in result.err
    assert contents(folder) == before


def in_a_child(hardship):
    """Forked once everything is imported, since the child may be unable to read Python's own files."""

    def run(*arguments, **options):
        gunbai("serve", "--public-url", "?", **options)
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork"), hardship) as pool:
            return pool.submit(gunbai, *arguments, **options).result(60)

    return run


def fill_the_disk():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (100, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))


def lose_privileges():
    if os.getuid() == 0:
        os.setuid(NOBODY)


@posix
def test_a_full_disk(folder):
    run = in_a_child(fill_the_disk)
    refused(folder, ["play", folder / "save.json"], "can't be written", "書き込めません", run)
    refused(folder, SERVE, "the disk has room", "ディスクの空き", run)


@posix
def test_a_read_only_folder(folder):
    if os.getuid() == 0:
        for path in (folder, *folder.iterdir()):
            os.chown(path, NOBODY, -1)
    folder.chmod(0o500)
    run = in_a_child(lose_privileges)
    refused(folder, ["play", folder / "save.json"], "can't be written", "書き込めません", run)
    refused(folder, SERVE, "the folder is writable", "書き込み権限", run)
    assert "目印" in run("replay", folder / "save.json").out


def test_play_goes_on_when_the_disk_fills_and_leaving_says_what_was_kept(folder, monkeypatch):
    store, before = saves.write, contents(folder)

    def only_before_any_answer(path, session):
        if session.undoable > 1:
            raise InputError("error-unwritable", path=str(path), reason="No space left on device")
        store(path, session)

    monkeypatch.setattr(saves, "write", only_before_any_answer)
    result = gunbai("play", folder / "save.json", typed=["say one", "say two"])
    assert "GM: two" in result.out
    assert "will be tried again" in result.err
    assert "wasn't saved on leaving" in result.err
    assert (result.code, contents(folder)) == (2, before)


def test_a_second_terminal_is_kept_off_a_save_until_the_first_is_gone(folder):
    save = folder / "save.json"
    command = [sys.executable, "-m", "gunbai", "play", save]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        for arguments in ([save], ["old-well", "--save", save], ["old-well", "--auto", "--save", save]):
            refused(folder, ["play", *arguments], "Another Gunbai", "別の軍配")
        assert "目印" in gunbai("replay", save).out
        first.kill()
    assert "目印" in gunbai("play", save).out
    assert set(contents(folder)) == {"save.json", "gunbai.db"}


def test_a_save_that_gunbai_named_is_kept_from_a_second_terminal_too():
    gunbai("play", "old-well")
    (save,) = (saves.home() / "saves").iterdir()
    with saves.lock(save):
        assert "Another Gunbai" in gunbai("play", "old-well", typed=[""]).err
        assert gunbai("play", "old-well", typed=["n"]).code == 0


@pytest.mark.parametrize(
    ("harm", "english", "japanese"),
    [
        (lambda data: data[: len(data) // 2], "The save is damaged", "壊れています"),
        (lambda data: data.replace(b'"abilities"', b'"talents"'), "The save is damaged", "壊れています"),
        (lambda data: data.replace(b'"version":', b'"version":9'), "A newer Gunbai", "新しい版"),
    ],
)
def test_a_save_that_cannot_be_opened_is_not_replaced(folder, harm, english, japanese):
    save = folder / "save.json"
    save.write_bytes(harm(save.read_bytes()))
    for arguments in (["play", save], ["replay", save], ["play", "old-well", "--save", save]):
        refused(folder, arguments, english, japanese)


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:-4096] + b"\xff" * 4096,
        lambda data: data[::-1],
        lambda data: data.replace(b"CREATE TABLE", b"CREATE \xff\xfeBLE"),
    ],
)
def test_a_damaged_database(folder, harm):
    path = folder / "gunbai.db"
    path.write_bytes(harm(path.read_bytes()))
    refused(folder, SERVE, f"{path}: The data file is damaged", "壊れています")


def test_a_newer_versions_database(folder):
    with closing(sqlite3.connect(folder / "gunbai.db")) as database:
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    refused(folder, SERVE, "A newer Gunbai", "新しい版")


def test_what_a_crash_left_half_written_is_cleared_away(folder):
    half = (folder / "save.json").read_bytes()[:100]
    for name, data in {"crashed1": half, "writing1": half, "settings": b"someone's own"}.items():
        (folder / f".gunbai-{name}").write_bytes(data)
        if name != "writing1":
            os.utime(folder / f".gunbai-{name}", (0, 0))
    gunbai("play", folder / "save.json")
    assert {file.name for file in folder.glob(".*")} == {".gunbai-writing1", ".gunbai-settings"}
