"""All that a plug-in may import. Every other name under `gunbai`, but for `gunbai.roll`'s, is internal.

Of these classes, only the members that docs/plugins.md lists are public.
"""

from gunbai.dice.notation import Dice
from gunbai.engine.fight import Fight
from gunbai.engine.hooks import Sum, Trigger
from gunbai.engine.options import Option
from gunbai.engine.params import Who
from gunbai.engine.points import VETO
from gunbai.engine.rules import Rule
from gunbai.engine.tally import add, at_least, at_most, base, times
from gunbai.engine.vetoes import Veto
from gunbai.plugin.points import points
from gunbai.plugin.simple_game import INITIATIVE, TURN, Fighter
from gunbai.plugin.simple_game import SimpleGame as Game

__all__ = [
    "INITIATIVE",
    "TURN",
    "VETO",
    "Dice",
    "Fight",
    "Fighter",
    "Game",
    "Option",
    "Rule",
    "Sum",
    "Trigger",
    "Veto",
    "Who",
    "add",
    "at_least",
    "at_most",
    "base",
    "points",
    "times",
]
