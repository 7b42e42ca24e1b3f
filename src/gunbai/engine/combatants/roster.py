"""Bringing combatants into a fight under names and ids of their own."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from zlib import crc32

from gunbai.engine.combatants.combatant import C, Combatant
from gunbai.engine.state import MOST_COMBATANTS, State
from gunbai.text.normalise import closest, find
from gunbai.text.phrases import InputError


def add_combatants(state: State[C], newcomer: C) -> None:
    """Those never yet seen come by their names and ids without affecting anyone else's."""
    everyone = state.combatants
    if len(everyone) >= MOST_COMBATANTS:
        raise InputError("error-too-many-combatants", limit=MOST_COMBATANTS)
    if newcomer.never_seen:
        stem, _ = split_number(newcomer.name)
        if state.first_number > 1:  # A namesake may have lurked in one of the room's earlier fights.
            stem = f"{stem}@{state.first_number}"
        ids = (f"c{crc32(f'{stem}/{attempt}'.encode(errors='replace')):08x}" for attempt in count())
        newcomer.name = _free_name(newcomer.name, everyone.values())
    else:
        ids = (f"c{number}" for number in count(state.first_number))
        _name_among_the_seen(state, newcomer, newcomer.name)
    newcomer.id = next(id for id in ids if id not in everyone)
    everyone[newcomer.id] = newcomer
    for group in (group for one in state.objectives for group in one.groups if group.takes_copies):
        if any(_is_alike(everyone[id], newcomer) for id in group.ids):
            group.ids.append(newcomer.id)


def _is_alike(one: Combatant, other: Combatant) -> bool:
    return one.side == other.side and split_number(one.name)[0] == split_number(other.name)[0]


def next_number(state: State[C]) -> int:
    """The first that is above every id given so far. A lurker's id has eight digits, and is no number."""
    numbers = (int(id[1:]) + 1 for id in state.combatants if len(id) < 9)
    return max([state.first_number, *numbers])


def introduce(state: State[C], lurker: C, with_copies: bool = False) -> None:
    """On being seen for the first time, as number 3 would tell of two others.

    The first of several that appear together is number 1.
    """
    stem, _ = split_number(lurker.name)
    seen = (one.name for one in state.combatants.values() if one is not lurker and not one.never_seen)
    _name_among_the_seen(state, lurker, numbered(stem, 1) if with_copies and stem not in seen else stem)


def _name_among_the_seen(state: State[C], one: C, wanted: str) -> None:
    others = [other for other in state.combatants.values() if other is not one]
    one.name = _free_name(wanted, [other for other in others if not other.never_seen])
    for other in others:
        if other.name == one.name:
            other.name = _free_name(other.name, [one, *others])


def _free_name(wanted: str, others: Iterable[Combatant]) -> str:
    taken = {one.name for one in others}
    if wanted not in taken and numbered(wanted, 1) not in taken:
        return wanted
    stem, _ = split_number(wanted)
    return next(name for number in count(2) if (name := numbered(stem, number)) not in taken)


def side_called(word: str, sides: Sequence[str], party: str) -> str:
    """The side already in the fight that `word` means, or else a new one of that name."""
    if side := find(word, (*sides, "party", "enemy")):
        word = side
    for alike in (("party", "PC", "味方", party), ("enemy", "enemies", "敵", "てき", "エネミー")):
        if find(word, alike):
            return next((side for side in sides if find(side, alike)), word)
    return word


def party_of(state: State[C], party: str) -> str:
    """If no side is called the party, the first to be listed is taken for it."""
    return _party_among(tuple([one.side for one in state.combatants.values()]), party)


def party_first(state: State[C], party: str) -> list[str]:
    """The sides."""
    sides, ours = dict.fromkeys(one.side for one in state.combatants.values()), party_of(state, party)
    return sorted(sides, key=lambda side: side != ours) or [ours]


@lru_cache(maxsize=64)
def _party_among(sides: tuple[str, ...], party: str) -> str:
    return side_called("party", sides, party)


def likely_meant(side: str, sides: Sequence[str]) -> str | None:
    """The side for which a new one looks like a slip. `gang 1` and `gang 2` are plainly two."""
    guess = None if side in sides else closest(side, sides, cutoff=0.8)
    return guess if guess and not side[-1].isdigit() and guess[:-1] != side[:-1] else None


def numbered(name: str, number: int) -> str:
    return f"{name}#{number}"


def split_number(name: str) -> tuple[str, str]:
    """A name, and the suffix that tells copies apart."""
    match = re.fullmatch(r"(.+)(#[0-9]+)", name)
    return (match[1], match[2]) if match else (name, "")
