"""What a game adds to the language of written rules: its moments, its words, and how it rolls and hurts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from gunbai.engine.combatants.falling import DEAD, STANDING, UNCONSCIOUS
from gunbai.engine.combatants.harm import Harm, inflict
from gunbai.engine.combatants.health import apply_effect, set_gauge
from gunbai.engine.combatants.number_changes import SheetNumber
from gunbai.engine.decisions.held_results import hold_loss
from gunbai.engine.decisions.options import Option, Preview
from gunbai.engine.effects import Effect
from gunbai.engine.fight import Fight
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.tally import Terms, Waiver
from gunbai.houserules.dead_rules.situations import SituationModel
from gunbai.houserules.language.words import OWN, EffectType, Fact, Word
from gunbai.houserules.runtime.context import Context, Moment
from gunbai.text.phrases import Phrase

Hooks = Iterator[tuple[object, frozenset[str], Callable[..., Any]]]


class CalledCheck(NamedTuple):
    roll: Callable[[], Steps[bool]]
    preview: Callable[[], Preview]


class CustomAction(NamedTuple):
    """Something new to do on one's turn, for a game to put on its menu."""

    name: str
    cost: str
    offer: Callable[[Fight[Any], Any], Option | None]
    """Without cost or tags, and None if it can't be done now."""
    perform: Callable[[Fight[Any], Any, Any], Steps[None]]
    """Given the actor, and the target or None."""

    @property
    def tag(self) -> str:
        return f"{OWN}:{self.name}"


