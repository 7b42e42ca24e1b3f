"""What the GM keeps for reuse. Each document is as its file would be, so it goes in and out unchanged.

`Library.put` is the one way to write. Whatever it replaces, and whatever is deleted, goes into the bin.
"""

import re
import secrets
import time
from itertools import count
from typing import Any, Literal

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from gunbai.rooms.database import Database
from gunbai.text.file_io import MEGABYTE
from gunbai.text.phrases import InputError

Kind = Literal["character", "rules", "encounter", "growth", "room"]
DAYS_IN_BIN = 90
VERSIONS_IN_BIN = 30
"""Of each document."""
_COLUMNS = "id, kind, game, name, body, updated, source, entry_texts, room, revision, origin"
_JSON = ("body", "entry_texts")
# Not REPLACE, which would delete a room's chapters and seats along with its old row.
_PUT = f"""INSERT INTO documents ({_COLUMNS}) VALUES ({re.sub("[a-z_]+", "?", _COLUMNS)})
ON CONFLICT (id) DO UPDATE SET ({_COLUMNS}) = (excluded.{_COLUMNS.replace(", ", ", excluded.")})"""
_IN_USE = "binned IS NULL AND room NOT IN (SELECT id FROM documents WHERE binned IS NOT NULL)"
_NUMBER = re.compile(r" \([0-9]+\)$")


def new_id() -> str:
    return secrets.token_hex(6)


def unnumbered(name: str) -> str:
    """Without the number that tells it from a namesake."""
    return _NUMBER.sub("", name)


class Document(Struct, kw_only=True):
    id: str = field(default_factory=new_id)
    kind: Kind
    game: str
    name: str
    body: dict[str, Any]
    previous: dict[str, Any] | None = None
    """Only in a backup of format 1: the body before it was last replaced."""
    updated: float = field(default_factory=time.time)
    source: str = ""
    """The text of the file that it came from, which lends a download its comments and spellings."""
    entry_texts: dict[str, str] = {}
    """What was typed for entries of its rules, by section and name, so that their comments are kept."""
    room: str = ""
    """The one for which an encounter was prepared."""
    revision: int = 0
    """Of what was stored when this was read. Each change adds one."""
    origin: Literal["", "copy", "restored"] = ""
    """Shown beside its name until it is next changed."""


