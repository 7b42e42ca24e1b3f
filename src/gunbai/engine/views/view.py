"""What one seat may know. Whatever a face shows to a seat comes through here."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gunbai.engine.combatants.combatant import Combatant
from gunbai.engine.combatants.objects import OBJECT_KEYS
from gunbai.engine.decisions.any_time_actions import acts_of
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.held_results import describe_held
from gunbai.engine.decisions.member_calls import PIECE, REPLACE
from gunbai.engine.decisions.options import PASS, Answer, Option, Preview
from gunbai.engine.decisions.overrides import SKIP, SUSPEND
from gunbai.engine.decisions.scene_calls import SKILLS, WITHDRAW, name_of, requests_of, roll_of
from gunbai.engine.odds.dry_run import Checkpoints
from gunbai.engine.odds.option_odds import odds_of
from gunbai.engine.play import inputs
from gunbai.engine.play.dice_source import DiceWanted
from gunbai.engine.play.session import Session
from gunbai.engine.positions.board import Board
from gunbai.engine.positions.board_plan import BoardPlan
from gunbai.engine.rules.faults import blame, blaming
from gunbai.engine.rules.hook_points import TIMELINE
from gunbai.engine.state import Outcome, Slot, TimelineEntry
from gunbai.engine.views import log
from gunbai.engine.views.cards import Cards, CardView
from gunbai.engine.views.fallbacks import or_else, or_nothing
from gunbai.engine.views.objective_progress import ObjectiveView, objectives_for
from gunbai.engine.views.questions import (
    OptionView,
    Prompt,
    QuestionView,
    consequences_of,
    option_view,
    question,
)
from gunbai.engine.views.seat import GM, Seat
from gunbai.engine.views.secret_rules import Mask, readers, secret_traits
from gunbai.engine.views.viewer import Viewer
from gunbai.text.phrases import InputError, Phrase

_MOST_PREVIEWS = 5000


class RequestView(Struct):
    """A roll that the GM has asked for, and the answer that makes it."""

    who: str
    name: Phrase
    secret: bool
    question: str
    option: str
    withdrawal: str
    """For the GM: the key of the override that takes it back."""


class View:
    def __init__(self, session: Session, seat: Seat = GM) -> None:
        self._session = session
        # A seat outlasts a fight, and may play someone who isn't in this one.
        self._seat = replace(seat, plays=seat.plays.intersection(session.fight.state.combatants))

    @property
    def round(self) -> int:
        return self._session.fight.state.round

    @property
    def outcome(self) -> Outcome | None:
        return self._session.fight.state.outcome

    @property
    def names(self) -> dict[str, str]:
        """Of everyone whom this seat has seen."""
        names = self._session.save.names
        if self._seat.is_gm:
            return names
        met = log.people_met(self._session, self._seat, self._viewer_with_secret_rules)
        return {id: name for id, name in names.items() if id in met}

    @property
    def board(self) -> Board | None:
        return self._session.fight.state.board

    @property
    def viewer(self) -> Viewer:
        """Seats that are alike in this see alike."""
        viewers = self._session.viewers
        if self._seat not in viewers:
            viewers[self._seat] = self._seat.viewer_of(self._session.fight)
        return viewers[self._seat]

    def cards(self) -> list[CardView]:
        seen = filter(self.viewer.sees, self._session.fight.present)
        return list(map(self._cards.card, seen))

    def conditions(self, one: Combatant) -> dict[str, Phrase]:
        return self._cards.conditions(one)

    def plans(self) -> dict[str, BoardPlan]:
        """Of those on this seat's side."""
        fight, game = self._session.fight, self._session.game
        ours = [one for one in fight.present if one.position and one.standing and self._is_with(one)]
        with fight.what_if():
            plans = {
                one.id: or_else(self._session, None, partial(game.plan_on_board, fight, one)) for one in ours
            }
        return {id: plan for id, plan in plans.items() if plan and not fight.state.outcome}

    def objectives(self) -> list[ObjectiveView]:
        return objectives_for(self._session.fight, self.viewer)

    def arrivals(self) -> dict[str, int]:
        """For the GM: the round in which each of those still to come will join."""
        everyone = self._session.fight.state.combatants
        return {id: one.arrives for id, one in everyone.items() if one.awaited and self._sees(one)}

    def timeline(self) -> list[TimelineEntry]:
        fight = self._session.fight
        seen = [one for one in fight.present if one.standing and self._sees(one)]
        with fight.what_if():
            dues = [
                due for one in seen for due in or_nothing(self._session, partial(TIMELINE.items, fight, one))
            ]
        return sorted(dues, key=lambda due: due.round)

    def order(self) -> list[Slot]:
        """The step in hand and those to come. Of those whose numbers are hidden, only who is next."""
        fight = self._session.fight
        slots = [fight.state.now, *fight.state.agenda]
        return [
            slot if self._knows(fight[slot.who]) else Slot(slot.kind, slot.who, slot.stage)
            for slot in slots
            if slot and slot.who and fight[slot.who].present
            if (self._is_with if slot.secret else self._sees)(fight[slot.who])
        ]

    def log(self, since: int = 0) -> list[dict[str, Any]]:
        """The events that stand: none that was undone, and no gap where a secret was."""
        return [event for _, event in takewhile(lambda line: line[0] >= since, self.latest())][::-1]

    def latest(self) -> Iterator[tuple[int, dict[str, Any]]]:
        """The same from the end, each with its place in the whole log, which is for no player's eyes."""
        return log.latest(self._session, self._seat, self._viewer_with_secret_rules, self._mask)

    def waiting_for(self) -> list[str]:
        """Those on this seat's side, or for a spectator the party's, who have something to answer or roll."""
        session = self._session
        asked = [one.who for one in session.decisions.values() if not one.referee]
        asked += [session.fight[wanted.who]] if (wanted := session.run.dice_wanted) else []
        if (state := session.fight.state).is_scene:
            asked += [member for one in state.requests if (member := session.fight[one.who]).present]
        return [one.id for one in asked if self._follows(one)]

    @property
    def waits_for_a_ruling(self) -> bool:
        """Others are told only in a scene, and only of one that no secret roll or rule led to.

        It counts those that a later one has interrupted, since that one may be secret.
        """
        run = self._session.run
        if self._seat.is_gm:
            return any(one.referee for one in run.open.values())
        return self._session.fight.state.is_scene and any(
            one.referee and not one.secret and one.asker not in self._mask.ids and self._follows(one.who)
            for frame in run.frames
            for one in frame.open.values()
        )

    def opponents_among(self, ids: Collection[str]) -> bool:
        """Whether this seat sees any of these and isn't told when they are asked."""
        present = self._session.fight.present
        return any(one.id in ids and self._sees(one) and not self._follows(one) for one in present)

    def questions(self) -> list[QuestionView]:
        return [self.question(id) for id in self._mine()]

    def prompts(self) -> list[Prompt]:
        """The questions without their options, which take time to work out."""
        return [Prompt(id, one.who.id, one.referee, self._prompt(one)) for id, one in self._mine().items()]

    def scene_prompts(self) -> list[Prompt]:
        """One for each member whom this seat plays. `question` gives its menu, but nothing waits for it."""
        return [Prompt(id, one.who.id, False, one.prompt) for id, one in self._scene_menus().items()]

    def requests(self) -> list[RequestView]:
        """Of the members whom this seat plays."""
        fight, is_gm = self._session.fight, self._seat.is_gm
        return [
            RequestView(
                one.who,
                name_of(fight, one),
                one.secret,
                id,
                key,
                f"{WITHDRAW}:{roll_of(one)}" if is_gm else "",
            )
            for id, menu in self._scene_menus().items()
            for key, one in requests_of(fight, menu.who).items()
        ]

    def held_results(self) -> dict[str, Phrase]:
        return describe_held(self._session.fight.state) if self._seat.is_gm else {}

    def question(self, id: str, explain_forbidden: bool = True) -> QuestionView:
        """A menu only counts the forbidden options, and their consequences take time to work out."""
        decision = self._decision(id)
        asked = or_else(
            self._session, None, partial(question, id, decision, explain_forbidden)
        ) or self._plain_question(id, decision)
        offers, default = list(map(self._masked, asked.options)), self._masked(asked.default)
        return replace(asked, prompt=self._prompt(decision), options=offers, default=default)

    @contextmanager
    def masking_errors(self) -> Iterator[None]:
        """Within this, a refusal names no rule that is secret from the seat."""
        try:
            yield
        except InputError as error:
            error.cause = self._mask(error.cause)
            raise

    def may_answer(self, question_id: str) -> bool:
        return question_id in self._mine() or question_id in self._scene_menus()

    def overrides(self, *verbs: str) -> list[OptionView]:
        """A player's are their own characters' acts that need no turn. The GM may ask for only some."""
        menu = self._session.run.overrides()
        if self._seat.is_gm:
            options = or_else(self._session, None, partial(menu.options, *verbs)) or menu.options(
                SKIP, SUSPEND
            )
        else:
            options = (
                or_nothing(self._session, partial(acts_of, self._seat.plays, menu))
                if self._seat.plays
                else []
            )
        listed = [one for one in options if one.verb not in (PASS, REPLACE, PIECE)]  # They have pages.
        return [self._masked(self._option_view(menu, option)) for option in listed]

    def dice_wanted(self) -> DiceWanted | None:
        """Without its goal, if that would give a number away."""
        wanted, fight = self._session.run.dice_wanted, self._session.fight
        if not (wanted and self._seat.controls(wanted.who)):
            return None
        whose = wanted.goal.rolled_against if wanted.goal else None
        knows = self._viewer_with_secret_rules.knows_number_of(whose, fight.state.combatants)
        return wanted if knows else replace(wanted, goal=None)

    def next_undo(self) -> Phrase | None:
        """What an undo would take back, if there is anything and this seat may know it."""
        latest = inputs.next_to_undo(self._session)
        return self._mask(inputs.name_for(self._seat, latest.names)) if latest else None

    def preview(self, question_id: str, answer: Answer) -> Preview | None:
        """What this answer would roll. Odds that would give away hidden numbers are left out."""
        return self.previewer(question_id)(answer)

    def previewer(self, question_id: str) -> Callable[[Answer], Preview | None]:
        """Quicker for a whole menu. It must not be kept past a change in the fight."""
        return partial(self._remembered_preview, question_id, self._decision(question_id), {})

    def sheet(self, id: str) -> dict[str, Any] | None:
        one = self._session.fight.state.combatants.get(id)
        if not (one and self._knows(one)):
            return None
        with blaming():
            sheet = self._session.game.summarise(one, self._session.fight.rule_set)
        if one.is_object:
            sheet = {key: sheet[key] for key in sheet if key in OBJECT_KEYS}
        return sheet | {"notes": one.notes} if self._seat.is_gm and one.notes else sheet

    def _plain_question(self, id: str, decision: Decision) -> QuestionView:
        options = or_else(self._session, [decision.default], decision.options)
        offers = [self._option_view(decision, option) for option in options]
        default = self._option_view(decision, decision.default)
        return QuestionView(
            id, decision.who.id, decision.referee, decision.prompt, offers, default, Answer(default.key)
        )

    def _option_view(self, decision: Decision, option: Option) -> OptionView:
        return option_view(
            decision, option, or_nothing(self._session, partial(consequences_of, decision, option))
        )

    @property
    def _mask(self) -> Mask:
        session, viewer = self._session, self.viewer
        fight = session.fight
        if self._seat.is_gm or not (
            session.rule_set.additions or fight.rule_set.traits or fight.state.lost_traits
        ):
            return Mask()
        if viewer not in session.masks:
            ours, known = readers(fight, viewer)
            ids = session.game.secret_rules(session.rule_set.rules, ours, known) | secret_traits(fight, known)
            session.masks[viewer] = Mask(
                frozenset(ids), frozenset(one.id for one in known), frozenset(secret_traits(fight, ()) - ids)
            )
        return session.masks[viewer]

    def _masked(self, offer: OptionView) -> OptionView:
        """Its label stays, since nobody can choose what has no name."""
        mask = self._mask
        if mask == Mask():
            return offer
        rule = None if offer.rule in mask.ids else offer.offered_by
        return replace(
            offer,
            consequences=mask(offer.consequences),
            refusal=mask(offer.refusal),
            offered_by=rule,
            effect=mask(offer.effect),
        )

    def _prompt(self, decision: Decision) -> Phrase:
        prompt = decision.prompt
        if (masked := self._mask(prompt)) == prompt:
            return prompt
        return prompt if any(one.item == prompt.args.get("item") for one in decision.offered()) else masked

    def _remembered_preview(
        self, question_id: str, decision: Decision, checkpoints: Checkpoints, answer: Answer
    ) -> Preview | None:
        answer = answer if self._seat.is_gm else replace(answer, overrule=False)
        remembered, fight = self._session.previews, decision.fight
        if (key := (question_id, repr(answer), self.viewer)) not in remembered:
            if len(remembered) >= _MOST_PREVIEWS:
                remembered.clear()
            with fight.what_if(), self.masking_errors():
                likely = or_else(
                    self._session, None, partial(self._preview, decision, answer, checkpoints), InputError
                )
            remembered[key] = self._mask(likely)
        return remembered[key]

    def _preview(self, decision: Decision, answer: Answer, checkpoints: Checkpoints) -> Preview | None:
        choice = decision.resolve(answer)
        try:
            if decision.topic == "scene" and choice.option.group == SKILLS and choice.option.preview:
                # A sheet has scores of these, and a dry run for each would slow every roll in the room.
                likely = choice.option.preview(**choice.args)
                return Preview(likely.chance, likely.percent, formula=likely.formula)
            return odds_of(decision.fight, choice, self._viewer_with_secret_rules, checkpoints)
        except Exception as error:
            blame(error, choice.option.rule)
            raise

    @property
    def _cards(self) -> Cards:
        return Cards(self._session, self._seat, self.viewer, self._mask)

    @property
    def _viewer_with_secret_rules(self) -> Viewer:
        return replace(self.viewer, secret_rules=self._mask.ids)

    def _is_with(self, one: Combatant) -> bool:
        return self.viewer.is_with(one)

    def _follows(self, one: Combatant) -> bool:
        if self._seat.is_gm or self._seat.plays:
            return self._is_with(one)
        return one.side == self._session.fight.party and self._sees(one)

    def _sees(self, one: Combatant) -> bool:
        return self.viewer.sees(one)

    def _knows(self, one: Combatant) -> bool:
        """Their numbers."""
        return self.viewer.knows(one)

    def _decision(self, question_id: str) -> Decision:
        if not (decision := self._mine().get(question_id) or self._scene_menus().get(question_id)):
            raise InputError("error-stale")
        return decision

    def _scene_menus(self) -> dict[str, Decision]:
        return {
            id: menu for id, menu in self._session.scene_menus.items() if self._seat.controls(menu.who.id)
        }

    def _mine(self) -> dict[str, Decision]:
        return {
            id: decision
            for id, decision in self._session.decisions.items()
            if self._seat.is_gm or (not decision.referee and decision.who.id in self._seat.plays)
        }
