"""Bows and crossbows, from loading through aiming to shooting, and things thrown."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from gunbai.engine.decisions.params import Number, Param
from gunbai.engine.effects import Duration, Effect
from gunbai.engine.rules.hook_points import ATTACKING, CLOCK_RUNS, EXPIRED, HeldEffect
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import Variant, announce
from gunbai.games.kyojitsu.actions.action_kinds import AnyPhaseRule, PlannedActionRule, SceneActionRule
from gunbai.games.kyojitsu.actions.melee_actions import armed_attack
from gunbai.games.kyojitsu.actions.timed_actions import begin_timed_action, check_concentration, phases_for
from gunbai.games.kyojitsu.attacks import AttackRule
from gunbai.games.kyojitsu.board.positions import foe_or_square_choice, targets_within
from gunbai.games.kyojitsu.checks import check_of, roll
from gunbai.games.kyojitsu.fighter import LOADED, Fight, Fighter
from gunbai.games.kyojitsu.gear import Weapon
from gunbai.games.kyojitsu.harm import UNWIELDS
from gunbai.games.kyojitsu.hook_points import ActionUse, Attack, Check, Preparation, SquareChange
from gunbai.games.kyojitsu.notation import FREE, LIGHT, REAL, Cost
from gunbai.text.phrases import Phrase, phrase

AIMING = "snipe"


def _holding(me: Fighter, kind: str) -> Weapon | None:
    weapon = me.weapon
    return weapon if weapon and weapon.kind == kind else None


class LoadRule(SceneActionRule):
    timing = "real"
    group = "missile"
    kind: ClassVar[str]

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        if (weapon := _holding(me, self.kind)) and LOADED not in me.effects:
            yield Variant(cost=weapon.attack)

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        if self.own_key in use.me.effects:
            yield Veto("already")

    def predict(self, fight: Fight, use: ActionUse) -> None:
        phases = hook_points.PHASES.total(fight, self._preparation(use.me))
        use.me.effects[self.own_key] = Effect(self.own_key, Duration(hook_points.TIMED_ACTION, phases))

    def carry_out(self, fight: Fight, use: ActionUse) -> None:
        if fight.state.is_scene:
            fight.begin(use.me, Effect(LOADED))
        else:
            phases = phases_for(fight, self._preparation(use.me))
            begin_timed_action(fight, use.me, self.own_key, phases, use.action)

    @EXPIRED.own
    def finish_loading(self, fight: Fight, held: HeldEffect) -> None:
        del held.bearer.effects[self.own_key]
        fight.begin(held.bearer, Effect(LOADED))

    @hook_points.ENDS_EFFECTS.only(UNWIELDS)
    def end_on_unwielding(self, fight: Fight, use: ActionUse) -> Iterator[str]:
        yield from (self.own_key, LOADED)

    @hook_points.UNWIELDING
    @hook_points.FELL
    def end_on_losing_weapon(self, fight: Fight, me: Fighter) -> None:
        fight.end(me, self.own_key, LOADED)

    def _preparation(self, me: Fighter) -> Preparation:
        ability = "agility" if self.kind == "bow" else "strength"
        return Preparation(me, me.weapon.phases if me.weapon else 1, ability, "accuracy")


class LoadBow(LoadRule):
    id = "kj.load-bow"
    kind = "bow"

    @hook_points.ACTING.only("travel", "evasion")
    def check_on_moving(self, fight: Fight, use: ActionUse) -> Steps[None]:
        if self.own_key in use.me.effects:
            yield from check_concentration(fight, use.me, self.own_key, "accuracy")

    @hook_points.NOTES.only("travel", "evasion")
    def warn(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        if self.own_key in use.me.effects:
            yield phrase("risks-work")

    @hook_points.ENDS_EFFECTS.only("attack", "guard", "hands")
    def end_on_using_hands(self, fight: Fight, use: ActionUse) -> Iterator[str]:
        yield self.own_key


class LoadCrossbow(LoadRule):
    id = "kj.load-crossbow"
    kind = "crossbow"

    @hook_points.ACTING.only("action", "reaction")
    def pause_on_acting(self, fight: Fight, use: ActionUse) -> None:
        if self.own_key in use.me.effects and "loading" not in use.action.traits:
            use.me.mark("distracted")

    @hook_points.NOTES.only("action", "reaction")
    def warn(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        if self.own_key in use.me.effects and {"loading", UNWIELDS}.isdisjoint(use.action.traits):
            yield phrase("pauses-work")

    @hook_points.MOVED
    def pause_on_moving(self, fight: Fight, change: SquareChange) -> None:
        change.mover.mark("distracted")

    @CLOCK_RUNS.own
    def stop_countdown(self, fight: Fight, held: HeldEffect) -> Vetoes:
        if "distracted" in held.bearer.done or held.bearer.active_moves:
            yield Veto("distracted")


class HastenRule(PlannedActionRule):
    traits = ("loading",)
    group = "missile"
    unavailable_veto = "not-loading"
    loading: ClassVar[str]

    cost: Cost = LIGHT
    phases: Ruling[Positive] = 2

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return self.loading in me.effects

    def predict(self, fight: Fight, use: ActionUse) -> None:
        effects = use.me.effects
        if (loading := effects.pop(self.loading, None)) and loading.duration:
            left = loading.duration.left - self.phases
            sooner = (
                replace(loading, duration=Duration(hook_points.TIMED_ACTION, left))
                if left > 0
                else Effect(LOADED)
            )
            effects[sooner.kind] = sooner

    def carry_out(self, fight: Fight, use: ActionUse) -> None:
        announce(fight, use)
        self.predict(fight, use)
        fight.begin(use.me, use.me.effects.get(self.loading) or Effect(LOADED))


class HastenBow(HastenRule):
    id = "kj.hasten-bow"
    requires = (LoadBow.id,)
    loading = "load-bow"


class HastenCrossbow(HastenRule):
    id = "kj.hasten-crossbow"
    requires = (LoadCrossbow.id,)
    loading = "load-crossbow"


class Snipe(PlannedActionRule):
    """The effect's `amount` is the phase in which the aim was taken. Until its countdown has run out, the
    archer isn't asked about shooting between turns."""

    id = "kj.snipe"
    timing = "real"
    traits = ("quiet",)
    group = "missile"
    unavailable_veto = "not-loaded"

    cost: Cost = FREE
    shortest: Positive = 2
    longest: Positive = 10
    hit_a_phase: Ruling[Modifier] = 3
    critical_a_phase: Ruling[Count] = 1

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return LOADED in me.effects

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        phases = Number("phases", self.shortest, max(self.longest, self.shortest), self.shortest)
        return foe_or_square_choice(fight, me), phases

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.pending[AIMING] = use.action
        duration = Duration(hook_points.TIMED_ACTION, use.action.args["phases"])
        use.me.effects[AIMING] = Effect(AIMING, duration, amount=fight.state.round)

    def carry_out(self, fight: Fight, use: ActionUse) -> None:
        self.predict(fight, use)
        fight.begin(use.me, use.me.effects[AIMING])

    @EXPIRED.own
    def keep_aiming(self, fight: Fight, held: HeldEffect) -> None:
        held.bearer.effects[AIMING] = replace(held.effect, duration=None)

    @hook_points.MAY_DECLARE
    def skip_asking_while_aiming(self, fight: Fight, me: Fighter) -> Vetoes:
        if not me.turn and AIMING in me.effects and me.effects[AIMING].duration:
            yield Veto("aiming")

    @hook_points.ENDS_EFFECTS.only("action", "reaction")
    def end_on_other_action(self, fight: Fight, use: ActionUse) -> Iterator[str]:
        if "bow" not in use.action.traits:
            yield AIMING

    @hook_points.UNWIELDING
    @hook_points.FELL
    def end_on_losing_weapon(self, fight: Fight, me: Fighter) -> None:
        fight.end(me, AIMING)

    @hook_points.MOVED
    def check_on_target_moving(self, fight: Fight, change: SquareChange) -> Steps[None]:
        """One check a phase, however far the target goes."""
        for me in fight.present:
            following = AIMING in me.effects and me.pending[AIMING].target == change.mover.id
            if following and me.sees(change.mover) and "tracked" not in me.done:
                me.mark("tracked")
                if not (yield from roll(fight, check_of(me, "tracking", "accuracy"))):
                    me.effects[AIMING].amount = fight.state.round
                    fight.say("loses-aim", me)

    @hook_points.CHANCE.only("arrow")
    def hit_bonus(self, fight: Fight, check: Check) -> Terms:
        if check.attack and (phases := self._phases(fight, check.attack)):
            yield add(AIMING, phases * self.hit_a_phase, phases)

    @hook_points.CRITICAL_BONUS.only("arrow")
    def widen_criticals(self, fight: Fight, attack: Attack, critical_bonus: int) -> int:
        return critical_bonus + self._phases(fight, attack) * self.critical_a_phase

    @hook_points.ATTACKED.only("arrow")
    def end_after_shot(self, fight: Fight, attack: Attack) -> None:
        attack.attacker.effects.pop(AIMING, None)

    def _phases(self, fight: Fight, attack: Attack) -> int:
        me, target = attack.attacker, attack.target
        if AIMING not in me.effects:
            return 0
        aim, phases = me.pending[AIMING], fight.state.round - me.effects[AIMING].amount
        on_the_mark = aim.target == target.id or aim.square == target.position
        return min(phases, self.longest) if on_the_mark and phases >= self.shortest else 0


