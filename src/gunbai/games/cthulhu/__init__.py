"""Call of Cthulhu, 6th edition, with one table's house rules."""

from gunbai.games.cthulhu.game import Cthulhu

GAME = Cthulhu()
