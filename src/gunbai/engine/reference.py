"""Rules as people read about them."""

from typing import Any

from gunbai.engine.game import Game
from gunbai.engine.narration import Narrator
from gunbai.engine.rules import Rule, message_key
from gunbai.text.schema import plain


def in_reading_order(game: Game[Any]) -> list[type[Rule]]:
    return [*game.table_rules, *game.plugin_rules, *game.house_rules, *game.base_rules]


def describe_rule(game: Game[Any], rule: type[Rule], language: str) -> dict[str, Any]:
    say, key = Narrator(language, game), message_key(rule.modelled_on or rule.id)
    return {
        "id": rule.id,
        "game": game.id,
        "name": say.rule(rule.id),
        "summary": say.say(rule.reading) if rule.reading else say(f"{key}.summary"),
        "house": rule not in game.base_rules,
        "essential": rule.essential,
        "requires": rule.requires,
        "replaces": rule.replaces,
        "parameters": [
            {
                "name": one.name,
                "default": plain(one.default),
                "origin": one.origin,
                "choices": one.choices,
                "summary": say.lookup(f"{key}.{one.name}") or say.lookup(f"setting-{one.name}") or one.name,
            }
            for one in rule.parameters()
        ],
    }
