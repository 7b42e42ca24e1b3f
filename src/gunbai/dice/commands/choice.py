"""Picking from a list: choice[a,b,c], choice(a,b,c) or choice a b c."""

import re

from gunbai.dice.commands.results import LimitedRoller, Result, Roll, fixed, steps

MOST_ITEMS = 100

_CHOICE = re.compile(r"(?ai:choice)([0-9]*)(?:\[([^\]]*)\]|\(([^)]*)\)|\s(.*))", re.DOTALL)
_COMMA = re.compile("[,，]")
_NUMBERS = re.compile(r"([0-9]+)-([0-9]+)")
_LETTERS = re.compile(r"[a-z]-[a-z]|[A-Z]-[A-Z]")


def read_choice(line: str) -> Roll | None:
    if not (match := _CHOICE.match(line)):
        return None
    digits, in_brackets, in_parentheses, spaced = match.groups()
    words = spaced.split() if spaced is not None else _COMMA.split(in_brackets or in_parentheses or "")
    items = [word.strip() for word in words if word.strip()]
    if len(items) == 1:
        items = _range(items[0])
    if len(items) > MOST_ITEMS:
        return fixed(Result(f"項目数は{MOST_ITEMS}以下としてください"))
    picks = int(digits or 1)
    if not 1 <= picks <= len(items):
        return None

    if spaced is not None:
        listing, separator = " " + " ".join(items), " "
    else:
        listing, separator = ("[{}]" if in_brackets else "({})").format(",".join(items)), ", "
    heading = f"(choice{picks if picks > 1 else ''}{listing})"

    def roll(roller: LimitedRoller) -> Result:
        left = list(items)
        picked = [left.pop(roller.die(len(left)) - 1) for _ in range(picks)]
        return Result(steps(heading, separator.join(picked)))

    return roll


def _range(item: str) -> list[str]:
    """What a rising range such as 3-7 or A-E stands for, cut just past the limit."""
    if match := _NUMBERS.fullmatch(item):
        return [str(number) for number in range(int(match[1]), int(match[2]) + 1)[: MOST_ITEMS + 1]]
    if _LETTERS.fullmatch(item):
        return [chr(code) for code in range(ord(item[0]), ord(item[2]) + 1)]
    return []
