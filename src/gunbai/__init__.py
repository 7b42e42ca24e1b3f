"""Gunbai: a combat referee and balance lab for Japanese tabletop RPGs."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gunbai.python_api import DiceError, Result, roll

__all__ = ["DiceError", "Result", "roll"]


def __getattr__(name: str) -> object:
    """Load the dice only when they are asked for, since every part of Gunbai imports this package."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    globals()[name] = value = getattr(import_module("gunbai.python_api"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
