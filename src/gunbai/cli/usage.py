"""The argument parser's complaints, which it makes only in English, as our own."""

from typing import Any

from gunbai.text.folding import choose
from gunbai.text.phrases import InputError


def misuse(error: Any, arguments: list[str]) -> InputError:
    """Typer doesn't export its kinds of error, so they are told apart by what they hold."""
    context = getattr(error, "ctx", None)
    try:
        if hasattr(error, "possibilities") and context:
            flags = [flag for one in context.command.params for flag in one.opts if flag.startswith("-")]
            meant = choose(error.option_name, flags, "flag")
            return InputError("error-misspelt", what="flag", word=error.option_name, guess=meant)
        if hasattr(error, "option_name"):
            return InputError("error-flag-value", flag=error.option_name)
        if context and context.parent is None and arguments:
            meant = choose(arguments[0], context.command.commands, "command")
            return InputError("error-misspelt", what="command", word=arguments[0], guess=meant)
    except InputError as unknown:
        return unknown
    command = context.command_path if context else "gunbai"
    if hasattr(error, "param_type"):
        return InputError("error-missing-argument", word=error.param.name.upper(), command=command)
    return InputError("error-arguments", command=command)
