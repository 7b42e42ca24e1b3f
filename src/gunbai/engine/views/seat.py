"""Who is looking, and which events are addressed to them."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from gunbai.engine.fight import Fight
from gunbai.engine.views.narration import is_whisper


class Seat(Struct, frozen=True):
    """The GM, a player with the ids of their combatants, or a spectator with none."""

    plays: frozenset[str] = frozenset()
    is_gm: bool = False
    id: str = ""
    """The audience of its own secret rolls, and of whispers."""
    table: frozenset[frozenset[str]] | None = None
    """For one that plays nobody in the fight: whom each of the room's seats plays, if that is known."""

    def sides_in(self, fight: Fight[Any]) -> frozenset[str] | None:
        """Those whose secrets it has; None for the GM. A spectator has the party's if every player does."""
        if self.is_gm:
            return None
        if (own := _sides_of(self.plays, fight)) or self.table is None:
            return own
        party, played = fight.party, filter(None, (_sides_of(plays, fight) for plays in self.table))
        return frozenset([party] if all(party in sides for sides in played) else ())

    def is_told(self, event: Mapping[str, Any]) -> bool:
        if self.is_gm or (audience := event.get("audience")) is None:
            return True
        if is_whisper(event):
            return self.id in audience
        if event.get("kind") == "chat":  # Format 1 named the roller's seat by all whom it played.
            return bool(audience) and {self.id, *self.plays}.issuperset(audience)
        return self.id in audience or not self.plays.isdisjoint(audience)


def _sides_of(ids: frozenset[str], fight: Fight[Any]) -> frozenset[str]:
    everyone = fight.state.combatants
    return frozenset(everyone[id].side for id in ids if id in everyone)


GM = Seat(is_gm=True)
