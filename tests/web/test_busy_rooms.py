"""Slow work keeps only its own room waiting. Here it is slow because it waits for the test."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest

from gunbai.engine.play.session import Session
from gunbai.files.import_review import Review
from gunbai.present import log_lines
from gunbai.rooms import backups, imports, locks, restoring
from gunbai.rooms.registry import Registry
from tests.support.files import DUEL
from tests.support.sheets import sample

PATIENCE = 30


@contextmanager
def stuck(monkeypatch, owner, name, request):
    """The request is sent, and stops in that function until the block ends. Gives a pool for sending more."""
    reached, go_on, real = Event(), Event(), getattr(owner, name)

    def wait_once(*arguments, **named):
        if not reached.is_set():
            reached.set()
            assert go_on.wait(PATIENCE)
        return real(*arguments, **named)

    monkeypatch.setattr(owner, name, wait_once)
    with ThreadPoolExecutor() as pool:
        response = pool.submit(request)
        assert reached.wait(PATIENCE)
        try:
            yield pool
        finally:
            go_on.set()
        response.result().raise_for_status()


@pytest.mark.parametrize("work", ["bots", "upload", "export", "sheets", "backup", "restore"])
def test_another_room_plays_on_meanwhile(site, fight, monkeypatch, work):
    other = site.host()
    review = site.upload(sample("piece.json")).json()["review"][0]
    backup = site.get(f"{site.home}/backup").content
    other.send(other.gm, "chat", text="バックアップのあと")  # Or there would be nothing to restore.
    slow = {
        "sheets": (Review, "corrected", lambda: site.submit(f"{site.home}/review?id={review}")),
        "backup": (backups, "_add", lambda: site.get(f"{site.home}/backup")),
        "restore": (restoring, "_batches", lambda: site.upload(backup)),
        "bots": (Session, "_play_on", lambda: fight.send(fight.gm, "override", option="auto")),
        "upload": (imports, "read_by_kind", lambda: site.upload(DUEL)),
        "export": (log_lines, "line", lambda: site.get(f"/table/{fight.gm}/log.txt")),
    }
    with stuck(monkeypatch, *slow[work]), site.socket(other.spectator) as socket:
        socket.receive_json()
        other.send(other.gm, "chat", text="こちらは続けます").raise_for_status()
        assert "こちらは続けます" in socket.receive_json()["log"]["html"]


def test_a_busy_room_takes_its_requests_in_turn_and_stores_them_all(site, fight, monkeypatch):
    reply = fight.suggested()
    with stuck(monkeypatch, Session, "_play_on", lambda: fight.send(fight.gm, "answer", **reply)) as pool:
        again = pool.submit(fight.send, fight.gm, "answer", **reply)
        chats = [pool.submit(fight.send, fight.players[0], "chat", text=f"発言{n}") for n in range(3)]
    assert [one.result().status_code for one in (again, *chats)] == [409, 204, 204, 204]
    stored = Registry(site.registry.database).room(fight.room.id).session.save
    assert stored.log == fight.room.session.save.log
    assert sum(line.event["kind"] == "chat" for line in stored.log) == 3


def test_a_request_that_has_one_room_does_not_wait_for_ever_for_a_second(site, fight, monkeypatch):
    other = site.host()
    monkeypatch.setattr(locks, "_PATIENCE", 0)
    with other.room.lock, locks.scope():
        site.registry.room(fight.room.id)
        with pytest.raises(Exception, match="room-busy"):
            site.registry.room(other.room.id)
    assert not fight.room.lock.locked()
