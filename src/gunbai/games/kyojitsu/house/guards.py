"""Meeting a blow with a weapon, a shield, the limbs or magic, for oneself or for a friend."""

from collections.abc import Iterator
from functools import partial

from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.rules.hook_points import HARM
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import ReactionRule, Variant, announce, ask_to_react
from gunbai.games.kyojitsu.actions.casting import require_mp
from gunbai.games.kyojitsu.actions.defences import (
    GUARD,
    SOFTENS,
    DefenceRule,
    defence_check,
    defend,
    only_softens,
)
from gunbai.games.kyojitsu.board.positions import allies
from gunbai.games.kyojitsu.board.visibility import expose
from gunbai.games.kyojitsu.checks import preview_check
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear_effects import technique_effect
from gunbai.games.kyojitsu.harm import percent_more
from gunbai.games.kyojitsu.hook_points import MAGICAL, PHYSICAL, ActionUse, Attack, AttackKind, Check, Harm
from gunbai.games.kyojitsu.notation import BOTH, LIGHT, Cost
from gunbai.text.phrases import Phrase, phrase

WITH_WEAPON, WITH_SHIELD = ("weapon-guard",), ("shield-guard", SOFTENS)
"""With these traits, another rule's defence has the values and the limits of that guard."""
_HAND_TO_HAND: tuple[AttackKind, ...] = ("melee", "charge")


class WeaponGuard(DefenceRule):
    id = "kj.weapon-guard"
    traits = (GUARD,)
    meets = (*_HAND_TO_HAND, *MAGICAL)

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        if weapon := me.melee_weapon:
            yield Variant(cost=weapon.defend)

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        if use.attack.kind not in self.meets:
            yield Veto("not-against-missiles")
        elif use.attack.kind in MAGICAL and not hook_points.WEAPON_MAGIC.items(fight, use.me):
            yield Veto("not-enchanted")

    @hook_points.CHANCE.own
    def weapon_bonus(self, fight: Fight, check: Check) -> Terms:
        if weapon := check.who.weapon:
            yield add("guard", weapon.guard, weapon.name)


