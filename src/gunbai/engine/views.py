"""What one seat may know. Faces read a fight through here and nowhere else."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from gunbai.engine.decisions import Decision
from gunbai.engine.fight import describe, label
from gunbai.engine.game import Gauge
from gunbai.engine.hooks import Veto
from gunbai.engine.options import PASS, Answer, Option, Preview
from gunbai.engine.params import Param
from gunbai.engine.points import CLOCK_RUNS, CONSEQUENCES, Borne
from gunbai.engine.rolling import DiceWanted
from gunbai.engine.session import Session
from gunbai.engine.state import Combatant, Effect, Outcome, Position, Slot
from gunbai.engine.tactics import suggestion
from gunbai.text.phrases import InputError, Phrase, phrase


class Seat(Struct, frozen=True):
    """The GM, a player with the ids of their combatants, or a spectator with none."""

    plays: frozenset[str] = frozenset()
    is_gm: bool = False


GM = Seat(is_gm=True)


class Card(Struct):
    id: str
    name: str
    side: str
    standing: bool
    position: Position | None
    effects: list[Phrase]
    gear: list[Phrase]
    gauges: list[Gauge]
    bot: bool


class Offer(Struct):
    key: str
    label: Phrase
    rule: str
    params: tuple[Param, ...]
    minor: bool
    consequences: list[Phrase]
    refusal: Veto | None


class Question(Struct):
    id: str
    who: str | None
    referee: bool
    prompt: Phrase
    offers: list[Offer]
    default: Offer
    suggested: Answer


class View:
    def __init__(self, session: Session, seat: Seat = GM) -> None:
        self._session = session
        self._seat = seat

    @property
    def round(self) -> int:
        return self._session.fight.state.round

    @property
    def outcome(self) -> Outcome | None:
        return self._session.fight.state.outcome

    @property
    def names(self) -> dict[str, str]:
        return self._session.save.names

    def cards(self) -> list[Card]:
        game = self._session.game
        return [
            Card(
                one.id,
                one.name,
                one.side,
                one.standing,
                one.position,
                [
                    self._effect(one, effect)
                    for effect in one.effects.values()
                    if not effect.quiet or self._knows(one)
                ],
                game.gear(one),
                game.gauges(one) if self._knows(one) else [],
                one.bot and self._seat.is_gm,
            )
            for one in self._session.fight.present
        ]

    def order(self) -> list[Slot]:
        """The step in hand and those to come. Of those whose numbers are hidden, only who is next."""
        fight = self._session.fight
        slots = [fight.state.now, *fight.state.agenda]
        return [
            slot if self._knows(fight[slot.who]) else Slot(slot.kind, slot.who, slot.stage)
            for slot in slots
            if slot and slot.who and fight[slot.who].present
        ]

    def log(self) -> list[dict[str, Any]]:
        """The events that stand: none that was undone, and no gap where a secret was."""
        return list(self._events())

    def questions(self) -> list[Question]:
        return [question(id, decision) for id, decision in self._mine().items()]

    def overrides(self) -> list[Offer]:
        menu = self._session.run.overrides()
        return [_offer(menu, option) for option in menu.options() if self._seat.is_gm and option.verb != PASS]

    def dice_wanted(self) -> DiceWanted | None:
        wanted = self._session.run.dice_wanted
        return wanted if wanted and (self._seat.is_gm or wanted.who in self._seat.plays) else None

    def preview(self, question_id: str, answer: Answer) -> Preview | None:
        """What this answer would roll. Odds that would give away hidden numbers are left out."""
        if not (decision := self._mine().get(question_id)):
            raise InputError("error-stale")
        choice = decision.resolve(answer)
        with decision.fight.supposing():
            likely = choice.option.preview(**choice.args) if choice.option.preview else None
        if likely and likely.relies_on and not self._knows(decision.fight[likely.relies_on]):
            likely.percent = None
        return likely

    def sheet(self, id: str) -> dict[str, Any] | None:
        one = self._session.fight[id]
        return self._session.game.summarise(one, self._session.rulebook) if self._knows(one) else None

    def _effect(self, bearer: Combatant, effect: Effect) -> Phrase:
        fight = self._session.fight
        with fight.supposing():
            paused = effect.duration and not CLOCK_RUNS.allow(fight, Borne(bearer, effect), effect.kind)
        return phrase("until-paused", effect=describe(effect, timed=False)) if paused else describe(effect)

    def _knows(self, one: Combatant) -> bool:
        fight = self._session.fight
        return self._seat.is_gm or one.revealed or any(fight[id].side == one.side for id in self._seat.plays)

    def _events(self) -> Iterator[dict[str, Any]]:
        seat, combatants = self._seat, self._session.fight.state.combatants
        known = {None, *(id for id, one in combatants.items() if self._knows(one))}
        for line in self._session.save.log:
            audience = line.event.get("audience")
            if line.undone or not (seat.is_gm or audience is None or seat.plays.intersection(audience)):
                continue
            if seat.is_gm or line.veiled is True or line.event.get("who") in known:
                yield line.event
            elif isinstance(line.veiled, dict):
                yield line.veiled

    def _mine(self) -> dict[str, Decision]:
        return {
            id: decision
            for id, decision in self._session.decisions.items()
            if self._seat.is_gm or (not decision.referee and decision.who.id in self._seat.plays)
        }


def question(id: str, decision: Decision) -> Question:
    """A decision as the one who answers it sees it."""
    offers = [_offer(decision, option) for option in decision.options()]
    return Question(
        id,
        decision.who.id,
        decision.referee,
        decision.prompt,
        offers,
        _offer(decision, decision.default),
        suggestion(decision),
    )


def _offer(decision: Decision, option: Option) -> Offer:
    with decision.fight.supposing():
        consequences = CONSEQUENCES.items(decision.fight, option, option.tags) if option.tags else []
        consequences += option.notes() if option.notes else ()
    name = phrase(f"ask-{decision.topic}.pass") if option.verb == PASS else label(option)
    return Offer(option.key, name, option.rule, option.params, option.minor, consequences, option.refusal)
