"""The one-word commands that every game has, and their grammar."""

import re
from collections.abc import Callable

from gunbai.dice.commands import pools, sums
from gunbai.dice.commands.arithmetic import ArithmeticBuilder, Grammar
from gunbai.dice.commands.expressions import (
    Chain,
    ChainLink,
    Condition,
    Constant,
    DiceNode,
    DiceTerm,
    NotACommandError,
    Selection,
    TargetComparison,
)
from gunbai.dice.commands.pools import Pool
from gunbai.dice.commands.results import D66, Result, Roll, fixed
from gunbai.dice.commands.sums import SumDice

BCDICE_VERSION = "3.16.1"

_RULES = r"""
?start: sum [condition]                             -> sum_dice
    | sum COMPARISON "?"                            -> open_sum_dice
    | pools{"B"} [condition]                        -> separate
    | pools{"R"} [condition]                        -> reroll
    | pools{"R"} "[" again "]" [condition]          -> reroll_bracket
    | pools{"R"} [condition] "@" again              -> reroll
    | pools{"U"} [modifier] [condition]             -> upper
    | pools{"U"} "[" sum "]" [modifier] [condition] -> upper_bracket
    | pools{"U"} [modifier] [condition] "@" sum     -> upper
    | atom TALLY atom                               -> tally

?operand: atom
    | atom "D" [atom] [selection]                   -> throw
    | "D" atom [selection]                          -> one_die
selection: SELECTION [atom]
    | EXTREME                                       -> extreme

pools{letter}: atom letter atom                     -> first_pool
    | pools{letter} "+" atom letter atom            -> next_pool
condition: COMPARISON sum
again: [COMPARISON] sum                             -> condition

COMPARISON: /<=|>=|<>|=<|=>|==|!=|=!|<|>|=/
SELECTION.2: /[KD][HL]/
EXTREME: /MAX|MIN/
TALLY: /T[YZ]/
"""

_MAY_HAVE_DICE = re.compile(r"[0-9(+-].*[DBRUT]|D[0-9(]")
_SIMPLE_SUM = re.compile(r"([0-9]+)D([0-9]+)(?:([+-])([0-9]+))?(?:([<>]=?)([0-9]+))?")

Pools = list[tuple[DiceNode, DiceNode]]
DeferredRoll = Callable[[], Roll | None]
"""Put off until the whole word has parsed, so that only a real command can be refused."""


class _CommonBuilder(ArithmeticBuilder):
    def sum_dice(self, expression: DiceNode, condition: Condition | None) -> DeferredRoll:
        return lambda: SumDice(expression, _evaluated(condition)) if expression.has_dice else None

    def open_sum_dice(self, expression: DiceNode, sign: str) -> DeferredRoll:
        return lambda: SumDice(expression, open_sign=sign) if expression.has_dice else None

    def separate(self, dice: Pools, condition: Condition | None) -> DeferredRoll:
        return lambda: pools.read_separate(_evaluated_pools(dice), _evaluated(condition))

    def reroll(
        self, dice: Pools, condition: Condition | None, again: Condition | None = None
    ) -> DeferredRoll:
        return lambda: pools.read_reroll(_evaluated_pools(dice), _evaluated(condition), again)

    def reroll_bracket(self, dice: Pools, again: Condition, condition: Condition | None) -> DeferredRoll:
        return self.reroll(dice, condition, again)

    def upper(
        self,
        dice: Pools,
        modifier: DiceNode | None,
        condition: Condition | None,
        threshold: DiceNode | None = None,
    ) -> DeferredRoll:
        return lambda: pools.read_upper(
            _evaluated_pools(dice),
            threshold.constant() if threshold else 0,
            modifier.constant() if modifier else 0,
            _evaluated(condition),
        )

    def upper_bracket(
        self, dice: Pools, threshold: DiceNode, modifier: DiceNode | None, condition: Condition | None
    ) -> DeferredRoll:
        return self.upper(dice, modifier, condition, threshold)

    def tally(self, count: DiceNode, letters: str, sides: DiceNode) -> DeferredRoll:
        return lambda: pools.read_tally(Pool(count.constant(), sides.constant()), str(letters))

    def throw(self, count: DiceNode, sides: DiceNode | None, selection: Selection | None) -> DiceNode:
        return DiceTerm(count, sides or Constant(6), selection)

    def one_die(self, sides: DiceNode, selection: Selection | None) -> DiceNode:
        if isinstance(sides, Constant) and sides.value == D66:
            raise NotACommandError  # D66 is a command of its own, and takes no arithmetic.
        return DiceTerm(Constant(1), sides, selection)

    def selection(self, kind: str, amount: DiceNode | None) -> Selection:
        return Selection(str(kind), amount or Constant(1))

    def extreme(self, word: str) -> Selection:
        return Selection("KH" if word == "MAX" else "KL", Constant(1))

    def first_pool(self, count: DiceNode, sides: DiceNode) -> Pools:
        return [(count, sides)]

    def next_pool(self, earlier: Pools, count: DiceNode, sides: DiceNode) -> Pools:
        return [*earlier, (count, sides)]

    def condition(self, sign: str | None, target: DiceNode) -> Condition:
        return Condition(str(sign or ""), target)


_GRAMMAR = Grammar(_RULES, _CommonBuilder())


def read_common(word: str) -> Roll | None:
    if word == "BCDICEVERSION":
        return fixed(Result(f"BCDice {BCDICE_VERSION}"))
    return _read_simple_sum(word) or sums.read_d66(word) or sums.read_calculation(word) or _read_dice(word)


def _read_simple_sum(word: str) -> Roll | None:
    """Most rolls look like 2D6+3>=9. Reading those here spares a one-off command building the parser."""
    if not (match := _SIMPLE_SUM.fullmatch(word)):
        return None
    count, sides, sign, modifier, comparison, target = match.groups()
    expression: DiceNode = DiceTerm(Constant(int(count)), Constant(int(sides)))
    if sign:
        expression = Chain(expression, ChainLink(sign, Constant(int(modifier))))
    return SumDice(expression, TargetComparison(comparison, int(target)) if comparison else None)


def _read_dice(word: str) -> Roll | None:
    deferred: DeferredRoll | None = _GRAMMAR.parse(word) if _MAY_HAVE_DICE.match(word) else None
    try:
        return deferred() if deferred else None
    except NotACommandError:
        return None


def _evaluated_pools(dice: Pools) -> list[Pool]:
    return [Pool(count.constant(), sides.constant()) for count, sides in dice]


def _evaluated(condition: Condition | None) -> TargetComparison | None:
    return condition.evaluate() if condition else None
