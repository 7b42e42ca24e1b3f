"""`odds`: the exact distribution of one dice command."""

from rich.table import Table
from rich.text import Text

from gunbai.cli.commands.roll import CharacterFile, GameId, Words, read_line
from gunbai.cli.flags import Json
from gunbai.cli.terminal import Terminal
from gunbai.dice.commands.odds import odds
from gunbai.present.dice_odds import Histogram, dice_odds
from gunbai.text.normalise import printable
from gunbai.text.phrases import InputError

_BAR = "#"  # Block characters are missing from CP932, or twice as wide there.
_LONGEST_BAR = 30


def show_odds(
    terminal: Terminal,
    command: Words,
    game: GameId = None,
    character: CharacterFile = None,
    as_json: Json = False,
) -> None:
    text, commands = read_line(command, game, character, "odds")
    found = odds(text, commands)
    if found is None:
        raise InputError("error-roll-no-command", text=text[:80])
    if as_json:
        terminal.json(found)
        return
    worded = dice_odds(terminal.say, found)
    terminal.show(printable(text), "bold")
    for line in worded.lines:
        terminal.show(line)
    for histogram in worded.histograms:
        terminal.show()
        terminal.show(_drawn(histogram))
    for note in worded.notes:
        terminal.show(note, "dim")


def _drawn(histogram: Histogram) -> Table:
    grid = Table(box=None, header_style="dim", caption=histogram.caption or None, caption_justify="left")
    first, *figures = histogram.columns
    grid.add_column(first, justify="right" if histogram.of_totals else "left", overflow="fold")
    for heading in figures:
        grid.add_column(heading, justify="right", no_wrap=True)
    grid.add_column(style="cyan", overflow="crop")
    for cells, share in histogram.rows:
        grid.add_row(*map(Text, cells), _BAR * round(share * _LONGEST_BAR))
    return grid
