"""The stored form of a fight: its log, and a snapshot and journal for each step that can be undone."""

import re
from functools import cache
from typing import Any, cast

import msgspec
from msgspec import Raw, Struct, field

from gunbai.engine.combatants.combatant import C, Combatant
from gunbai.engine.decisions.options import Answer
from gunbai.engine.rules.faults import Fault
from gunbai.engine.rules.rule_set import Settings
from gunbai.engine.state import State
from gunbai.text.phrases import InputError, Phrase
from gunbai.text.schema import decode_notation, encode_notation

FORMAT = "gunbai-save"
VERSION = 2
_FORMAT_KEY = re.compile(rb'"format"\s*:\s*"(gunbai-[a-z]+)')


class Summary(Struct, omit_defaults=True):
    """What an entry came to when it was played, so that undo can name it without a replay."""

    at: int
    """How many of its step's events came before it."""
    label: Phrase
    who: str | None = None
    """Whose choice or dice it was. None for the GM's."""
    people: list[str] = []
    """Whom it was aimed at."""


class _Entry(Struct, kw_only=True, omit_defaults=True):
    summary: Summary | None = None
    """Format 1 has none, until its step is replayed."""


class Answered(_Entry, tag="answer"):
    index: int
    answer: Answer


class Typed(_Entry, tag="dice"):
    faces: list[int] | None


class Overrode(_Entry, tag="override"):
    answer: Answer
    own_setting: bool = False
    """A player made it for their own character, or it is a portrait or a colour. Undo passes over it."""


class Acted(_Entry, tag="action"):
    """Of a member, in a scene."""

    who: str
    answer: Answer


JournalEntry = Answered | Typed | Overrode | Acted
"""Something that a person put in. Bots' answers follow from the state, and are not kept."""


class SavedStep(Struct, omit_defaults=True):
    number: int
    snapshot: Raw
    journal: list[JournalEntry] = []
    fault: Fault | None = None
    """The step raised, so the GM is asked what to do in its place."""


class Wording(Struct, omit_defaults=True):
    """A name for something that was put in, and who may read it besides the GM. None is everyone."""

    name: Phrase
    audience: tuple[str, ...] | None = None


class LogEntry(Struct, omit_defaults=True):
    """An event as plain fields, so that it displays whatever becomes of the code that made it."""

    event: dict[str, Any]
    redacted: dict[str, Any] | bool = field(default=True, name="veiled")
    """For those who may not see the subject's numbers: another event, the same one (True), or none."""
    step: int | None = None
    """The step whose replay gives this event. None for history that no replay gives."""
    undone: bool = False
    taken_back: list[list[Wording]] = []
    """On the line of an undo: for each input, its names with the fullest first."""
    procedure: int = 0
    """Which of its step's gave it: 0 is the step's own, and each override or scene's action has another."""


class Save(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    game: str
    title: str
    rules: Settings
    serial: int = 0
    """How often play has been taken back, which may change lines that are already in the log."""
    answers: dict[str, int] = {}
    """How many of each person's questions have closed, which is the id of their next. It only grows, so no
    id comes round again, and it counts nothing that the person didn't see."""
    names: dict[str, str] = {}
    """Everyone's name by id, those whose arrival was undone included."""
    last_choices: dict[str, int] = {}
    """How long the log was when each combatant's own player last answered."""
    steps: list[SavedStep] = []
    log: list[LogEntry] = []


class Header(Struct):
    format: str = ""
    version: int = 0


def encode(save: Save) -> bytes:
    return msgspec.json.encode(save)


def formats_in(data: bytes) -> set[str]:
    """Wherever they stand, since an editor may have sorted the keys."""
    return {name.decode() for name in _FORMAT_KEY.findall(data)}


def is_save(data: bytes) -> bool:
    """Whether this was ever a save, even if it is damaged now. A file that only holds saves is none."""
    return formats_in(data) == {FORMAT}


def decode(data: bytes) -> Save:
    if not is_save(data):
        raise InputError("error-not-a-save")
    try:
        if (version := msgspec.json.decode(data, type=Header).version) > VERSION:
            raise InputError("error-newer-version", version=version, known=VERSION)
        save = _decode_by_lines(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError("error-damaged-save", reason=str(error)) from None
    if not save.steps:
        raise InputError("error-damaged-save", reason="steps")
    return save


def _decode_by_lines(data: bytes) -> Save:
    """In one call, a long log would keep every other thread waiting."""
    parts = msgspec.json.decode(data, type=dict[str, Raw])
    lines = msgspec.json.decode(parts.pop("log", b"[]"), type=list[Raw])
    save, decoder = msgspec.json.decode(msgspec.json.encode(parts), type=Save), msgspec.json.Decoder(LogEntry)
    save.log = [decoder.decode(line) for line in lines]
    return save


def snapshot(state: State[Any]) -> bytes:
    return msgspec.json.encode(state, enc_hook=encode_notation)


@cache
def _decoder(combatant: type[Combatant]) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(State[combatant], dec_hook=decode_notation)  # type: ignore[valid-type]


def restore_state(data: bytes | Raw, combatant: type[C]) -> State[C]:
    try:
        return cast("State[C]", _decoder(combatant).decode(data))
    except msgspec.DecodeError as error:
        raise InputError("error-damaged-save", reason=str(error)) from None
