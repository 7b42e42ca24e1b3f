"""Who is looking, and which events are addressed to them."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from gunbai.engine.fight import Fight
from gunbai.engine.views.narration import is_whisper
from gunbai.engine.views.viewer import Viewer


class Seat(Struct, frozen=True):
    """The GM, a player with the ids of their combatants, or a spectator with none."""

    plays: frozenset[str] = frozenset()
    is_gm: bool = False
    id: str = ""
    """The audience of its own secret rolls, and of whispers."""
    others: frozenset[frozenset[str]] | None = None
    """For one that plays nobody in the fight: whom each of the room's seats plays, if that is known."""

    def viewer_of(self, fight: Fight[Any]) -> Viewer:
        """A spectator has no secrets. It has the party's numbers unless a player visibly opposes it."""
        if self.is_gm:
            return Viewer()
        everyone = fight.state.combatants
        viewer = Viewer(frozenset(everyone[id].side for id in self.plays if id in everyone))
        if viewer.sides or self.others is None:
            return viewer
        party = fight.party
        for plays in self.others:
            seen = {everyone[id].side for id in plays if id in everyone and viewer.sees(everyone[id])}
            if seen and party not in seen:
                return viewer
        return Viewer(frozenset(), watched=party)

    def controls(self, id: str) -> bool:
        return self.is_gm or id in self.plays

    def is_told(self, event: Mapping[str, Any]) -> bool:
        if self.is_gm or (audience := event.get("audience")) is None:
            return True
        if is_whisper(event):
            return self.id in audience
        if event.get("kind") == "chat":  # Format 1 named the roller's seat by all whom it played.
            return bool(audience) and {self.id, *self.plays}.issuperset(audience)
        return self.id in audience or not self.plays.isdisjoint(audience)


GM = Seat(is_gm=True)
