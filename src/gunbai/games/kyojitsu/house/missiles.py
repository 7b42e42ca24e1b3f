"""Bows and crossbows, from loading through aiming to shooting, and things thrown."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from gunbai.engine.decisions.params import Number, Param
from gunbai.engine.rules.hook_points import ATTACKING, CLOCK_RUNS, EXPIRED, HeldEffect
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Duration, Effect
from gunbai.games.kyojitsu.actions.action_base import Proposal, announce
from gunbai.games.kyojitsu.actions.action_kinds import Action, AtAnyPhase
from gunbai.games.kyojitsu.actions.melee_actions import armed_attack
from gunbai.games.kyojitsu.actions.timed_actions import begin_work, keep_at, phases_for
from gunbai.games.kyojitsu.attacks import AttackRule
from gunbai.games.kyojitsu.board.positions import foe_or_square, within
from gunbai.games.kyojitsu.checks import check_of, roll
from gunbai.games.kyojitsu.fighter import LOADED, Fight, Fighter
from gunbai.games.kyojitsu.gear import Weapon
from gunbai.games.kyojitsu.harm import UNHANDS
from gunbai.games.kyojitsu.hook_points import (
    ACTING,
    ATTACKED,
    CHANCE,
    FELL,
    KEENNESS,
    MAY_DECLARE,
    MOVED,
    PHASES,
    REMARKS,
    SPOILS,
    UNHANDED,
    WORK,
    Act,
    Attack,
    Check,
    Preparation,
    Step,
)
from gunbai.games.kyojitsu.notation import FREE, LIGHT, REAL, Cost
from gunbai.text.phrases import Phrase, phrase

AIMING = "snipe"


def _holding(me: Fighter, kind: str) -> Weapon | None:
    weapon = me.weapon
    return weapon if weapon and weapon.kind == kind else None


class Load(Action):
    timing = "real"
    group = "missile"
    kind: ClassVar[str]

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        if (weapon := _holding(me, self.kind)) and LOADED not in me.effects:
            yield Proposal(cost=weapon.attack)

    def objections(self, fight: Fight, act: Act) -> Objections:
        if self.own_key in act.me.effects:
            yield Veto("already")

    def foresee(self, fight: Fight, act: Act) -> None:
        phases = PHASES.total(fight, self._preparation(act.me))
        act.me.effects[self.own_key] = Effect(self.own_key, Duration(WORK, phases))

    def carry_out(self, fight: Fight, act: Act) -> None:
        begin_work(fight, act.me, self.own_key, phases_for(fight, self._preparation(act.me)), act.deed)

    @EXPIRED.own
    def loaded(self, fight: Fight, held: HeldEffect) -> None:
        del held.bearer.effects[self.own_key]
        fight.begin(held.bearer, Effect(LOADED))

    @SPOILS.only(UNHANDS)
    def wasted(self, fight: Fight, act: Act) -> Iterator[str]:
        yield from (self.own_key, LOADED)

    @UNHANDED
    @FELL
    def put_away(self, fight: Fight, me: Fighter) -> None:
        fight.end(me, self.own_key, LOADED)

    def _preparation(self, me: Fighter) -> Preparation:
        ability = "agility" if self.kind == "bow" else "strength"
        return Preparation(me, me.weapon.phases if me.weapon else 1, ability, "accuracy")


class LoadBow(Load):
    id = "kj.load-bow"
    kind = "bow"

    @ACTING.only("travel", "evasion")
    def on_the_move(self, fight: Fight, act: Act) -> Steps[None]:
        if self.own_key in act.me.effects:
            yield from keep_at(fight, act.me, self.own_key, "accuracy")

    @REMARKS.only("travel", "evasion")
    def warning(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        if self.own_key in act.me.effects:
            yield phrase("risks-work")

    @SPOILS.only("attack", "guard", "hands")
    def hands_full(self, fight: Fight, act: Act) -> Iterator[str]:
        yield self.own_key


class LoadCrossbow(Load):
    id = "kj.load-crossbow"
    kind = "crossbow"

    @ACTING.only("action", "reaction")
    def something_else(self, fight: Fight, act: Act) -> None:
        if self.own_key in act.me.effects and "loading" not in act.deed.traits:
            act.me.mark("distracted")

    @REMARKS.only("action", "reaction")
    def warning(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        if self.own_key in act.me.effects and {"loading", UNHANDS}.isdisjoint(act.deed.traits):
            yield phrase("pauses-work")

    @MOVED
    def or_moving(self, fight: Fight, step: Step) -> None:
        step.mover.mark("distracted")

    @CLOCK_RUNS.own
    def paused(self, fight: Fight, held: HeldEffect) -> Objections:
        if "distracted" in held.bearer.done or held.bearer.journeys:
            yield Veto("distracted")


class Hasten(Action):
    traits = ("loading", "noted")
    group = "missile"
    lapses = "not-loading"
    work: ClassVar[str]

    cost: Cost = LIGHT
    phases: Ruling[Positive] = 2

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return self.work in me.effects

    def foresee(self, fight: Fight, act: Act) -> None:
        effects = act.me.effects
        if (work := effects.pop(self.work, None)) and work.duration:
            left = work.duration.left - self.phases
            sooner = replace(work, duration=Duration(WORK, left)) if left > 0 else Effect(LOADED)
            effects[sooner.kind] = sooner

    def carry_out(self, fight: Fight, act: Act) -> None:
        announce(fight, act)
        self.foresee(fight, act)
        fight.begin(act.me, act.me.effects.get(self.work) or Effect(LOADED))


class HastenBow(Hasten):
    id = "kj.hasten-bow"
    requires = (LoadBow.id,)
    work = "load-bow"


class HastenCrossbow(Hasten):
    id = "kj.hasten-crossbow"
    requires = (LoadCrossbow.id,)
    work = "load-crossbow"


class Snipe(Action):
    """The effect's `amount` is the phase in which the aim was taken. Until its countdown has run out, the
    archer isn't asked about shooting between turns."""

    id = "kj.snipe"
    timing = "real"
    traits = ("quiet", "noted")
    group = "missile"
    lapses = "not-loaded"

    cost: Cost = FREE
    shortest: Positive = 2
    longest: Positive = 10
    hit_a_phase: Ruling[Modifier] = 3
    critical_a_phase: Ruling[Count] = 1

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return LOADED in me.effects

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return foe_or_square(fight, me), Number("phases", 1, max(self.longest, self.shortest), self.shortest)

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.pending[AIMING] = act.deed
        duration = Duration(WORK, act.deed.blanks["phases"])
        act.me.effects[AIMING] = Effect(AIMING, duration, amount=fight.state.round)

    def carry_out(self, fight: Fight, act: Act) -> None:
        self.foresee(fight, act)
        fight.begin(act.me, act.me.effects[AIMING])

    @EXPIRED.own
    def keep_aiming(self, fight: Fight, held: HeldEffect) -> None:
        held.bearer.effects[AIMING] = replace(held.effect, duration=None)

    @MAY_DECLARE
    def undisturbed(self, fight: Fight, me: Fighter) -> Objections:
        if not me.turn and AIMING in me.effects and me.effects[AIMING].duration:
            yield Veto("aiming")

    @SPOILS.only("action", "reaction")
    def anything_else(self, fight: Fight, act: Act) -> Iterator[str]:
        if "bow" not in act.deed.traits:
            yield AIMING

    @UNHANDED
    @FELL
    def given_up(self, fight: Fight, me: Fighter) -> None:
        fight.end(me, AIMING)

    @MOVED
    def track(self, fight: Fight, step: Step) -> Steps[None]:
        """One check a phase, however far the target goes."""
        for me in fight.present:
            following = AIMING in me.effects and me.pending[AIMING].target == step.mover.id
            if following and me.sees(step.mover) and "tracked" not in me.done:
                me.mark("tracked")
                if not (yield from roll(fight, check_of(me, "tracking", "accuracy"))):
                    me.effects[AIMING].amount = fight.state.round
                    fight.say("loses-aim", me)

    @CHANCE.only("arrow")
    def steady(self, fight: Fight, check: Check) -> Terms:
        if check.attack and (phases := self._phases(fight, check.attack)):
            yield add(AIMING, phases * self.hit_a_phase, phases)

    @KEENNESS.only("arrow")
    def deadly(self, fight: Fight, attack: Attack, keenness: int) -> int:
        return keenness + self._phases(fight, attack) * self.critical_a_phase

    @ATTACKED.only("arrow")
    def loosed(self, fight: Fight, attack: Attack) -> None:
        attack.attacker.effects.pop(AIMING, None)

    def _phases(self, fight: Fight, attack: Attack) -> int:
        me, target = attack.attacker, attack.target
        if AIMING not in me.effects:
            return 0
        aim, phases = me.pending[AIMING], fight.state.round - me.effects[AIMING].amount
        on_the_mark = aim.target == target.id or aim.square == target.position
        return min(phases, self.longest) if on_the_mark and phases >= self.shortest else 0


