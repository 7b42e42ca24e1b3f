"""The house rules, in the order in which their hooks run."""

from gunbai.engine.rules.rule import rules_in
from gunbai.games.cthulhu.house import (
    actions,
    damage,
    defence,
    firearms,
    fleeing,
    growth,
    initiative,
    magic,
    martial_arts,
    quick_draws,
    skills,
    treatment,
)

RULES = rules_in(
    skills,
    treatment,
    martial_arts,
    quick_draws,
    initiative,
    defence,
    actions,
    damage,
    fleeing,
    magic,
    firearms,
    growth,
)
