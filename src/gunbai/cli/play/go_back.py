"""Choosing a line of the log to go back to, and confirming what that loses."""

from gunbai.cli.play.arguments import ArgumentReader
from gunbai.cli.terminal import Terminal
from gunbai.engine.decisions.params import Number
from gunbai.engine.play import inputs
from gunbai.engine.play.session import Session
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.view import View
from gunbai.text.phrases import InputError
from gunbai.text.schema import read

_LINES_LISTED = 20


def ask_how_far(
    terminal: Terminal, say: Narrator, arguments: ArgumentReader, session: Session, words: list[str]
) -> int:
    """How many entries to take back, or 0 if the GM thinks better of it. Lines are numbered from the end."""
    lines = list(View(session).latest())
    for number, (_, event) in [] if words else reversed(list(enumerate(lines[:_LINES_LISTED], 1))):
        terminal.show(f"{number:>3} {say.event(event)}")
    if not (chosen := arguments.fill([Number("line", 0, len(lines), 0)], words[:1])["line"]):
        return 0
    place, event = lines[int(chosen) - 1]
    if not (count := inputs.count_since(session, place)):
        raise InputError("error-nothing-since")
    terminal.show(f"{say('go-back')}: {say.event(event).strip()}", "bold")
    terminal.show(say("go-back.lost"))
    for name in inputs.in_brief(session, count):
        terminal.show(f"  {say.say(name)}")
    return count if read(terminal.read(say("go-back-prompt") + " ").strip() or False, bool) else 0
