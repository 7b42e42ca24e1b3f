"""The part of the fight page that says what this seat is asked, and when a bot answers in its place."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from gunbai.engine.views.questions import Prompt
from gunbai.present import model
from gunbai.web.rendering import part
from gunbai.web.request_context import SeatContext


@dataclass
class Asked:
    id: str
    """The same for as long as it is open, so that a browser alerts once."""
    kind: Literal["question", "ruling", "dice", "roll"]
    left_to_player: bool = False


def turn_html(
    context: SeatContext, fight: model.Fight, prompts: list[Prompt], connected: Collection[str]
) -> str:
    """`connected` are, for the GM, the combatants whose players have the page open."""
    asked = list(_asked(fight, prompts, connected, context.seat.is_gm))
    in_play = fight.scene or not fight.over
    on_bots = [one.id for one in fight.cards if in_play and one.bot and one.yours]
    return part("turn.html", "turn", context.say, asked, on_bots) if asked or on_bots else ""


def _asked(
    fight: model.Fight, prompts: list[Prompt], connected: Collection[str], is_gm: bool
) -> Iterator[Asked]:
    for roll in () if is_gm else fight.requests:
        yield Asked(f"{roll.question} {roll.option}", "roll")
    if dice := fight.dice:
        yield Asked(dice.id, "dice", dice.who in connected)
    for one in prompts:
        yield Asked(one.id, "ruling") if one.referee else Asked(one.id, "question", one.who in connected)
