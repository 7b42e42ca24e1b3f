"""Moving about, being down, and running away."""

import math
from collections.abc import Iterator
from functools import partial

from gunbai.engine.hooks import Objections, Steps, Veto
from gunbai.engine.options import Option
from gunbai.engine.params import Spot, Who
from gunbai.engine.points import VETO
from gunbai.engine.rules import Measure, Modifier, Rule, Ruling
from gunbai.engine.state import Effect, Position
from gunbai.engine.tally import Terms, add
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.harm import afflict
from gunbai.games.cthulhu.points import CHANCE, FLEE, STRIDE, TURN, Check
from gunbai.games.cthulhu.timing import ACTION, STANDARD

TRAVEL = ACTION | {"travel"}
_CLOSE = 1.0
"""How near an approach comes, in metres."""


def go_to(fight: Fight, me: Fighter, place: Position) -> None:
    length = math.dist(me.position or place, place)
    me.position = (round(place[0], 2) + 0.0, round(place[1], 2) + 0.0)
    fight.say("moved", me, metres=round(length, 1), x=round(place[0], 1) + 0.0, y=round(place[1], 1) + 0.0)


def along(start: Position, toward: Position, metres: float) -> Position:
    """The place that far from `start` in the direction of `toward`; away from it, if negative."""
    length = math.dist(start, toward)
    if not length:
        return start[0] + metres, start[1]
    return start[0] + (toward[0] - start[0]) * metres / length, start[1] + (
        toward[1] - start[1]
    ) * metres / length


class Movement(Rule):
    id = "coc.base.movement"

    metres_per_point: Ruling[Measure] = 1.0

    @TURN.only("approach", "move")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if me.position is None:
            return
        stride = STRIDE.of(fight, me, me.move * self.metres_per_point)
        others = [
            one for one in fight.present if one.position and one is not me and "fled" not in one.effects
        ]
        others.sort(key=lambda one: (one.side == me.side or not one.standing, me.distance_to(one)))
        if apart := [one.id for one in others if not me.reaches(one)]:
            approach = partial(self._approach, fight, me, stride)
            engaged = any(me.reaches(foe) for foe in fight.foes(me))
            yield Option("approach", approach, "", (Who("target", apart),), TRAVEL, STANDARD, minor=engaged)
        back = along(me.position, others[0].position or me.position, -stride) if others else me.position
        place = Spot("place", me.position, stride, back)
        yield Option("move", partial(go_to, fight, me), "", (place,), TRAVEL, STANDARD)

    def _approach(self, fight: Fight, me: Fighter, stride: float, target: Fighter) -> None:
        if me.position and target.position:
            gap = max(0, math.dist(me.position, target.position) - _CLOSE)
            go_to(fight, me, along(me.position, target.position, min(stride, gap)))


class Prone(Rule):
    id = "coc.base.prone"
    essential = True

    penalty: Ruling[Modifier] = -20

    @CHANCE.only("attack", "dodge")
    def awkward(self, fight: Fight, check: Check) -> Terms:
        shooting = check.purpose == "attack" and check.attack and check.attack.weapon.ranged
        if "prone" in check.who.effects and not shooting:
            yield add("prone", self.penalty)

    @TURN.only("stand")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if "prone" in me.effects:
            yield Option("stand", partial(fight.end, me, "prone"), tags=TRAVEL, cost=STANDARD)

    @VETO.only("approach", "move", "flee")
    def stand_first(self, fight: Fight, option: Option) -> Objections:
        if "prone" in option.actor.effects:
            yield Veto("prone")


class Escape(Rule):
    id = "coc.base.escape"

    @TURN.only("flee")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        yield Option("flee", partial(FLEE.run, fight, me), tags=TRAVEL, cost=STANDARD, minor=True)

    @FLEE
    def get_away(self, fight: Fight, me: Fighter) -> Steps[None]:
        return afflict(fight, me, Effect("fled"))
