"""Whatever a form made from a game's schemas can show has a label, in both languages."""

import pytest
from msgspec import NODEFAULT, inspect

from gunbai.engine.views.narration import Narrator
from gunbai.games import all_games
from gunbai.text.catalog import LANGUAGES
from gunbai.text.schema import describe

pytestmark = [
    pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id),
    pytest.mark.parametrize("language", LANGUAGES),
]


def keys_for(kind):
    match kind:
        case inspect.StructType():
            for member in kind.fields:
                yield f"field-{member.name}"
                yield from keys_within(member)
        case inspect.LiteralType():
            yield from (f"value-{word}" for word in kind.values)
        case inspect.Metadata():
            yield from keys_for(kind.type)
        case inspect.CollectionType():
            yield from keys_for(kind.item_type)
        case inspect.DictType():
            yield from keys_for(kind.key_type)
            yield from keys_for(kind.value_type)
        case inspect.UnionType(types=parts) | inspect.TupleType(item_types=parts):
            for part in parts:
                yield from keys_for(part)


def keys_within(member):
    yield from keys_for(member.type)
    default = member.default if member.default_factory is NODEFAULT else member.default_factory()
    if isinstance(default, dict):
        yield from (f"value-{key}" for key in default)


def unlabelled(keys, language, game):
    say = Narrator(language, game)
    return sorted(key for key in keys if not say.lookup(key))


def test_everything_on_a_character_has_a_label(game, language):
    keys = set(keys_for(describe(game.character)))
    assert {"field-name", "field-like", "field-kind", "value-unarmed"} <= keys
    assert unlabelled(keys, language, game) == []


def test_everything_within_a_rules_parameters_has_a_label(game, language):
    """A parameter itself is labelled by its rule's message."""
    keys = {key for rule in game.rules for member in describe(rule).fields for key in keys_within(member)}
    assert keys
    assert unlabelled(keys, language, game) == []


def test_yes_and_no_have_labels(game, language):
    assert unlabelled({"value-yes", "value-no"}, language, game) == []
