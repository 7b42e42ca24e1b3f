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
    replaced: Document | None
    """The library's character of the same name, as it was before."""


class ImportReviews:
    """A character is stored at once, so leaving its review, or a restart, loses only the review."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._open: dict[str, OpenReview] = {}

    def add(self, imported: Imported, name: str, source: str = "") -> Document:
        replaced = self._library.named("character", imported.game.id, name)
        document = self._library.put_by_name(
            "character", imported.game.id, name, plain(imported.character), source
        )
        self._open.pop(document.id, None)
        if not imported.own_format:
            self._open[document.id] = OpenReview(imported, document, replaced)
        if len(self._open) > _MOST_OPEN:
            del self._open[next(iter(self._open))]
        return document

    def get(self, id: str) -> OpenReview:
        """Once its character has been changed in any way, a review is out of date."""
        review, stored = self._open.get(id), self._library.find(id)
        if not review or not stored or stored.updated != review.document.updated:
            raise InputError("error-review-over")
        return review

    def correct(self, review: OpenReview, character: dict[str, Any] | None, name: str, into: str) -> None:
        """The import is taken back and, given a character, made again. So a new name brings back whoever had
        the old. The encounter `into` which it came, if any, follows."""
        library, game = self._library, review.imported.game
        if review.replaced:
            library.put(review.replaced)
        else:
            library.delete(review.document.id)
        if character:
            library.put_by_name("character", game.id, name, plain(character))
        if into:
            document = library.get(into, "encounter")
            encounter = Encounter(game, document.body)
            encounter.replace(review.document.body, plain(character))
            library.revise(document, encounter.body(), document.name)
