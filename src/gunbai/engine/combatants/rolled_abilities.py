"""Abilities that are written as dice. They stand at their averages until their owner is in a fight."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from gunbai.dice.notation import Dice
from gunbai.engine.combatants.changes import follow, spelt_out
from gunbai.engine.combatants.characters import POOLS, without
from gunbai.engine.combatants.combatant import C, Combatant
from gunbai.text.mistakes import UNKNOWN, Mistakes
from gunbai.text.normalise import choose, find, fold
from gunbai.text.phrases import InputError, Phrase, phrase
from gunbai.text.schema import LONGEST_TEXT, overlay, plain

if TYPE_CHECKING:
    from gunbai.engine.fight import Fight
    from gunbai.engine.game import Game

_GROUPS = ("abilities", "monster")
"""The keys of a character under which dice may stand."""
_HAS_DICE = re.compile(r"D[0-9]")
_MULTIPLIED = re.compile(r"(?:\((.+)\)|([0-9]*D[0-9]+))[X*]([0-9]{1,3})([+-][0-9]{1,6})?")

_Place = tuple[str, str]


class AbilityDice(NamedTuple):
    dice: Dice
    times: int = 1
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> AbilityDice:
        """Such as 3D6, 2D6+6, 3D6×2 or (2D6+6)×5. Without its brackets, the last could mean two things."""
        written = "".join(fold(text).upper().split())
        match = _MULTIPLIED.fullmatch(written)
        if match:
            return cls(Dice.parse(match[1] or match[2]), int(match[3]), int(match[4] or 0))
        if not {"X", "*"}.isdisjoint(written):
            raise InputError("error-ability-dice", text=text)
        return cls(Dice.parse(text))

    def value(self, total: float) -> int:
        return math.ceil(total * self.times) + self.plus


def build_with_averages(
    game: Game[C], build: Callable[[Mapping[str, Any]], tuple[C, list[Phrase]]], written: Mapping[str, Any]
) -> tuple[C, list[Phrase]]:
    """`build` knows only numbers. Dice that could roll what it would refuse are refused now."""
    if not (texts := _texts_with_dice(game, written)):
        return build(written)
    with Mistakes() as mistakes:
        dice = {}
        for place, text in texts.items():
            with mistakes.at(*place):
                dice[place] = AbilityDice.parse(text)
        averages = dict.fromkeys(texts, UNKNOWN) | _averages(dice)
        combatant, warnings = build(_with(written, averages.items()))
    for extreme in ("lowest", "highest"):
        try:
            build(_with(written, ((at, one.value(getattr(one.dice, extreme))) for at, one in dice.items())))
        except InputError as error:
            for mistake in error.all:
                mistake.cause = phrase(f"error-if-rolled.{extreme}", reason=mistake.cause)
            raise
    character = _as_stated(game, _with(written, averages.items()))
    for (spelt, key), text in texts.items():
        group = choose(game.spelling(spelt), _GROUPS)
        keys = getattr(combatant, group).__struct_fields__
        values = character.get(group, {}) | {choose(game.spelling(key), keys): text}
        character[group] = {key: values[key] for key in keys if key in values}
    combatant.rolled_from = json.dumps(dict(sorted(character.items())), ensure_ascii=False)
    return combatant, warnings


def _as_stated(game: Game[Any], written: Mapping[str, Any]) -> dict[str, Any]:
    """In its usual spelling, without what it leaves to be derived, and with any maximum that it states."""
    stated, (one, _) = spelt_out(game, written), game.build_combatant(written)
    maximums = {key: getattr(one, key) for key in POOLS.values()}
    return {key: value for key, value in (game.to_character(one) | maximums).items() if find(key, stated)}


def unrolled_character(who: Combatant) -> dict[str, Any] | None:
    """With its dice, for someone who has yet to roll them."""
    if not who.rolled_from or who.rolled:
        return None
    piece = {"piece": plain(who.piece)} if who.piece else {}
    return without(json.loads(who.rolled_from), "piece") | {"name": who.name} | piece


def roll_abilities(fight: Fight[C], who: C, again: bool = False) -> None:
    """A copy rolls `again`. Whatever the GM has set since the last roll stays as they set it."""
    game, written, before = fight.game, who.rolled_from, who.rolled
    if written and (again or not before):
        who.rolled = _rolls(fight, who, _read(game, written)[1])
        now = _built.__wrapped__(game, written, who.rolled)  # Parts of it become theirs, so it isn't shared.
        follow(who, _built(game, written, before), now)


def with_dice_rolled(fight: Fight[C], who: C, character: Mapping[str, Any]) -> Mapping[str, Any]:
    """For a character that is to replace theirs."""
    if not (rolled_from := fight.game.build_combatant(character)[0].rolled_from):
        return character
    character, dice = _read(fight.game, rolled_from)
    return _with(character, zip(dice, _rolls(fight, who, dice), strict=True))


def _rolls(fight: Fight[C], who: C, dice: Mapping[_Place, AbilityDice]) -> tuple[int, ...]:
    roller = fight.secret_faces(who, "abilities")
    values = tuple(one.value(one.dice.roll(roller)) for one in dice.values())
    parts = [
        phrase("rolled-ability", ability_key=key, value=it) for (_, key), it in zip(dice, values, strict=True)
    ]
    fight.say_to_side("rolled-abilities", who, parts=parts)
    return values


@lru_cache(maxsize=64)
def _built(game: Game[Any], written: str, values: tuple[int, ...]) -> Any:
    """With no values, at the averages."""
    character, dice = _read(game, written)
    numbers = zip(dice, values, strict=True) if values else _averages(dice).items()
    return game.build_combatant(_with(character, numbers))[0]


@lru_cache(maxsize=64)
def _read(game: Game[Any], written: str) -> tuple[dict[str, Any], dict[_Place, AbilityDice]]:
    character = json.loads(written)
    texts = _texts_with_dice(game, character)
    return character, {place: AbilityDice.parse(text) for place, text in texts.items()}


def _texts_with_dice(game: Game[Any], written: Mapping[str, Any]) -> dict[_Place, str]:
    return {
        (group, key): text
        for group, values in written.items()
        if isinstance(values, Mapping) and find(game.spelling(group), _GROUPS)
        for key, text in values.items()
        if isinstance(text, str) and len(text) <= LONGEST_TEXT and _HAS_DICE.search(fold(text).upper())
    }


def _averages(dice: Mapping[_Place, AbilityDice]) -> dict[_Place, int]:
    return {place: one.value(one.dice.mean) for place, one in dice.items()}


def _with(character: Mapping[str, Any], values: Iterable[tuple[tuple[str, ...], object]]) -> dict[str, Any]:
    changes: dict[str, dict[str, object]] = {}
    for (group, key), value in values:
        changes.setdefault(group, {})[key] = value
    return overlay(character, changes)
