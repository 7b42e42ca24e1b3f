"""Reading a rule's statements, and refusing whatever has no meaning at its moment."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from typing import Any

from msgspec.structs import replace

from gunbai.engine.rules.rule import Positive
from gunbai.houserules.language import formula_names
from gunbai.houserules.language.ast import GM, EffectCall, Statement, WrittenKeys
from gunbai.houserules.language.effect_arguments import argument, named_amounts, named_by
from gunbai.houserules.language.formula_grammar import parsed
from gunbai.houserules.language.formulas import Expression, FormulaCompiler
from gunbai.houserules.language.misplaced_words import MISPLACED, with_advice
from gunbai.houserules.language.vocabulary import CROWDS, ROLES, Vocabulary
from gunbai.houserules.language.words import EffectType
from gunbai.houserules.runtime.context import Moment
from gunbai.text.mistakes import Mistakes, follow_on_error
from gunbai.text.normalise import closest
from gunbai.text.phrases import InputError
from gunbai.text.schema import read

MOST_STATEMENTS = 100
"""In one rule."""
_BRANCHES = ("then", "otherwise", "failure")
_OF_QUERIES = ("when", "if", "then", "otherwise", "despite")
_COMPANIONS = {
    "rounds": ("apply",),
    "despite": ("allow",),
    "allow": ("despite",),
    "against": ("check",),
    "automatic": ("check",),
    "failure": ("check",),
    "otherwise": ("if",),
}
"""Keys that mean nothing without another."""

_Guards = Sequence[tuple[tuple[str, ...], Any]]


def read_keys(vocabulary: Vocabulary, statement: object, mistakes: Mistakes | None = None) -> WrittenKeys:
    """Given `mistakes`, a key that isn't known is noted there and left out."""
    written, given = WrittenKeys({}, {}), read(statement, dict[str, Any])
    for spelling, value in given.items():
        with nullcontext() if mistakes is None else mistakes.at():
            if (id := vocabulary.keys.choose(spelling, "key").id) in written.values:
                raise InputError("error-twice", word=spelling)
            written.values[id], written.spelt[id] = value, spelling
    return written._replace(incomplete=len(written.values) < len(given))


def counters_and_actions(vocabulary: Vocabulary, statement: object) -> tuple[list[str], bool]:
    """A first look, for the names that a rule coins. A counter exists because some rule gains it."""
    counters, offers = list[str](), False
    within = list(statement) if isinstance(statement, list) else []
    for spelling, value in statement.items() if isinstance(statement, Mapping) else ():
        key = _key_meant(vocabulary, spelling)
        if key == "gain":
            with suppress(InputError):
                counters += [name for name in named_amounts(value) if not _is_the_games(vocabulary, name)]
        offers |= key == "when" and bool((at_ := vocabulary.moments.find(str(value))) and at_.id == "action")
        if key in _BRANCHES:
            within.append(value)
        elif key == "choose" and isinstance(value, Mapping):
            within += value.values()
    for inner in within:
        more, nested = counters_and_actions(vocabulary, inner)
        counters, offers = counters + more, offers or nested
    return counters, offers


def _key_meant(vocabulary: Vocabulary, spelling: str) -> str:
    """Even if it is misspelt, so that whatever uses a name that it coins isn't blamed too."""
    word = vocabulary.keys.find(spelling) or vocabulary.keys.find(
        closest(spelling, vocabulary.keys.spellings) or ""
    )
    return word.id if word else ""


def _is_the_games(vocabulary: Vocabulary, name: str) -> bool:
    return bool(vocabulary.facts_of("number").find(name) and not vocabulary.counters.find(name))


