"""House rules for the order of play."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import PASS, Option
from gunbai.engine.decisions.params import Number
from gunbai.engine.rules.hook_points import CONSEQUENCES, SLOT
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule, Ruling
from gunbai.engine.state import Slot
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.action_costs import (
    ACTION,
    LAST_STAGE,
    OPENING_STAGE,
    STANDARD,
    TURNS_STAGE,
    slot_for,
)
from gunbai.games.cthulhu.base.action_limits import actions_left
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.text.phrases import Phrase, phrase

_WAITING = ACTION | {"waiting"}


class PreemptiveRound(Rule):
    id = "coc.preemptive-round"

    always_ask: Ruling[bool] = False

    @hook_points.ROUND_BEGAN
    def schedule_openings(self, fight: Fight, _: None) -> None:
        for one in fight.present:
            if one.standing:
                fight.schedule(slot_for("preemptive", one, OPENING_STAGE))

    @SLOT.only("preemptive")
    def offer_free_actions(self, fight: Fight, slot: Slot) -> Steps[None]:
        me = fight[slot.who or ""]
        while me.standing and not fight.outcome():
            choice = yield from fight.ask(
                Decision(
                    fight,
                    "preemptive",
                    me,
                    menus=(hook_points.OPENING, hook_points.FREE),
                    optional=not self.always_ask,
                )
            )
            if choice.verb == PASS:
                return


class Delay(Rule):
    id = "coc.delay"

    advantage: Ruling[Literal["first", "last"]] = "first"

    @hook_points.TURN.only("delay", "wait-out")
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        if "wait-out" in me.done:
            return
        lowest = -me.abilities.DEX
        if me.initiative > lowest:
            coming = (slot.count for slot in fight.state.agenda if slot.stage == TURNS_STAGE and slot.who)
            after_next = max(lowest, min(next(coming, me.initiative), me.initiative) - 1)
            count = Number("initiative", lowest, me.initiative - 1, after_next)
            yield Option("delay", partial(self._delay, fight, me), params=(count,), tags=_WAITING, minor=True)
        yield Option("wait-out", partial(self._wait_out, fight, me), tags=_WAITING, cost=STANDARD, minor=True)

    @CONSEQUENCES.only("wait-out")
    def describe_cost(self, fight: Fight, option: Option) -> Iterator[Phrase]:
        yield phrase("cost-standard", left=max(0, actions_left(fight, option.actor) - 1))

    @hook_points.TURN_DUE
    def ask_first_or_last(self, fight: Fight, me: Fighter) -> Steps[None]:
        now = fight.state.now
        if (
            not (now and me.standing and "waiting" in me.done)
            or f"gave-way:{now.stage}:{now.count}" in me.done
        ):
            return
        rivals = [
            slot.who
            for slot in fight.state.agenda
            if (slot.kind, slot.stage, slot.count) == ("turn", now.stage, now.count) and slot.rank > 0
            if slot.who and "waiting" in fight[slot.who].done and fight[slot.who].standing
        ]
        if rivals:
            first, last = Option("go-first"), Option("go-last", partial(self._go_last, fight, me, now))
            usual = first if self.advantage == "first" else last
            about = {"target": rivals}
            yield from fight.ask(
                Decision(fight, "advantage", me, options=[first, last], default=usual, about=about)
            )

    def _delay(self, fight: Fight, me: Fighter, initiative: int) -> None:
        fight.adjust(me, "initiative", initiative)
        fight.schedule(slot_for("turn", me))

    def _wait_out(self, fight: Fight, me: Fighter) -> None:
        me.initiative = -me.abilities.DEX
        fight.say("waited-out", me)
        fight.schedule(slot_for("turn", me, LAST_STAGE, count=0))

    def _go_last(self, fight: Fight, me: Fighter, now: Slot) -> None:
        me.mark(f"gave-way:{now.stage}:{now.count}")
        fight.say("gave-way", me)
        # Below every other rank, and in reverse, so that the higher DEX also has the last word.
        fight.schedule(Slot("turn", me.id, now.stage, now.count, -now.rank))
