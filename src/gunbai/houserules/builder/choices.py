"""What a step can be given at its moment: tests, effects, terms of use, and further steps."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from gunbai.houserules.builder.draft import BRANCHES, LATER, NOT, SIGNS, EffectRow, OwnCondition, Step
from gunbai.houserules.builder.effect_controls import EVERYTHING, VALUE, EffectControls, keys_beside
from gunbai.houserules.builder.spelling import Picks, Speller, named, picks
from gunbai.houserules.dead_rules.past_moments import too_late
from gunbai.houserules.dead_rules.satisfiability import DURING_AN_ATTACK, MomentSolver, claim_of
from gunbai.houserules.language.allowances import ANY_RULE
from gunbai.houserules.language.ast import GM, Statement
from gunbai.houserules.language.facts import counter_fact
from gunbai.houserules.language.formula_names import look_up
from gunbai.houserules.language.formulas import of_the_attack
from gunbai.houserules.language.vocabulary import CROWDS, ROLES, STATEMENT_KEYS, Vocabulary
from gunbai.houserules.language.words import EffectType, Fact, Word, verbatim
from gunbai.houserules.runtime.context import Moment
from gunbai.text.phrases import phrase

_IN_ORDER = (
    "target",
    "cost",
    "per_round",
    "per_fight",
    "ask",
    "bot",
    "check",
    "at_random",
    "resist",
    "against",
    "automatic",
)
_COUNTS = {"ja": ("何回目の{}", "これまでの{}の回数", "{}の回数"), "en": ("{}.nth", "{}.earlier", "{}.count")}
_NO_TERMS = {"when", "if", "to", "despite", *BRANCHES.values()}
TERMS = (*_IN_ORDER, *(key for key in STATEMENT_KEYS if key not in (*_IN_ORDER, *_NO_TERMS)))
"""The keys that say what it takes to use a step, in the order in which they act."""
COMPANIONS = ("target", "cost", "bot", "against", "automatic")
"""Those that are shown along with another, or with an action, and are never added by themselves."""


class FactChoice(NamedTuple):
    """Something that a test can be about."""

    word: Word[Fact]
    spelling: str
    counts: Word[Sequence[str]] | None = None
    """The deed, if it is how often that has been done."""
    listed: bool = True
    """One that has a clearer word is only kept for the rules that already use it."""

    @property
    def sort(self) -> str:
        return self.word.meaning.sort

    @property
    def signs(self) -> tuple[str, ...]:
        return {"flag": ("", NOT), "number": (*SIGNS.values(),), "text": ("=", "!=")}[self.sort]


class BuilderChoices(Speller):
    """Whatever is in a draft stays on offer, to be refused with the reason if it can't work there."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        language: str,
        counters: Sequence[str] = (),
        stand_ins: Mapping[str, str] = {},
    ) -> None:
        """`counters` are those that the rule being written defines."""
        super().__init__(vocabulary, language, stand_ins)
        self.moments: dict[str, Word[Moment]] = vocabulary.moments.by_id
        self.effects: dict[str, Word[EffectType]] = vocabulary.effects.by_id
        new = (it for it in counters if not (vocabulary.gauges.find(it) or vocabulary.counters.find(it)))
        self.new_counters = picks(Word(name, verbatim(name), name) for name in new)

    # Moments

    def place(self, step: Step, outer: Step | None) -> None:
        """Works out its moment, and how long it waits."""
        around = self.inside(outer) if outer else None
        if step.when == LATER and outer:
            step.moment = None
            return
        if step.when not in self.moments or (around and step.when == around.id):
            step.when, step.moment, step.scope = "", around, ""
            return
        step.moment = self.moments[step.when].meaning
        if step.when == "action" and step.terms.get("target"):
            step.moment = step.moment.having("other")
        if step.condition is not None or (around and "source" in around.has):
            step.moment = step.moment.having("source")
        step.scope = _scope(around, step.moment) if around else ""

    def inside(self, step: Step) -> Moment | None:
        """The moment as its effects and the steps within it see it."""
        if not (moment := step.moment) or moment.is_query:
            return moment
        return replace(moment, sort="event").having(*["row"] * ("roll_table" in step.terms))

    def scope(self, outer: Step, later: Moment) -> str:
        now = self.inside(outer)
        return _scope(now, later) if now and not now.is_query else ""

    def can_wait(self, outer: Step, later: Moment) -> bool:
        now = self.inside(outer)
        if not now or now.is_query or later.sort == "action" or later.id == now.id:
            return False
        if too_late(self.vocabulary, Statement(key="", moment=now), Statement(key="", moment=later), False):
            return False
        solvers = (MomentSolver(self.vocabulary, one) for one in (now, later))
        return _scope(now, later) != "attack" or all(one.allows((DURING_AN_ATTACK,)) for one in solvers)

    # Tests

    def key_of(self, word: Word[Fact]) -> str:
        return f"{word.meaning.sort}:{self.vocabulary.narrators['ja'].say(word.label)}"

    @cached_property
    def facts(self) -> dict[str, FactChoice]:
        found: dict[str, FactChoice] = {}
        for fact in self._every_fact():
            found.setdefault(self.key_of(fact.word), fact)
        return found

    @cached_property
    def dice(self) -> list[FactChoice]:
        """They can go into an amount, but not into a test."""
        return [FactChoice(word, self.in_formula(word)) for word in self.vocabulary.adapter.dice]

    def _every_fact(self) -> Iterator[FactChoice]:
        for word in (*map(counter_fact, self.new_counters.values()), *self.vocabulary.facts):
            yield FactChoice(word, self.in_formula(word))
        for kind in self.vocabulary.kinds.all:
            *clearer, plain = (it.format(self.in_formula(kind)) for it in _COUNTS[self.language])
            for spelling in (*clearer, plain):
                if found := look_up(self.vocabulary, spelling, "number"):
                    superseded = spelling == plain and self.vocabulary.adapter.situations.counts_earlier
                    yield FactChoice(found[1], spelling, kind, not superseded)

    def label_at(self, moment: Moment | None, fact: FactChoice) -> str:
        """Before a roll, a result can only be that of the attack being answered."""
        if moment and moment.precedes_the_roll and fact.word.meaning.needs == "grade":
            return self.say.say(of_the_attack(verbatim(self.label(fact.word))))
        return self.label(fact.word)

    def asked_of(self, step: Step, fact: FactChoice, chosen: str = "") -> Picks:
        """Whom a test can be about."""
        about = fact.word.meaning.about
        roles = [role for role in _roles(step.moment, chosen) if about == "actor" or role != "actor"]
        return named("role", (roles or [about]) if about else ())

    def of_someone(self, role: str, fact: FactChoice) -> str:
        """As a formula spells it."""
        if role in ("", fact.word.meaning.about):
            return fact.spelling
        whose = self.spelt(self.vocabulary.roles.by_id[role])
        return f"{whose}{'の' if self.language == 'ja' else '.'}{fact.spelling}"

    def can_hold(self, moment: Moment, fact: FactChoice) -> bool:
        solver, word = MomentSolver(self.vocabulary, moment), fact.word
        claims = solver.claims._replace(of_defence=word.id in solver.claims.defences)
        at_hand = {"", "actor", *moment.has, *(("grade", "roll") if claims.defences else ())}
        if not {word.meaning.about, word.meaning.needs} <= at_hand:
            return False
        if fact.counts:
            is_nth = word.label.key == "reads-nth"
            return not solver.impossible([()], solver.claims.of_test(f"{fact.spelling} >= {1 + is_nth}"))

        def holds_of(role: str) -> bool:
            if word.id == "standing":  # Worth asking only where it could be otherwise.
                return all(solver.allows((claims.of_fact(role, word, holds=it),)) for it in (True, False))
            case = (claims.of_fact(role, word),)
            return solver.allows(case) or any(solver.of_the_defence(case, ""))

        return any(map(holds_of, self.asked_of(Step(moment=moment), fact) or [""]))

    # Effects

    def can_act(self, step: Step, effect: EffectType) -> bool:
        """At an event something can also be forbidden, for the rest of the attack or the round."""
        if not (moment := self.inside(step)):
            return False
        if effect.at != moment.sort:
            return effect.id == "forbid" and self.can_wait(step, self.moments[effect.at].meaning)
        if effect.needs not in ("", *moment.has):
            return False
        if effect.takes == "rules":
            return bool(self.vocabulary.rules_at(moment))
        solver = MomentSolver(self.vocabulary, moment)
        return any(solver.allows((claim_of(effect, to),)) for to in (*_roles(moment), *CROWDS))

    def controls(self, step: Step, row: EffectRow) -> EffectControls:
        effect = self.effects[row.effect].meaning
        acts_at = self.moments[effect.at].meaning if effect.at in self.moments else step.moment
        overrides = "rules" in (effect.takes, *keys_beside(effect).values())
        rules = self.overridable(acts_at, row.blanks.values()) if overrides and acts_at else {}
        rules |= picks([ANY_RULE] if effect.id == "allow" else [])
        # In the middle of an attack, all that is left to choose is the defence.
        kinds, in_an_attack = self.vocabulary.kinds.all, self.scope_of(step, row) == "attack"
        defences = self.vocabulary.adapter.situations.defences_at("missed") if in_an_attack else ()
        deeds = picks(kind for kind in kinds if kind.id in defences)
        if effect.takes == "kinds" and self.deeds_tested(step):
            deeds = picks([*kinds, replace(EVERYTHING, label=phrase("reads-that-deed"))])
        return EffectControls(self, effect, rules, deeds, self.new_counters)

    def deeds_tested(self, step: Step) -> list[str]:
        """If it is about an option, and its test already says which."""
        for group in step.alternatives if step.moment and step.moment.sort == "option" else ():
            words = [self.facts[it.what].word for it in group if it.what in self.facts and not it.sign]
            if len(words) == len(group) and all(word.label.key.startswith("kind-") for word in words):
                return [word.id for word in words]
        return []

    def scope_of(self, step: Step, row: EffectRow) -> str:
        """How long it lasts, if it is an effect of some later moment that is written at an event."""
        later = self.moments.get(self.effects[row.effect].meaning.at)
        return self.scope(step, later.meaning) if later else ""

    def recipients(self, step: Step, row: EffectRow) -> Picks:
        effect = self.effects[row.effect].meaning
        personal = effect.personal and effect.takes != "prices"
        return self.people(step, row.to) if personal or self.scope_of(step, row) == "round" else {}

    def people(self, step: Step, chosen: str = "") -> Picks:
        return named("role", [*_roles(step.moment, chosen), *CROWDS])

    def overridable(self, moment: Moment, chosen: Iterable[str] = ()) -> Picks:
        """The rules that have a say at this moment, and any already chosen; or failing those, all."""
        ids, rules = self.vocabulary.rules_at(moment).union(chosen), self.vocabulary.rules.all
        return picks([rule for rule in rules if rule.id in ids] or rules)

    def bans(self, step: Step) -> Picks:
        """The rules that could forbid what it allows."""
        option = self.moments["option"].meaning
        deeds = [row.blanks.get(VALUE, "") for row in step.effect_rows if row.effect == "allow"] or [""]
        ids = {id for deed in deeds for id in self.vocabulary.rules_at(option, deed)}
        return picks(rule for rule in self.vocabulary.rules.all if rule.id in ids)

    # Terms of use

    def terms(self, step: Step) -> dict[str, Picks]:
        """Those that its form shows, each with its choices. Without any, it is typed in."""
        shown = set(step.terms)
        if step.when == "action":
            shown |= {"target", "bot", *(["cost"] if self.vocabulary.costs.all else [])}
        if "ask" in step.terms:
            shown.add("bot")
        if "check" in step.terms:
            shown |= {"against", "automatic"}
        if "resist" in step.terms:
            shown.add("against")
        words = {
            "resist": self.vocabulary.resistances.by_id,
            "ask": named("role", [*_roles(step.moment, step.terms.get("ask", "")), GM]),
            "target": named("crowd", CROWDS),
            "cost": self.vocabulary.costs.by_id,
        }
        return {key: words.get(key, {}) for key in TERMS if key in shown}

    def is_optional(self, term: str) -> bool:
        return term in COMPANIONS and not (term == "against" and self.vocabulary.adapter.needs_target_number)


def with_own_words(vocabulary: Vocabulary, conditions: Sequence[OwnCondition]) -> Vocabulary:
    """A trait's steps can name its conditions, and the actions that those offer."""
    names, actions = [it.name for it in conditions if it.name], [it.action for it in conditions if it.action]
    return vocabulary.with_words(names, (), actions)


def _roles(moment: Moment | None, chosen: str = "") -> list[str]:
    return [role for role in ROLES if role in ("actor", chosen, *(moment.has if moment else ()))]


def _scope(now: Moment, later: Moment) -> str:
    return Statement(key="", moment=now).scope_of(Statement(key="", moment=later))
