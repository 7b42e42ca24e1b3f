"""The magic blade: lighting it, feeding it, and five ways of spending it."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Literal

from msgspec.structs import replace

from gunbai.engine.decisions.any_time_actions import offer_at_any_time
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.overrides import ROUND_END
from gunbai.engine.decisions.params import Number, Param
from gunbai.engine.effects import Duration, Effect
from gunbai.engine.rules.hook_points import ATTACKING, EXPIRED, HARM, OVERRIDES, SETTLE, SLOT, HeldEffect
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Rule, Ruling
from gunbai.engine.rules.tally import Terms, Waiver
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.engine.state import Slot
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import attempt, pay, target_of
from gunbai.games.kyojitsu.actions.action_kinds import AddOnRule, PlannedActionRule
from gunbai.games.kyojitsu.actions.casting import CHANTING, HOLDING, MAGIC, CastingRule, require_mp
from gunbai.games.kyojitsu.actions.melee_actions import ARMED, MeleeAttackRule
from gunbai.games.kyojitsu.attacks import AttackRule, make_attack
from gunbai.games.kyojitsu.base.turns import schedule
from gunbai.games.kyojitsu.board.positions import targets_within
from gunbai.games.kyojitsu.fighter import Action, Fight, Fighter
from gunbai.games.kyojitsu.harm import UNWIELDS, percent_more
from gunbai.games.kyojitsu.hook_points import SPELL, TIMED_ACTION, ActionUse, Attack, Harm
from gunbai.games.kyojitsu.notation import BOTH, FREE, LIGHT, Cost, IntRange

BLADE = "blade"
"""The effect whose `amount` is the blade's level."""
_UPKEEP, _PRIMED, _CHARGING = "blade-upkeep", "blade-primed", "blade-charge"


def blade_level(me: Fighter) -> int:
    return me.effects[BLADE].amount if BLADE in me.effects else 0


def _end_blade(fight: Fight, me: Fighter) -> None:
    fight.end(me, BLADE, _UPKEEP, _PRIMED, _CHARGING)
    for kind in (CHANTING, HOLDING):
        if kind in me.effects and me.art(me.effects[kind].item).school == "blade":
            fight.end(me, kind)


def _spend_mp(fight: Fight, me: Fighter, mp: int) -> int:
    """As much of it as there is."""
    spent = max(0, min(mp, me.mp))
    fight.adjust(me, "mp", me.mp - spent)
    return spent


class BladeIgnite(PlannedActionRule):
    id = "kj.blade-ignite"
    group = "blade"

    cost: Cost = LIGHT
    mp: Ruling[Count] = 3
    lethality_a_level: Ruling[Modifier] = 5

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(me.skills.blade and me.melee_weapon and not blade_level(me))

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        return require_mp(use.me, self.mp)

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.effects[BLADE] = Effect(BLADE, amount=1)
        use.me.mp -= self.mp

    def carry_out(self, fight: Fight, use: ActionUse) -> None:
        _spend_mp(fight, use.me, self.mp)
        fight.begin(use.me, Effect(BLADE, amount=1))

    @hook_points.DAMAGE.only(ARMED)
    def damage_bonus(self, fight: Fight, attack: Attack) -> Terms:
        if level := blade_level(attack.attacker):
            yield percent_more(BLADE, level * self.lethality_a_level, level)

    @hook_points.WEAPON_MAGIC
    def make_weapon_magical(self, fight: Fight, me: Fighter) -> Iterator[str]:
        if blade_level(me):
            yield BLADE

    @hook_points.ENDS_EFFECTS.only(UNWIELDS)
    def end_on_unwielding(self, fight: Fight, use: ActionUse) -> Iterator[str]:
        yield BLADE

    @hook_points.UNWIELDING
    @hook_points.FELL
    def end_on_losing_weapon(self, fight: Fight, me: Fighter) -> None:
        _end_blade(fight, me)


class LitBladeRule(PlannedActionRule):
    requires = (BladeIgnite.id,)
    group = "blade"
    unavailable_veto = "unlit"

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(blade_level(me) and me.melee_weapon)


class BladeRaise(LitBladeRule):
    id = "kj.blade-raise"

    cost: Cost = LIGHT
    highest: Positive = 5

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        if blade_level(use.me) >= self.highest:
            yield Veto("highest-level", {"level": self.highest})

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.effects[BLADE] = Effect(BLADE, amount=blade_level(use.me) + 1)

    def carry_out(self, fight: Fight, use: ActionUse) -> None:
        fight.begin(use.me, Effect(BLADE, amount=blade_level(use.me) + 1))


