"""The game as the engine, the files and the faces see it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from gunbai.engine.combatants.field_paths import editable
from gunbai.engine.combatants.rolled_abilities import unrolled_character
from gunbai.engine.combatants.sheet_model import Sheet, SheetReading
from gunbai.engine.combatants.stat_block import StatBlock
from gunbai.engine.decisions.finishing import AFTER_ATTACK, AFTER_ATTACK_ORDERS
from gunbai.engine.game import Gauge, PaletteCheck
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.state import HeldResult
from gunbai.games.cthulhu import base, bots, character, dice_commands, game_data, house, scenes, skills
from gunbai.games.cthulhu.assumed import assumed, with_natural_weapons
from gunbai.games.cthulhu.base.criticals_and_skill_use import find_skill
from gunbai.games.cthulhu.base.sanity import change_sanity, lose_sanity
from gunbai.games.cthulhu.character import KEYS, SYNONYMS
from gunbai.games.cthulhu.event_meanings import CthulhuMeanings
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.hook_points import Harm
from gunbai.games.cthulhu.palette_checks import palette_check
from gunbai.games.cthulhu.sheets import reading, writing
from gunbai.games.cthulhu.sheets.stat_block.labels import VOCABULARY
from gunbai.houserules.damage_types import DAMAGE_TYPES
from gunbai.houserules.language.game_adapter import GameAdapter
from gunbai.houserules.runtime.customised_game import CustomisableGame
from gunbai.text.phrases import Phrase, phrase
from gunbai.text.schema import overlay


class Cthulhu(CustomisableGame[Fighter]):
    id = "cthulhu"
    aliases = (
        "クトゥルフ",
        "クトゥルフ神話",
        "クトゥルフ神話TRPG",
        "クトゥルフの呼び声",
        "CoC",
        "CoC6",
        "Call of Cthulhu",
    )
    package = __package__
    combatant = Fighter
    character = character.Character
    monsters = game_data.MONSTERS
    pickers = MappingProxyType(
        {
            "skills": game_data.SKILLS,
            "weapons": game_data.WEAPONS,
            "armor": game_data.ARMOR,
            "spells": game_data.SPELLS,
        }
    )
    data_files = (*pickers.values(), game_data.MONSTERS, game_data.NAMES, DAMAGE_TYPES)
    synonyms, keys = SYNONYMS, KEYS
    loose_groups = ("abilities",)
    party = "探索者"
    changed_in_play = (
        *("hp", "mp", "san", "ammo", "spare", "broken"),
        *("experience", "growth_points", "mythos_madness"),
    )
    block_vocabulary = VOCABULARY
    essentials = (
        *("name", "max_hp", "max_mp", "san", "armor", "abilities", "skills"),
        *("weapons", "weapons.chance", "weapons.damage", "spells"),
    )
    monster_essentials = (
        *("name", "max_hp", "armor", "sanity_loss", "abilities.DEX", "damage_bonus"),
        *("weapons", "weapons.chance", "weapons.damage", "weapons.attacks", "traits"),
    )
    commands = dice_commands.COMMANDS
    base_rules = base.RULES
    house_rules = house.RULES
    event_meanings = CthulhuMeanings()
    tactics = MappingProxyType(
        {"sensible": bots.sensible, "all-out": bots.all_out, "helpless": bots.helpless}
    )
    conditions = ("prone", "stunned", "fainted", "knocked-out", "insane", "indefinite", "dead", "fled")
    orders = MappingProxyType(
        {
            "defence": ("dodge", "parry", "block", "pass"),
            "threat": ("pass",),
            "step": ("pass",),
            "name-parry": ("name-parry",),
            "again": ("again",),
            AFTER_ATTACK: AFTER_ATTACK_ORDERS,
        }
    )
    requestable = ("check", "san")
    tool_groups = MappingProxyType({"rolls": ("san", "contest", "combined", "improvise")})
    moments_a_minute = MappingProxyType(scenes.MOMENTS_A_MINUTE)
    groups = scenes.GROUPS

    def adapter(self) -> GameAdapter:
        from gunbai.games.cthulhu.rule_words import RuleWords

        return RuleWords()

    def build_combatant(self, written: Mapping[str, Any]) -> tuple[Fighter, list[Phrase]]:
        return self.built_by(character.build_combatant, written)

    def object_character(self, written: Mapping[str, Any]) -> dict[str, Any]:
        nothing = dict.fromkeys(("STR", "CON", "POW", "DEX", "SIZ", "INT"), 0)
        return overlay({"abilities": nothing}, super().object_character(written))

    def build_object(self, written: Mapping[str, Any]) -> Fighter:
        return replace(super().build_object(written), san=None, weapons=[])

    def assumed(self, character: Mapping[str, Any]) -> dict[str, Any]:
        return assumed(character)

    def as_monster(self, typed: dict[str, Any], stored: Mapping[str, Any]) -> dict[str, Any]:
        return with_natural_weapons(typed, stored)

    def to_character(self, combatant: Fighter) -> dict[str, Any]:
        return unrolled_character(combatant) or character.to_character(combatant)

    def known_to_own_player(self, combatant: Fighter) -> Fighter:
        known = tuple(skill for skill in combatant.experience if skill not in combatant.unseen_experience)
        return replace(combatant, experience=known, unseen_experience=())

    def summarise(self, combatant: Fighter, rule_set: RuleSet | None = None) -> dict[str, Any]:
        return self.with_traits_summarised(character.summarise(combatant), combatant)

    def spelling(self, key: str) -> str:
        return skills.canonical(super().spelling(key))

    def read_sheet(self, sheet: Sheet) -> SheetReading | None:
        return reading.read_sheet(sheet)

    def read_stat_block(self, block: StatBlock) -> SheetReading | None:
        # Its patterns take a while to compile, which only a paste should wait for.
        from gunbai.games.cthulhu.sheets.stat_block.reading import read_stat_block

        return read_stat_block(block)

    def write_sheet(self, combatant: Fighter, rule_set: RuleSet | None = None) -> Sheet:
        return writing.write_sheet(combatant)

    def palette_check(self, fight: Fight, who: Fighter, command: str, name: str) -> PaletteCheck | None:
        return palette_check(who, command, name)

    def unannounced_blanks(self, secret: bool) -> tuple[str, ...]:
        """The two losses of a SAN roll would let the gauge tell whether it was passed."""
        return ("modifier", "mythos", "loss") if secret else ("modifier", "mythos")

    def variables(self, combatant: Fighter, rule_set: RuleSet | None = None) -> dict[str, str]:
        summary = character.summarise(combatant)
        gauges = {
            gauge.upper(): summary[gauge] for gauge in ("hp", "mp", "san") if summary[gauge] is not None
        }
        attacks = {
            it["name"]: it["chance"] for it in summary["weapons"] if it["name"] not in combatant.skills
        }
        values = summary["skills"] | attacks | summary["abilities"] | gauges | {"DB": summary["damage_bonus"]}
        values |= {
            spelling: values[name] for spelling, name in game_data.SKILLS.spellings.items() if name in values
        }
        return {name: str(value) for name, value in values.items()}

    def gauges(self, fight: Fight, combatant: Fighter) -> list[Gauge]:
        gauges = [Gauge("hp", combatant.hp, combatant.max_hp)]
        if combatant.nonlethal:
            gauges.append(Gauge("nonlethal", combatant.nonlethal, combatant.hp))
        if combatant.spells or fight.state.is_scene:
            gauges.append(Gauge("mp", combatant.mp, combatant.max_mp))
        if combatant.san is not None:
            gauges.append(Gauge("san", combatant.san, combatant.max_san))
        return gauges

    def can_be_asked(self, member: Fighter, verb: str) -> bool:
        return verb != "san" or member.san is not None

    def carry_over(self, member: Fighter) -> None:
        super().carry_over(member)
        scenes.leave_the_fight(member)

    def change_gauge(self, fight: Fight, who: Fighter, gauge: str, change: int) -> Steps[None]:
        if gauge == "san":
            return change_sanity(fight, who, change)
        return super().change_gauge(fight, who, gauge, change)

    def apply_held_loss(self, fight: Fight, loss: HeldResult) -> Steps[None]:
        if loss.gauge == "san":
            return lose_sanity(fight, fight[loss.who], loss.amount, mythos=loss.cause == skills.MYTHOS)
        return super().apply_held_loss(fight, loss)

    def harm_without_armor(self, victim: Fighter, amount: int) -> Harm:
        return Harm(victim, amount, ignores_armor=True)

    def gear(self, combatant: Fighter, known: bool) -> list[Phrase]:
        shown = []
        for weapon in combatant.weapons:
            state = weapon.problem or weapon.place
            if state == "empty" and not known:
                state = weapon.place
            elif state in ("hand", None) and known and weapon.ammo is not None:
                state = "loaded"
            if state not in (None, "carried"):
                shown.append(phrase(f"gear-{state}", item=weapon.name, ammo=weapon.ammo))
        return shown

    def locate(self, combatant: Fighter, name: str) -> tuple[str, ...] | None:
        if path := super().locate(combatant, name):
            return path
        skill = find_skill([combatant], name, also=[*self.synonyms, *editable(combatant)])
        combatant.skills.setdefault(skill, combatant.skill(skill))
        return "skills", skill


GAME = Cthulhu()
