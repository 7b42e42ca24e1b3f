"""The words that a written rule uses, as found in how it reads back."""

from collections.abc import Iterable, Iterator

from gunbai.houserules.language.ast import Statement
from gunbai.text.phrases import Phrase


def every_statement(statements: Iterable[Statement]) -> Iterator[Statement]:
    for statement in statements:
        yield statement
        yield from every_statement(statement.within)


def phrases_in(reading: object) -> Iterator[Phrase]:
    """Itself first, and then all that it is made of."""
    if isinstance(reading, Phrase):
        yield reading
        yield from phrases_in(list(reading.args.values()))
    elif isinstance(reading, list | tuple):
        for part in reading:
            yield from phrases_in(part)
