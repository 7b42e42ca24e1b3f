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
from gunbai.engine.rules.hook_points import ATTACKING, EXPIRED, HARM, OVERRIDES, SETTLE, SLOT, HeldEffect
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Rule, Ruling
from gunbai.engine.rules.tally import Terms, Waiver
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Duration, Effect, Slot
from gunbai.games.kyojitsu.actions.action_base import attempt, pay, target_of
from gunbai.games.kyojitsu.actions.action_kinds import Action, Rider
from gunbai.games.kyojitsu.actions.casting import CHANTING, HOLDING, MAGIC, Casting, short_of_mp
from gunbai.games.kyojitsu.actions.melee_actions import ARMED, Blow, best_weapon, melee_weapon
from gunbai.games.kyojitsu.attacks import AttackRule, strike
from gunbai.games.kyojitsu.base.turns import schedule
from gunbai.games.kyojitsu.board.positions import within
from gunbai.games.kyojitsu.fighter import Deed, Fight, Fighter
from gunbai.games.kyojitsu.harm import UNHANDS, percent_more
from gunbai.games.kyojitsu.hook_points import (
    ACTED,
    ACTING,
    AT_ANY_PHASE,
    DAMAGE,
    DEFEND,
    FELL,
    FITS,
    MAGIC_EDGE,
    PHASE_BEGAN,
    REACH,
    SPEED,
    SPELL,
    SPOILS,
    UNHANDED,
    WORK,
    Act,
    Attack,
    Harm,
)
from gunbai.games.kyojitsu.notation import BOTH, FREE, LIGHT, Cost, Span

BLADE = "blade"
"""The effect whose `amount` is the blade's level."""
_UPKEEP, _PRIMED, _CHARGING = "blade-upkeep", "blade-primed", "blade-charge"


def level_of(me: Fighter) -> int:
    return me.effects[BLADE].amount if BLADE in me.effects else 0


def _go_out(fight: Fight, me: Fighter) -> None:
    fight.end(me, BLADE, _UPKEEP, _PRIMED, _CHARGING)
    for kind in (CHANTING, HOLDING):
        if kind in me.effects and me.art(me.effects[kind].item).school == "blade":
            fight.end(me, kind)


def _spend(fight: Fight, me: Fighter, mp: int) -> int:
    """As much of it as there is."""
    spent = max(0, min(mp, me.mp))
    fight.adjust(me, "mp", me.mp - spent)
    return spent


class Ignite(Action):
    id = "kj.blade-ignite"
    traits = ("noted",)
    group = "blade"

    cost: Cost = LIGHT
    mp: Ruling[Count] = 3
    lethality_a_level: Ruling[Modifier] = 5

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(me.skills.blade and melee_weapon(me) and not level_of(me))

    def objections(self, fight: Fight, act: Act) -> Objections:
        return short_of_mp(act.me, self.mp)

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.effects[BLADE] = Effect(BLADE, amount=1)
        act.me.mp -= self.mp

    def carry_out(self, fight: Fight, act: Act) -> None:
        _spend(fight, act.me, self.mp)
        fight.begin(act.me, Effect(BLADE, amount=1))

    @DAMAGE.only(ARMED)
    def keener(self, fight: Fight, attack: Attack) -> Terms:
        if level := level_of(attack.attacker):
            yield percent_more(BLADE, level * self.lethality_a_level, level)

    @MAGIC_EDGE
    def edge(self, fight: Fight, me: Fighter) -> Iterator[str]:
        if level_of(me):
            yield BLADE

    @SPOILS.only(UNHANDS)
    def out_of_hand(self, fight: Fight, act: Act) -> Iterator[str]:
        yield BLADE

    @UNHANDED
    @FELL
    def let_go(self, fight: Fight, me: Fighter) -> None:
        _go_out(fight, me)


class WhileLit(Action):
    requires = (Ignite.id,)
    group = "blade"
    lapses = "unlit"

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(level_of(me) and melee_weapon(me))


class Raise(WhileLit):
    id = "kj.blade-raise"

    cost: Cost = LIGHT
    highest: Positive = 5

    def objections(self, fight: Fight, act: Act) -> Objections:
        if level_of(act.me) >= self.highest:
            yield Veto("highest-level", {"level": self.highest})

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.effects[BLADE] = Effect(BLADE, amount=level_of(act.me) + 1)

    def carry_out(self, fight: Fight, act: Act) -> None:
        fight.begin(act.me, Effect(BLADE, amount=level_of(act.me) + 1))


