"""A rule as drop-downs hold it, and the entry of a rule file that it stands for."""

from typing import Any

from msgspec import Struct

from gunbai.houserules.builder.choices import BuilderChoices, FactChoice
from gunbai.text.normalise import whole_number

SIGNS = {"ge": ">=", "le": "<=", "gt": ">", "lt": "<", "eq": "=", "ne": "!="}
NOT = "not"
_CONNECTIVES = {"ja": (" かつ ", " または "), "en": (" and ", " or ")}


class IfRow(Struct):
    what: str = ""
    """A subject's key."""
    role: str = ""
    sign: str = ""
    """One of `SIGNS`; or for a flag, `NOT` or nothing."""
    value: str = ""
    either: bool = False
    """It is an alternative to the test before it. That binds more closely than "and"."""


class EffectRow(Struct):
    effect: str = ""
    value: str = ""
    extra: str = ""
    """The rounds of `apply`, the rule of `allow`, or how many are gained or lost."""
    to: str = ""


class Clause(Struct):
    when: str = ""
    tests: list[IfRow] = []
    formula: str = ""
    outcomes: list[EffectRow] = []
    terms: dict[str, str] = {}
    """What it takes to use it: `ask`, `check`, `per_round` and the like."""


class Draft(Struct):
    name: str = ""
    note: str = ""
    clauses: list[Clause] = []

    @property
    def counters(self) -> list[str]:
        """With the gauges that it adds to, which look the same."""
        gains = (one for clause in self.clauses for one in clause.outcomes if one.effect == "gain")
        return [one.value for one in gains if one.value]


def fit(draft: Draft, choices: BuilderChoices) -> bool:
    """Drop whatever isn't on offer beside the rest, and say whether anything that was chosen went."""
    lost = False
    for clause in draft.clauses:
        subjects = choices.subjects(clause) if clause.tests else {}
        effects, terms = choices.effects(clause), choices.terms(clause)
        lost |= any(test.what and test.what not in subjects for test in clause.tests)
        lost |= any(one.effect and one.effect not in effects for one in clause.outcomes)
        clause.tests = [test for test in clause.tests if test.what in subjects]
        clause.outcomes = [one for one in clause.outcomes if one.effect in effects]
        given = ((key, value) for key, value in clause.terms.items() if value and key in terms)
        clause.terms = {key: value for key, value in given if value in (terms[key] or [value])}
        for test in clause.tests:
            subject = subjects[test.what]
            test.role, test.sign = _among(test.role, subject.roles), _among(test.sign, signs_for(subject))
        for one in clause.outcomes:
            blanks = choices.blanks(clause, one.effect)
            one.to = _among(one.to, blanks.recipients)
            one.value = _among(one.value, blanks.values) if blanks.value == "pick" else one.value
            one.extra = _among(one.extra, blanks.extras) if blanks.extras else one.extra
    return lost


def signs_for(subject: FactChoice) -> tuple[str, ...]:
    return {"flag": ("", NOT), "number": (*SIGNS.values(),), "text": ("=", "!=")}[subject.sort]


def entry_of(draft: Draft, choices: BuilderChoices) -> dict[str, Any]:
    """Of a draft that has been fitted."""
    statements = [_statement(clause, choices) for clause in draft.clauses if clause.when]
    header = {"name": draft.name} | ({"note": draft.note} if draft.note else {})
    return header | ({"then": statements} if len(statements) > 1 else statements[0] if statements else {})


def _among(value: str, choices: Any) -> str:
    return value if value in choices else next(iter(choices), "")


def _statement(clause: Clause, choices: BuilderChoices) -> dict[str, Any]:
    statement: dict[str, Any] = {"when": choices.spelt(choices.moments[clause.when])}
    if test := _formula(clause, choices):
        statement["if"] = test
    statement |= {key: _typed(value) for key, value in clause.terms.items()}
    written_rows = [(one.effect, _effect(clause, one, choices)) for one in clause.outcomes]
    # A price is the statement's own. The rest share it while they can, and then wait their turn in `then`.
    own: dict[str, Any] = {}
    for effect, written in written_rows:
        if effect == "spend":
            statement["spend"] = statement.get("spend", {}) | written["spend"]
        elif "then" in statement or (own and (effect in own or own.get("to") != written.get("to"))):
            statement.setdefault("then", []).append(written)
        else:
            own |= written
    later = {"then": statement.pop("then")} if "then" in statement else {}
    return statement | own | later


def _effect(clause: Clause, one: EffectRow, choices: BuilderChoices) -> dict[str, Any]:
    blanks = choices.blanks(clause, one.effect)
    written: dict[str, Any] = {one.effect: one.value}
    if blanks.value == "none":
        written[one.effect] = True
    elif choices.effects(clause)[one.effect].meaning.takes == "kinds":
        written[one.effect] = choices.in_formula(blanks.values[one.value]) if one.value else True
    elif blanks.value == "pick":
        written[one.effect] = choices.spelt(blanks.values[one.value])
    elif blanks.extra == "amount":
        written[one.effect] = {one.value: _typed(one.extra or "1")}
    elif blanks.value == "formula":
        written[one.effect] = _typed(one.value)
    if one.extra and blanks.extra in ("rounds", "despite"):
        written[blanks.extra] = _typed(one.extra)
    return written | ({"to": choices.spelt(blanks.recipients[one.to])} if one.to not in ("", "actor") else {})


def _typed(text: str) -> str | int:
    number = whole_number(text)
    return text if number is None else number


def _formula(clause: Clause, choices: BuilderChoices) -> str:
    (both, either), groups = _CONNECTIVES[choices.language], list[list[str]]()
    for test in clause.tests:
        if not (groups and test.either):
            groups.append([])
        groups[-1].append(_test(test, choices.subjects(clause)[test.what], choices))
    alone = len(groups) + bool(clause.formula) == 1
    parts = [either.join(some) if alone or len(some) == 1 else f"({either.join(some)})" for some in groups]
    if clause.formula:
        parts.append(clause.formula if alone else f"({clause.formula})")
    return both.join(parts)


def _test(test: IfRow, subject: FactChoice, choices: BuilderChoices) -> str:
    name, japanese = subject.spelling, choices.language == "ja"
    if test.role not in ("", next(iter(subject.roles), "")):
        name = f"{choices.spelt(subject.roles[test.role])}{'の' if japanese else '.'}{name}"
    if subject.sort == "flag":
        return name if test.sign != NOT else f"{name}でない" if japanese else f"not {name}"
    return f"{name} {test.sign} {f'「{test.value}」' if subject.sort == 'text' else test.value}"
