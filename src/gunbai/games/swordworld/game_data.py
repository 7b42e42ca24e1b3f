"""The game's data files."""

from gunbai.engine.game_data import DataFile

MONSTERS = DataFile(__package__, "monsters")
CHECKS = DataFile(__package__, "checks")
SPELLS = DataFile(__package__, "spells")
WORDS = DataFile(__package__, "words")
"""Each has a `key`: what a character file calls it in English."""