class BinEntry(Struct):
    id: str
    kind: Kind
    game: str
    name: str
    binned: float
    version_of: str | None
    """The id of the document in which it was replaced. None for one that was deleted."""


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, kind: Kind | None = None, game: str | None = None) -> list[Document]:
        """The latest first."""
        return self._select(
            f"{_IN_USE} AND kind = coalesce(?, kind) AND game = coalesce(?, game)", kind, game
        )

    def find(self, id: str) -> Document | None:
        return next(iter(self._select(f"id = ? AND {_IN_USE}", id)), None)

    def get(self, id: str, kind: Kind | None = None) -> Document:
        if (document := self.find(id)) is None or kind not in (None, document.kind):
            raise InputError("error-gone")
        return document

    def named(self, kind: Kind, game: str, name: str) -> Document | None:
        found = self._select(f"kind = ? AND game = ? AND name = ? AND {_IN_USE}", kind, game, name)
        return next(iter(found), None)

    def put(self, document: Document) -> Document:
        """What is now stored, whose name has a number if it would have had a namesake.

        One that has been changed since it was read is refused, with `error-changed-elsewhere`.
        """
        with self._database.transaction():
            stored = next(iter(self._select("id = ?", document.id)), None)
            if stored and self.get(stored.id).revision != document.revision:
                raise InputError("error-changed-elsewhere")
            new = replace(document, name=self.free_name(document, stored))
            if stored and _content(new) == _content(stored):
                return stored
            if stored:
                new = replace(new, updated=time.time(), origin="")
            new = self._write(replace(new, revision=stored.revision + 1 if stored else 1))
            if stored and stored.kind != "room" and (stored.body, stored.name) != (new.body, new.name):
                self._keep_version(stored)
        return new

    def revise(self, document: Document, body: dict[str, Any], name: str) -> Document:
        return self.put(replace(document, body=body, name=name))

    def put_unless_present(self, document: Document) -> Document:
        """A new document, or else the namesake that already has the same body."""
        same = (one for one in self._namesakes(document) if self.get(one).body == document.body)
        if (id := next(same, None)) is None:
            return self.put(document)
        return self.put(replace(kept := self.get(id), source=document.source or kept.source))

    def copy(self, document: Document) -> Document:
        return self.put(replace(document, id=new_id(), origin="copy", updated=time.time()))

    def namesake_of(self, document: Document) -> Document | None:
        """The one from which its number tells it apart."""
        name = unnumbered(document.name)
        ids = (id for id, other in self._namesakes(document).items() if other == name)
        return self.find(next(ids, "")) if document.kind != "room" else None

    def replace_with(self, old: Document, new: Document, name: str = "") -> Document:
        """`old` keeps its id, so whatever uses it now uses what `new` held."""
        with self._database.transaction():
            self._database.execute("UPDATE documents SET version_of = ? WHERE version_of = ?", old.id, new.id)
            self._database.execute("DELETE FROM documents WHERE id = ?", new.id)
            return self.put(replace(new, id=old.id, name=name or old.name, revision=old.revision))

    def delete(self, id: str) -> None:
        """Into the bin. A room takes its encounters, chapters and seats with it."""
        with self._database.transaction():
            self._database.execute(
                "UPDATE documents SET binned = ? WHERE id = ? AND binned IS NULL", time.time(), id
            )
            self.erase_expired()

    def put_in_bin(self, document: Document) -> None:
        """For something that was only part of a document, such as a monster taken out of an encounter."""
        with self._database.transaction():
            self.delete(self._write(replace(document, revision=1)).id)

    def bin(self, version_of: str | None = None) -> list[BinEntry]:
        """All of it, or one document's earlier versions. The latest first."""
        rows = self._database.execute(
            f"SELECT {', '.join(BinEntry.__struct_fields__)} FROM documents WHERE binned IS NOT NULL "
            "AND (?1 IS NULL OR version_of = ?1) ORDER BY binned DESC, rowid DESC",
            version_of,
        )
        return [BinEntry(*row) for row in rows]

    def restore(self, id: str) -> Document:
        """Out of the bin. An earlier version changes places with the present one."""
        with self._database.transaction():
            query = "SELECT version_of FROM documents WHERE id = ? AND binned IS NOT NULL"
            if not (rows := self._database.execute(query, id)):
                raise InputError("error-gone")
            (binned,), ((version_of,),) = self._select("id = ?", id), rows
            if version_of:
                present = self.find(version_of) or self._undelete(*self._select("id = ?", version_of))
                self.erase(id)
                return self.put(replace(binned, id=present.id, revision=present.revision, room=present.room))
            return self._undelete(binned)

    def erase(self, id: str) -> None:
        """For good, from the bin."""
        self._erase("id = ?", id)

    def erase_expired(self) -> None:
        self._erase("binned < ?", time.time() - DAYS_IN_BIN * 24 * 3600)

    def _undelete(self, document: Document) -> Document:
        """An encounter whose room is in the bin comes back in no room."""
        document = replace(document, room=document.room if self.find(document.room) else "")
        name = self.free_name(document, None)
        self._database.execute("UPDATE documents SET binned = NULL WHERE id = ?", document.id)
        return self._write(replace(document, name=name, origin="restored"))

    def _erase(self, condition: str, value: object) -> None:
        ids = f"SELECT id FROM documents WHERE binned IS NOT NULL AND {condition}"
        with self._database.transaction():
            for (id,) in self._database.execute(ids, value):
                self._database.execute("DELETE FROM documents WHERE id = ?1 OR room = ?1", id)

    def _keep_version(self, old: Document) -> None:
        id = self._write(replace(old, id=new_id())).id
        mark = "UPDATE documents SET binned = ?, version_of = ? WHERE id = ?"
        self._database.execute(mark, time.time(), old.id, id)
        surplus = "SELECT id FROM documents WHERE version_of = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
        self._database.execute(f"DELETE FROM documents WHERE id IN ({surplus})", old.id, VERSIONS_IN_BIN)

    def _namesakes(self, document: Document) -> dict[str, str]:
        """The names of the others that are called the same but for a number, by id."""
        name = unnumbered(document.name)
        rows = self._database.execute(
            "SELECT id, name FROM documents WHERE kind = ? AND game = ? AND name BETWEEN ? AND ? "
            "AND room = ? AND id != ? AND binned IS NULL",
            *(document.kind, document.game, name, f"{name} )", document.room, document.id),
        )
        return {id: other for id, other in rows if unnumbered(other) == name}

    def free_name(self, document: Document, stored: Document | None = None) -> str:
        taken, name = set(self._namesakes(document).values()), unnumbered(document.name)
        if document.name not in taken:
            return document.name
        if stored and unnumbered(stored.name) == name and stored.name not in taken:
            return stored.name
        return next(one for number in count(2) if (one := f"{name} ({number})") not in taken)

    def _write(self, document: Document) -> Document:
        row = {name: getattr(document, name) for name in _COLUMNS.split(", ")}
        row |= {name: msgspec.json.encode(row[name]) for name in _JSON}
        if len(row["body"]) > 2 * MEGABYTE:
            raise InputError("error-too-large", megabytes=2)
        self._database.execute(_PUT, *row.values())
        return document

    def _select(self, condition: str, *values: object) -> list[Document]:
        query = f"SELECT {_COLUMNS} FROM documents WHERE {condition} ORDER BY updated DESC"
        return list(map(_document, self._database.execute(query, *values)))


def _content(document: Document) -> bytes:
    """As JSON, since the order of a body's keys is part of it."""
    return msgspec.json.encode(replace(document, updated=0, revision=0, origin=""))


def _document(row: tuple[Any, ...]) -> Document:
    fields = dict(zip(_COLUMNS.split(", "), row, strict=True))
    return Document(**fields | {name: msgspec.json.decode(fields[name]) for name in _JSON})
