"""The game's data files. Everything in them is our own invention."""

from gunbai.engine.game_data import Shelf

FIGHTERS = Shelf(__package__, "fighters")
WEAPONS = Shelf(__package__, "weapons")
ARMOR = Shelf(__package__, "armor")
SHIELDS = Shelf(__package__, "shields")
TECHNIQUES = Shelf(__package__, "techniques")
ARTS = Shelf(__package__, "arts")
FORMULAS = Shelf(__package__, "formulas")
CHANTS = Shelf(__package__, "chants")
BEASTS = Shelf(__package__, "beasts")
WORDS = Shelf(__package__, "words")
"""Some have a `key`: what a character file calls it in English."""

SHELVES = (FIGHTERS, WEAPONS, ARMOR, SHIELDS, TECHNIQUES, ARTS, FORMULAS, CHANTS, BEASTS, WORDS)
