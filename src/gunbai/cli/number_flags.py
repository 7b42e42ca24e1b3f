"""Reading a flag's number as files' are read, with errors in the user's language."""

from collections.abc import Callable

from gunbai.text.normalise import fold, whole_number
from gunbai.text.phrases import InputError, at

LARGEST_SEED = 2**63 - 1


def whole(flag: str, low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        with at(flag):
            if (number := whole_number(str(text))) is None:
                raise InputError("error-expected", what="integer", value=text)
            _require_within(number, text, low, high)
        return number

    return parse


def decimal(flag: str, low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        with at(flag):
            try:
                number = float(fold(str(text)).removesuffix("%"))
            except ValueError:
                raise InputError("error-expected", what="number", value=text) from None
            _require_within(number, text, low, high)
        return number

    return parse


def _require_within(number: float, text: str, low: float, high: float) -> None:
    if not low <= number <= high:
        raise InputError("error-out-of-range", value=text, low=low, high=high)
