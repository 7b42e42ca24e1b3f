"""Getting ready: for the next blow, for a foe's approach, or for whatever comes."""

from collections.abc import Iterator

from gunbai.engine.decisions.params import Number, Param
from gunbai.engine.rules.hook_points import HARM
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Duration, Effect
from gunbai.games.kyojitsu.actions.action_base import announce
from gunbai.games.kyojitsu.actions.action_kinds import Action, Stance
from gunbai.games.kyojitsu.actions.defences import GUARD
from gunbai.games.kyojitsu.actions.melee_actions import melee_weapon
from gunbai.games.kyojitsu.board.positions import ANYWHERE, within
from gunbai.games.kyojitsu.checks import figure
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear import Shield
from gunbai.games.kyojitsu.harm import UNHANDS, percent_more
from gunbai.games.kyojitsu.hook_points import (
    ACTION,
    ATTACK,
    CHANCE,
    DAMAGE,
    FIGURE,
    FITS,
    FORBIDS,
    GRADE,
    MAY_DECLARE,
    MISS,
    PHASE,
    PRICE,
    SPOILS,
    THREATENED,
    TURN,
    UNHANDED,
    Act,
    Attack,
    Check,
    Figure,
    Grade,
    Harm,
)
from gunbai.games.kyojitsu.notation import FREE, LIGHT, Cost

GROUP_A = ("gather-strength", "focus-attack", "focus-defence")
OVERWATCH, RAISED, TOTAL_DEFENCE = "overwatch", "raise-shield", "total-defence"
_LETTERED = ("letter-a", "no-stacking", "quiet", "noted")


class GatherStrength(Stance):
    id = "kj.gather-strength"
    traits = _LETTERED
    until = ATTACK

    cost: Cost = LIGHT
    lethality: Modifier = 15

    @DAMAGE
    def gathered(self, fight: Fight, attack: Attack) -> Terms:
        if self.held_by(attack.attacker):
            yield percent_more(self.own_key, self.lethality)


class FocusAttack(Stance):
    id = "kj.focus-attack"
    traits = _LETTERED
    until = ATTACK

    cost: Cost = LIGHT
    bonus: Modifier = 10

    @CHANCE.only("hit")
    def focused(self, fight: Fight, check: Check) -> Terms:
        if self.held_by(check.who):
            yield add(self.own_key, self.bonus)


class FocusDefence(Stance):
    id = "kj.focus-defence"
    traits = _LETTERED
    until = ACTION

    cost: Cost = LIGHT
    bonus: Modifier = 10

    @CHANCE.only("defence")
    def focused(self, fight: Fight, check: Check) -> Terms:
        if self.held_by(check.who):
            yield add(self.own_key, self.bonus)


class Overwatch(Stance):
    id = "kj.overwatch"
    timing = "real"
    traits = ("quiet",)
    until = TURN
    rare = True

    cost: Cost = LIGHT

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return melee_weapon(me) is not None

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (within(fight, me, ANYWHERE),)

    @SPOILS.only("action")
    def on_a_later_turn(self, fight: Fight, act: Act) -> Iterator[str]:
        if act.me.turn != "real" or UNHANDS in act.deed.traits:
            yield OVERWATCH

    @UNHANDED
    def empty_handed(self, fight: Fight, me: Fighter) -> None:
        fight.end(me, OVERWATCH)


