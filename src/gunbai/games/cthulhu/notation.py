"""The game's own ways of writing dice."""

import re
from functools import lru_cache
from typing import Final, Self

from gunbai.dice.notation import Dice
from gunbai.text.normalise import fold
from gunbai.text.phrases import InputError
from gunbai.text.schema import Notation

BONUS_WORDS = ("DB", "ダメージボーナス", "ダメージ・ボーナス", "ダメボ", "damage bonus")

_BONUS_WORD = re.compile(r"\{?(?:ダメージ[・\s]?ボーナス|ダメボ|DAMAGE\s?BONUS|D[.・]?B\.?)\}?")
_HALF = r"(?:\(?(?:1/2|0\.5|2分の1|半分?|ハーフ|HALF)\)?)"
_BONUS = re.compile(
    rf"""(?:^|\+)\s*(?:\(\+?)?(?P<half>{_HALF}\s*[*Xの・]?\s*)?(?:\(\+?)?DB\)?
    (?P<halved>\s*(?:/\s*2F?|[*Xの]?\s*{_HALF}))?\)?""",
    re.VERBOSE,
)
_UNSIGNED = re.compile(r"(?<=[0-9])(?=[{｛½])")
_AFTER_A_DIE = re.compile(r"(D[0-9]+)(?=DB|\(\+?DB)")
_GLOSSED = re.compile(r"\+DB\([-+]?[0-9]+D[0-9]+\)|[-+][0-9]+D[0-9]+\(DB\)")
"""With its present value beside it."""
_PLAIN_BONUS = re.compile(r"\+DB(/2)?(?=$|[-+])")
_BRACKETED_SUM = re.compile(r"(^|\+)\(((?:[-+0-9D]|DB(?:/2)?)+)\)(?=$|[-+])")
_BETWEEN_BANDS = re.compile(r"(?<!DB)/|/(?=[0-9]*D[0-9])")


def normalise_damage(damage: str) -> str:
    """In half-width capitals, with the bonus as `+DB` or `+DB/2`, and no brackets that change nothing."""
    text = fold(_UNSIGNED.sub("+", damage)).upper().replace("⁄", "/").replace("÷", "/")
    text = _BONUS_WORD.sub("DB", re.sub(r"\s*([-+])\s*", r"\1", text))
    text = _AFTER_A_DIE.sub(r"\1+", _GLOSSED.sub("+DB", text))
    return _BRACKETED_SUM.sub(r"\1\2", _BONUS.sub(_normalise_bonus, text))


def split_by_range(damage: str) -> list[str]:
    """Shot is written as 4D6/2D6/1D6, the nearest first. Any other damage, 1D6/2 too, is one part."""
    parts = _BETWEEN_BANDS.split(normalise_damage(damage))
    return parts if len(parts) > 1 and "D" in parts[1] else [damage]


def _normalise_bonus(bonus: re.Match[str]) -> str:
    """A bracket that it doesn't both open and close belongs to something larger."""
    unpaired = bonus[0].count("(") - bonus[0].count(")")
    half = "/2" if bonus["half"] or bonus["halved"] else ""
    return "+" + "(" * unpaired + "DB" + half + ")" * -unpaired


class Damage(Notation):
    """A weapon's dice, and whether the wielder's damage bonus is added: 1D6+DB, 1D4+DB/2, 1D10."""

    def __init__(self, dice: Dice, bonus_divisor: int = 0) -> None:
        self.dice: Final = dice
        self.bonus_divisor: Final = bonus_divisor
        """0 for no bonus, 1 for all of it, 2 for half."""

    @classmethod
    @lru_cache(maxsize=1024)
    def parse(cls, text: str) -> Self:
        written = normalise_damage(text)
        bonus = _PLAIN_BONUS.search(written)
        try:
            if not bonus:
                return cls(Dice.parse(written))
            rest = written[: bonus.start()] + written[bonus.end() :]
            return cls(Dice.parse(rest or "0"), 2 if bonus[1] else 1)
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
