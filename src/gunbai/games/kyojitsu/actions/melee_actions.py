"""Attacks with the forms of a weapon or of the body, which a dozen rules offer in their own ways."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import ClassVar

from gunbai.engine.decisions.params import Who
from gunbai.engine.rules.tally import add
from gunbai.games.kyojitsu.actions.action_base import Proposal, Reaction, target_of
from gunbai.games.kyojitsu.actions.action_kinds import Action
from gunbai.games.kyojitsu.attacks import AttackRule, in_reach
from gunbai.games.kyojitsu.board.positions import ANYWHERE, within
from gunbai.games.kyojitsu.fighter import Fight, Fighter, Timing
from gunbai.games.kyojitsu.gear import MISSILES, Form, Weapon
from gunbai.games.kyojitsu.hook_points import IN_RANGE, REACH, Act, Attack, AttackKind
from gunbai.games.kyojitsu.notation import Span

ARMED, UNARMED = "armed", "unarmed"
MELEE = ("attack", "melee")


def melee_weapon(me: Fighter) -> Weapon | None:
    """The weapon in hand, if it is one to strike with."""
    weapon = me.weapon
    return weapon if weapon and weapon.kind not in MISSILES else None


def best_weapon(me: Fighter) -> Weapon:
    return melee_weapon(me) or me.natural_weapon


def reach_of(fight: Fight, act: Act, weapon: Weapon, form: Form) -> Span:
    slid = Span(act.me.slid_to) if act.me.slid_to is not None and weapon.name == act.me.wielding else None
    return REACH.of(fight, act, slid or form.reach or weapon.reach, act.deed.keys)


def weapon_of(act: Act) -> Weapon:
    return act.me.natural_weapon if UNARMED in act.deed.traits else best_weapon(act.me)


def armed_attack(fight: Fight, act: Act, weapon: Weapon, form: Form, kind: AttackKind = "melee") -> Attack:
    return Attack(
        attacker=act.me,
        target=target_of(fight, act),
        deed=act.deed,
        kind=kind,
        name=form.name if kind == "melee" else weapon.name,
        reach=reach_of(fight, act, weapon, form),
        power=form.power,
        way=form.way,
        weapon=weapon if kind == "melee" else None,
        form=form,
        terms=[add("form", form.accuracy, form.name)],
    )


def blow(fight: Fight, act: Act) -> Attack:
    weapon = weapon_of(act)
    return armed_attack(fight, act, weapon, weapon.form(act.deed.item))


def handling(weapon: Weapon) -> tuple[str, ...]:
    return (UNARMED,) if weapon.kind == "unarmed" else (ARMED,)


class Blow(AttackRule, Action):
    """An option for each form. It costs what the weapon does, unless the rule has a cost of its own."""

    timing: ClassVar[Timing] = "real"
    traits: ClassVar[tuple[str, ...]] = (*MELEE, "carriable")
    group = "melee"

    def weapon(self, me: Fighter) -> Weapon | None:
        return melee_weapon(me)

    def attack(self, fight: Fight, act: Act) -> Attack:
        return blow(fight, act)

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        if self.applies(fight, me) and (weapon := self.weapon(me)):
            targets = cache(partial(within, fight, me))  # Most forms reach as far as each other.
            for form in weapon.forms:
                yield self.proposal(fight, me, weapon, form, targets)

    def proposal(
        self,
        fight: Fight,
        me: Fighter,
        weapon: Weapon,
        form: Form,
        targets: Callable[[int], Who] | None = None,
    ) -> Proposal:
        traits = handling(weapon)
        act = Act(me, self.next_deed(me, Proposal(form.name, traits=traits)))
        reach = ANYWHERE if self.carried_by(me) else reach_of(fight, act, weapon, form).high
        params = (targets(reach) if targets else within(fight, me, reach), *self.blanks(fight, me))
        rare = hasattr(self, "cost") and form is not weapon.forms[0]
        return Proposal(form.name, params, weapon.attack, traits, rare)

    @IN_RANGE.own
    def _in_range(self, fight: Fight, act: Act, near: bool) -> bool:
        return in_reach(fight, self.attack(fight, act))


class Counter(AttackRule, Reaction):
    """A blow struck out of turn, at whoever gave the opening."""

    traits: ClassVar[tuple[str, ...]] = MELEE

    def blows_at(self, fight: Fight, me: Fighter, weapon: Weapon, foe: Fighter) -> Iterator[Proposal]:
        for form in weapon.forms:
            proposal = Proposal(form.name, cost=weapon.attack, traits=handling(weapon), target=foe.id)
            if in_reach(fight, self.attack(fight, Act(me, self._deed(proposal)))):
                yield proposal

    def attack(self, fight: Fight, act: Act) -> Attack:
        return blow(fight, act)
