"""From the sheets in a file to characters: whose game each is, what it is called, and what is in doubt."""

import re
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from gunbai.engine.combatants.sheet_model import Remark, Sheet, SheetReading, blanks, excerpt, unique_name
from gunbai.engine.game import Game
from gunbai.files.parsing import pop_loosely, pop_version
from gunbai.files.sheets import FoundSheet, stat_blocks
from gunbai.files.sheets.stat_blocks.entrances import Entrance, read_entrance
from gunbai.games import all_games, load_game
from gunbai.text.normalise import fold, printable
from gunbai.text.phrases import InputError, Phrase, at, phrase
from gunbai.text.schema import overlay, plain, read

_LONGEST_NAME = 80
_READING = re.compile(r"(.+?)\s*[(（]([ぁ-ゖァ-ー･-ﾟ\s=＝、，,.．〜～]*)[)）]")


class Imported(Struct):
    game: Game[Any]
    character: dict[str, Any]
    """As it would stand in our own character file."""
    remarks: list[Remark] = []
    site: str = ""
    """Whose layout it had, if not ours."""
    text: str = ""
    """If it came from a stat block, that block as it was pasted."""
    entrance: Entrance = Entrance()
    picture: Callable[[], bytes] | None = None
    """Unpacks the one that came with it, for whoever has a place to keep it."""

    @property
    def own_format(self) -> bool:
        """Only such a file can be written back."""
        return not self.site

    @property
    def warnings(self) -> list[Phrase]:
        """What is worth saying wherever the sheet is used."""
        name = self.character.get("name")
        return [phrase("review-about", name=name, text=one.text) for one in self.remarks if not one.routine]


def characters_from_sheets(
    found: list[FoundSheet], file_name: str, expected: Game[Any] | None
) -> list[Imported]:
    """A room holds all sorts of pieces. Those that can't be used are named, and refused only if all are."""
    characters: list[Imported] = []
    refusals: list[tuple[str, InputError]] = []
    for site, sheet, refusal in found:
        try:
            if refusal:
                raise refusal
            game, reading = _read(site, sheet, expected)
            _name(reading, sheet, file_name, [one.character["name"] for one in characters])
            _check(game, reading, sheet)
        except InputError as error:
            refusals.append((_clean_name(sheet.name), error))
        else:
            characters.append(Imported(game, reading.character, reading.remarks, site, picture=sheet.picture))
    if not characters:
        name, refusal = refusals[0]
        refusal.lies_in(*filter(None, [name]))
        raise refusal
    characters[0].remarks += _left_out(refusals)
    return characters


def characters_from_blocks(
    found: list[stat_blocks.FoundBlock], file_name: str, expected: Game[Any] | None
) -> list[Imported]:
    characters: list[Imported] = []
    refusals = []
    for game, block, reading in found:
        if expected and game.id != expected.id:
            raise InputError("error-other-game", game=game.id, expected=expected.id)
        if reading:
            _name(reading, Sheet(block.name), file_name, [one.character["name"] for one in characters])
            with at(reading.character["name"]):
                game.build_combatant(reading.character)
            entrance = read_entrance(block.heading, reading)
            characters.append(
                Imported(game, reading.character, reading.remarks, stat_blocks.SITE, block.source, entrance)
            )
        else:
            refusals.append((block.name, InputError("error-block-too-little")))
    characters[0].remarks += _left_out(refusals)
    return characters


def _read(site: str, sheet: Sheet, expected: Game[Any] | None) -> tuple[Game[Any], SheetReading]:
    games = sorted(all_games(), key=lambda game: game is not expected)
    if sheet.kept is not None:
        pop_version(sheet.kept)
        with at("game"):
            games = [load_game(read(pop_loosely(sheet.kept, "game") or "", str))]
    for game in games:
        if reading := game.read_sheet(sheet):
            if expected and game.id != expected.id:
                raise InputError("error-other-game", game=game.id, expected=expected.id)
            if sheet.kept:
                reading.character = overlay(sheet.kept, reading.character)
            if sheet.piece and "piece" in game.character.__struct_fields__:
                reading.character["piece"] = plain(sheet.piece)
            return game, reading
    raise InputError("error-not-a-sheet" if site == "palette" else "error-no-game-on-sheet")


def _clean_name(name: str) -> str:
    return " ".join(printable(name[: 4 * _LONGEST_NAME]).split())[:_LONGEST_NAME]


def _name(reading: SheetReading, sheet: Sheet, file_name: str, taken: list[str]) -> None:
    written = _clean_name(sheet.name)
    name = written or _clean_name(file_name) or "?"
    if not written:
        reading.miss(phrase("review-no-name", name=name), *blanks("name"))
    elif sheet.kept is None and (parts := _READING.fullmatch(written)):
        name = parts[1]
        if fold(parts[2]):
            reading.assume(phrase("review-reading", word=parts[2]), *blanks("name"), routine=True)
    if name in taken:
        reading.assume(phrase("review-namesake", word=name), *blanks("name"))
    reading.character = {"name": unique_name(name, taken), **reading.character}


def _check(game: Game[Any], reading: SheetReading, sheet: Sheet) -> None:
    combatant, _ = game.build_combatant(reading.character)
    reading.pass_over(sheet.broken, "review-broken")
    for label, value in dict.fromkeys(sheet.repeats):
        reading.assume(phrase("review-two-values", word=excerpt(label), text=excerpt(value)))
    if sheet.ends_early:
        reading.miss(phrase("review-ends-early"))
    if sheet.kept is not None:
        # A line may have been left behind by an edited value, or edited into something that can't be read.
        ours = {fold(line.label): line.command for line in game.write_sheet(combatant).palette}
        reading.pass_over(
            line
            for line in sheet.palette
            if sheet.expand(line.command) != sheet.expand(ours.get(line.label, line.command))
        )


def _left_out(refusals: list[tuple[str, InputError]]) -> list[Remark]:
    by_reason: dict[str, list[tuple[str, InputError]]] = {}
    for name, error in refusals:
        by_reason.setdefault(error.cause.key, []).append((name or "?", error))
    texts = (
        phrase("review-left-out", names=[name for name, _ in alike], reason=alike[0][1].cause)
        for alike in by_reason.values()
    )
    return [Remark("missing", text, routine=True) for text in texts]
