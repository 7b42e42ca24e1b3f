"""What a rule has to work with: the state, the dice, the log, and the right to ask."""

from __future__ import annotations

from bisect import insort
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.arrivals import bring_in
from gunbai.engine.combatants.combatant import C
from gunbai.engine.combatants.number_changes import count_down_changes
from gunbai.engine.combatants.rolled_abilities import roll_abilities
from gunbai.engine.combatants.roster import party_of
from gunbai.engine.combatants.traits import traits_in_play
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Choice, Option
from gunbai.engine.effects import (
    Effect,
    describe,
)
from gunbai.engine.events import (
    Changed,
    EffectBegan,
    EffectEnded,
    Event,
    FightEnded,
    Noted,
    Overruled,
    Rolled,
    RoundBegan,
)
from gunbai.engine.play.dice_source import DiceSource, Goal
from gunbai.engine.play.outcome import outcome_of
from gunbai.engine.rules import hook_points
from gunbai.engine.rules.faults import blame
from gunbai.engine.rules.hook_points import AmountRoll, HeldEffect
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import TRAIT_PREFIX
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.rules.tally import base
from gunbai.engine.state import Outcome, Slot, State
from gunbai.text.phrases import Phrase, phrase

if TYPE_CHECKING:
    from gunbai.engine.game import Game
    from gunbai.engine.odds.dry_run import DryRun
    from gunbai.engine.views.viewer import Viewer


class Cascade:
    """Written rules setting each other off, which must be stopped somewhere."""

    def __init__(self) -> None:
        self.chain: list[str] = []
        """Those under way, outermost first."""
        self.size = 0
        """How many have acted since the outermost began."""
        self.stopped = False
        self.rolling: list[str] = []
        """The keys of the steps whose own checks are being rolled."""


