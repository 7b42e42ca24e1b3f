"""Who is looking, and so whom and what they may know."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from gunbai.engine.combatants.combatant import Combatant
from gunbai.engine.rules.rule import CUSTOM_PREFIX

Secrecy = Literal["open", "gauge", "number", "secret"]
"""Other sides know it always, once the gauges are shown, once everything is revealed, or never."""


class Viewer(Struct, frozen=True):
    sides: frozenset[str] | None = None
    """None for the GM."""
    secret_rules: frozenset[str] = frozenset()
    """The ids of those that they may not read."""
    watched: str | None = None
    """A side whose numbers they know, though not its secrets."""

    def is_with(self, one: Combatant) -> bool:
        return self.sides is None or (one.side in self.sides and not one.arrives)

    def sees(self, one: Combatant) -> bool:
        if self.sides is None:
            return True
        return not one.arrives and (not one.unseen_by or not self.sides.issubset(one.unseen_by))

    def knows(self, one: Combatant, secrecy: Secrecy = "number") -> bool:
        if secrecy == "open" or self.is_with(one):
            return True
        return (
            secrecy != "secret"
            and self.sees(one)
            and (one.revealed or one.side == self.watched or (secrecy == "gauge" and one.gauges_shown))
        )

    def knows_number_of(self, id: str | None, everyone: Mapping[str, Combatant]) -> bool:
        """Given an event's `rolled_against`."""
        if id is None or self.sides is None:
            return True
        if id in everyone:
            return self.knows(everyone[id])
        return id.startswith(CUSTOM_PREFIX) and id not in self.secret_rules
