"""Each rule as the GM's rules page lists it: its sentence, its boxes, and what overrides it."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import inspect

from gunbai.engine.rules.descriptions import RuleDescriber, in_reading_order
from gunbai.engine.rules.precedence import WHOLE
from gunbai.engine.rules.rule import Rule
from gunbai.engine.views.narration import Narrator
from gunbai.rooms.custom_content import CustomContent
from gunbai.text.normalise import find
from gunbai.text.phrases import InputError
from gunbai.text.schema import describe, overlay, plain, read
from gunbai.web import forms


class RuleEntries:
    """`in_force` is None while the page holds a mistake, and then nothing is marked."""

    def __init__(self, say: Narrator, own: CustomContent, in_force: Sequence[Rule] | None) -> None:
        self._say, self._own, self._builder = say, own, forms.Builder(say, {})
        self._reference = RuleDescriber(own.game, say.language, in_force)
        self._in_full = RuleDescriber(own.game, say.language)
        self._precedence, self._marks = self._reference.precedence, in_force is not None

    def all(self, preset: str) -> dict[str, dict[str, Any]]:
        game, switches = self._own.game, self._own.selection.switches
        return {
            rule.id: self._entry(rule) | {"on": switches.get(rule.id, rule.id in game.presets[preset])}
            for rule in in_reading_order(game)
        }

    def _entry(self, kind: type[Rule]) -> dict[str, Any]:
        given = self._own.selection.parameters.get(kind.id, {})
        rule = self._precedence.rules.get(kind.id) or _as_typed(kind, given)
        entry, overriders = self._reference.describe(rule), self._precedence.overriders(rule.id)
        unused = self._precedence.unused_parts(rule) if self._marks else set()
        for parameter, member, usual in zip(
            entry["parameters"], members_of(kind), kind.parameters(), strict=True
        ):
            path, value = f"{rule.id}.{member.name}", given.get(find(member.encode_name, given) or "")
            field = parameter["field"] = self._builder.field(member.type, path, value, plain(usual.default))
            field.label = self._say("rule-hinted", **parameter) if parameter["hint"] else parameter["summary"]
            parameter["unused"] = self._why(overriders.get(usual.name)) if usual.name in unused else ""
        clauses = (part for part in overriders if part not in (WHOLE, *rule.__struct_encode_fields__))
        return entry | {
            "summary": entry["summary"] or self._in_full.summary(rule),
            "unused": self._why(overriders.get(WHOLE)) if WHOLE in unused or not entry["summary"] else "",
            "overridden_clauses": [
                (text, self._why(overriders[part]))
                for part in clauses
                if (text := self._reference.label(rule, part))
            ],
            "exceptions": list(map(self._name, self._precedence.exceptions(rule.id))),
        }

    def _why(self, overrider: str | None) -> str:
        return (
            self._say("rule-overridden", names=self._name(overrider))
            if overrider
            else self._say("rule-unused")
        )

    def _name(self, id: str) -> str:
        return self._reference.name(self._precedence.rules[id])


def members_of(rule: type[Rule]) -> tuple[inspect.Field, ...]:
    schema = describe(rule)
    assert isinstance(schema, inspect.StructType)
    return schema.fields


def _as_typed(kind: type[Rule], given: Mapping[str, Any]) -> Rule:
    """A rule that is off keeps its settings. One with a mistake in them is told with its defaults."""
    try:
        return read(overlay(plain(kind()), given), kind)
    except InputError:
        return kind()
