"""Commands that come to one number: sum dice, D66 and calculation."""

import re

from gunbai.dice.commands.arithmetic import calculate, depths
from gunbai.dice.commands.expressions import DiceNode, DiceTerm, TargetComparison, usual_spelling
from gunbai.dice.commands.outcomes import STEPS_PER_TOTAL, Outcomes, RollOutcome
from gunbai.dice.commands.results import (
    NO_VERDICT,
    DiceError,
    LimitedRoller,
    Result,
    Roll,
    RollVerdict,
    fixed,
    steps,
)
from gunbai.dice.distributions import WorkBudget

_D66 = re.compile(r"D66([NASD]?)")
_CALCULATION = re.compile(r"C([0-9(+-][0-9()+\-*/FCUR]*)")
_UNSHOWN = re.compile(r"(?<![0-9)A-Z])\+|(?<![0-9])0+(?=[0-9])")
"""A unary plus, or leading zeros."""

SUCCESS = RollVerdict("成功", success=True)
FAILURE = RollVerdict("失敗", failure=True)


class SumDice:
    """Sum dice. A game with its own way to judge a check calls `throw` and gives the verdict itself."""

    def __init__(
        self, expression: DiceNode, comparison: TargetComparison | None = None, open_sign: str = ""
    ) -> None:
        """`open_sign` is that of a comparison with `?`, a target that only the GM knows."""
        self._expression, self._comparison = expression, comparison
        self.is_check = bool(comparison or open_sign)
        target = f"{usual_spelling(open_sign)}?" if open_sign else comparison or ""
        self.heading = f"({expression}{target})"
        self._is_one_die = (
            isinstance(expression, DiceTerm) and not expression.selection and expression.count.constant() == 1
        )

    def throw(self, roller: LimitedRoller) -> tuple[int, str]:
        """The total, and the text up to the verdict."""
        total, working = self._expression.roll(roller)
        return total, steps(self.heading, None if self._is_one_die else working, total)

    def judge(self, total: int) -> RollVerdict:
        if not self._comparison:
            return NO_VERDICT
        return SUCCESS if self._comparison.holds(total) else FAILURE

    def __call__(self, roller: LimitedRoller) -> Result:
        total, text = self.throw(roller)
        return self.judge(total).result(text, total=total)

    def outcomes(self, budget: WorkBudget) -> Outcomes:
        totals = self._expression.distribution(budget)
        budget.spend(len(totals) * STEPS_PER_TOTAL)
        return {RollOutcome(total, self.judge(total)): chance for total, chance in totals.items()}


def read_d66(word: str) -> Roll | None:
    if not (match := _D66.fullmatch(word)):
        return None
    order = match[1]

    def roll(roller: LimitedRoller) -> Result:
        faces = roller.roll(2, 6)
        tens, ones = faces if order in ("", "N") else sorted(faces, reverse=order == "D")
        return Result(steps(f"({word})", 10 * tens + ones), 10 * tens + ones)

    return roll


def read_calculation(word: str) -> Roll | None:
    if not (match := _CALCULATION.fullmatch(word)):
        return None
    shown = _UNSHOWN.sub("", match[1]).replace("U", "C")
    heading = f"c{shown}" if _is_one_group(shown) else f"c({shown})"
    try:
        value = calculate(match[1])
    except DiceError as error:
        if error.cause.key != "error-roll-zero":
            raise
        return fixed(Result(steps(heading, "ゼロ除算が発生したため計算できませんでした")))
    return None if value is None else fixed(Result(steps(heading, value), value))


def _is_one_group(text: str) -> bool:
    return min(depths(text[:-1]), default=0) > 0
