"""The game's data files."""

from gunbai.engine.game_data import Shelf

MONSTERS = Shelf(__package__, "monsters")
SPELLS = Shelf(__package__, "spells")
WORDS = Shelf(__package__, "words")
"""Each has a `key`: what a character file calls it in English."""
