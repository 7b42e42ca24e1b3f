"""Finding the command that was asked for, and running it. Only that one is imported, for a quick start."""

import sys
from collections.abc import Callable, Collection
from importlib.metadata import version
from inspect import Signature, signature
from pkgutil import resolve_name
from typing import Annotated, Any

import typer

from gunbai.cli.flags import option
from gunbai.cli.terminal import BAD_INPUT, Terminal
from gunbai.cli.usage import translate_help, usage_error
from gunbai.text.catalog import LANGUAGES, system_language
from gunbai.text.normalise import choose
from gunbai.text.phrases import InputError, at

COMMANDS = {
    "serve": "serve:serve",
    "play": "play_replay:play",
    "replay": "play_replay:replay",
    **{name: f"lab:{name}" for name in ("sim", "compare", "impact", "tune", "sweep")},
    "roll": "roll:roll",
    "odds": "odds:show_odds",
    "import": "import_export:import_file",
    "export": "import_export:export",
    "grow": "grow:grow",
    "check": "check:check_files",
    "rules": "rules:show_rules",
    "rulebook": "rulebook:write_rulebook",
    "examples": "examples:show_examples",
}
"""Each is a function in `commands/`, whose parameters declare its flags. It may return an exit status."""


def main(arguments: list[str] | None = None) -> None:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    terminal = Terminal(system_language())
    try:
        terminal = Terminal(_take_language(arguments) or terminal.language)
        sys.exit(_run(terminal, arguments))
    except InputError as error:
        from gunbai.cli.errors import print_error

        print_error(terminal, error)
        sys.exit(BAD_INPUT)
    finally:
        terminal.warn_of_plugins()


def _run(terminal: Terminal, arguments: list[str]) -> int:
    arguments = arguments or ["--help"]
    if arguments[0] == "roll" and arguments[1:] and not any(word.startswith("--") for word in arguments):
        from gunbai.cli.commands.roll import roll

        # With no flags there is nothing to parse, and the parser would be half of the time taken.
        roll(terminal, arguments[1:])
        return 0
    try:
        return int(build(terminal, arguments[:1])(arguments, prog_name="gunbai", standalone_mode=False) or 0)
    except typer.Abort:
        return 1
    except typer.TyperException as error:
        raise usage_error(error, arguments) from None


def _take_language(arguments: list[str]) -> str | None:
    """Read ahead of the parser, because the help is in that language too and the flag may stand anywhere."""
    for index, argument in enumerate(arguments):
        flag, equals, value = argument.partition("=")
        if flag == "--lang":
            del arguments[index]
            if not equals and index < len(arguments):
                value = arguments.pop(index)
            with at(flag):
                return choose(value, LANGUAGES)
    return None


def build(terminal: Terminal, wanted: Collection[str] = COMMANDS) -> typer.Typer:
    """The commands that aren't `wanted` are there only to be listed."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

    @app.callback(help="help-gunbai", invoke_without_command=True)
    def common(
        lang: Annotated[str, option("--lang", "help-lang", "ja|en")] = "",
        show_version: Annotated[bool, option("--version", "help-version")] = False,
    ) -> None:
        if show_version:
            terminal.show(f"gunbai {version('gunbai')}")
            raise typer.Exit

    for name, function in COMMANDS.items():
        command = _bind(resolve_name(f"gunbai.cli.commands.{function}"), terminal) if name in wanted else None
        settings = {"ignore_unknown_options": name in ("roll", "odds")}  # Dice such as -1D4 look like flags.
        app.command(name, help=f"help-{name}", context_settings=settings)(command or (lambda: None))
    translate_help(app, terminal.say)
    return app


def _bind(run: Callable[..., int | None], terminal: Terminal) -> Callable[..., int | None]:
    """`run` takes the terminal first, or else an object that is made from it and from more flags."""
    first, *own = signature(run).parameters.values()
    _, *shared = signature(first.annotation).parameters.values()

    def command(**flags: Any) -> int | None:
        values = {one.name: flags.pop(one.name) for one in shared}
        return run(first.annotation(terminal, **values) if shared else terminal, **flags)

    command.__signature__ = Signature([*shared[:1], *own, *shared[1:]])  # type: ignore[attr-defined]
    return command
