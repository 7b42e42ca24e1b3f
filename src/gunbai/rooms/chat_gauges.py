"""Reading CCFOLIA's changes of status, such as `:SAN-3`, `:HP+1D3` and `:MP=5`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from gunbai.dice.commands import whole_line
from gunbai.dice.commands.normalise import VARIABLE, fill_in, half_width, plain_signs
from gunbai.dice.notation import Roller
from gunbai.text.normalise import whole_number
from gunbai.text.phrases import InputError

_CHANGE = re.compile(
    r"""(?x) \ * : (?P<name> [^\W\d] [^\s:+=-]{0,19} ) \ * (?P<sign> [-+=] ) \ *
    (?P<amount> (?= -?[0-9({] | [Dd][0-9] ) (?: \{[^{}]*\} | [!-9;-~] | \ *[-+*/]\ *(?=[0-9({]) )+ )"""
)
"""A face such as `:-)` or `:D` is only talk."""
_BRACKETED = re.compile(r"\([^()]*\)")


class GaugeChange(NamedTuple):
    name: str
    sign: str
    amount: str


def changes_in(text: str) -> list[GaugeChange]:
    """Those with which a line begins. Whatever follows them is a comment."""
    line, changes, place = plain_signs(half_width(text)), [], 0
    while match := _CHANGE.match(line, place):
        changes.append(GaugeChange(match["name"], match["sign"], match["amount"].replace(" ", "")))
        place = match.end()
    return changes


def amount_of(change: GaugeChange, roller: Roller, variables: Mapping[str, str]) -> tuple[int, list[str]]:
    """With the lines of any dice that were rolled."""
    amount = fill_in(change.amount, variables)
    if unknown := VARIABLE.search(amount):
        raise InputError("error-roll-variable", name=unknown[1][:80])
    if not amount.endswith("%") and (number := whole_number(amount)) is not None:
        return number, []
    bare = amount
    while (shorter := _BRACKETED.sub("", bare)) != bare:
        bare = shorter
    # `-1D6+2` may be meant to take 2 more or 2 less, and `-1/1D3` is a SAN roll's loss and no division.
    if "/" in bare or (change.sign == "-" and re.search("[-+]", bare)):
        raise InputError("error-gauge-brackets", typed=f":{change.name}{change.sign}({change.amount})")
    result = whole_line.run(amount, roller) or whole_line.run(f"C({amount})", roller)
    if result is None or result.total is None or re.search("[<>=]", amount):
        raise InputError("error-gauge-amount", typed=change.amount[:80])
    return result.total, result.text.splitlines()
