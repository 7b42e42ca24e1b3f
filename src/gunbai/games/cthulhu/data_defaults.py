"""Filling in what a file leaves out from the data file's entry that it names, and the reverse."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from gunbai.engine.game_data import completed
from gunbai.games.cthulhu import game_data, skills
from gunbai.games.cthulhu.gear import Spell, Weapon
from gunbai.games.cthulhu.notation import split_by_range
from gunbai.text.mistakes import Mistakes
from gunbai.text.normalise import choose, fold
from gunbai.text.phrases import InputError
from gunbai.text.schema import get_loosely, overlay, place_in_list, plain, read

_DATA_FILES = {"weapons": game_data.WEAPONS, "spells": game_data.SPELLS}
_KINDS: dict[str, type[Weapon | Spell]] = {"weapons": Weapon, "spells": Spell}


def complete_character(written: Mapping[str, Any], mistakes: Mistakes) -> dict[str, Any]:
    character: dict[str, Any] = completed(game_data.MONSTERS.complete, written, mistakes)
    if (armor := get_loosely(character, "armor")) and (name := game_data.ARMOR.look_up(str(armor))):
        character = overlay(character, {"armor": game_data.ARMOR.entries[name]["points"]})
    for data_file in _KINDS:
        if items := get_loosely(character, data_file):
            whole = [
                completed(
                    partial(_complete, data_file), item, mistakes, data_file, place_in_list(number, item)
                )
                for number, item in enumerate(items if isinstance(items, list) else [items], 1)
            ]
            character = overlay(character, {data_file: whole})
    return character


def weapon(name: str) -> Weapon:
    return read(_complete("weapons", name), Weapon)


def without_defaults(data_file: str, item: Weapon | Spell, leaving_out: Sequence[str] = ()) -> dict[str, Any]:
    """An item with only the fields that its entry in the data file would get wrong."""
    kept = {"name": item.name}
    if item.like and item.like != _DATA_FILES[data_file].look_up(item.name):
        kept["like"] = item.like
    defaults = {"damage": "0"} if data_file == "weapons" else {}
    usual = read(defaults | _complete(data_file, kept), _KINDS[data_file])
    if isinstance(usual, Weapon) and usual.ammo is None:
        usual.ammo = usual.capacity
    return kept | {
        name: plain(value)
        for name in item.__struct_fields__
        if name not in leaving_out and (value := getattr(item, name)) is not None
        if value != getattr(usual, name) or (name in defaults and not item.like)
    }


def _complete(data_file: str, item: Any) -> Any:
    if isinstance(item, str):
        choose(item, _DATA_FILES[data_file].spellings, "name")
        item = {"name": item}
    if not isinstance(item, Mapping):
        return item
    like = _DATA_FILES[data_file].model_for(item) or _DATA_FILES[data_file].look_up(
        str(get_loosely(item, "name"))
    )
    if not like and data_file == "weapons":
        skill = skills.canonical(str(get_loosely(item, "skill") or ""))
        like = game_data.SKILLS.entries.get(skill, {}).get("typical_weapon")
    if data_file == "weapons":
        item = _with_bands(item, game_data.WEAPONS.entries.get(like or "", {}).get("bands", ()))
    if not like:
        return item
    template = {"name": like, **_DATA_FILES[data_file].entries[like]}
    if get_loosely(item, "damage") is not None:
        template.pop("bands", None)
    return overlay(overlay(template, item), {"like": like})


def _with_bands(weapon: Mapping[str, Any], usual: Sequence[Sequence[Any]]) -> Mapping[str, Any]:
    """A damage of `4D6/2D6/1D6` goes with a range of `10/20/50`, or with the distances of its model."""
    damages = split_by_range(str(get_loosely(weapon, "damage") or ""))
    ranges = fold(str(get_loosely(weapon, "range") or "")).split("/")
    if len(damages) == 1:
        return overlay(weapon, {"range": ranges[-1]}) if len(ranges) > 1 else weapon
    distances = ranges if any(ranges) else [far for far, _ in usual][: len(damages)]
    if len(distances) != len(damages):
        raise InputError("coc-error-bands", text="/".join(damages), count=len(damages))
    bands = [list(band) for band in zip(distances, damages, strict=True)]
    return overlay(weapon, {"damage": damages[0], "range": distances[-1], "bands": bands})
