"""How costs and ranges are written."""

import re
from functools import lru_cache
from typing import Final, Self

from gunbai.text.normalise import fold
from gunbai.text.phrases import InputError
from gunbai.text.schema import Notation


class Cost(Notation):
    """Light (虚) and real (実) action points, written `1/1` or `虚1 実1`."""

    def __init__(self, light: int = 0, real: int = 0) -> None:
        self.light: Final = light
        self.real: Final = real

    @classmethod
    @lru_cache(maxsize=256)
    def parse(cls, text: str) -> Self:
        written = re.sub(r"[\s:+]", "", fold(text))
        for pattern in (r"([0-9]{1,2})/([0-9]{1,2})", r"(?:虚([0-9]{1,2}))?/?(?:実([0-9]{1,2}))?"):
            if written.strip("/") and (match := re.fullmatch(pattern, written)):
                return cls(int(match[1] or 0), int(match[2] or 0))
        raise InputError("kj-error-cost", text=text)

    def __str__(self) -> str:
        return f"{self.light}/{self.real}"

    def __bool__(self) -> bool:
        return bool(self.light or self.real)

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.light + other.light, self.real + other.real)


class IntRange(Notation):
    """From one whole number to another, written `6-14`, or `1` for just the one."""

    def __init__(self, low: int, high: int | None = None) -> None:
        self.low: Final = low
        self.high: Final = low if high is None else high

    @classmethod
    @lru_cache(maxsize=256)
    def parse(cls, text: str) -> Self:
        match = re.fullmatch(r"([0-9]{1,3})(?:\s*[-~〜ー]\s*([0-9]{1,3}))?", fold(text))
        if not match or int(match[1]) > int(match[2] or match[1]):
            raise InputError("kj-error-span", text=text)
        return cls(int(match[1]), int(match[2] or match[1]))

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


FREE, LIGHT, REAL, BOTH = Cost(), Cost(1, 0), Cost(0, 1), Cost(1, 1)
