"""`rules`: the rule reference, made from the rules themselves."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rich.text import Text

from gunbai.cli.play.screen import grid
from gunbai.cli.terminal import Terminal
from gunbai.engine.rules.descriptions import describe_rule, in_reading_order
from gunbai.files.toml_rewriting import inline
from gunbai.games import all_games
from gunbai.houserules.runtime.customised_game import CustomisableGame
from gunbai.text.catalog import Catalog
from gunbai.text.normalise import choose


def show_rules(terminal: Terminal, wanted: str | None, markdown: bool, as_json: bool) -> None:
    games = all_games()
    entries = [
        describe_rule(game, rule, terminal.language) for game in games for rule in in_reading_order(game)
    ]
    if wanted and (wanted.lower().endswith(".toml") or os.path.isfile(wanted)):  # noqa: PTH113 - never raises
        from gunbai.cli.commands.check import rules_of

        entries = rules_of(Path(wanted), terminal.language)
    elif wanted:
        name = choose(wanted, [entry[key] for key in ("name", "id") for entry in entries], "rule")
        entries = [entry for entry in entries if name in (entry["name"], entry["id"])]
    if as_json:
        terminal.json(entries)
    elif markdown:
        terminal.write(reference(terminal.language))
    elif wanted:
        for entry in entries:
            _show_one(terminal, entry)
    else:
        table = grid("fixed", "left")
        for entry in entries:
            table.add_row(
                Text(entry["id"], "cyan"),
                Text(entry["name"], "bold").append(f"\n{entry['summary']}", "not bold"),
            )
        terminal.show(table)
        terminal.show(terminal.say("rules-next"))


def show_words(terminal: Terminal) -> None:
    """The language of a table's own rules, as a Markdown page."""
    from gunbai.houserules.language.reference_page import page

    vocabularies = [game.vocabulary for game in all_games() if isinstance(game, CustomisableGame)]
    terminal.write("\n".join(page(vocabularies, terminal.language)))


def reference(language: str) -> str:
    """The whole reference as a Markdown page."""
    return "\n".join(_page(language))


def _relations(say: Catalog, entry: dict[str, Any]) -> list[str]:
    notes = [say("rule-is-essential")] if entry["essential"] else []
    return notes + [
        say(f"rule-{how}", ids=[f"`{id}`" for id in entry[how]])
        for how in ("requires", "replaces")
        if entry[how]
    ]


def _meaning(say: Catalog, parameter: dict[str, Any]) -> str:
    summary, values = str(parameter["summary"]), [f"`{value}`" for value in parameter["choices"]]
    summary = say("rule-hinted", summary=summary, hint=parameter["hint"]) if parameter["hint"] else summary
    return say("rule-choices", summary=summary, values=values) if values else summary


def _show_one(terminal: Terminal, entry: dict[str, Any]) -> None:
    say = terminal.say
    terminal.show(f"{entry['name']} ({entry['id']})", "bold")
    terminal.show("\n".join([entry["summary"], *_relations(say, entry)]))
    table = grid("left", "fixed", "left")
    for one in entry["parameters"]:
        setting = Text(f"  {one['name']} = {inline(one['default']).as_string()}", "cyan")
        table.add_row(setting, say(f"origin-{one['origin']}"), _meaning(say, one))
    terminal.show(table)


def _page(language: str) -> Iterator[str]:
    say = Catalog(language)
    yield from (f"# {say('reference-title')}", "", say("reference-intro"), "")
    yield from (
        f"- **{say(f'origin-{origin}')}**: {say(f'origin-{origin}.meaning')}"
        for origin in ("stated", "ruling", "recalled")
    )
    yield ""
    for game in all_games():
        for part, rules in (("house", game.house_rules), ("base", game.base_rules)):
            yield from (
                f"## {Catalog(language, [game.package])(f'game-{game.id}')}: {say(f'reference-{part}')}",
                "",
            )
            if origin := Catalog(language, [game.package]).lookup(f"game-{game.id}.{part}"):
                yield from (origin, "")
            for rule in rules:
                yield from _section(say, describe_rule(game, rule, language))


def _section(say: Catalog, entry: dict[str, Any]) -> Iterator[str]:
    yield from (
        f"### {entry['name']} `{entry['id']}`",
        "",
        " ".join([entry["summary"], *_relations(say, entry)]),
        "",
    )
    if entry["parameters"]:
        yield from (say("reference-columns"), "|---|---|---|---|")
        for one in entry["parameters"]:
            origin = say(f"origin-{one['origin']}")
            origin = f"**{origin}**" if one["origin"] == "ruling" else origin
            default = inline(one["default"]).as_string()
            yield f"| `{one['name']}` | `{default}` | {origin} | {_meaning(say, one)} |"
        yield ""