class Fight(Generic[C]):
    """Combatants are changed in place and never replaced, so a procedure may keep one across a
    `yield`. Its numbers may be different afterwards: the GM can step in at any decision."""

    def __init__(
        self, game: Game[C], rule_set: RuleSet, state: State[C], dice_source: DiceSource | None = None
    ) -> None:
        self.game = game.with_additions(rule_set.additions)
        if state.objectives:
            rule_set = self.game.with_objective_actions(rule_set, state.objectives)
        self._whole_rule_set = rule_set
        self.state = state
        self.rule_set = self._rules_known_to(None)
        self.dice_source = dice_source or DiceSource()
        self.events: list[Event] = []
        self.fired: list[str] = []
        """A rule's id for each time that one made a difference."""
        self.acting = ""
        """The rule whose code is running, which signs the events."""
        self.trait_owner: str | None = None
        """Whose trait is acting, if one is."""
        self.changes = 0
        self.attacks = 0
        """How many attack rolls were made. The game counts them."""
        self.damage: Counter[tuple[str | None, str]] = Counter()
        """The hit points lost, by whose action or turn it was and who lost them."""
        self.cascade = Cascade()
        self.dry_run: DryRun | None = None
        """Set while an option is only being tried, for its odds."""
        self.in_secret = False
        """Set while a roll is made whose result is for the GM alone."""
        self.taking: Option | None = None
        """The action or defence that is being carried out."""

    def __getitem__(self, id: str) -> C:
        return self.state.combatants[id]

    @property
    def present(self) -> list[C]:
        return [one for one in self.state.combatants.values() if one.present]

    @property
    def party(self) -> str:
        """The players' side."""
        return party_of(self.state, self.game.party)

    def hides(self, who: C) -> bool:
        """Whether the party doesn't know that they are there."""
        return bool(who.unseen_by) and self.party in who.unseen_by

    def foes(self, of: C) -> list[C]:
        """Those who fight for other sides, and are still standing and within anyone's reach."""
        side, everyone = of.allegiance, self.state.combatants.values()
        return [one for one in everyone if one.allegiance != side and one.standing and not one.out_of_reach]

    def targets(self, of: C) -> list[C]:
        """Their foes, and the other sides' objects."""
        side = of.allegiance
        return [
            one
            for one in self.state.combatants.values()
            if one.allegiance != side
            and (one.intact if one.is_object else one.standing and not one.out_of_reach)
        ]

    def friends(self, of: C) -> list[C]:
        """All who fight for the same side, standing or not, `of` included. An object is nobody's friend.

        Nor is anyone out of reach, or anyone who is hiding from the side that `of` has been turned from.
        """
        side = of.allegiance
        return [
            one
            for one in self.state.combatants.values()
            if one.allegiance == side and one.present and not one.is_object
            if one.id == of.id or not (one.out_of_reach or of.side in one.unseen_by)
        ]

    def side_of(self, who: C) -> tuple[str, ...]:
        """The audience for one of their secrets."""
        return tuple(id for id, one in self.state.combatants.items() if one.side == who.side)

    def suspend(self, rule: str) -> None:
        self.state.suspended += (rule,)
        self.update_rules()

    def update_rules(self) -> None:
        """After someone has been added to the state, or their traits may have changed."""
        before, state = self.rule_set.traits, self.state
        self.rule_set = self._rules_known_to(self.dry_run.viewer if self.dry_run else None)
        if not self.dry_run:
            lost = {one.id for one in before} - {one.id for one in self.rule_set.traits}
            state.lost_traits += tuple(sorted(lost.difference(state.lost_traits)))

    def _rules_known_to(self, viewer: Viewer | None) -> RuleSet:
        """The table's that aren't suspended, with the traits that a viewer knows of, or with all."""
        rule_set, suspended = self._whole_rule_set, self.state.suspended
        if suspended:
            rule_set = rule_set.without(suspended, self.game.rules)
        traits = traits_in_play(self.state, viewer)
        return self.game.with_traits(rule_set, traits, suspended) if traits else rule_set

    # Time

    def step(self) -> Steps[None]:
        """One slot of the agenda, or the verdict when the fight is decided."""
        state = self.state
        state.now = None
        outcome = self.outcome()
        if outcome and not state.outcome:
            yield from hook_points.FIGHT_DECIDED.fire(self, None)
            outcome = self.outcome()
        if outcome and outcome != state.outcome:
            self.emit(FightEnded(outcome.reason, outcome.winner, outcome.name))
        state.outcome = outcome
        if outcome:
            return
        if not state.agenda:
            yield from hook_points.NEXT_ROUND.run(self, None)
            return
        slot = state.now = state.agenda.pop(0)
        if slot.who is None or self[slot.who].present:
            yield from hook_points.SLOT.run(self, slot, slot.kind)
        state.now = None

    def count_round(self, fleeting: bool = False) -> Steps[None]:
        """How every game's round begins. Before the first, everyone joins."""
        state = self.state
        for one in self.present if state.round == 0 else ():
            roll_abilities(self, one)
        for one in self.present if state.round == 0 else ():
            yield from hook_points.JOINED.fire(self, one)
        state.round += 1
        self.emit(RoundBegan(state.round, fleeting))
        if due := [one for one in state.combatants.values() if one.arrives == state.round]:
            state.now = Slot("arrivals")  # With its agenda still empty, the round would seem to have ended.
            yield from bring_in(self, due)
            state.now = None

    def outcome(self) -> Outcome | None:
        return outcome_of(self)

    def schedule(self, slot: Slot) -> None:
        insort(self.state.agenda, slot, key=attrgetter("order"))
        self.changes += 1

    def unschedule(self, kind: str, who: C) -> bool:
        """Take someone's slots of a kind off the agenda, and say whether there were any."""
        before = self.state.agenda
        self.state.agenda = [slot for slot in before if (slot.kind, slot.who) != (kind, who.id)]
        return len(self.state.agenda) < len(before)

    # Decisions

    def ask(self, decision: Decision) -> Steps[Choice]:
        """Put a decision, and carry out the option chosen."""
        (choice,) = yield (decision,)
        if choice.option.perform or choice.option.tags or choice.overruled:
            yield from self.take(choice)
        return choice

    def ask_together(self, decisions: list[Decision]) -> Steps[None]:
        """Put several at once. They are answered unseen and in any order, and carried out in this one."""
        if decisions:
            for choice in (yield tuple(decisions)):
                yield from self.take(choice)

    def ask_gm(self, topic: str, who: C, default: bool = True, **about: Any) -> Steps[bool]:
        """Put a question of yes or no to the GM."""
        yes, no = Option("yes"), Option("no")
        decision = Decision(
            self, topic, who, options=[yes, no], default=yes if default else no, about=about, referee=True
        )
        return (yield from self.ask(decision)).verb == "yes"

    def take(self, choice: Choice) -> Steps[None]:
        option, outer, taking = choice.option, self.acting, self.taking
        self.acting = option.rule
        if choice.overruled and option.actor:
            note = phrase("gm-allowed", option=label(option))
            audience = self.side_of(option.actor) if option.amends else None
            self.emit(Overruled(note, who=option.actor.id, audience=audience))
        is_action = option.actor is not None and option.tags
        if is_action:
            self.taking = option
            self.fired += (option.rule, *option.shaped_by)
            option.actor.mark(*sorted(option.tags), f"cost:{option.cost}")
            yield from hook_points.TAKING.fire(self, option, option.tags)
        try:
            if option.perform and (steps := option.perform(**choice.args)):
                yield from steps
        except Exception as error:
            blame(error, option.rule)
            raise
        if is_action:
            option.target = choice.args.get("target")
            yield from hook_points.TAKEN.fire(self, option, option.tags)
        self.acting, self.taking = outer, taking

    def what_if(self) -> _WhatIf:
        """Queries made inside are only what-ifs, so no rule has fired by answering them."""
        return _WhatIf(self)

    # Dice

    def roller(self, who: C, purpose: str, goal: Goal | None = None) -> Callable[[Dice], int]:
        """Rolls from the stream that `who` has for this purpose, which `purpose-<purpose>` names."""
        return partial(Dice.roll, roller=self.faces(who, purpose, goal))

    def faces(self, who: C, purpose: str, goal: Goal | None = None) -> Callable[[int, int], Sequence[int]]:
        """The same, given a count and a number of sides."""
        if self.in_secret:
            return self.secret_faces(who, purpose)
        if self.dry_run:
            return partial(self.dry_run.roll, who)
        by_hand = self.dice_source.by_hand(who.id, purpose, goal) if self.types_dice(who) else None
        return partial(self.dice_source.roll, self.state, who, purpose, by_hand)

    def die(self, who: C, purpose: str, sides: int, goal: Goal | None = None) -> int:
        return self.faces(who, purpose, goal)(1, sides)[0]

    def secret_faces(
        self, who: C, purpose: str, lender: C | None = None
    ) -> Callable[[int, int], Sequence[int]]:
        """Never typed, since being asked would tell. Their stream, or a `lender`'s, is for secrets alone."""
        if self.dry_run:
            return partial(self.dry_run.roll, who)
        return partial(self.dice_source.roll, self.state, who, f"secret-{purpose}", None, lender=lender)

    def secret_die(self, who: C, purpose: str, sides: int, lender: C | None = None) -> int:
        return self.secret_faces(who, purpose, lender)(1, sides)[0]

    def types_dice(self, who: C) -> bool:
        """Play doesn't stop for the dice of someone whom the party can't see."""
        return who.types_dice and who.present and not self.state.unattended and not self.hides(who)

    def roll(self, who: C, purpose: str, dice: Dice, cause: object = None, what: Phrase | None = None) -> int:
        """Roll in the open, with a line in the log. That names the purpose, unless given `what` to say."""
        term = base("dice", dice)
        term.rule = self.acting
        tally = hook_points.AMOUNT_ROLL.tally(
            self, AmountRoll(who, cause, dice), purpose, self.roller(who, purpose), start=term
        )
        if dice.groups or tally.terms != [term]:
            self.emit(Rolled(what or phrase(f"purpose-{purpose}"), tally, who=who.id))
        return tally.total

    # The log

    def emit(self, event: Event) -> None:
        event.rule = event.rule or self.acting
        if self.trait_owner and event.rule.startswith(TRAIT_PREFIX):
            event.trait_owner = self.trait_owner
        everyone = self.state.combatants
        for id in (event.who, event.target):
            if id and (everyone[id].unseen_by or everyone[id].arrives):
                audience = everyone if event.audience is None else event.audience
                event.audience = tuple(other for other in audience if everyone[other].sees(everyone[id]))
        self.events.append(event)
        self.changes += 1

    def say(self, key: str, who: C | None = None, target: C | None = None, **args: Any) -> None:
        self.emit(Noted(Phrase(key, args), who=who.id if who else None, target=target.id if target else None))

    def say_to_side(self, key: str, who: C, target: C | None = None, **args: Any) -> None:
        """Say something to the side of `who` alone."""
        self.say(key, who, target, **args)
        self.events[-1].audience = self.side_of(who)

    def adjust(self, who: C, gauge: str, value: int, by: C | None = None) -> None:
        """Set one of a combatant's numbers, such as `hp`, with a line in the log.

        A loss is put down to whoever's action or turn it is, unless it is known to be `by` someone.
        """
        before = getattr(who, gauge)
        if value != before:
            setattr(who, gauge, value)
            if gauge == "hp" and not who.unseen_by:
                who.harm_seen = max(0, who.harm_seen + before - value)
            if gauge == "hp" and value < before:
                now = self.state.now
                actor = self.taking.actor.id if self.taking else now.who if now else None
                self.damage[by.id if by else actor, who.id] += before - value
            self.emit(Changed(gauge, before, value, who=who.id))

    # Effects

    def begin(self, who: C, effect: Effect) -> None:
        who.effects[effect.kind] = effect
        self.changes += 1
        if not effect.quiet:
            self.emit(EffectBegan(describe(effect), who=who.id, audience=self._audience_of(who, effect)))

    def end(self, who: C, *kinds: str) -> None:
        for kind in kinds:
            if effect := who.effects.pop(kind, None):
                self.changes += 1
                if not effect.quiet:
                    name = describe(effect, timed=False)
                    self.emit(EffectEnded(name, who=who.id, audience=self._audience_of(who, effect)))

    def tick(self, moment: str, who: C) -> Steps[None]:
        """Count a moment off the durations that wait for it, and end the effects that run out."""
        for effect in list(who.effects.values()):
            duration = effect.duration
            if not duration or duration.moment != moment or who.effects.get(effect.kind) is not effect:
                continue
            if hook_points.CLOCK_RUNS.allow(self, HeldEffect(who, effect), effect.kind):
                duration.left -= 1
                if duration.left <= 0:
                    yield from hook_points.EXPIRED.fire(self, HeldEffect(who, effect), effect.kind)
                    if who.effects.get(effect.kind) is effect:
                        self.end(who, effect.kind)
        if who.timed_changes:
            yield from count_down_changes(self, who, moment)

    def _audience_of(self, who: C, effect: Effect) -> tuple[str, ...] | None:
        return self.side_of(who) if effect.secret else None


class _WhatIf:
    """A class, since `contextmanager` is several times slower and bots use it all the time."""

    __slots__ = ("_fight", "_outer")

    def __init__(self, fight: Fight[Any]) -> None:
        self._fight, self._outer = fight, fight.fired

    def __enter__(self) -> None:
        self._fight.fired = []

    def __exit__(self, *_: object) -> None:
        self._fight.fired = self._outer


def label(option: Option) -> Phrase:
    return option.name or phrase(f"option-{option.verb}", item=option.item or "none")
