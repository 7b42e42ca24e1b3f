"""A character as a piece that can be pasted into CCFOLIA."""

from collections.abc import Mapping, Sequence
from typing import Any

from gunbai.engine.game import Game
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.files.parsing import FILE_VERSION
from gunbai.files.sheets import ccfolia


def piece_of(
    game: Game[Any], character: Mapping[str, Any], rule_set: RuleSet | None = None, memo: Sequence[str] = ()
) -> dict[str, Any]:
    """From a character and not a combatant, so that no passing effect of a fight gets into the palette."""
    combatant, _ = game.build_combatant(character)
    piece, combatant.piece = combatant.piece, None  # CCFOLIA has places of its own for these.
    sheet = game.write_sheet(combatant, rule_set)
    sheet.kept = {"game": game.id, "version": FILE_VERSION, **(sheet.kept or {})}
    sheet.piece, sheet.notes = piece, list(memo)
    return ccfolia.write(sheet)
