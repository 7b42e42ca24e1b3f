"""Adding parts to a draft, bringing it into shape, and finding what is still to be filled in."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gunbai.houserules.builder.choices import COMPANIONS, TERMS, BuilderChoices
from gunbai.houserules.builder.draft import (
    AFTER_RESISTING,
    BRANCHES,
    LATER,
    Draft,
    IfRow,
    Step,
    singles_out,
    walk,
)
from gunbai.houserules.builder.effect_controls import EVERYTHING, VALUE
from gunbai.houserules.builder.spelling import Picks
from gunbai.houserules.language.vocabulary import CROWDS
from gunbai.text.normalise import fold
from gunbai.text.phrases import Phrase, phrase

ROW = "row"
"""Of a table. It is a part that can be added, as are a term, a branch, and a step for `LATER`."""
_TABLE_ROLL = "number:表の目"
_ROLLS = {"check": "failure", "resist": "resisted"}
"""A step has one at most. Each has a branch for when the step's own effects don't come about."""
_AT_FIRST = {"ask": "actor", "per_round": "1", "per_fight": "1", "at_random": "1", "roll_table": "1D6"}


def companions_of(step: Step) -> set[str]:
    """A choice can be told when a bot takes it, though nothing is asked in it."""
    return set(COMPANIONS) - ({"bot"} if step.branch == "choice" and "ask" not in step.terms else set())


def addable(step: Step, choices: BuilderChoices) -> list[str]:
    """The parts that a step could still be given."""
    if not step.moment:
        return []
    parts, is_action = ["step"], step.when == "action"
    if not step.moment.is_query:
        skipped = {*companions_of(step), *choices.terms(step), *(["ask"] if is_action else [])}
        skipped |= set() if _ROLLS.keys().isdisjoint(step.terms) else set(_ROLLS)
        skipped |= set() if choices.vocabulary.resistances.all else {"resist"}
        terms = sorted((key for key in TERMS if key not in skipped), key=lambda key: key not in _ROLLS)
        parts = [*terms, "choice", *parts]
        parts += [LATER] * any(choices.can_wait(step, one.meaning) for one in choices.moments.values())
    parts += (branch for roll, branch in _ROLLS.items() if roll in step.terms and branch not in step.branches)
    if (step.tests or step.formula) and not is_action and "otherwise" not in step.branches:
        parts.append("otherwise")
    return parts


def add_part(step: Step, part: str) -> None:
    """A table and a choice begin with two rows, since one would be no use."""
    part, _, when = part.partition(":")
    if part == LATER:
        step.branches.setdefault("step", []).append(Step(when or LATER))
    if part in TERMS:
        step.terms.setdefault(part, _AT_FIRST.get(part, ""))
    if part in ("roll_table", ROW):
        rows = (Step(tests=[IfRow(_TABLE_ROLL, sign="=")]) for _ in range(1 if part == ROW else 2))
        step.branches.setdefault("step", []).extend(rows)
    elif part in BRANCHES:
        count = 2 if part == "choice" and part not in step.branches else 1
        step.branches.setdefault(part, []).extend(Step() for _ in range(count))


def fit(draft: Draft, choices: BuilderChoices) -> None:
    """Gives each step its path and moment, and each row its defaults. Only unknown words are dropped."""
    for number, step in enumerate(draft.steps):
        _fit(step, None, str(number), choices)


def _fit(step: Step, outer: Step | None, path: str, choices: BuilderChoices) -> None:
    step.path = path
    choices.place(step, outer)
    waits_in = outer if step.scope == "round" else None
    step.holder = _whom(step.holder, choices.people(waits_in, step.holder), waits_in) if waits_in else ""
    companions = companions_of(step)
    step.terms = {
        key: text for key, text in step.terms.items() if key in TERMS and (text or key not in companions)
    }
    people = choices.people(step, step.resister)
    people = {id: it for id, it in people.items() if id in CROWDS or "at_random" not in step.terms}
    step.resister = _among(step.resister or "other", people) if singles_out(step.terms) else ""
    follows = outer and not step.when and (not outer.resister or step.branch in AFTER_RESISTING)
    step.usual_to = step.resister or (outer.usual_to if outer and follows else "")
    step.tests = [test for test in step.tests if test.what in choices.facts]
    step.effect_rows = [row for row in step.effect_rows if row.effect in choices.effects]
    for test in step.tests:
        fact = choices.facts[test.what]
        test.role = _among(test.role, choices.asked_of(step, fact, test.role))
        if test.sign not in fact.signs:
            test.sign = "" if fact.sort == "number" else fact.signs[0]
    for row in step.effect_rows:
        row.to = _whom(row.to, choices.recipients(step, row), step)
        if row.effect in ("forbid", "allow") and (deeds := choices.deeds_tested(step)):
            # An allowance names its deed, so that it can be refused if nothing limits that.
            is_named = row.effect == "allow" and len(deeds) == 1
            row.blanks[VALUE] = row.blanks.get(VALUE) or (deeds[0] if is_named else EVERYTHING.id)
        row.blanks = {
            one.name: row.blanks.get(one.name, "") for one in choices.controls(step, row).shown(row.blanks)
        }
    step.branches = {branch: steps for branch, steps in step.branches.items() if steps}
    for branch, steps in step.branches.items():
        for number, inner in enumerate(steps):
            _fit(inner, step, f"{path}.{branch}.{number}", choices)


def _whom(chosen: str, people: Picks, step: Step) -> str:
    """Where there are two parties, it is too easily got wrong to have a default."""
    if chosen in people or not people:
        return chosen if people else ""
    return step.usual_to or ("" if "other" in people else "actor")


def _among(value: str, choices: Iterable[str]) -> str:
    return value if value in choices else next(iter(choices), "")


class Gap(NamedTuple):
    """Something that is still to be filled in."""

    place: str
    """The part of the form."""
    need: str
    """The attribute of `ui-needs` that says so."""
    field: str = ""
    """The control's path."""
    what: Phrase | None = None
    """The word that the control belongs to."""


