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
    """A fact's key."""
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
    effect_rows: list[EffectRow] = []
    requirements: dict[str, str] = {}
    """What it takes to use it: `ask`, `check`, `per_round` and the like."""


class Draft(Struct):
    name: str = ""
    note: str = ""
    clauses: list[Clause] = []

    @property
    def counters(self) -> list[str]:
        """With the gauges that it adds to, which look the same."""
        gains = (one for clause in self.clauses for one in clause.effect_rows if one.effect == "gain")
        return [one.value for one in gains if one.value]


def fit(draft: Draft, choices: BuilderChoices) -> bool:
    """Drop whatever isn't on offer beside the rest, and say whether anything that was chosen went."""
    lost = False
    for clause in draft.clauses:
        facts = choices.facts(clause) if clause.tests else {}
        effects, requirements = choices.effects(clause), choices.requirements(clause)
        lost |= any(test.what and test.what not in facts for test in clause.tests)
        lost |= any(one.effect and one.effect not in effects for one in clause.effect_rows)
        clause.tests = [test for test in clause.tests if test.what in facts]
        clause.effect_rows = [one for one in clause.effect_rows if one.effect in effects]
        given = ((key, value) for key, value in clause.requirements.items() if value and key in requirements)
        clause.requirements = {key: value for key, value in given if value in (requirements[key] or [value])}
        for test in clause.tests:
            fact = facts[test.what]
            test.role, test.sign = _among(test.role, fact.roles), _among(test.sign, signs_for(fact))
        for one in clause.effect_rows:
            inputs = choices.inputs(clause, one.effect)
            one.to = _among(one.to, inputs.recipients)
            one.value = _among(one.value, inputs.values) if inputs.value == "pick" else one.value
            one.extra = _among(one.extra, inputs.extras) if inputs.extras else one.extra
    return lost


def signs_for(fact: FactChoice) -> tuple[str, ...]:
    return {"flag": ("", NOT), "number": (*SIGNS.values(),), "text": ("=", "!=")}[fact.sort]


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
    statement |= {key: _typed(value) for key, value in clause.requirements.items()}
    written_rows = [(one.effect, _effect(clause, one, choices)) for one in clause.effect_rows]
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
    inputs = choices.inputs(clause, one.effect)
    written: dict[str, Any] = {one.effect: one.value}
    if inputs.value == "none":
        written[one.effect] = True
    elif choices.effects(clause)[one.effect].meaning.takes == "kinds":
        written[one.effect] = choices.in_formula(inputs.values[one.value]) if one.value else True
    elif inputs.value == "pick":
        written[one.effect] = choices.spelt(inputs.values[one.value])
    elif inputs.extra == "amount":
        written[one.effect] = {one.value: _typed(one.extra or "1")}
    elif inputs.value == "formula":
        written[one.effect] = _typed(one.value)
    if one.extra and inputs.extra in ("rounds", "despite"):
        written[inputs.extra] = _typed(one.extra)
    return written | ({"to": choices.spelt(inputs.recipients[one.to])} if one.to not in ("", "actor") else {})


def _typed(text: str) -> str | int:
    number = whole_number(text)
    return text if number is None else number


def _formula(clause: Clause, choices: BuilderChoices) -> str:
    (both, either), groups = _CONNECTIVES[choices.language], list[list[str]]()
    for test in clause.tests:
        if not (groups and test.either):
            groups.append([])
        groups[-1].append(_test(test, choices.facts(clause)[test.what], choices))
    alone = len(groups) + bool(clause.formula) == 1
    parts = [either.join(some) if alone or len(some) == 1 else f"({either.join(some)})" for some in groups]
    if clause.formula:
        parts.append(clause.formula if alone else f"({clause.formula})")
    return both.join(parts)


def _test(test: IfRow, fact: FactChoice, choices: BuilderChoices) -> str:
    name, japanese = fact.spelling, choices.language == "ja"
    if test.role not in ("", next(iter(fact.roles), "")):
        name = f"{choices.spelt(fact.roles[test.role])}{'の' if japanese else '.'}{name}"
    if fact.sort == "flag":
        return name if test.sign != NOT else f"{name}でない" if japanese else f"not {name}"
    return f"{name} {test.sign} {f'「{test.value}」' if fact.sort == 'text' else test.value}"
