"""The commands and their flags. Each imports what it needs only when it runs."""

import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from gunbai.cli import lab_flags
from gunbai.cli.flags import Flags
from gunbai.cli.terminal import Terminal
from gunbai.cli.usage import translate_help, usage_error
from gunbai.text.catalog import LANGUAGES, system_language
from gunbai.text.normalise import choose
from gunbai.text.phrases import InputError, at

BAD_INPUT = 2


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
        roll(terminal, arguments[1:], None, None, None, as_json=False)
        return 0
    try:
        app = build(terminal, with_help="--help" in arguments)
        return int(app(arguments, prog_name="gunbai", standalone_mode=False) or 0)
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


def build(terminal: Terminal, with_help: bool = True) -> typer.Typer:
    """Wording the help would be a quarter of the time that a roll takes."""
    say: Callable[[str], str] = terminal.say if with_help else str
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    flag = Flags(say)

    @app.callback(help=say("help-gunbai"), invoke_without_command=True)
    def common(
        lang: Annotated[str, flag.option("--lang", "help-lang", "ja|en")] = "",
        show_version: Annotated[bool, flag.option("--version", "help-version")] = False,
    ) -> None:
        if show_version:
            terminal.show(f"gunbai {version('gunbai')}")
            raise typer.Exit

    @app.command(help=say("help-serve"))
    def serve(
        port: Annotated[int | None, flag.whole("--port", "help-serve.port", 0, 65535)] = None,
        share: Annotated[bool, flag.option("--share", "help-serve.share")] = False,
        public_url: Annotated[str | None, flag.option("--public-url", "help-serve.public-url", "URL")] = None,
        no_browser: Annotated[bool, flag.option("--no-browser", "help-serve.no-browser")] = False,
    ) -> None:
        from gunbai.cli.commands.serve import serve

        serve(terminal, port, share, public_url, not no_browser)

    @app.command(help=say("help-play"))
    def play(
        scenario: Annotated[str | None, flag.argument("help-play.scenario")] = None,
        auto: Annotated[bool, flag.option("--auto", "help-play.auto")] = False,
        bot: Annotated[list[str] | None, flag.option("--bot", "help-play.bot", "NAME")] = None,
        save: Annotated[Path | None, flag.option("--save", "help-play.save", "FILE")] = None,
        new: Annotated[bool, flag.option("--new", "help-play.new")] = False,
        seat: Annotated[str | None, flag.option("--seat", "help-play.seat", "NAME")] = None,
        rules: Annotated[str | None, flag.rules] = None,
        seed: Annotated[int | None, flag.seed] = None,
        json: Annotated[bool, flag.json] = False,
    ) -> None:
        from gunbai.cli.commands.play_replay import PlayFlags, play

        play(terminal, PlayFlags(scenario, rules, seed, save, bot or [], auto or json, new, seat), json)

    @app.command(help=say("help-replay"))
    def replay(
        file: Annotated[Path, flag.argument("help-replay.file")],
        seat: Annotated[str | None, flag.option("--seat", "help-replay.seat", "NAME")] = None,
        explain: Annotated[bool, flag.option("--explain", "help-replay.explain")] = False,
        json: Annotated[bool, flag.json] = False,
    ) -> None:
        from gunbai.cli.commands.play_replay import replay

        replay(terminal, file, seat, explain, json)

    lab_flags.add_to(app, terminal, flag)

    # A command may begin with a minus, as -1D4 does.
    @app.command(help=say("help-roll"), context_settings={"ignore_unknown_options": True})
    def roll(
        command: Annotated[list[str], flag.argument("help-roll.command", "COMMAND")],
        game: Annotated[str | None, flag.option("--game", "help-roll.game", "ID")] = None,
        seed: Annotated[int | None, flag.seed] = None,
        character: Annotated[Path | None, flag.option("--character", "help-roll.character", "FILE")] = None,
        json: Annotated[bool, flag.json] = False,
    ) -> None:
        from gunbai.cli.commands.roll import roll

        roll(terminal, command, game, seed, character, json)

    @app.command(help=say("help-odds"), context_settings={"ignore_unknown_options": True})
    def odds(
        command: Annotated[list[str], flag.argument("help-roll.command", "COMMAND")],
        game: Annotated[str | None, flag.option("--game", "help-roll.game", "ID")] = None,
        character: Annotated[Path | None, flag.option("--character", "help-roll.character", "FILE")] = None,
        json: Annotated[bool, flag.json] = False,
    ) -> None:
        from gunbai.cli.commands.odds import show_odds

        show_odds(terminal, command, game, character, json)

    @app.command("import", help=say("help-import"))
    def import_(
        file: Annotated[Path, flag.argument("help-import.file")],
        out: Annotated[Path | None, flag.option("--out", "help-import.out", "FILE")] = None,
        review: Annotated[bool | None, flag.option("--review/--no-review", "help-import.review")] = None,
        json: Annotated[bool, flag.json] = False,
    ) -> None:
        from gunbai.cli.commands.import_export import import_file

        import_file(terminal, file, out, json, review)

    @app.command(help=say("help-export"))
    def export(
        file: Annotated[Path, flag.argument("help-export.file")],
        who: Annotated[str | None, flag.option("--who", "help-export.who", "NAME")] = None,
        out: Annotated[Path | None, flag.option("--out", "help-export.out", "FILE")] = None,
        json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
    ) -> None:
        from gunbai.cli.commands.import_export import export

        export(terminal, file, who, out)

    @app.command(help=say("help-grow"))
    def grow(
        file: Annotated[Path, flag.argument("help-grow.file")],
        who: Annotated[str | None, flag.option("--who", "help-grow.who", "NAME")] = None,
        points: Annotated[int | None, flag.whole("--points", "help-grow.points", 0, 100_000)] = None,
        spend: Annotated[list[str] | None, flag.option("--spend", "help-grow.spend", "WHAT")] = None,
        out: Annotated[Path | None, flag.option("--out", "help-out", "FILE")] = None,
        rules: Annotated[str | None, flag.rules] = None,
        seed: Annotated[int | None, flag.seed] = None,
        json: Annotated[bool, flag.json] = False,
    ) -> None:
        from gunbai.cli.commands.grow import GrowFlags, grow

        grow(terminal, file, GrowFlags(who, points, spend or [], out, rules, seed), json)

    @app.command(help=say("help-check"))
    def check(
        files: Annotated[list[str], flag.argument("help-check.files", "FILE")],
        rules: Annotated[str | None, flag.rules] = None,
        json: Annotated[bool, flag.json] = False,
    ) -> None:
        from gunbai.cli.commands.check import check_files

        if not check_files(terminal, files, rules, json):
            raise typer.Exit(BAD_INPUT)

    @app.command("rules", help=say("help-rules"))
    def list_rules(
        rule: Annotated[str | None, flag.argument("help-rules.rule")] = None,
        markdown: Annotated[bool, flag.option("--markdown", "help-rules.markdown")] = False,
        words: Annotated[bool, flag.option("--words", "help-rules.words")] = False,
        json: Annotated[bool, flag.json] = False,
    ) -> None:
        from gunbai.cli.commands.rules import show_rules, show_words

        if words:
            show_words(terminal)
        else:
            show_rules(terminal, rule, markdown, json)

    @app.command(help=say("help-rulebook"))
    def rulebook(
        file: Annotated[str, flag.argument("help-rulebook.file")],
        out: Annotated[Path | None, flag.option("--out", "help-rulebook.out", "FILE")] = None,
        secrets: Annotated[bool, flag.option("--secrets", "help-rulebook.secrets")] = False,
    ) -> None:
        from gunbai.cli.commands.rulebook import write_rulebook

        write_rulebook(terminal, file, out, secrets)

    @app.command("examples", help=say("help-examples"))
    def list_examples(
        name: Annotated[str | None, flag.argument("help-examples.name")] = None,
        json: Annotated[bool, flag.json] = False,
    ) -> None:
        from gunbai.cli.commands.examples import show_examples

        show_examples(terminal, name, json)

    translate_help(app, say)
    return app