class GameAdapter(ABC):
    moments: Sequence[Moment]
    situations: SituationModel
    facts: Sequence[Word[Fact]]
    dice: Sequence[Word[Fact]] = ()
    """Names that stand for dice, such as a weapon's."""
    terms_of_damage: Mapping[str, str] = {}
    """For those of `dice` that are a whole term of an attack's damage, the id of that term."""
    effects: Sequence[EffectType] = ()
    resistances: Sequence[Word[str]]
    """What one can roll to resist with."""
    forced_rolls: frozenset[str] = frozenset()
    """The tags of rolls that only befall one, which are not what is meant by one's next roll."""
    fates: Sequence[str] = (STANDING, UNCONSCIOUS, DEAD)
    """What a rule can put in place of the outcome of a fall."""
    kinds: Mapping[str, Sequence[str]]
    """Things that one does, each named by the message `kind-<id>`, and the tags that any of them has."""
    grades: Mapping[str, Sequence[str]]
    """Each, and the results that count as it. The first is what it is set to."""
    gauges: Sequence[str] = ("hp", "mp")
    costs: Mapping[str, str] = {}
    """What an action can cost, named by `spends-<id>`, and the game's word for that. The first is usual."""
    topics: Mapping[str, Sequence[str]]
    """The questions that tactics can answer. `turn` is where actions are offered."""
    synonyms: Mapping[str, Sequence[str]] = {}
    """More spellings, by the key of a word's label or else by its id."""
    not_modifiers: frozenset[str] = frozenset()
    """The ids of terms that are added into a check, but are what it starts from."""
    needs_target_number = False
    declares_in_secret = False
    """What someone has done this round includes what other sides don't yet know of."""
    wounds_change_chances = False
    """By the game's own rules, as when a heavy blow unbalances."""
    custom_gear: Mapping[str, str]
    """For a rule file's `weapon` and `spell`, the key of a character under which they are carried."""
    gear_that_is_rules: Mapping[str, Sequence[str]] = {}
    """By section, the names of any built-in entries that are rules, and are carried by nobody."""
    gear_models: Sequence[Mapping[str, Any]]
    """Characters, of whom one must be able to carry any custom gear."""

    @abstractmethod
    def called_check(
        self, fight: Fight[Any], who: Any, value: int, against: int | None, name: str, whose: str | None
    ) -> CalledCheck:
        """The game's own kind of check. `whose` is the `rolled_against` of any line that shows `against`."""

    def skill_check(self, fight: Fight[Any], who: Any, formula: str, value: int) -> CalledCheck | None:
        """If the formula that gave the value is only a skill's name, a check that counts as that skill."""
        return None

    def name_of_check(self, check: Any) -> Phrase | None:
        """Where there is more to say than its kind."""
        return None

    def roll_shown(self, check: Any) -> int:
        """What its dice showed, or 0 if the one who rolled isn't to know how it went."""
        return int(check.roll)

    def times_before(self, context: Context, who: Any, tags: Sequence[str]) -> int:
        """How often they have done this in the round, without the one that the context is about."""
        raise NotImplementedError

    @abstractmethod
    def resists(
        self, fight: Fight[Any], who: Any, using: str, against: int | None, whose: str | None
    ) -> Steps[bool]:
        """Roll with one of `resistances`. `whose` is as for `called_check`."""

    @abstractmethod
    def harm(self, who: Any, amount: int, armoured: bool, magical: bool = False) -> Harm[Any, Any]:
        """Damage that comes from no attack."""

    @abstractmethod
    def damage_types(self, context: Context) -> Iterable[str]:
        """Of its attack and its harm, besides any that the harm names itself."""

    @abstractmethod
    def sheet_numbers(self, context: Context, id: str, label: Phrase) -> list[SheetNumber]:
        """Where the actor's sheet has the number that this fact reads. It may have none, or several."""

    @abstractmethod
    def stop(self, attack: Any) -> None:
        """Make a hit come to nothing."""

    @abstractmethod
    def hit_surely(self, attack: Any) -> None:
        """Spare an attack its roll to hit."""

    @abstractmethod
    def action_hooks(self, action: CustomAction) -> Hooks: ...

    @abstractmethod
    def defence(self, context: Context) -> Context | None:
        """With the action and the roll that answered the context's attack, if any did."""

    def reroll(self, fight: Fight[Any], check: Any) -> Steps[None] | None:
        check.again = True
        return None

    def lose(self, fight: Fight[Any], who: Any, gauge: str, amount: int) -> Steps[None]:
        if fight.in_secret:
            hold_loss(fight, who, gauge, amount)
        elif gauge == "hp":
            yield from inflict(fight, self.harm(who, amount, armoured=False))
        else:
            yield from set_gauge(fight, who, gauge, max(0, getattr(who, gauge) - amount))

    def apply_effect(self, fight: Fight[Any], who: Any, effect: Effect) -> Steps[None]:
        return apply_effect(fight, who, effect)

    def share_taken(
        self, context: Context, types: Sequence[str], share_of: Callable[[Iterable[str]], Fraction]
    ) -> Fraction:
        """Of a harm of these types, given the share of any part of it. By default it is all one part."""
        return share_of(types)

    def drop_plan(self, fight: Fight[Any], who: Any, only_if_forbidden: bool = False) -> Steps[None]:
        """Call off what they have declared and not yet done, or what a written rule now forbids of it."""
        yield from ()

    def without_armor(self, context: Context) -> Terms:
        """What takes the victim's armour out of the damage that they take."""
        return [Waiver("armor")]

    def is_plainly_wasted(self, who: Any, effect: str, named: Sequence[str]) -> bool:
        """For a bot, which may have only a guess at them: whether this effect could do nothing to them."""
        return False

    def can_react(self, who: Any) -> bool:
        return bool(who.standing)

    def distance(self, one: Any, other: Any) -> float:
        return one.distance_to(other) or 0

    def adjacent(self, fight: Fight[Any], one: Any, other: Any) -> bool:
        return bool(one.reaches(other))

    def unlisted_fact(self, name: str) -> Word[Fact] | None:
        """For names without number, such as specialities."""
        return None

    def gear_names(self, game: Any, who: Any, key: str) -> Iterable[str]:
        """Of whatever they can use that would be carried under this key."""
        return (item.name for item in getattr(who, key))

    def usual_name(self, name: str) -> str:
        """For what can be spelt in more ways than the game's data lists."""
        return name

    def rule_like(self, id: str, entry: Mapping[str, Any]) -> type[Rule]:
        """For an entry that is `like` one of the `gear_that_is_rules`."""
        raise NotImplementedError
