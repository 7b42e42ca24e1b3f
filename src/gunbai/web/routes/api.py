"""The JSON API. The fight page sends its answers through it, and a bot can use it alone."""

from dataclasses import dataclass, field
from itertools import islice
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Query, Response

from gunbai.dice.notation import bad_faces
from gunbai.engine.decisions.options import Answer
from gunbai.present import exchanges, fight_view, log_lines, model, questions
from gunbai.present.going_back import going_back
from gunbai.present.listeners import listeners
from gunbai.present.option_odds import odds
from gunbai.present.options import option
from gunbai.rooms.chat import TO_THE_GM
from gunbai.text.normalise import listed_words, whole_number
from gunbai.text.phrases import InputError
from gunbai.web import log_entries
from gunbai.web.request_context import FromSeat, SeatContext

Skip = Annotated[int, Query(ge=0, le=10**7)]
"""How many lines at the end of the log to pass over."""


@dataclass
class Problem:
    error: str
    message: str


router = APIRouter(
    prefix="/api/{key}",
    generate_unique_id_function=lambda route: route.name,
    responses={"4XX": {"model": Problem, "description": "Refused, and nothing was changed."}},
)


@dataclass
class Reply:
    question: str
    option: str
    args: dict[str, Any] = field(default_factory=dict)
    overrule: bool = False

    def answer(self) -> Answer:
        return Answer(self.option, self.args, self.overrule)


@dataclass
class Rolled:
    request: str
    result: str = ""


@dataclass
class Override:
    option: str
    args: dict[str, Any] = field(default_factory=dict)
    once: str = ""


@dataclass
class Undo:
    moment: str
    count: int = 1
    new_dice: bool = False


@dataclass
class GoBack:
    moment: str
    line: tuple[int, int]


@dataclass
class Chat:
    text: str
    speaker: str = ""
    once: str = ""
    to: str = ""


