"""The house rules, in the order in which their hooks run."""

from gunbai.engine.rules.rule import rules_in
from gunbai.games.cthulhu.house import (
    actions,
    damage,
    defence,
    draws,
    firearms,
    flight,
    growth,
    initiative,
    magic,
    martial,
    skills,
    treatment,
)

RULES = rules_in(
    skills, treatment, martial, draws, initiative, defence, actions, damage, flight, magic, firearms, growth
)
