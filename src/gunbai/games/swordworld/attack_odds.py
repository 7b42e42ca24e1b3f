"""The exact damage of a blow or a spell, from the queries that resolve it."""

from msgspec.structs import replace

from gunbai.dice.distributions import Distribution, add_chances, best_of
from gunbai.engine.combatants.harm import mean_suffered
from gunbai.engine.odds.attack_odds import AttackOdds, Knows, arithmetic_of, through, totals
from gunbai.games.swordworld.fighter import Fight
from gunbai.games.swordworld.hook_points import BONUS, COMPLETE_EDITION, Attack, Harm, Rating
from gunbai.games.swordworld.rating_rolls import defence_rating, power_and_critical
from gunbai.games.swordworld.rating_table import NO_CRITICAL, rated


def expect_attack(fight: Fight, attack: Attack, percent: float | None, knows: Knows) -> AttackOdds:
    rating, known = Rating(attack.attacker, "damage", attack), knows(attack.target)
    if attack.attacker.monster:
        amounts = totals(arithmetic_of(BONUS.tally(fight, rating, rating.keys)))
    else:
        amounts, _ = _results(fight, rating)
    armor_rolls: dict[int | None, float] = {0: 1.0}
    if known and (defence := defence_rating(attack.target)):
        rolled, fumble = _results(fight, defence)
        armor_rolls = {None: fumble}
        armor_rolls.update(rolled.items())
    damage = sum(
        chance
        * mean_suffered(
            fight, amounts, Harm(attack.target, 0, attack, kind="blow", armor_roll=armor_roll), known
        )
        for armor_roll, chance in armor_rolls.items()
    )
    return AttackOdds(percent, damage, None if percent is None else damage * percent / 100, known)


def spell_damage(fight: Fight, rating: Rating, tries: int, harm: Harm, known: bool) -> float:
    """The mean, where the best of some rolls is taken and a double one counts as 0."""
    amounts, fumble = _results(fight, rating)
    return mean_suffered(fight, best_of(add_chances([*amounts.items(), (0, fumble)]), tries), harm, known)


def _results(fight: Fight, rating: Rating) -> tuple[Distribution, float]:
    """The chance of each number that `rate` can give, and of a double one."""
    power, critical = power_and_critical(fight, rating)
    complete = COMPLETE_EDITION.of(fight, rating, False)
    values, fumble = rated(power.total, critical.total if critical else NO_CRITICAL, complete)
    keys = rating.keys
    return through(values, lambda value: BONUS.tally(fight, replace(rating, value=value), keys)), fumble
