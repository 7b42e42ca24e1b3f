"""A fight as one seat sees it: its heading, board, cards, turn order and timeline."""

from collections.abc import Collection
from dataclasses import replace

from gunbai.engine.play.session import Session
from gunbai.engine.positions.board import Board
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.objective_progress import ObjectiveView
from gunbai.engine.views.seat import Seat
from gunbai.engine.views.view import View
from gunbai.present import model, questions
from gunbai.present.cards import card
from gunbai.present.waiting import waiting_for
from gunbai.rooms import undo
from gunbai.rooms.room import Room


def situation(say: Narrator, session: Session, seat: Seat, seated: Collection[str] = ()) -> model.Fight:
    """All that is the same for every seat with the same viewer, so no questions."""
    view = View(session, seat)
    outcome, cards = view.outcome, [card(say, one) for one in view.cards()]
    ending = outcome and say("event-end", reason=outcome.reason, side=outcome.winner, name=outcome.name)
    is_scene = session.fight.state.is_scene
    return model.Fight(
        title=session.save.title,
        game=session.game.id,
        round=view.round,
        heading=say("scene-heading") if is_scene else ending or _round(say, view.round),
        over=outcome is not None,
        winner=outcome.winner if outcome else None,
        board=board(view.board),
        cards=cards,
        order=[] if view.board else _turn_order(say, view, cards),
        timeline=[] if outcome else _timeline(say, view),
        questions=[],
        dice=None,
        waiting_for=view.waiting_for(),
        moment=None,
        waiting=waiting_for(say, view, seated),
        scene=is_scene,
        objectives=[_objective(say, one) for one in view.objectives()],
        arrivals=[] if outcome else _arrivals(say, view),
    )


def for_seat(say: Narrator, room: Room, seat: Seat) -> model.Fight:
    """The party comes first. The caller adds the questions that it needs, whose odds take time."""
    view, session = room.view(seat), room.session
    key = ("situation", say.language, view.viewer)
    shared = room.until_changed(key, lambda: situation(say, session, seat, room.seated))
    cards = sorted(shared.cards, key=lambda card: card.side != session.fight.party)
    return replace(
        shared,
        title=shared.title or room.title_for(seat),
        moment=room.moment if seat.is_gm else None,
        undo=_next_undo(say, room) if seat.is_gm else "",
        cards=[replace(card, yours=True) if card.id in seat.plays else card for card in cards],
        order=[] if shared.over else shared.order,
        dice=_dice_request(say, view, session.dice_id),
        requests=[
            model.RollRequest(
                one.who, say.say(one.name), one.secret, one.question, one.option, one.withdrawal
            )
            for one in view.requests()
        ],
    )


def board(it: Board | None) -> model.Board | None:
    return model.Board(it.width, it.height, list(it.blocked), list(it.pits)) if it else None


def result_of(say: Narrator, winner: str | None) -> str:
    return say("objective-winner", side=winner) if winner else say("objective-draw")


def _next_undo(say: Narrator, room: Room) -> str:
    name = room.until_changed("undo", lambda: undo.next_undo(room.history))
    return say.say(name) if name else ""


def _round(say: Narrator, number: int) -> str:
    return say("event-round", number=number) if number else say("opening-heading")


def _objective(say: Narrator, one: ObjectiveView) -> model.Objective:
    progress = say("list-separator").join(map(say.say, one.progress))
    return model.Objective(
        say.name(one.name), one.winner, result_of(say, one.winner), progress, one.secret, one.met
    )


def _arrivals(say: Narrator, view: View) -> list[str]:
    due = view.arrivals()
    return [
        say("arrival-due", who=[id for id in due if due[id] == number], number=number)
        for number in sorted(set(due.values()))
    ]


def _turn_order(say: Narrator, view: View, cards: list[model.Card]) -> list[model.Due]:
    known = {card.id for card in cards if card.gauges}
    return [
        model.Due(
            slot.who,
            view.round,
            say(f"slot-{slot.kind}", count=slot.count if slot.who in known and slot.count else "?"),
        )
        for slot in view.order()
        if slot.who
    ]


def _timeline(say: Narrator, view: View) -> list[model.Due]:
    return [model.Due(due.who, due.round, say(f"due-{due.kind}")) for due in view.timeline()]


def _dice_request(say: Narrator, view: View, id: str | None) -> model.DiceRequest | None:
    if not (id and (wanted := view.dice_wanted())):
        return None
    return model.DiceRequest(id, wanted.who, questions.dice_request(say, wanted), wanted.count, wanted.sides)
