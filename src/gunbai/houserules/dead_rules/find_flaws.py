"""Finding the parts of a written rule that can be read, but could never act.

A flaw changes nothing in play, so a rule that was stored with one goes on as it did.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from copy import deepcopy
from typing import Literal, NamedTuple

from msgspec import Struct

from gunbai.houserules.dead_rules.formula_claims import Claim, Claims, Way, all_of
from gunbai.houserules.dead_rules.no_op_effects import unused_keys, where_overridable, why_futile
from gunbai.houserules.dead_rules.past_moments import too_late
from gunbai.houserules.dead_rules.satisfiability import (
    DURING_AN_ATTACK,
    MOST_MOMENTS,
    Prospects,
    claim_of,
    moments_for,
    name_of,
)
from gunbai.houserules.dead_rules.situations import Span
from gunbai.houserules.language.ast import EffectCall, Statement
from gunbai.houserules.language.effect_arguments import named_amounts
from gunbai.houserules.language.formula_grammar import DICE, parsed
from gunbai.houserules.language.game_adapter import Verb
from gunbai.houserules.language.vocabulary import ROLES, Vocabulary
from gunbai.houserules.runtime.context import Moment
from gunbai.text.mistakes import together
from gunbai.text.phrases import InputError, Phrase, phrase

_MOST_FLAWS = 20
"""To explain in one rule, so that a huge bad one is read as quickly as a good one."""
_FORMULAS = ("amount", "number", "factor")


class Flaws(NamedTuple):
    """Of one rule."""

    found: list[InputError]
    """Each with its place within the rule."""
    extent: Literal["whole", "part"]
    """It is `whole` if nothing is left that could act."""
    place: str
    """The rule's, in its file."""

    def refusal(self) -> InputError:
        """A fresh one, since an error gathers places as it rises."""
        error = together([deepcopy(flaw) for flaw in self.found])
        error.lies_in(self.place)
        return error


class _Given(NamedTuple):
    """What is known on reaching a step."""

    ways: Sequence[Way] = ((),)
    row: Span = Span()
    changed: bool = False
    """An effect has been had since the moment came, so anyone may be in any state."""
    chosen: bool = False


def moments_with_dice(steps: Iterable[Statement]) -> set[str]:
    """Those to whose numbers these steps add dice."""
    found = set()
    for step in (inner for outer in steps for inner in outer.family()):
        amounts = (step.written.values[deed.verb.id] for deed in step.deeds if deed.verb.takes == "amount")
        if any(DICE.fullmatch(word) for amount in amounts for word in parsed(amount).scan_values(bool)):
            found.add(step.moment.id)
    return found


def flaws_in(
    vocabulary: Vocabulary,
    steps: Sequence[Statement],
    values: Collection[str] = (),
    with_dice: Collection[str] = (),
    place: str = "",
) -> Flaws:
    found: list[InputError] = []
    acts = [_Inspection(vocabulary, step, values, with_dice, found).acts(step, _Given()) for step in steps]
    return Flaws(found, "part" if any(acts) else "whole", place)


