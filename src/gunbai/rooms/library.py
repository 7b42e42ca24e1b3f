"""What the GM keeps for reuse. Each document is as its file would be, so it goes in and out unchanged."""

import secrets
import time
from typing import Any, Literal

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from gunbai.rooms.database import Database
from gunbai.text.file_io import MEGABYTE
from gunbai.text.phrases import InputError

Kind = Literal["character", "rules", "encounter", "growth", "room"]
_COLUMNS = "id, kind, game, name, body, previous, updated, source, entry_texts, room"
# Not REPLACE, which would delete a room's chapters and seats along with its old row.
_PUT = f"""INSERT INTO documents ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
ON CONFLICT (id) DO UPDATE SET ({_COLUMNS}) = (excluded.{_COLUMNS.replace(", ", ", excluded.")})"""


def new_id() -> str:
    return secrets.token_hex(6)


class Document(Struct, kw_only=True):
    id: str = field(default_factory=new_id)
    kind: Kind
    game: str
    name: str
    body: dict[str, Any]
    previous: dict[str, Any] | None = None
    """The body before it was last replaced."""
    updated: float = field(default_factory=time.time)
    source: str = ""
    """The text of the file that it came from, which lends a download its comments and spellings."""
    entry_texts: dict[str, str] = {}
    """What was typed for entries of its rules, by section and name, so that their comments are kept."""
    room: str = ""
    """The one for which an encounter was prepared."""


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, kind: Kind | None = None, game: str | None = None) -> list[Document]:
        """The latest first."""
        return self._select("kind = coalesce(?, kind) AND game = coalesce(?, game)", kind, game)

    def find(self, id: str) -> Document | None:
        return next(iter(self._select("id = ?", id)), None)

    def get(self, id: str, kind: Kind | None = None) -> Document:
        if (document := self.find(id)) is None or kind not in (None, document.kind):
            raise InputError("error-gone")
        return document

    def named(self, kind: Kind, game: str, name: str) -> Document | None:
        return next((one for one in self.all(kind, game) if one.name == name), None)

    def put(self, document: Document) -> Document:
        body, previous = (msgspec.json.encode(one) for one in (document.body, document.previous))
        if len(body) > 2 * MEGABYTE:
            raise InputError("error-too-large", megabytes=2)
        row = (document.id, document.kind, document.game, document.name, body, previous, document.updated)
        rest = (document.source, msgspec.json.encode(document.entry_texts), document.room)
        self._database.execute(_PUT, *row, *rest)
        return document

    def revise(self, document: Document, body: dict[str, Any], name: str) -> Document:
        previous = document.previous if body == document.body else document.body
        changes = {"body": body, "name": name, "previous": previous, "updated": time.time()}
        return self.put(replace(document, **changes))

    def put_by_name(
        self, kind: Kind, game: str, name: str, body: dict[str, Any], source: str = ""
    ) -> Document:
        """Add it, or bring the one of the same name up to date."""
        if namesake := self.named(kind, game, name):
            return self.revise(replace(namesake, source=source or namesake.source), body, name)
        return self.put(Document(kind=kind, game=game, name=name, body=body, source=source))

    def delete(self, id: str) -> None:
        self._database.execute("DELETE FROM documents WHERE id = ?", id)

    def _select(self, condition: str, *values: object) -> list[Document]:
        query = f"SELECT {_COLUMNS} FROM documents WHERE {condition} ORDER BY updated DESC"
        return list(map(_document, self._database.execute(query, *values)))


def _document(row: tuple[Any, ...]) -> Document:
    fields = dict(zip(_COLUMNS.split(", "), row, strict=True))
    decoded = {name: msgspec.json.decode(fields[name]) for name in ("body", "previous", "entry_texts")}
    return Document(**fields | decoded)
