"""Meeting a blow with a weapon, a shield, the limbs or magic, for oneself or for a friend."""

from collections.abc import Iterator

from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.rules.hook_points import HARM
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.games.kyojitsu.actions.action_base import Proposal, Reaction, announce, ask_to_react
from gunbai.games.kyojitsu.actions.casting import short_of_mp
from gunbai.games.kyojitsu.actions.defences import (
    GUARD,
    SOFTENS,
    Defence,
    defence_check,
    defend,
    only_softens,
)
from gunbai.games.kyojitsu.actions.melee_actions import best_weapon, melee_weapon
from gunbai.games.kyojitsu.board.positions import allies
from gunbai.games.kyojitsu.board.visibility import expose
from gunbai.games.kyojitsu.checks import preview_check
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.harm import percent_more
from gunbai.games.kyojitsu.hook_points import (
    CHANCE,
    DEFENDABLE,
    INTERPOSE,
    MAGIC_EDGE,
    MAGICAL,
    PHYSICAL,
    THREATENED,
    Act,
    Attack,
    AttackKind,
    Check,
    Harm,
)
from gunbai.games.kyojitsu.notation import BOTH, LIGHT, Cost
from gunbai.text.phrases import Phrase, phrase

WITH_WEAPON, WITH_SHIELD = ("weapon-guard",), ("shield-guard", SOFTENS)
"""With these traits, another rule's defence has the values and the limits of that guard."""
_HAND_TO_HAND: tuple[AttackKind, ...] = ("melee", "charge")


class WeaponGuard(Defence):
    id = "kj.weapon-guard"
    traits = (GUARD,)
    meets = (*_HAND_TO_HAND, *MAGICAL)

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        if weapon := melee_weapon(me):
            yield Proposal(cost=weapon.defend)

    def objections(self, fight: Fight, act: Act) -> Objections:
        if act.attack.kind not in self.meets:
            yield Veto("not-against-missiles")
        elif act.attack.kind in MAGICAL and not MAGIC_EDGE.items(fight, act.me):
            yield Veto("not-enchanted")

    @CHANCE.own
    def parry(self, fight: Fight, check: Check) -> Terms:
        if weapon := check.who.weapon:
            yield add("guard", weapon.guard, weapon.name)


