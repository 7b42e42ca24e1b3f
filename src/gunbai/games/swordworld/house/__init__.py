"""The add-on rules, in the order in which their hooks run."""

from gunbai.engine.rules.rule import rules_in
from gunbai.games.swordworld.house import decoy, double_attack, ensemble, retries, steadiness

RULES = rules_in(double_attack, decoy, steadiness, retries, ensemble)
