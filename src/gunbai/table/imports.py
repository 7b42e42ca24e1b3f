"""Taking in whatever is pasted or dropped, by its content, and giving documents back as files."""

from dataclasses import dataclass
from typing import Any

import tomlkit
from msgspec import Struct

from gunbai.engine import saves
from gunbai.engine.game import Game
from gunbai.engine.rulebook import Rulebook
from gunbai.engine.session import Session
from gunbai.files.characters import characters_in
from gunbai.files.documents import FILE_VERSION, take
from gunbai.files.kinds import read_by_kind
from gunbai.files.lines import numbered_in
from gunbai.files.scenarios import scenario_from
from gunbai.games import load_game
from gunbai.table import backups
from gunbai.table.encounters import Encounter
from gunbai.table.hall import Hall
from gunbai.table.library import Document
from gunbai.text.phrases import InputError, Phrase, phrase
from gunbai.text.schema import plain


class Arrival(Struct):
    documents: list[Document] = []
    fight: str | None = None
    notes: list[Phrase] = []
    to_review: list[str] = []
    """The ids of the documents that were read from sheets."""


def take_in(hall: Hall, data: bytes, name: str, language: str, game: Game[Any] | None = None) -> Arrival:
    """`name` serves for whatever has none of its own. With `game`, another game's is refused."""
    if backups.is_backup(data):
        return Arrival(notes=[phrase("restored", count=backups.restore(hall, data))])
    if saves.is_save(data):
        save = saves.decode(data)
        return Arrival(fight=hall.host(Session.resume(load_game(save.game), save)).id)
    try:
        return read_by_kind(data, _Importer(hall, data, name, language, game), game)
    except InputError as error:
        raise numbered_in(data, error) from None


@dataclass
class _Importer:
    hall: Hall
    data: bytes
    name: str
    language: str
    game: Game[Any] | None

    def table(self, game: Game[Any], written: dict[str, Any], rulebook: Rulebook) -> Arrival:
        name = str(take(written, "name") or self.name)
        document = self.hall.library.keep("rules", game.id, name, plain(written))
        return Arrival([document], notes=list(rulebook.notices))

    def scenario(self, named: Game[Any] | None, written: dict[str, Any]) -> Arrival:
        scenario = scenario_from(written)
        encounter = Encounter.of(scenario, written, self.language)
        encounter.title = encounter.title or self.name
        document = Document(
            kind="encounter", game=scenario.game.id, name=encounter.title, body=encounter.body()
        )
        return Arrival([self.hall.library.put(document)], notes=scenario.warnings)

    def characters(self, named: Game[Any] | None) -> Arrival:
        arrival = Arrival()
        with self.hall.store.transaction():
            for one in characters_in(self.data, self.name, self.game):
                fighter, doubts = one.game.muster(one.character)
                arrival.documents.append(document := self.hall.newcomers.admit(one, fighter.name))
                if one.own_format:
                    arrival.notes += doubts
                else:
                    arrival.to_review.append(document.id)
        return arrival


def as_file(document: Document) -> bytes:
    name = {"name": document.name} if document.kind == "rules" else {}
    return tomlkit.dumps(
        {"game": document.game, "version": FILE_VERSION, **name, **_without_gaps(document.body)}
    ).encode()


def _without_gaps(value: Any) -> Any:
    """TOML has no way to write nothing."""
    if isinstance(value, dict):
        return {key: _without_gaps(item) for key, item in value.items() if item is not None}
    return list(map(_without_gaps, value)) if isinstance(value, list) else value
