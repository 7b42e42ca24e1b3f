"""`check`: whether files are valid, what they are, and what a table's own rules were taken to mean."""

from typing import Any

from rich.text import Text

from gunbai.cli.errors import all_games_catalog, print_error
from gunbai.cli.terminal import Terminal
from gunbai.engine.rules.descriptions import RuleDescriber
from gunbai.engine.views.narration import Narrator
from gunbai.files.error_lines import in_file_order
from gunbai.files.scenarios import locate
from gunbai.games import all_games
from gunbai.houserules.runtime.customised_game import refusing_flaws
from gunbai.rooms.validation import FileSummary, check
from gunbai.text.phrases import InputError


def check_files(terminal: Terminal, names: list[str], rules: str | None, as_json: bool) -> bool:
    """Whether all are valid. One that isn't doesn't stop the rest from being checked."""
    results = []
    for name in names:
        try:
            with refusing_flaws():
                result = _valid(check(locate(name), rules), terminal.language)
        except InputError as error:
            print_error(terminal, error)
            result = _invalid(error, terminal.language)
        results.append({"file": name, **result})
        if result["valid"] and not as_json:
            _show(terminal, results[-1])
    if as_json:
        terminal.json(results)
    return all(result["valid"] for result in results)


def _valid(summary: FileSummary, language: str) -> dict[str, Any]:
    game, rule_set = summary.game, summary.rule_set
    packages = [one.package for one in all_games()]
    say = Narrator(language, game, packages=packages) if game else all_games_catalog(language)
    result = {
        "valid": True,
        "kind": summary.kind,
        "game": game and game.id,
        "names": summary.names,
        "warnings": list(dict.fromkeys(map(say.say, summary.warnings))),
        "rules": [],
    }
    if game and rule_set:
        in_force = {rule.id: rule for rule in rule_set.rules}
        describer = RuleDescriber(game, language, rule_set.rules)
        entries = (describer.describe(in_force.get(rule.id) or rule()) for rule in game.custom_rules)
        result["rules"] = [
            {key: entry[key] for key in ("id", "name", "summary")} | {"on": entry["id"] in in_force}
            for entry in entries
        ]
    return result


def _invalid(error: InputError, language: str) -> dict[str, Any]:
    say = all_games_catalog(language)
    problems = [
        {
            "cause": mistake.cause.key.removeprefix("error-"),
            "message": say.say(mistake.cause),
            "suggestion": mistake.cause.args.get("guess"),
            "place": list(map(str, mistake.place)),
            "file": line and line.file,
            "line": line and line.number,
            "text": line and line.text,
        }
        for mistake, _, line in in_file_order(error)
    ]
    return {"valid": False, "error": problems[0], "errors": problems}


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
