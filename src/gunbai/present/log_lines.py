"""How a line of the log is worded, with the terms of its numbers. Its sentence is the `Narrator`'s."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from gunbai.engine.views.cards import CardView
from gunbai.engine.views.narration import Narrator, is_whisper, tallies_in
from gunbai.present import model

Event = Mapping[str, Any]


class TextLine(NamedTuple):
    """For a face that has only text: it keeps its indentation, and says who may see it."""

    kind: str
    text: str
    grade: str
    tallies: list[list[model.Term]]


def line(say: Narrator, event: Event) -> model.Line:
    kind, text = "whisper" if is_whisper(event) else event.get("kind", ""), say.event(event).strip()
    return model.Line(kind, text, _grade(event), "audience" in event, _tallies(say, event))


def text_lines(say: Narrator, events: Iterable[Event], explain: bool = False) -> Iterator[TextLine]:
    for event in events:
        text = say.event(event)
        if "audience" in event:
            text += " " + say("only-gm-sees" if event["audience"] == [] else "not-all-see")
        yield TextLine(event.get("kind", ""), text, _grade(event), _tallies(say, event) if explain else [])


def exported(say: Narrator, line: model.Line) -> str:
    """As a log's text file has it."""
    text = f"-- {line.text} --" if line.kind == "round" else line.text
    return f"[{say('ui-secret')}] {text}" if line.secret else text


def speaker_name(say: Narrator, card: CardView | None, is_gm: bool, seat_label: str) -> str:
    """Someone unseen may talk at the table without being named."""
    if card and not card.unseen:
        return card.name
    return "GM" if is_gm else say("a-player") if card else seat_label or say("spectator")


def annotated(say: Narrator, events: Iterable[Event]) -> list[dict[str, Any]]:
    """Events for programs to read, each with its sentence as `text`."""
    return [{**event, "text": say.event(event)} for event in events]


def _grade(event: Event) -> str:
    return str(event.get("grade") or event.get("note", {}).get("args", {}).get("grade", ""))


def _tallies(say: Narrator, event: Event) -> list[list[model.Term]]:
    return [list(_terms(say, tally)) for tally in tallies_in(event)]


def _terms(say: Narrator, tally: Mapping[str, Any]) -> Iterator[model.Term]:
    for term in tally["terms"]:
        if term["op"] not in ("cap", "floor") or term.get("change"):
            source = say("term-from", by=term.get("rule", ""), id=term.get("rule", ""))
            if waiver := term.get("waived_by"):
                source += " " + say("term-waived", by=waiver)
            yield model.Term(say.term_value(term), say.term_label(term), source)
