"""A character as people write one. Whatever is left out is as an ordinary fighter has it."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from msgspec import Struct, field

from gunbai.engine.board import Direction
from gunbai.engine.characters import pools, repeated_name, unusual_pools
from gunbai.engine.library import Shelf
from gunbai.engine.rules import Count, Modifier
from gunbai.engine.state import Effect, Name
from gunbai.games.kyojitsu import library
from gunbai.games.kyojitsu.fighter import HALF_BEAST, LOADED, Abilities, Fighter, Skills
from gunbai.games.kyojitsu.gear import (
    WAYS,
    Armor,
    Art,
    Beast,
    Chant,
    Formula,
    Paces,
    Shield,
    Technique,
    Upset,
    Weapon,
)
from gunbai.games.kyojitsu.harm import wield
from gunbai.text.folding import find, whole_number
from gunbai.text.phrases import InputError, Phrase, at, phrase
from gunbai.text.schema import peek, place_in_list, plain, read, respell, translate, within

_USUAL_HP, _USUAL_MP = 24, 30
_USUAL_MOVE, _USUAL_JUMP = (1.5, 0.7, 0.3), (7.0, 3.0, 1.0)
SHELF_FOR: dict[str, Shelf] = {
    "weapons": library.WEAPONS,
    "body": library.WEAPONS,
    "armor": library.ARMOR,
    "shield": library.SHIELDS,
    "techniques": library.TECHNIQUES,
    "arts": library.ARTS,
    "items": library.ARTS,
    "formulas": library.FORMULAS,
    "chants": library.CHANTS,
    "beast": library.BEASTS,
}
_LISTS = ("weapons", "techniques", "arts", "items", "formulas", "chants")
_UNWRITTEN = {"body": "素手", "armor": "革鎧"}
_WORDED = ("kind", "way", "school", "aim", "inflicts", "facing", "lurking", "conditions", "weapons")
"""The keys whose values may be written in Japanese too."""


class Character(Struct, kw_only=True, omit_defaults=True):
    name: Name
    like: str = ""
    abilities: Abilities = field(default_factory=Abilities)
    skills: Skills = field(default_factory=Skills)
    hp: int | None = None
    max_hp: Count | None = None
    mp: int | None = None
    max_mp: Count | None = None
    move: Paces = _USUAL_MOVE
    jump: Paces = _USUAL_JUMP
    weapons: list[Weapon] = []
    """The first that isn't for throwing is in hand."""
    body: Weapon
    armor: Armor
    shield: Shield | None = None
    techniques: list[Technique] = []
    arts: list[Art] = []
    items: list[Art] = []
    formulas: list[Formula] = []
    chants: list[Chant] = []
    beast: Beast | None = None
    bodiless: bool = False
    resists: dict[str, Modifier] = {}

    # As the fight begins.
    unready: bool = False
    loaded: bool = False
    beast_level: Annotated[int, within(0, 3)] = 0
    facing: Direction | None = None
    lurking: Literal["no", "unseen", "hiding"] = "no"
    conditions: tuple[Upset, ...] = ()


def muster(written: Mapping[str, Any]) -> tuple[Fighter, list[Phrase]]:
    synonyms = library.WORDS.synonyms
    table = library.FIGHTERS.complete(respell(written, synonyms))
    character = read(translate(_off_the_shelves(table), synonyms, _WORDED), Character)
    _check(character)
    me = Fighter(
        name=character.name,
        abilities=character.abilities,
        skills=character.skills,
        **pools(character, hp=_USUAL_HP, mp=_USUAL_MP),
        light=character.abilities.light_points,
        real=character.abilities.real_points,
        move=character.move,
        jump=character.jump,
        weapons=character.weapons,
        body=character.body,
        armor=character.armor,
        shield=character.shield,
        shield_ready=bool(character.shield) and not character.unready,
        techniques=character.techniques,
        arts=character.arts + character.items,
        formulas=character.formulas,
        chants=character.chants,
        beast=character.beast,
        bodiless=character.bodiless,
        resists=character.resists,
        facing=character.facing or "e",
        set_facing=character.facing is not None,
        lurking="" if character.lurking == "no" else character.lurking,
        effects={condition: Effect(condition) for condition in character.conditions},
    )
    if not character.unready:
        wield(me, next((weapon for weapon in me.weapons if weapon.kind != "thrown"), None))
    if character.loaded and me.weapon and me.weapon.kind in ("bow", "crossbow"):
        me.effects[LOADED] = Effect(LOADED)
    if character.beast_level:
        me.effects[HALF_BEAST] = Effect(HALF_BEAST, amount=character.beast_level)
    return me, list(_doubts(character, me))


