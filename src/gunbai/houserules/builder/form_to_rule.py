"""A rule as drop-downs hold it, and the entry of a table file that it stands for."""

from itertools import groupby
from typing import Any

from msgspec import Struct

from gunbai.houserules.builder.choices import BuilderChoices, Subject
from gunbai.text.normalise import whole_number

SIGNS = (">=", "<=", ">", "<", "=", "!=")
NOT = "not"
_JOINTS = {"ja": (" かつ ", " または "), "en": (" and ", " or ")}


class Test(Struct):
    what: str = ""
    """A subject's key."""
    role: str = ""
    sign: str = ""
    """One of `SIGNS`; or for a flag, `NOT` or nothing."""
    value: str = ""
    either: bool = False
    """It is an alternative to the test before it. That binds more closely than "and"."""


class Outcome(Struct):
    verb: str = ""
    value: str = ""
    extra: str = ""
    """The rounds of `apply`, the rule of `allow`, or how many are gained or lost."""
    to: str = ""


class Clause(Struct):
    when: str = ""
    tests: list[Test] = []
    formula: str = ""
    outcomes: list[Outcome] = []
    terms: dict[str, str] = {}
    """What it takes to use it: `ask`, `check`, `per_round` and the like."""


class Draft(Struct):
    name: str = ""
    note: str = ""
    clauses: list[Clause] = []

    @property
    def counters(self) -> list[str]:
        """With the gauges that it adds to, which look the same."""
        gains = (one for clause in self.clauses for one in clause.outcomes if one.verb == "gain")
        return [one.value for one in gains if one.value]


def fit(draft: Draft, offers: BuilderChoices) -> bool:
    """Drop whatever isn't on offer beside the rest, and say whether anything that was chosen went."""
    lost = False
    for clause in draft.clauses:
        subjects = offers.subjects(clause) if clause.tests else {}
        verbs, terms = offers.verbs(clause), offers.terms(clause)
        lost |= any(test.what and test.what not in subjects for test in clause.tests)
        lost |= any(one.verb and one.verb not in verbs for one in clause.outcomes)
        clause.tests = [test for test in clause.tests if test.what in subjects]
        clause.outcomes = [one for one in clause.outcomes if one.verb in verbs]
        clause.terms = {
            key: value
            for key, value in clause.terms.items()
            if value and key in terms and value in (terms[key] or [value])
        }
        for test in clause.tests:
            subject = subjects[test.what]
            test.role, test.sign = _among(test.role, subject.roles), _among(test.sign, signs_for(subject))
        for one in clause.outcomes:
            blanks = offers.blanks(clause, one.verb)
            one.to = _among(one.to, blanks.recipients)
            one.value = _among(one.value, blanks.values) if blanks.value == "pick" else one.value
            one.extra = _among(one.extra, blanks.extras) if blanks.extras else one.extra
    return lost


def signs_for(subject: Subject) -> tuple[str, ...]:
    return {"flag": ("", NOT), "number": SIGNS, "text": ("=", "!=")}[subject.sort]


def entry_of(draft: Draft, offers: BuilderChoices) -> dict[str, Any]:
    """Of a draft that has been fitted."""
    steps = [_step(clause, offers) for clause in draft.clauses if clause.when]
    heading = {"name": draft.name} | ({"note": draft.note} if draft.note else {})
    return heading | ({"then": steps} if len(steps) > 1 else steps[0] if steps else {})


def _among(value: str, choices: Any) -> str:
    return value if value in choices else next(iter(choices), "")


def _step(clause: Clause, offers: BuilderChoices) -> dict[str, Any]:
    step: dict[str, Any] = {"when": offers.spelt(offers.moments[clause.when])}
    if test := _formula(clause, offers):
        step["if"] = test
    step |= {key: _typed(value) for key, value in clause.terms.items()}
    effects = [(one.verb, _effect(clause, one, offers)) for one in clause.outcomes]
    # A price is the step's own. The rest share it while they can, and then wait their turn in `then`.
    own: dict[str, Any] = {}
    for verb, effect in effects:
        if verb == "spend":
            step["spend"] = step.get("spend", {}) | effect["spend"]
        elif "then" in step or (own and (verb in own or own.get("to") != effect.get("to"))):
            step.setdefault("then", []).append(effect)
        else:
            own |= effect
    later = {"then": step.pop("then")} if "then" in step else {}
    return step | own | later


def _effect(clause: Clause, one: Outcome, offers: BuilderChoices) -> dict[str, Any]:
    blanks = offers.blanks(clause, one.verb)
    effect: dict[str, Any] = {one.verb: one.value}
    if blanks.value == "none":
        effect[one.verb] = True
    elif offers.verbs(clause)[one.verb].meaning.takes == "kinds":
        effect[one.verb] = offers.in_formula(blanks.values[one.value]) if one.value else True
    elif blanks.value == "pick":
        effect[one.verb] = offers.spelt(blanks.values[one.value])
    elif blanks.extra == "amount":
        effect[one.verb] = {one.value: _typed(one.extra or "1")}
    elif blanks.value == "formula":
        effect[one.verb] = _typed(one.value)
    if one.extra and blanks.extra in ("rounds", "despite"):
        effect[blanks.extra] = _typed(one.extra)
    return effect | ({"to": offers.spelt(blanks.recipients[one.to])} if one.to not in ("", "actor") else {})


def _typed(text: str) -> str | int:
    number = whole_number(text)
    return text if number is None else number


def _formula(clause: Clause, offers: BuilderChoices) -> str:
    (both, either), group = _JOINTS[offers.language], 0
    claims = [
        (group := group + (not test.either), _claim(test, offers.subjects(clause)[test.what], offers))
        for test in clause.tests
    ]
    groups = [[claim for _, claim in same] for _, same in groupby(claims, lambda pair: pair[0])]
    alone = len(groups) + bool(clause.formula) == 1
    parts = [either.join(some) if alone or len(some) == 1 else f"({either.join(some)})" for some in groups]
    if clause.formula:
        parts.append(clause.formula if alone else f"({clause.formula})")
    return both.join(parts)


def _claim(test: Test, subject: Subject, offers: BuilderChoices) -> str:
    name, japanese = subject.spelling, offers.language == "ja"
    if test.role not in ("", next(iter(subject.roles), "")):
        name = f"{offers.spelt(subject.roles[test.role])}{'の' if japanese else '.'}{name}"
    if subject.sort == "flag":
        return name if test.sign != NOT else f"{name}でない" if japanese else f"not {name}"
    return f"{name} {test.sign} {f'「{test.value}」' if subject.sort == 'text' else test.value}"
