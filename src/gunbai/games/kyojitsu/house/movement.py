"""The three gaits, jumping, and carrying a shield on the move."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from gunbai.engine.decisions.params import Number, Param, Pick, SquareOrPerson
from gunbai.engine.effects import Duration, Effect
from gunbai.engine.positions.board import bearing, distance, line, turned
from gunbai.engine.rules.hook_points import HURT
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Terms, Waiver, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import Variant, name_of, square_of
from gunbai.games.kyojitsu.actions.action_kinds import AddOnRule, PlannedActionRule
from gunbai.games.kyojitsu.base.movement import recent_gait
from gunbai.games.kyojitsu.board.paths import drop_carried, halt, take_off
from gunbai.games.kyojitsu.board.positions import board_of, foe_or_square_choice, free_squares
from gunbai.games.kyojitsu.checks import check_of, roll, stat_of
from gunbai.games.kyojitsu.fighter import SQUARE, Fight, Fighter, Move
from gunbai.games.kyojitsu.gear import Shield
from gunbai.games.kyojitsu.harm import knock_off_balance, percent_more
from gunbai.games.kyojitsu.hook_points import TURN, ActionUse, Attack, Check, Harm
from gunbai.games.kyojitsu.notation import FREE, LIGHT, REAL, Cost
from gunbai.text.phrases import Phrase, phrase

_COLUMNS = {"sprint": 0, "walk": 1, "creep": 2}
"""Where each gait's number stands in a fighter's `move` and `jump`."""
_SIDES = {"front": 0, "front-right": 1, "front-left": -1, "right": 2, "left": -2}
_SHIELDED, _STANDING, _RUNNING = "moving-shield", "standing", "running"


def pace_of(me: Fighter, gait: str) -> int:
    return round(me.paces[_COLUMNS[gait]] * SQUARE)


def shield_towards(me: Fighter, other: Fighter) -> Shield | None:
    """The shield, if it is being carried on the side where `other` is."""
    effect = me.effects.get(_SHIELDED)
    towards = bearing(me.position, other.position) or me.facing
    return me.ready_shield if effect and turned(me.facing, _SIDES[effect.item]) == towards else None


class GaitRule(PlannedActionRule):
    """The move goes on for as many phases as there are between real turns."""

    timing = "real"
    traits = ("gait", "carrier", "travel", "footwork")
    group = "move"

    cost: Cost = REAL
    continuing: Cost = LIGHT
    attack: Ruling[Modifier] = 0
    heavy_attack: Ruling[Modifier] = 0
    heavy: Ruling[Count] = 4
    thrust: Ruling[Modifier] = 0
    defence: Ruling[Modifier] = 0

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (foe_or_square_choice(fight, me),)

    def predict(self, fight: Fight, use: ActionUse) -> None:
        jumps = [one for one in use.me.active_moves if one.gait == "jump"]
        use.me.active_moves = [*jumps, self._new_move(fight, use)]

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        me = use.me
        if me.airborne:
            drop_carried(fight, me, "move-stopped")
            _end_on_landing(me)
        else:
            yield from halt(fight, me)
        me.active_moves.append(self._new_move(fight, use))
        fight.say("does", me, action=name_of(use.action))

    def notes(self, fight: Fight, use: ActionUse) -> Iterator[Phrase]:
        move = self._new_move(fight, use)
        yield phrase("gait-effect", pace=move.pace / SQUARE, squares=move.squares_left)

    @hook_points.PRICE.own
    def cost_of_continuing(self, fight: Fight, use: ActionUse, cost: Cost) -> Cost:
        unbroken = "gait" in use.me.last_real and recent_gait(fight[use.me.id])
        return self.continuing if unbroken else cost

    @hook_points.CHANCE.only("hit")
    def hit_penalty(self, fight: Fight, check: Check) -> Terms:
        if (attack := check.attack) and attack.kind != "charge" and recent_gait(check.who) == self.own_key:
            yield add("moving", self.attack, phrase(f"gait-{self.own_key}"))
            if attack.weapon and attack.weapon.weight >= self.heavy:
                yield add("heavy-weapon", self.heavy_attack)

    @hook_points.DAMAGE.only("melee")
    def thrust_bonus(self, fight: Fight, attack: Attack) -> Terms:
        if self.thrust and attack.way == "thrust" and recent_gait(attack.attacker) == self.own_key:
            yield percent_more("moving", self.thrust, phrase(f"gait-{self.own_key}"))

    @hook_points.CHANCE.only("defence")
    def defence_penalty(self, fight: Fight, check: Check) -> Terms:
        if check.who.gait == self.own_key:
            yield add("moving", self.defence, phrase(f"gait-{self.own_key}"))

    def _new_move(self, fight: Fight, use: ActionUse) -> Move:
        me = use.me
        return Move(
            gait=self.own_key,
            goal=square_of(fight, use),
            chasing=use.action.target,
            pace=pace_of(me, self.own_key),
            phases=stat_of(fight, me, "interval"),
            progress=me.leftover_progress if recent_gait(me) else 0,
            covered=me.run if recent_gait(me) == self.own_key else 0,
        )


class Walk(GaitRule):
    id = "kj.walk"

    attack: Ruling[Modifier] = -10
    heavy_attack: Ruling[Modifier] = -10
    thrust: Ruling[Modifier] = 10
    defence: Ruling[Modifier] = -10


class Sprint(GaitRule):
    id = "kj.sprint"

    attack: Ruling[Modifier] = -20
    heavy_attack: Ruling[Modifier] = -10
    thrust: Ruling[Modifier] = 30
    defence: Ruling[Modifier] = -20
    afterwards: Ruling[Modifier] = -20

    @hook_points.HALTED.own
    def start_penalty_afterwards(self, fight: Fight, me: Fighter) -> None:
        fight.begin(me, Effect(self.own_key, Duration(TURN)))

    @hook_points.CHANCE.only("defence")
    def penalty_afterwards(self, fight: Fight, check: Check) -> Terms:
        if self.own_key in check.who.effects and check.who.gait != self.own_key:
            yield add("after-sprint", self.afterwards)


class Creep(GaitRule):
    id = "kj.creep"
    rare = True


class Jump(PlannedActionRule):
    """A running jump is part of the move. A standing one is a short move of its own, ahead of any other."""

    id = "kj.jump"
    timing = "free"
    traits = ("carrier", "travel", "footwork", "repeatable")
    group = "move"
    unavailable_veto = "no-such-jump"
    rare = True

    cost: Cost = LIGHT
    attack: Ruling[Modifier] = -10
    downward: Ruling[Modifier] = 20
    heavy: Ruling[Count] = 4
    a_point_of_damage: Ruling[Modifier] = -2
    blunt: Ruling[Modifier] = -10
    falls_by: Ruling[Positive] = 20

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        if me.active_moves and (move := me.active_moves[-1]).gait in ("walk", "sprint"):
            room = move.squares_left - (_last_landing(move) - move.covered)
            if (longest := min(room, int(me.jump[_COLUMNS[move.gait]]))) > 0:
                to_pit = min(room - 1, _squares_to_pit(fight, me, move))
                length = Number("length", 1, longest, min(longest, room - to_pit))
                yield Variant(_RUNNING, (length, Number("run_up", 0, room - 1, to_pit, (length.name, room))))
        elif (longest := int(me.jump[_COLUMNS["creep"]])) and not me.airborne:
            squares = free_squares(fight, me, longest)[:8]
            yield Variant(
                _STANDING,
                (SquareOrPerson("square", board_of(fight), me.position, [], squares, radius=longest),),
            )

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        square = use.action.square
        if square and distance(use.me.position, square) > use.me.jump[_COLUMNS["creep"]]:
            yield Veto("square-taken")

    def predict(self, fight: Fight, use: ActionUse) -> None:
        me, args = use.me, use.action.args
        if use.action.item == _RUNNING and me.active_moves:
            move = me.active_moves[-1]
            jump = _last_landing(move) + args["run_up"], args["length"]
            me.active_moves = [*me.active_moves[:-1], replace(move, jumps=[*move.jumps, jump])]
        elif use.action.square and (length := distance(me.position, use.action.square)):
            pace = max(1, pace_of(me, "walk"))
            leap = Move(
                gait="jump", goal=use.action.square, pace=pace, phases=math.ceil(length * SQUARE / pace)
            )
            me.active_moves = [replace(leap, jump_left=length, jumped_from=me.position), *me.active_moves]

    def carry_out(self, fight: Fight, use: ActionUse) -> None:
        me = use.me
        if use.action.item == _STANDING:
            self.predict(fight, use)
            fight.say("takes-off", me)
        else:
            move = me.active_moves[-1]  # Changed in place, since it may be carrying an action.
            self.predict(fight, use)
            move.jumps, me.active_moves[-1] = me.active_moves[-1].jumps, move
            take_off(fight, me)

    @hook_points.CHANCE.only("hit")
    def hit_penalty(self, fight: Fight, check: Check) -> Terms:
        if _jumping(check.who):
            yield add("jumping", self.attack)

    @hook_points.DAMAGE.only("melee")
    def downward_damage_bonus(self, fight: Fight, attack: Attack) -> Terms:
        if _jumping(attack.attacker) and attack.way in ("slash", "strike"):
            yield percent_more("jumping", self.downward)

    @hook_points.ATTACKED.only("melee")
    def land_after_heavy_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if attack.attacker.airborne and attack.weapon and attack.weapon.weight >= self.heavy:
            yield from _cut_short(fight, attack.attacker)

    @HURT
    def check_on_wound(self, fight: Fight, harm: Harm) -> Steps[None]:
        me = harm.victim
        if me.airborne and me.standing:
            check = check_of(me, "landing", "agility", add("damage", self.a_point_of_damage * harm.amount))
            check.terms.append(add("blunt", self.blunt if harm.way in ("strike", "sweep") else 0))
            if not (yield from roll(fight, check)):
                yield from _cut_short(fight, me)
                if -check.margin >= self.falls_by:
                    yield from knock_off_balance(fight, me, "prone")


class MovingShield(AddOnRule):
    id = "kj.moving-shield"
    adds_to = ("gait",)

    cost: Cost = FREE

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return me.ready_shield is not None

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Pick("quarter", list(_SIDES), "quarter"),)

    @hook_points.PREDICT.own
    @hook_points.ACTED.own
    def raise_shield(self, fight: Fight, use: ActionUse) -> None:
        if add_on := use.action.add_on(self.own_key):
            use.me.effects[_SHIELDED] = Effect(_SHIELDED, item=add_on.args["quarter"])

    @hook_points.HALTED
    def lower_shield(self, fight: Fight, me: Fighter) -> None:
        if me.gait != "jump":
            me.effects.pop(_SHIELDED, None)

    @hook_points.CHANCE.only("shield-guard")
    def waive_moving_penalty(self, fight: Fight, check: Check) -> Terms:
        if check.opponent and shield_towards(check.who, check.opponent):
            yield Waiver("moving")


def _last_landing(move: Move) -> int:
    """How many squares will have been covered when the jumps already declared are done."""
    return max([move.covered + move.jump_left, *(start + length for start, length in move.jumps)])


def _squares_to_pit(fight: Fight, me: Fighter, move: Move) -> int:
    """How far it is from the last landing to the next pit on the straight way; 0 if there is none."""
    way = line(me.position, move.goal)[_last_landing(move) - move.covered :]
    return next((index for index, square in enumerate(way) if square in board_of(fight).pits), 0)


def _jumping(me: Fighter) -> bool:
    return me.airborne or "landed" in me.done or recent_gait(me) == "jump"


def _cut_short(fight: Fight, me: Fighter) -> Steps[None]:
    fight.say("jump-cut-short", me)
    return halt(fight, me)


def _end_on_landing(me: Fighter) -> None:
    jump = me.active_moves[0]
    way = line(me.position, jump.goal)[: jump.jump_left]
    landing = way[-1] if way else me.position
    me.active_moves = [replace(jump, goal=landing, chasing=None, jumps=[])]
