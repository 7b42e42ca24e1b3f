"""The exact odds of an attack or a spell, from the queries that resolve it."""

from msgspec.structs import replace

from gunbai.engine.combatants.harm import mean_suffered
from gunbai.engine.odds.attack_odds import (
    Arithmetic,
    AttackOdds,
    Knows,
    arithmetic_of,
    bands,
    runs_of,
    totals,
)
from gunbai.engine.rules.tally import Tally, base
from gunbai.games.cthulhu.checks import ROLLS, expect_check, passes_with
from gunbai.games.cthulhu.fighter import Fight
from gunbai.games.cthulhu.hook_points import (
    CHANCE,
    DAMAGE,
    GRADE,
    HITS,
    IMPALES,
    Attack,
    Casting,
    Check,
    Harm,
)


def expect_attack(fight: Fight, check: Check, knows: Knows) -> AttackOdds:
    assert check.attack
    attack, known = replace(check.attack, hits=1), knows(check.attack.target)
    check = replace(check, chance=CHANCE.total(fight, check, check.purpose))
    attack.check = None if attack.sure else check

    def graded(roll: int) -> str:
        if attack.sure:
            return "success"
        return check.grade if passes_with(fight, check, roll) else ""

    runs = runs_of(ROLLS, graded, fight.rule_set, GRADE)
    hitting = [rolls for grade, rolls in runs if grade]
    percent = sum(map(len, hitting))
    if attack.goal not in ("wound", "knockout"):
        return AttackOdds(percent)
    if not known:
        attack.target = replace(attack.target, immune_to_impale=False)
    kind, further = attack.weapon.kind, HITS.of(fight, attack, None, attack.weapon.kind)

    def blows(roll: int) -> tuple[Arithmetic, Arithmetic]:
        """The first hit, and each of the others, which can't be impales."""
        graded(roll)
        attack.impaled = False
        plain = arithmetic_of(DAMAGE.tally(fight, attack, kind))
        attack.impaled = IMPALES.of(fight, attack, False, kind)
        return arithmetic_of(DAMAGE.tally(fight, attack, kind)) if attack.impaled else plain, plain

    means: dict[Arithmetic, float] = {}
    damage = 0.0
    for (first, other), rolls in (band for run in hitting for band in bands(run, blows)):
        for blow in {first, other} - means.keys():
            means[blow] = mean_suffered(fight, totals(blow), _harm(attack), known)
        damage += len(rolls) * (means[first] + (further.mean - 1 if further else 0) * means[other])
    return AttackOdds(percent, damage / percent if percent else None, damage / 100, known)


def expect_hit(fight: Fight, blow: Attack, knows: Knows) -> AttackOdds:
    """Of a blow that follows from a roll already made."""
    rolled = totals(arithmetic_of(DAMAGE.tally(fight, blow, blow.weapon.kind)))
    damage = mean_suffered(fight, rolled, _harm(blow), knows(blow.target))
    return AttackOdds(None, damage, damage, knows(blow.target))


def expect_spell(fight: Fight, casting: Casting, check: Check | None, knows: Knows) -> AttackOdds:
    """The check is the one on the resistance table, if the spell has one."""
    spell, target = casting.spell, casting.target
    percent = expect_check(fight, check, knows).percent if check else None
    damage = casting.hit(fight).mean_damage(knows)
    if spell.effect == "damage":
        rolled = totals(arithmetic_of(Tally.of([base("dice", spell.power)])))
        harm = Harm(target, 0, types=spell.types, magical=True, ignores_armor=spell.ignores_armor)
        damage = (damage or 0) + mean_suffered(fight, rolled, harm, knows(target))
    if damage is None:
        return AttackOdds(percent)
    return AttackOdds(percent, damage, damage if percent is None else damage * percent / 100, knows(target))


def _harm(attack: Attack) -> Harm:
    return Harm(attack.target, 0, attack, types=attack.weapon.types)
