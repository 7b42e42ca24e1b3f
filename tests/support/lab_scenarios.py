"""Fights that are over in a millisecond or two, for the lab to play by the hundred."""

import tomllib

from gunbai.files.scenarios import scenario_from

_BUILD = "STR = 10, CON = 6, POW = 10, APP = 10, SIZ = 8, INT = 10, EDU = 10"

# Any hit ends it and Ann strikes first, so she wins with the chance that `ann_wins` gives.
SUDDEN_DEATH = f"""
game = "cthulhu"
title = "決闘"
rules = "base"

[[combatant]]
name = "Ann"
side = "party"
tactics = "all-out"
abilities = {{ {_BUILD}, DEX = 14 }}
weapons = [{{ name = "Axe", chance = 50, damage = "1D2+30" }}]

[[combatant]]
name = "Thug"
side = "enemy"
tactics = "all-out"
abilities = {{ {_BUILD}, DEX = 9 }}
weapons = [{{ name = "Club", chance = 50, damage = "1D2+30" }}]
"""

# Ann can outlast a few blows, if she dodges them.
BRAWL = (
    SUDDEN_DEATH.replace("1D2+30", "1D6")
    .replace('rules = "base"', 'rules = "house"')
    .replace('tactics = "all-out"', 'skills = { "回避" = 70 }', 1)
)


def ann_wins(her_chance=50, his_chance=50):
    hers, his = her_chance / 100, his_chance / 100
    return hers / (1 - (1 - hers) * (1 - his))


def scenario_of(text):
    return scenario_from(tomllib.loads(text))
