"""Everything in one file, and back. Restoring adds, and never replaces or deletes."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gunbai.engine.play import save_format
from gunbai.games import load_game
from gunbai.rooms import fight_store
from gunbai.rooms.library import Document, new_id
from gunbai.rooms.registry import Registry
from gunbai.rooms.seats import SeatLink
from gunbai.text.phrases import InputError

FORMAT = "gunbai-backup"
VERSION = 2


class _Fight(Struct):
    summary: fight_store.Summary
    save: save_format.Save
    seats: list[SeatLink]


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
            one,
            fight_store.StoredFight(registry.database, one.id).read(),
            [replace(seat, secret="") for seat in registry.seat_links.at(one.id)],
        )
        for one in fight_store.summaries(registry.database)
    ]
    return msgspec.json.encode(Backup(documents=registry.library.all(), fights=fights))


def restore(registry: Registry, data: bytes) -> int:
    """How many things were added. One that has changed since the backup comes back beside its newer self."""
    backup, added = decode(data), 0
    with registry.database.transaction():
        kept = registry.library.all()
        for document in backup.documents:
            load_game(document.game)
            if not any(
                (one.kind, one.name, one.body) == (document.kind, document.name, document.body)
                for one in kept
            ):
                registry.library.put(replace(document, id=new_id()))
                added += 1
        present = {
            save_format.encode(fight_store.StoredFight(registry.database, one.id).read())
            for one in fight_store.summaries(registry.database)
        }
        for fight in backup.fights:
            if save_format.encode(fight.save) not in present:
                _restore_fight(registry, fight)
                added += 1
    return added


def _restore_fight(registry: Registry, fight: _Fight) -> None:
    game, stored = load_game(fight.save.game), fight_store.StoredFight(registry.database, new_id())
    if not fight.save.steps:
        raise InputError("error-damaged-save", reason="steps")
    everyone = (
        save_format.restore_state(fight.save.steps[-1].snapshot, game.combatant).combatants.keys()
        | fight.save.names.keys()
    )
    stored.write(fight.save, fight.summary.finished, fight.summary.updated)
    for seat in fight.seats:
        registry.seat_links.put(
            SeatLink(fight=stored.id, label=seat.label, plays=[id for id in seat.plays if id in everyone])
        )


def decode(data: bytes) -> Backup:
    try:
        if (version := msgspec.json.decode(data, type=save_format.Header).version) > VERSION:
            raise InputError("error-newer-version", version=version, known=VERSION)
        return msgspec.json.decode(data, type=Backup)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError("error-damaged-save", reason=str(error)) from None
