"""`import`: showing what was read from a sheet, and keeping it as a character file."""

from pathlib import Path

from gunbai.cli.screen import Screen
from gunbai.cli.terminal import Terminal
from gunbai.engine.narration import Narrator
from gunbai.files.characters import read_character, read_characters, write_character
from gunbai.text.phrases import phrase


def import_file(terminal: Terminal, file: Path, out: Path | None, as_json: bool) -> None:
    characters = []
    warnings: list[str] = []
    for imported in [read_character(file)] if out else read_characters(file):
        game, narrator = imported.game, Narrator(terminal.language, imported.game)
        combatant, doubts = game.muster(imported.character)
        if not imported.own_format:
            doubts.append(phrase("warning-no-gear", name=combatant.name))
        warnings += map(narrator.say, imported.warnings + doubts)
        summary = game.summarise(combatant)
        characters.append({"game": game.id, **summary})
        if not as_json:
            Screen(terminal, narrator).sheet(summary)
        if out:
            write_character(out, game, game.write_up(combatant))
    if as_json:
        terminal.json({"characters": characters, "warnings": warnings})
        return
    for warning in warnings:
        terminal.warn(warning)
    terminal.show(terminal.say("written", path=str(out)) if out else terminal.say("import-next"))
