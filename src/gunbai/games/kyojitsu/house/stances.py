"""Stances: focusing, overwatch, a raised shield and total defence; and recovering action points."""

from collections.abc import Iterator

from gunbai.engine.decisions.params import Number, Param
from gunbai.engine.effects import Duration, Effect
from gunbai.engine.rules.hook_points import HARM
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import announce
from gunbai.games.kyojitsu.actions.action_kinds import PlannedActionRule, StanceRule
from gunbai.games.kyojitsu.actions.defences import GUARD
from gunbai.games.kyojitsu.board.positions import ANYWHERE, seen_foes, targets_within
from gunbai.games.kyojitsu.checks import stat_of
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear import Shield
from gunbai.games.kyojitsu.harm import UNWIELDS, percent_more
from gunbai.games.kyojitsu.hook_points import ActionUse, Attack, Check, Grade, Harm, Stat
from gunbai.games.kyojitsu.notation import FREE, LIGHT, Cost

GROUP_A = ("gather-strength", "focus-attack", "focus-defence")
OVERWATCH, RAISED, TOTAL_DEFENCE = "overwatch", "raise-shield", "total-defence"
_LETTERED = ("letter-a", "no-stacking", "quiet")


class GatherStrength(StanceRule):
    id = "kj.gather-strength"
    traits = _LETTERED
    until = hook_points.ATTACK

    cost: Cost = LIGHT
    lethality: Modifier = 15

    @hook_points.DAMAGE
    def damage_bonus(self, fight: Fight, attack: Attack) -> Terms:
        if self.is_active_on(attack.attacker):
            yield percent_more(self.own_key, self.lethality)


class FocusAttack(StanceRule):
    id = "kj.focus-attack"
    traits = _LETTERED
    until = hook_points.ATTACK

    cost: Cost = LIGHT
    bonus: Modifier = 10

    @hook_points.CHANCE.only("hit")
    def add_bonus(self, fight: Fight, check: Check) -> Terms:
        if self.is_active_on(check.who):
            yield add(self.own_key, self.bonus)


class FocusDefence(StanceRule):
    id = "kj.focus-defence"
    traits = _LETTERED
    until = hook_points.ACTION

    cost: Cost = LIGHT
    bonus: Modifier = 10

    @hook_points.CHANCE.only("defence")
    def add_bonus(self, fight: Fight, check: Check) -> Terms:
        if self.is_active_on(check.who):
            yield add(self.own_key, self.bonus)


class Overwatch(StanceRule):
    id = "kj.overwatch"
    timing = "real"
    traits = ("quiet",)
    until = hook_points.TURN
    rare = True

    cost: Cost = LIGHT

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return me.melee_weapon is not None

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (targets_within(fight, me, ANYWHERE, seen_foes(fight, me)),)

    @hook_points.ENDS_EFFECTS.only("action")
    def end_on_later_action(self, fight: Fight, use: ActionUse) -> Iterator[str]:
        if use.me.turn != "real" or UNWIELDS in use.action.traits:
            yield OVERWATCH

    @hook_points.UNWIELDING
    def end_on_losing_weapon(self, fight: Fight, me: Fighter) -> None:
        fight.end(me, OVERWATCH)


