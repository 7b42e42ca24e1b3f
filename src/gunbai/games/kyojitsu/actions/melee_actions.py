"""Attacks with the forms of a weapon or of the body, which a dozen rules offer in their own ways."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import ClassVar

from gunbai.engine.combatants.further_targets import note_of_targets
from gunbai.engine.decisions.params import Who
from gunbai.engine.rules.tally import add
from gunbai.games.kyojitsu.actions.action_base import ReactionRule, Variant, target_of
from gunbai.games.kyojitsu.actions.action_kinds import PlannedActionRule
from gunbai.games.kyojitsu.attacks import AttackRule, in_reach
from gunbai.games.kyojitsu.board.positions import ANYWHERE, targets_within
from gunbai.games.kyojitsu.fighter import Fight, Fighter, Timing
from gunbai.games.kyojitsu.gear import Form, Weapon
from gunbai.games.kyojitsu.hook_points import IN_RANGE, REACH, ActionUse, Attack, AttackKind
from gunbai.games.kyojitsu.notation import IntRange
from gunbai.text.phrases import Phrase

ARMED, UNARMED = "armed", "unarmed"
MELEE = ("attack", "melee")


def reach_of(fight: Fight, use: ActionUse, weapon: Weapon, form: Form) -> IntRange:
    slid = IntRange(use.me.slid_to) if use.me.slid_to is not None and weapon.name == use.me.wielding else None
    return REACH.of(fight, use, slid or form.reach or weapon.reach, use.action.keys)


def weapon_of(use: ActionUse) -> Weapon:
    return use.me.natural_weapon if UNARMED in use.action.traits else use.me.best_weapon


def armed_attack(
    fight: Fight, use: ActionUse, weapon: Weapon, form: Form, kind: AttackKind = "melee"
) -> Attack:
    return Attack(
        attacker=use.me,
        target=target_of(fight, use),
        action=use.action,
        kind=kind,
        name=form.name if kind == "melee" else weapon.name,
        reach=reach_of(fight, use, weapon, form),
        power=form.power,
        way=form.way,
        weapon=weapon if kind == "melee" else None,
        missile=None if kind == "melee" else weapon,
        form=form,
        terms=[add("form", form.accuracy, form.name)],
    )


def melee_attack(fight: Fight, use: ActionUse) -> Attack:
    weapon = weapon_of(use)
    return armed_attack(fight, use, weapon, weapon.form(use.action.item))


def weapon_traits(weapon: Weapon) -> tuple[str, ...]:
    return (UNARMED,) if weapon.kind == "unarmed" else (ARMED,)


class MeleeAttackRule(AttackRule, PlannedActionRule):
    """An option for each form. It costs what the weapon does, unless the rule has a cost of its own."""

    timing: ClassVar[Timing] = "real"
    traits: ClassVar[tuple[str, ...]] = (*MELEE, "carriable")
    group = "melee"

    def weapon(self, me: Fighter) -> Weapon | None:
        return me.melee_weapon

    def attack(self, fight: Fight, use: ActionUse) -> Attack:
        return melee_attack(fight, use)

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        if self.applies(fight, me) and (weapon := self.weapon(me)):
            targets = cache(partial(targets_within, fight, me))  # Most forms reach as far as each other.
            for form in weapon.forms:
                yield self.variant(fight, me, weapon, form, targets)

    def variant(
        self,
        fight: Fight,
        me: Fighter,
        weapon: Weapon,
        form: Form,
        targets: Callable[[int], Who] | None = None,
    ) -> Variant:
        traits = weapon_traits(weapon)
        use = ActionUse(me, self.next_action(me, Variant(form.name, traits=traits)))
        reach = ANYWHERE if self.carried_by(me) else reach_of(fight, use, weapon, form).high
        params = (targets(reach) if targets else targets_within(fight, me, reach), *self.params(fight, me))
        rare = hasattr(self, "cost") and form is not weapon.forms[0]
        return Variant(form.name, params, weapon.attack, traits, rare)

    def notes(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        yield from note_of_targets(fight, use.me, weapon_of(use))

    @IN_RANGE.own
    def _in_range(self, fight: Fight, use: ActionUse, near: bool) -> bool:
        return in_reach(fight, self.attack(fight, use))


class CounterattackRule(AttackRule, ReactionRule):
    """A blow struck out of turn, at whoever gave the opening."""

    traits: ClassVar[tuple[str, ...]] = MELEE

    def attacks_on(self, fight: Fight, me: Fighter, weapon: Weapon, foe: Fighter) -> Iterator[Variant]:
        for form in weapon.forms:
            variant = Variant(form.name, cost=weapon.attack, traits=weapon_traits(weapon), target=foe.id)
            if in_reach(fight, self.attack(fight, ActionUse(me, self._action(variant)))):
                yield variant

    def attack(self, fight: Fight, use: ActionUse) -> Attack:
        return melee_attack(fight, use)
