"""Reading a whole line: its variables, repeats and secrecy, and whose command it is."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from gunbai.dice.commands.choice import read_choice
from gunbai.dice.commands.common import read_common
from gunbai.dice.commands.normalise import VARIABLE, check_length, fill_in, first_word, half_width
from gunbai.dice.commands.outcomes import RollWithOutcomes, outcomes_of
from gunbai.dice.commands.pools import EndlessRerollError, endless_reroll
from gunbai.dice.commands.results import Command, DiceError, LimitedRoller, Result, Roll, fixed
from gunbai.dice.notation import Roller

MOST_REPEATS = 100

_REPEAT = re.compile(r"(?ai:repeat|rep|x)([0-9]+)\s+(?=\S)")
_SECRET = ("S", "s", "Ｓ", "ｓ")


def run(
    text: str, roller: Roller, commands: Sequence[Command] = (), variables: Mapping[str, str] | None = None
) -> Result | None:
    """Roll a line, trying a game's own `commands` before the common ones. None if it is no command.

    Every die comes from `roller`, and whatever that raises passes through.
    """
    roll = read_typed(text, commands, variables)
    return roll(LimitedRoller(roller)) if roll else None


def is_command(
    text: str, commands: Sequence[Command] = (), variables: Mapping[str, str] | None = None
) -> bool:
    """Whether `run` would answer, with a result or a DiceError. Rolls nothing."""
    try:
        return read_typed(text, commands, variables) is not None
    except DiceError:
        return True


def is_repeat(line: str) -> bool:
    return bool(_REPEAT.match(half_width(line), line.startswith(_SECRET)))


def read_typed(text: str, commands: Sequence[Command], variables: Mapping[str, str] | None) -> Roll | None:
    check_length(text)
    return _read_line((fill_in(text, variables) if variables else text).strip(), tuple(commands))


@lru_cache(maxsize=1024)
def _read_line(line: str, commands: tuple[Command, ...]) -> Roll | None:
    if roll := _read_open_or_secret(line, commands):
        return roll
    # A variable that is still there is unknown. That matters only if a value would have made a command.
    if unknown := VARIABLE.search(line):
        for stand_in in ("1", "+1"):
            if _read_open_or_secret(VARIABLE.sub(stand_in, line), commands):
                raise DiceError("error-roll-variable", name=unknown[1][:80])
    return None


def _read_open_or_secret(line: str, commands: tuple[Command, ...]) -> Roll | None:
    """As an open roll, or else as a secret one."""
    secret = False
    try:
        roll = _read_open(line, commands)
        if secret := not roll and line.startswith(_SECRET):
            roll = _read_open(line[1:], commands)
    except EndlessRerollError:
        roll = fixed(endless_reroll(first_word(line) or line))
    if roll and secret:
        return RollWithOutcomes(partial(_in_secret, roll), partial(outcomes_of, roll))
    return roll


def _in_secret(roll: Roll, roller: LimitedRoller) -> Result:
    return replace(roll(roller), secret=True)


def _read_open(line: str, commands: tuple[Command, ...]) -> Roll | None:
    if word := first_word(line):
        for command in (*commands, read_common):
            if roll := command(word.upper()):
                return roll
    narrow = half_width(line)
    if match := _REPEAT.match(narrow):
        return _read_repeat(int(match[1]), line[match.end() :], commands)
    # As typed first, so that the items keep their full-width letters and brackets.
    return read_choice(line) or read_choice(narrow)


def _read_repeat(times: int, line: str, commands: tuple[Command, ...]) -> Roll:
    if not 1 <= times <= MOST_REPEATS:
        return fixed(Result(f"繰り返し回数は1以上、{MOST_REPEATS}以下としてください"))
    if is_repeat(line):
        return fixed(Result("Repeatコマンドの重複はできません"))
    if not (roll := _read_line(line, commands)):
        return fixed(Result(f"繰り返し対象のコマンドが実行できませんでした ({line})"))

    def repeat(roller: LimitedRoller) -> Result:
        results = [roll(roller) for _ in range(times)]
        text = "\n\n".join(f"#{number}\n{result.text}" for number, result in enumerate(results, 1))
        return Result(text, secret=results[0].secret)

    return RollWithOutcomes(repeat, partial(outcomes_of, roll))