class ShootRule(AttackRule, AnyPhaseRule):
    traits = ("attack", "missile", "bow")
    group = "missile"
    unavailable_veto = "not-loaded"
    kind: ClassVar[str]

    cost: Cost = REAL

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        if LOADED in me.effects and (weapon := _holding(me, self.kind)):
            yield Variant(params=(targets_within(fight, me, weapon.reach.high),))

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.effects.pop(LOADED, None)
        use.me.effects.pop(AIMING, None)

    @ATTACKING.own
    def unload(self, fight: Fight, attack: Attack) -> None:
        attack.attacker.effects.pop(LOADED, None)

    def attack(self, fight: Fight, use: ActionUse) -> Attack:
        weapon = use.me.weapon
        assert weapon
        return armed_attack(fight, use, weapon, weapon.forms[0], "arrow")


class ShootBow(ShootRule):
    id = "kj.shoot-bow"
    requires = (LoadBow.id,)
    kind = "bow"


class ShootCrossbow(ShootRule):
    id = "kj.shoot-crossbow"
    requires = (LoadCrossbow.id,)
    kind = "crossbow"


class Throw(AttackRule, PlannedActionRule):
    id = "kj.throw"
    traits = ("attack", "missile", "throw", "hands")
    group = "missile"

    cost: Cost = LIGHT

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        for weapon in me.weapons:
            if weapon.kind == "thrown" and weapon.count:
                yield Variant(weapon.name, (targets_within(fight, me, weapon.reach.high),))

    @ATTACKING.own
    def use_one_up(self, fight: Fight, attack: Attack) -> None:
        _thrown(attack.attacker, attack.action.item).count -= 1

    def attack(self, fight: Fight, use: ActionUse) -> Attack:
        weapon = _thrown(use.me, use.action.item)
        return armed_attack(fight, use, weapon, weapon.forms[0], "thrown")


def _thrown(me: Fighter, name: str) -> Weapon:
    return next(weapon for weapon in me.weapons if weapon.name == name)
