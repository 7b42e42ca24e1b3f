"""The game as the engine, the files and the faces see it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from gunbai.engine.combatants.characters import without
from gunbai.engine.combatants.rolled_abilities import unrolled_character
from gunbai.engine.combatants.sheet_model import Sheet, SheetReading
from gunbai.engine.combatants.stat_block import StatBlock
from gunbai.engine.decisions.overrides import ROUND_END
from gunbai.engine.effects import MINUTE
from gunbai.engine.fight import Fight
from gunbai.engine.game import Gauge, PaletteCheck
from gunbai.engine.positions.board_plan import BoardPlan
from gunbai.engine.rules.rule import Count
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.games.swordworld import base, bots, character, derived_stats, dice_commands, game_data, house
from gunbai.games.swordworld.assumed import assumed
from gunbai.games.swordworld.carry_over import carry_over
from gunbai.games.swordworld.declaring import describe
from gunbai.games.swordworld.event_meanings import SwordWorldMeanings
from gunbai.games.swordworld.fighter import Fighter
from gunbai.games.swordworld.hook_points import Harm
from gunbai.games.swordworld.house.steady_blessing import end_with_the_fight
from gunbai.games.swordworld.palette_checks import palette_check
from gunbai.games.swordworld.sheets import reading, writing
from gunbai.games.swordworld.sheets.stat_block import VOCABULARY, read_stat_block
from gunbai.houserules.language.game_adapter import GameAdapter
from gunbai.houserules.runtime.customised_game import CustomisableGame
from gunbai.text.phrases import Phrase, at, phrase
from gunbai.text.schema import get_loosely, overlay, read


class SwordWorld(CustomisableGame[Fighter]):
    id = "swordworld"
    aliases = ("ソード・ワールド", "ソードワールド", "ソード・ワールドRPG", "ソードワールドRPG", "SW", "SW1")
    package = __package__
    combatant = Fighter
    keys = character.KEYS
    character = character.Character
    monsters = game_data.MONSTERS
    data_files = (game_data.CHECKS, game_data.MONSTERS, game_data.SPELLS, game_data.WORDS)
    synonyms = game_data.WORDS.synonyms
    loose_groups = ("abilities", "monster", "skills")
    party = "冒険者"
    changed_in_play = ("hp", "mp", "experience")
    block_vocabulary = VOCABULARY
    essentials = (
        *("name", "max_hp", "max_mp", "row", "shield", "abilities", "skills"),
        *("weapons", "weapons.kind", "weapons.strength", "weapons.hands", "armor"),
    )
    monster_essentials = (
        *("name", "max_hp", "monster.level", "monster.agility", "monster.evasion", "monster.defence"),
        *("weapons", "weapons.attack", "weapons.damage", "weapons.times", "traits"),
    )
    commands = dice_commands.COMMANDS
    base_rules = base.RULES
    house_rules = house.RULES
    event_meanings = SwordWorldMeanings()
    tactics = MappingProxyType(
        {"sensible": bots.sensible, "all-out": bots.all_out, "helpless": bots.helpless}
    )
    conditions = ("prone", "blind", "asleep", "unconscious", "dead", "fled")
    orders = MappingProxyType({"decoy": ("evade-decoy", "ignore-decoy"), "retry": ("retry", "pass")})
    requestable = ("named-check", "check")
    tool_groups = MappingProxyType({"rolls": ("named-check",)})
    moments_a_minute = MappingProxyType({MINUTE: 1, ROUND_END: 6})
    groups = ("care", "magic", "skills", "readiness", "growth")

    def adapter(self) -> GameAdapter:
        from gunbai.games.swordworld.rule_words import RuleWords

        return RuleWords()

    def build_combatant(self, written: Mapping[str, Any]) -> tuple[Fighter, list[Phrase]]:
        return self.built_by(character.build_combatant, written)

    def object_character(self, written: Mapping[str, Any]) -> dict[str, Any]:
        """A number for its armour is its defence points."""
        character = super().object_character(written)
        monster = dict.fromkeys(
            ("level", "agility", "evasion", "defence", "life_resistance", "mind_resistance"), 0
        )
        if isinstance(armor := get_loosely(character, "armor"), int | str):
            with at("armor"):
                character, monster["defence"] = without(character, "armor"), read(armor, Count)
        return overlay({"monster": monster}, character)

    def assumed(self, character: Mapping[str, Any]) -> dict[str, Any]:
        return assumed(character)

    def to_character(self, combatant: Fighter) -> dict[str, Any]:
        return unrolled_character(combatant) or character.to_character(combatant)

    def carry_over(self, member: Fighter) -> None:
        super().carry_over(member)
        end_with_the_fight(member)
        carry_over(member)

    def summarise(self, combatant: Fighter, rule_set: RuleSet | None = None) -> dict[str, Any]:
        summary = derived_stats.summarise(self.alone(combatant, rule_set), combatant)
        return self.with_traits_summarised(summary, combatant)

    def read_sheet(self, sheet: Sheet) -> SheetReading | None:
        return reading.read_sheet(sheet, self)

    def read_stat_block(self, block: StatBlock) -> SheetReading | None:
        return read_stat_block(block, self)

    def write_sheet(self, combatant: Fighter, rule_set: RuleSet | None = None) -> Sheet:
        return writing.write_sheet(self.alone(combatant, rule_set), combatant)

    def palette_check(
        self, fight: Fight[Fighter], who: Fighter, command: str, name: str
    ) -> PaletteCheck | None:
        return palette_check(fight, who, command, name)

    def unannounced_blanks(self, secret: bool) -> tuple[str, ...]:
        return "number", "disclosed"

    def variables(self, combatant: Fighter, rule_set: RuleSet | None = None) -> dict[str, str]:
        return derived_stats.variables(self.alone(combatant, rule_set), combatant)

    def gauges(self, fight: Fight[Fighter], combatant: Fighter) -> list[Gauge]:
        gauges = [Gauge("hp", combatant.hp, combatant.max_hp), Gauge("mp", combatant.mp, combatant.max_mp)]
        return [gauge for gauge in gauges if gauge.maximum]

    def harm_without_armor(self, victim: Fighter, amount: int) -> Harm:
        return Harm(victim, amount, kind="raw")

    def plan_on_board(self, fight: Fight[Fighter], combatant: Fighter) -> BoardPlan | None:
        plan = combatant.plan
        if "acted" in combatant.done:
            return None
        return BoardPlan(
            [plan.place] if plan.place and plan.place != combatant.position else [], None, plan.targets
        )

    def gear(self, combatant: Fighter, known: bool) -> list[Phrase]:
        shown = [phrase("row-back")] if combatant.row == "back" and not combatant.position else []
        if combatant.plan.action and combatant.standing and "acted" not in combatant.done:
            shown.append(describe(combatant.plan))
        if combatant.habit:
            shown.append(phrase("habit", plan=describe(combatant.habit)))
        return shown


GAME = SwordWorld()
