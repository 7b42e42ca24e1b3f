"""Martial arts, and the two schools of budo that can take their place."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import VETO
from gunbai.engine.rules.rule import Recalled, Rule, only_with
from gunbai.engine.rules.tally import Terms, Waiver, add, base
from gunbai.engine.rules.vetoes import Vetoes
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.checks import skill_check
from gunbai.games.cthulhu.defence_options import parry_option
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.hook_points import Attack, WeaponUse
from gunbai.games.cthulhu.skills import GRAPPLING_ARTS, MARTIAL_ARTS, STRIKING_ARTS, school_of

SCHOOLS = (MARTIAL_ARTS, STRIKING_ARTS, GRAPPLING_ARTS)


def martial_skill(fight: Fight, attack: Attack) -> int | None:
    """The attacker's martial skill, if this attack's roll was within it."""
    if not attack.check:
        return None
    value = hook_points.MARTIAL_SKILL.total(
        fight, WeaponUse(attack.attacker, attack.weapon), attack.weapon.kind
    )
    return value if attack.check.roll <= value else None


def best_school(me: Fighter, schools: tuple[str, ...] = SCHOOLS) -> str:
    """The fighter's highest skill among those that count as one of these."""
    return max((schools[0], *(skill for skill in me.skills if school_of(skill) in schools)), key=me.skill)


def martial_parries(fight: Fight, attack: Attack, school: str) -> Iterator[Option]:
    if attack.target.has_learnt(school):
        check = partial(skill_check, attack.target, school, "parry", attack)
        yield parry_option(fight, attack, "martial-parry", None, check, "parry")


class MartialArts(Rule):
    id = "coc.base.martial-arts"

    @hook_points.MARTIAL_SKILL.only("unarmed", "grapple")
    def best_skill(self, fight: Fight, use: WeaponUse) -> Terms:
        me = use.who
        school = GRAPPLING_ARTS if use.weapon.kind == "grapple" else STRIKING_ARTS
        skill = best_school(me, (MARTIAL_ARTS, school))
        yield base("skill", me.skill(skill), skill)


class MartialDamage(Rule):
    id = "coc.base.martial-damage"
    requires = ("coc.base.martial-arts",)

    @hook_points.DAMAGE.only("unarmed", "grapple")
    def double_dice(self, fight: Fight, attack: Attack) -> Terms:
        if skill := martial_skill(fight, attack):
            yield add("martial", Dice(attack.weapon.damage.dice.groups), skill)


class MartialParry(Rule):
    id = "coc.base.martial-parry"
    requires = ("coc.base.martial-arts", "coc.base.parry")

    needs_naming: Annotated[Recalled[bool], only_with("coc.base.named-parry")] = False

    @hook_points.DEFENCE.only("martial-parry")
    def offer(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        return martial_parries(fight, attack, best_school(attack.target))

    @VETO.only("martial-parry")
    def allow_unnamed_attacker(self, fight: Fight, option: Option) -> Vetoes:
        if not self.needs_naming:
            yield Waiver("unnamed")
