"""The add-on rules, in the order in which their hooks run."""

from gunbai.engine.rules import Rule
from gunbai.games.swordworld.house import decoy, double_attack, ensemble, retries, steadiness

RULES: list[type[Rule]] = [
    double_attack.DoubleAttack,
    double_attack.DoubleCalledShot,
    decoy.DecoyAttack,
    decoy.DecoyJudgement,
    steadiness.SteadyAction,
    steadiness.SteadyDefence,
    retries.SureHands,
    retries.SecondChance,
    retries.RetryExclusion,
    ensemble.Ensemble,
    ensemble.EnsembleOverMarch,
]
