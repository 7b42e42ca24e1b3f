"""The base game, in the order in which its hooks run. None of it is the source's: it is built to fit."""

from gunbai.engine.rules.rule import rules_in
from gunbai.games.kyojitsu.base import (
    between_fights,
    concealment,
    damage,
    gm_calls,
    hits,
    injury,
    interruption,
    magic,
    movement,
    phases,
    rolls,
    turns,
)

RULES = rules_in(
    rolls,
    phases,
    turns,
    movement,
    hits,
    damage,
    injury,
    magic,
    concealment,
    interruption,
    gm_calls,
    between_fights,
)