class ShieldGuard(DefenceRule):
    id = "kj.shield-guard"
    traits = (GUARD, SOFTENS)
    meets = (*PHYSICAL, *MAGICAL)

    cost: Cost = LIGHT
    factor: Ruling[Count] = 2

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return me.ready_shield is not None

    def notes(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        if (shield := use.me.shield) and only_softens(use):
            yield phrase("shield-effect", amount=self.factor * shield.against(use.attack.way))

    @hook_points.CHANCE.own
    def shield_bonus(self, fight: Fight, check: Check) -> Terms:
        if shield := check.who.shield:
            yield add("guard", shield.guard, shield.name)

    @HARM.own
    def subtract_shield(self, fight: Fight, harm: Harm) -> Terms:
        if harm.attack and harm.attack.defended and (shield := harm.victim.shield):
            yield add("shield-guard", -self.factor * shield.against(harm.way), shield.name)


class TechniqueGuard(DefenceRule):
    """A technique of defence stands alone, or goes with a weapon's or a shield's guard."""

    id = "kj.technique-guard"
    requires = (WeaponGuard.id, ShieldGuard.id)
    traits = (GUARD,)
    meets = (*PHYSICAL, *MAGICAL)

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        weapon = me.best_weapon
        for technique in me.techniques:
            suits = weapon.kind in (technique.weapons or (weapon.kind,))
            variant = partial(Variant, technique.name, effect=partial(technique_effect, technique))
            if technique.use == "shield-guard" and me.ready_shield:
                cost = technique.cost or fight.rule_set.rule(ShieldGuard).cost
                yield variant(cost=cost, traits=WITH_SHIELD)
            elif technique.use == "weapon-guard" and suits and me.melee_weapon:
                yield variant(cost=technique.cost or weapon.defend, traits=WITH_WEAPON)
            elif technique.use == "guard" and suits:
                yield variant(cost=technique.cost or weapon.defend)

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        if use.me.technique(use.action.item).use == "guard" and use.attack.kind not in _HAND_TO_HAND:
            yield Veto("hand-to-hand-only")

    def checks(self, fight: Fight, use: ActionUse) -> list[Check]:
        technique = use.me.technique(use.action.item)
        return [defence_check(use, "", add("technique", technique.chance, technique.name))]

    @HARM.own
    def cushion(self, fight: Fight, harm: Harm) -> Terms:
        if harm.attack and harm.attack.defence:
            technique = harm.victim.technique(harm.attack.defence.item)
            yield add("technique", -technique.cushion, technique.name)


class UnarmedGuardRule(DefenceRule):
    meets = _HAND_TO_HAND

    bonus: Ruling[Modifier] = 0

    @hook_points.CHANCE.own
    def guard_bonus(self, fight: Fight, check: Check) -> Terms:
        yield add(self.own_key, self.bonus)


class Deflect(UnarmedGuardRule):
    id = "kj.deflect"
    traits = (GUARD,)

    cost: Cost = LIGHT
    bonus: Ruling[Modifier] = 15


class Absorb(UnarmedGuardRule):
    id = "kj.absorb"
    traits = (GUARD, SOFTENS)

    cost: Cost = BOTH
    bonus: Ruling[Modifier] = 35
    reduction: Ruling[Modifier] = 50

    def notes(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        if only_softens(use):
            yield phrase("absorb-effect", reduction=self.reduction)

    @HARM.own
    def reduce_damage(self, fight: Fight, harm: Harm) -> Terms:
        if harm.attack and harm.attack.defended:
            yield percent_more(self.own_key, -self.reduction)


class MagicWard(DefenceRule):
    id = "kj.magic-ward"
    traits = (GUARD,)
    meets = (*PHYSICAL, *MAGICAL)

    cost: Cost = BOTH
    mp: Ruling[Count] = 2
    penalty: Ruling[Modifier] = -20

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(me.skills.sorcery)

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        return require_mp(use.me, self.mp)

    def checks(self, fight: Fight, use: ActionUse) -> list[Check]:
        return [defence_check(use, "sorcery", add(self.own_key, self.penalty))]

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None] | None:
        fight.adjust(use.me, "mp", max(0, use.me.mp - self.mp))
        return super().carry_out(fight, use)


class CoverAlly(ReactionRule):
    """It takes the place of the friend's own defence. What gets past a shield falls on its bearer."""

    id = "kj.cover-ally"
    requires = (WeaponGuard.id, ShieldGuard.id)

    cost: Cost = BOTH
    arc: Ruling[Count] = 1

    @hook_points.THREATENED
    def ask_allies(self, fight: Fight, attack: Attack) -> Steps[None]:
        friend = attack.target
        for me in allies(fight, friend) if attack.kind != "area" else ():
            near = me.squares_to(friend) <= max(1, me.reach) and me.angle_to(friend.position) <= self.arc
            if near and me is not attack.attacker and not (attack.defence or attack.stopped):
                if not hook_points.DEFENDABLE.allow(fight, attack, attack.keys):
                    return
                cover = ActionUse(me, attack.action, attack)
                yield from ask_to_react(fight, "cover", me, hook_points.INTERPOSE, cover, friend)

    @hook_points.INTERPOSE.own
    def offer(self, fight: Fight, cover: ActionUse) -> Iterator[Option]:
        me, attack = cover.me, cover.attack
        means = {
            "weapon": WITH_WEAPON if me.melee_weapon else (),
            "shield": WITH_SHIELD if me.ready_shield else (),
            "body": ("body",),
        }
        for item, traits in means.items():
            if traits:
                variant = Variant(item, traits=(GUARD, *traits), target=attack.target.id)
                yield self.option(fight, me, variant, attack)

    def preview(self, fight: Fight, use: ActionUse) -> Preview | None:
        return None if use.action.item == "body" else preview_check(fight, defence_check(use))

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        attack = use.attack
        expose(fight, use.me)
        announce(fight, use)
        if use.action.item == "body":
            attack.defence, attack.target = use.action, use.me
            return
        yield from defend(fight, use, defence_check(use))
        if attack.defended and not attack.stopped:
            attack.target = use.me
