"""`check`: whether files are valid, what they are, and what a table's own rules were taken to mean."""

from typing import Annotated, Any

from rich.text import Text

from gunbai.cli.errors import print_error
from gunbai.cli.flags import Json, Rules, argument
from gunbai.cli.terminal import BAD_INPUT, Terminal
from gunbai.files.scenarios import locate
from gunbai.houserules.runtime.customised_game import refusing_flaws
from gunbai.present import file_check
from gunbai.present.catalogs import all_games_catalog
from gunbai.rooms.validation import check
from gunbai.text.phrases import InputError


def check_files(
    terminal: Terminal,
    files: Annotated[list[str], argument("help-check.files", "FILE")],
    rules: Rules = None,
    as_json: Json = False,
) -> int:
    """A file that isn't valid doesn't stop the rest from being checked."""
    results = []
    for name in files:
        try:
            with refusing_flaws():
                result = file_check.valid(check(locate(name), rules), terminal.language)
        except InputError as error:
            print_error(terminal, error)
            result = file_check.invalid(error, terminal.language)
        results.append({"file": name, **result})
        if result["valid"] and not as_json:
            _show(terminal, results[-1])
    if as_json:
        terminal.json(results)
    return 0 if all(result["valid"] for result in results) else BAD_INPUT


def _show(terminal: Terminal, result: dict[str, Any]) -> None:
    say = all_games_catalog(terminal.language)
    game = say(f"game-{result['game']}") if result["game"] else ""
    what = say(f"check-{result['kind']}", game=game, names=result["names"])
    terminal.show(say("check-valid", path=result["file"], what=what), "green")
    for rule in result["rules"]:
        name = rule["name"] if rule["on"] else say("check-off", name=rule["name"])
        terminal.show(Text("  ").append(name, "bold").append(f": {rule['summary']}"))
    for warning in result["warnings"]:
        terminal.warn(f"  {warning}")
