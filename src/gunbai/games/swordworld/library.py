"""The game's data files."""

from functools import cache

from gunbai.engine.library import Shelf

MONSTERS = Shelf(__package__, "monsters")
SPELLS = Shelf(__package__, "spells")
WORDS = Shelf(__package__, "words")
"""Each has a `key`: what a character file calls it in English."""


@cache
def synonyms() -> dict[str, str]:
    return {
        spelling: WORDS.entries[name]["key"]
        for spelling, name in WORDS.spellings.items()
        if not spelling.isascii() and "key" in WORDS.entries[name]
    }