class RaiseShield(Stance):
    id = "kj.raise-shield"
    timing = "real"
    until = PHASE

    cost: Cost = LIGHT
    factor: Positive = 2
    longest_weapon: Count = 0
    longest: Ruling[Positive] = 30

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return me.ready_shield is not None

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Number("phases", 1, self.longest, min(self.longest, figure(fight, me, "interval"))),)

    def effect(self, act: Act) -> Effect:
        return Effect(RAISED, Duration(PHASE, act.deed.blanks["phases"]))

    @SPOILS.only("action", "attack")
    def lowered(self, fight: Fight, act: Act) -> Iterator[str]:
        yield RAISED

    @CHANCE.only("shield-guard")
    def doubled(self, fight: Fight, check: Check) -> Terms:
        if self.held_by(check.who) and (shield := check.who.ready_shield):
            yield add(RAISED, shield.guard * (self.factor - 1))

    @CHANCE.only("hit")
    def cover(self, fight: Fight, check: Check) -> Terms:
        if check.attack and (shield := self._in_the_way(check.attack)):
            yield add("cover", -shield.cover, shield.name)

    @GRADE
    def graze(self, fight: Fight, attack: Attack, grade: Grade) -> Grade:
        shield = self._in_the_way(attack)
        return "poor" if grade == MISS and shield and attack.margin + shield.cover >= 0 else grade

    @HARM
    def blunted(self, fight: Fight, harm: Harm) -> Terms:
        if harm.attack and harm.attack.margin < 0 and (shield := self._in_the_way(harm.attack)):
            yield add("shield", -shield.against(harm.way), shield.name)

    @FORBIDS.only("weapon-guard", "parry")
    def no_room_to_swing(self, fight: Fight, act: Act) -> Objections:
        if self.held_by(act.me) and act.me.reach > self.longest_weapon:
            yield Veto("behind-the-shield")

    def _in_the_way(self, attack: Attack) -> Shield | None:
        target = attack.target
        facing_it = attack.kind != "area" and not target.has_at_back(attack.attacker)
        return target.ready_shield if self.held_by(target) and facing_it else None


class TotalDefence(Stance):
    id = "kj.total-defence"
    timing = "real"
    traits = ("noted",)
    until = TURN

    cost: Cost = Cost(2, 2)
    guard: Modifier = 25
    reduction: Modifier = 30
    magic_armor: Modifier = 30

    @MAY_DECLARE
    def passes(self, fight: Fight, me: Fighter) -> Objections:
        if self.held_by(me):
            yield Veto("total-defence")

    @FORBIDS.only("action", "reaction")
    def nothing_but_guards(self, fight: Fight, act: Act) -> Objections:
        if self.held_by(act.me) and GUARD not in act.deed.traits:
            yield Veto("total-defence")

    @PRICE.only(GUARD)
    def free_guards(self, fight: Fight, act: Act, cost: Cost) -> Cost:
        return FREE if self.held_by(act.me) else cost

    @CHANCE.only(GUARD)
    def braced(self, fight: Fight, check: Check) -> Terms:
        if self.held_by(check.who):
            yield add(TOTAL_DEFENCE, self.guard)

    @HARM.only("physical", "magic")
    def endured(self, fight: Fight, harm: Harm) -> Terms:
        if self.held_by(harm.victim):
            yield percent_more(TOTAL_DEFENCE, -self.reduction)

    @FIGURE.only("magic_armor")
    def warded(self, fight: Fight, figure: Figure) -> Terms:
        if self.held_by(figure.who):
            yield add(TOTAL_DEFENCE, self.magic_armor)

    @THREATENED.only("quick-attack")
    def shrugged_off(self, fight: Fight, attack: Attack) -> None:
        if self.held_by(attack.target):
            attack.stopped = True
            fight.say("shrugs-off", attack.target)


class RecoverPoints(Action):
    id = "kj.recover-points"
    traits = ("quiet", "noted", "any-order")
    group = "stance"

    cost: Cost = Cost(2, 0)
    gain: Positive = 1

    @FITS.own
    def room_for_it(self, fight: Fight, act: Act) -> Objections:
        if act.me.real >= figure(fight, act.me, "real_points"):
            yield Veto("points-full")

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.real = min(figure(fight, act.me, "real_points"), act.me.real + self.gain)

    def carry_out(self, fight: Fight, act: Act) -> None:
        announce(fight, act)
        before = act.me.real
        self.foresee(fight, act)
        fight.say_to_side("regains-points", act.me, gain=act.me.real - before)
