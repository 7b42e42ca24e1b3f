"""The moments at which a written rule can act, and what it can see there."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from gunbai.engine.fight import Fight
from gunbai.text.schema import LARGEST_NUMBER

Sort = Literal["number", "grade", "option", "cost", "event", "action"]
"""The first four are queries, at which nothing may be rolled, changed or asked."""


class Context(Struct):
    """A moment as one combatant sees it. The game's own objects are read only by the game's own words."""

    fight: Fight[Any]
    actor: Any
    other: Any = None
    tags: frozenset[str] = frozenset()
    """What the actor is doing."""
    attack: Any = None
    check: Any = None
    grade: str = ""
    """The latest result: the check's, or until that is rolled the attack's."""
    weapon: Any = None
    ally: Any = None
    amount: int = 0
    row: int = 0
    """What was rolled on a statement's table."""
    subject: Any = None
    patient: Any = None
    """Whoever is being treated."""
    verdict: Literal["", "to come", "in"] = ""
    """Of a roll that opens a contest. Rules that ask if it succeeded see it only once that is `in`."""
    rule: str = ""
    """The name of the rule that is looking."""


Contexts = Callable[[Fight[Any], Any], Iterable[Context]]


class HookSite(NamedTuple):
    """A hook point, and the contexts that its subject makes."""

    point: Any
    contexts: Contexts
    keys: tuple[str, ...] = ()
    by_tags: bool = False
    """The point's hooks are keyed by the same tags that its contexts have."""


class Moment(Struct):
    """Its name is the message `when-<id>`."""

    id: str
    sort: Sort
    places: tuple[HookSite, ...]
    has: frozenset[str]
    """What its contexts may hold or allow, so that a rule which needs more is refused when it is read."""
    most: int = LARGEST_NUMBER
    """The highest that a rule can make its number. One that has a highest can't be made negative either."""


def moment(id: str, sort: Sort, has: str, *places: HookSite, most: int = LARGEST_NUMBER) -> Moment:
    return Moment(id, sort, places, frozenset(has.split()), most)


class AbsentError(Exception):
    """A formula has no value here: it speaks of someone who isn't in the context, or divides by zero."""
