"""The dice commands of Sword World: K for the rating table, and 2D6 checks with their doubles."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from gunbai.dice.commands.arithmetic import ArithmeticBuilder, Grammar, without_parentheses
from gunbai.dice.commands.common import read_common
from gunbai.dice.commands.expressions import Constant, DiceNode, NotACommandError, divide
from gunbai.dice.commands.outcomes import Outcomes, RollOutcome, RollWithOutcomes, outcomes_of
from gunbai.dice.commands.results import (
    Command,
    LimitedRoller,
    Result,
    Roll,
    RollVerdict,
    fixed,
    listed,
    signed,
    steps,
)
from gunbai.dice.commands.sums import SumDice
from gunbai.dice.distributions import WorkBudget
from gunbai.games.swordworld.rating_table import (
    DOUBLE_ONE,
    DOUBLE_SIX,
    HIGHEST_KEY,
    LOWEST_CRITICAL,
    NO_CRITICAL,
    chains,
    roll_rating,
)

_USUAL_CRITICAL = 10
_FUMBLE = RollVerdict("自動的失敗", fumble=True)
_DOUBLES: dict[tuple[tuple[int, int], ...], RollVerdict] = {
    ((6, 6), (6, 6)): RollVerdict("自動的成功", success=True, critical=True),
    ((6, 1), (6, 1)): RollVerdict("自動的失敗", failure=True, fumble=True),
}

# Where a sign could go on with an option or begin the bonus, it goes on: K20H+2 adds after halving.
_RULES = r"""
start: [HALF] "K" NUMBER option*
option: modifier               -> bonus
    | "@" unary                -> critical
    | "[" unary "]"            -> critical
    | FIRST_ROLL               -> first_roll
    | (HALF | FACTOR) [unary]  -> factor
