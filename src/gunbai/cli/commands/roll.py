"""`roll`: one dice command, outside any fight."""

import random
import re
from itertools import count
from pathlib import Path
from typing import Annotated

from gunbai.cli.flags import Json, Seed, argument, option
from gunbai.cli.terminal import Terminal
from gunbai.dice import seeded
from gunbai.dice.commands import Command, run
from gunbai.dice.commands.chat import fix_typos
from gunbai.dice.commands.common import read_common
from gunbai.dice.commands.normalise import fill_in
from gunbai.dice.notation import Roller
from gunbai.games import all_dice_commands, dice_commands
from gunbai.text.normalise import printable
from gunbai.text.phrases import InputError, at

Words = Annotated[list[str], argument("help-roll.command", "COMMAND")]
GameId = Annotated[str | None, option("--game", "help-roll.game", "ID")]
CharacterFile = Annotated[Path | None, option("--character", "help-roll.character", "FILE")]


def roll(
    terminal: Terminal,
    command: Words,
    game: GameId = None,
    seed: Seed = None,
    character: CharacterFile = None,
    as_json: Json = False,
) -> None:
    text, commands = read_line(command, game, character, "roll")
    roller = _seeded(random.getrandbits(63) if seed is None else seed)
    result = run(text, roller, commands)
    if result is None:
        raise InputError("error-roll-no-command", text=text[:80])
    if as_json:
        terminal.json(result)
    else:
        print("\n".join(map(printable, result.text.split("\n"))))


def read_line(
    words: list[str], game: str | None, character: Path | None, verb: str
) -> tuple[str, tuple[Command, ...]]:
    """The line that was meant, with its variables filled in, and the commands by which to read it."""
    # The parser lets unknown flags through for the sake of -1D4, and a misspelt one would pass as a comment.
    if flag := next((word for word in words if re.match("--[a-z]{2}", word)), None):
        raise InputError("error-roll-flag", flag=flag[:80], verb=verb)
    text = " ".join(words).encode(errors="replace").decode()  # Undecodable bytes would break the JSON.
    if character:
        own_game, variables = _read_variables(character)
        game, text = game or own_game, fill_in(text, variables)
    commands = _commands(game)
    return fix_typos(text, commands), commands


def _commands(game: str | None) -> tuple[Command, ...]:
    if game is None:
        # The common commands go first, so that no game's way of judging 2D6>=7 applies unasked.
        return (read_common, *all_dice_commands())
    with at("--game"):
        return dice_commands(game)


def _read_variables(file: Path) -> tuple[str, dict[str, str]]:
    from gunbai.files.characters import read_character  # This loads the engine.

    imported = read_character(file)
    game = imported.game
    return game.id, game.variables(game.build_combatant(imported.character)[0])


def _seeded(seed: int) -> Roller:
    index = count()
    return lambda dice, sides: [seeded.face(seed, "roll", next(index), sides) for _ in range(dice)]
