"""The game as the engine, the files and the faces see it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from gunbai.engine.game import Game, Gauge, Sheet
from gunbai.games.cthulhu import base, character, house, library, sheets, skills, tactics
from gunbai.games.cthulhu.fighter import Abilities, Fighter
from gunbai.text.folding import choose, find, fold
from gunbai.text.phrases import Phrase, phrase

_SPOKEN_FIELDS = {
    "耐久力": "hp",
    "正気度": "san",
    "SAN値": "san",
    "装甲": "armor",
    "armour": "armor",
    "移動力": "move",
    "DB": "damage_bonus",
    "イニシアチブ": "initiative",
    "位置": "position",
    "名前": "name",
    "陣営": "side",
    "ダメージ": "damage",
    "成功率": "chance",
    "残弾": "ammo",
    "射程": "range",
    "攻撃回数": "attacks",
    "材質": "material",
}


class Cthulhu(Game[Fighter]):
    id = "cthulhu"
    package = __package__
    combatant = Fighter
    character = character.Character
    base_rules = base.RULES
    house_rules = house.RULES
    tactics = MappingProxyType({"sensible": tactics.sensible, "all-out": tactics.all_out})
    conditions = ("prone", "stunned", "fainted", "knocked-out", "insane", "dead", "fled")
    orders = MappingProxyType({"defence": ("dodge", "parry", "block", "pass"), "threat": ("pass",)})

    def muster(self, written: Mapping[str, Any]) -> tuple[Fighter, list[Phrase]]:
        return character.muster(written)

    def write_up(self, combatant: Fighter) -> dict[str, Any]:
        return character.write_up(combatant)

    def summarise(self, combatant: Fighter) -> dict[str, Any]:
        return character.summarise(combatant)

    def read_sheet(self, sheet: Sheet) -> tuple[dict[str, Any], list[Phrase]] | None:
        return sheets.read_sheet(sheet)

    def bestiary(self) -> Mapping[str, Mapping[str, Any]]:
        return {name: {"like": name} for name in library.entries("monsters")}

    def vocabulary(self, language: str) -> Mapping[str, str]:
        return library.english() if language == "en" else {}

    def gauges(self, combatant: Fighter) -> list[Gauge]:
        gauges = [Gauge("hp", combatant.hp, combatant.max_hp)]
        if combatant.nonlethal:
            gauges.append(Gauge("nonlethal", combatant.nonlethal, combatant.hp))
        if combatant.spells:
            gauges.append(Gauge("mp", combatant.mp, combatant.max_mp))
        if combatant.san is not None:
            gauges.append(Gauge("san", combatant.san, combatant.max_san))
        return gauges

    def gear(self, combatant: Fighter) -> list[Phrase]:
        shown = []
        for weapon in combatant.weapons:
            state = weapon.trouble or weapon.place
            if state == "hand" and weapon.ammo is not None:
                state = "loaded"
            if state not in (None, "carried"):
                shown.append(phrase(f"gear-{state}", item=weapon.name, ammo=weapon.ammo))
        return shown

    def locate(self, combatant: Fighter, name: str) -> tuple[str, ...]:
        """`HP`, `STR`, `回避`, `日本刀.damage`, or a whole path such as `resistances.火`."""
        head, dot, tail = fold(name).rpartition(".")
        if dot:
            return (*_holder(combatant, head), skills.canonical(tail) if head == "skills" else _field(tail))
        if ability := find(name, Abilities.__struct_fields__):
            return "abilities", ability
        if field := find(_field(name), Fighter.__struct_fields__):
            return (field,)
        skill = skills.canonical(name)
        if skill not in combatant.skills and not skills.is_listed(skill):
            choose(name, [*Fighter.__struct_fields__, *combatant.skills, *library.spellings("skills")], "key")
        combatant.skills.setdefault(skill, combatant.skill(skill))
        return "skills", skill


def _field(word: str) -> str:
    return _SPOKEN_FIELDS.get(find(word, _SPOKEN_FIELDS) or "", word)


def _holder(combatant: Fighter, head: str) -> tuple[str, ...]:
    for shelf, items in (("weapons", combatant.weapons), ("spells", combatant.spells)):
        names = [item.name for item in items]
        if name := find(head, names) or find(library.look_up(shelf, head) or "", names):
            return shelf, name
    return tuple(head.split(".", 1))


GAME = Cthulhu()