?operand: atom
HALF: "H"
FACTOR: /OH|DB/
FIRST_ROLL: /\$[+-]?[0-9]+/
"""
_RATING = re.compile(r"H?K[0-9(]")


class _Factor(NamedTuple):
    shown: str
    halves: int
    usual_critical: int


_FACTORS = {
    "H": _Factor("/2", 1, NO_CRITICAL),
    "OH": _Factor("*1.5", 3, NO_CRITICAL),
    "DB": _Factor("*2", 4, _USUAL_CRITICAL),
}

_Option = tuple[str, Any]


class _Builder(ArithmeticBuilder):
    def start(self, half: str | None, key: str, *options: _Option) -> tuple[int, dict[str, Any]]:
        by_kind = dict(options)
        if len(by_kind) < len(options):
            raise NotACommandError
        if half and by_kind.setdefault("factor", (_FACTORS["H"], None))[0] != _FACTORS["H"]:
            raise NotACommandError
        return int(key), by_kind

    def bonus(self, amount: DiceNode) -> _Option:
        return "bonus", amount

    def critical(self, value: DiceNode) -> _Option:
        return "critical", value

    def first_roll(self, written: str) -> _Option:
        return "first_roll", written[1:]

    def factor(self, letters: str, afterwards: DiceNode | None) -> _Option:
        return "factor", (_FACTORS[letters], afterwards)

    def divide(self, left: DiceNode, right: DiceNode, rounding: str | None) -> DiceNode:
        return super().divide(left, right, rounding or "U")


_GRAMMAR = Grammar(_RULES, _Builder())


class _Rating:
    def __init__(self, key: int, options: dict[str, Any]) -> None:
        self.key = key
        factor, afterwards = options.get("factor", (None, None))
        self.factor: _Factor | None = factor
        self.afterwards: int = afterwards.constant() if afterwards else 0
        self.bonus: int = options.get("bonus", Constant(0)).constant()
        usual = Constant(factor.usual_critical if factor else _USUAL_CRITICAL)
        self.critical: int = options.get("critical", usual).constant()

        first = options.get("first_roll", "0")
        self.adjust_first: Callable[[int], int] | None = None
        self.heading = f"KeyNo.{key}" + (f"c[{self.critical}]" if self.critical < NO_CRITICAL else "")
        if amount := int(first):
            relative = first[0] in "+-"
            self.adjust_first = partial(_shifted if relative else _replaced, amount)
            self.heading += f"m[{signed(amount) if relative else amount}]"
        self.heading += signed(self.bonus)

    def __call__(self, roller: LimitedRoller) -> Result:
        pairs: list[str] = []

        def roll_pair(count: int, sides: int) -> Sequence[int]:
            faces = roller.roll(count, sides)
            pairs.append(listed(faces))
            return faces

        rolled = roll_rating(roll_pair, self.key, self.critical, adjust_first=self.adjust_first)
        dice = f"2D:[{' '.join(pairs)}]={listed(rolled.rolls)}"
        if rolled.fumble:
            return _FUMBLE.result(self.heading, dice, "**", total=None)

        values = zip(rolled.rolls, rolled.values, strict=True)
        working = ",".join(["**" if roll == DOUBLE_ONE else str(value) for roll, value in values])
        working += signed(self.bonus)
        total, extra = self._total(rolled.total), len(rolled.rolls) - 1
        is_plain = not (extra or self.bonus)
        if self.factor:
            working = (working if is_plain else f"({working})") + self.factor.shown + signed(self.afterwards)
        shown = None if is_plain and not self.factor else working
        text = steps(self.heading, dice, shown, f"{extra}回転" if extra else None, total)
        return Result(text, total, critical=extra > 0)

    def outcomes(self, budget: WorkBudget) -> Outcomes:
        found: dict[RollOutcome, float] = defaultdict(float)
        for rated, critical, chance in chains(self.key, self.critical, adjust_first=self.adjust_first):
            if rated is None:
                found[RollOutcome(None, _FUMBLE)] += chance
            else:
                found[RollOutcome(self._total(rated), RollVerdict(critical=critical))] += chance
            budget.truncated |= critical
        return found

    def _total(self, rated: int) -> int:
        total = rated + self.bonus
        return divide(total * self.factor.halves, 2, "U") + self.afterwards if self.factor else total


def _replaced(total: int, rolled: int) -> int:
    return min(max(total, DOUBLE_ONE), DOUBLE_SIX)


def _shifted(amount: int, rolled: int) -> int:
    """No shift rescues a double one."""
    return rolled if rolled == DOUBLE_ONE else _replaced(rolled + amount, rolled)


def read_rating(word: str) -> Roll | None:
    if not (_RATING.match(word) and (parsed := _GRAMMAR.parse(without_parentheses(word)))):
        return None
    rating = _Rating(*parsed)
    if rating.key > HIGHEST_KEY:
        return fixed(Result(f"キーナンバーは{HIGHEST_KEY}までです"))
    if rating.critical < LOWEST_CRITICAL:
        return fixed(Result(f"C値を{LOWEST_CRITICAL}以上にしてください"))
    return rating


def read_check(word: str) -> Roll | None:
    dice = read_common(word)
    if isinstance(dice, SumDice) and dice.is_check:
        return RollWithOutcomes(partial(_check, dice), partial(_check_outcomes, dice))
    return None


def _check(dice: SumDice, roller: LimitedRoller) -> Result:
    before = len(roller.rolled)
    total, text = dice.throw(roller)
    verdict = _DOUBLES.get(tuple(roller.rolled[before:])) or dice.judge(total)
    return verdict.result(text, total=total)


def _check_outcomes(dice: SumDice, budget: WorkBudget) -> Outcomes:
    """A check that can't show a double is a sum like any other, and may be too long to roll every way."""
    ones = LimitedRoller(lambda count, sides: [1] * count)
    dice.throw(ones)
    return outcomes_of(partial(_check, dice) if tuple(ones.rolled) in _DOUBLES else dice, budget)


COMMANDS: tuple[Command, ...] = (read_rating, read_check)
