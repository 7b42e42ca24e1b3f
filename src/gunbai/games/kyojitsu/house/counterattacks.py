"""Striking out of turn: after a successful defence, or at a foe who walks into reach."""

from collections.abc import Iterator
from typing import ClassVar

from gunbai.engine.decisions.options import Option
from gunbai.engine.positions.board import distance
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Modifier, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.games.kyojitsu.actions.action_base import ask_to_react
from gunbai.games.kyojitsu.actions.melee_actions import MELEE, Counter, melee_weapon
from gunbai.games.kyojitsu.board.paths import halt
from gunbai.games.kyojitsu.checks import check_of, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear import Weapon, WeaponKind
from gunbai.games.kyojitsu.harm import percent_more
from gunbai.games.kyojitsu.hook_points import (
    ATTACKED,
    CHANCE,
    DAMAGE,
    ENTERED_REACH,
    MISS,
    MOVED,
    RIPOSTE,
    Act,
    Attack,
    Check,
    Step,
)
from gunbai.games.kyojitsu.house.stances import OVERWATCH, Overwatch
from gunbai.games.kyojitsu.notation import BOTH, REAL, Cost


class Riposte(Counter):
    traits = (*MELEE, "riposte")
    after: ClassVar[str]

    bonus: Ruling[Modifier] = 10
    answers_ripostes: Ruling[bool] = False

    def weapon(self, me: Fighter) -> Weapon | None:
        raise NotImplementedError

    def objections(self, fight: Fight, act: Act) -> Objections:
        if "riposte" in act.attack.deed.traits and not self.answers_ripostes:
            yield Veto("riposte-to-riposte")

    @RIPOSTE.own
    def offer(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        me, defence = attack.target, attack.defence
        if defence and self.after in defence.keys and defence.target is None and (weapon := self.weapon(me)):
            for proposal in self.blows_at(fight, me, weapon, attack.attacker):
                yield self.option(fight, me, proposal, attack)

    @CHANCE.own
    def into_the_opening(self, fight: Fight, check: Check) -> Terms:
        yield add("riposte", self.bonus)


class WeaponRiposte(Riposte):
    id = "kj.weapon-riposte"
    after = "weapon-guard"

    weapons: tuple[WeaponKind, ...] = ("short-sword", "spear", "staff")

    def weapon(self, me: Fighter) -> Weapon | None:
        return melee_weapon(me)

    def objections(self, fight: Fight, act: Act) -> Objections:
        weapon = act.me.weapon
        if weapon and weapon.kind not in self.weapons and not weapon.ripostes:
            yield Veto("too-unwieldy")
        yield from super().objections(fight, act)


class UnarmedRiposte(Riposte):
    id = "kj.unarmed-riposte"
    after = "deflect"

    cost: Cost = REAL
    bonus: Ruling[Modifier] = 20

    def weapon(self, me: Fighter) -> Weapon | None:
        return me.natural_weapon


class CheckingAttack(Counter):
    id = "kj.checking-attack"
    requires = (Overwatch.id,)

    cost: Cost = BOTH
    bonus: Ruling[Modifier] = 20
    lethality: Ruling[Modifier] = -30
    pressing_on: Ruling[Modifier] = -20

    @MOVED
    def in_reach_at_last(self, fight: Fight, step: Step) -> Steps[None]:
        mover = step.mover
        for me in fight.foes(mover):
            watching = OVERWATCH in me.effects and me.effects[OVERWATCH].target == mover.id and mover.standing
            if watching and me.gap(mover) <= me.reach < distance(me.position, step.origin):
                occasion = Step(mover, step.origin, step.square, me)
                yield from ask_to_react(fight, "checking", me, ENTERED_REACH, occasion, mover)

    @ENTERED_REACH.own
    def offer(self, fight: Fight, step: Step) -> Iterator[Option]:
        if (me := step.met) and (weapon := melee_weapon(me)):
            for proposal in self.blows_at(fight, me, weapon, step.mover):
                yield self.option(fight, me, proposal)

    @CHANCE.own
    def waiting_for_it(self, fight: Fight, check: Check) -> Terms:
        yield add(self.own_key, self.bonus)

    @DAMAGE.own
    def only_a_jab(self, fight: Fight, attack: Attack) -> Terms:
        yield percent_more(self.own_key, self.lethality)

    @ATTACKED.own
    def brought_up_short(self, fight: Fight, attack: Attack) -> Steps[None]:
        mover = attack.target
        if attack.grade != MISS and not attack.stopped and mover.journeys:
            check = check_of(mover, "pressing-on", "stamina", add(self.own_key, self.pressing_on))
            if not (yield from roll(fight, check)):
                fight.say("checked-short", mover)
                yield from halt(fight, mover)
