"""All that a plug-in may import. Every other name under `gunbai`, but for `gunbai.roll`'s, is internal.

Of these classes, only the members that docs/plugins.md lists are public.
"""

from gunbai.dice.notation import Dice
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.params import Who
from gunbai.engine.fight import Fight
from gunbai.engine.rules.hook_points import VETO
from gunbai.engine.rules.hooks import Sum, Trigger
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.tally import add, at_least, at_most, base, times
from gunbai.engine.rules.vetoes import Veto
from gunbai.plugin.hook_points import points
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
