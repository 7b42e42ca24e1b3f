"""Files for tests to read."""

from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"

DUEL = """
game = "cthulhu"
rules = "base"

[[combatant]]
name = "門番"
side = "party"
tactics = "all-out"
abilities = { STR = 13, CON = 12, POW = 10, DEX = 13, APP = 10, SIZ = 14, INT = 11, EDU = 12 }
skills = { "回避" = 40 }
weapons = [{ name = "警棒", chance = 55, damage = "1D6+DB" }]

[[combatant]]
name = "侵入者"
side = "enemy"
tactics = "all-out"
abilities = { STR = 11, CON = 14, POW = 12, DEX = 10, APP = 8, SIZ = 12, INT = 10, EDU = 9 }
armor = 1
weapons = [{ name = "鉄パイプ", chance = 60, damage = "1D8+DB" }]
"""


def write(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name
