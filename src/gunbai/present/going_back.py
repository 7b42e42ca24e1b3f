"""Asking the GM whether to go back to before a line of the log."""

from itertools import islice

from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.seat import GM
from gunbai.present import model
from gunbai.rooms.room import Room
from gunbai.rooms.undo import lost_by_going_back
from gunbai.text.phrases import InputError

_FURTHEST_OFF = 60
"""How far from where a page counted it a line is looked for."""


def going_back(say: Narrator, room: Room, skip: int, text: str = "") -> model.GoingBack:
    """To the last line but `skip`. Given its `text`, to the nearest that reads so, as more may have come."""
    reach = _FURTHEST_OFF if text else 0
    near = islice(enumerate(room.history.latest(GM)), max(0, skip - reach), skip + reach + 1)
    for _, (place, event) in sorted(near, key=lambda line: abs(line[0] - skip)):
        if (line := say.event(event).strip()).startswith(text):
            lost = list(map(say.say, lost_by_going_back(room.history, place)))
            return model.GoingBack(room.moment or "", place, line, lost)
    raise InputError("error-no-such-line")
