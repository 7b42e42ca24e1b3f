"""The JSON API. The fight page sends its answers through it, and a bot can use it alone."""

from dataclasses import dataclass, field
from itertools import islice
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Query, Response

from gunbai.dice.notation import bad_faces
from gunbai.engine.decisions.options import Answer
from gunbai.present import fight_view, log_lines, model, questions
from gunbai.present.option_odds import odds
from gunbai.present.options import option
from gunbai.text.normalise import fold, whole_number
from gunbai.web.request_context import Seated, Visit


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
class Chat:
    text: str
    speaker: str = ""
    once: str = ""


def _json(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


@router.get("/view", response_model=model.Fight)
async def view(visit: Seated) -> Response:
    """Everything that this seat may see, and the questions that wait for it."""
    say, view = visit.say, visit.view
    fight = fight_view.for_seat(say, visit.table, visit.seat)
    fight.questions = [questions.open_question(say, view, one.id) for one in view.prompts()]
    return _json(fight)


@router.get("/log", response_model=list[model.Line])
async def log(
    visit: Seated,
    skip: Annotated[int, Query(ge=0, le=10**7)] = 0,
    count: Annotated[int, Query(ge=1, le=500)] = 100,
) -> Response:
    """The last lines but `skip`, in the order in which they happened."""
    say, events = visit.say, list(islice(visit.view.latest(), skip, skip + count))
    return _json([log_lines.line(say, event) for _, event in reversed(events)])


@router.get("/forbidden", response_model=list[model.Option])
async def forbidden(visit: Seated, question: str) -> Response:
    """The options of a question that the rules don't allow, and why."""
    return _json(forbidden_options(visit, question))


@router.post("/preview", response_model=model.Odds)
async def preview(visit: Seated, reply: Reply) -> Response:
    """What an answer would roll."""
    return _json(odds(visit.say, visit.view.preview(reply.question, reply.answer())))


@router.post("/answer", status_code=204)
async def answer(visit: Seated, reply: Reply) -> None:
    """Answer a question. One that is no longer open gives 409. Only the GM may `overrule`."""
    visit.table.answer(visit.seat, reply.question, reply.answer())


@router.post("/dice", status_code=204)
async def dice(visit: Seated, rolled: Rolled) -> None:
    """Give the dice that were asked for: each face or their sum, or nothing to have them rolled."""
    words = fold(rolled.result).replace(",", " ").replace("、", " ").split()
    numbers = [number for word in words if (number := whole_number(word)) is not None]
    if len(numbers) < len(words) and (wanted := visit.view.dice_wanted()):
        raise bad_faces(wanted.count, wanted.sides)
    visit.table.type_dice(visit.seat, rolled.request, numbers or None)


@router.post("/chat", status_code=204)
async def chat(visit: Seated, chat: Chat) -> None:
    """Talk, or roll a dice command. `speaker` is the id of a combatant whom this seat plays. Of requests
    with the same `once`, only the first acts."""
    visit.spend(4)
    seat, say = visit.seat, visit.say
    cards = {card.id: card for card in visit.view.cards() if seat.is_gm or card.id in seat.plays}
    card = cards.get(chat.speaker) or (None if seat.is_gm else next(iter(cards.values()), None))
    # Someone unseen may talk at the table without being named.
    name = (
        card.name
        if card and not card.unseen
        else "GM"
        if seat.is_gm
        else say("a-player")
        if card
        else visit.label
    )
    visit.table.chat(seat, name or say("spectator"), chat.text, card.id if card else None, chat.once[:64])


@router.get("/overrides", response_model=list[model.Option])
async def overrides(visit: Seated) -> Response:
    """What this seat can do at any moment. A player gets their own characters' acts that need no turn."""
    return _json(override_options(visit))


@router.post("/override", status_code=204)
async def override(visit: Seated, wish: Override) -> None:
    """One of the seat's overrides. A player may also use `order` and `dice` on their own characters."""
    library = visit.site.registry.library
    if visit.seat.is_gm and wish.option == "enter" and isinstance(kept := wish.args.get("character"), str):
        wish.args["character"] = library.get(kept, "character").body
    visit.table.override(visit.seat, Answer(wish.option, wish.args), wish.once[:64])


@router.post("/undo", status_code=204)
async def undo(visit: Seated, undo: Undo) -> None:
    """Take back the last inputs. `moment` comes from the view, so that asking twice undoes once."""
    visit.table.undo(visit.seat, undo.moment, undo.count, undo.new_dice)


def forbidden_options(visit: Visit, question: str) -> list[model.Option]:
    say, view = visit.say, visit.view
    return [option(say, it) for it in questions.forbidden(view, view.question(question), visit.seat.is_gm)]


def override_options(visit: Visit) -> list[model.Option]:
    say, game = visit.say, visit.table.session.game
    usable = []
    for one in (option(say, offer) for offer in visit.view.overrides() if not offer.refusal):
        characters = [blank for blank in one.blanks if blank.kind == "character"]
        for blank in characters:
            stored = visit.site.registry.library.all("character", game.id)
            blank.choices = [model.Choice(it.id, it.name) for it in stored]
        if all(blank.choices for blank in characters):
            usable.append(one)
    return usable
