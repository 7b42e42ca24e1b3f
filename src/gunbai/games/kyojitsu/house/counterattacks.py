"""Striking out of turn: after a successful defence, or at a foe who walks into reach."""

from collections.abc import Iterator
from typing import ClassVar

from gunbai.engine.decisions.options import Option
from gunbai.engine.positions.board import distance
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Modifier, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import ask_to_react
from gunbai.games.kyojitsu.actions.melee_actions import MELEE, CounterattackRule
from gunbai.games.kyojitsu.board.paths import halt
from gunbai.games.kyojitsu.checks import check_of, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear import Weapon, WeaponKind
from gunbai.games.kyojitsu.harm import percent_more
from gunbai.games.kyojitsu.hook_points import MISS, ActionUse, Attack, Check, SquareChange
from gunbai.games.kyojitsu.house.stances import OVERWATCH, Overwatch
from gunbai.games.kyojitsu.notation import BOTH, REAL, Cost


class RiposteRule(CounterattackRule):
    traits = (*MELEE, "riposte")
    after: ClassVar[str]

    bonus: Ruling[Modifier] = 10
    answers_ripostes: Ruling[bool] = False

    def weapon(self, me: Fighter) -> Weapon | None:
        raise NotImplementedError

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        if "riposte" in use.attack.action.traits and not self.answers_ripostes:
            yield Veto("riposte-to-riposte")

    @hook_points.RIPOSTE.own
    def offer(self, fight: Fight, attack: Attack) -> Iterator[Option]:
        me, defence = attack.target, attack.defence
        if defence and self.after in defence.keys and defence.target is None and (weapon := self.weapon(me)):
            for variant in self.attacks_on(fight, me, weapon, attack.attacker):
                yield self.option(fight, me, variant, attack)

    @hook_points.CHANCE.own
    def hit_bonus(self, fight: Fight, check: Check) -> Terms:
        yield add("riposte", self.bonus)


class WeaponRiposte(RiposteRule):
    id = "kj.weapon-riposte"
    after = "weapon-guard"

    weapons: tuple[WeaponKind, ...] = ("short-sword", "spear", "staff")

    def weapon(self, me: Fighter) -> Weapon | None:
        return me.melee_weapon

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        weapon = use.me.weapon
        if weapon and weapon.kind not in self.weapons and not weapon.ripostes:
            yield Veto("too-unwieldy")
        yield from super().vetoes(fight, use)


class UnarmedRiposte(RiposteRule):
    id = "kj.unarmed-riposte"
    after = "deflect"

    cost: Cost = REAL
    bonus: Ruling[Modifier] = 20

    def weapon(self, me: Fighter) -> Weapon | None:
        return me.natural_weapon


class CheckingAttack(CounterattackRule):
    id = "kj.checking-attack"
    requires = (Overwatch.id,)

    cost: Cost = BOTH
    bonus: Ruling[Modifier] = 20
    lethality: Ruling[Modifier] = -30
    pressing_on: Ruling[Modifier] = -20

    @hook_points.MOVED
    def ask_when_foe_enters_reach(self, fight: Fight, change: SquareChange) -> Steps[None]:
        mover = change.mover
        for me in fight.foes(mover):
            watching = OVERWATCH in me.effects and me.effects[OVERWATCH].target == mover.id and mover.standing
            if watching and me.squares_to(mover) <= me.reach < distance(me.position, change.origin):
                occasion = SquareChange(mover, change.origin, change.square, me)
                yield from ask_to_react(fight, "checking", me, hook_points.ENTERED_REACH, occasion, mover)

    @hook_points.ENTERED_REACH.own
    def offer(self, fight: Fight, change: SquareChange) -> Iterator[Option]:
        if (me := change.reactor) and (weapon := me.melee_weapon):
            for variant in self.attacks_on(fight, me, weapon, change.mover):
                yield self.option(fight, me, variant)

    @hook_points.CHANCE.own
    def hit_bonus(self, fight: Fight, check: Check) -> Terms:
        yield add(self.own_key, self.bonus)

    @hook_points.DAMAGE.own
    def damage_penalty(self, fight: Fight, attack: Attack) -> Terms:
        yield percent_more(self.own_key, self.lethality)

    @hook_points.ATTACKED.own
    def stop_the_mover(self, fight: Fight, attack: Attack) -> Steps[None]:
        mover = attack.target
        if attack.grade != MISS and not attack.stopped and mover.active_moves:
            check = check_of(mover, "pressing-on", "stamina", add(self.own_key, self.pressing_on))
            if not (yield from roll(fight, check)):
                fight.say("checked-short", mover)
                yield from halt(fight, mover)
