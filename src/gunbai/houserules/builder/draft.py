"""A rule as the builder's form holds it: a tree of steps, with whatever has been picked or typed so far."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from msgspec import Struct

from gunbai.houserules.runtime.context import Moment
from gunbai.text.normalise import fold

SIGNS = {"ge": ">=", "le": "<=", "gt": ">", "lt": "<", "eq": "=", "ne": "!="}
NOT = "not"
_RANGE = re.compile(r"([0-9]{1,7})\s*[-~〜ー]\s*([0-9]{1,7})")
LATER = "later"
"""The `when` of a step that waits, until its moment has been picked."""
BRANCHES = {
    "step": "then",
    "choice": "choose",
    "failure": "failure",
    "resisted": "resisted",
    "otherwise": "otherwise",
}
"""What the form calls each list of steps within a step, and its key in a file."""
AFTER_RESISTING = ("step", "choice", "resisted")


class IfRow(Struct):
    what: str = ""
    """A fact's key."""
    role: str = ""
    sign: str = ""
    """One of `SIGNS`; or for a flag, `NOT` or nothing."""
    value: str = ""
    either: bool = False
    """It is an alternative to the test before it. That binds more closely than "and"."""

    @property
    def ends(self) -> tuple[int, int] | None:
        """If its value is a range, such as `96-100`, which as a formula would be a subtraction."""
        found = _RANGE.fullmatch(fold(self.value))
        return (int(found[1]), int(found[2])) if found and int(found[1]) < int(found[2]) else None


class EffectRow(Struct):
    effect: str = ""
    blanks: dict[str, str] = {}
    """What each of its controls holds, by the control's name."""
    to: str = ""


class Step(Struct):
    when: str = ""
    """Within another step, it is empty unless this one waits for a later moment."""
    tests: list[IfRow] = []
    formula: str = ""
    effect_rows: list[EffectRow] = []
    terms: dict[str, str] = {}
    """What it takes to use it: `ask`, `check`, `per_round` and the like."""
    branches: dict[str, list[Step]] = {}
    """By the keys of `BRANCHES`."""
    label: str = ""
    """Of a choice."""
    holder: str = ""
    """For whom it holds, if it waits for the rest of the round."""
    resister: str = ""
    """Who rolls, if it is resisted; or among whom it picks, if it does so at random."""
    condition: int | None = None
    """For an outermost step, the place among a trait's own conditions of the one that it belongs to."""

    # `fit` works out the rest.

    path: str = ""
    """Its place in the form, such as `0.choice.1`."""
    moment: Moment | None = None
    """As its test sees it."""
    scope: str = ""
    """If it waits, for how long: `check`, `attack` or `round`."""
    usual_to: str = ""
    """Whoever has just rolled to resist it, or a step around it."""

    @property
    def within(self) -> list[Step]:
        return [step for branch in BRANCHES for step in self.branches.get(branch, ())]

    @property
    def branch(self) -> str:
        """The one that it is in, if any."""
        return "".join(self.path.split(".")[-2:-1])

    @property
    def only_groups(self) -> bool:
        own = self.when or self.tests or self.formula or self.effect_rows or self.terms
        return not own and list(self.branches) == ["step"]

    @property
    def alternatives(self) -> list[list[IfRow]]:
        """One test of each list must hold."""
        groups: list[list[IfRow]] = []
        for test in self.tests:
            if not (groups and test.either):
                groups.append([])
            groups[-1].append(test)
        return groups


class NamedValue(Struct):
    name: str = ""
    value: str = ""


class OwnCondition(Struct):
    """One that a trait brings with it."""

    name: str = ""
    note: str = ""
    action: str = ""
    """What the menu calls the action that it offers."""


class Draft(Struct):
    name: str = ""
    note: str = ""
    steps: list[Step] = []
    values: list[NamedValue] = []
    owner: str = ""
    """Of a trait: `character` or `attack`."""
    conditions: list[OwnCondition] = []

    def steps_of(self, condition: int | None) -> list[Step]:
        """With None, those of the rule or trait itself."""
        return [step for step in self.steps if step.condition == condition]

    def offers_an_action(self, condition: int) -> bool:
        return any(step.when == "action" for step in self.steps_of(condition))

    @property
    def counters(self) -> list[str]:
        """With the gauges that it adds to, which look the same."""
        gains = (row for step in walk(self.steps) for row in step.effect_rows if row.effect == "gain")
        return list(dict.fromkeys(name for row in gains if (name := row.blanks.get("value"))))


def singles_out(keys: Collection[str]) -> bool:
    """Its recipients are dealt with one at a time."""
    return "resist" in keys or "at_random" in keys


def handed_down(keys: Collection[str], to: str, handed: str, branch: str) -> str:
    """Whom the steps in a branch are done to if they don't say. Empty unless someone was singled out.

    `handed` is what the statement itself was handed.
    """
    if singles_out(keys) and branch in AFTER_RESISTING:
        return to
    return "" if "to" in keys else handed


def walk(steps: list[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from walk(step.within)
