"""Declaring a command's flags. Each `help` is a message's key, which is worded when the help is shown."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from gunbai.text.normalise import fold, whole_number
from gunbai.text.phrases import InputError, at

_LARGEST_SEED = 2**63 - 1


def argument(help: str, metavar: str | None = None) -> Any:
    return typer.Argument(help=help, metavar=metavar)


def option(name: str, help: str, metavar: str | None = None, parser: Any = None) -> Any:
    return typer.Option(name, help=help, metavar=metavar, parser=parser, show_default=False)


def whole(name: str, help: str, low: int, high: int) -> Any:
    return option(name, help, "N", _parser(name, "integer", whole_number, low, high))


def decimal(name: str, help: str, low: float, high: float, metavar: str = "N") -> Any:
    return option(name, help, metavar, _parser(name, "number", _decimal, low, high))


def _parser(flag: str, kind: str, read: Callable[[str], float | None], low: float, high: float) -> Any:
    def parse(text: str) -> float:
        with at(flag):
            if (number := read(str(text))) is None:
                raise InputError("error-expected", what=kind, value=text)
            if not low <= number <= high:
                raise InputError("error-out-of-range", value=text, low=low, high=high)
        return number

    return parse


def _decimal(text: str) -> float | None:
    try:
        return float(fold(text).removesuffix("%"))
    except ValueError:
        return None


Json = Annotated[bool, option("--json", "help-json")]
Rules = Annotated[str | None, option("--rules", "help-table", "RULES")]
Seed = Annotated[int | None, whole("--seed", "help-seed", -_LARGEST_SEED, _LARGEST_SEED)]
