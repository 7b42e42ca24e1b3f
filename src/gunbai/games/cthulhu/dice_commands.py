"""The dice commands of Call of Cthulhu: CC, RES and CBR, each also with a B for the 5% bands."""

import re
from functools import partial

from gunbai.dice.commands.arithmetic import calculate, without_parentheses
from gunbai.dice.commands.results import Command, LimitedRoller, Result, Roll, RollVerdict, fixed, steps
from gunbai.dice.commands.sums import FAILURE, SUCCESS

_CHECK = re.compile(r"CC(B?)([0-9]*)(?:<=([0-9+\-*/.,]+))?")
_RESISTANCE = re.compile(r"RES(B?)(-?[0-9]+)")
_COMBINED = re.compile(r"CBR(B?)\(([0-9]+),([0-9]+)\)")

_SPECIAL = RollVerdict("スペシャル", success=True)
_CRITICAL = RollVerdict("決定的成功", success=True, critical=True)
_CRITICAL_SPECIAL = RollVerdict("決定的成功/スペシャル", success=True, critical=True)
_FUMBLE = RollVerdict("致命的失敗", failure=True, fumble=True)
_MALFUNCTION = RollVerdict("故障", failure=True)
_FUMBLED_MALFUNCTION = RollVerdict("致命的失敗/故障", failure=True, fumble=True)


def _band(letter: str) -> int:
    """How many rolls at each end are criticals and fumbles."""
    return 5 if letter else 1


def _judge(roll: int, target: int, band: int) -> RollVerdict:
    """The bands never overturn the comparison: 4 against 3 is a plain failure."""
    if roll > target or roll == 100:
        return _FUMBLE if roll > 100 - band else FAILURE
    special = roll <= max(target // 5, 1)
    if roll <= band:
        return _CRITICAL_SPECIAL if special else _CRITICAL
    return _SPECIAL if special else SUCCESS


def _check(heading: str, target: int, band: int, malfunction: int, roller: LimitedRoller) -> Result:
    roll = roller.die(100)
    verdict = _judge(roll, target, band)
    if 0 < malfunction <= roll:
        verdict = _FUMBLED_MALFUNCTION if verdict.fumble else _MALFUNCTION
    return verdict.result(heading, roll, total=roll)


def _percentile(roller: LimitedRoller) -> Result:
    roll = roller.die(100)
    return Result(steps("(1D100)", roll), roll)


def _combined(targets: tuple[int, int], band: int, roller: LimitedRoller) -> Result:
    roll = roller.die(100)
    first, second = (_judge(roll, target, band) for target in targets)
    successes = first.success + second.success
    verdict = RollVerdict(
        ("失敗", "部分的成功", "成功")[successes],
        success=successes > 0,
        failure=successes == 0,
        critical=first.critical or second.critical,
        fumble=first.fumble or second.fumble,
    )
    heading = f"(1d100<={targets[0]},{targets[1]})"
    return verdict.result(heading, f"{roll}[{first.word},{second.word}]", total=roll)


def _match(pattern: re.Pattern[str], prefix: str, word: str) -> re.Match[str] | None:
    return pattern.fullmatch(without_parentheses(word)) if word.startswith(prefix) else None


def read_check(word: str) -> Roll | None:
    if not (match := _match(_CHECK, "CC", word)):
        return None
    target = calculate(match[3]) if match[3] else None
    if target is None or target <= 0:
        return _percentile
    malfunction = int(match[2] or 0)
    heading = f"(1D100<={target})" + (f" 故障ナンバー[{malfunction}]" if malfunction else "")
    return partial(_check, heading, target, _band(match[1]), malfunction)


def read_resistance(word: str) -> Roll | None:
    if not (match := _match(_RESISTANCE, "RES", word)):
        return None
    target = 50 + 5 * int(match[2])
    heading = f"(1d100<={target})"
    if target > 95:
        return fixed(Result(steps(heading, "自動成功"), success=True))
    if target < 5:
        return fixed(Result(steps(heading, "自動失敗"), failure=True))
    return partial(_check, heading, target, _band(match[1]), 0)


def read_combined(word: str) -> Roll | None:
    if not (match := _match(_COMBINED, "CBR", word)):
        return None
    return partial(_combined, (int(match[2]), int(match[3])), _band(match[1]))


COMMANDS: tuple[Command, ...] = (read_check, read_resistance, read_combined)
