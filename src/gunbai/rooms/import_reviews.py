"""Sheets that have come into the library, and whose reviews are still open."""

from dataclasses import dataclass
from typing import Any

from gunbai.files.importing import Imported
from gunbai.rooms.encounters import Encounter
from gunbai.rooms.library import Document, Library
from gunbai.text.phrases import InputError
from gunbai.text.schema import plain

_MOST_OPEN = 400


@dataclass
class OpenReview:
    imported: Imported
    document: Document
    is_new: bool
    """If not, the library already had the very same character, and the review leaves that one alone."""


class ImportReviews:
    """A character is stored at once, so leaving its review, or a restart, loses only the review."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._open: dict[str, OpenReview] = {}

    def add(self, imported: Imported, name: str, source: str = "") -> Document:
        body = plain(imported.character)
        new = Document(kind="character", game=imported.game.id, name=name, body=body, source=source)
        document = self._library.put_unless_present(new)
        self._open.pop(document.id, None)
        if not imported.own_format:
            self._open[document.id] = OpenReview(imported, document, document.id == new.id)
        if len(self._open) > _MOST_OPEN:
            del self._open[next(iter(self._open))]
        return document

    def get(self, id: str) -> OpenReview:
        """Once its character has been changed in any way, a review is out of date."""
        review, stored = self._open.get(id), self._library.find(id)
        if not review or not stored or stored.revision != review.document.revision:
            raise InputError("error-review-over")
        return review

    def correct(self, review: OpenReview, character: dict[str, Any], name: str, into: str) -> Document:
        """The encounter `into` which it came, if any, follows."""
        document, body = review.document, plain(character)
        self._follow(review, body, into)
        if not review.is_new:
            return self._library.put(Document(kind="character", game=document.game, name=name, body=body))
        return self._library.revise(document, body, name)

    def cancel(self, review: OpenReview, into: str) -> None:
        self._follow(review, None, into)
        if review.is_new:
            self._library.delete(review.document.id)

    def _follow(self, review: OpenReview, character: dict[str, Any] | None, into: str) -> None:
        if into:
            document = self._library.get(into, "encounter")
            encounter = Encounter(review.imported.game, document.body)
            encounter.replace(review.document.body, character)
            self._library.revise(document, encounter.body(), document.name)