def gaps(draft: Draft, choices: BuilderChoices) -> Iterator[Gap]:
    """Of a fitted draft."""
    names = [one.name for one in draft.values]
    if not all(one.name and one.value for one in draft.values):
        yield Gap("0.values", "named-value")
    elif len(set(names)) < len(names):
        yield Gap("0.values", "other-name")
    for number, condition in enumerate(draft.conditions):
        if not condition.name or condition.name in (one.name for one in draft.conditions[:number]):
            yield Gap(f"condition.{number}", "other-name" if condition.name else "condition-name")
    for step in walk(draft.steps):
        for gap in _gaps(step, choices):
            yield gap._replace(
                place=f"{step.path}.{gap.place}", field=gap.field and f"{step.path}.{gap.field}"
            )


def _gaps(step: Step, choices: BuilderChoices) -> Iterator[Gap]:
    if not step.moment:
        yield Gap("when", "when")
    elif step.scope == "round" and not step.holder:
        yield Gap("when", "to", "holder", step.moment.label)
    for number, test in enumerate(step.tests):
        fact = choices.facts[test.what]
        if fact.sort != "flag" and not test.value:
            yield Gap("if", "value", f"if.{number}.value", fact.word.label)
        elif fact.sort == "number" and test.sign != "=" and (test.ends or not test.sign):
            yield Gap("if", "range" if test.ends else "sign", f"if.{number}.sign", fact.word.label)
    for key in choices.terms(step):
        if not (step.terms.get(key) or choices.is_optional(key)):
            yield Gap(key, "value", f"term.{key}", phrase(f"key-{key}"))
    for number, row in enumerate(step.effect_rows):
        path, what = f"then.{number}", choices.effects[row.effect].label
        if not row.to and choices.recipients(step, row):
            yield Gap("then", "to", f"{path}.to", what)
        if row.effect == "subtract" and fold(row.blanks[VALUE]).startswith("-"):
            yield Gap("then", "no-minus", f"{path}.{VALUE}")
        for control in choices.controls(step, row).shown(row.blanks):
            if not (row.blanks[control.name] or control.optional):
                need = "pick" if control.sort in ("pick", "search") else "value"
                label = phrase(f"key-{control.name}") if control.is_key else what
                yield Gap("then", need, f"{path}.{control.name}", label)
    if not (step.effect_rows or step.branches):
        yield Gap("then", "then")
    labels = [one.label for one in step.branches.get("choice", ())]
    for number, name in enumerate(labels):
        if not name or name in labels[:number]:
            yield Gap(path := f"choice.{number}.label", "other-name" if name else "label", path)
