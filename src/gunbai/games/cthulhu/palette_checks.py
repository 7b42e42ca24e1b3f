"""The palette lines that are an investigator's own rolls: `CCB<=60 目星` and `1D100<={SAN}`."""

import re

from gunbai.dice.commands.arithmetic import calculate
from gunbai.engine.game import PaletteCheck
from gunbai.games.cthulhu import skills
from gunbai.games.cthulhu.fighter import Fighter
from gunbai.text.normalise import fold

_PERCENTILE = re.compile(r"(?:CCB?|1?D100)<=([-+*/()0-9]+)")
_SANITY = re.compile(r"(?i)(?:SAN値?|正気度|sanity) ?(?:ロール|チェック|判定|C|roll|check)?")


def palette_check(me: Fighter, command: str, name: str) -> PaletteCheck | None:
    """A number that isn't the sheet's is out of date, or has a modifier in it that only the GM can give."""
    if not (match := _PERCENTILE.fullmatch(command)) or not (target := calculate(match[1])):
        return None
    is_bare, skill = match[1].isdigit(), skills.canonical(name)
    if (ability := skill.upper()) in me.abilities.__struct_fields__:
        skill, is_bare = f"{ability}×{target // max(1, me.abilities[ability])}", False
    if _SANITY.fullmatch(fold(name)) and me.san is not None:
        check, value = PaletteCheck("", "san", {}), me.san
    elif skill in me.skills or skills.is_listed(skill):
        check, value = PaletteCheck(f"skill:{skill}", "check", {"skill": skill}), me.skill(skill)
    else:
        return None
    return check.rolled_with(target, value, is_bare)
