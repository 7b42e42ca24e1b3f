"""The game's data files."""

from gunbai.engine.game_data import Shelf
from gunbai.text.normalise import loose

SKILLS = Shelf(__package__, "skills")
WEAPONS = Shelf(__package__, "weapons")
ARMOR = Shelf(__package__, "armor")
SPELLS = Shelf(__package__, "spells")
MONSTERS = Shelf(__package__, "monsters")
WORDS = Shelf(__package__, "words")
CHOICES = Shelf(__package__, "choices")


def word(spelling: str) -> str:
    """One spelling for a damage type or a material. A table's own words are welcome too."""
    return WORDS.look_up(spelling) or loose(spelling)
