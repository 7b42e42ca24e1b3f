"""The rules in force at one table, and their hooks in order."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from gunbai.engine.rules.rule import WRITTEN_PREFIXES, Rule
from gunbai.text.mistakes import UNKNOWN, Mistakes
from gunbai.text.normalise import choose
from gunbai.text.phrases import InputError, Phrase, at, phrase
from gunbai.text.schema import overlay, plain, read

R = TypeVar("R", bound=Rule)

Hook = tuple[str, Callable[..., Any]]
"""A rule's id and one of its bound methods."""
Keys = frozenset[str] | str | None
Settings = dict[str, dict[str, Any]]
"""Every rule in force, by id, with its parameters as plain data."""
ADDITIONS = "table"
"""The entry of `Settings` that is no rule, but holds what the table wrote for itself."""


class RuleSelection(Struct):
    """What a table asks for: a preset, rules switched on or off, and parameters."""

    preset: str = "house"
    switches: dict[str, bool] = {}
    parameters: Settings = {}
    additions: str = ""
    """The table's own rules and gear, as JSON."""


class _Hooks(dict[Keys, tuple[Hook, ...]]):
    """One point's hooks for any keys, less those that asked only for others. Each selection is made once."""

    def __init__(self) -> None:
        self.registered: list[tuple[frozenset[str], Hook]] = []

    def __missing__(self, keys: Keys) -> tuple[Hook, ...]:
        given = {keys} if isinstance(keys, str) else keys
        hooks = self[keys] = tuple(
            hook for wanted, hook in self.registered if given is None or not wanted or wanted & given
        )
        return hooks


class Hooked(Protocol):
    """What a rule and a trait have in common."""

    @property
    def id(self) -> str: ...

    def hooks(self) -> Iterator[tuple[object, frozenset[str], Callable[..., Any]]]: ...


class RuleSet:
    def __init__(
        self,
        rules: Sequence[Rule],
        notices: Sequence[Phrase] = (),
        additions: str = "",
        traits: Sequence[Hooked] = (),
    ) -> None:
        self.rules = tuple(rules)
        self.traits = tuple(traits)
        """Those of whoever is in one fight. They act after every rule, and are no part of the settings."""
        self.additions = additions
        self.notices = tuple(notices)
        """What was switched off, or has no effect, without the table having asked for that."""
        self.hooks = defaultdict[object, _Hooks](_Hooks)
        """By point, and then by keys."""
        self._reduced: dict[tuple[str, ...], RuleSet] = {}
        hooked: list[Hooked] = [*rules, *traits]
        for rule in hooked:
            for point, keys, hook in rule.hooks():
                self.hooks[point].registered.append((keys, (rule.id, hook)))

    def has_written_rules_at(self, *points: object) -> bool:
        hooks = (hook for point in points for hook in self.hooks[point][None])
        return any(rule.startswith(WRITTEN_PREFIXES) for rule, _ in hooks)

    @cached_property
    def by_id(self) -> dict[str, Rule]:
        return {rule.id: rule for rule in self.rules}

    def rule(self, kind: type[R]) -> R:
        """The one in force, for a rule that requires it."""
        return next(rule for rule in self.rules if type(rule) is kind)

    def without(self, ids: tuple[str, ...], known: Sequence[type[Rule]]) -> "RuleSet":
        """Those that need these rules go too, and those that they replaced come back."""
        if ids not in self._reduced:
            kinds, given = {rule.id: rule for rule in known}, {rule.id: rule for rule in self.rules}
            active = (given.keys() & kinds.keys()) - set(ids)
            _drop_unsupported(kinds, active)
            freed = {other for id in given.keys() - active for other in given[id].replaces}
            active |= (freed & kinds.keys()) - {
                *ids,
                *(other for id in active for other in kinds[id].replaces),
            }
            _drop_unsupported(kinds, active)
            rules = [given.get(id) or kind() for id, kind in kinds.items() if id in active]
            rules += [rule for rule in self.rules if rule.id not in kinds]
            self._reduced[ids] = RuleSet(rules, additions=self.additions)
        return self._reduced[ids]

    def settings(self) -> Settings:
        settings = {rule.id: plain(rule) for rule in self.rules}
        return settings | ({ADDITIONS: json.loads(self.additions)} if self.additions else {})


