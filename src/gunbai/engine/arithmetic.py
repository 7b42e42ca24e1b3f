"""Adding up a tally's terms."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from gunbai.dice.notation import Dice

if TYPE_CHECKING:
    from gunbai.engine.rules.tally import Term

_STAGES = {"base": 0, "raise": 1, "add": 2, "times": 3, "cap": 4, "floor": 5}


def add_up(terms: list[Term], roll: Callable[[Dice], int] | None, fired: list[str]) -> int:
    """Without `roll`, dice stay unrolled and count as their average. Rules that matter go into `fired`."""
    if len(terms) > 1:
        terms.sort(key=_stage)
    numerator, denominator, total = 0, 1, 0
    for term in terms:
        if term.waived_by:
            continue
        if term.dice is not None:
            term.amount = int((roll(term.dice) if roll else term.dice.mean) / term.per)
        match term.op:
            case "base":
                numerator = term.amount
            case "add":
                numerator += term.amount
            case "floor":
                numerator = max(numerator, term.amount * denominator)
            case "times":
                numerator *= term.amount
                denominator *= term.per
            case "cap":
                numerator = min(numerator, term.amount * denominator)
            case "raise":
                numerator = max(numerator, term.amount)
        term.change = change = numerator // denominator - total
        if change:
            total += change
            fired.append(term.rule)
    return total


def _stage(term: Term) -> int:
    return _STAGES[term.op]
