"""Everything in one file, and back. Restoring adds, and never replaces or deletes."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gunbai.engine.play import save_format
from gunbai.games import load_game
from gunbai.rooms import chapters
from gunbai.rooms.growth import finish_stored_growth
from gunbai.rooms.library import Document, new_id, unnumbered
from gunbai.rooms.registry import Registry
from gunbai.rooms.seats import SeatLink
from gunbai.text.phrases import InputError
from gunbai.text.schema import plain

FORMAT = "gunbai-backup"
VERSION = 2


class _Summary(Struct):
    id: str
    game: str
    title: str
    finished: bool
    updated: float


class _Fight(Struct):
    summary: _Summary
    save: save_format.Save
    seats: list[dict[str, Any]]
    room: str = ""
    is_scene: bool = False


class Backup(Struct, kw_only=True):
    """It has no link's secret, so that restoring it can't bring a revoked one back."""

    format: str = FORMAT
    version: int = VERSION
    documents: list[Document] = []
    fights: list[_Fight] = []


def is_backup(data: bytes) -> bool:
    return FORMAT in save_format.formats_in(data)


def back_up(registry: Registry) -> bytes:
    fights = [
        _Fight(
            _Summary(one.id, save.game, one.title, one.finished, one.updated),
            save,
            [plain(replace(seat, secret="")) for seat in registry.seat_links.at(one.room) if not one.place],
            one.room,
            one.is_scene,
        )
        for last in chapters.latest(registry.database)
        for one in chapters.of_room(registry.database, last.room)
        if (save := chapters.StoredChapter(registry.database, one).read())
    ]
    return msgspec.json.encode(Backup(documents=registry.library.all(), fights=fights))


def restore(registry: Registry, data: bytes) -> int:
    """How many things were added. One that has changed since the backup comes back beside its newer self."""
    backup, added, database = decode(data), 0, registry.database
    rooms: dict[str, list[_Fight]] = {}
    for fight in backup.fights:
        rooms.setdefault(fight.room or fight.summary.id, []).append(fight)
    with database.transaction():
        kept, documents = registry.library.all(), {one.id: one for one in backup.documents}
        present = {
            save_format.encode(chapters.StoredChapter(database, one).read())
            for one in chapters.latest(database)
        }
        for id, fights in rooms.items():
            if save_format.encode((last := fights[-1]).save) not in present:
                room = documents.get(id) or Document(
                    kind="room", game=last.save.game, name=last.save.title, body={}
                )
                _restore_room(registry, replace(room, id=new_id()), fights)
                added += 1
        for document in (one for one in backup.documents if one.kind != "room"):
            load_game(document.game)
            if not any(
                (one.kind, unnumbered(one.name), one.body)
                == (document.kind, unnumbered(document.name), document.body)
                for one in kept
            ):
                registry.library.put(replace(document, id=new_id()))
                added += 1
        finish_stored_growth(registry.library)
    return added


def _restore_room(registry: Registry, room: Document, fights: list[_Fight]) -> None:
    registry.library.put(room)
    for place, fight in enumerate(fights):
        if not fight.save.steps:
            raise InputError("error-damaged-save", reason="steps")
        save_format.restore_state(fight.save.steps[-1].snapshot, load_game(fight.save.game).combatant)
        chapter = chapters.Chapter(new_id(), room.id, place, fight.is_scene, fight.save.title, False, 0)
        chapters.StoredChapter(registry.database, chapter).write(
            fight.save, fight.summary.finished, fight.summary.updated
        )
        for seat in fight.seats:
            registry.seat_links.put(SeatLink(room=room.id, label=seat["label"], plays=seat.get("plays", [])))


def decode(data: bytes) -> Backup:
    try:
        if (version := msgspec.json.decode(data, type=save_format.Header).version) > VERSION:
            raise InputError("error-newer-version", version=version, known=VERSION)
        return msgspec.json.decode(data, type=Backup)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError("error-damaged-save", reason=str(error)) from None
