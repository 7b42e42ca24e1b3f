"""A setting's or an item's value as a reader would have it, and not as a file spells it."""

import re
from typing import Any

from gunbai.engine.views.narration import Narrator

_ADVICE = re.compile(r"(?<=.)\s*[（(].*[)）]$")


def value_words(say: Narrator, value: Any, nested: bool = False) -> str:
    """`value` is plain data."""
    match value:
        case bool():
            return say("value-yes" if value else "value-no")
        case dict():
            parts = [f"{key_words(say, key)} {value_words(say, item, True)}" for key, item in value.items()]
        case list() | tuple():
            parts = [value_words(say, item, True) for item in value]
        case int() | float():
            return f"{value:g}".replace("-", "−")
        case _:
            return "" if value is None else say.lookup(f"value-{value}") or say.name(str(value))
    text = say("list-separator").join(parts)
    return f"({text})" if nested else text


def key_words(say: Narrator, key: str) -> str:
    """A form's label, without its advice on what to type."""
    label = say.field(key)
    return (label == key and say.lookup(f"value-{key}")) or _ADVICE.sub("", label)
