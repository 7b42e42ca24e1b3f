"""Turning events and tallies into sentences."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from gunbai.engine.combatants.roster import split_number
from gunbai.engine.decisions.options import Preview
from gunbai.engine.decisions.params import RULES, Param, Pick, PointOnPlane, Several, SquareOrPerson, Who
from gunbai.engine.game import Game
from gunbai.engine.positions.board import bearing, spell
from gunbai.engine.rules.rule import WRITTEN, message_key
from gunbai.engine.rules.tally import Tally
from gunbai.text.catalog import Catalog
from gunbai.text.normalise import printable
from gunbai.text.phrases import Phrase
from gunbai.text.schema import plain

_SPECIALITY = re.compile(r"(.+)（(.+)）")
_PEOPLE = ("who", "target")
_NAMED_THINGS = ("item", "skill", "detail", "name")


class SheetRow(NamedTuple):
    label: str
    cells: list[str]
    in_columns: bool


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
        fields = {**people, **event}
        if isinstance(note := fields.get("note"), Mapping):
            fields["note"] = Phrase(note.get("key", ""), {**people, **note.get("args", {})})
        kind = fields.pop("kind", "")
        return self.say(Phrase(f"event-{kind}", fields))

    def annotated(self, events: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
        """Events for programs to read, each with its sentence as `text`."""
        return [{**event, "text": self.event(event)} for event in events]

    def argument(self, name: str, value: Any) -> str | float:
        if isinstance(value, str):
            if name in _PEOPLE:
                return self.name(self._names.get(value, value))
            if name in _NAMED_THINGS:
                return self.name(value)
            if name == "path" and (label := self.lookup(f"gauge-{value}") or self.lookup(f"path-{value}")):
                return label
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
        return self.lookup(message_key(id)) or printable(id.removeprefix(WRITTEN))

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

    def explanation(self, tally: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
        """For each term, what it does, what it is, and which rule it comes from."""
        for term in tally["terms"]:
            if term["op"] not in ("cap", "floor") or term.get("change"):
                source = self("term-from", by=term.get("rule", ""), id=term.get("rule", ""))
                if waiver := term.get("waived_by"):
                    source += " " + self("term-waived", by=waiver)
                yield self.term_value(term), self.term_label(term), source

    def odds_working(self, likely: Preview) -> list[str]:
        """How the chance came about, if there is more to it than one number."""
        working = self.working(plain(likely.chance)) if likely.chance else ""
        return [working] if "=" in working else []

    def damage(self, likely: Preview) -> str:
        if likely.formula:
            return likely.formula
        terms = plain(likely.damage)["terms"] if likely.damage else []
        parts = (
            term
            for term in terms
            if term["op"] == "base" or (term["op"] == "add" and (term.get("dice") or term.get("amount")))
        )
        return "".join(self.term_value(term, rolled=False) for term in parts if not term.get("waived_by"))

    def expected(self, likely: Preview) -> str:
        """The mean damage, or that of a hit where the chance can't be told."""
        exact = likely.expected
        if not exact or (amount := exact.if_hit if exact.mean is None else exact.mean) is None:
            return ""
        figure = self(f"expected-damage{'.if-hit' if exact.mean is None else ''}", amount=f"{amount:.1f}")
        return figure if exact.armoured else self("expected-unarmoured", figure=figure)

    def caveat(self, likely: Preview) -> str:
        """What stands beside figures that may change."""
        if likely.may_change:
            return self("may-change")
        return self("may-change.damage") if likely.damage_may_change else ""

    def small_print(self, previews: Iterable[Preview | None]) -> list[str]:
        """What a menu's figures leave out."""
        figures = [one for one in previews if one and one.has_figures]
        damages = [one.expected for one in figures if one.expected and self.expected(one)]
        needed = {
            "expected-note": damages,
            "expected-note.unarmoured": not all(one.armoured for one in damages),
            "may-change.note": any(map(self.caveat, figures)),
            "may-change.later": any(one.later for one in figures),
        }
        return [self(key) for key, is_needed in needed.items() if is_needed]

    def answer(self, param: Param, value: Any) -> str:
        """A blank's answer as a person would say it."""
        if isinstance(param, Several):
            return " ".join(self.answer(param.each, item) for item in value)
        if isinstance(param, Who) or (isinstance(param, SquareOrPerson) and value in param.people):
            return str(self.argument("who", value))
        if isinstance(param, Pick) and param.label == RULES:
            return self.rule(value)
        if isinstance(param, Pick):
            return self.lookup(f"{param.label or param.name}-{value}") or self.name(value.rpartition(":")[2])
        if isinstance(param, SquareOrPerson):
            way = next((bearing(param.origin, one) for one in param.squares if spell(one) == value), None)
            return f"{self(f'direction-{way}')} {value}" if way else str(value)
        if isinstance(param, PointOnPlane):
            return "{:.1f} {:.1f}".format(*value)
        return str(value)

    def sheet(self, sheet: Mapping[str, Any]) -> Iterator[SheetRow]:
        for key, value in sheet.items():
            if isinstance(value, dict):
                cells = [self._cell(name, item) for name, item in value.items()]
            else:
                cells = [
                    self._item(item)
                    for item in (value if isinstance(value, list) else [value])
                    if item not in (None, "")
                ]
            if cells:
                yield SheetRow(self.lookup(f"sheet-{key}") or key, cells, isinstance(value, dict))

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

    def _item(self, item: Any) -> str:
        if not isinstance(item, dict):
            return self.name(str(item))
        return "  ".join(
            self.name(cell) if key == "name" else self._cell(key, cell) for key, cell in item.items()
        )

    def _cell(self, key: str, value: Any) -> str:
        return self.lookup(f"cell-{key}", {"value": value}) or f"{self.name(key)} {value}"

    def _term(self, term: Mapping[str, Any], rolled: bool, first: bool) -> str:
        label, value = self.term_label(term), self.term_value(term, rolled)
        if rule := term.get("waived_by"):
            return self("working-waived", value=value, label=label, by=rule)
        if term["op"] == "base":
            return f"{label} {value}".strip() if first else f"→{value}({label})"
        return f"{value}({label})"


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
