"""The exact odds of an attack, from the queries that resolve it."""

from collections.abc import Callable

from msgspec.structs import replace

from gunbai.dice.distributions import Distribution
from gunbai.engine.combatants.harm import mean_suffered
from gunbai.engine.odds.attack_odds import AttackOdds, Knows, arithmetic_of, runs_of, totals
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.fighter import Fight
from gunbai.games.kyojitsu.harm import art_hit, harm_of
from gunbai.games.kyojitsu.hook_points import Attack, Check, Grade

_ROLLS = range(1, 101)


def damage_rolled(fight: Fight, attack: Attack) -> Distribution:
    return totals(arithmetic_of(hook_points.DAMAGE.tally(fight, attack, attack.keys)))


def expect_attack(
    fight: Fight, check: Check, knows: Knows, landing: Callable[[Fight, Attack], Distribution] = damage_rolled
) -> AttackOdds:
    """Damage may go by the hit's grade, and by whether it was only a graze; not by the roll itself."""
    assert check.attack
    attack = replace(check.attack)
    check = replace(check, attack=attack)
    keys = attack.keys
    known = attack.target is not attack.attacker and knows(attack.target)  # An area has no one target.
    attack.critical_bonus = hook_points.CRITICAL_BONUS.of(fight, attack, 0, keys)
    check.chance = hook_points.CHANCE.total(fight, check, check.keys)
    attack.roll = None if attack.sure else check

    def graded(roll: int) -> tuple[Grade, bool]:
        if attack.sure:
            return "ordinary", False
        check.roll = roll
        return hook_points.GRADE.of(fight, attack, hook_points.MISS, keys), roll > check.chance

    runs = runs_of(_ROLLS, graded, fight.rule_set, hook_points.GRADE)
    hitting = [(grade, rolls) for (grade, _), rolls in runs if grade != hook_points.MISS]
    percent = sum(len(rolls) for _, rolls in hitting)
    art = attack.art if attack.art and not attack.art.resisted else None
    besides = (
        art_hit(fight, art, attack.attacker, attack.target).mean_damage(lambda _: known) if art else None
    )
    if not (attack.power or besides):
        return AttackOdds(percent)
    damage = percent * (besides or 0.0)
    for grade, rolls in hitting if attack.power else ():
        attack.grade, check.roll = grade, rolls[0]
        damage += len(rolls) * mean_suffered(fight, landing(fight, attack), harm_of(attack), known)
    return AttackOdds(percent, damage / percent if percent else None, damage / 100, known)


def leads_in(fight: Fight, active: Check, passive: Check) -> Distribution:
    """The chance of each lead that `contest` can give, rising."""
    active.opponent, passive.opponent = passive.who, active.who
    ahead = hook_points.CHANCE.total(fight, active, active.keys) - hook_points.CHANCE.total(
        fight, passive, passive.keys
    )
    return {ahead + luck: (100 - abs(luck)) / 100**2 for luck in range(-99, 100)}
