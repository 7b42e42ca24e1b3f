"""Loading what other packages add by entry point, so that one that is broken costs nothing but itself."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, Any

from gunbai.text.catalog import LANGUAGES, Catalog
from gunbai.text.phrases import InputError, Phrase, phrase

if TYPE_CHECKING:
    from gunbai.engine.game import Game

GAMES, RULES = "gunbai.games", "gunbai.rules"

_untold: list[Phrase] = []
_faults: list[Phrase] = []


def new_faults() -> list[Phrase]:
    """What has failed to load since this was last asked."""
    told, _untold[:] = list(_untold), []
    return told


def is_ours(entry: EntryPoint) -> bool:
    return entry.module.partition(".")[0] == "gunbai"


@contextmanager
def excused(entry: EntryPoint) -> Iterator[None]:
    """Notes a plug-in's failure and carries on. A failure of our own is a bug, and is left to show."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if is_ours(entry):
            raise
        reason: object = error.cause if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
        if isinstance(error, InputError) and error.place:
            reason = phrase("plugin-at", place=" > ".join(error.place), cause=reason)
        fault = phrase("plugin-broken", name=(entry.dist or entry).name, entry=entry.value, reason=reason)
        if fault not in _faults:
            _faults.append(fault)
            _untold.append(fault)


@cache
def entries(group: str = GAMES) -> dict[str, EntryPoint]:
    """By name. Ours come first, so that no plug-in takes their names or their place as the default."""
    found: dict[str, EntryPoint] = {}
    for entry in sorted(entry_points(group=group), key=lambda one: (not is_ours(one), one.name, one.value)):
        with excused(entry):
            if found.setdefault(entry.name, entry).value != entry.value:
                raise InputError("plugin-id-taken", word=entry.name)
    return found


def game_from(entry: EntryPoint) -> "Game[Any] | None":
    """With the rules that plug-ins add to it. None if it is broken."""
    from gunbai.engine.game import Game

    with excused(entry):
        game = entry.load()
        if not (isinstance(game, Game) and game.id == entry.name):
            raise InputError("plugin-not-a-game", word=entry.name)
        if not is_ours(entry):
            _vet(game.rules, [], game.package)
        for addition in sorted(entry_points(group=RULES, name=game.id), key=lambda one: one.value):
            with excused(addition):
                _add_rules(game, addition)
        return game
    return None


def _add_rules(game: "Game[Any]", entry: EntryPoint) -> None:
    from gunbai.engine.rules.rule import CUSTOM_PREFIX

    rules = entry.load()
    package = sys.modules[entry.module].__package__ or entry.module
    _vet(rules, [rule.id for rule in game.rules], package)
    for rule in rules:
        if rule.essential or "." not in rule.id or rule.id.startswith(CUSTOM_PREFIX):
            raise InputError("plugin-rule-id", word=rule.id)
    game.plugin_rules = (*game.plugin_rules, *rules)
    game.more_messages = (*game.more_messages, package)


def _vet(rules: Any, taken: Sequence[str], package: str) -> None:
    """Tries now what would otherwise fail in the middle of some other game's page."""
    from gunbai.engine.rules.rule import Rule
    from gunbai.text.schema import plain

    if not isinstance(rules, list | tuple) or not all(
        isinstance(it, type) and issubclass(it, Rule) for it in rules
    ):
        raise InputError("plugin-not-rules")
    ids = [*taken, *(rule.id for rule in rules)]
    for rule in rules:
        if ids.count(rule.id) > 1:
            raise InputError("plugin-id-taken", word=rule.id)
        overridden = (one.partition("/")[0] for one in rule.overrides)
        for other in {*rule.requires, *rule.replaces, *rule.makes_exceptions_to, *overridden}.difference(ids):
            raise InputError("error-unheard-of", what="rule", word=other)
        plain(rule())
        list(rule.settings())
    for language in LANGUAGES:
        Catalog(language, [package]).lookup("list-separator")
