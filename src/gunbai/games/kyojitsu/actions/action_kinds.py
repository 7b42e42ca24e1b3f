"""Base classes for the rules of planned actions: ordinary ones, add-ons, stances, and those with no turn."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import Any, ClassVar

from msgspec.structs import replace

from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.effects import Duration, Effect
from gunbai.engine.odds.dry_run import UnknownError, has_written_rules
from gunbai.engine.rules.hook_points import SCENE_ACTIONS
from gunbai.engine.rules.hooks import Steps
from gunbai.games.kyojitsu import hook_points
from gunbai.games.kyojitsu.actions.action_base import ActionRule, Variant, attempt, pay, perform, say_failed
from gunbai.games.kyojitsu.actions.plans import fighter_after, in_order
from gunbai.games.kyojitsu.board.paths import carry, comes_into_range
from gunbai.games.kyojitsu.fighter import Action, Fight, Fighter, Timing
from gunbai.games.kyojitsu.hook_points import ActionUse
from gunbai.games.kyojitsu.notation import FREE
from gunbai.text.phrases import Phrase, phrase


class PlannedActionRule(ActionRule):
    """Taking its option adds it to the plan, and it is done when the plan's time comes.

    Some traits mean something here: a `passive` one doesn't count as an action for other rules,
    and a `carriable` one that follows a `carrier` waits until the move brings its target in range.
    """

    timing: ClassVar[Timing] = "light"
    unavailable_veto: ClassVar[str] = "not-in-hand"
    """The veto that says why it is no longer on offer when its time comes."""

    def predict(self, fight: Fight, use: ActionUse) -> None:
        """Make `use.me`, a copy, as they will be afterwards, if that bears on what they may declare next."""

    def carried_by(self, me: Fighter) -> bool:
        return "carriable" in self.traits and any("carrier" in action.traits for action in me.plan)

    def next_action(self, me: Fighter, variant: Variant) -> Action:
        """As it would stand after what is declared so far."""
        action = self._action(variant)
        if variant.adds_to:
            return replace(action, timing="free", traits=variant.traits)
        if "passive" not in action.traits:
            action.traits += ("action",)
        if self.carried_by(me):
            action.carried = True
            action.timing = "free" if any("gait" in one.traits for one in me.plan) else action.timing
        return action

    @hook_points.DECLARE.own
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for variant in self.variants(fight, me):
            parent = me.plan[-1] if variant.adds_to and me.plan else None
            if variant.adds_to and (parent is None or parent.keys.isdisjoint(variant.adds_to)):
                continue
            action = self.next_action(me, variant)
            option = self._option(fight, ActionUse(me, action, parent=parent), variant, _add_to_plan)
            if (parent or action).carried:
                option.only_if = partial(_only_if_nearer, fight, me, parent or action)
            option.amends, option.group = True, "rider" if parent else self.group
            option.follow_up, option.declares = partial(_dry_run_plan, fight, me.id), True
            yield option

    @hook_points.PREDICT.own
    def _hook_predict(self, fight: Fight, use: ActionUse) -> None:
        if use.action.verb == self.own_key:
            self.predict(fight, use)

    @hook_points.PERFORM.own
    def _hook_perform(self, fight: Fight, use: ActionUse) -> Steps[None] | None:
        if any(variant.item == use.action.item for variant in self.variants(fight, use.me)):
            return self.carry_out(fight, use)
        say_failed(fight, use.me, use.action, phrase(f"veto-{self.unavailable_veto}"))
        return None

    def _option_notes(self, fight: Fight, use: ActionUse) -> list[Phrase]:
        """It puts at risk nothing that is declared before it but done after it."""
        if use.parent is None and use.me.plan:
            me = fight[use.me.id]
            plan = in_order(fight, me, [*me.plan, use.action])
            sooner = list(takewhile(lambda action: action is not use.action, plan))
            use = replace(use, me=fighter_after(fight, me, sooner))
        return super()._option_notes(fight, use)

    def _option_preview(self, fight: Fight, use: ActionUse) -> Preview:
        if not use.parent:
            return super()._option_preview(fight, use)
        parent = replace(use.parent, add_ons=[*use.parent.add_ons, use.action])
        me = fight[use.me.id]
        before = fighter_after(fight, me, in_order(fight, me, me.plan[:-1]))
        return hook_points.PREVIEW.of(fight, ActionUse(before, parent), None, parent.verb) or Preview()


class AnyPhaseRule(PlannedActionRule):
    """Needs no turn."""

    timing = "free"

    @hook_points.AT_ANY_PHASE.own
    def offer(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        yield from super().offer(fight, me)


class SceneActionRule(PlannedActionRule):
    """Also offered between fights, where it is done at once and for no action points."""

    @SCENE_ACTIONS.own
    def offer_in_scene(self, fight: Fight, me: Fighter) -> Iterator[Option]:
        for variant in self.variants(fight, me):
            action = replace(self.next_action(me, variant), timing="free", cost=FREE)
            yield replace(self._option(fight, ActionUse(me, action), variant, perform), price=None)


class AddOnRule(PlannedActionRule):
    """An option that is added to the action declared before it. Its hooks are consulted for that action."""

    timing = "free"
    adds_to: ClassVar[tuple[str, ...]]

    def variants(self, fight: Fight, me: Fighter) -> Iterator[Variant]:
        if me.plan and self.applies(fight, me):
            yield Variant(params=self.params(fight, me), traits=self.traits, adds_to=self.adds_to)


class StanceRule(PlannedActionRule):
    """Puts an effect of its own name on the actor, until a moment comes."""

    until: ClassVar[str]
    group = "stance"

    def effect(self, use: ActionUse) -> Effect:
        return Effect(self.own_key, Duration(self.until), use.action.target)

    def is_active_on(self, me: Fighter) -> bool:
        return self.own_key in me.effects

    def predict(self, fight: Fight, use: ActionUse) -> None:
        use.me.effects[self.own_key] = self.effect(use)

    def carry_out(self, fight: Fight, use: ActionUse) -> Steps[None] | None:
        fight.begin(use.me, self.effect(use))
        return None


def _only_if_nearer(fight: Fight, me: Fighter, carried: Action, args: dict[str, Any]) -> Phrase | None:
    carried = (
        carried if carried.target or "target" not in args else replace(carried, target=args["target"].id)
    )
    with fight.what_if():
        return (
            phrase("only-if-nearer") if carried.target and not comes_into_range(fight, me, carried) else None
        )


def _dry_run_plan(fight: Fight, id: str) -> Steps[None]:
    """As far as the action last declared."""
    me, dry_run = fight[id], fight.dry_run
    assert dry_run
    last = me.plan[-1]
    plan, me.plan = in_order(fight, me, me.plan), []
    for action in plan:
        if not action.carried:
            pay(me, action.full_cost)
    plan.sort(key=lambda action: "instant" not in action.traits)
    for action in takewhile(lambda action: action is not last, plan):
        with dry_run.certain_only():
            yield from _dry_run_earlier(fight, me, action, last)
    yield from (carry if last.carried else attempt)(fight, me, last)
    if last.carried:
        dry_run.doubt()  # It will be made from wherever the move brings its target in range.


def _dry_run_earlier(fight: Fight, me: Fighter, action: Action, last: Action) -> Steps[None]:
    """One that can't be told is taken to go well."""
    dry_run = fight.dry_run
    assert dry_run
    dry_run.last_check = None
    try:
        yield from (carry if action.carried else attempt)(fight, me, action)
    except UnknownError:
        check = dry_run.last_check
        if has_written_rules(fight) or _may_affect(last, action):
            dry_run.doubt()
        elif check and "attack" in action.traits and check.purpose != "hit":
            dry_run.doubt()  # It may not come to a roll to hit.
        elif check:
            yield from hook_points.ROLLED.fire(fight, check, check.keys)  # Which uses up the GM's modifier.
        yield from hook_points.PREDICT.fire(fight, ActionUse(me, action), action.keys)


def _may_affect(later: Action, earlier: Action) -> bool:
    """A feint or a search doesn't. An attack may unbalance its target, which tells only in a contest."""
    if "attack" in earlier.traits and "footwork" not in earlier.traits:
        return bool(later.target) and "attack" not in later.traits
    return "any-order" not in earlier.traits


def _add_to_plan(fight: Fight, use: ActionUse) -> None:
    plan = fight[use.me.id].plan
    (plan[-1].add_ons if use.parent else plan).append(use.action)
