"""`examples`: the scenarios that ship with the games."""

from typing import Annotated

from rich.text import Text

from gunbai.cli.flags import Json, argument
from gunbai.cli.terminal import Terminal
from gunbai.cli.text_table import text_table
from gunbai.files.parsing import read_text
from gunbai.files.scenarios import Scenario, examples, load_scenario
from gunbai.text.normalise import choose


def show_examples(
    terminal: Terminal,
    name: Annotated[str | None, argument("help-examples.name")] = None,
    as_json: Json = False,
) -> None:
    shipped, language = examples(), terminal.language
    if name:
        shipped = {name: shipped[choose(name, shipped, "example")]}
    scenarios = sorted(map(load_scenario, shipped.values()), key=lambda scenario: scenario.drill)
    if as_json:
        terminal.json([_as_json(one, language) for one in scenarios])
    elif name:
        terminal.write(read_text(shipped[name]))
    else:
        grid = text_table("fixed", "left")
        for one in scenarios:
            about = Text(one.title(language), "bold").append(f"\n{one.summary(language)}", "not bold dim")
            grid.add_row(Text(one.name, "cyan"), about)
        terminal.show(grid)
        terminal.show(terminal.say("examples-next"))


def _as_json(example: Scenario, language: str) -> dict[str, object]:
    words = {"title": example.title(language), "summary": example.summary(language)}
    return {"name": example.name, "game": example.game.id, **words, "drill": example.drill}
