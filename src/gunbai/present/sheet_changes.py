"""How the changes that a pasted sheet would make are worded."""

import re
from typing import Any, NamedTuple

from msgspec import Struct

from gunbai.engine.combatants.revisions import Difference
from gunbai.engine.game import Game
from gunbai.engine.views.narration import Narrator

_EXPLANATION = re.compile(r"\s*[(（].*")


class ChangeRow(NamedTuple):
    label: str
    before: str
    after: str


def change_row(say: Narrator, game: Game[Any], one: Difference) -> ChangeRow:
    values = [one.before, one.after]
    if one.path[-1] == "traits":
        values = [[say.say(game.trait_text(trait).label()) for trait in traits] for traits in values]
    if one.path == ("piece", "portrait"):  # Their ids would say nothing.
        values = [
            one.before and say("sheet-change-portrait"),
            one.after and say("sheet-change-portrait.pasted"),
        ]
    before, after = (_value(say, value, one.path[-1]) for value in values)
    return ChangeRow(" / ".join(_label(say, key, one.path[0]) for key in one.path), before, after)


def _label(say: Narrator, key: str, within: str) -> str:
    label = say.field(key, "" if key == within else within)
    return label if label == say.name(key) else _EXPLANATION.sub("", label)


def _value(say: Narrator, value: Any, key: str = "") -> str:
    if value is None or value in ("", (), [], {}):
        return say("sheet-change-nothing")
    if isinstance(value, bool):
        return say(f"value-{'yes' if value else 'no'}")
    if isinstance(value, Struct):
        if name := getattr(value, "name", ""):
            return say("sheet-change-held") if name == key else say.name(name)
        fields = ((field, getattr(value, field)) for field in value.__struct_fields__)
        return _listed(say, [f"{_label(say, field, key)} {_value(say, it)}" for field, it in fields if it])
    if isinstance(value, list | tuple):
        return _listed(say, [_value(say, item) for item in value])
    return (key != "name" and say.lookup(f"value-{value}")) or say.name(str(value))


def _listed(say: Narrator, words: list[str]) -> str:
    return say("list-separator").join(words) or say("sheet-change-nothing")
