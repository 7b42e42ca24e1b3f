"""The game as the engine, the files and the faces see it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from gunbai.engine.combatants.harm import inflict
from gunbai.engine.combatants.rolled_abilities import unrolled_character
from gunbai.engine.combatants.sheet_model import Sheet, SheetReading
from gunbai.engine.decisions.finishing import AFTER_ATTACK, AFTER_ATTACK_ORDERS
from gunbai.engine.decisions.overrides import ROUND_END
from gunbai.engine.effects import MINUTE
from gunbai.engine.game import Gauge, PaletteCheck
from gunbai.engine.positions.board_plan import BoardPlan
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.state import State
from gunbai.games.kyojitsu import base, bots, character, derived_stats, game_data, house, sheets
from gunbai.games.kyojitsu.actions.action_base import describe
from gunbai.games.kyojitsu.actions.plan_on_board import plan_on_board
from gunbai.games.kyojitsu.board import deployment
from gunbai.games.kyojitsu.carry_over import carry_over
from gunbai.games.kyojitsu.checks import stat_of
from gunbai.games.kyojitsu.event_meanings import KyojitsuMeanings
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.gear import BALANCE_STATES
from gunbai.games.kyojitsu.hook_points import PHASE, Harm
from gunbai.games.kyojitsu.palette_checks import palette_check
from gunbai.houserules.language.game_adapter import GameAdapter
from gunbai.houserules.runtime.customised_game import CustomisableGame
from gunbai.text.phrases import Phrase, phrase
from gunbai.text.schema import overlay


class Kyojitsu(CustomisableGame[Fighter]):
    id = "kyojitsu"
    aliases = ("虚実", "きょじつ")
    package = __package__
    combatant = Fighter
    pickers = character.DATA_FILE_FOR
    keys = character.KEYS
    character = character.Character
    monsters = game_data.FIGHTERS
    data_files = game_data.DATA_FILES
    synonyms = game_data.WORDS.synonyms
    loose_groups = ("abilities", "skills")
    party = "味方"
    changed_in_play = ("hp", "mp", "count", "experience")
    essentials = (
        "name",
        "max_hp",
        "max_mp",
        "abilities",
        "skills",
        "weapons",
        "armor",
        "shield",
        "techniques",
        "arts",
    )
    monster_essentials = (
        *("name", "max_hp", "armor.like", "skills.accuracy", "abilities.evasion", "abilities.agility"),
        *("body.forms", "body.forms.power", "body.forms.way", "body.forms.accuracy", "body.traits", "traits"),
    )
    spell_keys = ("arts", "items")
    commands = ()
    base_rules = base.RULES
    house_rules = house.RULES
    event_meanings = KyojitsuMeanings(house_rules)
    tactics = MappingProxyType(
        {
            "sensible": bots.sensible,
            "all-out": bots.all_out,
            "random": bots.at_random,
            "helpless": bots.helpless,
        }
    )
    conditions = (*BALANCE_STATES, "bound", "enchanted", "fortified", "fainted")
    orders = MappingProxyType(
        {
            "light": ("pass",),
            "free": ("pass",),
            "defence": ("evasion", "guard", "defence", "pass"),
            "riposte": ("attack", "pass"),
            "checking": ("attack", "pass"),
            "closing": ("fall-back", "pass"),
            "cover": ("pass",),
            AFTER_ATTACK: AFTER_ATTACK_ORDERS,
        }
    )
    groups = (
        "rider",
        "melee",
        "missile",
        "magic",
        "blade",
        "beast",
        "move",
        "stance",
        "mind",
        "stealth",
        "gear",
        "other",
        "plan",
        "skills",
        "growth",
    )
    tool_groups = MappingProxyType(
        {
            "rolls": ("modify",),
            "board": ("place", "face"),
            "roster": ("ambush",),
            "secrets": ("conceal", "expose"),
        }
    )
    moments_a_minute = MappingProxyType({MINUTE: 1, PHASE: 60, ROUND_END: 60})
    on_squares = True
    round_limit = 240

    @property
    def presets(self) -> dict[str, frozenset[str]]:
        """Without its action table there is nothing to do."""
        return {"house": super().presets["house"]}

    def adapter(self) -> GameAdapter:
        from gunbai.games.kyojitsu.rule_words import RuleWords

        return RuleWords()

    def assumed(self, written: Mapping[str, Any]) -> dict[str, Any]:
        return character.assumed_of(written)

    def build_combatant(self, written: Mapping[str, Any]) -> tuple[Fighter, list[Phrase]]:
        return self.built_by(character.build_combatant, written)

    def object_character(self, written: Mapping[str, Any]) -> dict[str, Any]:
        return overlay({"armor": 0}, super().object_character(written))

    def as_monster(self, typed: dict[str, Any], stored: Mapping[str, Any]) -> dict[str, Any]:
        return character.with_natural_weapon(typed)

    def to_character(self, combatant: Fighter) -> dict[str, Any]:
        return unrolled_character(combatant) or character.to_character(combatant)

    def deploy(self, state: State[Fighter]) -> None:
        deployment.deploy(state)

    def carry_over(self, member: Fighter) -> None:
        super().carry_over(member)
        carry_over(member)

    def change_gauge(self, fight: Fight, who: Fighter, gauge: str, change: int) -> Steps[None]:
        if gauge == "shock" and change > 0:
            return inflict(fight, Harm(who, change, kind="raw", gauge="shock"))
        if gauge in ("light", "real") and change > 0:
            change = min(change, max(0, stat_of(fight, who, f"{gauge}_points") - getattr(who, gauge)))
        return super().change_gauge(fight, who, gauge, change)

    def summarise(self, combatant: Fighter, rule_set: RuleSet | None = None) -> dict[str, Any]:
        summary = derived_stats.summarise(self.alone(combatant, rule_set), combatant)
        return self.with_traits_summarised(summary, combatant)

    def read_sheet(self, sheet: Sheet) -> SheetReading | None:
        return sheets.read_sheet(sheet)

    def write_sheet(self, combatant: Fighter, rule_set: RuleSet | None = None) -> Sheet:
        return sheets.write_sheet(combatant)

    def palette_check(self, fight: Fight, who: Fighter, command: str, name: str) -> PaletteCheck | None:
        return palette_check(self.alone(who, fight.rule_set), who, command, name)

    def variables(self, combatant: Fighter, rule_set: RuleSet | None = None) -> dict[str, str]:
        return derived_stats.variables(self.alone(combatant, rule_set), combatant)

    def gauges(self, fight: Fight, combatant: Fighter) -> list[Gauge]:
        me = combatant
        if me.is_object:
            return [Gauge("hp", me.hp, me.max_hp)]
        with fight.what_if():
            light, real = stat_of(fight, me, "light_points"), stat_of(fight, me, "real_points")
        return [
            Gauge("hp", me.hp, me.max_hp),
            *([Gauge("mp", me.mp, me.max_mp)] if _uses_mp(me) else []),
            Gauge("light", me.light, light, secret=True),
            Gauge("real", me.real, real, secret=True),
            *([Gauge("shock", me.shock, me.hp)] if me.shock else []),
        ]

    def harm_without_armor(self, victim: Fighter, amount: int) -> Harm:
        return Harm(victim, amount, kind="raw")

    def gear(self, combatant: Fighter, known: bool) -> list[Phrase]:
        me = combatant
        held = [phrase("holds", item=gear.name) for gear in (me.weapon, me.ready_shield) if gear]
        held += [phrase("slid-to", reach=me.slid_to)] if me.slid_to is not None else []
        if me.grip and me.weapon and me.grip != me.weapon.forms[0].grip:
            held.append(phrase("in-grip", item=me.grip))
        held += [phrase("term-bodiless")] if me.bodiless and me.known_bodiless else []
        doing = [phrase(f"under-way-{me.gait}")] if me.gait and me.gait != "jump" else []
        return held + doing + ([phrase("under-way-jump")] if me.airborne else [])

    def plan_on_board(self, fight: Fight, combatant: Fighter) -> BoardPlan | None:
        return plan_on_board(fight, combatant)

    def intentions(self, combatant: Fighter) -> list[Phrase]:
        carried = [move.carried for move in combatant.active_moves if move.carried]
        return [describe(action) for action in (*combatant.guesses, *combatant.plan, *carried)]


def _uses_mp(me: Fighter) -> bool:
    return bool(me.beast or me.skills.sorcery or me.skills.blade or any(art.mp for art in me.arts))


GAME = Kyojitsu()
