"""What secret rolls did to people, which only the GM knows of until they apply or drop it."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from hashlib import blake2b
from typing import Any

import msgspec

from gunbai.engine.combatants.combatant import Combatant
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.overrides import log
from gunbai.engine.effects import Effect, describe
from gunbai.engine.fight import Fight
from gunbai.engine.rules.hook_points import SETTLE
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.state import HeldResult, State
from gunbai.text.phrases import InputError, Phrase, phrase
from gunbai.text.schema import decode_notation, plain

APPLY_RESULT, DROP_RESULT = "apply-result", "drop-result"


def hold_loss(fight: Fight[Any], who: Combatant, gauge: str, amount: int, cause: str = "") -> None:
    if amount > 0:
        _hold(fight, HeldResult(who.id, gauge, amount, cause))


def held_loss(state: State[Any], who: Combatant, gauge: str) -> int:
    return sum(one.amount for one in state.held_results if (one.who, one.gauge) == (who.id, gauge))


@contextmanager
def holding_changes(fight: Fight[Any]) -> Iterator[None]:
    """Whatever is done to anyone within this, that their player could see, is taken back and held."""
    earlier = deepcopy(fight.state.combatants)
    yield
    for id, old in earlier.items():
        before, after = _visible(fight, old), _visible(fight, fight[id])
        if changed := [name for name in before | after if before.get(name) != after.get(name)]:
            _copy_fields(old, fight[id], changed)
            before, after = ({name: it[name] for name in changed if name in it} for it in (before, after))
            _hold(fight, HeldResult(id, before=before, after=after))


def describe_held(state: State[Any]) -> dict[str, Phrase]:
    """By a key made of what each is, and not of its place, so that a late tap can't settle another."""
    return {_key(one): _describe(one) for one in state.held_results}


def held_result_options(fight: Fight[Any]) -> Iterator[Option]:
    for key, held in {_key(one): one for one in fight.state.held_results}.items():
        for verb, perform in ((APPLY_RESULT, _apply), (DROP_RESULT, _drop)):
            name = phrase(f"option-{verb}", result=_describe(held))
            yield Option(verb, partial(perform, fight, held), key, name=name)


def require_no_held_result(state: State[Any]) -> None:
    if state.held_results:
        raise InputError("error-held-results-first")


def _hold(fight: Fight[Any], held: HeldResult) -> None:
    fight.state.held_results.append(held)
    log(fight, phrase("gm-held-result", result=_describe(held)), secret=True)


def _apply(fight: Fight[Any], held: HeldResult) -> Steps[None]:
    who = fight[held.who]
    fight.state.held_results.remove(held)
    if held.gauge:
        log(fight, phrase("gm-applied-result"), who)
        return fight.game.apply_held_loss(fight, held)
    log(fight, phrase("gm-applied-result.changes", changes=_changes(held)), who)
    changed = msgspec.convert(
        _changed(plain(who), held.before, held.after), type(who), dec_hook=decode_notation
    )
    _copy_fields(changed, who, [*held.before, *held.after])
    return SETTLE.fire(fight, who)


def _drop(fight: Fight[Any], held: HeldResult) -> None:
    fight.state.held_results.remove(held)
    log(fight, phrase("gm-dropped-result", result=_describe(held)), secret=True)


def _visible(fight: Fight[Any], who: Combatant) -> dict[str, Any]:
    fields = plain(fight.game.known_to_own_player(who))
    return {name: value for name, value in fields.items() if name != "done"}


def _copy_fields(source: Combatant, target: Combatant, names: list[str]) -> None:
    for field in msgspec.structs.fields(source):
        if field.encode_name in names:
            setattr(target, field.name, getattr(source, field.name))


def _changed(now: Any, before: Any, after: Any) -> Any:
    """The same change to plain data that may itself have changed meanwhile. Numbers move by as much."""
    if isinstance(after, dict) and isinstance(now, dict):
        before = before or {}
        kept = {key: value for key, value in now.items() if key in after or key not in before}
        moved = [key for key in after if after[key] != before.get(key)]
        return kept | {key: _changed(now.get(key), before.get(key), after[key]) for key in moved}
    if all(type(number) is int for number in (now, before or 0, after)):
        return now + after - (before or 0)
    return after


def _key(held: HeldResult) -> str:
    return blake2b(msgspec.json.encode(held), digest_size=6).hexdigest()


def _describe(held: HeldResult) -> Phrase:
    if held.gauge:
        return phrase("held-result", who=held.who, gauge=held.gauge, amount=held.amount)
    return phrase("held-result.changes", who=held.who, changes=_changes(held))


def _changes(held: HeldResult) -> list[Phrase]:
    old, new = (msgspec.convert(it.get("effects", {}), dict[str, Effect]) for it in (held.before, held.after))
    began = [describe(one) for kind, one in new.items() if one != old.get(kind) and not one.quiet]
    ended = [
        phrase("held-result.ended", effect=describe(one)) for kind, one in old.items() if kind not in new
    ]
    numbers = [
        phrase("held-result.number", gauge=name, before=before, after=held.after.get(name, 0))
        for name, before in held.before.items()
        if type(before) is int and name != "harm_seen"
    ]
    return [*numbers, *began, *ended] or [phrase("held-result.other")]
