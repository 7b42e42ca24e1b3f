"""`rules`: the rule reference, made from the rules themselves."""

import os
from pathlib import Path
from typing import Annotated

from rich.text import Text

from gunbai.cli.flags import Json, argument, option
from gunbai.cli.terminal import Terminal
from gunbai.cli.text_table import text_table
from gunbai.engine.rules.descriptions import describe_rule, in_reading_order
from gunbai.games import all_games
from gunbai.houserules.runtime.customised_game import CustomisableGame
from gunbai.present.catalogs import PACKAGE
from gunbai.present.rule_reference import Entry, added_rules, markdown_page, sentences, setting_cells
from gunbai.text.catalog import Catalog
from gunbai.text.normalise import choose
from gunbai.text.phrases import InputError, at


def show_rules(
    terminal: Terminal,
    rule: Annotated[str | None, argument("help-rules.rule")] = None,
    markdown: Annotated[bool, option("--markdown", "help-rules.markdown")] = False,
    words: Annotated[bool, option("--words", "help-rules.words")] = False,
    as_json: Json = False,
) -> None:
    if words:
        _show_words(terminal)
        return
    language = terminal.language
    entries = [describe_rule(game, one, language) for game in all_games() for one in in_reading_order(game)]
    if rule and (rule.lower().endswith(".toml") or os.path.isfile(rule)):  # noqa: PTH113 - never raises
        entries = _rules_in(Path(rule), terminal.language)
    elif rule:
        name = choose(rule, [entry[key] for key in ("name", "id") for entry in entries], "rule")
        entries = [entry for entry in entries if name in (entry["name"], entry["id"])]
    if as_json:
        terminal.json(entries)
    elif markdown:
        terminal.write(markdown_page(terminal.language))
    elif rule:
        for entry in entries:
            _show_one(terminal, entry)
    else:
        grid = text_table("fixed", "left")
        for entry in entries:
            about = Text(entry["name"], "bold").append(f"\n{entry['summary']}", "not bold")
            grid.add_row(Text(entry["id"], "cyan"), about)
        terminal.show(grid)
        terminal.show(terminal.say("rules-next"))


def _show_words(terminal: Terminal) -> None:
    """The language of a table's own rules, as a Markdown page."""
    from gunbai.houserules.language.reference_page import page

    vocabularies = [game.vocabulary for game in all_games() if isinstance(game, CustomisableGame)]
    terminal.write("\n".join(page(vocabularies, terminal.language)))


def _rules_in(path: Path, language: str) -> list[Entry]:
    from gunbai.rooms.validation import check

    summary = check(path)
    if not (summary.game and summary.rule_set):
        with at(path):
            raise InputError("error-holds-no-rules")
    return added_rules(summary.game, summary.rule_set, language)


def _show_one(terminal: Terminal, entry: Entry) -> None:
    say, grid = Catalog(terminal.language, [PACKAGE]), text_table("left", "fixed", "left")
    for setting in entry["parameters"]:
        default, *words = setting_cells(say, setting)
        grid.add_row(Text(f"  {setting['name']} = {default}", "cyan"), *words)
    terminal.show(f"{entry['name']} ({entry['id']})", "bold")
    terminal.show("\n".join(sentences(say, entry)))
    terminal.show(grid)
