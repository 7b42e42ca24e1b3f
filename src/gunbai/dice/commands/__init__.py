"""The dice commands that people type in chat, in the forms and with the result texts of BCDice."""

from gunbai.dice.commands.results import Command, DiceError, Result
from gunbai.dice.commands.whole_line import is_command, run

__all__ = ["Command", "DiceError", "Result", "is_command", "run"]
