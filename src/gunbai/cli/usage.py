"""The argument parser's error messages and headings, which it makes only in English, as our own."""

import re
from collections.abc import Callable
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from gunbai.text.normalise import choose
from gunbai.text.phrases import InputError

_HEADINGS = re.compile(r"(?m)^(Usage|Arguments|Options|Commands)(?=:)|(?<=\[)(required|default)(?=[]:])")
_PYTHON_TYPE = re.compile(r"(?<= )<[a-z\[\]]+>(?=  )")
_ABOUT_HELP = "Show this message and exit."


def translate_help(app: typer.Typer, say: Callable[[str], str]) -> None:
    """Each command's and flag's help is declared as a message's key."""

    class Translated:
        def get_help(self: Any, ctx: Any) -> str:
            for one in (self, *self.params, *getattr(self, "commands", {}).values()):
                one.help = one.help and say(one.help)
            page = super().get_help(ctx)  # type: ignore[misc]
            page = _HEADINGS.sub(lambda found: say(f"help-heading.{found[0].lower()}"), page)
            page = _PYTHON_TYPE.sub(lambda found: " " * len(found[0]), page)
            return page.replace(_ABOUT_HELP, say("help-help"))

    app.info.cls = type("Group", (Translated, TyperGroup), {})
    for command in app.registered_commands:
        command.cls = type("Command", (Translated, TyperCommand), {})


def usage_error(error: Any, arguments: list[str]) -> InputError:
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
