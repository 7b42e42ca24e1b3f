"""Things to say, kept as data until someone's language is known."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct


class Phrase(Struct, omit_defaults=True):
    """A message's key and arguments. Arguments named `who` and `target` hold combatant ids."""

    key: str
    args: dict[str, Any] = {}


def phrase(key: str, /, **args: object) -> Phrase:
    return Phrase(key, args)


class File(str):
    """A place that is a file, within which the places after it lie."""

    __slots__ = ()


class InputError(Exception):
    """Something a person gave us can't be used. Carries the cause, and the place from the outside in."""

    def __init__(self, key: str, /, **args: object) -> None:
        super().__init__(key, args)
        self.cause = Phrase(key, args)
        self.place: list[str] = []
        self.line = 0
        """Of the text that was read, where that is known and is no file's."""
        self.others: list[InputError] = []
        """Further mistakes in the same input, which `Mistakes` gathered."""

    @property
    def all(self) -> list["InputError"]:
        return [self, *self.others]

    def lies_in(self, *places: object) -> None:
        outer = [File(place) if isinstance(place, Path) else str(place) for place in places]
        for mistake in self.all:
            mistake.place[:0] = outer

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from a worker process."""
        return InputError, (self.cause.key,), vars(self)


@contextmanager
def at(place: object) -> Iterator[None]:
    """Name the place of any InputError raised inside."""
    try:
        yield
    except InputError as error:
        error.lies_in(place)
        raise