class Compiler:
    def __init__(self, vocabulary: Vocabulary, id: str, values: Mapping[str, int]) -> None:
        self._vocabulary, self._id, self._values = vocabulary, id, values
        self._numbers = count(1)
        self._mistakes = Mistakes()
        self._place: tuple[str, ...] = ()
        self._in_guards: list[InputError] = []
        """Found in reading a statement, though they lie outside it."""

    def statements(self, body: object) -> list[Statement]:
        with Mistakes() as mistakes:
            return self.readable_statements(body, mistakes)

    def readable_statements(self, body: object, mistakes: Mistakes) -> list[Statement]:
        """Without whatever has a mistake in it, which is noted."""
        self._mistakes, statements = mistakes, list[Statement]()
        with self._at():
            statements = self._grouped(body, ())
        for error in self._in_guards:
            mistakes.add(error)
        for statement in statements:
            family = list(statement.family())
            sees_patient = self._asks_about(family, self._vocabulary.adapter.situations.of_treatment)
            awaits_verdict = self._asks_about(family, ("success", "failure"))
            for one in family:
                one.sees_patient, one.awaits_verdict = sees_patient, awaits_verdict
        return statements

    @contextmanager
    def _at(self, *places: str) -> Iterator[None]:
        outer, self._place = self._place, (*self._place, *places)
        try:
            with self._mistakes.at(*places):
                yield
        finally:
            self._place = outer

    @contextmanager
    def _reading(self, statement: Statement, written: WrittenKeys, key: str) -> Iterator[Any]:
        """Gives the key's value, and keeps it with the statement if nothing is wrong with it."""
        with self._at(written.place(key)):
            try:
                yield written.values[key]
            except InputError as error:
                raise with_advice(self._vocabulary, error, statement, key, written.values[key]) from None
            statement.written.values[key] = written.values[key]

    def _grouped(self, statement: object, guards: _Guards) -> list[Statement]:
        """A statement with no moment only groups others, each of which is held to its `if`."""
        written = read_keys(self._vocabulary, statement, self._mistakes)
        if moment := self._moment_of(written):
            return [self._statement(written, moment, guards)]
        if "then" not in written.values or written.values.keys() - {"if", "then"}:
            self._missing(written, InputError("error-missing-key", word="when"))
            return (
                [self._statement(written, self._any_moment(written), guards)]
                if self._effects(written)
                else []
            )
        if written.incomplete:
            return [self._statement(written, self._any_moment(written), guards)]
        if "if" in written.values:
            guards = [*guards, ((*self._place, written.place("if")), written.values["if"])]
        grouped = []
        with self._at(written.place("then")):
            for place, inner in _listed(written.values["then"]):
                with self._at(place):
                    grouped += self._grouped(inner, guards)
        return grouped

    def _missing(self, written: WrittenKeys, error: InputError) -> None:
        self._mistakes.add(follow_on_error() if written.incomplete else error)

    def _moment_of(self, written: WrittenKeys, outer: Moment | None = None) -> Moment | None:
        """As stated; or as its effects imply, such as `forbid`; or else that of the statement around it."""
        if "when" in written.values:
            with self._at(written.place("when")):
                return self._vocabulary.moments.choose(read(written.values["when"], str)).meaning
            return self._any_moment(written)
        implied = [self._vocabulary.moments.find(effect.at) for effect in self._effects(written)]
        plain = implied and all(word and word.meaning.sort != "number" for word in implied)
        asks = written.values.keys() - {*_OF_QUERIES, *(effect.id for effect in self._effects(written))}
        return implied[0].meaning if plain and implied[0] and not asks else outer

    def _any_moment(self, written: WrittenKeys) -> Moment:
        """In place of one that couldn't be read, so that the rest can be. It has no id."""
        has = frozenset(need for word in self._vocabulary.moments.all for need in word.meaning.has)
        return Moment("", "action" if "target" in written.values else "event", (), has)

    def _effects(self, written: WrittenKeys) -> list[EffectType]:
        effects = {word.id: word.meaning for word in self._vocabulary.effects.all}
        return [effects[key] for key in written.values if key in effects]

    def _statement(self, written: WrittenKeys, moment: Moment, guards: _Guards = ()) -> Statement:
        if (number := next(self._numbers)) > MOST_STATEMENTS:
            raise (
                InputError("error-too-many", limit=MOST_STATEMENTS)
                if number == MOST_STATEMENTS + 1
                else follow_on_error()
            )
        statement = Statement(key=f"{self._id}#{number}", moment=moment, place=self._place)
        statement.written = WrittenKeys(written.only("when", "rounds", "despite").values, written.spelt)
        if moment.sort == "action":
            written = self._action(statement, written)
        given, written = written, self._with_sound_keys(written, statement)
        formulas = FormulaCompiler(
            self._vocabulary, statement.moment, self._values, may_roll=moment.sort == "event"
        )
        self._tests(statement, written, formulas, guards)
        if not moment.is_query:
            self._event(statement, written, formulas._replace(may_roll=False))
            formulas = formulas._replace(moment=replace(statement.moment, sort="event"), may_roll=True)
        if "roll_table" in written.values:
            with self._reading(statement, written, "roll_table") as dice:
                statement.roll_table = formulas.amount(dice)
            formulas = formulas._replace(moment=formulas.moment.having("row"))
        self._calls(statement, written, formulas)
        for key in _BRANCHES:
            with self._at(written.place(key)):
                getattr(statement, key).extend(self._branch(written.values.get(key, []), formulas.moment))
        self._choices(statement, written, formulas.moment)
        unread = self._mistakes and given.only(*_BRANCHES, "choose").values
        if not (self._effects(given) or statement.within or unread):
            self._missing(written, InputError("error-does-nothing"))
        if moment.sort == "option" and len(statement.calls) == 1 and not statement.within:
            statement.tags = formulas.tags_needed(written.values[statement.calls[0].effect.id])
        return statement

    def _with_sound_keys(self, written: WrittenKeys, statement: Statement) -> WrittenKeys:
        effects, sound = {effect.id for effect in self._effects(written)}, []
        for key in written.values:
            missing = [other for other in _COMPANIONS.get(key, ()) if other not in written.values]
            if key == "target":
                self._misplaced(statement, written, key)
            elif statement.moment.is_query and key not in (*_OF_QUERIES, *effects):
                self._mistakes.add(InputError("error-only-at-events", word=written.place(key)))
            elif missing:
                self._missing(
                    written, InputError("error-needs-beside", word=written.place(key), other=missing[0])
                )
            else:
                sound.append(key)
        return written.only(*sound)

    def _misplaced(self, statement: Statement, written: WrittenKeys, key: str) -> None:
        error = InputError(MISPLACED, word=written.place(key))
        self._mistakes.add(
            with_advice(self._vocabulary, error, statement, key, None)
            if statement.moment.id
            else follow_on_error()
        )

    def _tests(
        self, statement: Statement, written: WrittenKeys, formulas: FormulaCompiler, guards: _Guards
    ) -> None:
        for place, test in guards:
            try:
                statement.tests.append(formulas.test(test))
                statement.guards.append((place, test))
            except InputError as error:
                self._in_guards.append(with_advice(self._vocabulary, error, statement, "if", test))
                self._in_guards[-1].lies_in(*place)
        if "if" in written.values:
            with self._reading(statement, written, "if") as test:
                statement.tests.append(formulas.test(test))

    def _asks_about(self, statements: Sequence[Statement], words: Collection[str]) -> bool:
        tests = [statement.written.values.get("if") for statement in statements]
        tests += [test for statement in statements for _, test in statement.guards]
        return any(
            isinstance(it, str) and formula_names.mentions(self._vocabulary, parsed(it), words)
            for it in tests
        )

    def _action(self, statement: Statement, written: WrittenKeys) -> WrittenKeys:
        """Takes the keys that say what the action costs and whom it is aimed at."""
        values, costs = dict(written.values), self._vocabulary.costs
        for key in sorted(values.keys() & {"otherwise", "ask"}):
            self._misplaced(statement, written, key)
            del values[key]
        with self._at(written.place("cost")):
            named = values.pop("cost", None) if costs.all else None
            statement.cost = (
                costs.choose(read(named, str)).meaning
                if named
                else "".join(word.meaning for word in costs.all[:1])
            )
        if "target" in values:
            with self._at(written.place("target")):
                crowds = self._vocabulary.named("crowd", CROWDS)
                statement.target = crowds.choose(read(values.pop("target"), str)).id
            statement.moment = statement.moment.having("other")
        statement.per_round = 1
        return written._replace(values=values)

    def _event(self, statement: Statement, written: WrittenKeys, formulas: FormulaCompiler) -> None:
        readers: dict[str, Callable[[Any], Any]] = {
            "to": lambda value: self._role(formulas, value, *CROWDS),
            "ask": lambda value: self._asked(formulas, value),
            "bot": formulas.test,
            "automatic": formulas.test,
            "check": formulas.number,
            "against": formulas.number,
            "per_round": lambda value: read(value, Positive),
            "per_fight": lambda value: read(value, Positive),
        }
        for key in written.only(*readers).values:
            with self._reading(statement, written, key) as value:
                setattr(statement, key, readers[key](value))
        if (
            statement.check
            and "against" not in written.values
            and self._vocabulary.adapter.needs_target_number
        ):
            self._missing(
                written, InputError("error-needs-beside", word=written.place("check"), other="against")
            )

    def _role(self, formulas: FormulaCompiler, written: object, *others: str) -> str:
        words = self._vocabulary.named("role", (*ROLES, *others))
        role = words.choose(name := read(written, str)).id
        formulas.require(role if role in ROLES else "", name)
        return role

    def _asked(self, formulas: FormulaCompiler, written: object) -> str:
        try:
            return "actor" if read(written, bool) else ""
        except InputError:
            return self._role(formulas, written, GM)

    def _calls(self, statement: Statement, written: WrittenKeys, formulas: FormulaCompiler) -> None:
        moment = formulas.moment
        for effect in self._effects(written):
            own = self._vocabulary.moments.find(effect.at)
            if effect.at != moment.sort and own and moment.sort == "event":
                later = self._statement(written.only(effect.id, *_COMPANIONS.get(effect.id, ())), own.meaning)
                statement.then.append(replace(later, deferred=True))
            elif moment.id and (effect.at != moment.sort or effect.needs not in ("", *moment.has)):
                self._misplaced(statement, written, effect.id)
            else:
                with self._reading(statement, written, effect.id):
                    self._call(statement, effect, written, formulas)

    def _call(
        self, statement: Statement, effect: EffectType, written: WrittenKeys, formulas: FormulaCompiler
    ) -> None:
        for name in named_amounts(written.values["gain"]) if effect.id == "gain" else ():
            if _is_the_games(self._vocabulary, name) and not self._vocabulary.gauges.find(name):
                raise InputError("error-not-a-counter", word=name)
        given: Expression[Any] = argument(formulas, effect, written.values)
        if effect.takes == "prices":
            statement.price = EffectCall(effect, given)
        else:
            statement.calls.append(
                EffectCall(effect, given, named_by(self._vocabulary, effect, written.values))
            )

    def _choices(self, statement: Statement, written: WrittenKeys, moment: Moment) -> None:
        with self._at(written.place("choose")):
            for label, branch in read(written.values.get("choose", {}), dict[str, Any]).items():
                with self._at(label):
                    statement.choices[label] = self._branch(branch, moment)
        if statement.choices:
            statement.ask = statement.ask or "actor"

    def _branch(self, branch: object, outer: Moment) -> list[Statement]:
        statements = []
        for place, inner in _listed(branch):
            with self._at(place):
                written = read_keys(self._vocabulary, inner, self._mistakes)
                unsure = written.incomplete and "when" not in written.values
                moment = self._moment_of(written, self._any_moment(written) if unsure else outer) or outer
                later = moment.id != outer.id
                if later and moment.id and (outer.sort != "event" or moment.sort == "action"):
                    raise InputError("error-cannot-wait")
                statements.append(
                    replace(self._statement(written, moment if later else outer), deferred=later)
                )
        return statements


def _listed(statements: object) -> list[tuple[str, object]]:
    items = read(statements, list[Any])
    return [(f"#{number}", item) for number, item in enumerate(items, 1)]
