"""Which of the game's rules a written rule overrides, and to which it makes exceptions."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from gunbai.engine.rules.precedence import verbs_of
from gunbai.houserules.language.ast import Deed, Step
from gunbai.houserules.language.game_adapter import Word
from gunbai.houserules.language.vocabulary import Lexicon, Words
from gunbai.houserules.language.words_used import phrases_in
from gunbai.text.phrases import Phrase

T = TypeVar("T")

Change = tuple[str, bool]
"""A rule, or as `id/name` a part of one, and whether it gives way in every case."""
_JOINTS = ("reads-either", "reads-group")


def changes_by(lexicon: Lexicon, steps: Sequence[Step], always: bool) -> tuple[tuple[str, ...], ...]:
    """Its `overrides` and `makes_exceptions_to`. It applies `always`, unless it is a condition."""
    changes = list(_changes(lexicon, steps, always))
    return (
        tuple(dict.fromkeys(part for part, wholly in changes if wholly)),
        tuple(dict.fromkeys(part.partition("/")[0] for part, wholly in changes if not wholly)),
    )


def _changes(lexicon: Lexicon, steps: Sequence[Step], always: bool) -> Iterator[Change]:
    for step in steps:
        unconditional = always and not step.tests and step.moment.sort not in ("event", "action")
        for deed in step.deeds:
            yield from _of_deed(lexicon, step, deed, unconditional)
            if deed.verb.id == "grade":
                yield from _of_grading(lexicon, step, deed, always)
        yield from _changes(lexicon, step.then, unconditional)
        yield from _changes(lexicon, [one for one in step.within if one not in step.then], False)


def _of_deed(lexicon: Lexicon, step: Step, deed: Deed, always: bool) -> Iterator[Change]:
    verb, reading = deed.verb.id, deed.argument.reading
    if verb == "waive":
        yield from ((rule.id, False) for rule in _used(lexicon.rules, reading))
    elif verb == "allow":
        kinds = _kinds_alone(lexicon, reading.args["what"]) if always else []
        for rule in _used(lexicon.rules, reading):
            yield from ((f"{rule.id}/forbids_{kind.id}", True) for kind in kinds)
            yield rule.id, False
    elif verb == "forbid" and not step.deferred:
        yield from _of_options(lexicon, _kinds_alone(lexicon, reading) if always else [], True)
        yield from _of_options(lexicon, _used(lexicon.kinds, reading), False)
    elif verb == "cost":
        yield from _of_options(lexicon, _used(lexicon.kinds, [test.reading for test in step.tests]), False)
    for part in _explaining(lexicon, f"when-{step.moment.id}"):
        yield part, always and verb in ("set", "base")


def _of_grading(lexicon: Lexicon, step: Step, deed: Deed, always: bool) -> Iterator[Change]:
    """A grade is done away with if having it is all that it takes to be given another."""
    tests, result = [test.reading for test in step.tests], deed.argument.reading
    for grade in _used(lexicon.grades, [*tests, result]):
        for part in _explaining(lexicon, f"grade-{grade.id}"):
            yield part, always and tests == [grade.label] and grade.label != result


def _of_options(lexicon: Lexicon, kinds: list[Word[Sequence[str]]], wholly: bool) -> Iterator[Change]:
    """The rules that offer these kinds of option, and for an exception all that explain them."""
    tags = {tag for kind in kinds for tag in kind.meaning}
    explaining = [id for kind in kinds for id in _explaining(lexicon, f"kind-{kind.id}")]
    for rule in lexicon.game.rules if tags else ():
        verbs = verbs_of(rule)
        if not wholly and (verbs & tags or rule.id in explaining):
            yield rule.id, False
        elif verbs & tags and (verbs <= tags or rule.id in explaining) and not rule.essential:
            yield rule.id, True


def _explaining(lexicon: Lexicon, word: str) -> Iterator[str]:
    for rule in lexicon.game.rules:
        for explained, slash, part in (one.partition("/") for one in rule.explains):
            if explained == word:
                yield rule.id + slash + part


def _used(words: Words[T], reading: object) -> list[Word[T]]:
    phrases = list(phrases_in(reading))
    return [word for word in words.all if word.label in phrases]


def _kinds_alone(lexicon: Lexicon, test: Phrase) -> list[Word[Any]]:
    """The kinds of option that a test names, if it asks nothing else."""
    kinds = _used(lexicon.kinds, test)
    labels = [kind.label for kind in kinds]
    return kinds if all(one in labels or one.key in _JOINTS for one in phrases_in(test)) else []
