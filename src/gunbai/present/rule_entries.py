"""Each rule as the GM's rules page lists it: its sentence, its settings, and what overrides it."""

from collections.abc import Mapping, Sequence
from typing import Any

from gunbai.engine.rules.descriptions import RuleDescriber, in_reading_order
from gunbai.engine.rules.precedence import WHOLE
from gunbai.engine.rules.rule import Rule
from gunbai.engine.views.narration import Narrator
from gunbai.present.rule_reference import setting_label
from gunbai.rooms.custom_content import CustomContent
from gunbai.text.phrases import InputError
from gunbai.text.schema import overlay, plain, read


class RuleEntries:
    """`in_force` is None while the page holds a mistake, and then nothing is marked."""

    def __init__(self, say: Narrator, own: CustomContent, in_force: Sequence[Rule] | None) -> None:
        self._say, self._own = say, own
        self._describer = RuleDescriber(own.game, say.language, in_force)
        self._in_full = RuleDescriber(own.game, say.language)
        self._precedence, self._marks = self._describer.precedence, in_force is not None

    def all(self, preset: str) -> dict[str, dict[str, Any]]:
        game, switches = self._own.game, self._own.selection.switches
        return {
            rule.id: self._entry(rule) | {"on": switches.get(rule.id, rule.id in game.presets[preset])}
            for rule in in_reading_order(game)
        }

    def _entry(self, kind: type[Rule]) -> dict[str, Any]:
        given = self._own.selection.parameters.get(kind.id, {})
        rule = self._precedence.rules.get(kind.id) or _as_typed(kind, given)
        entry, overriders = self._describer.describe(rule), self._precedence.overriders(rule.id)
        unused = self._precedence.unused_parts(rule) if self._marks else set()
        for parameter in entry["parameters"]:
            name = parameter["name"]
            parameter["label"] = setting_label(self._say, parameter)
            parameter["unused"] = self._why(overriders.get(name)) if name in unused else ""
        clauses = (part for part in overriders if part not in (WHOLE, *rule.__struct_encode_fields__))
        return entry | {
            "summary": entry["summary"] or self._in_full.summary(rule),
            "unused": self._why(overriders.get(WHOLE)) if WHOLE in unused or not entry["summary"] else "",
            "overridden_clauses": [
                (text, self._why(overriders[part]))
                for part in clauses
                if (text := self._describer.label(rule, part))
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
        return self._describer.name(self._precedence.rules[id])


def _as_typed(kind: type[Rule], given: Mapping[str, Any]) -> Rule:
    """A rule that is off keeps its settings. One with a mistake in them is told with its defaults."""
    try:
        return read(overlay(plain(kind()), given), kind)
    except InputError:
        return kind()
