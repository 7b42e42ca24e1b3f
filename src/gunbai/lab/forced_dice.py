"""Dice for trying a rule out, which are made to show the rare results in turn."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any

from gunbai.engine.combatants.combatant import Combatant
from gunbai.engine.play.dice_source import ByHand, DiceSource
from gunbai.engine.state import State
from gunbai.text.normalise import fold

_MOST_NAMED = 6


class ForcedDice(DiceSource):
    """Each kind of roll goes through its own list of totals, mixed with as many usual rolls."""

    def __init__(self, seed: int, wording: str) -> None:
        """The numbers in a rule's `wording` are among the totals, and so are those next to them."""
        super().__init__()
        self.random = Random(seed)
        self._named = list(dict.fromkeys(map(int, re.findall("[0-9]{1,3}", fold(wording)))))[:_MOST_NAMED]
        self._to_come: dict[tuple[str, int, int], list[int | None]] = {}

    def roll(
        self,
        state: State[Any],
        who: Combatant,
        purpose: str,
        by_hand: ByHand | None,
        count: int,
        sides: int,
        lender: Combatant | None = None,
    ) -> Sequence[int]:
        kind = purpose, count, sides
        if not self._to_come.get(kind):
            self._to_come[kind] = self._totals(count, count * sides)
        if (total := self._to_come[kind].pop()) is None or not count:
            return super().roll(state, who, purpose, by_hand, count, sides, lender)
        return [(total + die) // count for die in range(count)]

    def _totals(self, lowest: int, highest: int) -> list[int | None]:
        """The ends and the edges of a twentieth at each, which is where criticals and fumbles are."""
        edge = highest // 20
        rare = {lowest, highest, lowest + edge, highest - edge, lowest + edge - 1, highest - edge + 1}
        rare |= {number + step for number in self._named for step in (-1, 0, 1)}
        forced = [lowest, highest, *sorted(total for total in rare if lowest <= total <= highest)]
        totals: list[int | None] = [*forced, *[None] * len(forced)]
        self.random.shuffle(totals)
        return totals
