"""Functions for messages whose lines depend on what is in force, one sentence or clause to a line.

A variable that is `ABSENT` takes its line away. `{ IF($a, $b) }` keeps a line if all are so, `{ IF_ANY(…) }`
if one is, and `{ UNLESS(…) }` if not all are. `{ SIGN($n) }` is +2, and
`{ COUNT($n, "foe", "foes") }` 2 foes. `{ NTH_HIGHEST($n, 100) }` is 96 if `$n` is 5.
"""

from collections.abc import Callable
from typing import Any

ABSENT = "\uffff"
"""Unicode sets it aside for a program's own use."""


def lines_left(text: str) -> list[str]:
    return [line for line in text.split("\n") if line and ABSENT not in line]


def _is_so(value: object) -> bool:
    return value not in (ABSENT, "no", "", 0)


def _kept_if(condition: bool) -> str:
    return "" if condition else ABSENT


def _sign(number: float | str) -> str:
    if isinstance(number, str):
        return number
    return f"{number:+g}".replace("-", "−") if number else "±0"


def _count(number: float | str, one: str, more: str) -> str:
    return f"{number} {one if number == 1 else more}"


def _nth_highest(number: int | str, faces: int) -> str:
    return number if isinstance(number, str) else str(max(1, faces + 1 - number))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "IF": lambda *values: _kept_if(all(map(_is_so, values))),
    "IF_ANY": lambda *values: _kept_if(any(map(_is_so, values))),
    "UNLESS": lambda *values: _kept_if(not all(map(_is_so, values))),
    "SIGN": _sign,
    "COUNT": _count,
    "NTH_HIGHEST": _nth_highest,
}
