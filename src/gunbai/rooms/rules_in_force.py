"""Which rule set a room plays by, and changing it.

The rules themselves are in the room's chapters. Its document only notes where they came from, and which
are waiting for a fight to end. Both notes are checked against the chapters, so an undo can't make them false.
"""

from __future__ import annotations

import json
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NamedTuple

from gunbai.engine.combatants.characters import without
from gunbai.engine.game import Game
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.files.rule_files import load_rules, rules_from, to_rule_file
from gunbai.rooms.library import Document, Library
from gunbai.text.phrases import InputError, Phrase, phrase

if TYPE_CHECKING:
    from gunbai.rooms.room import Room

_TAKEN, _WAITING = "rules_taken", "rules_waiting"
_MOST_NOTED = 30


class NamedRules(NamedTuple):
    rule_set: RuleSet
    name: Phrase | str
    source: str = ""
    """A preset, or the id of a rule set in the library."""
    document: Document | None = None
    outdated: bool = False
    """That document has been changed since."""


def rules_in_force(library: Library, room: Room) -> NamedRules:
    return _named(library, room, room.history.rule_set)


def waiting_rules(library: Library, room: Room) -> NamedRules | None:
    """Those that were chosen during a fight or an open question, and come in when it ends."""
    waiting = room.document.body.get(_WAITING)
    if not waiting or waiting["after"] != room.history.last_scene.id:
        return None
    return _named(library, room, room.session.game.restore_rule_set(waiting["settings"]))


def next_rules(library: Library, room: Room) -> NamedRules:
    """What the room's next fight will be played under."""
    return waiting_rules(library, room) or rules_in_force(library, room)


def use_rules(library: Library, room: Room, source: str) -> None:
    """At once in a scene. In a fight, or with a question open, they wait."""
    game, document = room.session.game, room.document
    is_preset = source in game.presets
    if not is_preset and library.get(source, "rules").game != game.id:
        raise InputError("error-gone")
    rule_set = load_rules(game, source) if is_preset else rules_from(game, library.get(source).body)
    taken = [*document.body.get(_TAKEN, ()), [source, _digest(rule_set)]][-_MOST_NOTED:]
    body = without(document.body, _WAITING) | {_TAKEN: taken}
    differs = _digest(rule_set) != _digest(room.history.rule_set)
    at_once = room.session.fight.state.is_scene and room.session.run.finished
    if differs and not at_once:
        body[_WAITING] = {"after": room.history.last_scene.id, "settings": rule_set.settings()}
    library.revise(document, body, document.name)
    if differs and at_once:
        room.change_rules(rule_set, _named(library, room, rule_set).name)


def note_source(library: Library, room: Room, written: dict[str, Any]) -> None:
    """For a room that began with these rules. If the library has them, the room is told when they change."""
    for one in library.all("rules", room.session.game.id):
        if written and not one.room and one.body == written:
            return use_rules(library, room, one.id)
    return None


def call_off_change(library: Library, room: Room) -> None:
    document = room.document
    library.revise(document, without(document.body, _WAITING), document.name)


def rules_to_edit(library: Library, room: Room, name: str) -> Document:
    """A rule set that belongs to the room, so that editing it changes no other room's."""
    game, rules = room.session.game, next_rules(library, room)
    if rules.document and rules.document.room and not rules.outdated:
        return rules.document
    for one in library.all("rules", game.id):
        if one.room == room.id and _digest_of(game, one) == _digest(rules.rule_set):
            return one
    return library.put(_as_document(game, rules, name, room.id))


def keep_in_library(library: Library, room: Room, name: str) -> Document:
    """For other rooms to use. This one is told when it is changed there."""
    rules = next_rules(library, room)
    name = rules.document.name if rules.document else name
    kept = library.put_unless_present(_as_document(room.session.game, rules, name, ""))
    use_rules(library, room, kept.id)
    return kept


def _as_document(game: Game[Any], rules: NamedRules, name: str, room: str) -> Document:
    """As it was written, if that is known, since it may have rulings for rules that are off."""
    written = None if rules.outdated else rules.document
    body = written.body if written else to_rule_file(game, rules.rule_set)
    texts = dict(rules.document.entry_texts) if rules.document else {}
    return Document(kind="rules", game=game.id, name=name, body=body, entry_texts=texts, room=room)


def _named(library: Library, room: Room, rule_set: RuleSet) -> NamedRules:
    game, wanted = room.session.game, _digest(rule_set)
    taken = [source for source, digest in room.document.body.get(_TAKEN, ()) if digest == wanted]
    for source in (*reversed(taken), *game.presets):
        if source in game.presets and _digest(load_rules(game, source)) == wanted:
            return NamedRules(rule_set, phrase(f"rules-preset-{source}"), source)
        if document := library.find(source):
            outdated = _digest_of(game, document) != wanted
            return NamedRules(rule_set, document.name, source, document, outdated)
    return NamedRules(rule_set, phrase("rules-of-this-room"))


def _digest(rule_set: RuleSet) -> str:
    return sha256(json.dumps(rule_set.settings(), sort_keys=True).encode()).hexdigest()[:16]


def _digest_of(game: Game[Any], document: Document) -> str:
    try:
        return _digest(rules_from(game, document.body))
    except InputError:
        return ""
