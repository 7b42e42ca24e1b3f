"""The palette lines that are an adventurer's own checks, such as `2D6+5 鍵開け`."""

import re

from gunbai.dice.commands.arithmetic import calculate
from gunbai.engine.game import PaletteCheck
from gunbai.games.swordworld import game_data
from gunbai.games.swordworld.base.skill_checks import check_and_bonus
from gunbai.games.swordworld.fighter import Fight, Fighter

_TWO_DICE = re.compile(r"2D6?([-+][-+*/()0-9]+)?")
"""With no number to beat, which is for the GM to give."""
_SPELLINGS = {
    "生命力抵抗": "生命抵抗",
    "生命抵抗力": "生命抵抗",
    "精神力抵抗": "精神抵抗",
    "精神抵抗力": "精神抵抗",
}


def palette_check(fight: Fight, me: Fighter, command: str, name: str) -> PaletteCheck | None:
    stem = name.removesuffix("判定").removesuffix("ロール")
    item = game_data.CHECKS.look_up(name) or game_data.CHECKS.look_up(_SPELLINGS.get(stem, stem))
    if not (item and (match := _TWO_DICE.fullmatch(command))):
        return None
    _, bonus = check_and_bonus(fight, me, item)
    check, added = PaletteCheck(f"skill:{item}", "named-check", {"item": item}), match[1] or "+0"
    return check.rolled_with(calculate(f"0{added}"), bonus, added[1:].isdigit())
