"""Declaring unseen and then acting in order, what a turn has room for, and paying for it."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from gunbai.dice import seeded
from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import ROUND_ENDED, SLOT
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule, Ruling
from gunbai.engine.rules.vetoes import Objections, Veto
from gunbai.engine.state import Slot
from gunbai.games.kyojitsu.actions.action_base import attempt, can_pay, describe, pay, price_of
from gunbai.games.kyojitsu.actions.declaring import Declaration
from gunbai.games.kyojitsu.actions.plans import forget, lasting_until, timetable
from gunbai.games.kyojitsu.base.phases import ACTING as ACTING_STAGE
from gunbai.games.kyojitsu.board.paths import carry
from gunbai.games.kyojitsu.checks import figure
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.hook_points import (
    ACTING,
    ACTION,
    AT_ANY_PHASE,
    ATTACK,
    FELL,
    FITS,
    FORBIDS,
    FORESEE,
    MAY_DECLARE,
    REAL_ACTION,
    SPOILS,
    TIE_BREAK,
    TURN_BEGAN,
    TURN_ENDED,
    Act,
)
from gunbai.games.kyojitsu.notation import Cost

_LOTS = 1000


def precedence(fight: Fight, me: Fighter) -> int:
    """At one speed, the higher goes first."""
    return figure(fight, me, "agility") * _LOTS + TIE_BREAK.of(fight, me, 0)


def schedule(fight: Fight, me: Fighter, kind: str, speed: int) -> None:
    fight.schedule(Slot(kind, me.id, ACTING_STAGE, speed, precedence(fight, me), secret=True))


def _has_cause(fight: Fight, me: Fighter) -> bool:
    """Saves making a question for everyone on every phase."""
    with fight.supposing():
        return bool(me.turn) or any(
            any(offer(fight, me)) for _, offer in fight.rule_set.hooks[AT_ANY_PHASE][None]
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
            if me.standing and _has_cause(fight, me) and MAY_DECLARE.allow(fight, me)
        ]
        questions = [Declaration(fight, me) for me in able]
        yield from fight.ask_together([one for one in questions if one.who.turn or not one.trivial])
        for me in fight.present:
            if me.plan and me.standing and not me.postponed:
                yield from self._commit(fight, me)

    @SLOT.only("act")
    def act(self, fight: Fight, slot: Slot) -> Steps[None]:
        me = fight[slot.who or ""]
        # A faster deed is still there only if the GM skipped its step.
        me.plan = [deed for deed in me.plan if deed.speed is None or deed.speed <= slot.count]
        while me.plan and me.standing and me.plan[0].speed in (None, slot.count):
            deed = me.plan.pop(0)
            yield from (carry if deed.carried else attempt)(fight, me, deed)

    @TIE_BREAK
    def lot(self, fight: Fight, me: Fighter, lot: int) -> int:
        state = fight.state
        return (
            seeded.face(state.seed, f"{me.id}/order", state.round, _LOTS) - 1 if self.ties == "lots" else lot
        )

    @FITS
    def room(self, fight: Fight, act: Act) -> Objections:
        me, deed = act.me, act.deed
        if deed.timing == "reaction":
            return
        earlier = act.host.riders if act.host else me.plan
        if "repeatable" not in deed.traits and any(one.verb == deed.verb for one in earlier):
            yield Veto("once-a-turn")
        if deed.carried and any(one.carried for one in me.plan):
            yield Veto("one-carried")
        if deed.timing == "light" and me.turn == "real":
            yield Veto("not-a-light-turn")
        if deed.timing == "real" and me.turn != "real":
            yield Veto("not-a-real-turn")
        elif deed.timing == "real" and any(one.timing == "real" for one in me.plan):
            yield Veto("one-real-action")

    @FORBIDS
    def down(self, fight: Fight, act: Act) -> Objections:
        if not act.me.standing:
            yield Veto("down")

    @ACTING.only("real")
    def real_action(self, fight: Fight, act: Act) -> Steps[None]:
        act.me.last_real = act.deed.traits
        act.me.mark("real-action")
        yield from fight.tick(REAL_ACTION, act.me)

    @SPOILS.only("real")
    def next_action(self, fight: Fight, act: Act) -> list[str]:
        return lasting_until(act.me, ACTION)

    @FORESEE
    def foresee(self, fight: Fight, act: Act) -> None:
        if act.deed.timing == "real":
            forget(act.me, REAL_ACTION)
        if "attack" in act.deed.traits and not act.deed.carried:
            forget(act.me, ATTACK)

    @TURN_ENDED.only("real")
    def idle(self, fight: Fight, me: Fighter) -> None:
        if "real-action" not in me.done:
            me.last_real = ()

    def _commit(self, fight: Fight, me: Fighter) -> Steps[None]:
        placed = timetable(fight, me, me.plan)
        me.plan = [replace(one.deed, speed=one.speed) for one in placed]
        fight.say_to_side("declares", me, plan=[describe(deed) for deed in me.plan])
        for deed in me.plan:
            if not deed.carried:
                pay(me, deed.full_cost)
        instant = [deed for deed in me.plan if "instant" in deed.traits]
        me.plan = [deed for deed in me.plan if "instant" not in deed.traits]
        for deed in instant:
            yield from attempt(fight, me, deed)
        for speed in {one.speed for one in placed if "instant" not in one.deed.traits}:
            schedule(fight, me, "act", speed)


class ActionPoints(Rule):
    """A plan is paid for when it is declared, so a pool may be in debt until the plan has replenished it."""

    id = "kj.base.action-points"
    essential = True

    restored: Ruling[Cost] = Cost(3, 2)

    @FITS
    def affordable(self, fight: Fight, act: Act) -> Objections:
        if not can_pay(act.me, act.deed.cost):
            yield Veto("points", {"price": price_of(act.deed.cost)})

    @TURN_BEGAN.only("real")
    def restore(self, fight: Fight, me: Fighter) -> None:
        me.light = min(figure(fight, me, "light_points"), me.light + self.restored.light)
        me.real = min(figure(fight, me, "real_points"), me.real + self.restored.real)
        fight.changes += 1

    @ROUND_ENDED
    @FELL
    def forgive_debts(self, fight: Fight, me: Fighter) -> None:
        me.light, me.real = max(0, me.light), max(0, me.real)


class TakingBack(Rule):
    id = "kj.base.take-back"
    essential = True

    @AT_ANY_PHASE.own
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        def take_back() -> None:
            plan = fight[me.id].plan
            (plan[-1].riders or plan).pop()

        if me.plan:
            yield Option(self.own_key, take_back, minor=not me.turn, group="plan", amends=True)
