"""Those to whom the GM can whisper: one entry for each player."""

from collections.abc import Collection, Mapping, Sequence

from gunbai.engine.views.narration import Narrator
from gunbai.present.model import Choice
from gunbai.rooms.seats import SeatLink


def listeners(
    say: Narrator, links: Sequence[SeatLink], names: Mapping[str, str], connected: Collection[str]
) -> list[Choice]:
    """Every member has a link of their own, which nobody holds if their player came by the invitation.

    So such a link is listed as its character, who stands for whoever plays them when the whisper is sent.
    """
    have_a_player = {id for link in links if not link.called_after(names) for id in link.plays}
    labels: dict[str, str] = {}
    for link in sorted(links, key=lambda link: not link.plays):
        character = link.called_after(names)
        if link.label and not character:
            cast = [id for id in link.plays if id in names]
            labels[link.id] = say("whisper-player", player=link.label, who=cast) if cast else link.label
            continue
        name = say.name(link.label) or say("spectator")
        if link.id in connected:
            labels[character or link.id] = name
        elif character not in have_a_player:
            labels.setdefault(character or link.id, say("whisper-absent", name=name))
    return [Choice(*entry) for entry in labels.items()]