class Upkeep(Rule):
    id = "kj.blade-upkeep"
    requires = (Ignite.id,)

    cost: Cost = FREE
    every: Positive = 3
    mp_a_level: Ruling[Count] = 1
    when_short: Ruling[Literal["ends", "faints"]] = "ends"
    ask_every_phase: Ruling[bool] = False

    @ACTED.only("blade-ignite")
    def start(self, fight: Fight, act: Act) -> None:
        if level_of(act.me):
            fight.begin(act.me, self._countdown())

    @EXPIRED.own
    def feed(self, fight: Fight, held: HeldEffect) -> Steps[None]:
        me = held.bearer
        due = level_of(me) * self.mp_a_level
        if level_of(me) and due <= me.mp:
            fight.say_to_side("blade-fed", me, mp=due)
            _spend(fight, me, due)
            pay(me, self.cost)
            fight.begin(me, self._countdown())
        elif level_of(me):
            fight.say("blade-starved", me)
            _go_out(fight, me)
            if self.when_short == "faints":
                fight.begin(me, Effect("fainted"))
                yield from SETTLE.fire(fight, me)

    @AT_ANY_PHASE.own
    def put_out(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if level_of(fight[me.id]):
            rare = bool(me.turn) or not self.ask_every_phase
            yield Option(
                self.own_key, partial(_go_out, fight, fight[me.id]), minor=rare, group="blade", amends=True
            )

    @DEFEND.own
    def put_out_under_attack(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        for option in self.put_out(fight, attack.target):
            yield replace(option, minor=True, group="")

    @OVERRIDES.own
    def put_out_at_any_time(self, fight: Fight, _: None) -> Iterator[Option]:
        return offer_at_any_time(fight, AT_ANY_PHASE, self.own_key)

    def _countdown(self) -> Effect:
        return Effect(_UPKEEP, Duration(ROUND_END, self.every), quiet=True)


class BladeAttack(Blow):
    id = "kj.blade-attack"
    requires = (Ignite.id,)
    group = "blade"
    lapses = "unlit"

    cost: Cost = BOTH
    lethality_a_level: Ruling[Modifier] = 5
    lethality_an_mp: Ruling[Modifier] = 10
    most_mp: Ruling[Count] = 3

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(level_of(me))

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Number("extra_mp", 0, max(0, min(self.most_mp, me.mp)), 0),)

    @ATTACKING.own
    def pour_in(self, fight: Fight, attack: Attack) -> None:
        blanks = attack.deed.blanks
        blanks["extra_mp"] = _spend(fight, attack.attacker, blanks["extra_mp"])

    @DAMAGE.own
    def blazing(self, fight: Fight, attack: Attack) -> Terms:
        level = level_of(attack.attacker)
        yield percent_more(self.own_key, level * self.lethality_a_level, level)
        if extra := attack.deed.blanks["extra_mp"]:
            yield percent_more("extra-mp", extra * self.lethality_an_mp, extra)
        yield Waiver("cap")

    @HARM.own
    def cuts_anything(self, fight: Fight, harm: Harm) -> Terms:
        yield Waiver("bodiless")


class BladeStrike(Rider):
    id = "kj.blade-strike"
    traits = ("noted",)
    rides_on = (ARMED,)

    cost: Cost = LIGHT
    mp: Ruling[Count] = 2
    lethality: Ruling[Modifier] = 20

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return bool(me.skills.blade) and me.plan[-1].verb != "blade-attack"

    def objections(self, fight: Fight, act: Act) -> Objections:
        return short_of_mp(act.me, self.mp)

    @ATTACKING.own
    def sheathe_in_magic(self, fight: Fight, attack: Attack) -> None:
        if attack.attacker.mp >= self.mp:
            _spend(fight, attack.attacker, self.mp)
        else:
            attack.deed = replace(
                attack.deed, riders=[one for one in attack.deed.riders if one.verb != self.own_key]
            )

    @DAMAGE.own
    def blazing(self, fight: Fight, attack: Attack) -> Terms:
        yield percent_more(self.own_key, self.lethality)

    @HARM.own
    def cuts_anything(self, fight: Fight, harm: Harm) -> Terms:
        yield Waiver("bodiless")


class BladeCharge(WhileLit):
    """Declared ahead of the attack that it delays, so that the attack may name a target farther off."""

    id = "kj.blade-charge"
    timing = "free"
    traits = ("passive", "noted")
    rare = True

    cost: Cost = FREE
    mp_a_phase: Ruling[Positive] = 2
    most_mp: Ruling[Positive] = 8
    mp_a_square: Ruling[Positive] = 2
    lethality_an_mp: Ruling[Modifier] = 12

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        most = max(1, min(self.most_mp, me.mp))
        return (Number("charge", 1, most, min(most, 2 * self.mp_a_phase)),)

    def objections(self, fight: Fight, act: Act) -> Objections:
        yield from short_of_mp(act.me, 1)
        if act.me.turn != "real":
            yield Veto("not-a-real-turn")

    def foresee(self, fight: Fight, act: Act) -> None:
        amount = act.deed.blanks["charge"]
        act.me.effects[_PRIMED] = Effect(_PRIMED, Duration(ROUND_END), amount=amount, quiet=True, secret=True)

    def carry_out(self, fight: Fight, act: Act) -> None:
        self.foresee(fight, act)

    @FITS.own
    def ahead_of_the_attack(self, fight: Fight, act: Act) -> Objections:
        if any(deed.timing == "real" for deed in act.me.plan):
            yield Veto("before-the-attack")

    @SPOILS.only("real")
    def given_up(self, fight: Fight, act: Act) -> Iterator[str]:
        yield _CHARGING

    @ACTING.only("real")
    def hold_the_blow(self, fight: Fight, act: Act) -> None:
        me = act.me
        if ARMED in act.deed.traits and not act.postponed and (primed := me.effects.pop(_PRIMED, None)):
            act.postponed = True
            me.pending[_CHARGING] = replace(
                act.deed, timing="free", blanks=act.deed.blanks | {"charge": primed.amount}
            )
            fight.begin(me, Effect(_CHARGING, Duration(WORK, math.ceil(primed.amount / self.mp_a_phase))))

    @EXPIRED.own
    def last_phase(self, fight: Fight, held: HeldEffect) -> None:
        held.bearer.effects[_CHARGING] = replace(held.effect, duration=None)

    @PHASE_BEGAN
    def build_up(self, fight: Fight, me: Fighter) -> None:
        if charge := me.effects.get(_CHARGING):
            deed = me.pending[_CHARGING]
            if mp := min(self.mp_a_phase, deed.blanks["charge"] - charge.amount, me.mp):
                fight.say_to_side("blade-charged", me, mp=mp, total=charge.amount + mp)
                charge.amount += _spend(fight, me, mp)
            if not (charge.duration and me.mp):
                charge.duration, deed.blanks["charge"] = None, charge.amount
                schedule(fight, me, _CHARGING, SPEED.of(fight, deed, 0))

    @SLOT.own
    def strike_home(self, fight: Fight, slot: Slot) -> Steps[None]:
        me = fight[slot.who or ""]
        if me.effects.pop(_CHARGING, None):
            yield from attempt(fight, me, me.pending[_CHARGING])

    @REACH.only(ARMED)
    def longer(self, fight: Fight, act: Act, reach: Span) -> Span:
        return Span(reach.low, reach.high + self._charge(act.me, act.deed) // self.mp_a_square)

    @DAMAGE.only(ARMED)
    def discharged(self, fight: Fight, attack: Attack) -> Terms:
        if charge := self._charge(attack.attacker, attack.deed):
            yield percent_more(self.own_key, charge * self.lethality_an_mp, charge)
            yield Waiver("cap")

    def _charge(self, me: Fighter, deed: Deed) -> int:
        primed = me.effects.get(_PRIMED) if deed.timing == "real" and not deed.carried else None
        return int(deed.blanks.get("charge", primed.amount if primed else 0))


class BladeRelease(AttackRule, WhileLit):
    id = "kj.blade-release"
    timing = "real"
    traits = (MAGIC, "attack", "hostile")

    cost: Cost = BOTH
    extra_reach: Count = 5
    full_reach_at: Ruling[Positive] = 5
    power: Ruling[Span] = Span(4, 10)
    power_a_level: Ruling[Count] = 2
    afterwards: Ruling[Literal["level-one", "ends"]] = "level-one"

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (within(fight, me, self._reach(me).high),)

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        yield from strike(fight, self.attack(fight, act))
        yield from fight.tick(SPELL, act.me)

    @ATTACKING.own
    def drained(self, fight: Fight, attack: Attack) -> None:
        """A blade that was at level 1 has nothing to fall back to."""
        me = attack.attacker
        if self.afterwards == "level-one" and level_of(me) > 1:
            fight.begin(me, Effect(BLADE, amount=1))
        else:
            _go_out(fight, me)

    def _reach(self, me: Fighter) -> Span:
        reach, short = best_weapon(me).reach, max(0, self.full_reach_at - level_of(me))
        return Span(reach.low, reach.high + max(1, self.extra_reach - short))

    def attack(self, fight: Fight, act: Act) -> Attack:
        more = level_of(act.me) * self.power_a_level
        return Attack(
            attacker=act.me,
            target=target_of(fight, act),
            deed=act.deed,
            kind="spell",
            name="",
            skill="blade",
            reach=self._reach(act.me),
            power=Span(self.power.low + more, self.power.high + more),
        )


class BladeTechnique(Casting):
    """Once prepared it is held, to be released on any phase."""

    id = "kj.blade-technique"
    requires = (Ignite.id,)
    group = "blade"
    schools = ("blade",)

    cost: Cost = BOTH
    lethality_a_level: Ruling[Modifier] = 10

    def objections(self, fight: Fight, act: Act) -> Objections:
        if not level_of(act.me):
            yield Veto("unlit")
        yield from super().objections(fight, act)

    def carry_out(self, fight: Fight, act: Act) -> Steps[None] | None:
        act.deed.blanks["hold"] = "yes"
        return super().carry_out(fight, act)

    @DAMAGE.own
    def by_level(self, fight: Fight, attack: Attack) -> Terms:
        level = level_of(attack.attacker)
        yield percent_more(BLADE, level * self.lethality_a_level, level)
