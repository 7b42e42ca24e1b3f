"""The exact damage of a blow or a spell, from the queries that resolve it."""

from msgspec.structs import replace

from gunbai.dice.distributions import Distribution, add_chances, best_of
from gunbai.engine.combatants.harm import mean_suffered
from gunbai.engine.odds.attack_odds import AttackOdds, Knows, arithmetic_of, through, totals
from gunbai.games.swordworld.fighter import Fight
from gunbai.games.swordworld.hook_points import BONUS, COMPLETE_EDITION, Harm, Rating, Swing
from gunbai.games.swordworld.rating import NO_CRITICAL, rated
from gunbai.games.swordworld.rating_rolls import defence_rating, figures


def expect_swing(fight: Fight, swing: Swing, percent: float | None, knows: Knows) -> AttackOdds:
    rating, known = Rating(swing.attacker, "damage", swing), knows(swing.target)
    if swing.attacker.monster:
        amounts = totals(arithmetic_of(BONUS.tally(fight, rating, rating.keys)))
    else:
        amounts, _ = _results(fight, rating)
    guards: dict[int | None, float] = {0: 1.0}
    if known and (defence := defence_rating(swing.target)):
        rolled, fumble = _results(fight, defence)
        guards = {None: fumble}
        guards.update(rolled.items())
    damage = sum(
        chance * mean_suffered(fight, amounts, Harm(swing.target, 0, swing, kind="blow", guard=guard), known)
        for guard, chance in guards.items()
    )
    return AttackOdds(percent, damage, None if percent is None else damage * percent / 100, known)


def spell_damage(fight: Fight, rating: Rating, tries: int, harm: Harm, known: bool) -> float:
    """The mean, where the best of some rolls is taken and a double one counts as 0."""
    amounts, fumble = _results(fight, rating)
    return mean_suffered(fight, best_of(add_chances([*amounts.items(), (0, fumble)]), tries), harm, known)


def _results(fight: Fight, rating: Rating) -> tuple[Distribution, float]:
    """The chance of each number that `rate` can give, and of a double one."""
    power, critical = figures(fight, rating)
    complete = COMPLETE_EDITION.of(fight, rating, False)
    values, fumble = rated(power.total, critical.total if critical else NO_CRITICAL, complete)
    keys = rating.keys
    return through(values, lambda value: BONUS.tally(fight, replace(rating, value=value), keys)), fumble
