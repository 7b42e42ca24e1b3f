"""What `import gunbai` offers to other programs."""

import random
from collections.abc import Iterable, Mapping
from itertools import islice

from gunbai.dice.commands import DiceError, Result, run
from gunbai.dice.notation import Roller
from gunbai.games import dice_commands
from gunbai.text.phrases import InputError

__all__ = ["DiceError", "Result", "roll"]


def roll(
    text: str,
    game: str | None = None,
    dice: Iterable[int] | None = None,
    variables: Mapping[str, str] | None = None,
) -> Result | None:
    """Roll a dice command such as "2D6+3>=9", or give None if the text is no command.

    `game` adds that game's own commands to the common ones. `dice` are faces to use, in order, instead of
    random ones. `variables` fill in each {name}. Raises DiceError for a command that can't be rolled.
    """
    try:
        commands = () if game is None else dice_commands(game)
    except InputError as error:
        raise DiceError(error.cause.key, **error.cause.args) from None
    return run(text, _at_random if dice is None else _scripted(dice), commands, variables)


def _at_random(count: int, sides: int) -> list[int]:
    return [random.randrange(sides) + 1 for _ in range(count)]


def _scripted(dice: Iterable[int]) -> Roller:
    script = iter(dice)

    def roller(count: int, sides: int) -> list[int]:
        faces = list(islice(script, count))
        if len(faces) < count:
            raise DiceError("error-roll-script-short", dice=f"{count}D{sides}")
        for face in faces:
            if not (isinstance(face, int) and 1 <= face <= sides):
                raise DiceError("error-roll-script-face", face=repr(face)[:40], sides=str(sides))
        return faces

    return roller
