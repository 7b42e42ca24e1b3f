"""A trait with its values in place, as written rules: its own, and one for each condition that it brings."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from itertools import chain
from typing import Any, NamedTuple
from zlib import crc32

from gunbai.engine.combatants.traits import TraitText, as_key
from gunbai.engine.effects import Trait
from gunbai.engine.rules.rule import TRAIT_CONDITION_PREFIX, TRAIT_PREFIX
from gunbai.houserules.dead_rules.find_flaws import flaws_in, supplied_by
from gunbai.houserules.language.ast import Statement, walk
from gunbai.houserules.language.compiler import Compiler, counters_and_actions
from gunbai.houserules.language.describe import read_back
from gunbai.houserules.language.game_adapter import Hooks
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.runtime.bind_hooks import Scope, hooks_of
from gunbai.houserules.runtime.context import Context, Moment
from gunbai.houserules.runtime.counters import CONDITION
from gunbai.houserules.runtime.sustained_conditions import upkeep_hooks
from gunbai.houserules.traits.definitions import Definition, Part
from gunbai.houserules.traits.values import as_numbers, in_text, shown, substituted
from gunbai.text.catalog import LANGUAGES
from gunbai.text.mistakes import Mistakes
from gunbai.text.phrases import InputError, Phrase, at, phrase
from gunbai.text.schema import place_in_list


class TraitRule(NamedTuple):
    """As much of a `Rule` as a fight needs. Its values are its owner's, so it has no settings."""

    id: str
    statements: Callable[[], Sequence[Statement]]
    bind: Callable[[Sequence[Statement]], Hooks]

    def hooks(self) -> Hooks:
        return self.bind(self.statements())


class CompiledTrait:
    """Making one raises whatever is wrong with its steps."""

    def __init__(
        self, table: Vocabulary, trait: Trait, definition: Definition, given: Mapping[str, Any]
    ) -> None:
        self.name = definition.own.name
        self._trait, self._definition, self._given = trait, definition, given
        self._numbers = as_numbers(definition.values, given)
        own = definition.own._replace(body=substituted(definition.own.body, given))
        self._parts: list[tuple[tuple[str, ...], Part]] = [((), own)]
        """Each with its place."""
        for number, part in enumerate(definition.conditions, 1):
            with at("condition"), at(place := place_in_list(number, {"name": part.name})):
                filled = part._replace(body=substituted(part.body, given))
            self._parts.append((("condition", place), filled))
        self.vocabulary = self._with_own_words(table)
        self._statements = []
        with Mistakes() as mistakes:
            if not own.body:
                mistakes.add(InputError("error-does-nothing"))
            for places, part in self._parts:
                with mistakes.at(*places):
                    self._statements.append(self._compile(part, ""))

    @property
    def statements(self) -> Sequence[Statement]:
        """Without those of its conditions."""
        return self._statements[0]

    def rule(self, place: int, weapon: str) -> TraitRule:
        """For whoever has it at this place in their own list, or in this weapon's."""
        (_, own), trait = self._parts[0], self._trait
        scope = Scope(
            partial(_is_owners, trait, place, weapon),
            trait,
            owner=partial(_owner, weapon),
            summary=self._summary,
        )
        bind = partial(hooks_of, self.vocabulary.adapter, own.name, scope=scope)
        return TraitRule(TRAIT_PREFIX + own.name, partial(self._compile, own, f"{weapon}{place}"), bind)

    def condition_rules(self) -> list[TraitRule]:
        """Each holds for those to whom this very trait gave it, so it needs no owner."""
        rules = []
        for _, part in self._parts[1:]:
            kind = CONDITION + part.name
            scope = Scope(partial(_was_given, self._trait, kind), self._trait, part.action_name)
            bind = partial(hooks_of, self.vocabulary.adapter, part.name, condition=kind, scope=scope)
            rules.append(
                TraitRule(TRAIT_CONDITION_PREFIX + part.name, partial(self._compile, part, ""), bind)
            )
        for sustaining in (one for one in walk(chain(*self._statements)) if one.sustains):
            id = TRAIT_CONDITION_PREFIX + str(sustaining.written["apply"])
            rules.append(TraitRule(id, tuple, lambda _: upkeep_hooks(self.vocabulary.adapter)))
        return rules

    @cached_property
    def flaws(self) -> list[InputError]:
        """The parts that could never act, each with its place."""
        supplied, found = supplied_by(one for some in self._statements for one in some), []
        for (places, _), statements in zip(self._parts, self._statements, strict=True):
            for flaw in flaws_in(self.vocabulary, statements, self._numbers, supplied).found:
                flaw.lies_in(*places)
                found.append(flaw)
        return found

    @cached_property
    def text(self) -> TraitText:
        values = [
            phrase(f"trait-value.{'flag' if one.kind == 'flag' else 'other'}", what=one.label, value=value)
            for one in self._definition.values
            if (given := self._given[one.id])
            for value in [{language: shown(one, given, language) for language in LANGUAGES}]
        ]
        return TraitText(self.name, values, self._summary())

    def _summary(self) -> Phrase:
        """Its author's note, or else its steps read back."""
        definition = self._definition
        if any(definition.own.note.values()):
            notes = {
                language: in_text(
                    note, {it.id: shown(it, self._given[it.id], language) for it in definition.values}
                )
                for language, note in definition.own.note.items()
            }
            return phrase("trait-note", note=notes)
        sentence = read_back(self._statements[0])
        for part, statements in zip(definition.conditions, self._statements[1:], strict=True):
            if statements:
                lasting = phrase("reads-while", item=part.name, body=read_back(statements))
                sentence = phrase("reads-sentences", left=sentence, right=lasting)
        return sentence

    def _with_own_words(self, table: Vocabulary) -> Vocabulary:
        counters, actions = list[str](), list[str]()
        for _, part in self._parts:
            gained, has_action = counters_and_actions(table, part.body)
            counters += gained
            actions += [part.action_name] if has_action else []
        return table.with_words(
            tuple(one.name for one in self._definition.conditions), tuple(counters), tuple(actions)
        )

    def _compile(self, part: Part, owner: str) -> Sequence[Statement]:
        """Uses and marks are kept under a statement's key, so no two traits or weapons may share one."""
        key = f"{TRAIT_PREFIX}{part.name}@{crc32(as_key(self._trait) + owner.encode(errors='replace')):08x}"
        compiler = Compiler(self.vocabulary, key, self._numbers, part is not self._parts[0][1])
        return compiler.statements(part.body) if part.body else ()


def _owner(weapon: str, context: Context, moment: Moment) -> Any:
    return context.wielder if weapon and "weapon" in moment.has else context.actor


def _is_owners(trait: Trait, place: int, weapon: str, context: Context, moment: Moment) -> bool:
    """A weapon's holds for both parties to an attack with it; where no weapon counts, for its bearer."""
    if weapon and "weapon" in moment.has and not (context.weapon and context.weapon.name == weapon):
        return False
    fight, owner = context.fight, _owner(weapon, context, moment)
    # While a bot thinks, the state holds only what it may know, but an attack still holds the real attacker.
    known = fight.state.combatants.get(owner.id, owner)
    traits = known.trait_lists().get(weapon, ()) if weapon else known.traits
    if place >= len(traits) or traits[place] != trait:
        return False
    return not fight.dry_run or fight.dry_run.viewer.knows(known)


def _was_given(trait: Trait, kind: str, context: Context, moment: Moment) -> bool:
    return kind not in context.actor.effects or context.actor.effects[kind].trait == trait
