"""What every game does alike on the way from a written character to a combatant, and back."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from gunbai.text.mistakes import UNKNOWN


def pools(character: Any, **usual: int) -> dict[str, Any]:
    """Each pool, such as `hp`, and its `max_hp`. Whatever the character leaves out is full, and as usual."""
    filled: dict[str, Any] = {}
    for pool, size in usual.items():
        left, most = getattr(character, pool), getattr(character, f"max_{pool}")
        most = max(size, left or 0) if most is None else most
        filled |= {pool: most if left is None else left, f"max_{pool}": most}
    return filled


def unusual_pools(combatant: Any, **usual: int) -> dict[str, Any]:
    """The inverse: None for whatever `pools` would fill in."""
    written: dict[str, Any] = {}
    for pool, size in usual.items():
        left, most = getattr(combatant, pool), getattr(combatant, f"max_{pool}")
        written[pool] = None if left == most else left
        written[f"max_{pool}"] = None if left <= most == size else most
    return written


def repeated_names(things: Iterable[Any]) -> list[str]:
    names = Counter(one.name for one in things if one is not UNKNOWN and one.name is not UNKNOWN)
    return [name for name, count in names.items() if count > 1]
