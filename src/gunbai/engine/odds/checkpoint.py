"""Putting plain data back as it was, in place, since options and paused procedures hold the very objects."""

from collections.abc import Iterable
from functools import cache
from operator import is_
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple


class Checkpoint:
    """Of every struct, list and dict that can be reached from the roots."""

    def __init__(self, roots: Iterable[object]) -> None:
        self._structs: list[tuple[Struct, tuple[Any, ...]]] = []
        self._lists: list[tuple[list[Any], list[Any]]] = []
        self._dicts: list[tuple[dict[Any, Any], dict[Any, Any]]] = []
        seen, things = set[int](), list(roots)
        while things:
            # A level at a time, so that the many numbers and strings are dropped in one quick pass.
            mutable = set(filter(_is_mutable, set(map(type, things))))
            level, things = [one for one in things if type(one) in mutable], []
            for thing in level:
                if id(thing) not in seen:
                    seen.add(id(thing))
                    things += self._keep(thing)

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

    def _keep(self, thing: Any) -> Iterable[Any]:
        if isinstance(thing, list):
            self._lists.append((thing, thing.copy()))
            return thing
        if isinstance(thing, dict):
            self._dicts.append((thing, thing.copy()))
            return thing.values()
        self._structs.append((thing, values := astuple(thing)))
        return values


@cache
def _is_mutable(kind: type) -> bool:
    return issubclass(kind, Struct | list | dict)
