"""The dice commands that people type in chat, in the forms and with the result texts of BCDice."""

from gunbai.dice.commands.lines import is_command, run
from gunbai.dice.commands.results import Command, DiceError, Result

__all__ = ["Command", "DiceError", "Result", "is_command", "run"]
