"""Bringing combatants into a fight under names and ids of their own."""

import re
from itertools import count

from gunbai.engine.state import MOST_COMBATANTS, C, State
from gunbai.text.phrases import InputError


def enlist(state: State[C], newcomer: C) -> None:
    if len(state.combatants) >= MOST_COMBATANTS:
        raise InputError("error-too-many-combatants", limit=MOST_COMBATANTS)
    taken = {one.name for one in state.combatants.values()}
    stem, _ = split_number(newcomer.name)
    if newcomer.name in taken or numbered(newcomer.name, 1) in taken:
        newcomer.name = next(name for number in count(2) if (name := numbered(stem, number)) not in taken)
    newcomer.id = f"c{len(state.combatants) + 1}"
    state.combatants[newcomer.id] = newcomer


def numbered(name: str, number: int) -> str:
    return f"{name}#{number}"


def split_number(name: str) -> tuple[str, str]:
    """A name, and the suffix that tells copies apart."""
    match = re.fullmatch(r"(.+)(#[0-9]+)", name)
    return (match[1], match[2]) if match else (name, "")
