"""What a game gives the engine, the files and the faces."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, Self

from msgspec import Struct

from gunbai.dice.commands import Command
from gunbai.engine.combatants import field_paths
from gunbai.engine.combatants.combatant import C
from gunbai.engine.combatants.harm import Harm, inflict
from gunbai.engine.combatants.health import heal, set_gauge
from gunbai.engine.combatants.objects import with_size
from gunbai.engine.combatants.sheet_model import Sheet, SheetReading
from gunbai.engine.combatants.stat_block import BlockVocabulary, StatBlock
from gunbai.engine.combatants.traits import OwnerKind, TraitsInPlay, TraitText, TraitType, traits_of
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.member_calls import MemberCalls
from gunbai.engine.decisions.options import Answer
from gunbai.engine.decisions.overrides import Overrides
from gunbai.engine.decisions.scene_calls import SceneCalls
from gunbai.engine.effects import MINUTE, Trait
from gunbai.engine.event_meanings import EventMeanings
from gunbai.engine.fight import Fight
from gunbai.engine.game_data import DataFile
from gunbai.engine.key_spellings import KeySpellings
from gunbai.engine.objectives.objective import Objective
from gunbai.engine.positions.board_plan import BoardPlan
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.rule_set import (
    RuleSelection,
    RuleSet,
    Settings,
    additions_in,
    restore_rules,
    select_rules,
)
from gunbai.engine.state import ROUND_LIMIT, HeldResult, State
from gunbai.text.mistakes import Mistakes
from gunbai.text.phrases import InputError, Phrase
from gunbai.text.schema import get_loosely

Tactic = Callable[[Decision], Answer | None]
"""Answers a decision as a bot would. None takes the default."""


class Gauge(Struct):
    name: str
    value: int
    maximum: int
    secret: bool = False
    """Kept from other sides even when the rest is revealed, since it would betray a declaration."""


class PaletteCheck(Struct):
    """The check that a line of a chat palette stands for."""

    option: str
    """The key of the scene's option that makes it, or empty if it is rolled only on request."""
    call: str
    blanks: dict[str, Any]
    """A request for this call is a request for it if it has these among its blanks."""
    sheet_has: int | None = None
    """Set if the line has another bare number. It is then only a roll, perhaps from an old palette."""

    def rolled_with(self, typed: int | None, on_sheet: int, is_bare: bool) -> "PaletteCheck | None":
        """A sum that isn't the sheet's number was meant to differ from it."""
        if typed == on_sheet:
            return self
        return PaletteCheck(self.option, self.call, self.blanks, on_sheet) if is_bare else None


