"""What drop-downs offer at each moment of a rule, and how a file spells what is picked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from gunbai.houserules.dead_rules.past_moments import too_late
from gunbai.houserules.dead_rules.satisfiability import DURING_AN_ATTACK, MomentSolver, claim_of
from gunbai.houserules.language.ast import GM, Statement
from gunbai.houserules.language.effect_arguments import argument_words
from gunbai.houserules.language.facts import counter_fact
from gunbai.houserules.language.formula_grammar import parse
from gunbai.houserules.language.formula_names import look_up
from gunbai.houserules.language.vocabulary import CROWDS, ROLES, Vocabulary
from gunbai.houserules.language.words import EffectType, Fact, Word, named_words, verbatim
from gunbai.houserules.runtime.context import Moment
from gunbai.text.phrases import InputError, phrase

if TYPE_CHECKING:
    from gunbai.houserules.builder.form_to_rule import Clause

Picks = dict[str, Word[Any]]
"""By id."""
_EVERYTHING = Word("", phrase("reads-everything"), True)
_TYPED_IN = ("per_round", "per_fight", "check", "against", "automatic", "bot")
_GROUPS = ("grade", "kind", "state", "number", "times", "text")


class FactChoice(NamedTuple):
    """Something that a test can be about."""

    word: Word[Fact]
    group: str
    spelling: str
    roles: Picks
    """Whom it can be asked of. The first is meant when a formula doesn't say."""
    workable: bool

    @property
    def sort(self) -> str:
        return self.word.meaning.sort


class EffectInputs(NamedTuple):
    """What an effect must be told."""

    value: Literal["none", "pick", "formula", "text", "name"]
    values: Picks = {}
    """For a `name`, these are only suggestions."""
    extra: Literal["", "rounds", "despite", "amount"] = ""
    extras: Picks = {}
    recipients: Picks = {}


