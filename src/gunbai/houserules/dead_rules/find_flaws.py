"""Finding the parts of a written rule that can be read, but could never act.

A flaw changes nothing in play, so a rule that was stored with one goes on as it did.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from copy import deepcopy
from typing import Literal, NamedTuple

from msgspec import Struct

from gunbai.houserules.dead_rules.formula_claims import Case, Claim, ClaimReader, all_of
from gunbai.houserules.dead_rules.no_op_effects import unused_keys, where_overridable, why_no_op
from gunbai.houserules.dead_rules.past_moments import too_late
from gunbai.houserules.dead_rules.satisfiability import DURING_AN_ATTACK, MomentSolver, claim_of, moments_for
from gunbai.houserules.dead_rules.situations import NumberRange
from gunbai.houserules.language.ast import EffectCall, Statement
from gunbai.houserules.language.effect_arguments import named_amounts
from gunbai.houserules.language.formula_grammar import DICE, parsed
from gunbai.houserules.language.vocabulary import ROLES, Vocabulary
from gunbai.houserules.language.words import EffectType
from gunbai.houserules.runtime.context import Moment
from gunbai.text.mistakes import as_one_error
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
        error = as_one_error([deepcopy(flaw) for flaw in self.found])
        error.lies_in(self.place)
        return error


class _Given(NamedTuple):
    """What is known on reaching a statement."""

    cases: Sequence[Case] = ((),)
    row: NumberRange = NumberRange()
    changed: bool = False
    """An effect has been had since the moment came, so anyone may be in any state."""
    chosen: bool = False


def moments_with_dice(statements: Iterable[Statement]) -> set[str]:
    """Those to whose numbers these statements add dice."""
    found = set()
    for statement in (inner for outer in statements for inner in outer.family()):
        amounts = (
            statement.written.values[call.effect.id]
            for call in statement.calls
            if call.effect.takes == "amount"
        )
        if any(DICE.fullmatch(word) for amount in amounts for word in parsed(amount).scan_values(bool)):
            found.add(statement.moment.id)
    return found


def flaws_in(
    vocabulary: Vocabulary,
    statements: Sequence[Statement],
    values: Collection[str] = (),
    with_dice: Collection[str] = (),
    place: str = "",
) -> Flaws:
    found: list[InputError] = []
    acts = [
        _FlawFinder(vocabulary, statement, values, with_dice, found).acts(statement, _Given())
        for statement in statements
    ]
    return Flaws(found, "part" if any(acts) else "whole", place)


class _FlawFinder(Struct):
    """Of one statement and all within it."""

    _vocabulary: Vocabulary
    _top: Statement
    _values: Collection[str]
    _with_dice: Collection[str]
    _found: list[InputError]

    def acts(self, statement: Statement, given: _Given) -> bool:
        """Whether any of it could. Its flaws are noted."""
        if not statement.moment.id:
            return True
        if statement.target == "foes":
            given = given._replace(cases=[(Claim("", sort="flag", id="standing", role="other"),)])
        for place, test in statement.guards:
            if not (cases := self._test(statement, given, place, test, every_case=False)):
                return False
            given = given._replace(cases=cases)
        passed, acts = given, False
        if "if" in statement.written.values:
            test = statement.written.values["if"]
            passed = given._replace(cases=self._test(statement, given, statement.place_of("if"), test))
            acts = self._otherwise(statement, given, test)
        return (bool(passed.cases) and self._body(statement, passed)) or acts

    def _otherwise(self, statement: Statement, given: _Given, test: object) -> bool:
        if not statement.otherwise:
            return False
        failing = all_of(
            given.cases, self._settled(given, self._claims(statement, given).of_test(test, False))
        )
        if cases := list(filter(self._solver(statement).allow, failing)):
            return self._branch(statement, statement.otherwise, given._replace(cases=cases))
        self._note(
            statement.place_of("otherwise"), [phrase("flaw-no-otherwise", moment=statement.moment.label)]
        )
        return False

    def _body(self, statement: Statement, given: _Given) -> bool:
        values = statement.written.values
        for key in ("bot", "automatic"):
            if isinstance(values.get(key), str):
                self._test(statement, given, statement.place_of(key), values[key])
        for key, reason in unused_keys(statement, given.chosen):
            self._note(statement.place_of(key), [reason])
        ready = [
            self._number(statement, given, key, values[key]) for key in ("check", "against") if key in values
        ]
        if statement.ask in ROLES[1:]:
            asked = Claim(
                statement.written.place("ask"), frozenset([statement.ask]), asks=frozenset([statement.ask])
            )
            ready.append(self._can(statement, given, statement.place_of("ask"), lambda _: [(asked,)]))
        if statement.price:
            prices = named_amounts(values[statement.price.effect.id]).values()
            ready += [self._number(statement, given, statement.price.effect.id, price) for price in prices]
        if "roll_table" in values:
            ready.append(self._number(statement, given, "roll_table", values["roll_table"]))
            given = given._replace(row=self._claims(statement, given).span(values["roll_table"]))
        acts = [self._call(statement, given, call) for call in statement.calls]
        changes = (
            statement.price or statement.check or any(call.effect.id != "say" for call in statement.calls)
        )
        given = given._replace(chosen=False)
        after = self._after_a_change(given) if changes and not statement.moment.is_query else given
        acts += [
            self._branch(statement, statement.then, after),
            self._branch(statement, statement.failure, after),
        ]
        after = self._after_a_change(after) if statement.then else after
        acts += [
            self._branch(statement, branch, after._replace(chosen=True))
            for branch in statement.choices.values()
        ]
        return all(ready) and (any(acts) or not (statement.calls or statement.within))

    def _branch(self, outer: Statement, statements: Sequence[Statement], given: _Given) -> bool:
        acts = False
        for statement in statements:
            acts |= (
                self._waits(outer, statement, given) if statement.deferred else self.acts(statement, given)
            )
            if not statement.moment.is_query and not statement.deferred:
                given = self._after_a_change(given)
        return acts

    def _waits(self, outer: Statement, statement: Statement, given: _Given) -> bool:
        if not statement.moment.id:
            return True
        scope, place = outer.scope_of(statement), statement.place_of(next(iter(statement.written.values), ""))
        rerolls = any(one.rerolls for one in self._top.family())
        if reason := too_late(self._vocabulary, outer, statement, rerolls):
            earlier = (it.meaning for it in self._vocabulary.moments.all if it.meaning.sort == "event")
            able = [it for it in earlier if not too_late(self._vocabulary, outer.at(it), statement, False)]
            alike = [it for it in able if outer.at(it).scope_of(statement) == scope]
            self._note(
                place, [reason], [statement.moment] if reason.key == "flaw-result-settled" else alike or able
            )
            return False
        if scope == "attack":
            for one, known in ((outer, given.cases), (statement, [()])):
                if not any(self._solver(one).allow((*case, DURING_AN_ATTACK)) for case in known):
                    self._note(place, [phrase("flaw-no-attack", moment=one.moment.label)])
                    return False
            return self.acts(statement, _Given([(DURING_AN_ATTACK,)]))
        calls = (
            [tuple(it for it in case if it.sort == "kind") for case in given.cases]
            if scope == "check"
            else [()]
        )
        same_check = [tuple(claim._replace(asks=frozenset()) for claim in case) for case in calls]
        if not (cases := list(filter(self._solver(statement).allow, same_check))):
            self._note(place, self._solver(statement).why_not(same_check[0]))
            return False
        return self.acts(statement, _Given(cases))

    # Effects

    def _call(self, statement: Statement, given: _Given, call: EffectCall) -> bool:
        effect, place = call.effect, statement.place_of(call.effect.id)
        written = statement.written.values[effect.id]
        if reasons := list(why_no_op(self._claims(statement, given), statement, effect)):
            self._note(place, reasons, where_overridable(self._vocabulary, statement, effect))
            return False
        claim = claim_of(effect, statement.to, statement.written.place(effect.id))
        if effect.takes == "extreme" and statement.moment.id in self._with_dice:
            claim = claim._replace(needs=frozenset())
        if not self._can(statement, given, place, lambda _: [(claim,)], effect):
            return False
        if effect.takes == "kinds":
            return self._has_a_target(
                statement, place, self._test(statement, given, place, written, effect=effect)
            )
        if effect.takes == "cost":
            return self._has_a_target(statement, place, given.cases)
        formulas = [*named_amounts(written).values()] if effect.takes == "amounts" else []
        if effect.takes in _FORMULAS:
            formulas.append(written)
        elif effect.id == "apply":
            formulas += statement.written.only("rounds").values.values()
        return all(self._number(statement, given, effect.id, one) for one in formulas)

    def _has_a_target(self, statement: Statement, place: Sequence[str], cases: Sequence[Case]) -> bool:
        """Whether it could act. A test of the other party alone still does, in a reaction."""
        too_soon = list(filter(self._solver(statement).asks_too_soon, cases))
        if too_soon:
            self._note(place, [phrase("flaw-no-target-yet", chance=phrase("when-chance"))])
        return any(case not in too_soon or all("other" in it.asks for it in case) for case in cases)

    # Formulas

    def _test(
        self,
        statement: Statement,
        given: _Given,
        place: Sequence[str],
        test: object,
        every_case: bool = True,
        effect: EffectType | None = None,
    ) -> list[Case]:
        """The cases in which it can hold. A test that several moments share needn't hold in all at each."""
        solver, cases = (
            self._solver(statement),
            self._settled(given, self._claims(statement, given).of_test(test)),
        )
        possible = list(filter(solver.allow, all_of(given.cases, cases)))
        if every_case or not possible:
            self._can(statement, given, place, lambda claims: claims.of_test(test), effect, in_company=False)
        return possible

    def _number(self, statement: Statement, given: _Given, key: str, written: object) -> bool:
        return self._can(
            statement, given, statement.place_of(key), lambda claims: [claims.of_number(written)]
        )

    def _can(
        self,
        statement: Statement,
        given: _Given,
        place: Sequence[str],
        claimed: Callable[[ClaimReader], Sequence[Case]],
        effect: EffectType | None = None,
        in_company: bool = True,
    ) -> bool:
        """Whether what is claimed can be so. If it can't, the moments suggested suit its `if` as well."""
        solver, test = (
            self._solver(statement),
            statement.written.values.get("if", True) if in_company else True,
        )
        impossible = solver.impossible(
            given.cases, self._settled(given, claimed(self._claims(statement, given)))
        )
        if not impossible or len(self._found) >= _MOST_FLAWS:
            return not impossible

        def elsewhere(claims: ClaimReader) -> list[Case]:
            claims = claims._replace(values=self._values, row=given.row)
            return all_of(claims.of_test(test), claimed(claims))

        moments = moments_for(self._vocabulary, elsewhere, statement.moment, effect.at if effect else "")
        for case in impossible:
            self._note(place, solver.why_not(given.cases[0] + case), moments)
        return False

    def _solver(self, statement: Statement) -> MomentSolver:
        return MomentSolver(self._vocabulary, statement.moment, self._top.sees_patient)

    def _claims(self, statement: Statement, given: _Given) -> ClaimReader:
        return self._solver(statement).claims._replace(values=self._values, row=given.row)

    def _settled(self, given: _Given, cases: Sequence[Case]) -> list[Case]:
        """Once something has changed, a moment no longer says what state anyone is in."""
        if not given.changed:
            return list(cases)
        return [
            tuple(
                it._replace(needs=frozenset(need for need in it.needs if "." not in need)) if it.sort else it
                for it in case
            )
            for case in cases
        ]

    def _after_a_change(self, given: _Given) -> _Given:
        def lasting(claim: Claim) -> Claim:
            return Claim(claim.spelling, claim.needs & {*ROLES}) if claim.role else claim

        return given._replace(cases=[tuple(map(lasting, case)) for case in given.cases], changed=True)

    def _note(self, place: Sequence[str], reasons: list[Phrase], moments: Sequence[Moment] = ()) -> None:
        if moments:
            reasons = [*reasons, phrase("flaw-try", moments=[one.label for one in moments])]
        flaw = InputError("error-no-effect", reason=self._vocabulary.in_each_language(*reasons))
        flaw.lies_in(*place)
        if not any((flaw.place, flaw.cause) == (one.place, one.cause) for one in self._found):
            self._found.append(flaw)
