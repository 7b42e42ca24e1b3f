"""Attacks with a weapon, with the body, with a technique, and the quick one in between."""

from collections.abc import Iterator
from functools import partial

from gunbai.engine.effects import Duration, Effect
from gunbai.engine.rules.hook_points import ATTACKING, HARM
from gunbai.engine.rules.rule import Modifier
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import Variant
from gunbai.games.kyojitsu.actions.melee_actions import (
    MELEE,
    MeleeAttackRule,
    armed_attack,
    weapon_of,
    weapon_traits,
)
from gunbai.games.kyojitsu.attacks import anticipated
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear import Technique, Weapon
from gunbai.games.kyojitsu.gear_effects import technique_effect
from gunbai.games.kyojitsu.harm import percent_more
from gunbai.games.kyojitsu.hook_points import REAL_ACTION, ActionUse, Attack, Check, Harm
from gunbai.games.kyojitsu.notation import BOTH, FREE, Cost

_SPENT = "quick-attack"


class WeaponAttack(MeleeAttackRule):
    id = "kj.weapon-attack"


class UnarmedAttack(MeleeAttackRule):
    id = "kj.unarmed-attack"

    def weapon(self, me: Fighter) -> Weapon | None:
        return me.natural_weapon

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        for variant in super().variants(fight, me):
            variant.rare = me.best_weapon is not me.natural_weapon and not me.bestial
            yield variant


class TechniqueAttack(MeleeAttackRule):
    """A technique with a form of its own is an attack; any other is added to one."""

    id = "kj.technique-attack"

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        for technique in me.techniques:
            weapon = me.natural_weapon if technique.weapons == ("unarmed",) else me.best_weapon
            if technique.use != "attack" or weapon.kind not in (technique.weapons or (weapon.kind,)):
                continue
            effect = partial(technique_effect, technique)
            if technique.form:
                variant = self.variant(fight, me, weapon, technique.form)
                yield Variant(
                    technique.name,
                    variant.params,
                    technique.cost or weapon.attack,
                    variant.traits,
                    effect=effect,
                )
            else:
                yield Variant(
                    technique.name, cost=technique.cost or FREE, adds_to=weapon_traits(weapon), effect=effect
                )

    def attack(self, fight: Fight, use: ActionUse) -> Attack:
        technique = use.me.technique(use.action.item)
        assert technique.form
        attack = armed_attack(fight, use, weapon_of(use), technique.form)
        attack.name = technique.name
        return attack

    @ATTACKING.own
    def set_condition(self, fight: Fight, attack: Attack) -> None:
        attack.inflicts = self._used_in(attack).inflicts

    @hook_points.CHANCE.own
    def hit_modifier(self, fight: Fight, check: Check) -> Terms:
        if check.attack:
            technique = self._used_in(check.attack)
            yield add("technique", technique.chance, technique.name)

    @hook_points.DAMAGE.own
    def damage_modifier(self, fight: Fight, attack: Attack) -> Terms:
        if lethality := (technique := self._used_in(attack)).lethality:
            yield percent_more("technique", lethality, technique.name)

    @HARM.own
    def pierce(self, fight: Fight, harm: Harm) -> Terms:
        if harm.attack:
            technique = self._used_in(harm.attack)
            yield add("technique", min(technique.pierce, harm.victim.armor.against(harm.way)), technique.name)

    def _used_in(self, attack: Attack) -> Technique:
        action = attack.action
        return attack.attacker.technique(
            (action if action.verb == self.own_key else action.add_on(self.own_key) or action).item
        )


class QuickAttack(MeleeAttackRule):
    id = "kj.quick-attack"
    timing = "light"
    traits = (*MELEE, "snap")

    cost: Cost = BOTH
    lethality: Modifier = -50

    def weapon(self, me: Fighter) -> Weapon | None:
        return me.best_weapon

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        if _SPENT in use.me.effects:
            yield Veto("one-quick-attack")

    @hook_points.ACTED.own
    def mark_used(self, fight: Fight, use: ActionUse) -> None:
        fight.begin(use.me, Effect(_SPENT, Duration(REAL_ACTION), quiet=True, secret=True))

    @hook_points.DAMAGE.own
    def damage_penalty(self, fight: Fight, attack: Attack) -> Terms:
        yield percent_more(self.own_key, self.lethality)

    @hook_points.DEFENDABLE.own
    def forbid_unguessed_defence(self, fight: Fight, attack: Attack) -> Vetoes:
        if not anticipated(fight, attack.target, attack.attacker, self.own_key):
            yield Veto("too-quick")
