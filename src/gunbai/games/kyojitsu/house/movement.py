"""The three gaits, jumping, and carrying a shield on the move."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from gunbai.engine.decisions.params import Number, Param, Pick, SquareOrPerson
from gunbai.engine.positions.board import bearing, distance, line, turned
from gunbai.engine.rules.hook_points import HURT
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Positive, Ruling
from gunbai.engine.rules.tally import Terms, Waiver, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Duration, Effect
from gunbai.games.kyojitsu.actions.action_base import Proposal, name_of, square_of
from gunbai.games.kyojitsu.actions.action_kinds import Action, Rider
from gunbai.games.kyojitsu.base.movement import recent_gait
from gunbai.games.kyojitsu.board.paths import halt, take_off
from gunbai.games.kyojitsu.board.positions import board_of, foe_or_square, free_squares
from gunbai.games.kyojitsu.checks import check_of, figure, roll
from gunbai.games.kyojitsu.fighter import SQUARE, Fight, Fighter, Journey
from gunbai.games.kyojitsu.gear import Shield
from gunbai.games.kyojitsu.harm import percent_more, upset
from gunbai.games.kyojitsu.hook_points import (
    ACTED,
    ATTACKED,
    CHANCE,
    DAMAGE,
    FORESEE,
    HALTED,
    PRICE,
    TURN,
    Act,
    Attack,
    Check,
    Harm,
)
from gunbai.games.kyojitsu.notation import FREE, LIGHT, REAL, Cost
from gunbai.text.phrases import Phrase, phrase

_COLUMNS = {"sprint": 0, "walk": 1, "creep": 2}
"""Where each gait's figure stands in a fighter's `move` and `jump`."""
_SIDES = {"front": 0, "front-right": 1, "front-left": -1, "right": 2, "left": -2}
_SHIELDED, _STANDING, _RUNNING = "moving-shield", "standing", "running"


def pace_of(me: Fighter, gait: str) -> int:
    return round(me.paces[_COLUMNS[gait]] * SQUARE)


def shield_towards(me: Fighter, other: Fighter) -> Shield | None:
    """The shield, if it is being carried on the side where `other` is."""
    effect = me.effects.get(_SHIELDED)
    towards = bearing(me.position, other.position) or me.facing
    return me.ready_shield if effect and turned(me.facing, _SIDES[effect.item]) == towards else None


class Gait(Action):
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

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (foe_or_square(fight, me),)

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.journeys = [*(one for one in act.me.journeys if one.gait == "jump"), self._journey(fight, act)]

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        me = act.me
        if me.airborne:
            _end_on_landing(me)
        else:
            yield from halt(fight, me)
        me.journeys.append(self._journey(fight, act))
        fight.say("does", me, action=name_of(act.deed))

    def remarks(self, fight: Fight, act: Act) -> Iterator[Phrase]:
        journey = self._journey(fight, act)
        yield phrase("gait-effect", pace=journey.pace / SQUARE, squares=_squares_left(journey))

    @PRICE.own
    def kept_up(self, fight: Fight, act: Act, cost: Cost) -> Cost:
        unbroken = "gait" in act.me.last_real and recent_gait(fight[act.me.id])
        return self.continuing if unbroken else cost

    @CHANCE.only("hit")
    def on_the_move(self, fight: Fight, check: Check) -> Terms:
        if (attack := check.attack) and attack.kind != "charge" and recent_gait(check.who) == self.own_key:
            yield add("moving", self.attack, phrase(f"gait-{self.own_key}"))
            if attack.weapon and attack.weapon.weight >= self.heavy:
                yield add("heavy-weapon", self.heavy_attack)

    @DAMAGE.only("melee")
    def behind_the_point(self, fight: Fight, attack: Attack) -> Terms:
        if self.thrust and attack.way == "thrust" and recent_gait(attack.attacker) == self.own_key:
            yield percent_more("moving", self.thrust, phrase(f"gait-{self.own_key}"))

    @CHANCE.only("defence")
    def off_ones_guard(self, fight: Fight, check: Check) -> Terms:
        if check.who.gait == self.own_key:
            yield add("moving", self.defence, phrase(f"gait-{self.own_key}"))

    def _journey(self, fight: Fight, act: Act) -> Journey:
        me = act.me
        return Journey(
            gait=self.own_key,
            goal=square_of(fight, act),
            chasing=act.deed.target,
            pace=pace_of(me, self.own_key),
            phases=figure(fight, me, "interval"),
            progress=me.stride if recent_gait(me) else 0,
            covered=me.run if recent_gait(me) == self.own_key else 0,
        )


class Walk(Gait):
    id = "kj.walk"

    attack: Ruling[Modifier] = -10
    heavy_attack: Ruling[Modifier] = -10
    thrust: Ruling[Modifier] = 10
    defence: Ruling[Modifier] = -10


class Sprint(Gait):
    id = "kj.sprint"

    attack: Ruling[Modifier] = -20
    heavy_attack: Ruling[Modifier] = -10
    thrust: Ruling[Modifier] = 30
    defence: Ruling[Modifier] = -20
    afterwards: Ruling[Modifier] = -20

    @HALTED.own
    def overrun(self, fight: Fight, me: Fighter) -> None:
        fight.begin(me, Effect(self.own_key, Duration(TURN)))

    @CHANCE.only("defence")
    def still_off_balance(self, fight: Fight, check: Check) -> Terms:
        if self.own_key in check.who.effects and check.who.gait != self.own_key:
            yield add("after-sprint", self.afterwards)


class Creep(Gait):
    id = "kj.creep"
    rare = True


class Jump(Action):
    """A running jump is part of the move. A standing one is a short move of its own, ahead of any other."""

    id = "kj.jump"
    timing = "free"
    traits = ("carrier", "travel", "footwork", "repeatable")
    group = "move"
    lapses = "no-such-jump"
    rare = True

    cost: Cost = LIGHT
    attack: Ruling[Modifier] = -10
    downward: Ruling[Modifier] = 20
    heavy: Ruling[Count] = 4
    a_point_of_damage: Ruling[Modifier] = -2
    blunt: Ruling[Modifier] = -10
    falls_by: Ruling[Positive] = 20

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        move = me.journeys[-1] if me.journeys and me.journeys[-1].gait in ("walk", "sprint") else None
        if move:
            room = _squares_left(move) - (_last_landing(move) - move.covered)
            if (longest := min(room, int(me.jump[_COLUMNS[move.gait]]))) > 0:
                brink = min(room - 1, _to_the_brink(fight, me, move))
                length = Number("length", 1, longest, min(longest, room - brink))
                yield Proposal(_RUNNING, (length, Number("run_up", 0, room - 1, brink, (length.name, room))))
        elif (longest := int(me.jump[_COLUMNS["creep"]])) and not me.airborne:
            squares = free_squares(fight, me, longest)[:8]
            yield Proposal(
                _STANDING,
                (SquareOrPerson("square", board_of(fight), me.position, [], squares, radius=longest),),
            )

    def objections(self, fight: Fight, act: Act) -> Objections:
        square = act.deed.square
        if square and distance(act.me.position, square) > act.me.jump[_COLUMNS["creep"]]:
            yield Veto("square-taken")

    def foresee(self, fight: Fight, act: Act) -> None:
        me, blanks = act.me, act.deed.blanks
        if act.deed.item == _RUNNING and me.journeys:
            move = me.journeys[-1]
            start = _last_landing(move) + blanks["run_up"]
            me.journeys = [*me.journeys[:-1], replace(move, leaps=[*move.leaps, (start, blanks["length"])])]
        elif act.deed.square and (length := distance(me.position, act.deed.square)):
            pace = max(1, pace_of(me, "walk"))
            leap = Journey(
                gait="jump", goal=act.deed.square, pace=pace, phases=math.ceil(length * SQUARE / pace)
            )
            me.journeys = [replace(leap, aloft=length, foothold=me.position), *me.journeys]

    def carry_out(self, fight: Fight, act: Act) -> None:
        me = act.me
        if act.deed.item == _STANDING:
            self.foresee(fight, act)
            fight.say("takes-off", me)
        else:
            move = me.journeys[-1]  # Changed in place, since it may be carrying a deed.
            self.foresee(fight, act)
            move.leaps, me.journeys[-1] = me.journeys[-1].leaps, move
            take_off(fight, me)

    @CHANCE.only("hit")
    def in_mid_air(self, fight: Fight, check: Check) -> Terms:
        if _jumping(check.who):
            yield add("jumping", self.attack)

    @DAMAGE.only("melee")
    def from_above(self, fight: Fight, attack: Attack) -> Terms:
        if _jumping(attack.attacker) and attack.way in ("slash", "strike"):
            yield percent_more("jumping", self.downward)

    @ATTACKED.only("melee")
    def dragged_down(self, fight: Fight, attack: Attack) -> Steps[None]:
        if attack.attacker.airborne and attack.weapon and attack.weapon.weight >= self.heavy:
            yield from _cut_short(fight, attack.attacker)

    @HURT
    def knocked_out_of_the_air(self, fight: Fight, harm: Harm) -> Steps[None]:
        me = harm.victim
        if me.airborne and me.standing:
            check = check_of(me, "landing", "agility", add("damage", self.a_point_of_damage * harm.amount))
            check.terms.append(add("blunt", self.blunt if harm.way in ("strike", "sweep") else 0))
            if not (yield from roll(fight, check)):
                yield from _cut_short(fight, me)
                if -check.margin >= self.falls_by:
                    yield from upset(fight, me, "prone")


class MovingShield(Rider):
    id = "kj.moving-shield"
    rides_on = ("gait",)

    cost: Cost = FREE

    def applies(self, fight: Fight, me: Fighter) -> bool:
        return me.ready_shield is not None

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Pick("quarter", list(_SIDES), "quarter"),)

    @FORESEE.own
    @ACTED.own
    def carry_it(self, fight: Fight, act: Act) -> None:
        if rider := act.deed.rider(self.own_key):
            act.me.effects[_SHIELDED] = Effect(_SHIELDED, item=rider.blanks["quarter"])

    @HALTED
    def lower_it(self, fight: Fight, me: Fighter) -> None:
        if me.gait != "jump":
            me.effects.pop(_SHIELDED, None)

    @CHANCE.only("shield-guard")
    def as_if_standing(self, fight: Fight, check: Check) -> Terms:
        if check.opponent and shield_towards(check.who, check.opponent):
            yield Waiver("moving")


def _squares_left(journey: Journey) -> int:
    return (journey.progress + journey.pace * journey.phases) // SQUARE


def _last_landing(move: Journey) -> int:
    """How many squares will have been covered when the jumps already declared are done."""
    return max([move.covered + move.aloft, *(start + length for start, length in move.leaps)])


def _to_the_brink(fight: Fight, me: Fighter, move: Journey) -> int:
    """How far it is from the last landing to the next pit on the straight way; 0 if there is none."""
    way = line(me.position, move.goal)[_last_landing(move) - move.covered :]
    return next((index for index, square in enumerate(way) if square in board_of(fight).pits), 0)


def _jumping(me: Fighter) -> bool:
    return me.airborne or "landed" in me.done or recent_gait(me) == "jump"


def _cut_short(fight: Fight, me: Fighter) -> Steps[None]:
    fight.say("jump-cut-short", me)
    return halt(fight, me)


def _end_on_landing(me: Fighter) -> None:
    jump = me.journeys[0]
    way = line(me.position, jump.goal)[: jump.aloft]
    me.journeys = [replace(jump, goal=way[-1] if way else me.position, chasing=None, leaps=[], carried=None)]
