"""The palette lines that are a fighter's own checks, such as `1D100<={敏捷}`."""

import re

from gunbai.dice.commands.arithmetic import calculate
from gunbai.engine.game import PaletteCheck
from gunbai.games.kyojitsu import game_data
from gunbai.games.kyojitsu.base.gm_calls import SCORES
from gunbai.games.kyojitsu.derived_stats import variables
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.text.normalise import find
from gunbai.text.schema import get_loosely

_PERCENTILE = re.compile(r"1?D100<=([-+*/()0-9]+)")


def palette_check(alone: Fight, me: Fighter, command: str, name: str) -> PaletteCheck | None:
    score = find(get_loosely(game_data.WORDS.synonyms, name) or name, SCORES)
    if not (score and (match := _PERCENTILE.fullmatch(command))):
        return None
    check = PaletteCheck(f"skill:{game_data.WORDS.words_for(score)[0]}", "check", {"score": score})
    return check.rolled_with(calculate(match[1]), int(variables(alone, me)[score]), match[1].isdigit())
