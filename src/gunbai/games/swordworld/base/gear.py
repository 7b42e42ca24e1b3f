"""What weapons, shields and armour are worth."""

import math
from typing import Annotated

from msgspec import Struct

from gunbai.engine.rules.hook_points import HARM, STRUCK
from gunbai.engine.rules.rule import Count, Modifier, Positive, Recalled, Rule, Ruling, only_with
from gunbai.engine.rules.tally import Terms, add, base
from gunbai.games.swordworld import hook_points
from gunbai.games.swordworld.fighter import Fight, Fighter, Weapon
from gunbai.games.swordworld.hook_points import Check, Harm, Rating
from gunbai.games.swordworld.rating_rolls import defence_rating, roll_on_table
from gunbai.text.phrases import Phrase, phrase


class WeaponClass(Struct, frozen=True):
    attack: Modifier
    one_hand: Modifier
    two_hands: Modifier
    critical: Count


def excess_weight(me: Fighter, weapon: Weapon, skill: str) -> int:
    return 0 if me.monster else max(0, weapon.required - me.strength_as(skill))


class WeaponClasses(Rule):
    id = "sw.base.weapon-classes"
    essential = True

    sword: Recalled[WeaponClass] = WeaponClass(0, 0, 5, 10)
    dagger: Recalled[WeaponClass] = WeaponClass(0, 0, 5, 10)
    staff: Recalled[WeaponClass] = WeaponClass(1, 0, 5, 12)
    club: Recalled[WeaponClass] = WeaponClass(1, 0, 5, 12)
    mace: Recalled[WeaponClass] = WeaponClass(1, 5, 10, 12)
    axe: Recalled[WeaponClass] = WeaponClass(0, 5, 10, 11)
    flail: Recalled[WeaponClass] = WeaponClass(-1, 5, 10, 10)
    war_hammer: Recalled[WeaponClass] = WeaponClass(-1, 5, 10, 10)
    spear: Recalled[WeaponClass] = WeaponClass(0, 0, 5, 10)
    pole: Recalled[WeaponClass] = WeaponClass(-1, 10, 10, 10)
    bow: Recalled[WeaponClass] = WeaponClass(0, 5, 5, 10)
    unarmed: Recalled[WeaponClass] = WeaponClass(0, 0, 0, 12)

    @hook_points.SCORE.only("attack")
    def attack_modifier(self, fight: Fight, check: Check) -> Terms:
        if check.attack and not check.who.monster:
            yield add("class", self._of(check.attack.weapon).attack, _named(check.attack.weapon))

    @hook_points.POWER.only("damage")
    def power_modifier(self, fight: Fight, rating: Rating) -> Terms:
        if rating.attack:
            weapon = rating.attack.weapon
            numbers = self._of(weapon)
            yield add("class", numbers.two_hands if weapon.hands == 2 else numbers.one_hand, _named(weapon))

    @hook_points.CRITICAL.only("damage")
    def base_critical(self, fight: Fight, rating: Rating) -> Terms:
        if rating.attack:
            yield base("dice", self._of(rating.attack.weapon).critical)

    def _of(self, weapon: Weapon) -> WeaponClass:
        return getattr(self, weapon.kind.replace("-", "_"), self.unarmed)


def _named(weapon: Weapon) -> Phrase:
    return phrase("class-in-hands", kind=phrase(f"class-{weapon.kind}"), hands=weapon.hands)


class HeavyWeapons(Rule):
    id = "sw.base.heavy-weapons"

    strength_per_point: Ruling[Positive] = 2

    @hook_points.SCORE.only("attack")
    def attack_penalty(self, fight: Fight, check: Check) -> Terms:
        if (attack := check.attack) and (excess := excess_weight(check.who, attack.weapon, attack.skill)):
            yield add("too-heavy", -math.ceil(excess / self.strength_per_point))


class Shields(Rule):
    id = "sw.base.shields"

    small: Recalled[Modifier] = 1
    large: Recalled[Modifier] = 2
    large_attack: Recalled[Modifier] = -1

    @hook_points.SCORE.only("evasion")
    def evasion_bonus(self, fight: Fight, check: Check) -> Terms:
        me = check.who
        in_use = _has_a_hand_for_it(me, [me.weapon(name) for name in me.wielding])
        # A stated evasion is for the first weapon, so it may have the shield in it already.
        counted = me.stated.evasion is not None and _has_a_hand_for_it(me, me.weapons[:1])
        if in_use != counted:
            yield add("shield", (self.large if me.shield == "large" else self.small) * (in_use - counted))

    @hook_points.SCORE.only("attack")
    def attack_penalty(self, fight: Fight, check: Check) -> Terms:
        me, attack = check.who, check.attack
        if (
            attack
            and me.shield == "large"
            and not attack.plan.off_hand
            and _has_a_hand_for_it(me, [attack.weapon])
        ):
            yield add("shield", self.large_attack)


def _has_a_hand_for_it(me: Fighter, weapons: list[Weapon]) -> bool:
    return me.shield != "none" and sum(weapon.hands for weapon in weapons) < 2


class ArmorProtection(Rule):
    id = "sw.base.armor"
    essential = True

    metal_differs: Ruling[bool] = False
    metal_evasion: Annotated[Recalled[Modifier], only_with("metal_differs")] = -1
    metal_defence: Annotated[Recalled[Modifier], only_with("metal_differs")] = 5
    plate_critical: Annotated[Recalled[Modifier], only_with("metal_differs")] = 1

    @STRUCK.only("blow")
    def roll_defence(self, fight: Fight, harm: Harm) -> None:
        if rating := defence_rating(harm.victim):
            harm.armor_roll = roll_on_table(fight, rating)

    @hook_points.POWER.only("defence")
    def defence_power(self, fight: Fight, rating: Rating) -> Terms:
        yield base("dice", rating.who.armor.strength)
        if self.metal_differs and rating.who.armor.metal:
            yield add("metal-armor", self.metal_defence)

    @HARM.only("blow", "spell")
    def subtract(self, fight: Fight, harm: Harm) -> Terms:
        victim = harm.victim
        if victim.monster and harm.kind == "blow":
            yield add("points", -victim.monster.defence, phrase("points-defence"))
        elif harm.armor_roll is not None:
            yield add("armor", -harm.armor_roll)
            yield add("reduction", -victim.reduction)

    @hook_points.SCORE.only("evasion")
    def evasion_penalty(self, fight: Fight, check: Check) -> Terms:
        if self.metal_differs and check.who.armor.metal:
            yield add("metal-armor", self.metal_evasion)

    @hook_points.CRITICAL.only("damage")
    def critical_against_plate(self, fight: Fight, rating: Rating) -> Terms:
        if self.metal_differs and rating.attack and rating.attack.target.armor.kind == "plate":
            yield add("metal-armor", self.plate_critical)
