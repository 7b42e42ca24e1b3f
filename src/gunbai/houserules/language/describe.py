"""Reading a written rule back, so that its author can see whether it says what they meant."""

from collections.abc import Sequence
from functools import reduce

from gunbai.houserules.language.ast import EffectCall, Statement
from gunbai.text.phrases import Phrase, phrase


def read_back(steps: Sequence[Statement]) -> Phrase:
    sentences = [phrase("reads-sentence", body=_step(step, _when(step))) for step in steps]
    return _joined("reads-sentences", sentences)


def _when(step: Statement) -> list[Phrase]:
    sort, name = step.moment.sort, phrase(f"when-{step.moment.id}")
    if sort == "action":
        return [phrase("reads-action", aim=step.target or "none")]
    return [phrase(f"reads-at-{sort}", moment=name)] if sort in ("number", "event") else []


def _step(step: Statement, opening: list[Phrase]) -> Phrase:
    clauses = [*opening]
    if step.tests:
        clauses.append(phrase("reads-if", test=_joined("reads-both", [test.reading for test in step.tests])))
    clauses += _terms(step)
    outcomes = [*(_deed(step, deed) for deed in step.deeds), *_branch(step, step.then)]
    if step.choices:
        parts = [
            phrase("reads-choice", item=label, body=_joined("reads-also", _branch(step, branch)))
            for label, branch in step.choices.items()
        ]
        outcomes.append(phrase("reads-choose", role=phrase(f"role-{step.ask}"), parts=parts))
    sentence = _joined(
        "reads-clauses", [*clauses, _joined("reads-also", outcomes or [phrase("reads-nothing")])]
    )
    for key, branch in (("reads-failure", step.failure), ("reads-otherwise", step.otherwise)):
        if branch:
            sentence = phrase(key, left=sentence, right=_joined("reads-also", _branch(step, branch)))
    return sentence


def _terms(step: Statement) -> list[Phrase]:
    """What it takes, before it has any effect."""
    clauses = [
        phrase(f"reads-{limit}", times=times)
        for limit in ("per_round", "per_fight")
        if (times := getattr(step, limit))
    ]
    if step.ask and not step.choices:
        clauses.append(phrase("reads-ask", role=phrase(f"role-{step.ask}")))
    if step.price:
        clauses.append(phrase("verb-spend.reads", value=step.price.argument.reading))
    if step.check:
        check = phrase("reads-check", value=step.check.reading)
        if step.against:
            check = phrase("reads-against", value=step.check.reading, against=step.against.reading)
        clauses.append(
            phrase("reads-automatic", check=check, test=step.automatic.reading) if step.automatic else check
        )
    if step.roll_table:
        clauses.append(phrase("reads-roll_table", value=step.roll_table.reading))
    return clauses


def _branch(outer: Statement, steps: Sequence[Statement]) -> list[Phrase]:
    return [
        _step(step, [phrase(f"reads-for-this-{outer.scope_of(step)}"), *_when(step)] if step.deferred else [])
        for step in steps
    ]


def _deed(step: Statement, deed: EffectCall) -> Phrase:
    return phrase(f"verb-{deed.verb.id}.reads", value=deed.argument.reading, role=phrase(f"role-{step.to}"))


def _joined(key: str, parts: Sequence[Phrase]) -> Phrase:
    """Halved and not folded, so that a long rule doesn't nest deeply."""
    if len(parts) <= 2:
        return reduce(lambda left, right: phrase(key, left=left, right=right), parts)
    half = len(parts) // 2
    return phrase(key, left=_joined(key, parts[:half]), right=_joined(key, parts[half:]))
