"""How the result of checking a file is worded: what it holds, or its mistakes."""

from typing import Any

from gunbai.engine.rules.descriptions import RuleDescriber
from gunbai.engine.views.narration import Narrator
from gunbai.files.error_lines import in_file_order
from gunbai.games import all_games
from gunbai.present.catalogs import all_games_catalog
from gunbai.rooms.validation import FileSummary
from gunbai.text.phrases import InputError


def valid(summary: FileSummary, language: str) -> dict[str, Any]:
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


def invalid(error: InputError, language: str) -> dict[str, Any]:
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