def additions_in(settings: Settings) -> str:
    return json.dumps(settings[ADDITIONS], ensure_ascii=False) if settings.get(ADDITIONS) else ""


def select_rules(
    known: Sequence[type[Rule]],
    presets: Mapping[str, frozenset[str]],
    selection: RuleSelection,
    always: Sequence[Rule] = (),
) -> RuleSet:
    """Work out which rules a selection puts in force, or say why it can't be met."""
    rules = {rule.id: rule for rule in known}
    with Mistakes() as mistakes:
        switches = {choose(id, rules, "rule"): on for id, on in selection.switches.items()}
        for id, on in switches.items():
            if on is False and rules[id].essential:
                mistakes.add(InputError("error-rule-essential", rule=id))
                switches[id] = UNKNOWN
        settings = {choose(id, rules, "rule"): parameters for id, parameters in selection.parameters.items()}
        chosen = {}
        for id, parameters in settings.items():
            with mistakes.at(id):
                chosen[id] = read(overlay(plain(rules[id]()), parameters), rules[id])
        with at("preset"):
            active = set(presets[choose(str(selection.preset), presets)])
        notices = _switch(rules, active, switches, mistakes)
    for id, parameters in settings.items():
        if parameters and id not in active and id not in switches:
            notices.append(phrase("notice-parameters-unused", rule=id))
    in_force = [chosen.get(rule.id) or rule() for rule in known if rule.id in active]
    return RuleSet([*in_force, *always], notices, selection.additions)


def _switch(
    rules: Mapping[str, type[Rule]], active: set[str], switches: Mapping[str, bool], mistakes: Mistakes
) -> list[Phrase]:
    """A switch that couldn't be read is taken to be whichever way causes no error message."""
    asked_for = {id for id, on in switches.items() if on is True}
    doubtful = {id for id, on in switches.items() if on is UNKNOWN}
    active.difference_update(switches)
    active.update(asked_for, doubtful)
    notices = _drop_unsupported(rules, active, asked_for)
    for id, rule in rules.items():
        for other in rule.replaces if id in active and id not in doubtful else ():
            if other in asked_for:
                mistakes.add(InputError("error-rule-conflict", rule=id, other=other))
            else:
                active.discard(other)
    notices += _drop_unsupported(rules, active, asked_for)
    for id, need in _gaps(rules, active):
        mistakes.add(InputError("error-rule-requires", rule=id, other=need))
    return notices


def _drop_unsupported(
    rules: Mapping[str, type[Rule]], active: set[str], sparing: Collection[str] = ()
) -> list[Phrase]:
    notices = []
    while gap := next((gap for gap in _gaps(rules, active) if gap[0] not in sparing), None):
        id, need = gap
        active.discard(id)
        notices.append(phrase("notice-rule-dropped", rule=id, other=need))
    return notices


def _gaps(rules: Mapping[str, type[Rule]], active: set[str]) -> Iterator[tuple[str, str]]:
    """Each rule that is on, with one that it requires and that is off."""
    return ((id, need) for id in rules if id in active for need in rules[id].requires if need not in active)


def restore_rules(known: Sequence[type[Rule]], settings: Settings) -> RuleSet:
    """The rule set that a save was played with, as far as this version still has its rules."""
    rules, notices = [], []
    for rule in known:
        if rule.id in settings or rule.essential:
            stored = settings.get(rule.id, {})
            parameters = {name: stored[name] for name in rule.__struct_encode_fields__ if name in stored}
            try:
                rules.append(read(parameters, rule))
            except InputError:
                rules.append(rule())
                notices.append(phrase("notice-parameters-reset", rule=rule.id))
    missing = settings.keys() - {ADDITIONS, *(rule.id for rule in known)}
    notices += [phrase("notice-rule-missing", rule=id) for id in sorted(missing)]
    return RuleSet(rules, notices, additions_in(settings))
