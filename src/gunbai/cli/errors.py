"""Saying what is wrong with someone's input, and on which line."""

from gunbai.cli.terminal import Terminal
from gunbai.present.catalogs import all_games_catalog
from gunbai.text.mistakes import MOST_MISTAKES
from gunbai.text.phrases import File, InputError


def print_error(terminal: Terminal, error: InputError) -> None:
    say = all_games_catalog(terminal.language)
    if not any(isinstance(place, File) for place in error.place):
        terminal.err.print(say.error_text(error), style="red")
        return
    from gunbai.files.error_lines import in_file_order

    located = in_file_order(error)
    for mistake, place, line in located:
        terminal.err.print(say.with_place(place, mistake.cause), style="red")
        if line and "line" not in mistake.cause.args:
            terminal.err.print("  " + say("at-line", path=line.file, line=str(line.number), text=line.text))
    if len(error.all) >= MOST_MISTAKES:
        terminal.err.print(say("mistakes-stopped", limit=MOST_MISTAKES))
    elif len(located) > 1:
        terminal.err.print(say("mistakes-found", count=len(located)))
