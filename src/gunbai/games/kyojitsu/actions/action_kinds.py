"""The shapes that declared actions take. Most rules of the action table are a few lines on one of these."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import ClassVar

from msgspec.structs import replace

from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.odds.dry_run import UnknownError, has_written_rules
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.state import Duration, Effect
from gunbai.games.kyojitsu.actions.action_base import Doing, Proposal, attempt, pay, say_failed
from gunbai.games.kyojitsu.actions.plans import in_order, prospect
from gunbai.games.kyojitsu.board.paths import carry
from gunbai.games.kyojitsu.fighter import Deed, Fight, Fighter, Timing
from gunbai.games.kyojitsu.hook_points import AT_ANY_PHASE, DECLARE, FORESEE, PERFORM, PREVIEW, ROLLED, Act
from gunbai.text.phrases import Phrase, phrase


class Action(Doing):
    """Taking its option adds it to the plan, and it is done when the plan's time comes.

    Some traits mean something here: a `passive` deed isn't an action for the purposes of other rules,
    and a `carriable` one that follows a `carrier` waits until the move brings its target in range.
    """

    timing: ClassVar[Timing] = "light"
    lapses: ClassVar[str] = "not-in-hand"
    """The veto that says why it is no longer on offer when its time comes."""

    def foresee(self, fight: Fight, act: Act) -> None:
        """Make `act.me`, a copy, as they will be afterwards, if that bears on what they may declare next."""

    def carried_by(self, me: Fighter) -> bool:
        return "carriable" in self.traits and any("carrier" in deed.traits for deed in me.plan)

    def next_deed(self, me: Fighter, proposal: Proposal) -> Deed:
        """As it would stand after what is declared so far."""
        deed = self._deed(proposal)
        if proposal.rides_on:
            return replace(deed, timing="free", traits=proposal.traits)
        if "passive" not in deed.traits:
            deed.traits += ("action",)
        if self.carried_by(me):
            deed.carried = True
            deed.timing = "free" if any("gait" in one.traits for one in me.plan) else deed.timing
        return deed

    @DECLARE.own
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for proposal in self.proposals(fight, me):
            host = me.plan[-1] if proposal.rides_on and me.plan else None
            if proposal.rides_on and (host is None or host.keys.isdisjoint(proposal.rides_on)):
                continue
            option = self._option(
                fight, Act(me, self.next_deed(me, proposal), host=host), proposal, _add_to_plan
            )
            option.amends, option.group = True, "rider" if host else self.group
            option.sequel, option.declares = partial(_rehearse_plan, fight, me.id), True
            yield option

    @FORESEE.own
    def _foresees(self, fight: Fight, act: Act) -> None:
        if act.deed.verb == self.own_key:
            self.foresee(fight, act)

    @PERFORM.own
    def _performs(self, fight: Fight, act: Act) -> Steps[None] | None:
        if any(proposal.item == act.deed.item for proposal in self.proposals(fight, act.me)):
            return self.carry_out(fight, act)
        say_failed(fight, act.me, act.deed, phrase(f"veto-{self.lapses}"))
        return None

    def _notes(self, fight: Fight, act: Act) -> list[Phrase]:
        """It puts at risk nothing that is declared before it but done after it."""
        if act.host is None and act.me.plan:
            me = fight[act.me.id]
            plan = in_order(fight, me, [*me.plan, act.deed])
            sooner = list(takewhile(lambda deed: deed is not act.deed, plan))
            act = replace(act, me=prospect(fight, me, sooner))
        return super()._notes(fight, act)

    def _likely(self, fight: Fight, act: Act) -> Preview:
        if not act.host:
            return super()._likely(fight, act)
        host = replace(act.host, riders=[*act.host.riders, act.deed])
        me = fight[act.me.id]
        before = prospect(fight, me, in_order(fight, me, me.plan[:-1]))
        return PREVIEW.of(fight, Act(before, host), None, host.verb) or Preview()


class AtAnyPhase(Action):
    """Needs no turn."""

    timing = "free"

    @AT_ANY_PHASE.own
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        yield from super().offer(fight, me)


class Rider(Action):
    """An option that is added to the deed declared before it. Its hooks are consulted for that deed."""

    timing = "free"
    rides_on: ClassVar[tuple[str, ...]]

    def proposals(self, fight: Fight, me: Fighter) -> Iterator[Proposal]:
        if me.plan and self.applies(fight, me):
            yield Proposal(params=self.blanks(fight, me), traits=self.traits, rides_on=self.rides_on)


class Stance(Action):
    """Puts an effect of its own name on the doer, until a moment comes."""

    until: ClassVar[str]
    group = "stance"

    def effect(self, act: Act) -> Effect:
        return Effect(self.own_key, Duration(self.until), act.deed.target)

    def held_by(self, me: Fighter) -> bool:
        return self.own_key in me.effects

    def foresee(self, fight: Fight, act: Act) -> None:
        act.me.effects[self.own_key] = self.effect(act)

    def carry_out(self, fight: Fight, act: Act) -> Steps[None] | None:
        fight.begin(act.me, self.effect(act))
        return None


def _rehearse_plan(fight: Fight, id: str) -> Steps[None]:
    """As far as the deed last declared."""
    me, dry_run = fight[id], fight.dry_run
    assert dry_run
    last = me.plan[-1]
    plan, me.plan = in_order(fight, me, me.plan), []
    for deed in plan:
        if not deed.carried:
            pay(me, deed.full_cost)
    plan.sort(key=lambda deed: "instant" not in deed.traits)
    for deed in takewhile(lambda deed: deed is not last, plan):
        with dry_run.certain_only():
            yield from _rehearse_earlier(fight, me, deed, last)
    yield from (carry if last.carried else attempt)(fight, me, last)
    if last.carried:
        dry_run.doubt()  # It will be made from wherever the move brings its target in range.


def _rehearse_earlier(fight: Fight, me: Fighter, deed: Deed, last: Deed) -> Steps[None]:
    """One that can't be told is taken to go well."""
    dry_run = fight.dry_run
    assert dry_run
    dry_run.last_check = None
    try:
        yield from (carry if deed.carried else attempt)(fight, me, deed)
    except UnknownError:
        check = dry_run.last_check
        if has_written_rules(fight) or _may_bear_on(last, deed):
            dry_run.doubt()
        elif check and "attack" in deed.traits and check.purpose != "hit":
            dry_run.doubt()  # It may not come to a roll to hit.
        elif check:
            yield from ROLLED.fire(fight, check, check.keys)  # Which uses up the GM's modifier.
        yield from FORESEE.fire(fight, Act(me, deed), deed.keys)


def _may_bear_on(later: Deed, earlier: Deed) -> bool:
    """A feint or a search doesn't. An attack may unbalance its target, which tells only in a contest."""
    if "attack" in earlier.traits and "footwork" not in earlier.traits:
        return bool(later.target) and "attack" not in later.traits
    return "any-order" not in earlier.traits


def _add_to_plan(fight: Fight, act: Act) -> None:
    plan = fight[act.me.id].plan
    (plan[-1].riders if act.host else plan).append(act.deed)
