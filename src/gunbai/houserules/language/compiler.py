"""Reading a rule's steps, and refusing whatever has no meaning at its moment."""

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
from gunbai.houserules.language.formulas import Formula, Formulas
from gunbai.houserules.language.game_adapter import Verb
from gunbai.houserules.language.misplaced_words import MISPLACED, with_advice
from gunbai.houserules.language.vocabulary import CROWDS, ROLES, Vocabulary
from gunbai.houserules.runtime.context import Moment
from gunbai.text.mistakes import Mistakes, echo
from gunbai.text.normalise import closest
from gunbai.text.phrases import InputError
from gunbai.text.schema import read

MOST_STEPS = 100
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


def keyed(vocabulary: Vocabulary, step: object, mistakes: Mistakes | None = None) -> WrittenKeys:
    """Given `mistakes`, a key that isn't known is noted there and left out."""
    written, given = WrittenKeys({}, {}), read(step, dict[str, Any])
    for spelling, value in given.items():
        with nullcontext() if mistakes is None else mistakes.at():
            if (id := vocabulary.keys.choose(spelling, "key").id) in written.values:
                raise InputError("error-twice", word=spelling)
            written.values[id], written.spelt[id] = value, spelling
    return written._replace(incomplete=len(written.values) < len(given))


def counters_and_actions(vocabulary: Vocabulary, step: object) -> tuple[list[str], bool]:
    """A first look, for the names that a rule coins. A counter exists because some rule gains it."""
    counters, offers = list[str](), False
    within = list(step) if isinstance(step, list) else []
    for spelling, value in step.items() if isinstance(step, Mapping) else ():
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
        """Found in reading a step, though they lie outside it."""

    def steps(self, body: object) -> list[Statement]:
        with Mistakes() as mistakes:
            return self.readable_steps(body, mistakes)

    def readable_steps(self, body: object, mistakes: Mistakes) -> list[Statement]:
        """Without whatever has a mistake in it, which is noted."""
        self._mistakes, steps = mistakes, list[Statement]()
        with self._at():
            steps = self._grouped(body, ())
        for error in self._in_guards:
            mistakes.add(error)
        for step in steps:
            family = list(step.family())
            sees_patient = self._asks_about(family, self._vocabulary.adapter.possibilities.of_treatment)
            awaits_verdict = self._asks_about(family, ("success", "failure"))
            for one in family:
                one.sees_patient, one.awaits_verdict = sees_patient, awaits_verdict
        return steps

    @contextmanager
    def _at(self, *places: str) -> Iterator[None]:
        outer, self._place = self._place, (*self._place, *places)
        try:
            with self._mistakes.at(*places):
                yield
        finally:
            self._place = outer

    @contextmanager
    def _reading(self, step: Statement, written: WrittenKeys, key: str) -> Iterator[Any]:
        """Gives the key's value, and keeps it with the step if nothing is wrong with it."""
        with self._at(written.place(key)):
            try:
                yield written.values[key]
            except InputError as error:
                raise with_advice(self._vocabulary, error, step, key, written.values[key]) from None
            step.written.values[key] = written.values[key]

    def _grouped(self, step: object, guards: _Guards) -> list[Statement]:
        """A step with no moment only groups others, each of which is held to its `if`."""
        written = keyed(self._vocabulary, step, self._mistakes)
        if moment := self._moment_of(written):
            return [self._step(written, moment, guards)]
        if "then" not in written.values or written.values.keys() - {"if", "then"}:
            self._missing(written, InputError("error-missing-key", word="when"))
            return [self._step(written, self._any_moment(written), guards)] if self._verbs(written) else []
        if written.incomplete:
            return [self._step(written, self._any_moment(written), guards)]
        if "if" in written.values:
            guards = [*guards, ((*self._place, written.place("if")), written.values["if"])]
        grouped = []
        with self._at(written.place("then")):
            for place, inner in _listed(written.values["then"]):
                with self._at(place):
                    grouped += self._grouped(inner, guards)
        return grouped

    def _missing(self, written: WrittenKeys, error: InputError) -> None:
        self._mistakes.add(echo() if written.incomplete else error)

    def _moment_of(self, written: WrittenKeys, outer: Moment | None = None) -> Moment | None:
        """As stated; or as its effects imply, such as `forbid`; or else that of the step around it."""
        if "when" in written.values:
            with self._at(written.place("when")):
                return self._vocabulary.moments.choose(read(written.values["when"], str)).meaning
            return self._any_moment(written)
        implied = [self._vocabulary.moments.find(verb.at) for verb in self._verbs(written)]
        plain = implied and all(word and word.meaning.sort != "number" for word in implied)
        asks = written.values.keys() - {*_OF_QUERIES, *(verb.id for verb in self._verbs(written))}
        return implied[0].meaning if plain and implied[0] and not asks else outer

    def _any_moment(self, written: WrittenKeys) -> Moment:
        """In place of one that couldn't be read, so that the rest can be. It has no id."""
        has = frozenset(need for word in self._vocabulary.moments.all for need in word.meaning.has)
        return Moment("", "action" if "target" in written.values else "event", (), has)

    def _verbs(self, written: WrittenKeys) -> list[Verb]:
        verbs = {word.id: word.meaning for word in self._vocabulary.verbs.all}
        return [verbs[key] for key in written.values if key in verbs]

    def _step(self, written: WrittenKeys, moment: Moment, guards: _Guards = ()) -> Statement:
        if (number := next(self._numbers)) > MOST_STEPS:
            raise InputError("error-too-many", limit=MOST_STEPS) if number == MOST_STEPS + 1 else echo()
        step = Statement(key=f"{self._id}#{number}", moment=moment, place=self._place)
        step.written = WrittenKeys(written.only("when", "rounds", "despite").values, written.spelt)
        if moment.sort == "action":
            written = self._action(step, written)
        given, written = written, self._with_sound_keys(written, step)
        formulas = Formulas(self._vocabulary, step.moment, self._values, may_roll=moment.sort == "event")
        self._tests(step, written, formulas, guards)
        if moment.sort in ("event", "action"):
            self._event(step, written, formulas._replace(may_roll=False))
            formulas = formulas._replace(moment=replace(step.moment, sort="event"), may_roll=True)
        if "roll_table" in written.values:
            with self._reading(step, written, "roll_table") as dice:
                step.roll_table = formulas.amount(dice)
            formulas = formulas._replace(moment=replace(formulas.moment, has=formulas.moment.has | {"row"}))
        self._deeds(step, written, formulas)
        for key in _BRANCHES:
            with self._at(written.place(key)):
                getattr(step, key).extend(self._branch(written.values.get(key, []), formulas.moment))
        self._choices(step, written, formulas.moment)
        unread = self._mistakes and given.only(*_BRANCHES, "choose").values
        if not (self._verbs(given) or step.within or unread):
            self._missing(written, InputError("error-does-nothing"))
        if moment.sort == "option" and len(step.deeds) == 1 and not step.within:
            step.tags = formulas.tags_needed(written.values[step.deeds[0].verb.id])
        return step

    def _with_sound_keys(self, written: WrittenKeys, step: Statement) -> WrittenKeys:
        verbs, sound = {verb.id for verb in self._verbs(written)}, []
        for key in written.values:
            missing = [other for other in _COMPANIONS.get(key, ()) if other not in written.values]
            if key == "target":
                self._misplaced(step, written, key)
            elif step.moment.sort not in ("event", "action") and key not in (*_OF_QUERIES, *verbs):
                self._mistakes.add(InputError("error-only-at-events", word=written.place(key)))
            elif missing:
                self._missing(
                    written, InputError("error-needs-beside", word=written.place(key), other=missing[0])
                )
            else:
                sound.append(key)
        return written.only(*sound)

    def _misplaced(self, step: Statement, written: WrittenKeys, key: str) -> None:
        error = InputError(MISPLACED, word=written.place(key))
        self._mistakes.add(
            with_advice(self._vocabulary, error, step, key, None) if step.moment.id else echo()
        )

    def _tests(self, step: Statement, written: WrittenKeys, formulas: Formulas, guards: _Guards) -> None:
        for place, test in guards:
            try:
                step.tests.append(formulas.test(test))
                step.guards.append((place, test))
            except InputError as error:
                self._in_guards.append(with_advice(self._vocabulary, error, step, "if", test))
                self._in_guards[-1].lies_in(*place)
        if "if" in written.values:
            with self._reading(step, written, "if") as test:
                step.tests.append(formulas.test(test))

    def _asks_about(self, steps: Sequence[Statement], words: Collection[str]) -> bool:
        tests = [step.written.values.get("if") for step in steps]
        tests += [test for step in steps for _, test in step.guards]
        return any(
            isinstance(it, str) and formula_names.mentions(self._vocabulary, parsed(it), words)
            for it in tests
        )

    def _action(self, step: Statement, written: WrittenKeys) -> WrittenKeys:
        """Takes the keys that say what the action costs and whom it is aimed at."""
        values, costs = dict(written.values), self._vocabulary.costs
        for key in sorted(values.keys() & {"otherwise", "ask"}):
            self._misplaced(step, written, key)
            del values[key]
        with self._at(written.place("cost")):
            named = values.pop("cost", None) if costs.all else None
            step.cost = (
                costs.choose(read(named, str)).meaning
                if named
                else "".join(word.meaning for word in costs.all[:1])
            )
        if "target" in values:
            with self._at(written.place("target")):
                crowds = self._vocabulary.named("crowd", dict.fromkeys(CROWDS))
                step.target = crowds.choose(read(values.pop("target"), str)).id
            step.moment = replace(step.moment, has=step.moment.has | {"other"})
        step.per_round = 1
        return written._replace(values=values)

    def _event(self, step: Statement, written: WrittenKeys, formulas: Formulas) -> None:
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
            with self._reading(step, written, key) as value:
                setattr(step, key, readers[key](value))
        if step.check and "against" not in written.values and self._vocabulary.adapter.needs_target_number:
            self._missing(
                written, InputError("error-needs-beside", word=written.place("check"), other="against")
            )

    def _role(self, formulas: Formulas, written: object, *others: str) -> str:
        words = self._vocabulary.named("role", dict.fromkeys((*ROLES, *others)))
        role = words.choose(name := read(written, str)).id
        formulas.require(role if role in ROLES else "", name)
        return role

    def _asked(self, formulas: Formulas, written: object) -> str:
        try:
            return "actor" if read(written, bool) else ""
        except InputError:
            return self._role(formulas, written, GM)

    def _deeds(self, step: Statement, written: WrittenKeys, formulas: Formulas) -> None:
        moment = formulas.moment
        for verb in self._verbs(written):
            own = self._vocabulary.moments.find(verb.at)
            if verb.at != moment.sort and own and moment.sort == "event":
                later = self._step(written.only(verb.id, *_COMPANIONS.get(verb.id, ())), own.meaning)
                step.then.append(replace(later, deferred=True))
            elif moment.id and (verb.at != moment.sort or verb.needs not in ("", *moment.has)):
                self._misplaced(step, written, verb.id)
            else:
                with self._reading(step, written, verb.id):
                    self._deed(step, verb, written, formulas)

    def _deed(self, step: Statement, verb: Verb, written: WrittenKeys, formulas: Formulas) -> None:
        for name in named_amounts(written.values["gain"]) if verb.id == "gain" else ():
            if _is_the_games(self._vocabulary, name) and not self._vocabulary.gauges.find(name):
                raise InputError("error-not-a-counter", word=name)
        given: Formula[Any] = argument(formulas, verb, written.values)
        if verb.takes == "prices":
            step.price = EffectCall(verb, given)
        else:
            step.deeds.append(EffectCall(verb, given, named_by(self._vocabulary, verb, written.values)))

    def _choices(self, step: Statement, written: WrittenKeys, moment: Moment) -> None:
        with self._at(written.place("choose")):
            for label, branch in read(written.values.get("choose", {}), dict[str, Any]).items():
                with self._at(label):
                    step.choices[label] = self._branch(branch, moment)
        if step.choices:
            step.ask = step.ask or "actor"

    def _branch(self, branch: object, outer: Moment) -> list[Statement]:
        steps = []
        for place, inner in _listed(branch):
            with self._at(place):
                written = keyed(self._vocabulary, inner, self._mistakes)
                unsure = written.incomplete and "when" not in written.values
                moment = self._moment_of(written, self._any_moment(written) if unsure else outer) or outer
                later = moment.id != outer.id
                if later and moment.id and (outer.sort != "event" or moment.sort == "action"):
                    raise InputError("error-cannot-wait")
                steps.append(replace(self._step(written, moment if later else outer), deferred=later))
        return steps


def _listed(steps: object) -> list[tuple[str, object]]:
    items = read(steps, list[Any])
    return [(f"#{number}", item) for number, item in enumerate(items, 1)]
