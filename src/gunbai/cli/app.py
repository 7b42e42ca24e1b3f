"""The commands and their flags. Each imports what it needs only when it runs."""

import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from gunbai.cli import lab_flags
from gunbai.cli.number_flags import LARGEST_SEED, whole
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

    as_json = typer.Option("--json", help=say("help-json"))
    seed_flag = typer.Option(
        help=say("help-seed"), parser=whole("--seed", -LARGEST_SEED, LARGEST_SEED), metavar="N"
    )
    rules_flag = typer.Option("--rules", help=say("help-table"), metavar="RULES")

    @app.callback(help=say("help-gunbai"), invoke_without_command=True)
    def common(
        lang: Annotated[str, typer.Option(help=say("help-lang"), metavar="ja|en")] = "",
        show_version: Annotated[bool, typer.Option("--version", help=say("help-version"))] = False,
    ) -> None:
        if show_version:
            terminal.show(f"gunbai {version('gunbai')}")
            raise typer.Exit

    @app.command(help=say("help-serve"))
    def serve(
        port: Annotated[
            int | None,
            typer.Option(help=say("help-serve.port"), parser=whole("--port", 0, 65535), metavar="N"),
        ] = None,
        share: Annotated[bool, typer.Option("--share", help=say("help-serve.share"))] = False,
        public_url: Annotated[
            str | None, typer.Option(help=say("help-serve.public-url"), metavar="URL")
        ] = None,
        no_browser: Annotated[bool, typer.Option("--no-browser", help=say("help-serve.no-browser"))] = False,
    ) -> None:
        from gunbai.cli.commands.serve import serve

        serve(terminal, port, share, public_url, not no_browser)

    @app.command(help=say("help-play"))
    def play(
        scenario: Annotated[str | None, typer.Argument(help=say("help-play.scenario"))] = None,
        auto: Annotated[bool, typer.Option("--auto", help=say("help-play.auto"))] = False,
        bot: Annotated[list[str] | None, typer.Option(help=say("help-play.bot"), metavar="NAME")] = None,
        save: Annotated[Path | None, typer.Option(help=say("help-play.save"), metavar="FILE")] = None,
        new: Annotated[bool, typer.Option("--new", help=say("help-play.new"))] = False,
        seat: Annotated[str | None, typer.Option(help=say("help-play.seat"), metavar="NAME")] = None,
        rules: Annotated[str | None, rules_flag] = None,
        seed: Annotated[int | None, seed_flag] = None,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        from gunbai.cli.commands.play_replay import PlayFlags, play

        play(terminal, PlayFlags(scenario, rules, seed, save, bot or [], auto or json, new, seat), json)

    @app.command(help=say("help-replay"))
    def replay(
        file: Annotated[Path, typer.Argument(help=say("help-replay.file"))],
        seat: Annotated[str | None, typer.Option(help=say("help-replay.seat"), metavar="NAME")] = None,
        explain: Annotated[bool, typer.Option("--explain", help=say("help-replay.explain"))] = False,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        from gunbai.cli.commands.play_replay import replay

        replay(terminal, file, seat, explain, json)

    lab_flags.add_to(app, terminal, say)

    # A command may begin with a minus, as -1D4 does.
    @app.command(help=say("help-roll"), context_settings={"ignore_unknown_options": True})
    def roll(
        command: Annotated[list[str], typer.Argument(help=say("help-roll.command"), metavar="COMMAND")],
        game: Annotated[str | None, typer.Option(help=say("help-roll.game"), metavar="ID")] = None,
        seed: Annotated[int | None, seed_flag] = None,
        character: Annotated[
            Path | None, typer.Option(help=say("help-roll.character"), metavar="FILE")
        ] = None,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        from gunbai.cli.commands.roll import roll

        roll(terminal, command, game, seed, character, json)

    @app.command(help=say("help-odds"), context_settings={"ignore_unknown_options": True})
    def odds(
        command: Annotated[list[str], typer.Argument(help=say("help-roll.command"), metavar="COMMAND")],
        game: Annotated[str | None, typer.Option(help=say("help-roll.game"), metavar="ID")] = None,
        character: Annotated[
            Path | None, typer.Option(help=say("help-roll.character"), metavar="FILE")
        ] = None,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        from gunbai.cli.commands.odds import show_odds

        show_odds(terminal, command, game, character, json)

    @app.command("import", help=say("help-import"))
    def import_(
        file: Annotated[Path, typer.Argument(help=say("help-import.file"))],
        out: Annotated[Path | None, typer.Option(help=say("help-import.out"), metavar="FILE")] = None,
        review: Annotated[bool | None, typer.Option(help=say("help-import.review"))] = None,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        from gunbai.cli.commands.import_export import import_file

        import_file(terminal, file, out, json, review)

    @app.command(help=say("help-export"))
    def export(
        file: Annotated[Path, typer.Argument(help=say("help-export.file"))],
        who: Annotated[str | None, typer.Option(help=say("help-export.who"), metavar="NAME")] = None,
        out: Annotated[Path | None, typer.Option(help=say("help-export.out"), metavar="FILE")] = None,
        json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
    ) -> None:
        from gunbai.cli.commands.import_export import export

        export(terminal, file, who, out)

    @app.command(help=say("help-grow"))
    def grow(
        file: Annotated[Path, typer.Argument(help=say("help-grow.file"))],
        who: Annotated[str | None, typer.Option(help=say("help-grow.who"), metavar="NAME")] = None,
        points: Annotated[
            int | None,
            typer.Option(help=say("help-grow.points"), parser=whole("--points", 0, 100_000), metavar="N"),
        ] = None,
        spend: Annotated[list[str] | None, typer.Option(help=say("help-grow.spend"), metavar="WHAT")] = None,
        out: Annotated[Path | None, typer.Option(help=say("help-out"), metavar="FILE")] = None,
        rules: Annotated[str | None, rules_flag] = None,
        seed: Annotated[int | None, seed_flag] = None,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        from gunbai.cli.commands.grow import GrowFlags, grow

        grow(terminal, file, GrowFlags(who, points, spend or [], out, rules, seed), json)

    @app.command(help=say("help-check"))
    def check(
        files: Annotated[list[str], typer.Argument(help=say("help-check.files"), metavar="FILE")],
        rules: Annotated[str | None, rules_flag] = None,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        from gunbai.cli.commands.check import check_files

        if not check_files(terminal, files, rules, json):
            raise typer.Exit(BAD_INPUT)

    @app.command("rules", help=say("help-rules"))
    def list_rules(
        rule: Annotated[str | None, typer.Argument(help=say("help-rules.rule"))] = None,
        markdown: Annotated[bool, typer.Option("--markdown", help=say("help-rules.markdown"))] = False,
        words: Annotated[bool, typer.Option("--words", help=say("help-rules.words"))] = False,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        from gunbai.cli.commands.rules import show_rules, show_words

        if words:
            show_words(terminal)
        else:
            show_rules(terminal, rule, markdown, json)

    @app.command(help=say("help-rulebook"))
    def rulebook(
        file: Annotated[str, typer.Argument(help=say("help-rulebook.file"))],
        out: Annotated[Path | None, typer.Option(help=say("help-rulebook.out"), metavar="FILE")] = None,
        secrets: Annotated[bool, typer.Option("--secrets", help=say("help-rulebook.secrets"))] = False,
    ) -> None:
        from gunbai.cli.commands.rulebook import write_rulebook

        write_rulebook(terminal, file, out, secrets)

    @app.command("examples", help=say("help-examples"))
    def list_examples(
        name: Annotated[str | None, typer.Argument(help=say("help-examples.name"))] = None,
        json: Annotated[bool, as_json] = False,
    ) -> None:
        from gunbai.cli.commands.examples import show_examples

        show_examples(terminal, name, json)

    translate_help(app, say)
    return app
