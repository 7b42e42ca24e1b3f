"""Where a fight's dice come from: the GM's say-so, someone's real dice, a script, or the seed."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct

from gunbai.dice import seeded
from gunbai.dice.notation import faces_from
from gunbai.engine.combatants.combatant import Combatant
from gunbai.engine.state import ForcedRoll, State
from gunbai.text.phrases import Phrase

ByHand = Callable[[int, int], Sequence[int] | None]
"""Has someone roll so many dice of so many sides. None leaves them to the seed after all."""


class Goal(Struct):
    """What a roll must show, for whoever types it in."""

    text: Phrase
    rolled_against: str | None = None
    """Whose number it shows besides, as an event has it."""


class DiceWanted(Struct):
    """A step stands still until these dice are typed in."""

    who: str
    purpose: str
    goal: Goal | None
    count: int
    sides: int


def forced_roll(state: State[Any], who: str, count: int, sides: int) -> ForcedRoll | None:
    return next((it for it in state.forced if (it.who, it.count, it.sides) == (who, count, sides)), None)


class DiceSource:
    def __init__(self, script: Iterable[int] | None = None) -> None:
        self.ask: Callable[[DiceWanted], Sequence[int] | None] | None = None
        """Set while a step is being played, by whatever has the dice that people typed."""
        self.script = None if script is None else deque(script)
        """When given, the face of every die in turn, in place of the seed."""

    def by_hand(self, who: str, purpose: str, goal: Goal | None) -> ByHand:
        return lambda count, sides: (
            self.ask(DiceWanted(who, purpose, goal, count, sides)) if self.ask else None
        )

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
        # The stream moves on whoever rolls, so that one forced roll changes no later one.
        stream = f"{(lender or who).id}/{purpose}"
        first = state.streams.get(stream, 0)
        state.streams[stream] = first + count
        if by_hand and (typed := by_hand(count, sides)):
            return faces_from(typed, count, sides)
        if state.forced and (forced := forced_roll(state, who.id, count, sides)):
            state.forced.remove(forced)
            return forced.faces
        if self.script is not None:
            return faces_from([self.script.popleft() for _ in range(count)], count, sides)
        return [seeded.face(state.seed, stream, index, sides) for index in range(first, first + count)]
