"""The source's principles and its action table, by topic, in the order in which hooks run and menus list."""

from gunbai.engine.rules.rule import rules_in
from gunbai.games.kyojitsu.house import (
    beasts,
    blade,
    charge,
    combat_options,
    counters,
    evasions,
    footwork,
    gaits,
    guards,
    handling,
    magic,
    melee,
    mind_games,
    missiles,
    perception,
    principles,
    stances,
    stealth,
)

RULES = rules_in(
    principles,
    combat_options,
    melee,
    charge,
    missiles,
    magic,
    blade,
    beasts,
    gaits,
    footwork,
    stances,
    mind_games,
    stealth,
    perception,
    handling,
    evasions,
    guards,
    counters,
)
