"""The game's data files. Everything in them is our own invention."""

from gunbai.engine.game_data import DataFile

FIGHTERS = DataFile(__package__, "fighters")
WEAPONS = DataFile(__package__, "weapons")
ARMOR = DataFile(__package__, "armor")
SHIELDS = DataFile(__package__, "shields")
TECHNIQUES = DataFile(__package__, "techniques")
ARTS = DataFile(__package__, "arts")
FORMULAS = DataFile(__package__, "formulas")
CHANTS = DataFile(__package__, "chants")
BEASTS = DataFile(__package__, "beasts")
WORDS = DataFile(__package__, "words")
"""Some have a `key`: what a character file calls it in English."""

DATA_FILES = (FIGHTERS, WEAPONS, ARMOR, SHIELDS, TECHNIQUES, ARTS, FORMULAS, CHANTS, BEASTS, WORDS)
