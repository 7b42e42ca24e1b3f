"""Rules as people read about them.

A rule's `.summary`, and its `.title` if it has one, are made from what is in force. A line of one is left out
if it has a variable that isn't; `text/conditional_lines.py` has the functions. A variable is one of:

- a setting, as `$standard_actions`;
- another rule, as `$coc-aim`, which gives its name;
- a clause that another rule may override, as `$once`, which gives the rule's attribute `.once`.
"""

from collections.abc import Iterable
from typing import Any

from gunbai.engine.game import Game
from gunbai.engine.rules.precedence import Precedence
from gunbai.engine.rules.rule import Rule, message_key
from gunbai.engine.rules.value_labels import value_words
from gunbai.engine.views.narration import Narrator
from gunbai.text.conditional_lines import ABSENT, lines_left
from gunbai.text.schema import plain


def in_reading_order(game: Game[Any]) -> list[type[Rule]]:
    return [*game.custom_rules, *game.house_rules, *game.plugin_rules, *game.base_rules]


def describe_rule(game: Game[Any], rule: type[Rule], language: str) -> dict[str, Any]:
    """With its defaults, and as if no other rule overrode it."""
    return RuleDescriber(game, language).describe(rule())


class RuleDescriber:
    """Describes rules, switched on or not, beside those `in_force`. Without those, it tells each in full."""

    def __init__(self, game: Game[Any], language: str, in_force: Iterable[Rule] | None = None) -> None:
        self._game, self._say = game, Narrator(language, game)
        self._in_full = in_force is None
        self._kinds = {rule.id.replace(".", "-"): rule for rule in game.rules}
        self.precedence = Precedence(in_force or ())

    def describe(self, rule: Rule) -> dict[str, Any]:
        """Each parameter's `default` is its value in this rule."""
        values = plain(rule)
        return {
            "id": rule.id,
            "game": self._game.id,
            "name": self.name(rule),
            "summary": self.summary(rule),
            "house": type(rule) not in self._game.base_rules,
            "essential": rule.essential,
            "requires": rule.requires,
            "replaces": rule.replaces,
            "parameters": [
                {
                    "name": one.name,
                    "default": values[one.name],
                    "origin": one.origin,
                    "choices": one.choices,
                    "summary": self.label(rule, one.name),
                    "hint": self._say.lookup(f"{_key(rule)}.{one.name}-hint") or "",
                }
                for one in rule.settings()
            ],
        }

    def name(self, rule: Rule) -> str:
        title = "" if self._in_full else self._text(rule, f"{message_key(rule.id)}.title")
        return title or self._say.rule(rule.id)

    def summary(self, rule: Rule) -> str:
        """Empty if all that it would say is about rules that aren't in force."""
        sentence = rule.sentence()
        return self._say.say(sentence) if sentence else self._text(rule, f"{_key(rule)}.summary")

    def label(self, rule: Rule, part: str) -> str:
        """What a setting is, or what a clause says. Empty if the rule has no such part."""
        text = self._text(rule, f"{_key(rule)}.{part}")
        if part not in rule.__struct_encode_fields__:
            return text
        return text or self._say.lookup(f"setting-{part}") or part

    def words(self, rule: Rule, setting: str, value: Any) -> str:
        """A value of a setting. A choice in a list may have its own attribute, as `.order-step`."""
        if not isinstance(value, list | tuple) or not all(isinstance(one, str) for one in value):
            return value_words(self._say, value)
        keys = [(f"{_key(rule)}.{setting}-{one}", one) for one in value]
        words = (
            self._text(rule, key) if self._say.variables(key) else value_words(self._say, one)
            for key, one in keys
        )
        return self._say("list-separator").join(filter(None, words))

    def stated(self, rule: Rule) -> set[str]:
        """The settings that its summary deals with, and that need no line of their own."""
        if rule.sentence():
            return set(rule.__struct_encode_fields__)
        blanks = self._say.variables(f"{_key(rule)}.summary")
        return {*blanks, *(inner for one in blanks for inner in self._say.variables(f"{_key(rule)}.{one}"))}

    def _text(self, rule: Rule, key: str) -> str:
        variables = {name: self._variable(rule, name) for name in self._say.variables(key)}
        return self._say("sentence-separator").join(lines_left(self._say.lookup(key, variables) or ""))

    def _variable(self, rule: Rule, name: str) -> object:
        if other := self._kinds.get(name):
            supposed = self._in_full or (other.id in rule.requires and rule.id not in self.precedence.rules)
            if supposed or self.precedence.stands(other.id):
                return self.name(self.precedence.rules.get(other.id) or other())
            return ABSENT
        if not self._in_full and name in self.precedence.unused_parts(rule):
            return ABSENT
        if name not in rule.__struct_encode_fields__:
            return self.label(rule, name)
        value = plain(rule)[name]
        return value if isinstance(value, int | float) else self.words(rule, name, value)


def _key(rule: Rule) -> str:
    return message_key(rule.modelled_on or rule.id)
