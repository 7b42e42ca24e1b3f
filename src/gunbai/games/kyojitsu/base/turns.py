"""Declaring unseen and then acting in order, what a turn has room for, and paying for it."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from gunbai.dice import seeded
from gunbai.engine.decisions.options import TAKE_BACK, Option
from gunbai.engine.rules.hook_points import ROUND_ENDED, SLOT
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule, Ruling
from gunbai.engine.rules.vetoes import Veto, Vetoes
from gunbai.engine.state import Slot
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import attempt, can_pay, describe, pay, price_of, say_dropped
from gunbai.games.kyojitsu.actions.declaring import Declaration
from gunbai.games.kyojitsu.actions.plans import drop_effects_until, lasting_until, speed_order
from gunbai.games.kyojitsu.base.phases import ACTING as ACTING_STAGE
from gunbai.games.kyojitsu.board.paths import carry
from gunbai.games.kyojitsu.checks import stat_of
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.hook_points import ACTION, ATTACK, REAL_ACTION, ActionUse
from gunbai.games.kyojitsu.notation import Cost

_LOTS = 1000


def tie_priority(fight: Fight, me: Fighter) -> int:
    """At one speed, the higher goes first."""
    return stat_of(fight, me, "agility") * _LOTS + hook_points.TIE_BREAK.of(fight, me, 0)


def schedule(fight: Fight, me: Fighter, kind: str, speed: int) -> None:
    fight.schedule(Slot(kind, me.id, ACTING_STAGE, speed, tie_priority(fight, me), secret=True))


def _has_anything_to_declare(fight: Fight, me: Fighter) -> bool:
    """Saves making a question for everyone on every phase."""
    with fight.what_if():
        return bool(me.turn) or any(
            any(offer(fight, me)) for _, offer in fight.rule_set.hooks[hook_points.AT_ANY_PHASE][None]
        )


class Turns(Rule):
    id = "kj.base.turns"
    essential = True

    ties: Ruling[Literal["lots", "as-listed"]] = "lots"

    @SLOT.only("declare")
    def declare(self, fight: Fight, slot: Slot) -> Steps[None]:
        able = [
            me
            for me in fight.present
            if me.standing
            and _has_anything_to_declare(fight, me)
            and hook_points.MAY_DECLARE.allow(fight, me)
        ]
        questions = [Declaration(fight, me) for me in able]
        yield from fight.ask_together([one for one in questions if one.who.turn or not one.trivial])
        for me in fight.present:
            if me.plan and me.standing and not me.postponed:
                yield from self._commit(fight, me)

    @SLOT.only("act")
    def perform_plan(self, fight: Fight, slot: Slot) -> Steps[None]:
        me = fight[slot.who or ""]
        # A faster action is still there only if the GM skipped its step.
        skipped = [action for action in me.plan if action.speed is not None and action.speed > slot.count]
        say_dropped(fight, me, skipped, "skipped")
        me.plan = [action for action in me.plan if action not in skipped]
        while me.plan and me.standing and me.plan[0].speed in (None, slot.count):
            action = me.plan.pop(0)
            yield from (carry if action.carried else attempt)(fight, me, action)

    @hook_points.TIE_BREAK
    def draw_lots(self, fight: Fight, me: Fighter, lot: int) -> int:
        state = fight.state
        return (
            seeded.face(state.seed, f"{me.id}/order", state.round, _LOTS) - 1 if self.ties == "lots" else lot
        )

    @hook_points.FITS
    def check_room_in_turn(self, fight: Fight, use: ActionUse) -> Vetoes:
        me, action = use.me, use.action
        if action.timing == "reaction":
            return
        earlier = use.parent.add_ons if use.parent else me.plan
        if "repeatable" not in action.traits and any(one.verb == action.verb for one in earlier):
            yield Veto("once-a-turn")
        if action.carried and any(one.carried for one in me.plan):
            yield Veto("one-carried")
        if action.timing == "light" and me.turn == "real":
            yield Veto("not-a-light-turn")
        if action.timing == "real" and me.turn != "real":
            yield Veto("not-a-real-turn")
        elif action.timing == "real" and any(one.timing == "real" for one in me.plan):
            yield Veto("one-real-action")

    @hook_points.FORBIDS
    def forbid_when_down(self, fight: Fight, use: ActionUse) -> Vetoes:
        if not use.me.standing:
            yield Veto("down")

    @hook_points.ACTING.only("real")
    def record_real_action(self, fight: Fight, use: ActionUse) -> Steps[None]:
        use.me.last_real = use.action.traits
        use.me.mark("real-action")
        yield from fight.tick(REAL_ACTION, use.me)

    @hook_points.ENDS_EFFECTS.only("real")
    def end_until_action_effects(self, fight: Fight, use: ActionUse) -> list[str]:
        return lasting_until(use.me, ACTION)

    @hook_points.PREDICT
    def predict(self, fight: Fight, use: ActionUse) -> None:
        if use.action.timing == "real":
            drop_effects_until(use.me, REAL_ACTION)
        if "attack" in use.action.traits and not use.action.carried:
            drop_effects_until(use.me, ATTACK)

    @hook_points.TURN_ENDED.only("real")
    def forget_last_real_action(self, fight: Fight, me: Fighter) -> None:
        if "real-action" not in me.done:
            me.last_real = ()

    def _commit(self, fight: Fight, me: Fighter) -> Steps[None]:
        placed = speed_order(fight, me, me.plan)
        me.plan = [replace(one.action, speed=one.speed) for one in placed]
        fight.say_to_side("declares", me, plan=[describe(action) for action in me.plan])
        for action in me.plan:
            if not action.carried:
                pay(me, action.full_cost)
        instant = [action for action in me.plan if "instant" in action.traits]
        me.plan = [action for action in me.plan if "instant" not in action.traits]
        for action in instant:
            yield from attempt(fight, me, action)
        for speed in {one.speed for one in placed if "instant" not in one.action.traits}:
            schedule(fight, me, "act", speed)


class ActionPoints(Rule):
    """A plan is paid for when it is declared, so a pool may be in debt until the plan has replenished it."""

    id = "kj.base.action-points"
    essential = True

    restored: Ruling[Cost] = Cost(3, 2)

    @hook_points.FITS
    def affordable(self, fight: Fight, use: ActionUse) -> Vetoes:
        if not can_pay(use.me, use.action.cost):
            yield Veto("points", {"price": price_of(use.action.cost)})

    @hook_points.TURN_BEGAN.only("real")
    def restore(self, fight: Fight, me: Fighter) -> None:
        me.light = min(stat_of(fight, me, "light_points"), me.light + self.restored.light)
        me.real = min(stat_of(fight, me, "real_points"), me.real + self.restored.real)
        fight.changes += 1

    @ROUND_ENDED
    @hook_points.FELL
    def reset_negative_points(self, fight: Fight, me: Fighter) -> None:
        me.light, me.real = max(0, me.light), max(0, me.real)


class TakingBack(Rule):
    id = "kj.base.take-back"
    essential = True

    @hook_points.AT_ANY_PHASE.own
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        def take_back() -> None:
            plan = fight[me.id].plan
            (plan[-1].add_ons or plan).pop()

        if me.plan:
            yield Option(TAKE_BACK, take_back, minor=not me.turn, group="plan", amends=True)
