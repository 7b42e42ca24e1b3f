"""Changing any one value of a combatant, in place and within its type."""

from typing import Any, get_args, get_origin, get_type_hints

from msgspec import Struct

from gunbai.engine.state import Combatant
from gunbai.text.folding import choose, find, loose, whole_number
from gunbai.text.phrases import InputError
from gunbai.text.schema import read

_GUARDED = ("id", "effects", "done", "present", "tactics", "orders")
"""Changed only by the overrides made for them, which keep the rest of the state in step."""
_NOTHING = ("none", "なし", "")


def edit(combatant: Combatant, path: tuple[str, ...], text: str) -> tuple[tuple[str, ...], Any, Any]:
    """Set the value at `path`, and return the path as spelt here, the old value and the new.

    An item of a list is addressed by its name. `+=2` and `-=2` change a number by that much.
    """
    holder: Any = None
    value: Any = combatant
    kind: Any = None
    found: list[str] = []
    for word in path:
        holder = value
        key, value, kind = _descend(holder, kind, word)
        found.append(key)
    if holder is None or isinstance(value, Struct | dict) or _is_list_of_records(kind) or _renames(found):
        raise InputError("error-not-a-value", name=".".join(path))
    changed = _new_value(text, value, kind)
    if isinstance(holder, dict):
        holder[found[-1]] = changed
    else:
        setattr(holder, found[-1], changed)
    return tuple(found), value, changed


def _descend(holder: Any, kind: Any, word: str) -> tuple[str, Any, Any]:
    if isinstance(holder, Struct):
        hints = get_type_hints(type(holder), include_extras=True)
        name = choose(word, [name for name in holder.__struct_fields__ if name not in _GUARDED], "key")
        return name, getattr(holder, name), hints[name]
    if isinstance(holder, dict):
        key_kind, value_kind = get_args(kind)
        key = find(word, holder) or read(word, key_kind)
        return key, holder.get(key), value_kind
    if _is_list_of_records(kind):
        items = {item.name: item for item in holder}
        name = choose(word, items)
        return name, items[name], get_args(kind)[0]
    raise InputError("error-not-a-value", name=word)


def _is_list_of_records(kind: Any) -> bool:
    item = get_args(kind)[0] if get_origin(kind) is list else None
    return isinstance(item, type) and issubclass(item, Struct)


def _renames(path: list[str]) -> bool:
    """Effects and options refer to items by name, so an item keeps its own."""
    return len(path) > 1 and path[-1] == "name"


def _new_value(text: str, old: Any, kind: Any) -> Any:
    operator, _, rest = text.replace("＝", "=").partition("=")
    if isinstance(old, int) and (change := whole_number(operator + rest)) is not None and rest:
        return read(old + change, kind)
    if type(None) in get_args(kind) and loose(text) in _NOTHING:
        return None
    if get_origin(kind) in (list, tuple) and isinstance(old, list | tuple):
        return read(text.replace("、", ",").replace(",", " ").split(), kind)
    return read(text, kind)
