"""Turning events and tallies into sentences."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gunbai.engine.combatants.roster import split_number
from gunbai.engine.game import Game
from gunbai.engine.rules.rule import CUSTOM_PREFIX, TRAIT_PREFIX, message_key, name_of
from gunbai.engine.rules.tally import Tally
from gunbai.text.catalog import Catalog
from gunbai.text.normalise import printable
from gunbai.text.phrases import Phrase
from gunbai.text.schema import plain

_SPECIALITY = re.compile(r"(.+)（(.+)）")
_ROLL_NUMBER = re.compile(r"^(#\d+)\n")
_PEOPLE = ("who", "target")
_NAMED_THINGS = ("item", "skill", "detail", "name")


class Narrator(Catalog):
    """A catalogue that also knows a fight's names, and how to show working.

    It goes by an argument's name: `who` and `target` are combatants, `by` is a rule, `side` a side,
    `gauge`, `grade` and `tactics` are looked up, and `item`, `skill` and `detail` may be in the game's
    vocabulary.
    """

    def __init__(
        self,
        language: str,
        game: Game[Any],
        names: Mapping[str, str] | None = None,
        packages: Sequence[str] = (),
    ) -> None:
        super().__init__(language, [game.package, *packages, *game.more_messages])
        self._names = {} if names is None else names
        self._translations = game.translations(language)
        self._named: dict[str, str] = {}

    def event(self, event: Mapping[str, Any]) -> str:
        people = {role: event.get(role) for role in _PEOPLE}
        fields = self._graded({**people, **event})
        if isinstance(note := fields.get("note"), Mapping):
            fields["note"] = Phrase(note.get("key", ""), self._graded({**people, **note.get("args", {})}))
        kind = fields.pop("kind", "")
        if kind == "override" and fields.get("own"):
            note = fields["note"]
            return self.lookup(f"own-{note.key}", note.args) or self.say(note)
        if kind in ("chat", "command"):
            fields["result"] = self._dice_result(fields.get("result", ()))
        return self.say(Phrase("event-whisper" if is_whisper(event) else f"event-{kind}", fields))

    def grade(self, what: Mapping[str, Any], grade: str) -> str | None:
        """A roll may have its own word for one, where "failure" wouldn't say what became of the attack."""
        return self.lookup(f"{what.get('key')}.{grade}") or self.lookup(f"grade-{grade}")

    def _graded(self, fields: dict[str, Any]) -> dict[str, Any]:
        if "grade" in fields and isinstance(what := fields.get("what"), Mapping):
            fields["grade"] = self.grade(what, fields["grade"]) or fields["grade"]
        return fields

    def _dice_result(self, lines: Sequence[str]) -> str:
        """On one line. A repeat has a heading such as `#2` over each roll, and blank lines between."""
        rolls = (_ROLL_NUMBER.sub(r"\1 ", roll) for roll in "\n".join(lines).split("\n\n"))
        return " / ".join(self("list-separator").join(roll.splitlines()) for roll in rolls)

    def argument(self, name: str, value: Any) -> str | float:
        if isinstance(value, str):
            if name in _PEOPLE:
                return self.name(self._names.get(value, value))
            if name in _NAMED_THINGS:
                return self.name(value)
            if name == "path" and (label := self.lookup(f"gauge-{value}") or self.lookup(f"path-{value}")):
                return label
            if name == "ability_key":
                return self.field(value, "abilities")
            if name == "by":
                return self.rule(value)
            if name in ("side", "gauge", "grade", "tactics"):
                return self.lookup(f"{name}-{value.replace('.', '-')}") or printable(value)
        elif isinstance(value, Tally):
            return self.working(plain(value))
        elif isinstance(value, dict) and "terms" in value:
            return self.working(value)
        return super().argument(name, value)

    def name(self, name: str) -> str:
        if name not in self._named:
            self._named[name] = self._name(name)
        return self._named[name]

    def _name(self, name: str) -> str:
        stem, number = split_number(name)
        if (
            stem not in self._translations
            and (parts := _SPECIALITY.fullmatch(stem))
            and parts[1] in self._translations
        ):
            return f"{self.name(parts[1])} ({self.name(parts[2])}){number}"
        return printable(self._translations.get(stem, stem) + number)

    def field(self, key: str, within: str = "") -> str:
        """What a form calls a key of a character."""
        keys = (f"field-{within}-{key}", f"field-{key}", f"score-{key}", f"sheet-{key}")
        return next(filter(None, map(self.lookup, keys)), self.name(key))

    def rule(self, id: str) -> str:
        if id.startswith(TRAIT_PREFIX):
            return str(self.argument("rule", name_of(id)))
        return self.lookup(message_key(id)) or printable(id.removeprefix(CUSTOM_PREFIX))

    def working(self, tally: Mapping[str, Any], rolled: bool = True) -> str:
        """A tally on one line: `回避 60 −24(連続2回目) = 36`."""
        terms = [term for term in tally["terms"] if _worth_showing(term, rolled)]
        parts = [self._term(term, rolled, first=index == 0) for index, term in enumerate(terms)]
        operations = [term["op"] for term in terms]
        if "times" in operations and "add" in operations:
            summed = operations.index("times")
            parts[:summed] = ["{" + " ".join(parts[:summed]) + "}"]
        if len(parts) > 1 and (rolled or not any("dice" in term for term in terms)):
            parts.append(f"= {_minus(tally['total'])}")
        return " ".join(parts) or "0"

    def term_label(self, term: Mapping[str, Any]) -> str:
        return self(f"term-{term['id']}", detail=term.get("detail", ""))

    def term_value(self, term: Mapping[str, Any], rolled: bool = True) -> str:
        """What a term does: `60`, `+1D4[3]`, `×1/5`, `→0`."""
        amount, per, dice = term.get("amount", 0), term.get("per", 1), term.get("dice")
        match term["op"]:
            case "times":
                return f"×{amount}" + {1: "", 100: "%"}.get(per, f"/{per}")
            case "raise" | "cap" | "floor":
                return f"→{_minus(amount)}"
        text = str(amount)
        if dice:
            text = dice + (f"/{per}" if per != 1 else "")
            if rolled and not term.get("waived_by"):
                text += f"[{abs(amount) if dice.startswith('-') else amount}]"
        return _minus(text if term["op"] == "base" or text.startswith("-") else f"+{text}")

    def _term(self, term: Mapping[str, Any], rolled: bool, first: bool) -> str:
        label, value = self.term_label(term), self.term_value(term, rolled)
        labelled = f"{value}({label})" if label else value
        if rule := term.get("waived_by"):
            return self("working-waived", term=labelled, by=rule)
        if term["op"] == "base":
            return f"{label} {value}".strip() if first else f"→{labelled}"
        return labelled


def is_whisper(event: Mapping[str, Any]) -> bool:
    return event.get("kind") == "chat" and "to" in event


def tallies_in(value: Any) -> Iterator[Mapping[str, Any]]:
    """Every tally within stored events."""
    if isinstance(value, Mapping) and "terms" in value:
        yield value
    elif isinstance(value, Mapping | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from tallies_in(item)


def _worth_showing(term: Mapping[str, Any], rolled: bool) -> bool:
    if term["op"] in ("raise", "cap", "floor"):
        return bool(term.get("change")) and (rolled or term["op"] == "raise")
    return term["op"] != "add" or bool(term.get("amount") or term.get("dice"))


def _minus(value: object) -> str:
    return printable(str(value)).replace("-", "−")
