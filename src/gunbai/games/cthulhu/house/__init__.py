"""The house rules, in the order in which their hooks run."""

from gunbai.engine.rules.rule import rules_in
from gunbai.games.cthulhu.house import (
    action_economy,
    damage,
    defence,
    firearms,
    fleeing,
    growth,
    magic,
    martial_arts,
    quick_draws,
    repeat_penalty,
    skills,
    treatment,
    turn_order,
)

RULES = rules_in(
    skills,
    treatment,
    martial_arts,
    quick_draws,
    turn_order,
    defence,
    action_economy,
    repeat_penalty,
    damage,
    fleeing,
    magic,
    firearms,
    growth,
)
