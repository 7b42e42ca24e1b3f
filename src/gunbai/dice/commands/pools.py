"""Commands that look at each die by itself: separate, reroll and upper dice, and the tally."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from gunbai.dice.commands.expressions import Condition, TargetComparison
from gunbai.dice.commands.outcomes import Outcomes, RollWithOutcomes, without_verdicts
from gunbai.dice.commands.results import (
    MOST_DICE_IN_ALL,
    DiceError,
    LimitedRoller,
    Result,
    Roll,
    check_limits,
    fixed,
    listed,
    signed,
    steps,
)
from gunbai.dice.distributions import Distribution, WorkBudget, exploding, mapped, summed, uniform

MOST_TALLY_SIDES = 20


class Pool(NamedTuple):
    size: int
    sides: int


class EndlessRerollError(Exception):
    """Reroll dice with no condition, or one that every face meets. The answer quotes the line as typed."""


def read_separate(pools: list[Pool], comparison: TargetComparison | None) -> Roll:
    roll = partial(_separate, pools, comparison)
    if not comparison:
        return roll
    outcomes = partial(_sum_over_dice, pools, lambda die, _: mapped(die, comparison.holds), 0)
    return RollWithOutcomes(roll, outcomes)


def _separate(pools: list[Pool], comparison: TargetComparison | None, roller: LimitedRoller) -> Result:
    faces = [face for pool in pools for face in roller.roll(*pool)]
    text = steps(f"({_written(pools, 'B')}{comparison or ''})", listed(faces))
    return _count_successes(text, faces, comparison) if comparison else Result(text)


def read_reroll(pools: list[Pool], comparison: TargetComparison | None, written: Condition | None) -> Roll:
    again = written.evaluate(comparison.sign if comparison else ">=") if written else comparison
    if not again or any(_is_endless(again, pool.sides) for pool in pools):
        raise EndlessRerollError
    shown = again.target if comparison and comparison.sign == again.sign else again
    heading = f"({_written(pools, 'R')}[{shown}]{comparison or ''})"

    def successes(die: Distribution, budget: WorkBudget) -> Distribution:
        if all(map(again.holds, die)):  # As 1R1=1 does, which rolling refuses in the same words.
            raise DiceError("error-roll-too-many", limit=MOST_DICE_IN_ALL)
        return exploding(die, again.holds, lambda face: _successes([face], comparison), budget)

    roll = partial(_reroll, heading, pools, again, comparison)
    return RollWithOutcomes(roll, partial(_sum_over_dice, pools, successes, 0))


def endless_reroll(typed: str) -> Result:
    advice = "条件が間違っています。2R6>=5 あるいは 2R6[5] のように振り足し目標値を指定してください。"
    return Result(steps(typed, advice))


def _is_endless(again: TargetComparison, sides: int) -> bool:
    if again.sign == "<>":
        return not 1 <= again.target <= sides
    return again.sign != "=" and again.holds(1) and again.holds(sides)


def _reroll(
    heading: str,
    pools: list[Pool],
    again: TargetComparison,
    comparison: TargetComparison | None,
    roller: LimitedRoller,
) -> Result:
    waiting, batches = deque(pools), []
    while waiting:
        pool = waiting.popleft()
        faces = roller.roll(*pool)
        batches.append(faces)
        if earned := sum(map(again.holds, faces)):
            waiting.append(Pool(earned, pool.sides))
    text = steps(heading, " + ".join(map(listed, batches)))
    return _count_successes(text, (face for faces in batches for face in faces), comparison)


def read_upper(pools: list[Pool], threshold: int, modifier: int, comparison: TargetComparison | None) -> Roll:
    heading = f"({_written(pools, 'U')}[{threshold}]{signed(modifier)}{comparison or ''})"
    if threshold < 2:
        return fixed(Result(steps(heading, "無限ロールの条件がまちがっています")))

    def worth(die: Distribution, budget: WorkBudget) -> Distribution:
        sums = exploding(die, lambda face: face >= threshold, int, budget)
        return mapped(sums, lambda value: comparison.holds(value + modifier)) if comparison else sums

    roll = partial(_upper, heading, pools, threshold, modifier, comparison)
    return RollWithOutcomes(roll, partial(_sum_over_dice, pools, worth, 0 if comparison else modifier))


def _upper(
    heading: str,
    pools: list[Pool],
    threshold: int,
    modifier: int,
    comparison: TargetComparison | None,
    roller: LimitedRoller,
) -> Result:
    for pool in pools:
        check_limits(*pool)
    explosions = [_explode(roller, pool.sides, threshold) for pool in pools for _ in range(pool.size)]
    text = steps(heading, ",".join(map(_shown_explosion, explosions)) + signed(modifier))
    sums = [sum(chain) for chain in explosions]
    if comparison:
        return _count_successes(text, (value + modifier for value in sums), comparison)
    total = sum(sums) + modifier
    return Result(steps(text, f"{max(sums) + modifier}/{total}(最大/合計)"), total)


def _explode(roller: LimitedRoller, sides: int, threshold: int) -> list[int]:
    faces = [roller.die(sides)]
    while faces[-1] >= threshold:
        faces.append(roller.die(sides))
    return faces


def _shown_explosion(faces: Sequence[int]) -> str:
    return f"{sum(faces)}[{listed(faces)}]" if len(faces) > 1 else str(faces[0])


def read_tally(pool: Pool, letters: str) -> Roll | None:
    if pool.size < 1 or pool.sides < 1:
        return None
    heading = f"({_written([pool], letters)})"
    if pool.sides > MOST_TALLY_SIDES:
        return fixed(Result(steps(heading, f"面数は1以上、{MOST_TALLY_SIDES}以下としてください")))

    def roll(roller: LimitedRoller) -> Result:
        faces = roller.roll(*pool)
        counts = Counter(faces)
        shown = range(1, pool.sides + 1) if letters == "TZ" else sorted(counts)
        return Result(steps(heading, listed(faces), ", ".join(f"[{face}]×{counts[face]}" for face in shown)))

    return roll


def _written(pools: list[Pool], letters: str) -> str:
    return "+".join(f"{size}{letters}{sides}" for size, sides in pools)


def _count_successes(text: str, values: Iterable[int], comparison: TargetComparison | None) -> Result:
    successes = _successes(values, comparison)
    return Result(steps(text, f"成功数{successes}"), successes)


def _successes(values: Iterable[int], comparison: TargetComparison | None) -> int:
    return sum(map(comparison.holds, values)) if comparison else 0


def _sum_over_dice(
    pools: list[Pool],
    worth: Callable[[Distribution, WorkBudget], Distribution],
    modifier: int,
    budget: WorkBudget,
) -> Outcomes:
    """Each die, with all that it earns, adds its `worth` to the total whatever the others do."""
    parts: list[Distribution] = [{modifier: 1.0}]
    for pool in pools:
        check_limits(*pool)
        budget.spend(pool.sides * 4)
        parts += [worth(uniform(range(1, pool.sides + 1)), budget)] * pool.size
    return without_verdicts(summed(parts, budget))