class BladeUpkeep(Rule):
    id = "kj.blade-upkeep"
    requires = (BladeIgnite.id,)

    cost: Cost = FREE
    every: Positive = 3
    mp_a_level: Ruling[Count] = 1
    when_short: Ruling[Literal["ends", "faints"]] = "ends"
    ask_every_phase: Ruling[bool] = False

    @hook_points.ACTED.only("blade-ignite")
    def start_countdown(self, fight: Fight, use: ActionUse) -> None:
        if blade_level(use.me):
            fight.begin(use.me, self._countdown())

    @EXPIRED.own
    def pay_or_end(self, fight: Fight, held: HeldEffect) -> Steps[None]:
        me = held.bearer
        due = blade_level(me) * self.mp_a_level
        if blade_level(me) and due <= me.mp:
            fight.say_to_side("blade-fed", me, mp=due)
            _spend_mp(fight, me, due)
            pay(me, self.cost)
            fight.begin(me, self._countdown())
        elif blade_level(me):
            fight.say("blade-starved", me)
            _end_blade(fight, me)
            if self.when_short == "faints":
                fight.begin(me, Effect("fainted"))
                yield from SETTLE.fire(fight, me)

    @hook_points.AT_ANY_PHASE.own
    def put_out(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if blade_level(fight[me.id]):
            rare = bool(me.turn) or not self.ask_every_phase
            yield Option(
                self.own_key, partial(_end_blade, fight, fight[me.id]), minor=rare, group="blade", amends=True
            )

    @hook_points.DEFEND.own
    def put_out_under_attack(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        for option in self.put_out(fight, attack.target):
            yield replace(option, minor=True, group="")

    @OVERRIDES.own
    def put_out_at_any_time(self, fight: Fight, _: None) -> Iterator[Option]:
        return offer_at_any_time(fight, hook_points.AT_ANY_PHASE, self.own_key)

    def _countdown(self) -> Effect:
        return Effect(_UPKEEP, Duration(ROUND_END, self.every), quiet=True)


class BladeAttack(MeleeAttackRule):
    id = "kj.blade-attack"
    requires = (BladeIgnite.id,)
    group = "blade"
    unavailable_veto = "unlit"

    cost: Cost = BOTH
    lethality_a_level: Ruling[Modifier] = 5
    lethality_an_mp: Ruling[Modifier] = 10
    most_mp: Ruling[Count] = 3

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(blade_level(me))

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Number("extra_mp", 0, max(0, min(self.most_mp, me.mp)), 0),)

    @ATTACKING.own
    def spend_extra_mp(self, fight: Fight, attack: Attack) -> None:
        args = attack.action.args
        args["extra_mp"] = _spend_mp(fight, attack.attacker, args["extra_mp"])

    @hook_points.DAMAGE.own
    def damage_bonus(self, fight: Fight, attack: Attack) -> Terms:
        level = blade_level(attack.attacker)
        yield percent_more(self.own_key, level * self.lethality_a_level, level)
        if extra := attack.action.args["extra_mp"]:
            yield percent_more("extra-mp", extra * self.lethality_an_mp, extra)
        yield Waiver("cap")

    @HARM.own
    def ignore_bodiless(self, fight: Fight, harm: Harm) -> Terms:
        yield Waiver("bodiless")


class BladeStrike(AddOnRule):
    id = "kj.blade-strike"
    adds_to = (ARMED,)

    cost: Cost = LIGHT
    mp: Ruling[Count] = 2
    lethality: Ruling[Modifier] = 20

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(me.skills.blade) and me.plan[-1].verb != "blade-attack"

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        return require_mp(use.me, self.mp)

    @ATTACKING.own
    def spend_mp_or_drop(self, fight: Fight, attack: Attack) -> None:
        if attack.attacker.mp >= self.mp:
            _spend_mp(fight, attack.attacker, self.mp)
        else:
            attack.action = replace(
                attack.action, add_ons=[one for one in attack.action.add_ons if one.verb != self.own_key]
            )

    @hook_points.DAMAGE.own
    def damage_bonus(self, fight: Fight, attack: Attack) -> Terms:
        yield percent_more(self.own_key, self.lethality)

    @HARM.own
    def ignore_bodiless(self, fight: Fight, harm: Harm) -> Terms:
        yield Waiver("bodiless")


class BladeCharge(LitBladeRule):
    """Declared ahead of the attack that it delays, so that the attack may name a target farther off."""

    id = "kj.blade-charge"
    timing = "free"
    traits = ("passive",)
    rare = True

    cost: Cost = FREE
    mp_a_phase: Ruling[Positive] = 2
    most_mp: Ruling[Positive] = 8
    mp_a_square: Ruling[Positive] = 2
    lethality_an_mp: Ruling[Modifier] = 12

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        most = max(1, min(self.most_mp, me.mp))
        return (Number("charge", 1, most, min(most, 2 * self.mp_a_phase)),)

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        yield from require_mp(use.me, 1)
        if use.me.turn != "real":
            yield Veto("not-a-real-turn")

    def predict(self, fight: Fight, use: ActionUse) -> None:
        amount = use.action.args["charge"]
        use.me.effects[_PRIMED] = Effect(_PRIMED, Duration(ROUND_END), amount=amount, quiet=True, secret=True)

    def carry_out(self, fight: Fight, use: ActionUse) -> None:
        self.predict(fight, use)

    @hook_points.FITS.own
    def forbid_after_real_action(self, fight: Fight, use: ActionUse) -> Vetoes:
        if any(action.timing == "real" for action in use.me.plan):
            yield Veto("before-the-attack")

    @hook_points.ENDS_EFFECTS.only("real")
    def end_on_real_action(self, fight: Fight, use: ActionUse) -> Iterator[str]:
        yield _CHARGING

    @hook_points.ACTING.only("real")
    def postpone_attack(self, fight: Fight, use: ActionUse) -> None:
        me = use.me
        if ARMED in use.action.traits and not use.postponed and (primed := me.effects.pop(_PRIMED, None)):
            use.postponed = True
            me.pending[_CHARGING] = replace(
                use.action, timing="free", args=use.action.args | {"charge": primed.amount}
            )
            phases = math.ceil(primed.amount / self.mp_a_phase)
            fight.begin(me, Effect(_CHARGING, Duration(TIMED_ACTION, phases)))

    @EXPIRED.own
    def end_countdown(self, fight: Fight, held: HeldEffect) -> None:
        held.bearer.effects[_CHARGING] = replace(held.effect, duration=None)

    @hook_points.PHASE_BEGAN
    def add_charge(self, fight: Fight, me: Fighter) -> None:
        if charge := me.effects.get(_CHARGING):
            action = me.pending[_CHARGING]
            if mp := min(self.mp_a_phase, action.args["charge"] - charge.amount, me.mp):
                fight.say_to_side("blade-charged", me, mp=mp, total=charge.amount + mp)
                charge.amount += _spend_mp(fight, me, mp)
            if not (charge.duration and me.mp):
                charge.duration, action.args["charge"] = None, charge.amount
                schedule(fight, me, _CHARGING, hook_points.SPEED.of(fight, action, 0))

    @SLOT.own
    def make_charged_attack(self, fight: Fight, slot: Slot) -> Steps[None]:
        me = fight[slot.who or ""]
        if me.effects.pop(_CHARGING, None):
            yield from attempt(fight, me, me.pending[_CHARGING])

    @hook_points.REACH.only(ARMED)
    def reach_bonus(self, fight: Fight, use: ActionUse, reach: IntRange) -> IntRange:
        return IntRange(reach.low, reach.high + self._charge(use.me, use.action) // self.mp_a_square)

    @hook_points.DAMAGE.only(ARMED)
    def damage_bonus(self, fight: Fight, attack: Attack) -> Terms:
        if charge := self._charge(attack.attacker, attack.action):
            yield percent_more(self.own_key, charge * self.lethality_an_mp, charge)
            yield Waiver("cap")

    def _charge(self, me: Fighter, action: Action) -> int:
        primed = me.effects.get(_PRIMED) if action.timing == "real" and not action.carried else None
        return int(action.args.get("charge", primed.amount if primed else 0))


class BladeRelease(AttackRule, LitBladeRule):
    id = "kj.blade-release"
    timing = "real"
    traits = (MAGIC, "attack", "hostile")

    cost: Cost = BOTH
    extra_reach: Count = 5
    full_reach_at: Ruling[Positive] = 5
    power: Ruling[IntRange] = IntRange(4, 10)
    power_a_level: Ruling[Count] = 2
    afterwards: Ruling[Literal["level-one", "ends"]] = "level-one"

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (targets_within(fight, me, self._reach(me).high),)

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        yield from make_attack(fight, self.attack(fight, use))
        yield from fight.tick(SPELL, use.me)

    @ATTACKING.own
    def lower_level(self, fight: Fight, attack: Attack) -> None:
        """A blade that was at level 1 has nothing to fall back to."""
        me = attack.attacker
        if self.afterwards == "level-one" and blade_level(me) > 1:
            fight.begin(me, Effect(BLADE, amount=1))
        else:
            _end_blade(fight, me)

    def _reach(self, me: Fighter) -> IntRange:
        reach, short = me.best_weapon.reach, max(0, self.full_reach_at - blade_level(me))
        return IntRange(reach.low, reach.high + max(1, self.extra_reach - short))

    def attack(self, fight: Fight, use: ActionUse) -> Attack:
        more = blade_level(use.me) * self.power_a_level
        return Attack(
            attacker=use.me,
            target=target_of(fight, use),
            action=use.action,
            kind="spell",
            name="",
            skill="blade",
            reach=self._reach(use.me),
            power=IntRange(self.power.low + more, self.power.high + more),
        )


class BladeTechnique(CastingRule):
    """Once prepared it is held, to be released on any phase."""

    id = "kj.blade-technique"
    requires = (BladeIgnite.id,)
    group = "blade"
    schools = ("blade",)

    cost: Cost = BOTH
    lethality_a_level: Ruling[Modifier] = 10

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        if not blade_level(use.me):
            yield Veto("unlit")
        yield from super().vetoes(fight, use)

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None] | None:
        use.action.args["hold"] = "yes"
        return super().carry_out(fight, use)

    @hook_points.DAMAGE.own
    def damage_bonus(self, fight: Fight, attack: Attack) -> Terms:
        level = blade_level(attack.attacker)
        yield percent_more(BLADE, level * self.lethality_a_level, level)