def _json(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


@router.get("/view", response_model=model.Fight)
async def view(context: FromSeat) -> Response:
    """Everything that this seat may see, and the questions that wait for it."""
    say, view = context.say, context.view
    fight = fight_view.for_seat(say, context.room, context.seat)
    fight.questions = [questions.open_question(say, view, one.id) for one in view.prompts()]
    fight.menus = [
        questions.scene_menu(say, context.session, context.seat, one) for one in view.scene_prompts()
    ]
    fight.whisper_to = whisper_choices(context)
    return _json(fight)


@router.get("/log", response_model=list[model.Line])
async def log(
    context: FromSeat,
    skip: Skip = 0,
    count: Annotated[int, Query(ge=1, le=500)] = 100,
) -> Response:
    """The last lines but `skip`, in the order in which they happened."""
    say, events = context.say, list(islice(context.room.history.latest(context.seat), skip, skip + count))
    return _json([log_lines.line(say, event) for _, event in reversed(events)])


@router.get("/exchanges", response_model=list[model.Exchange])
async def list_exchanges(
    context: FromSeat,
    skip: Skip = 0,
    count: Annotated[int, Query(ge=1, le=500)] = 100,
) -> Response:
    """The same lines as `log`, grouped into exchanges, and any earlier ones that the first needs."""
    entries = log_entries.page(context, skip, count)
    return _json([exchanges.exchange(context.say, entry.group) for entry in entries])


@router.get("/catch-up", response_model=list[model.Exchange])
async def catch_up(context: FromSeat) -> Response:
    """The exchanges that have happened to a player's characters since the player last answered."""
    say = context.say
    return _json([exchanges.exchange(say, entry.group) for entry in log_entries.since_last_choice(context)])


@router.get("/forbidden", response_model=list[model.Option])
async def forbidden(context: FromSeat, question: str) -> Response:
    """The options of a question that the rules don't allow, and why."""
    return _json(forbidden_options(context, question))


@router.post("/preview", response_model=model.Odds)
async def preview(context: FromSeat, reply: Reply) -> Response:
    """What an answer would roll."""
    return _json(odds(context.say, context.view.preview(reply.question, reply.answer())))


@router.post("/answer", status_code=204)
async def answer(context: FromSeat, reply: Reply) -> None:
    """Answer a question. One that is no longer open gives 409. Only the GM may `overrule`."""
    context.room.answer(context.seat, reply.question, reply.answer())


@router.post("/dice", status_code=204)
async def dice(context: FromSeat, rolled: Rolled) -> None:
    """Give the dice that were asked for: each face or their sum, or nothing to have them rolled."""
    words = listed_words(rolled.result)
    numbers = [number for word in words if (number := whole_number(word)) is not None]
    if len(numbers) < len(words) and (wanted := context.view.dice_wanted()):
        raise bad_faces(wanted.count, wanted.sides)
    context.room.type_dice(context.seat, rolled.request, numbers or None)


@router.post("/chat", status_code=204)
async def chat(context: FromSeat, chat: Chat) -> None:
    """Talk, roll a dice command, or change a gauge with `:HP-3`. `speaker` is the id of a combatant whom this
    seat plays. `to` makes it a whisper, and is one of the view's `whisper_to` or, for the GM, a member's id.
    Of requests with the same `once`, only the first acts."""
    context.spend(4)
    seat = context.seat
    cards = {card.id: card for card in context.view.cards() if seat.is_gm or card.id in seat.plays}
    card = cards.get(chat.speaker) or (None if seat.is_gm else next(iter(cards.values()), None))
    name = log_lines.speaker_name(context.say, card, seat.is_gm, context.label)
    context.room.chat(seat, name, chat.text, card.id if card else None, chat.once[:64], chat.to)


@router.get("/overrides", response_model=list[model.Option])
async def overrides(context: FromSeat) -> Response:
    """What this seat can do at any moment. A player gets their own characters' acts that need no turn."""
    return _json(override_options(context))


@router.post("/override", status_code=204)
async def override(context: FromSeat, wanted: Override) -> None:
    """One of the seat's overrides. A player may also use `order` and `dice` on their own characters."""
    stored = wanted.args.get("character")
    if context.seat.is_gm and wanted.option == "enter" and isinstance(stored, str):
        wanted.args["character"] = context.server.registry.library.get(stored, "character").body
    context.room.override(context.seat, Answer(wanted.option, wanted.args), wanted.once[:64])


@router.post("/undo", status_code=204)
async def undo(context: FromSeat, undo: Undo) -> None:
    """Take back the last inputs, but not players' own settings. `moment` comes from the view, so that asking
    twice undoes once."""
    context.room.undo(context.seat, undo.moment, undo.count, undo.new_dice)


@router.get("/go-back", response_model=model.GoingBack)
async def ask_to_go_back(context: FromSeat, skip: Skip, text: str = "") -> Response:
    """For the GM: what would be lost by going back to before the last line of the log but `skip`. With
    `text`, it is the nearest line to that one that begins so."""
    return _json(what_going_back_loses(context, skip, text))


@router.post("/go-back", status_code=204)
async def go_back(context: FromSeat, wanted: GoBack) -> None:
    """Take back the input that led to a line, and all since, in earlier scenes and fights too. Chat stays."""
    context.room.go_back(context.seat, wanted.moment, wanted.line)


def what_going_back_loses(context: SeatContext, skip: int, text: str) -> model.GoingBack:
    if not context.seat.is_gm:
        raise InputError("error-gm-only")
    context.spend(4)
    return going_back(context.say, context.room, skip, text)


def whisper_choices(context: SeatContext) -> list[model.Choice]:
    if not context.seat.is_gm:
        return [model.Choice(TO_THE_GM, "GM")]
    room = context.room
    links, connected = (
        context.server.registry.seat_links.at(room.id),
        {one.id for one in room.watchers.values()},
    )
    return listeners(context.say, links, context.session.save.names, connected)


def forbidden_options(context: SeatContext, question: str) -> list[model.Option]:
    say, view = context.say, context.view
    return [option(say, it) for it in questions.forbidden(view, view.question(question), context.seat.is_gm)]


def override_options(context: SeatContext) -> list[model.Option]:
    say, game = context.say, context.session.game
    usable = []
    for one in (option(say, offer) for offer in context.view.overrides() if not offer.refusal):
        characters = [blank for blank in one.blanks if blank.kind == "character"]
        for blank in characters:
            stored = context.server.registry.library.all("character", game.id)
            blank.choices = [model.Choice(it.id, it.name) for it in stored]
        if all(blank.choices for blank in characters):
            usable.append(one)
    return usable
