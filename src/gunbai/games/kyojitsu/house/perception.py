"""Four ways of looking for the unseen."""

from typing import ClassVar

from gunbai.engine.decisions.params import Param, Pick
from gunbai.engine.positions.board import DIRECTIONS, angle, bearing
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Ruling
from gunbai.engine.rules.tally import Terms, add
from gunbai.games.kyojitsu.actions.action_base import announce
from gunbai.games.kyojitsu.actions.action_kinds import Action
from gunbai.games.kyojitsu.base.movement import recent_gait
from gunbai.games.kyojitsu.board.positions import board_of
from gunbai.games.kyojitsu.board.visibility import HIDING, search, uncover
from gunbai.games.kyojitsu.checks import check_of, open_roll, roll
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.hook_points import CHANCE, TURN_BEGAN, Act, Check
from gunbai.games.kyojitsu.notation import LIGHT, REAL, Cost

ALL_ROUND = "all"


class Search(Action):
    traits = ("quiet", "search", "any-order")
    group = "stealth"
    rare = True
    by_sight: ClassVar[bool] = False

    radius: Ruling[Count] = 8

    def could_find(self, fight: Fight, act: Act, foe: Fighter) -> bool:
        return act.me.gap(foe) <= self.radius

    def check(self, act: Act) -> Check:
        return check_of(act.me, self.own_key, "perception")

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        def findable(foe: Fighter) -> bool:
            in_sight = not self.by_sight or board_of(fight).in_sight(act.me.position, foe.position)
            return in_sight and self.could_find(fight, act, foe)

        announce(fight, act)
        return search(fight, self.check(act), findable)


class Directed(Search):
    """In one direction it covers only that quarter, but farther and more surely."""

    focused_radius: Ruling[Count] = 12
    focused_bonus: Ruling[Modifier] = 20

    def blanks(self, fight: Fight, me: Fighter) -> tuple[Param, ...]:
        return (Pick("direction", [ALL_ROUND, *DIRECTIONS], "direction"),)

    def could_find(self, fight: Fight, act: Act, foe: Fighter) -> bool:
        me, direction = act.me, act.deed.blanks["direction"]
        if direction == ALL_ROUND:
            return super().could_find(fight, act, foe)
        return (
            me.gap(foe) <= self.focused_radius
            and angle(direction, bearing(me.position, foe.position) or direction) <= 1
        )

    def check(self, act: Act) -> Check:
        bonus = 0 if act.deed.blanks["direction"] == ALL_ROUND else self.focused_bonus
        return check_of(act.me, self.own_key, "perception", add("one-direction", bonus))


class Sense(Directed):
    id = "kj.sense"

    cost: Cost = LIGHT
    radius: Ruling[Count] = 6
    focused_radius: Ruling[Count] = 10
    constant_radius: Ruling[Count] = 3
    constant_penalty: Ruling[Modifier] = -20

    @TURN_BEGAN.only("real")
    def constant(self, fight: Fight, me: Fighter) -> Steps[None]:
        """Being asked to roll would itself say that someone is there."""
        near = [foe for foe in fight.foes(me) if not me.sees(foe) and me.gap(foe) <= self.constant_radius]
        if near:
            check = check_of(me, "presence", "perception", add("constant", self.constant_penalty))
            yield from roll(fight, check, open_roll, unbeknown=near[0])
            yield from uncover(fight, check, lambda foe: me.gap(foe) <= self.constant_radius)


class Glance(Directed):
    id = "kj.glance"
    by_sight = True

    cost: Cost = LIGHT
    focused_bonus: Ruling[Modifier] = 10

    def could_find(self, fight: Fight, act: Act, foe: Fighter) -> bool:
        return HIDING not in foe.effects and super().could_find(fight, act, foe)


class Watch(Directed):
    id = "kj.watch"
    timing = "real"
    by_sight = True

    cost: Cost = REAL
    radius: Ruling[Count] = 12
    focused_radius: Ruling[Count] = 20


class Listen(Search):
    id = "kj.listen"
    timing = "real"

    cost: Cost = REAL
    radius: Ruling[Count] = 10
    footsteps: Ruling[Modifier] = -30

    @CHANCE.only("against-listen")
    def heard_moving(self, fight: Fight, check: Check) -> Terms:
        if recent_gait(check.who) or check.who.stepped_from:
            yield add("footsteps", self.footsteps)
