"""Telling a form that was drawn before its document last changed. `widgets.revision` draws its part."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256

import msgspec

from gunbai.rooms.library import Document


@dataclass(frozen=True)
class FormRevision:
    """A stale form is not saved. Its route draws it again as it was typed, with status 409."""

    seen: str = ""
    """The revision that the form was filled in from."""
    stored: str = ""

    @classmethod
    def of(cls, document: Document | None, form: Mapping[str, str] | None = None) -> "FormRevision":
        """The button that saves it anyway sends `overwrite`, and no `action`."""
        if document is None:
            return cls()
        return cls._against(str(document.revision), form or {})

    @classmethod
    def of_part(cls, part: object, form: Mapping[str, str] | None = None) -> "FormRevision":
        """For a form that edits only part of a document, and needn't mind what happens to the rest."""
        return cls._against(sha256(msgspec.json.encode(part, order="sorted")).hexdigest()[:12], form or {})

    @classmethod
    def _against(cls, stored: str, form: Mapping[str, str]) -> "FormRevision":
        return cls(form.get("overwrite") or form.get("revision") or stored, stored)

    @property
    def stale(self) -> bool:
        return self.seen != self.stored