class _Inspection(Struct):
    """Of one step and all within it."""

    _vocabulary: Vocabulary
    _top: Statement
    _values: Collection[str]
    _with_dice: Collection[str]
    _found: list[InputError]

    def acts(self, step: Statement, given: _Given) -> bool:
        """Whether any of it could. Its flaws are noted."""
        if not step.moment.id:
            return True
        if step.target == "foes":
            given = given._replace(ways=[(Claim("", sort="flag", id="standing", role="other"),)])
        for place, test in step.guards:
            if not (ways := self._test(step, given, place, test, every_way=False)):
                return False
            given = given._replace(ways=ways)
        passed, acts = given, False
        if "if" in step.written.values:
            test = step.written.values["if"]
            passed = given._replace(ways=self._test(step, given, step.place_of("if"), test))
            acts = self._otherwise(step, given, test)
        return (bool(passed.ways) and self._body(step, passed)) or acts

    def _otherwise(self, step: Statement, given: _Given, test: object) -> bool:
        if not step.otherwise:
            return False
        failing = all_of(given.ways, self._settled(given, self._claims(step, given).of_test(test, False)))
        if ways := list(filter(self._prospects(step).allow, failing)):
            return self._branch(step, step.otherwise, given._replace(ways=ways))
        self._note(step.place_of("otherwise"), [phrase("flaw-no-otherwise", moment=name_of(step.moment))])
        return False

    def _body(self, step: Statement, given: _Given) -> bool:
        values = step.written.values
        for key in ("bot", "automatic"):
            if isinstance(values.get(key), str):
                self._test(step, given, step.place_of(key), values[key])
        for key, reason in unused_keys(step, given.chosen):
            self._note(step.place_of(key), [reason])
        ready = [self._number(step, given, key, values[key]) for key in ("check", "against") if key in values]
        if step.ask in ROLES[1:]:
            asked = Claim(step.written.place("ask"), frozenset([step.ask]), asks=frozenset([step.ask]))
            ready.append(self._can(step, given, step.place_of("ask"), lambda _: [(asked,)]))
        if step.price:
            prices = named_amounts(values[step.price.verb.id]).values()
            ready += [self._number(step, given, step.price.verb.id, price) for price in prices]
        if "roll_table" in values:
            ready.append(self._number(step, given, "roll_table", values["roll_table"]))
            given = given._replace(row=self._claims(step, given).span(values["roll_table"]))
        acts = [self._deed(step, given, deed) for deed in step.deeds]
        changes = step.price or step.check or any(deed.verb.id != "say" for deed in step.deeds)
        given = given._replace(chosen=False)
        after = self._after_a_change(given) if changes and step.moment.sort in ("event", "action") else given
        acts += [self._branch(step, step.then, after), self._branch(step, step.failure, after)]
        after = self._after_a_change(after) if step.then else after
        acts += [self._branch(step, branch, after._replace(chosen=True)) for branch in step.choices.values()]
        return all(ready) and (any(acts) or not (step.deeds or step.within))

    def _branch(self, outer: Statement, steps: Sequence[Statement], given: _Given) -> bool:
        acts = False
        for step in steps:
            acts |= self._waits(outer, step, given) if step.deferred else self.acts(step, given)
            if step.moment.sort in ("event", "action") and not step.deferred:
                given = self._after_a_change(given)
        return acts

    def _waits(self, outer: Statement, step: Statement, given: _Given) -> bool:
        if not step.moment.id:
            return True
        scope, place = outer.scope_of(step), step.place_of(next(iter(step.written.values), ""))
        rerolls = any(one.rerolls for one in self._top.family())
        if reason := too_late(self._vocabulary, outer, step, rerolls):
            earlier = (it.meaning for it in self._vocabulary.moments.all if it.meaning.sort == "event")
            able = [it for it in earlier if not too_late(self._vocabulary, outer.at(it), step, False)]
            alike = [it for it in able if outer.at(it).scope_of(step) == scope]
            self._note(
                place, [reason], [step.moment] if reason.key == "flaw-result-settled" else alike or able
            )
            return False
        if scope == "attack":
            for one, known in ((outer, given.ways), (step, [()])):
                if not any(self._prospects(one).allow((*way, DURING_AN_ATTACK)) for way in known):
                    self._note(place, [phrase("flaw-no-attack", moment=name_of(one.moment))])
                    return False
            return self.acts(step, _Given([(DURING_AN_ATTACK,)]))
        deeds = (
            [tuple(it for it in way if it.sort == "kind") for way in given.ways] if scope == "check" else [()]
        )
        same_check = [tuple(claim._replace(asks=frozenset()) for claim in way) for way in deeds]
        if not (ways := list(filter(self._prospects(step).allow, same_check))):
            self._note(place, self._prospects(step).why_not(same_check[0]))
            return False
        return self.acts(step, _Given(ways))

    # Effects

    def _deed(self, step: Statement, given: _Given, deed: EffectCall) -> bool:
        verb, place = deed.verb, step.place_of(deed.verb.id)
        written = step.written.values[verb.id]
        if reasons := list(why_futile(self._claims(step, given), step, verb)):
            self._note(place, reasons, where_overridable(self._vocabulary, step, verb))
            return False
        claim = claim_of(verb, step.to, step.written.place(verb.id))
        if verb.takes == "extreme" and step.moment.id in self._with_dice:
            claim = claim._replace(needs=frozenset())
        if not self._can(step, given, place, lambda _: [(claim,)], verb):
            return False
        if verb.takes == "kinds":
            return self._has_a_target(step, place, self._test(step, given, place, written, verb=verb))
        if verb.takes == "cost":
            return self._has_a_target(step, place, given.ways)
        formulas = [*named_amounts(written).values()] if verb.takes == "amounts" else []
        if verb.takes in _FORMULAS:
            formulas.append(written)
        elif verb.id == "apply":
            formulas += step.written.only("rounds").values.values()
        return all(self._number(step, given, verb.id, one) for one in formulas)

    def _has_a_target(self, step: Statement, place: Sequence[str], ways: Sequence[Way]) -> bool:
        """Whether it could act. A test of the other party alone still does, in a reaction."""
        too_soon = list(filter(self._prospects(step).asks_too_soon, ways))
        if too_soon:
            self._note(place, [phrase("flaw-no-target-yet", chance=phrase("when-chance"))])
        return any(way not in too_soon or all("other" in it.asks for it in way) for way in ways)

    # Formulas

    def _test(
        self,
        step: Statement,
        given: _Given,
        place: Sequence[str],
        test: object,
        every_way: bool = True,
        verb: Verb | None = None,
    ) -> list[Way]:
        """The ways in which it can hold. A test that several moments share needn't hold in all at each."""
        prospects, ways = self._prospects(step), self._settled(given, self._claims(step, given).of_test(test))
        possible = list(filter(prospects.allow, all_of(given.ways, ways)))
        if every_way or not possible:
            self._can(step, given, place, lambda claims: claims.of_test(test), verb, in_company=False)
        return possible

    def _number(self, step: Statement, given: _Given, key: str, written: object) -> bool:
        return self._can(step, given, step.place_of(key), lambda claims: [claims.of_number(written)])

    def _can(
        self,
        step: Statement,
        given: _Given,
        place: Sequence[str],
        claimed: Callable[[Claims], Sequence[Way]],
        verb: Verb | None = None,
        in_company: bool = True,
    ) -> bool:
        """Whether what is claimed can be so. If it can't, the moments named suit the step's test as well."""
        prospects, test = self._prospects(step), step.written.values.get("if", True) if in_company else True
        hopeless = prospects.hopeless(given.ways, self._settled(given, claimed(self._claims(step, given))))
        if not hopeless or len(self._found) >= _MOST_FLAWS:
            return not hopeless

        def elsewhere(claims: Claims) -> list[Way]:
            claims = claims._replace(values=self._values, spans={"table-roll": given.row})
            return all_of(claims.of_test(test), claimed(claims))

        moments = moments_for(self._vocabulary, elsewhere, step.moment, verb.at if verb else "")
        for way in hopeless:
            self._note(place, prospects.why_not(given.ways[0] + way), moments)
        return False

    def _prospects(self, step: Statement) -> Prospects:
        return Prospects(self._vocabulary, step.moment, self._top.sees_patient)

    def _claims(self, step: Statement, given: _Given) -> Claims:
        return self._prospects(step).claims._replace(values=self._values, spans={"table-roll": given.row})

    def _settled(self, given: _Given, ways: Sequence[Way]) -> list[Way]:
        """Once something has changed, a moment no longer says what state anyone is in."""
        if not given.changed:
            return list(ways)
        return [
            tuple(
                it._replace(needs=frozenset(need for need in it.needs if "." not in need)) if it.sort else it
                for it in way
            )
            for way in ways
        ]

    def _after_a_change(self, given: _Given) -> _Given:
        def lasting(claim: Claim) -> Claim:
            return Claim(claim.spelling, claim.needs & {*ROLES}) if claim.role else claim

        return given._replace(ways=[tuple(map(lasting, way)) for way in given.ways], changed=True)

    def _note(self, place: Sequence[str], reasons: list[Phrase], moments: Sequence[Moment] = ()) -> None:
        if moments:
            reasons = [*reasons, phrase("flaw-try", moments=list(map(name_of, moments[:MOST_MOMENTS])))]
        flaw = InputError("error-no-effect", reason=self._vocabulary.in_each_language(*reasons))
        flaw.lies_in(*place)
        if not any((flaw.place, flaw.cause) == (one.place, one.cause) for one in self._found):
            self._found.append(flaw)
