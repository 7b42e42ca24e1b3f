"""Hiding, holding one's breath, and doing things quietly."""

from collections.abc import Iterator

from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Ruling
from gunbai.engine.rules.tally import Term, Terms, add
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Effect
from gunbai.games.kyojitsu.actions.action_base import announce
from gunbai.games.kyojitsu.actions.action_kinds import Action, Rider, Stance
from gunbai.games.kyojitsu.board.paths import halt
from gunbai.games.kyojitsu.board.positions import board_of, seen_foes
from gunbai.games.kyojitsu.board.visibility import HIDING, expose, other_sides, unnoticed_by, vanish
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.hook_points import ACTING, ACTION, CHANCE, NOISY, SPOILS, Act, Check
from gunbai.games.kyojitsu.notation import LIGHT, REAL, Cost


class Hide(Action):
    id = "kj.hide"
    traits = ("quiet", "conceals")
    group = "stealth"
    rare = True

    cost: Cost = REAL
    in_view: Ruling[Modifier] = -20
    too_near: Ruling[Count] = 1

    def objections(self, fight: Fight, act: Act) -> Objections:
        me = act.me
        if any(me.gap(foe) <= self.too_near and foe.sees(me) for foe in seen_foes(fight, me)):
            yield Veto("foe-too-near")

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.effects[HIDING] = Effect(HIDING)

    def carry_out(self, fight: Fight, act: Act) -> Steps[None]:
        me = act.me
        announce(fight, act)
        yield from halt(fight, me)
        me.effects[HIDING] = Effect(HIDING)
        if watching := [side for side in other_sides(fight, me) if side not in me.unseen_by]:
            vanish(fight, me, (yield from unnoticed_by(fight, me, watching, self._exposure(fight, me))))
        if not me.unseen_by:
            del me.effects[HIDING]
            fight.say("fails-to-hide", me)

    @SPOILS.only("action")
    def breaks_cover(self, fight: Fight, act: Act) -> Iterator[str]:
        if act.deed.verb not in (HIDING, "tactical-step"):
            yield HIDING

    def _exposure(self, fight: Fight, me: Fighter) -> Term:
        board = board_of(fight)
        watched = any(
            board.in_sight(foe.position, me.position) and not foe.has_at_back(me)
            for foe in seen_foes(fight, me)
        )
        return add("in-view", self.in_view if watched else 0)


class MaskPresence(Stance):
    id = "kj.mask-presence"
    traits = ("quiet",)
    group = "stealth"
    rare = True
    until = ACTION

    cost: Cost = LIGHT
    bonus: Ruling[Modifier] = 30

    @CHANCE.only("against-sense", "against-presence")
    def breath_held(self, fight: Fight, check: Check) -> Terms:
        if self.held_by(check.who):
            yield add(self.own_key, self.bonus)


class Stealthy(Rider):
    """A roll to stay unseen, where there would have been none. An attack still gives its maker away."""

    id = "kj.stealthy"
    traits = ("noted",)
    rides_on = ("action",)

    cost: Cost = LIGHT
    defence: Ruling[Modifier] = -20

    def objections(self, fight: Fight, act: Act) -> Objections:
        if not (act.me.unseen_by or any(deed.verb == HIDING for deed in act.me.plan)):
            yield Veto("already-seen")

    @NOISY.own
    def muffled(self, fight: Fight, act: Act, noisy: bool) -> bool:
        return False

    @ACTING.own
    def tread_softly(self, fight: Fight, act: Act) -> Steps[None]:
        me = act.me
        if me.unseen_by and "quiet" not in act.deed.traits:
            fooled = yield from unnoticed_by(fight, me, list(me.unseen_by))
            for side in me.unseen_by:
                if side not in fooled:
                    expose(fight, me, side)

    @CHANCE.only("defence")
    def without_a_sound(self, fight: Fight, check: Check) -> Terms:
        if check.attack and {self.own_key, "ambush"} <= check.attack.keys:
            yield add(self.own_key, self.defence)
