"""How two versions of a character differ, and carrying that over to someone who has been played since."""

from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from msgspec import Struct

from gunbai.engine.combatants.changes import Path
from gunbai.engine.combatants.characters import POOLS


class Difference(NamedTuple):
    """An item of a list goes by its name in the path. None stands for an item or entry that isn't there."""

    path: Path
    before: Any
    after: Any

    @property
    def removes_an_item(self) -> bool:
        return len(self.path) > 1 and self.after is None and _is_item(self.before)


def differences(old: Any, new: Any) -> list[Difference]:
    """Between two combatants. A full pool that stays full differs only in its maximum."""
    full = {
        (pool,)
        for pool, maximum in POOLS.items()
        if all(getattr(one, pool, None) == getattr(one, maximum, None) for one in (old, new))
    }
    return [one for one in _differences(old, new, ()) if one.path not in full]


def apply(who: Any, changes: list[Difference], counted: Collection[str] = ()) -> list[Difference]:
    """Make these changes in place, and give those that changed anything.

    A number under one of the `counted` keys moves by as much as it differs, so that what play has done to it
    meanwhile stands. A pool follows its maximum only if it was full, or would overflow.
    """
    pools = {pool: getattr(who, pool) for pool, maximum in POOLS.items() if hasattr(who, maximum)}
    full = [pool for pool, left in pools.items() if left == getattr(who, POOLS[pool])]
    made = []
    for path, before, after in changes:
        if (holder := value_in(who, path[:-1])) is None:  # It has been lost since.
            continue
        live, wanted = value_in(holder, path[-1:]), after
        if path[-1] in counted and all(type(one) is int for one in (live, before, after)):
            wanted = live + after - before if path == ("hp",) else max(0, live + after - before)
        if wanted != live:
            _put(holder, path[-1], deepcopy(wanted))
            made.append(Difference(path, live, wanted))
    for pool, left in pools.items():
        stays_full = pool in full and all(one.path != (pool,) for one in changes)
        maximum = getattr(who, POOLS[pool])
        setattr(who, pool, maximum if stays_full else min(getattr(who, pool), maximum))
        made = [one for one in made if one.path != (pool,)]
        made += [Difference((pool,), left, getattr(who, pool))] if getattr(who, pool) != left else []
    return made


def value_in(holder: Any, path: Path) -> Any:
    """None if there is nothing there."""
    for key in path:
        holder = None if holder is None else _parts(holder).get(key)
    return holder


def _differences(old: Any, new: Any, path: Path) -> Iterator[Difference]:
    if old == new:
        return
    if not (type(old) is type(new) and _has_parts(old) and _has_parts(new)) or _is_other_gear(old, new, path):
        yield Difference(path, old, new)
        return
    before, after = _parts(old), _parts(new)
    for key in {**before, **after}:
        yield from _differences(before.get(key), after.get(key), (*path, key))


def _is_other_gear(old: Any, new: Any, path: Path) -> bool:
    """One suit of armour for another is one change, and not one for each of its numbers."""
    return bool(path) and _is_item(old) and old.name != new.name


def _is_item(value: Any) -> bool:
    return isinstance(value, Struct) and hasattr(value, "name")


def _has_parts(value: Any) -> bool:
    return isinstance(value, Struct | dict) or (isinstance(value, list) and all(map(_is_item, value)))


def _parts(holder: Any) -> Mapping[str, Any]:
    if isinstance(holder, Struct):
        return {name: getattr(holder, name) for name in holder.__struct_fields__}
    return {item.name: item for item in holder} if isinstance(holder, list) else holder


def _put(holder: Any, key: str, value: Any) -> None:
    if isinstance(holder, Struct):
        setattr(holder, key, value)
    elif isinstance(holder, list):
        holder[:] = [item for item in {**_parts(holder), key: value}.values() if item is not None]
    elif value is None:
        del holder[key]
    else:
        holder[key] = value
