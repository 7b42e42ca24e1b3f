"""What passes between the sheet sites' layouts, which know no game, and the games, which know no layout."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from gunbai.dice.commands.arithmetic import calculate
from gunbai.dice.commands.normalise import VARIABLE, fill_in
from gunbai.dice.commands.results import DiceError
from gunbai.engine.combatants.combatant import Piece
from gunbai.engine.combatants.traits import TraitValue
from gunbai.text.normalise import find, fold, loose, printable
from gunbai.text.phrases import Phrase, phrase

LONGEST_LINE = 400
_DEEPEST_VARIABLE = 8
_FIGURE = re.compile(r"([-+*/()0-9]{1,40}?)(?:\.0)?\s*(?:%|点|ポイント|発|回)?(?:\s*\([^()]*\))?")
_ADDRESS = re.compile(r"\s*https?://\S*")
_MOST_QUOTED = 10


class Status(NamedTuple):
    """A value that play changes."""

    label: str
    value: str
    maximum: str = ""


class PaletteLine(NamedTuple):
    """One line of a chat palette."""

    command: str
    label: str = ""
    comment: str = ""
    """What follows the label, such as the last word of `1D6 【Kick】damage`."""

    @property
    def words(self) -> str:
        return f"{self.label} {self.comment}".strip()

    def __str__(self) -> str:
        return f"{self.command} 【{self.label}】{self.comment}" if self.label else self.command


@dataclass
class Sheet:
    """What a sheet says, as it says it. Nothing in it has been checked."""

    name: str = ""
    system: str = ""
    """Whatever hints at its game and edition: an address, a dice bot or a heading. It is never shown."""
    values: dict[str, str] = field(default_factory=dict)
    statuses: list[Status] = field(default_factory=list)
    skills: list[tuple[str, str]] = field(default_factory=list)
    weapons: list[dict[str, str]] = field(default_factory=list)
    """Each one's cells, by column. `unplaced` has any that fit no column, and `note` has its notes."""
    palette: list[PaletteLine] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)
    """Palette lines that don't roll what they seem to, such as one with a space inside its command."""
    variables: dict[str, str] = field(default_factory=dict)
    """By `loose` name, where a site has its own way of choosing what a {variable} stands for."""
    repeats: list[tuple[str, str]] = field(default_factory=list)
    """The labels that have two different values, each with the value that is used."""
    notes: list[str] = field(default_factory=list)
    """The lines of its memo and its list of belongings. Nothing is read from them, but they may be quoted."""
    form: dict[str, list[str]] = field(default_factory=dict)
    """The fields of a site's form, where only the game knows what their keys mean."""
    kept: dict[str, Any] | None = None
    """On a piece that we exported: the keys of the character that no label or line could carry."""
    edited: list[PaletteLine] = field(default_factory=list)
    """On a piece that we exported: the palette lines that aren't as we wrote them."""
    initiative: int = 0
    piece: Piece | None = None
    picture: Callable[[], bytes] | None = None
    """Unpacks the one that came with it."""
    ends_early: bool = False
    """A text that stops among its weapons, of which there may have been more."""

    @cached_property
    def _by_label(self) -> dict[str, str]:
        labelled = [*self.values.items(), *((one.label, one.value) for one in self.statuses), *self.skills]
        return {loose(label): value for label, value in reversed(labelled) if value}

    def note_repeats(self, labelled: Iterable[tuple[str, str]]) -> dict[str, str]:
        """The first value under each `loose` label. One with another figure later joins `repeats`."""
        first: dict[str, str] = {}
        for label, value in labelled:
            used = first.setdefault(loose(label), value) if value else ""
            if loose(used) != loose(value) and any(map(str.isdecimal, used)):
                self.repeats.append((label, used))
        return first

    def value(self, *labels: str) -> str | None:
        """What stands under the first of these labels that the sheet has filled in."""
        return next((self._by_label[key] for key in map(loose, labels) if key in self._by_label), None)

    def status(self, *labels: str) -> Status | None:
        """As `value`, but a plain value is its own maximum."""
        for label in labels:
            if found := next((one for one in self.statuses if loose(one.label) == loose(label)), None):
                return found
            if value := self.value(label):
                current, _, maximum = fold(value).partition("/")
                return Status(label, current, maximum or current)
        return None

    def cell(self, key: str, row: int = 0) -> str:
        cells = self.form.get(key, [])
        return cells[row] if row < len(cells) else ""

    def expand(self, text: str, but: Collection[str] = ()) -> str:
        """With its {variables} filled in, in half-width capitals. Unknown ones stay, as do those of `but`."""
        for _ in range(_DEEPEST_VARIABLE):
            names = (name for name in VARIABLE.findall(text) if not find(name, but))
            values = {name: self.variables.get(loose(name)) or self.value(name) for name in names}
            known = {name: value[:LONGEST_LINE] for name, value in values.items() if value}
            if not known or len(text) > LONGEST_LINE:
                break
            try:
                text = fill_in(text, known)
            except DiceError:
                break
        return fold(text[:LONGEST_LINE]).upper()

    def number(self, text: str | None, low: int = 0, high: int = 1000) -> int | None:
        """The value of `88％`, `{STR}*5` or `18(+3)`. None for anything else, or for one out of bounds."""
        match = _FIGURE.fullmatch(self.expand(text or ""))
        try:
            number = calculate(match[1]) if match else None
        except DiceError:
            return None
        return number if number is not None and low <= number <= high else None


