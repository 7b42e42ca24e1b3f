"""Putting plain data back as it was, in place, since options and paused procedures hold the very objects."""

from collections.abc import Iterable
from operator import is_
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

_MUTABLE = (Struct, list, dict)
_SCALARS = frozenset((int, str, bool, float, type(None), frozenset))


class Checkpoint:
    """Of every struct, list and dict that can be reached from the roots."""

    def __init__(self, roots: Iterable[object]) -> None:
        self._structs: list[tuple[Struct, tuple[Any, ...]]] = []
        self._lists: list[tuple[list[Any], list[Any]]] = []
        self._dicts: list[tuple[dict[Any, Any], dict[Any, Any]]] = []
        waiting, seen = list(roots), set[int]()
        while waiting:
            thing = waiting.pop()
            if isinstance(thing, _MUTABLE) and id(thing) not in seen:
                seen.add(id(thing))
                waiting += [part for part in self._keep(thing) if type(part) not in _SCALARS]

    def restore(self) -> None:
        for struct, values in self._structs:
            if not all(map(is_, astuple(struct), values)):
                for name, value in zip(struct.__struct_fields__, values, strict=True):
                    setattr(struct, name, value)
        for items, kept in self._lists:
            items[:] = kept
        for mapping, entries in self._dicts:
            mapping.clear()
            mapping.update(entries)

    def _keep(self, thing: Struct | list[Any] | dict[Any, Any]) -> Iterable[Any]:
        if isinstance(thing, list):
            self._lists.append((thing, thing.copy()))
            return thing
        if isinstance(thing, dict):
            self._dicts.append((thing, thing.copy()))
            return thing.values()
        self._structs.append((thing, values := astuple(thing)))
        return values
