"""Seeded dice in lanes: the nth die of a lane depends only on the seed, the lane's name and n.

So one combatant's extra roll never shifts another's dice, and the whole state of the
generator is a counter for each lane.
"""

from functools import lru_cache
from hashlib import blake2b

_MASK = 2**64 - 1


@lru_cache(maxsize=4096)
def _origin(seed: int, lane: str) -> int:
    return int.from_bytes(blake2b(f"{seed}/{lane}".encode(), digest_size=8).digest())


def draw(seed: int, lane: str, index: int) -> int:
    """64 random bits, by the SplitMix64 algorithm."""
    bits = (_origin(seed, lane) + (index + 1) * 0x9E3779B97F4A7C15) & _MASK
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
    return bits ^ (bits >> 31)


def face(seed: int, lane: str, index: int, sides: int) -> int:
    # Scaling, unlike a remainder, keeps a high roll high when a rule changes the die.
    return (draw(seed, lane, index) * sides >> 64) + 1
