"""Reading any of our files as whatever uses it would."""

from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import IO, Any

from msgspec import Struct

from gunbai.engine.game import Game
from gunbai.engine.play import save_format as stored
from gunbai.engine.play.session import Session
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.files import saves
from gunbai.files.characters import characters_in
from gunbai.files.detect import read_by_kind
from gunbai.files.rule_files import load_rules
from gunbai.files.scenarios import scenario_from
from gunbai.games import load_game
from gunbai.houserules.runtime.customised_game import warnings_of
from gunbai.rooms import restoring
from gunbai.rooms.backup_format import chapter_name, checked_chapter, checked_document, skipping_damage
from gunbai.text.file_io import in_utf8, read_bytes
from gunbai.text.phrases import InputError, Phrase, at, phrase


class FileSummary(Struct):
    """Of a file that is valid."""

    kind: str
    game: Game[Any] | None = None
    names: list[str] = []
    """Who or what is in it."""
    warnings: list[Phrase] = []
    rule_set: RuleSet | None = None


def check(path: Path, rules: str | None = None) -> FileSummary:
    """A scenario or a character is read under `rules`, if given. Nothing is written."""
    with at(path):
        with suppress(OSError, ValueError):  # Reading it whole will say what is wrong.
            if path.is_file():
                with path.open("rb") as file:
                    if restoring.is_backup(file):
                        return _backup(file)
        data = read_bytes(path, saves.LARGEST_SAVE)
        if restoring.is_backup(piped := BytesIO(data)):
            return _backup(piped)
        if stored.is_save(utf8 := in_utf8(data)):
            return _save(stored.decode(utf8))
        return read_by_kind(data, _Checker(data, path, rules))


@dataclass
class _Checker:
    data: bytes
    path: Path
    rules: str | None

    def rule_file(self, game: Game[Any], written: dict[str, Any], rule_set: RuleSet) -> FileSummary:
        return FileSummary(
            "table", game.with_additions(rule_set.additions), [], warnings_of(game, rule_set), rule_set
        )

    def scenario(self, named: Game[Any] | None, written: dict[str, Any]) -> FileSummary:
        scenario = scenario_from(written, self.path, self._rule_set(named), sides=1)
        names = [one.name for one in scenario.state.combatants.values()]
        return FileSummary("scenario", scenario.game, names, scenario.warnings, scenario.rule_set)

    def characters(self, named: Game[Any] | None) -> FileSummary:
        rule_set = self._rule_set(named)
        customised = named.with_additions(rule_set.additions) if named and rule_set else None
        everyone = characters_in(self.data, self.path.stem, customised)
        summary = FileSummary("character" if everyone[0].own_format else "sheet", everyone[0].game)
        for one in everyone:
            combatant, doubts = one.game.build_combatant(one.character)
            summary.names.append(combatant.name)
            summary.warnings += [*one.warnings, *doubts]
        return summary

    def _rule_set(self, game: Game[Any] | None) -> RuleSet | None:
        return load_rules(game, self.rules) if game and self.rules else None


def _save(save: stored.Save) -> FileSummary:
    if not save.steps:
        raise InputError("error-damaged-save", reason="steps")
    session = Session.resume(load_game(save.game), save)
    for step in save.steps:
        stored.restore_state(step.snapshot, session.game.combatant)
    names = [one.name for one in session.fight.present]
    return FileSummary(
        "save", session.game, names, warnings_of(session.game, session.rule_set), session.rule_set
    )


def _backup(file: IO[bytes]) -> FileSummary:
    """What is damaged is a warning, since the rest can be restored."""
    backup, summary = restoring.open_backup(file), FileSummary("backup")
    for row in backup.rows("documents"):
        with skipping_damage(backup.skipped, row.get("name")):
            document = checked_document(row)
            with at(document.name):
                load_game(document.game)
            summary.names += [document.name] if row.get("binned") is None else []
    for room in backup.rooms():
        with skipping_damage(backup.skipped, room.document.get("name")):
            name = checked_document(room.document).name
            summary.names += [name] if room.document.get("binned") is None else []
        for chapter in room.chapters:
            name = chapter_name(room.document, chapter.row)
            with at(name), skipping_damage(backup.skipped, name):
                summary.warnings += _save(checked_chapter(chapter.row, *chapter.read())).warnings
    summary.warnings += [phrase("backup-skipped", name=name) for name in backup.skipped]
    return summary
