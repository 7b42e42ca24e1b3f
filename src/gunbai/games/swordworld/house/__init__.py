"""The add-on rules, in the order in which their hooks run."""

from gunbai.engine.rules.rule import rules_in
from gunbai.games.swordworld.house import decoy, double_attack, ensemble, retries, steady_blessing

RULES = rules_in(double_attack, decoy, steady_blessing, retries, ensemble)
