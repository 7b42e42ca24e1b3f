"""A document of the library as a file: the one that it came from, if any, brought up to date."""

from typing import Any

from gunbai.engine.game import Game
from gunbai.files.parsing import FILE_VERSION, pop_loosely
from gunbai.files.scenarios import scenario_from
from gunbai.files.toml_rewriting import rewrite, write_new
from gunbai.games import load_game
from gunbai.rooms.encounters import ROWS, Encounter
from gunbai.rooms.library import Document
from gunbai.text.phrases import InputError
from gunbai.text.schema import get_loosely, plain, respell


def as_file(document: Document) -> bytes:
    game = load_game(document.game)
    wanted = ({"name": document.name} if document.kind == "rules" else {}) | document.body
    if document.kind == "encounter":
        wanted.pop(ROWS, None)

    def meaning(written: dict[str, Any]) -> dict[str, Any]:
        for key in ("game", "ゲーム"):
            pop_loosely(written, key)
        if document.kind == "encounter":
            return dict(plain(_encounter_in(game, written, document.name).body()))
        return dict(plain(respell(written, game.synonyms) if document.kind == "character" else written))

    kept = document.source and rewrite(document.source, wanted, meaning, game.spelling)
    return (kept or write_new({"game": game.id, "version": FILE_VERSION, **wanted})).encode()


def _encounter_in(game: Game[Any], written: dict[str, Any], title: str) -> Encounter:
    """As an upload would make it, in the language that gave this title."""
    titles = get_loosely(written, "title")
    language = next((key for key in titles if titles[key] == title), "") if isinstance(titles, dict) else ""
    try:
        return Encounter.of(scenario_from({"game": game.id, **written}, sides=1), written, language)
    except InputError:  # It is unfinished.
        return Encounter(game, written, language)
