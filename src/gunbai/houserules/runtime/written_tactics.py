"""Tactics that a GM writes: a list of things to do, of which the first that can be done is."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from gunbai.engine.decisions.bots import choices_of
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import PASS, Answer, Option
from gunbai.engine.decisions.params import Several
from gunbai.houserules.language.formulas import FormulaCompiler
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.houserules.language.words import Word
from gunbai.houserules.runtime.context import AbsentError, Context, moment
from gunbai.text.mistakes import UNKNOWN, Mistakes
from gunbai.text.normalise import loose
from gunbai.text.phrases import InputError, at, phrase
from gunbai.text.schema import read

LINE_KEYS = ("if", "do", "with", "least", "most", "when")
MOST_LINES = 50
_MOST_USES = 10
"""In a round, of one line: an option that costs nothing could be taken for ever."""
_CHOOSING = moment("choosing", "option", "other")


class PriorityList:
    def __init__(self, vocabulary: Vocabulary, written: object) -> None:
        lines = read(written, list[Any])
        if not 0 < len(lines) <= MOST_LINES:
            raise InputError("error-how-many", low=1, high=MOST_LINES)
        self._lines: list[_Priority] = []
        with Mistakes() as mistakes:
            for number, line in enumerate(lines, 1):
                with mistakes.at(f"#{number}"):
                    self._lines.append(_Priority(vocabulary, read(line, dict[str, Any])))

    def flaws(self) -> Iterator[InputError]:
        """For each line whose action is never on a menu."""
        for number, line in enumerate(self._lines, 1):
            if line.never_offered:
                flaw = InputError("error-no-effect", reason=line.never_offered)
                flaw.lies_in(f"#{number}")
                yield flaw

    def __call__(self, decision: Decision) -> Answer | None:
        return next(filter(None, (line.answer(decision) for line in self._lines)), None)


class _Priority:
    def __init__(self, vocabulary: Vocabulary, written: dict[str, Any]) -> None:
        keys, formulas = vocabulary.named("key", LINE_KEYS), FormulaCompiler(vocabulary, _CHOOSING, {})
        kinds = vocabulary.listed([*vocabulary.kinds.all, Word(PASS, phrase("kind-pass"), (PASS,))])
        readers: dict[str, Callable[[Any], Any]] = {
            "if": lambda value: formulas.test(value).value,
            "do": lambda value: kinds.choose(read(value, str)),
            "with": lambda value: vocabulary.spellings_of(read(value, str)),
            "least": lambda value: formulas.number(_of_the_target(vocabulary, value)).value,
            "most": lambda value: formulas.number(_of_the_target(vocabulary, value)).value,
            "when": lambda value: vocabulary.topics.choose(read(value, str)).meaning,
        }
        given: dict[str, Any] = {}
        with Mistakes() as mistakes:
            for spelling, value in written.items():
                with mistakes.at():
                    key = keys.choose(spelling, "key").id
                    given[key] = UNKNOWN
                    with at(spelling):
                        given[key] = readers[key](value)
            if "do" not in given and len(given) == len(written):  # Or else it may be the misspelt one.
                raise InputError("error-missing-key", word="do")
        kind: Word[Sequence[str]] = given["do"]
        self._tags = frozenset(kind.meaning)
        self.never_offered = None
        if kind.id in vocabulary.adapter.situations.uncounted:
            self.never_offered = vocabulary.in_each_language(phrase("flaw-never-chosen", word=kind.label))
        self._test, self._items = given.get("if"), given.get("with")
        self._rank, self._sign = given.get("least") or given.get("most"), 1 if "least" in given else -1
        on_a_turn = vocabulary.adapter.topics["turn"] if PASS in self._tags else None
        self._topics = given.get("when") or on_a_turn

    def answer(self, decision: Decision) -> Answer | None:
        if self._topics and decision.topic not in self._topics:
            return None
        for option in sorted(filter(self._is_meant, decision.legal()), key=lambda option: option.minor):
            contexts = [it for it in _contexts(decision, option) if not self._test or self._test(it)]
            if contexts and decision.who.done.get(option.verb, 0) < _MOST_USES:
                return _aimed(option, min(contexts, key=self._sort_key).other)
        return None

    def _is_meant(self, option: Option) -> bool:
        if self._items and loose(option.item) not in self._items:
            return False
        return option.verb in self._tags or not self._tags.isdisjoint(option.tags)

    def _sort_key(self, context: Context) -> float:
        with suppress(AbsentError):
            return float(self._sign * self._rank(context)) if self._rank else 0
        return float("inf")


def _of_the_target(vocabulary: Vocabulary, written: object) -> object:
    """`least = "HP"` can only mean the target's."""
    bare = isinstance(written, str) and vocabulary.facts_of("number", personal=True).find(written)
    return f"other.「{written}」" if bare else written


def _contexts(decision: Decision, option: Option) -> Iterator[Context]:
    """One for each possible target. In a reaction, the other party is the attacker."""
    fight, attacker = decision.fight, getattr(decision.occasion, "attacker", None)
    listed = choices_of(option) or next((getattr(param, "people", []) for param in option.params), [])
    others = [fight[id] for id in listed if id in fight.state.combatants] or [attacker]
    return (Context(fight, decision.who, other) for other in others)


def _aimed(option: Option, target: Any) -> Answer:
    if not (option.params and target):
        return Answer(option.key)
    param = option.params[0]
    if target.id not in (*choices_of(option), *getattr(param, "people", ())):
        return Answer(option.key)
    if isinstance(param, Several):
        others = [id for id in param.initial() if id != target.id]
        return Answer(option.key, {param.name: [target.id, *others][: len(param.initial())]})
    return Answer(option.key, {param.name: target.id})
