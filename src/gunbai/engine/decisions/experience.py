"""Experience that the GM awards and a character spends. A game says what it buys."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import PASS, Option
from gunbai.engine.decisions.overrides import everyone
from gunbai.engine.decisions.params import Number
from gunbai.engine.fight import Fight
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.vetoes import Veto
from gunbai.text.phrases import Phrase, phrase
from gunbai.text.schema import LARGEST_NUMBER

AWARD, GROW = "award", "grow"
_MOST_POINTS = 100_000


def award_option(fight: Fight[Any], usual: int) -> Option:
    """The GM's call in a scene."""
    points = Number("points", 0, _MOST_POINTS, usual)
    return Option(AWARD, partial(_award, fight), params=(everyone(fight), points))


def ask_for_award(fight: Fight[Any], me: Any) -> Steps[None]:
    """The same as a question, for growth outside a room."""
    award = Option(AWARD, partial(_award, fight, [me]), params=(Number("points", 0, _MOST_POINTS, 0),))
    yield from fight.ask(Decision(fight, AWARD, me, default=award, referee=True))


def purchase_option(
    fight: Fight[Any], me: Any, item: str, name: Phrase, cost: int, gain: Callable[[], None]
) -> Option:
    def buy() -> None:
        fight.adjust(me, "experience", max(0, me.experience - cost))
        gain()

    short = [Veto("experience", {"has": me.experience})] if me.experience < cost else []
    return Option(
        GROW,
        buy,
        item,
        vetoes=[Veto("dead")] if "dead" in me.effects else short,
        price=phrase("price-experience", cost=cost),
        group="growth",
        name=name,
    )


def ask_for_purchases(
    fight: Fight[Any], me: Any, offer: Callable[[Fight[Any], Any], Iterable[Option]]
) -> Steps[None]:
    """Until they stop, or can afford no more."""
    while True:
        decision = Decision(fight, GROW, me, options=list(offer(fight, me)), about={"has": me.experience})
        if (yield from fight.ask(decision)).verb == PASS:
            return


def _award(fight: Fight[Any], people: list[Any], points: int) -> None:
    for who in people:
        fight.adjust(who, "experience", min(LARGEST_NUMBER, who.experience + points))
