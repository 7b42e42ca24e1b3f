"""A table's own spell that is `like` one of the game's, as a rule."""

from collections.abc import Mapping
from typing import Any, cast, get_type_hints

from msgspec import defstruct
from msgspec.structs import asdict

from gunbai.engine.rules.rule import Rule
from gunbai.games.swordworld import base, game_data
from gunbai.games.swordworld.spell_base import Spell
from gunbai.text.normalise import choose, find
from gunbai.text.phrases import InputError, at
from gunbai.text.schema import get_loosely, overlay, plain, read, translate

BUILT_IN_SPELLS = {rule.spell: rule for rule in base.RULES if issubclass(rule, Spell)}
_SPELL_KEYS = {"系統": "school", "消費": "cost", "消費精神点": "cost", "打撃力": "power", "持続": "rounds"}


def spell_like(id: str, entry: Mapping[str, Any]) -> type[Rule]:
    name, like = read(get_loosely(entry, "name"), str), get_loosely(entry, "like")
    if game_data.SPELLS.look_up(name):
        raise InputError("error-twice", word=name)
    with at("like"):
        model = BUILT_IN_SPELLS[
            choose(game_data.SPELLS.look_up(str(like)) or str(like), BUILT_IN_SPELLS, "name")
        ]
    changes = {
        _SPELL_KEYS.get(key, key): value for key, value in entry.items() if not find(key, ("name", "like"))
    }
    numbers = asdict(
        read(overlay(plain(model()), translate(changes, game_data.WORDS.synonyms, ["school"])), model)
    )
    hints = get_type_hints(model, include_extras=True)
    fields = [(field, hints[field], value) for field, value in numbers.items()]
    members = {"id": id, "spell": name, "modelled_on": model.id}
    return cast(type[Rule], defstruct("OwnSpell", fields, bases=(model,), namespace=members, kw_only=True))
