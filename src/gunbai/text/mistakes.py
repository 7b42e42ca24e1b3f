"""Reading on after a mistake, so that a person hears of all of them at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn, Self

from gunbai.text.phrases import InputError

MOST_MISTAKES = 100
"""Reading stops at this many, so that a huge bad file is refused as quickly as a small one."""
_FOLLOW_ON = "error-earlier-mistake"


def follow_on_error() -> InputError:
    """For what can't be judged until another mistake is mended. Nobody is told of it beside that one."""
    return InputError(_FOLLOW_ON)


class _Unknown:
    def _refuse(self, *operands: object) -> NoReturn:
        raise follow_on_error()

    __bool__ = __int__ = __index__ = __float__ = __str__ = __hash__ = __getattr__ = _refuse
    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __len__ = __iter__ = __getitem__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __floordiv__ = _refuse


UNKNOWN: Any = _Unknown()
"""A value that couldn't be read. Using it raises a `follow_on_error`, so a check that needs it is skipped."""


class Mistakes:
    """Gathers the mistakes of parts that don't depend on each other, and raises them as one error at its end.

        with Mistakes() as mistakes:
            for name, item in items.items():
                with mistakes.at(name):
                    read(item, int)

    Whatever needs every part to be right goes after the block.
    """

    def __init__(self) -> None:
        self._found: list[InputError] = []
        self._had_follow_on = False
        self._place: tuple[object, ...] = ()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, InputError):
            self._keep(error)
        if self and (error is None or isinstance(error, InputError)):
            raise as_one_error(self._found or [follow_on_error()]) from None

    def __bool__(self) -> bool:
        return self._had_follow_on or bool(self._found)

    @contextmanager
    def at(self, *places: object) -> Iterator[None]:
        """Note a mistake made inside, and go on. These blocks nest, but miss a plain `at` around them."""
        outer, self._place = self._place, (*self._place, *(one for one in places if one is not UNKNOWN))
        try:
            yield
        except InputError as error:
            self.add(error)
        finally:
            self._place = outer

    def add(self, error: InputError, *places: object) -> None:
        if len(self._found) < MOST_MISTAKES:
            error.lies_in(*self._place, *places)
            self._keep(error)
        if len(self._found) >= MOST_MISTAKES:
            raise as_one_error(self._found)

    def _keep(self, error: InputError) -> None:
        """A part that is read twice has its mistakes only once."""
        for mistake in error.all:
            if mistake.cause.key == _FOLLOW_ON:
                self._had_follow_on = True
            elif not any(one.place == mistake.place and one.cause == mistake.cause for one in self._found):
                self._found.append(mistake)


def as_one_error(mistakes: Sequence[InputError]) -> InputError:
    """The first, carrying the rest."""
    first, *others = mistakes[:MOST_MISTAKES]
    for other in others:
        other.others = []
    first.others = others
    return first
