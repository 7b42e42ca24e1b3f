"""`examples`: the scenarios that ship with the games."""

from rich.text import Text

from gunbai.cli.grid import make_grid
from gunbai.cli.terminal import Terminal
from gunbai.files.parsing import read_text
from gunbai.files.scenarios import examples, load_scenario
from gunbai.text.normalise import choose


def show_examples(terminal: Terminal, name: str | None, as_json: bool) -> None:
    shipped, language = examples(), terminal.language
    if name:
        shipped = {name: shipped[choose(name, shipped, "example")]}
    scenarios = sorted(map(load_scenario, shipped.values()), key=lambda scenario: scenario.drill)
    if as_json:
        terminal.json(
            [
                {
                    "name": one.name,
                    "game": one.game.id,
                    "title": one.title(language),
                    "summary": one.summary(language),
                    "drill": one.drill,
                }
                for one in scenarios
            ]
        )
    elif name:
        terminal.write(read_text(shipped[name]))
    else:
        grid = make_grid("fixed", "left")
        for one in scenarios:
            about = Text(one.title(language), "bold").append(f"\n{one.summary(language)}", "not bold dim")
            grid.add_row(Text(one.name, "cyan"), about)
        terminal.show(grid)
        terminal.show(terminal.say("examples-next"))