class Game(ABC, Generic[C]):
    id: str
    aliases: Sequence[str] = ()
    """What else a file may call it."""
    package: str
    """Holds the game's `messages/` and `examples/`."""
    more_messages: Sequence[str] = ()
    """Other packages whose messages its rules use."""
    combatant: type[C]
    character: type[Struct]
    """The schema of a character file, and of a combatant in a scenario."""
    monsters: DataFile
    data_files: Sequence[DataFile]
    pickers: Mapping[str, DataFile] = MappingProxyType({})
    """For some keys of a character, the data file whose names may stand for their values."""
    synonyms: Mapping[str, str]
    """Other words, mostly Japanese, for the values of a combatant and its gear. Files also have `keys`."""
    loose_groups: Sequence[str] = ()
    """The groups of a character, such as its abilities, whose keys a file may give at the top level."""
    party: str
    """What the game calls the players' side."""
    essentials: tuple[str, ...] = ()
    """The keys of a character that most people fill in. A form shows these first, in this order.

    A dot reaches into a group, or names a column for each row of a list, as `weapons.damage` does.
    """
    monster_essentials: tuple[str, ...] = ()
    """The same for a monster's form, which folds all the rest away."""
    spell_keys: Sequence[str] = ("spells",)
    """Those under which a character lists spells."""
    changed_in_play: Sequence[str] = ("hp", "mp")
    """The keys, of a character or its gear, that a sheet pasted again leaves as play has them."""
    block_vocabulary: BlockVocabulary | None = None
    """The labels of its stat blocks, if it reads any."""
    commands: Sequence[Command]
    """Its own dice commands."""
    base_rules: Sequence[type[Rule]]
    house_rules: Sequence[type[Rule]]
    plugin_rules: Sequence[type[Rule]] = ()
    """Those that other packages add. No preset has them, so installing one changes no fight."""
    custom_rules: Sequence[type[Rule]] = ()
    """Those that a table wrote, in the copy of the game that `with_additions` makes."""
    tactics: Mapping[str, Tactic]
    conditions: Sequence[str]
    """The effects that the GM may put on anyone."""
    orders: Mapping[str, Sequence[str]]
    """For each topic of decision that can have a standing order, the verbs on offer."""

    requestable: Sequence[str] = ("check",)
    """The GM's calls that players can be asked to roll themselves. Each begins with the blank `people`."""
    tool_groups: Mapping[str, Sequence[str]] = MappingProxyType({})
    """The verbs of its own overrides, by the group of `present.gm_tools` under which they are listed."""
    moments_a_minute: Mapping[str, int] = MappingProxyType({MINUTE: 1})
    """For the durations that run out as time passes in a scene, how often their moment comes."""

    groups: Sequence[str] = ()
    """The headings of its menus, in order."""
    event_meanings = EventMeanings()
    """How its log is grouped into exchanges."""
    on_squares = False
    """Whether it is played on a board."""
    round_limit = ROUND_LIMIT

    @property
    def rules(self) -> list[type[Rule]]:
        return [*self.base_rules, *self.added_rules]

    @property
    def added_rules(self) -> list[type[Rule]]:
        """All but the base game's."""
        return [*self.house_rules, *self.plugin_rules, *self.custom_rules]

    @property
    def presets(self) -> dict[str, frozenset[str]]:
        return {
            "base": frozenset(rule.id for rule in (*self.base_rules, *self.custom_rules)),
            "house": frozenset(rule.id for rule in self.rules if rule not in self.plugin_rules),
        }

    def with_additions(self, additions: str) -> Self:
        """The game with a table's own rules and gear, and nobody else's."""
        if additions:
            raise InputError("error-no-dialect", game=self.id)
        return self

    def written_tactic(self, lines: str) -> Tactic:
        """A priority list from a scenario, given as JSON."""
        raise InputError("error-no-dialect", game=self.id)

    def written_test(self, text: str) -> Callable[[Fight[C], C], bool]:
        """An objective's `if`, to be asked of one combatant at a time."""
        raise InputError("error-no-dialect", game=self.id)

    def flaws_of_test(self, text: str) -> list[InputError]:
        """Why an objective's `if` could never hold. Where dead rules are refused, so is this."""
        return []

    def require_rollable(self, check: str, against: int | None) -> None:
        """Say why an objective's check can't be rolled, if it can't."""
        raise InputError("error-no-dialect", game=self.id)

    def with_objective_actions(self, rule_set: RuleSet, objectives: Sequence[Objective]) -> RuleSet:
        """With a rule that offers whatever these give people to do."""
        return rule_set

    def secret_rules(self, in_force: Sequence[Rule], sides: Sequence[str], known: Sequence[C]) -> set[str]:
        """The ids of a table's own rules whose names these sides may not learn, knowing only `known`."""
        return set()

    def trait_types(self, owner: OwnerKind | None = None) -> list[TraitType]:
        """The traits to pick from: the ready-made ones, and then the table's own."""
        return []

    def trait_type_of(self, trait: Trait) -> TraitType:
        """Of one that a combatant has, with the values that it was given as the defaults."""
        raise InputError("error-no-dialect", game=self.id)

    def trait_with(self, trait: Trait, values: Mapping[str, Any]) -> Trait:
        """One that a combatant has, with other values as people write them."""
        raise InputError("error-no-dialect", game=self.id)

    def trait_text(self, trait: Trait) -> TraitText:
        """Of one that a combatant has."""
        raise InputError("error-no-dialect", game=self.id)

    def traits_in_words(self, combatant: C) -> list[tuple[Phrase, Phrase]]:
        """The label and the summary of each, those of their weapons included."""
        texts = ((weapon, self.trait_text(trait)) for weapon, trait in traits_of(combatant))
        return [(text.label(weapon), text.summary) for weapon, text in texts]

    def with_traits(self, rule_set: RuleSet, traits: TraitsInPlay, suspended: tuple[str, ...]) -> RuleSet:
        """The rules of a fight in which these traits are."""
        return rule_set

    def rule_set(self, selection: RuleSelection) -> RuleSet:
        game = self.with_additions(selection.additions)
        return select_rules(
            game.rules, game.presets, selection, always=[Overrides(), SceneCalls(), MemberCalls()]
        )

    def restore_rule_set(self, settings: Settings) -> RuleSet:
        return restore_rules(
            [*self.with_additions(additions_in(settings)).rules, Overrides, SceneCalls, MemberCalls], settings
        )

    @abstractmethod
    def build_combatant(self, written: Mapping[str, Any]) -> tuple[C, list[Phrase]]:
        """A combatant from a character as people write one, and any warnings about it."""

    def object_character(self, written: Mapping[str, Any]) -> dict[str, Any]:
        """An object as a character that can be built, with nothing in whatever else a character must have."""
        return with_size(self.in_english(written))

    def build_object(self, written: Mapping[str, Any]) -> C:
        it, _ = self.build_combatant(self.object_character(written))
        it.is_object = True
        return it

    @abstractmethod
    def to_character(self, combatant: C) -> dict[str, Any]:
        """The character that a combatant now is, as short as `build_combatant` allows."""

    @abstractmethod
    def summarise(self, combatant: C, rule_set: RuleSet | None = None) -> dict[str, Any]:
        """A character in full, with everything derived filled in; by default under every rule."""

    @abstractmethod
    def read_sheet(self, sheet: Sheet) -> SheetReading | None:
        """The character on a sheet, and what was assumed or is missing. None if it is another game's."""

    def read_stat_block(self, block: StatBlock) -> SheetReading | None:
        """As `read_sheet`, marking in the block whatever it understands. None if that is too little."""
        return None

    @abstractmethod
    def write_sheet(self, combatant: C, rule_set: RuleSet | None = None) -> Sheet:
        """Statuses, values and a palette whose every line rolls, from which `read_sheet` gets them back."""

    @abstractmethod
    def variables(self, combatant: C, rule_set: RuleSet | None = None) -> dict[str, str]:
        """What `{name}` stands for in this combatant's dice commands."""

    @abstractmethod
    def gauges(self, fight: Fight[C], combatant: C) -> list[Gauge]: ...

    @abstractmethod
    def gear(self, combatant: C, known: bool) -> list[Phrase]:
        """What anyone can see the combatant holding; with its numbers, if theirs are `known`."""

    def intentions(self, combatant: C) -> list[Phrase]:
        """What the combatant means to do, as far as only their own side knows it."""
        return []

    def plan_on_board(self, fight: Fight[C], combatant: C) -> BoardPlan | None:
        """Where they mean to go and whom they aim at. It may depend only on what their own side knows."""
        return None

    def deploy(self, state: State[C]) -> None:
        """Finish setting out a fight that has not begun, or say why it can't be played."""

    def carry_over(self, member: C) -> None:
        """Take from a member whatever ends with the fight. All that is left goes on into the scene."""
        member.position = member.facing = None

    def change_gauge(self, fight: Fight[C], who: C, gauge: str, change: int) -> Steps[None]:
        """A loss, if negative, or a gain that was typed in chat, with all that the rules make of it."""
        if change > 0:
            return heal(fight, who, change, gauge)
        if gauge == "hp":
            return inflict(fight, self.harm_without_armor(who, -change))
        return set_gauge(fight, who, gauge, max(0, getattr(who, gauge) + change))

    def apply_held_loss(self, fight: Fight[C], loss: HeldResult) -> Steps[None]:
        return self.change_gauge(fight, fight[loss.who], loss.gauge, -loss.amount)

    def harm_without_armor(self, victim: C, amount: int) -> Harm[C, Any]:
        return Harm(victim, amount)

    def palette_check(self, fight: Fight[C], who: C, command: str, name: str) -> PaletteCheck | None:
        """None unless the command, in capitals and with no variables, is a plain roll of their `name`."""
        return None

    def can_be_asked(self, member: C, verb: str) -> bool:
        """Whether they have anything to roll for this one of the `requestable` calls."""
        return True

    def unannounced_blanks(self, secret: bool) -> Sequence[str]:
        """Those of a requested roll that players aren't told of with the request."""
        return ("modifier",)

    def known_to_own_player(self, combatant: C) -> C:
        """A copy without whatever would tell them how a secret roll went."""
        return combatant

    def alone(self, combatant: C, rule_set: RuleSet | None) -> Fight[C]:
        """A fight of one, so that a sheet's figures come from the same rules as a fight's."""
        return Fight(self, rule_set or self.rule_set(RuleSelection()), State({combatant.id: combatant}))

    @cached_property
    def keys(self) -> KeySpellings:
        return KeySpellings(self.package, self.synonyms)

    def in_english(self, written: Mapping[str, Any], mistakes: Mistakes | None = None) -> dict[str, Any]:
        """A character with English keys, each in its place."""
        character = self.keys.in_english(written, self.character, mistakes)
        return self.keys.grouped(character, self.character, self.loose_groups, mistakes)

    def meanings(self, key: str) -> list[str]:
        """What a key in a file may stand for."""
        return [self.spelling(key), *self.keys.meanings(key)]

    def spelling(self, key: str) -> str:
        """The usual spelling of a key in a character, which may be a name, such as a skill's."""
        return str(get_loosely(self.synonyms, key) or key)

    def assumed(self, character: Mapping[str, Any]) -> dict[str, Any]:
        """What `build_combatant` guesses for a monster that leaves it out, laid out as a character is."""
        return {}

    def as_monster(self, typed: dict[str, Any], stored: Mapping[str, Any]) -> dict[str, Any]:
        """What was typed over the `stored` one, with whatever goes without saying in a monster's form."""
        return typed

    def ready_made(self) -> dict[str, dict[str, Any]]:
        """The ready-made characters, by name."""
        return {name: {"like": name} for name in self.monsters.entries}

    def translations(self, language: str) -> dict[str, str]:
        """Translations of the names in the game's data: skills, weapons, monsters."""
        return self._english if language == "en" else {}

    @cached_property
    def _english(self) -> dict[str, str]:
        return {name: english for data_file in self.data_files for name, english in data_file.english.items()}

    def locate(self, combatant: C, name: str) -> tuple[str, ...] | None:
        """The path to the value that a GM means by `name`. A game may store it now if it was only implied."""
        japanese = {english: name for name, english in self.translations("en").items()}
        return field_paths.locate(combatant, name, {**japanese, **self.synonyms})