class BuilderChoices:
    def __init__(self, vocabulary: Vocabulary, language: str, counters: Sequence[str] = ()) -> None:
        """`counters` are those that the rule being written defines."""
        self.vocabulary, self.language, self.say = vocabulary, language, vocabulary.narrators[language]
        self.moments: dict[str, Word[Moment]] = vocabulary.moments.by_id
        new = (it for it in counters if not (vocabulary.gauges.find(it) or vocabulary.counters.find(it)))
        self._new_counters = [Word(name, verbatim(name), name) for name in new]
        self._facts: dict[tuple[str, frozenset[str]], dict[str, FactChoice]] = {}

    def label(self, word: Word[Any]) -> str:
        """A grade goes with what players call it."""
        label, others = self.say.say(word.label), self.vocabulary.adapter.synonyms.get(word.label.key, ())
        nicknamed = self.language == "ja" and word.label.key.startswith("grade-") and others
        return f"{label}（{others[0]}）" if nicknamed and others[0] not in label else label

    def spelt(self, word: Word[Any]) -> str:
        """As the value of a key. A rule goes by its id, since two may have one name."""
        if word.label.key.startswith("rule-"):
            return word.id
        by_id = self.language == "en" and word.label.key != verbatim("").key
        return word.id.replace("-", "_") if by_id else self.say.say(word.label)

    def in_formula(self, word: Word[Any]) -> str:
        with suppress(InputError):
            if parse(self.spelt(word)).data == "word":
                return self.spelt(word)
        return f"「{self.spelt(word)}」"

    def key_of(self, word: Word[Fact]) -> str:
        return f"{word.meaning.sort}:{self.vocabulary.narrators['ja'].say(word.label)}"

    def workable_facts(self, clause: Clause, chosen: str = "") -> dict[str, FactChoice]:
        """Those that can hold at its moment. One already `chosen` stays, to be refused with the reason."""
        facts = self.facts(clause)
        return {key: one for key, one in facts.items() if one.workable or key == chosen}

    def workable_effects(self, clause: Clause, chosen: str = "") -> dict[str, Word[EffectType]]:
        words, moment = self.effects(clause).values(), self._moment(clause)
        return _picks(it for it in words if it.id == chosen or (moment and self._can_act(it.meaning, moment)))

    def facts(self, clause: Clause) -> dict[str, FactChoice]:
        if not (moment := self._moment(clause)):
            return {}
        if (moment.id, moment.has) not in self._facts:
            found: dict[str, FactChoice] = {}
            for fact in sorted(self._facts_at(moment), key=lambda one: _GROUPS.index(one.group)):
                found.setdefault(self.key_of(fact.word), fact)
            self._facts[moment.id, moment.has] = found
        return self._facts[moment.id, moment.has]

    def effects(self, clause: Clause) -> dict[str, Word[EffectType]]:
        """During an attack, something can also be forbidden for the rest of it."""
        if not (moment := self._moment(clause)):
            return {}
        sort, known = moment.sort if moment.is_query else "event", self.vocabulary.effects
        here = [it for it in known.all if it.meaning.at == sort and it.meaning.needs in ("", *moment.has)]
        during = moment.sort == "event" and "attack" in moment.has
        return _picks([*here, known.by_id["forbid"]] if during else here)

    def inputs(self, clause: Clause, id: str) -> EffectInputs:
        effect, moment = self.effects(clause)[id].meaning, self._moment(clause)
        assert moment
        inputs = EffectInputs("formula")
        if effect.takes in ("flag", "text"):
            inputs = EffectInputs("none" if effect.takes == "flag" else "text")
        elif words := argument_words(self.vocabulary, effect.takes):
            inputs = EffectInputs("pick", words.by_id)
        if effect.takes in ("amounts", "prices", "counter"):
            extra: Any = "" if effect.takes == "counter" else "amount"
            inputs = EffectInputs("name", inputs.values | _picks(self._new_counters), extra)
        elif effect.takes == "kinds":
            inputs = EffectInputs("pick", inputs.values | {"": _EVERYTHING})
        if id == "waive":
            inputs = EffectInputs("pick", self._overridable(clause, moment))
        elif id == "apply":
            inputs = inputs._replace(extra="rounds")
        elif id == "allow":
            inputs = inputs._replace(extra="despite", extras=self._overridable(clause, moment))
        if effect.personal and effect.takes != "prices":
            inputs = inputs._replace(recipients=_named("role", [*_roles(moment), *CROWDS]))
        return inputs

    def requirements(self, clause: Clause) -> dict[str, Picks]:
        """The keys that say what it takes to use a rule, with their choices. Without any, one is typed in."""
        moment = self._moment(clause)
        if not moment or moment.is_query:
            return {}
        requirements = {"ask": _named("role", [*_roles(moment), GM])}
        if moment.sort == "action":
            requirements = {"target": _named("crowd", CROWDS)}
            requirements |= {"cost": self.vocabulary.costs.by_id} if self.vocabulary.costs.all else {}
        return requirements | {key: {} for key in _TYPED_IN}

    def _overridable(self, clause: Clause, moment: Moment) -> Picks:
        """The rules that have a say at this moment, and any already chosen; or failing those, all."""
        ids = self.vocabulary.rules_at(moment).union(*((one.value, one.extra) for one in clause.effect_rows))
        rules = self.vocabulary.rules.all
        return _picks([rule for rule in rules if rule.id in ids] or rules)

    def _moment(self, clause: Clause) -> Moment | None:
        if clause.when not in self.moments:
            return None
        moment = self.moments[clause.when].meaning
        aimed = moment.sort == "action" and clause.requirements.get("target") in CROWDS
        return moment.having("other") if aimed else moment

    def _facts_at(self, moment: Moment) -> Iterator[FactChoice]:
        solver = MomentSolver(self.vocabulary, moment)
        wider = moment.having("grade", "roll") if solver.claims.defences else moment
        at_hand = {"", "actor", *wider.has}
        here = (it for it in self.vocabulary.facts if {it.meaning.about, it.meaning.needs} <= at_hand)
        for word in (*map(counter_fact, self._new_counters), *here):
            roles = self._asked_of(word, moment)
            workable = any(_can_hold(solver, word, role) for role in roles or [""])
            yield FactChoice(word, _group(word.meaning), self.in_formula(word), roles, workable)
        for kind in self.vocabulary.kinds.all:
            spelling = self.in_formula(kind) + ("の回数" if self.language == "ja" else ".count")
            if found := look_up(self.vocabulary, spelling, "number"):
                workable = not solver.impossible([()], solver.claims.of_test(f"{spelling} >= 1"))
                yield FactChoice(found[1], "times", spelling, self._asked_of(found[1], moment), workable)

    def _can_act(self, effect: EffectType, moment: Moment) -> bool:
        if effect.at not in (moment.sort, "event"):
            later = Statement(key="", moment=self.moments[effect.at].meaning)
            during = MomentSolver(self.vocabulary, later.moment).allows((DURING_AN_ATTACK,))
            return during and not too_late(self.vocabulary, Statement(key="", moment=moment), later, False)
        if effect.takes == "rules":
            return bool(self.vocabulary.rules_at(moment))
        solver = MomentSolver(self.vocabulary, moment)
        return any(solver.allows((claim_of(effect, to),)) for to in (*_roles(moment), *CROWDS))

    def _asked_of(self, word: Word[Fact], moment: Moment) -> Picks:
        roles = _roles(moment) if word.meaning.about else []
        return _named("role", roles if word.meaning.about == "actor" else roles[1:])


def _can_hold(solver: MomentSolver, word: Word[Fact], role: str) -> bool:
    claim = solver.claims._replace(of_defence=word.id in solver.claims.defences).of_fact(role, word)
    if word.id == "standing":  # Worth asking only where it could be otherwise.
        return all(solver.allows((solver.claims.of_fact(role, word, holds=it),)) for it in (True, False))
    return solver.allows((claim,)) or any(solver.of_the_defence((claim,), ""))


def _picks(words: Iterable[Word[Any]]) -> Picks:
    return {word.id: word for word in words}


def _named(prefix: str, ids: Iterable[str]) -> Picks:
    return _picks(named_words(prefix, ids))


def _roles(moment: Moment) -> list[str]:
    return [role for role in ROLES if role == "actor" or role in moment.has]


def _group(fact: Fact) -> str:
    if fact.sort != "flag":
        return fact.sort
    return fact.needs if fact.needs in ("grade", "kind") else "grade" if fact.needs == "roll" else "state"
