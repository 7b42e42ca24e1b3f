"""Four ways of searching for unseen foes."""

from typing import ClassVar

from gunbai.engine.decisions.params import Param, Pick
from gunbai.engine.positions.board import DIRECTIONS, angle, bearing
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import announce
from gunbai.games.kyojitsu.actions.action_kinds import PlannedActionRule
from gunbai.games.kyojitsu.base.movement import recent_gait
from gunbai.games.kyojitsu.board.positions import board_of
from gunbai.games.kyojitsu.board.visibility import HIDING, search, uncover
from gunbai.games.kyojitsu.checks import check_of, open_roll, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.hook_points import ActionUse, Check
from gunbai.games.kyojitsu.notation import LIGHT, REAL, Cost

ALL_ROUND = "all"


class SearchRule(PlannedActionRule):
    traits = ("quiet", "search", "any-order")
    group = "stealth"
    rare = True
    by_sight: ClassVar[bool] = False

    radius: Ruling[Count] = 8

    def could_find(self, fight: Fight, use: ActionUse, foe: Fighter) -> bool:
        return use.me.squares_to(foe) <= self.radius

    def check(self, use: ActionUse) -> Check:
        return check_of(use.me, self.own_key, "perception")

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        def findable(foe: Fighter) -> bool:
            in_sight = not self.by_sight or board_of(fight).in_sight(use.me.position, foe.position)
            return in_sight and self.could_find(fight, use, foe)

        announce(fight, use)
        return search(fight, self.check(use), findable)


class DirectedSearchRule(SearchRule):
    """In one direction it covers only that quarter, but farther and more surely."""

    focused_radius: Ruling[Count] = 12
    focused_bonus: Ruling[Modifier] = 20

    def params(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Pick("direction", [ALL_ROUND, *DIRECTIONS], "direction"),)

    def could_find(self, fight: Fight, use: ActionUse, foe: Fighter) -> bool:
        me, direction = use.me, use.action.args["direction"]
        if direction == ALL_ROUND:
            return super().could_find(fight, use, foe)
        return (
            me.squares_to(foe) <= self.focused_radius
            and angle(direction, bearing(me.position, foe.position) or direction) <= 1
        )

    def check(self, use: ActionUse) -> Check:
        bonus = 0 if use.action.args["direction"] == ALL_ROUND else self.focused_bonus
        return check_of(use.me, self.own_key, "perception", add("one-direction", bonus))


class Sense(DirectedSearchRule):
    id = "kj.sense"

    cost: Cost = LIGHT
    radius: Ruling[Count] = 6
    focused_radius: Ruling[Count] = 10
    constant_radius: Ruling[Count] = 3
    constant_penalty: Ruling[Modifier] = -20

    @hook_points.TURN_BEGAN.only("real")
    def sense_passively(self, fight: Fight, me: Fighter) -> Steps[None]:
        """Being asked to roll would itself say that someone is there."""
        radius = self.constant_radius
        near = [foe for foe in fight.foes(me) if not me.sees(foe) and me.squares_to(foe) <= radius]
        if near:
            check = check_of(me, "presence", "perception", add("constant", self.constant_penalty))
            yield from roll(fight, check, open_roll, secretly_by=near[0])
            yield from uncover(fight, check, lambda foe: me.squares_to(foe) <= radius)


class Glance(DirectedSearchRule):
    id = "kj.glance"
    by_sight = True

    cost: Cost = LIGHT
    focused_bonus: Ruling[Modifier] = 10

    def could_find(self, fight: Fight, use: ActionUse, foe: Fighter) -> bool:
        return HIDING not in foe.effects and super().could_find(fight, use, foe)


class Watch(DirectedSearchRule):
    id = "kj.watch"
    timing = "real"
    by_sight = True

    cost: Cost = REAL
    radius: Ruling[Count] = 12
    focused_radius: Ruling[Count] = 20


class Listen(SearchRule):
    id = "kj.listen"
    timing = "real"

    cost: Cost = REAL
    radius: Ruling[Count] = 10
    footsteps: Ruling[Modifier] = -30

    @hook_points.CHANCE.only("against-listen")
    def footsteps_penalty(self, fight: Fight, check: Check) -> Terms:
        if recent_gait(check.who) or check.who.stepped_from:
            yield add("footsteps", self.footsteps)