def write_up(me: Fighter) -> dict[str, Any]:
    character = Character(
        name=me.name,
        abilities=me.abilities,
        skills=me.skills,
        **unusual_pools(me, hp=_USUAL_HP, mp=_USUAL_MP),
        move=me.move,
        jump=me.jump,
        weapons=me.weapons,
        body=me.body,
        armor=me.armor,
        shield=me.shield,
        techniques=me.techniques,
        arts=[art for art in me.arts if art.school != "item"],
        items=[art for art in me.arts if art.school == "item"],
        formulas=me.formulas,
        chants=me.chants,
        beast=me.beast,
        bodiless=me.bodiless,
        resists=me.resists,
    )
    table = {key: value for key, value in plain(character).items() if value not in ({}, [])}
    table.setdefault("armor", {})  # No armour at all is not the usual.
    for key in SHELF_FOR.keys() & table.keys():
        shelf, held = SHELF_FOR[key], getattr(character, key)
        table[key] = [_by_name(shelf, one) for one in held] if key in _LISTS else _by_name(shelf, held)
    usual = {**_UNWRITTEN, "move": list(_USUAL_MOVE), "jump": list(_USUAL_JUMP)}
    return {key: value for key, value in table.items() if usual.get(key) != value}


def _by_name(shelf: Shelf, thing: Any) -> Any:
    """Just its name, if it is as the shelf has it; otherwise in full."""
    if thing.name in shelf.entries and thing == read(_entry(shelf, thing.name), type(thing)):
        return thing.name
    return plain(thing)


def _off_the_shelves(table: dict[str, Any]) -> dict[str, Any]:
    """A bare name stands for the shelf's entry, and a table with `like` for that entry with changes."""
    table = {**{key: name for key, name in _UNWRITTEN.items() if peek(table, key) is None}, **table}
    for written, value in table.items():
        if (key := find(written, SHELF_FOR)) is None:
            continue
        with at(written):
            if key in _LISTS:
                things = enumerate(value if isinstance(value, list) else [value], 1)
                table[written] = [_listed(SHELF_FOR[key], number, thing) for number, thing in things]
            elif key == "armor" and (points := whole_number(str(value))) is not None:
                table[written] = dict.fromkeys(WAYS, points)
            else:
                table[written] = _entry(SHELF_FOR[key], value)
    return table


def _listed(shelf: Shelf, number: int, thing: Any) -> Any:
    with at(place_in_list(number, thing)):
        return _entry(shelf, thing)


def _entry(shelf: Shelf, thing: Any) -> Any:
    if isinstance(thing, str):
        thing = {"like": thing}
    if not isinstance(thing, Mapping):
        return thing
    return {key: value for key, value in shelf.complete(thing).items() if not find(key, ("like",))}


def _check(character: Character) -> None:
    for key in _LISTS:
        if twice := repeated_name(getattr(character, key) + (character.arts if key == "items" else [])):
            with at(key):
                raise InputError("error-twice", word=twice)
    natural = [character.body, *([character.beast.weapon] if character.beast else [])]
    for weapon in (*character.weapons, *natural):
        with at(weapon.name):
            if not weapon.forms:
                raise InputError("error-missing-key", word="forms")
            if repeated_name(weapon.forms):
                raise InputError("kj-error-same-form")
            if (weapon.kind == "unarmed") != any(weapon is one for one in natural):
                raise InputError("kj-error-unarmed")
    if character.beast_level and not character.beast:
        raise InputError("error-missing-key", word="beast")


def _doubts(character: Character, me: Fighter) -> Iterator[Phrase]:
    for art in character.arts:
        if art.school == "item":
            yield phrase("kj-warning-no-school", name=me.name, item=art.name)
    for school in dict.fromkeys(art.school for art in me.arts):
        if school != "item" and not me.score(school):
            yield phrase("kj-warning-unskilled", name=me.name, score=phrase(f"score-{school}"))
