"""Whom play is waiting for, in words, as far as one seat may know."""

from collections.abc import Collection

from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.view import View


def waiting_for(say: Narrator, view: View, seated: Collection[str]) -> str:
    """`seated` are the combatants who have a player. The GM answers for the rest."""
    asked = list(dict.fromkeys(view.waiting_for()))
    people = [str(say.argument("who", id)) for id in asked if id in seated]
    if unseated := [id for id in asked if id not in seated]:
        people.append(say("waiting-gm.playing", who=unseated))
    if view.waits_for_a_ruling:
        people.append(say("waiting-gm.ruling"))
    elif not asked and not view.outcome:
        # A fight that has stopped for none of one's own side has stopped for someone. Why is a secret.
        people.append(say("waiting-gm.or-opponent" if view.opponents_among(seated) else "waiting-gm"))
    return say("waiting", people=people) if people else ""
