"""Reading a written rule back, so that its author can see whether it says what they meant."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from msgspec.structs import replace

from gunbai.houserules.language.ast import EffectCall, Statement
from gunbai.houserules.language.vocabulary import CROWDS
from gunbai.text.phrases import Phrase, phrase

_ALTERNATIVES = ("failure", "resisted", "otherwise")
_BRANCHES = ("then", *_ALTERNATIVES)
_NO_BRANCHES: dict[str, Any] = {key: [] for key in _BRANCHES} | {"choices": {}}


def read_back(statements: Sequence[Statement]) -> Phrase:
    sentences = [phrase("reads-sentence", body=_statement(one, _when(one))) for one in statements]
    return _joined("reads-sentences", sentences)


def read_back_step(path: Sequence[Statement]) -> Phrase:
    """The last of these, with only what leads to it from those that it is within."""
    step = replace(path[-1], **_NO_BRANCHES)
    for outer, inner in zip(path[-2::-1], path[::-1], strict=False):
        lists = {key: [step] for key in _BRANCHES if any(one is inner for one in getattr(outer, key))}
        choices = {label: [step] for label, some in outer.choices.items() if any(it is inner for it in some)}
        step = replace(outer, calls=[], **_NO_BRANCHES | lists | {"choices": choices})
    return phrase("reads-sentence", body=_statement(step, _when(step), "reads-omitted"))


def _when(statement: Statement) -> list[Phrase]:
    sort, name = statement.moment.sort, statement.moment.label
    if sort == "action":
        return [phrase("reads-action", aim=statement.target or "none")]
    return [phrase(f"reads-at-{sort}", moment=name)] if sort in ("number", "event") else []


def _statement(statement: Statement, opening: list[Phrase], empty: str = "reads-nothing") -> Phrase:
    clauses = [*opening]
    if statement.tests:
        tests = [test.reading for test in statement.tests]
        clauses.append(phrase("reads-if", test=_joined("reads-both", tests)))
    clauses += _requirements(statement)
    effects = [
        *(_call(statement, call) for call in statement.calls),
        *_branch(statement, statement.then, empty),
    ]
    if statement.choices:
        parts = [
            phrase("reads-choice", item=label, body=_together(_branch(statement, branch, empty), branch))
            for label, branch in statement.choices.items()
        ]
        effects.append(phrase("reads-choose", role=phrase(f"role-{statement.ask}"), parts=parts))
    clauses.append(_together(effects or [phrase(empty)], statement.then, _is_conditional(statement)))
    sentence = _joined("reads-clauses", clauses)
    for key in _ALTERNATIVES:
        if branch := getattr(statement, key):
            right = _together(_branch(statement, branch, empty), branch, True)
            sentence = phrase(f"reads-{key}", left=sentence, right=right)
    return sentence


def _is_conditional(statement: Statement) -> bool:
    return bool(statement.tests or statement.check or statement.resist or statement.ask or statement.deferred)


def _together(parts: list[Phrase], steps: Sequence[Statement], conditional: bool = False) -> Phrase:
    """In brackets, wherever it would otherwise be unclear how far a condition reaches."""
    if len(parts) > 1 and (conditional or any(map(_is_conditional, steps))):
        items = [phrase("reads-item", number=number, body=part) for number, part in enumerate(parts, 1)]
        return phrase("reads-bracketed", body=_joined("reads-items", items))
    has_alternatives = any(getattr(step, key) for step in steps for key in _ALTERNATIVES)
    joined = _joined("reads-also", parts)
    return phrase("reads-bracketed", body=joined) if conditional and has_alternatives else joined


def _requirements(statement: Statement) -> list[Phrase]:
    """What it takes, before it has any effect."""
    limits = {"reads-per_round": statement.per_round, "reads-per_fight": statement.per_fight}
    clauses = [phrase(key, times=times) for key, times in limits.items() if times]
    if statement.ask and not statement.choices:
        clauses.append(phrase("reads-ask", role=phrase(f"role-{statement.ask}")))
    if statement.price:
        clauses.append(phrase("verb-spend.reads", value=statement.price.argument.reading))
    if statement.check:
        check = phrase("reads-check", value=statement.check.reading)
        if statement.against:
            check = phrase(
                "reads-against", value=statement.check.reading, against=_as_one(statement.against.reading)
            )
        if statement.automatic:
            check = phrase("reads-automatic", check=check, test=statement.automatic.reading)
        clauses.append(check)
    if statement.roll_table:
        clauses.append(phrase("reads-roll_table", value=statement.roll_table.reading))
    role = phrase(f"role-{statement.to}")
    if statement.at_random:
        clauses.append(
            phrase(
                "reads-at_random",
                crowd=phrase(f"crowd-{statement.to}") if statement.to in CROWDS else role,
                count=statement.at_random,
            )
        )
        role = phrase("role-that-one")
    if statement.resist:
        about = {"role": role, "value": statement.resist.label}
        against = statement.against
        clauses.append(
            phrase("reads-resist.against", against=_as_one(against.reading), **about)
            if against
            else phrase("reads-resist", **about)
        )
    return clauses


def _branch(outer: Statement, statements: Sequence[Statement], empty: str) -> list[Phrase]:
    return [_later(outer, one, empty) if one.deferred else _statement(one, [], empty) for one in statements]


def _later(outer: Statement, later: Statement, empty: str) -> Phrase:
    """A plain modifier is said in one clause with its number."""
    opening = _waiting(outer, later)
    match later.calls:
        case [call] if call.effect.id in ("add", "subtract") and not (later.tests or later.within):
            change = phrase(f"reads-later-{call.effect.id}", moment=later.moment.label, value=_argument(call))
            return _joined("reads-clauses", [*opening, change])
    return _statement(later, [*opening, *_when(later)], empty)


def _waiting(outer: Statement, later: Statement) -> list[Phrase]:
    scope = outer.scope_of(later)
    whose = [phrase("reads-for-someone", role=phrase(f"role-{outer.to}"))] * (
        scope == "round" and outer.to != "actor"
    )
    return [phrase(f"reads-for-this-{scope}"), *whose]


def _call(statement: Statement, call: EffectCall) -> Phrase:
    role = phrase("role-that-one" if statement.on_each else f"role-{statement.to}")
    about: dict[str, Any] = {key: bool(statement.written.get(key)) for key in call.effect.details}
    value = phrase("reads-that-deed") if _repeats_the_test(statement, call) else _argument(call)
    reading = phrase(f"verb-{call.effect.id}.reads", value=value, role=role, **about)
    return phrase("reads-detailed", what=reading, parts=call.details) if call.details else reading


def _repeats_the_test(statement: Statement, call: EffectCall) -> bool:
    """Whether it forbids just the deeds that its test has named."""
    deeds, meant = [it for test in statement.tests for it in _deeds_in(test.reading)], call.argument.reading
    is_meant = meant.key == "reads-everything" or deeds == [meant]
    return bool(deeds) and is_meant and call.effect.id == "forbid" and statement.moment.sort == "option"


def _deeds_in(test: Phrase) -> list[Phrase]:
    """Those of which one must be being done for it to hold."""
    if test.key in ("reads-both", "reads-either"):
        left, right = _deeds_in(test.args["left"]), _deeds_in(test.args["right"])
        return left + right if test.key == "reads-both" or (left and right) else []
    if test.key == "reads-group":
        return _deeds_in(test.args["inner"])
    return [test] if test.key.startswith("kind-") else []


def _argument(call: EffectCall) -> Phrase:
    reading = call.argument.reading
    if call.effect.takes == "factor":
        return _factor(reading)
    return phrase("reads-deed", kind=reading) if reading.key.startswith("kind-") else reading


def _factor(reading: Phrase) -> Phrase:
    if reading.key == "reads-power":
        return phrase(
            "reads-repeated-factor", left=_factor(reading.args["left"]), right=_as_one(reading.args["right"])
        )
    if reading.key == "reads-sum":
        left, sign, right = (reading.args[part] for part in ("left", "sign", "right"))
        if sign == "÷" and left.key == right.key == "reads-word":
            return phrase("reads-sum", left=left, sign="/", right=right)
    return _as_one(reading)


def _as_one(reading: Phrase) -> Phrase:
    return phrase("reads-group", inner=reading) if reading.key == "reads-sum" else reading


def _joined(key: str, parts: Sequence[Phrase]) -> Phrase:
    """Halved and not folded, so that a long rule doesn't nest deeply."""
    if len(parts) <= 2:
        return reduce(lambda left, right: phrase(key, left=left, right=right), parts)
    half = len(parts) // 2
    return phrase(key, left=_joined(key, parts[:half]), right=_joined(key, parts[half:]))


def phrases_in(reading: object) -> Iterator[Phrase]:
    """Itself first, and then all that it is made of."""
    if isinstance(reading, Phrase):
        yield reading
        yield from phrases_in(list(reading.args.values()))
    elif isinstance(reading, list | tuple):
        for part in reading:
            yield from phrases_in(part)