class RaiseShield(StanceRule):
    id = "kj.raise-shield"
    timing = "real"
    until = hook_points.PHASE

    cost: Cost = LIGHT
    factor: Positive = 2
    longest_weapon: Count = 0
    longest: Ruling[Positive] = 30

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return me.ready_shield is not None

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Number("phases", 1, self.longest, min(self.longest, stat_of(fight, me, "interval"))),)

    def effect(self, use: ActionUse) -> Effect:
        return Effect(RAISED, Duration(hook_points.PHASE, use.action.args["phases"]))

    @hook_points.ENDS_EFFECTS.only("action", "attack")
    def end_on_acting(self, fight: Fight, use: ActionUse) -> Iterator[str]:
        yield RAISED

    @hook_points.CHANCE.only("shield-guard")
    def guard_bonus(self, fight: Fight, check: Check) -> Terms:
        if self.is_active_on(check.who) and (shield := check.who.ready_shield):
            yield add(RAISED, shield.guard * (self.factor - 1))

    @hook_points.CHANCE.only("hit")
    def cover_penalty(self, fight: Fight, check: Check) -> Terms:
        if check.attack and (shield := self._in_the_way(check.attack)):
            yield add("cover", -shield.cover, shield.name)

    @hook_points.GRADE
    def turn_near_miss_into_graze(self, fight: Fight, attack: Attack, grade: Grade) -> Grade:
        shield = self._in_the_way(attack)
        return "poor" if grade == hook_points.MISS and shield and attack.margin + shield.cover >= 0 else grade

    @HARM
    def reduce_graze_damage(self, fight: Fight, harm: Harm) -> Terms:
        if harm.attack and harm.attack.margin < 0 and (shield := self._in_the_way(harm.attack)):
            yield add("shield", -shield.against(harm.way), shield.name)

    @hook_points.FORBIDS.only("weapon-guard", "parry")
    def forbid_long_weapon_guard(self, fight: Fight, use: ActionUse) -> Vetoes:
        if self.is_active_on(use.me) and use.me.reach > self.longest_weapon:
            yield Veto("behind-the-shield")

    def _in_the_way(self, attack: Attack) -> Shield | None:
        target = attack.target
        facing_it = attack.kind != "area" and not target.has_at_back(attack.attacker)
        return target.ready_shield if self.is_active_on(target) and facing_it else None


class TotalDefence(StanceRule):
    id = "kj.total-defence"
    timing = "real"
    until = hook_points.TURN

    cost: Cost = Cost(2, 2)
    guard: Modifier = 25
    reduction: Modifier = 30
    magic_armor: Modifier = 30

    @hook_points.MAY_DECLARE
    def forbid_declaring(self, fight: Fight, me: Fighter) -> Vetoes:
        if self.is_active_on(me):
            yield Veto("total-defence")

    @hook_points.FORBIDS.only("action", "reaction")
    def allow_only_guards(self, fight: Fight, use: ActionUse) -> Vetoes:
        if self.is_active_on(use.me) and GUARD not in use.action.traits:
            yield Veto("total-defence")

    @hook_points.PRICE.only(GUARD)
    def free_guards(self, fight: Fight, use: ActionUse, cost: Cost) -> Cost:
        return FREE if self.is_active_on(use.me) else cost

    @hook_points.CHANCE.only(GUARD)
    def guard_bonus(self, fight: Fight, check: Check) -> Terms:
        if self.is_active_on(check.who):
            yield add(TOTAL_DEFENCE, self.guard)

    @HARM.only("physical", "magic")
    def reduce_damage(self, fight: Fight, harm: Harm) -> Terms:
        if self.is_active_on(harm.victim):
            yield percent_more(TOTAL_DEFENCE, -self.reduction)

    @hook_points.STAT.only("magic_armor")
    def magic_armor_bonus(self, fight: Fight, stat: Stat) -> Terms:
        if self.is_active_on(stat.who):
            yield add(TOTAL_DEFENCE, self.magic_armor)

    @hook_points.THREATENED.only("quick-attack")
    def stop_quick_attack(self, fight: Fight, attack: Attack) -> None:
        if self.is_active_on(attack.target):
            attack.stopped = True
            fight.say("shrugs-off", attack.target)


class RecoverPoints(PlannedActionRule):
    id = "kj.recover-points"
    traits = ("quiet", "any-order")
    group = "stance"

    cost: Cost = Cost(2, 0)
    gain: Positive = 1

    @hook_points.FITS.own
    def forbid_when_full(self, fight: Fight, use: ActionUse) -> Vetoes:
        if use.me.real >= stat_of(fight, use.me, "real_points"):
            yield Veto("points-full")

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.real = min(stat_of(fight, use.me, "real_points"), use.me.real + self.gain)

    def carry_out(self, fight: Fight, use: ActionUse) -> None:
        announce(fight, use)
        before = use.me.real
        self.predict(fight, use)
        fight.say_to_side("regains-points", use.me, gain=use.me.real - before)
