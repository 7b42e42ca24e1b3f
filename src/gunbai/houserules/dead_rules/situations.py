"""What can be the case at each moment: whose deed and roll it sees, and who and what is there."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

NO_RESULT = "-"


class Span(NamedTuple):
    """The values that a number can have, both ends included."""

    low: float = -math.inf
    high: float = math.inf


class Situation(Struct, frozen=True):
    """One of the ways in which a moment comes about."""

    deeds: frozenset[str]
    """The kinds that all hold. `written` stands for any of the table's own actions."""
    extras: frozenset[str]
    """Those that may hold besides."""
    results: frozenset[str]
    lacks: frozenset[str]
    """What the moment has, but not in this situation:

    - something in the context: `other`, `weapon`, `attack`, `roll`, or the `counts` of this round's deeds;
    - a word by its id, or one or all of the values that a test could name: `impaled`, `skill=医学`, `spell=`;
    - a state that someone is never in: `actor.down`, `other.standing`, `actor.dead`;
    - an effect that can't act on someone: `actor.delay`.
    """
    names: tuple[str, ...] = ()
    """If any, all that the skill or spell in use can be."""
    patient: bool = False
    """The other party is someone being treated, whom a rule sees only if it asks about treatment."""
    defences: tuple[Situation, ...] = ()
    """The ways in which the attack may have been answered."""
    unaimed: bool = False
    """It is judged on the menu, before its target is picked."""


class Possibilities(Struct, kw_only=True):
    """A game's account of itself, by which a rule that could never act is told from one that could."""

    situations: Mapping[str, Sequence[Situation]]
    """By moment."""
    spans: Mapping[str, Span]
    """Of the game's own numbers, where they are bounded."""
    uncounted: frozenset[str]
    """The kinds that are never chosen from a menu, and so have no count."""
    never: frozenset[str] = frozenset()
    """The names of spells that leave nothing on anyone, and so never hold as tests."""
    weapon_kinds: frozenset[str] = frozenset()
    """Of these flags, a weapon has only one."""
    of_treatment: frozenset[str] = frozenset()
    """The words by which a test asks about treatment."""
    before_the_round: frozenset[str] = frozenset(("joined", "round-start"))
    """The moments that are past before anything else happens in a round."""
    also_waivable: Mapping[str, Sequence[str]] = {}
    """By moment, the rules that have a term in its number without being hooked there."""

    def defences_at(self, moment: str) -> frozenset[str]:
        """The kinds that there name the defence against the attack in hand."""
        answers = (answer for one in self.situations.get(moment, ()) for answer in one.defences)
        return frozenset(kind for answer in answers for kind in answer.deeds | answer.extras)


def situations(
    deeds: str = "",
    results: str = NO_RESULT,
    lacks: str = "",
    names: Iterable[str] = (),
    patient: bool = False,
) -> list[Situation]:
    """Commas part the `deeds` of different situations. In one, `a|b` is either and `?a` may be there too."""
    found = []
    for deed in deeds.split(","):
        extras = frozenset(word[1:] for word in deed.split() if word.startswith("?"))
        for kinds in product(*(word.split("|") for word in deed.split() if not word.startswith("?"))):
            outcomes, missing = frozenset(results.split()), frozenset(lacks.split())
            found.append(Situation(frozenset(kinds), extras, outcomes, missing, tuple(names), patient))
    return found


def varied(
    some: Iterable[Situation],
    results: str = "",
    lacks: str = "",
    extras: str = "",
    defences: Sequence[Situation] = (),
) -> list[Situation]:
    """The same deeds with other results, with more that is lacking, or once they have been answered."""
    return [
        replace(
            one,
            results=frozenset(results.split()) or one.results,
            extras=one.extras.union(extras.replace("?", "").split()),
            lacks=one.lacks.union(lacks.split()),
            defences=tuple(defences) or one.defences,
        )
        for one in some
    ]


def unaimed(some: Iterable[Situation]) -> list[Situation]:
    return [replace(one, unaimed=True) for one in varied(some, lacks="other")]


def turned(some: Iterable[Situation], victim: str = "actor") -> list[Situation]:
    """An attack as its target sees it, or one who looks on at an `ally`."""
    roles = {"actor": "other", "other": victim}

    def swapped(lack: str) -> str:
        role, dot, state = lack.partition(".")
        return roles.get(role, role) + dot + state if dot else lack

    return [replace(one, lacks=frozenset(map(swapped, one.lacks))) for one in some]


def of_time(at_the_edges: str = "", in_a_turn: str = "") -> dict[str, list[Situation]]:
    """These come only to those who are standing."""
    edges, turn = (situations(lacks=f"actor.down {more}") for more in (at_the_edges, in_a_turn))
    return {
        **dict.fromkeys(("joined", "round-start"), varied(edges, lacks="counts")),
        **dict.fromkeys(("turn-start", "turn-end", "action"), turn),
        "round-end": edges,
    }


def of_attacks(
    declared: Sequence[Situation],
    hit: Sequence[Situation],
    missed: Sequence[Situation],
    wounding: Sequence[Situation],
    other_harm: Sequence[Situation],
    never_felled: str,
) -> dict[str, list[Situation]]:
    """All but `other_harm` are as the attacker sees them. The newly fallen lack `never_felled`."""
    out = " ".join(f"other.{state}" for state in ("standing", *never_felled.split()))
    felling = varied(wounding, lacks=f"{out} actor.attack")
    suffered = [*turned(wounding), *other_harm]
    return {
        "attacking": [*declared],
        "attacked": turned(declared),
        "ally-attacked": varied(turned(declared, "ally"), lacks="actor.down"),
        "hit": [*hit],
        "being-hit": turned(hit),
        "missed": [*missed],
        "being-missed": turned(missed),
        "hurt": suffered,
        "dealt": [*wounding],
        "felled": turned(varied(turned(suffered), lacks=f"{out} other.attack")),
        "felling": felling,
    }