class Shoot(AttackRule, AtAnyPhase):
    traits = ("attack", "missile", "bow")
    group = "missile"
    lapses = "not-loaded"
    kind: ClassVar[str]

    cost: Cost = REAL

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        if LOADED in me.effects and (weapon := _holding(me, self.kind)):
            yield Proposal(params=(within(fight, me, weapon.reach.high),))

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.effects.pop(LOADED, None)
        act.me.effects.pop(AIMING, None)

    @ATTACKING.own
    def loose(self, fight: Fight, attack: Attack) -> None:
        attack.attacker.effects.pop(LOADED, None)

    def attack(self, fight: Fight, act: Act) -> Attack:
        weapon = act.me.weapon
        assert weapon
        return armed_attack(fight, act, weapon, weapon.forms[0], "arrow")


class ShootBow(Shoot):
    id = "kj.shoot-bow"
    requires = (LoadBow.id,)
    kind = "bow"


class ShootCrossbow(Shoot):
    id = "kj.shoot-crossbow"
    requires = (LoadCrossbow.id,)
    kind = "crossbow"


class Throw(AttackRule, Action):
    id = "kj.throw"
    traits = ("attack", "missile", "throw", "hands")
    group = "missile"

    cost: Cost = LIGHT

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        for weapon in me.weapons:
            if weapon.kind == "thrown" and weapon.count:
                yield Proposal(weapon.name, (within(fight, me, weapon.reach.high),))

    @ATTACKING.own
    def one_fewer(self, fight: Fight, attack: Attack) -> None:
        _thrown(attack.attacker, attack.deed.item).count -= 1

    def attack(self, fight: Fight, act: Act) -> Attack:
        weapon = _thrown(act.me, act.deed.item)
        return armed_attack(fight, act, weapon, weapon.forms[0], "thrown")


def _thrown(me: Fighter, name: str) -> Weapon:
    return next(weapon for weapon in me.weapons if weapon.name == name)
