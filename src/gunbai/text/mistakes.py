"""Reading on after a mistake, so that a person hears of all of them at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from gunbai.text.phrases import InputError

MOST_MISTAKES = 100
"""Reading stops at this many, so that a huge bad file is refused as quickly as a small one."""


class Mistakes:
    """Gathers the mistakes of parts that don't depend on each other, and raises them as one error at its end.

        with Mistakes() as mistakes:
            for name, item in items.items():
                with mistakes.at(name):
                    read(item, int)

    Whatever needs every part to be right goes after the block, where it can't echo a mistake.
    """

    def __init__(self) -> None:
        self._found: list[InputError] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, InputError):
            self._keep(error)
        if self._found and (error is None or isinstance(error, InputError)):
            raise together(self._found) from None

    def __bool__(self) -> bool:
        return bool(self._found)

    @contextmanager
    def at(self, *places: object) -> Iterator[None]:
        """Note a mistake made inside, and go on. `places` is all the way there from the `Mistakes` block."""
        try:
            yield
        except InputError as error:
            self.add(error, *places)

    def add(self, error: InputError, *places: object) -> None:
        if len(self._found) < MOST_MISTAKES:
            error.lies_in(*places)
            self._keep(error)
        if len(self._found) >= MOST_MISTAKES:
            raise together(self._found)

    def _keep(self, error: InputError) -> None:
        """A part that is read twice has its mistakes only once."""
        for mistake in error.all:
            if not any(one.place == mistake.place and one.cause == mistake.cause for one in self._found):
                self._found.append(mistake)


def together(mistakes: Sequence[InputError]) -> InputError:
    """The first, carrying the rest."""
    first, *others = mistakes[:MOST_MISTAKES]
    for other in others:
        other.others = []
    first.others = others
    return first
