"""The source's principles and its action table, by topic, in the order in which hooks run and menus list."""

from gunbai.engine.rules.rule import rules_in
from gunbai.games.kyojitsu.house import (
    body_charge,
    combat_options,
    counterattacks,
    evasions,
    feints,
    footwork,
    gear_handling,
    guards,
    lycanthropes,
    magic,
    magic_blade,
    melee,
    missiles,
    movement,
    perception,
    principles,
    stances,
    stealth,
)

RULES = rules_in(
    principles,
    combat_options,
    melee,
    body_charge,
    missiles,
    magic,
    magic_blade,
    lycanthropes,
    movement,
    footwork,
    stances,
    feints,
    stealth,
    perception,
    gear_handling,
    evasions,
    guards,
    counterattacks,
)
