"""A character as a piece that can be pasted into CCFOLIA."""

from collections.abc import Mapping
from typing import Any

from gunbai.engine.game import Game
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.files.parsing import FILE_VERSION
from gunbai.files.sheets import ccfolia


def piece_of(
    game: Game[Any], character: Mapping[str, Any], rule_set: RuleSet | None = None
) -> dict[str, Any]:
    """From a character and not a combatant, so that no passing effect of a fight gets into the palette."""
    sheet = game.write_sheet(game.build_combatant(character)[0], rule_set)
    sheet.kept = {"game": game.id, "version": FILE_VERSION, **(sheet.kept or {})}
    return ccfolia.write(sheet)
