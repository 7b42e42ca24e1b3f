"""Saying what is wrong with a request's JSON or query, in place of the framework's English."""

from fastapi.exceptions import RequestValidationError

from gunbai.text.catalog import Catalog
from gunbai.text.phrases import InputError

_KINDS = ("int", "bool", "string", "missing", "greater", "less", "json")
"""The first word of the error's type."""


def explained(error: RequestValidationError, say: Catalog) -> InputError:
    """A field that only a program would send keeps the name that the API gives it."""
    first = error.errors()[0]
    name = next((part[:80] for part in reversed(first["loc"]) if isinstance(part, str)), "")
    kind = first["type"].partition("_")[0]
    label = (name.isascii() and name.isidentifier() and say.lookup(f"request-field.{name}")) or name
    reason = say("request-mistake", field=label, kind=kind if kind in _KINDS else "other")
    return InputError("error-bad-request", reason=reason)
