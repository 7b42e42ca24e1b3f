"""Seeded dice in streams: the nth die of a stream depends only on the seed, the stream's name and n.

So one combatant's extra roll never shifts another's dice, and the whole state of the
generator is a counter for each stream.
"""

from functools import lru_cache
from hashlib import blake2b

_MASK = 2**64 - 1


@lru_cache(maxsize=4096)
def _origin(seed: int, stream: str) -> int:
    return int.from_bytes(blake2b(f"{seed}/{stream}".encode(), digest_size=8).digest())


def draw(seed: int, stream: str, index: int) -> int:
    """64 random bits, by the SplitMix64 algorithm."""
    bits = (_origin(seed, stream) + (index + 1) * 0x9E3779B97F4A7C15) & _MASK
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
    return bits ^ (bits >> 31)


def face(seed: int, stream: str, index: int, sides: int) -> int:
    # Scaling, unlike a remainder, keeps a high roll high when a rule changes the die.
    return (draw(seed, stream, index) * sides >> 64) + 1