class ShieldGuard(Defence):
    id = "kj.shield-guard"
    traits = (GUARD, SOFTENS)
    meets = (*PHYSICAL, *MAGICAL)

    cost: Cost = LIGHT
    factor: Ruling[Count] = 2

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return me.ready_shield is not None

    def remarks(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        if (shield := act.me.shield) and only_softens(act):
            yield phrase("shield-effect", amount=self.factor * shield.against(act.attack.way))

    @CHANCE.own
    def block(self, fight: Fight, check: Check) -> Terms:
        if shield := check.who.shield:
            yield add("guard", shield.guard, shield.name)

    @HARM.own
    def soak(self, fight: Fight, harm: Harm) -> Terms:
        if harm.attack and harm.attack.held and (shield := harm.victim.shield):
            yield add("shield-guard", -self.factor * shield.against(harm.way), shield.name)


class TechniqueGuard(Defence):
    """A technique of defence stands alone, or goes with a weapon's or a shield's guard."""

    id = "kj.technique-guard"
    requires = (WeaponGuard.id, ShieldGuard.id)
    traits = (GUARD,)
    meets = (*PHYSICAL, *MAGICAL)

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        weapon = best_weapon(me)
        for technique in me.techniques:
            suits = weapon.kind in (technique.weapons or (weapon.kind,))
            if technique.use == "shield-guard" and me.ready_shield:
                cost = technique.cost or fight.rule_set.rule(ShieldGuard).cost
                yield Proposal(technique.name, cost=cost, traits=WITH_SHIELD)
            elif technique.use == "weapon-guard" and suits and melee_weapon(me):
                yield Proposal(technique.name, cost=technique.cost or weapon.defend, traits=WITH_WEAPON)
            elif technique.use == "guard" and suits:
                yield Proposal(technique.name, cost=technique.cost or weapon.defend)

    def objections(self, fight: Fight, act: Act) -> Objections:
        if act.me.technique(act.deed.item).use == "guard" and act.attack.kind not in _HAND_TO_HAND:
            yield Veto("hand-to-hand-only")

    def checks(self, fight: Fight, act: Act) -> list[Check]:
        technique = act.me.technique(act.deed.item)
        return [defence_check(act, "", add("technique", technique.chance, technique.name))]

    @HARM.own
    def cushion(self, fight: Fight, harm: Harm) -> Terms:
        if harm.attack and harm.attack.defence:
            technique = harm.victim.technique(harm.attack.defence.item)
            yield add("technique", -technique.cushion, technique.name)


class BareHanded(Defence):
    meets = _HAND_TO_HAND

    bonus: Ruling[Modifier] = 0

    @CHANCE.own
    def limbs(self, fight: Fight, check: Check) -> Terms:
        yield add(self.own_key, self.bonus)


class Deflect(BareHanded):
    id = "kj.deflect"
    traits = (GUARD,)

    cost: Cost = LIGHT
    bonus: Ruling[Modifier] = 15


class Absorb(BareHanded):
    id = "kj.absorb"
    traits = (GUARD, SOFTENS, "noted")

    cost: Cost = BOTH
    bonus: Ruling[Modifier] = 35
    reduction: Ruling[Modifier] = 50

    def remarks(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        if only_softens(act):
            yield from super().remarks(fight, act)

    @HARM.own
    def taken_on_the_arm(self, fight: Fight, harm: Harm) -> Terms:
        if harm.attack and harm.attack.held:
            yield percent_more(self.own_key, -self.reduction)


class MagicWard(Defence):
    id = "kj.magic-ward"
    traits = (GUARD, "noted")
    meets = (*PHYSICAL, *MAGICAL)

    cost: Cost = BOTH
    mp: Ruling[Count] = 2
    penalty: Ruling[Modifier] = -20

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(me.skills.sorcery)

    def objections(self, fight: Fight, act: Act) -> Objections:
        return short_of_mp(act.me, self.mp)

    def checks(self, fight: Fight, act: Act) -> list[Check]:
        return [defence_check(act, "sorcery", add(self.own_key, self.penalty))]

    def carry_out(self, fight: Fight, act: Act) -> Steps[None] | None:
        fight.adjust(act.me, "mp", max(0, act.me.mp - self.mp))
        return super().carry_out(fight, act)


class CoverAlly(Reaction):
    """It takes the place of the friend's own defence. What gets past a shield falls on its bearer."""

    id = "kj.cover-ally"
    requires = (WeaponGuard.id, ShieldGuard.id)

    cost: Cost = BOTH
    arc: Ruling[Count] = 1

    @THREATENED
    def chance_to_step_in(self, fight: Fight, attack: Attack) -> Steps[None]:
        friend = attack.target
        for me in allies(fight, friend) if attack.kind != "area" else ():
            near = me.gap(friend) <= max(1, me.reach) and me.angle_to(friend.position) <= self.arc
            if near and me is not attack.attacker and not (attack.defence or attack.stopped):
                if not DEFENDABLE.allow(fight, attack, attack.keys):
                    return
                yield from ask_to_react(fight, "cover", me, INTERPOSE, Act(me, attack.deed, attack), friend)

    @INTERPOSE.own
    def offer(self, fight: Fight, chance: Act) -> Iterator[Option]:
        me, attack = chance.me, chance.attack
        means = {
            "weapon": WITH_WEAPON if melee_weapon(me) else (),
            "shield": WITH_SHIELD if me.ready_shield else (),
            "body": ("body",),
        }
        for item, traits in means.items():
            if traits:
                proposal = Proposal(item, traits=(GUARD, *traits), target=attack.target.id)
                yield self.option(fight, me, proposal, attack)

    def preview(self, fight: Fight, act: Act) -> Preview | None:
        return None if act.deed.item == "body" else preview_check(fight, defence_check(act))

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        attack = act.attack
        expose(fight, act.me)
        announce(fight, act)
        if act.deed.item == "body":
            attack.defence, attack.target = act.deed, act.me
            return
        yield from defend(fight, act, defence_check(act))
        if attack.held and not attack.stopped:
            attack.target = act.me
