"""Taking in whatever is pasted or dropped, by its content."""

from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from gunbai.engine.game import Game
from gunbai.engine.play import save_format
from gunbai.engine.play.session import Session
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.files.characters import characters_in
from gunbai.files.detect import read_by_kind
from gunbai.files.error_lines import with_line_numbers
from gunbai.files.parsing import parse_toml, pop_loosely, text_in
from gunbai.files.scenarios import Scenario, scenario_from
from gunbai.files.sheets.stat_blocks.entrances import Entrance
from gunbai.games import load_game
from gunbai.houserules.runtime.customised_game import warnings_of
from gunbai.rooms.encounters import Encounter
from gunbai.rooms.library import Document
from gunbai.rooms.registry import Registry
from gunbai.rooms.room import Room
from gunbai.rooms.room_encounters import encounter_in_file
from gunbai.text.file_io import in_utf8
from gunbai.text.phrases import InputError, Phrase
from gunbai.text.schema import plain


class ImportResult(Struct):
    documents: list[Document] = []
    room: str | None = None
    notes: list[Phrase] = []
    to_review: list[str] = []
    """The ids of the documents that were read from sheets."""
    opponents: dict[str, Entrance] = {}
    """By id, those that were read from stat blocks."""


def import_data(
    registry: Registry,
    data: bytes,
    name: str,
    language: str,
    game: Game[Any] | None = None,
    room: Room | None = None,
) -> ImportResult:
    """`name` serves for whatever has none of its own. With `game`, another game's is refused.

    A scenario becomes one of the `room`'s encounters, if there is one.
    """
    if save_format.is_save(utf8 := in_utf8(data)):
        registry.free_memory(len(utf8))
        save = save_format.decode(utf8)
        return ImportResult(room=registry.host(Session.resume(load_game(save.game), save)).id)
    try:
        return read_by_kind(data, _Importer(registry, data, name, language, game, room), game)
    except InputError as error:
        raise with_line_numbers(data, error) from None


@dataclass
class _Importer:
    registry: Registry
    data: bytes
    name: str
    language: str
    game: Game[Any] | None
    room: Room | None

    def rule_file(self, game: Game[Any], written: dict[str, Any], rule_set: RuleSet) -> ImportResult:
        name = str(pop_loosely(written, "name") or self.name)
        document = self.registry.library.put_unless_present(
            Document(kind="rules", game=game.id, name=name, body=plain(written), source=text_in(self.data))
        )
        return ImportResult([document], notes=warnings_of(game, rule_set))

    def scenario(self, named: Game[Any] | None, written: dict[str, Any]) -> ImportResult:
        if self.room:
            document, scenario = encounter_in_file(self.room, text_in(self.data), self.language, self.name)
        else:
            scenario = scenario_from(written, sides=1)
            document = encounter_from(scenario, text_in(self.data), self.language, self.name)
        return ImportResult([self.registry.library.put(document)], notes=scenario.warnings)

    def characters(self, named: Game[Any] | None) -> ImportResult:
        everyone = characters_in(self.data, self.name, self.game)
        self.registry.portraits.take_from(everyone)
        result = ImportResult()
        built = [one.game.build_combatant(one.character) for one in everyone]
        with self.registry.database.transaction():
            for one, (fighter, doubts) in zip(everyone, built, strict=True):
                source = text_in(self.data) if one.own_format else ""
                document = self.registry.import_reviews.add(one, fighter.name, source)
                result.documents.append(document)
                if one.text:
                    result.opponents[document.id] = one.entrance
                if one.own_format:
                    result.notes += doubts
                else:
                    result.to_review.append(document.id)
        return result


def encounter_from(scenario: Scenario, source: str, language: str, name: str = "") -> Document:
    """`name` serves for one without a title."""
    encounter = Encounter.of(scenario, parse_toml(source), language)
    encounter.title = encounter.title or name
    return Document(
        kind="encounter", game=scenario.game.id, name=encounter.title, body=encounter.body(), source=source
    )