WEAPON_COLUMNS = ("name", "chance", "damage", "range", "attacks", "capacity", "hp", "malfunction")


class EditablePlace(Struct, frozen=True):
    """A place in a character where a review lets someone write."""

    path: tuple[str, ...]
    """Its keys from the outside in. An item of a list goes by its name, and is added if it isn't there."""
    choices: tuple[str, ...] = ()
    likely: tuple[str, ...] = ()
    """The choices that the sheet points to."""
    adds: bool = False
    """What is written is names to add to a list."""
    numeric: bool = False
    """A number will do as well as one of the choices."""


class Change(Struct):
    path: tuple[str, ...]
    """As an `EditablePlace` has it."""
    value: Any
    """A list is added to whatever is there."""

    def make_in(self, character: dict[str, Any]) -> None:
        mapping, key = mapping_for(character, self.path), self.path[-1]
        mapping[key] = [*mapping.get(key, []), *self.value] if isinstance(self.value, list) else self.value


class OfferedValue(Struct):
    """A value of an offer's first change, which the review has a field for."""

    declared: TraitValue
    given: Any = None
    """None if the text doesn't give it."""

    @property
    def is_a_guess(self) -> bool:
        """A default that does nothing, such as a bonus of 0, is none."""
        return self.given is None and bool(self.declared.default)


class Offer(Struct):
    """Something that a review switches on or off with one click."""

    label: Phrase
    changes: list[Change]
    """What switching it does to the character as it was read."""
    taken: bool = False
    values: list[OfferedValue] = []

    def changes_with(self, typed: Mapping[str, str]) -> list[Change]:
        """With other values, by their ids. One that is emptied has its default."""
        if not typed:
            return self.changes
        first, *others = self.changes
        if isinstance(first.value, list):
            trait = {key: value for key, value in (first.value[0] | typed).items() if value != ""}
            return [Change(first.path, [trait]), *others]
        return [Change(first.path, typed[first.path[-1]] or first.value), *others]


RemarkKind = Literal["read", "assumed", "missing", "suggested"]


class Remark(Struct):
    kind: RemarkKind
    text: Phrase
    blanks: list[EditablePlace] = []
    routine: bool = False
    """True of most sheets, so worth saying in a review but not each time that a scenario uses the sheet."""
    offer: Offer | None = None


class SheetReading(Struct):
    """The character that a game found on a sheet, and everything about it that the sheet didn't say."""

    character: dict[str, Any] = {}
    remarks: list[Remark] = []

    def assume(self, text: Phrase, *blanks: EditablePlace, routine: bool = False) -> None:
        self.remarks.append(Remark("assumed", text, list(blanks), routine))

    def miss(self, text: Phrase, *blanks: EditablePlace, routine: bool = False) -> None:
        self.remarks.append(Remark("missing", text, list(blanks), routine))

    def invite(self, text: Phrase, *blanks: EditablePlace) -> None:
        """Offer these although nothing is amiss."""
        self.remarks.append(Remark("read", text, list(blanks), routine=True))

    def offer(self, kind: RemarkKind, text: Phrase, offer: Offer) -> None:
        self.remarks.append(Remark(kind, text, routine=kind == "suggested", offer=offer))

    def pass_over(self, lines: Iterable[PaletteLine | str], message: str = "review-unused") -> None:
        """Own up to whatever looked as if it mattered, and wasn't used."""
        if shown := [excerpt(str(line)) for line in dict.fromkeys(lines)]:
            self.miss(phrase(message, count=len(shown), lines=shown[:_MOST_QUOTED]), routine=True)

    def take_gauge(self, sheet: Sheet, key: str, *labels: str) -> bool:
        """Store `key` and `max_key` as the sheet has them. False if it has neither."""
        status = sheet.status(*labels) or Status("", "")
        apart = sheet.value(*(f"最大{label}" for label in labels), *(f"{label}最大値" for label in labels))
        current, maximum = sheet.number(status.value, low=-1000), sheet.number(apart or status.maximum, low=1)
        if current is None and maximum is not None and status.value:
            self.miss(phrase("review-unread", text=excerpt(f"{status.label} {status.value}")), *blanks(key))
        found = {key: current, f"max_{key}": maximum}
        self.character |= {name: value for name, value in found.items() if value is not None}
        return current is not None or maximum is not None


def item_named(items: list[Any], name: str) -> dict[str, Any] | None:
    return next((item for item in items if isinstance(item, dict) and item.get("name") == name), None)


def mapping_for(character: dict[str, Any], path: tuple[str, ...]) -> dict[str, Any]:
    """The one that holds the last key of an `EditablePlace`'s path."""
    match path:
        case key, name, _:
            items = character.setdefault(key, [])
            if (item := item_named(items, name)) is None:
                items.append(item := {"name": name})
            return item
        case key, _:
            mapping: dict[str, Any] = character.setdefault(key, {})
            return mapping
    return character


def excerpt(text: str) -> str:
    """As much of a sheet's text as a remark may quote. An address may name an account."""
    return " ".join(printable(_ADDRESS.sub("", text[:LONGEST_LINE])).split())[:60]


def blanks(*keys: str, within: tuple[str, ...] = ()) -> list[EditablePlace]:
    return [EditablePlace((*within, key)) for key in keys]


def unique_name(name: str, taken: Iterable[str]) -> str:
    """Sheets may repeat a name, and our lists may not."""
    taken = set(taken)
    candidates = (name, *(f"{name[:72]}（{number}）" for number in range(2, len(taken) + 2)))
    return next(one for one in candidates if one not in taken)
