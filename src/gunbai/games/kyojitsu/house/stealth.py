"""Hiding, masking one's presence, and acting quietly."""

from collections.abc import Iterator

from gunbai.engine.effects import Effect
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Count, Modifier, Ruling
from gunbai.engine.rules.tally import Term, Terms, add
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import announce
from gunbai.games.kyojitsu.actions.action_kinds import AddOnRule, PlannedActionRule, StanceRule
from gunbai.games.kyojitsu.board.paths import halt
from gunbai.games.kyojitsu.board.positions import board_of, seen_foes
from gunbai.games.kyojitsu.board.visibility import HIDING, expose, other_sides, unnoticed_by, vanish
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.hook_points import ACTION, ActionUse, Check
from gunbai.games.kyojitsu.notation import LIGHT, REAL, Cost


class Hide(PlannedActionRule):
    id = "kj.hide"
    traits = ("quiet", "conceals")
    group = "stealth"
    rare = True

    cost: Cost = REAL
    in_view: Ruling[Modifier] = -20
    too_near: Ruling[Count] = 1

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        me = use.me
        if any(me.squares_to(foe) <= self.too_near and foe.sees(me) for foe in seen_foes(fight, me)):
            yield Veto("foe-too-near")

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.effects[HIDING] = Effect(HIDING)

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None]:
        me = use.me
        announce(fight, use)
        yield from halt(fight, me)
        me.effects[HIDING] = Effect(HIDING)
        if watching := [side for side in other_sides(fight, me) if side not in me.unseen_by]:
            unaware = yield from unnoticed_by(fight, me, watching, self._in_view_penalty(fight, me))
            vanish(fight, me, unaware)
        if not me.unseen_by:
            del me.effects[HIDING]
            fight.say("fails-to-hide", me)

    @hook_points.ENDS_EFFECTS.only("action")
    def end_on_acting(self, fight: Fight, use: ActionUse) -> Iterator[str]:
        if use.action.verb not in (HIDING, "tactical-step"):
            yield HIDING

    def _in_view_penalty(self, fight: Fight, me: Fighter) -> Term:
        board = board_of(fight)
        watched = any(
            board.in_sight(foe.position, me.position) and not foe.has_at_back(me)
            for foe in seen_foes(fight, me)
        )
        return add("in-view", self.in_view if watched else 0)


class MaskPresence(StanceRule):
    id = "kj.mask-presence"
    traits = ("quiet",)
    group = "stealth"
    rare = True
    until = ACTION

    cost: Cost = LIGHT
    bonus: Ruling[Modifier] = 30

    @hook_points.CHANCE.only("against-sense", "against-presence")
    def concealment_bonus(self, fight: Fight, check: Check) -> Terms:
        if self.is_active_on(check.who):
            yield add(self.own_key, self.bonus)


class Stealthy(AddOnRule):
    """A roll to stay unseen, where there would have been none. An attack still gives its maker away."""

    id = "kj.stealthy"
    adds_to = ("action",)

    cost: Cost = LIGHT
    defence: Ruling[Modifier] = -20

    def vetoes(self, fight: Fight, use: ActionUse) -> Vetoes:
        if not (use.me.unseen_by or any(action.verb == HIDING for action in use.me.plan)):
            yield Veto("already-seen")

    @hook_points.NOISY.own
    def make_quiet(self, fight: Fight, use: ActionUse, noisy: bool) -> bool:
        return False

    @hook_points.ACTING.own
    def roll_to_stay_unseen(self, fight: Fight, use: ActionUse) -> Steps[None]:
        me = use.me
        if me.unseen_by and "quiet" not in use.action.traits:
            unaware = yield from unnoticed_by(fight, me, list(me.unseen_by))
            for side in me.unseen_by:
                if side not in unaware:
                    expose(fight, me, side)

    @hook_points.CHANCE.only("defence")
    def defence_penalty(self, fight: Fight, check: Check) -> Terms:
        if check.attack and {self.own_key, "ambush"} <= check.attack.keys:
            yield add(self.own_key, self.defence)
