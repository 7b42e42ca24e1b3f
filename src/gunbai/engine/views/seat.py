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
    seated: frozenset[str] | None = None
    """For one that plays nobody in the fight: whom the room's other seats play, if that is known."""

    def viewer_of(self, fight: Fight[Any]) -> Viewer:
        """A spectator has no secrets. It has the party's numbers, unless a visible foe has a player."""
        if self.is_gm:
            return Viewer()
        everyone = fight.state.combatants
        viewer = Viewer(frozenset(everyone[id].side for id in self.plays if id in everyone))
        if viewer.sides or self.seated is None:
            return viewer
        played = (everyone[id] for id in self.seated if id in everyone)
        is_opposed = any(one.side != fight.party and viewer.sees(one) for one in played)
        return viewer if is_opposed else Viewer(frozenset(), watched=fight.party)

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
