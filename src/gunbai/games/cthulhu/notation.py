"""The game's own ways of writing dice."""

import re
from functools import lru_cache
from typing import Final, Self

from gunbai.dice.notation import Dice
from gunbai.text.folding import fold
from gunbai.text.phrases import InputError
from gunbai.text.schema import Notation

_BONUS = re.compile(r"(?:^|\+)\s*(?P<half>1/2\s*)?\{?DB\}?(?P<halved>\s*/\s*2)?|\{DB\}")


class Damage(Notation):
    """A weapon's dice, and whether the wielder's damage bonus is added: 1D6+DB, 1D4+DB/2, 1D10."""

    def __init__(self, dice: Dice, bonus_divisor: int = 0) -> None:
        self.dice: Final = dice
        self.bonus_divisor: Final = bonus_divisor
        """0 for no bonus, 1 for all of it, 2 for half."""

    @classmethod
    @lru_cache(maxsize=1024)
    def parse(cls, text: str) -> Self:
        written = fold(text).upper()
        bonus = _BONUS.search(written)
        try:
            if not bonus:
                return cls(Dice.parse(written))
            rest = written[: bonus.start()] + written[bonus.end() :]
            return cls(Dice.parse(rest or "0"), 2 if bonus["half"] or bonus["halved"] else 1)
        except InputError as error:
            error.cause.args["text"] = text
            raise

    def __str__(self) -> str:
        return str(self.dice) + ("", "+DB", "+DB/2")[self.bonus_divisor]


class SanityLoss(Notation):
    """What a SAN roll costs on a success and on a failure: 1/1D6."""

    def __init__(self, success: Dice, failure: Dice) -> None:
        self.success: Final = success
        self.failure: Final = failure

    @classmethod
    @lru_cache(maxsize=1024)
    def parse(cls, text: str) -> Self:
        halves = fold(text).split("/")
        if len(halves) != 2:
            raise InputError("coc-error-sanity-loss", text=text)
        return cls(*map(Dice.parse, halves))

    def __str__(self) -> str:
        return f"{self.success}/{self.failure}"
