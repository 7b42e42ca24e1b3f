"""What came of trying a written rule out, in words."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gunbai.engine.views.narration import Narrator, tallies_in
from gunbai.houserules.language.ast import Statement
from gunbai.houserules.language.describe import read_back_step
from gunbai.houserules.language.formula_trace import Traced
from gunbai.houserules.language.vocabulary import Vocabulary
from gunbai.lab.formula_watcher import Miss
from gunbai.lab.rule_trial import Sample, Trial, Unseen
from gunbai.lab.rule_watcher import Act
from gunbai.present import log_lines, model
from gunbai.text.phrases import phrase
from gunbai.text.schema import plain

_MOST_VALUES = 8


class Difference(NamedTuple):
    without: str
    with_it: str
    working: str = ""


class WordedSample(NamedTuple):
    what: str
    words: list[str]
    """Each with its value."""
    difference: Difference | None
    source: str
    lines: list[tuple[model.Line, bool]]
    """Each with whether the rule had a hand in it."""


class WordedStep(NamedTuple):
    reading: str
    matters: bool
    samples: list[WordedSample]


class WordedMiss(NamedTuple):
    reading: str
    cause: str
    sample: WordedSample


class WordedUnseen(NamedTuple):
    reading: str
    cause: str
    words: list[str]


class WordedTrial(NamedTuple):
    steps: list[WordedStep]
    near_misses: list[WordedMiss]
    unseen: list[WordedUnseen]
    bans: list[str]
    faults: list[str]
    tried: str

    @property
    def doubtful(self) -> bool:
        return bool(self.unseen or self.faults)


def worded(
    trial: Trial, vocabulary: Vocabulary, narrator: Callable[[dict[str, str]], Narrator]
) -> WordedTrial:
    """`narrator` is given the names of a sample's combatants."""
    say = narrator({})
    titles = [
        phrase("reads-quoted", item=one.title(say.language) or say("trial-untitled"))
        for one in trial.scenarios
    ]

    def sample(one: Sample) -> WordedSample:
        return _sample(narrator(one.names), vocabulary, one)

    steps = [
        WordedStep(say.say(read_back_step(path)), _matters(some[0]), list(map(sample, some)))
        for path, some in trial.examples
    ]
    misses = [
        WordedMiss(say.say(read_back_step(miss.path)), say("trial-failed", test=miss.test), sample(one))
        for one in trial.near_misses
        if isinstance(miss := one.seen, Miss)
    ]
    bans = [
        narrator(one.names)("trial-ban", what=one.what, by=one.veto.rule, reason=one.veto.reason)
        for one in trial.bans
    ]
    unseen, faults = [_unseen(say, one) for one in trial.unseen], list(map(say.say, trial.faults))
    tried = say("trial-tried", fights=trial.fights, titles=titles, rounds=trial.most_rounds)
    return WordedTrial(steps, misses, unseen, bans, faults, tried)


def _matters(sample: Sample) -> bool:
    return isinstance(sample.seen, Act) and sample.seen.matters


def _unseen(say: Narrator, unseen: Unseen) -> WordedUnseen:
    if miss := unseen.miss:
        cause = say("trial-never.after-others" if miss.held else "trial-never.held", test=miss.test)
    elif unseen.always_held:
        cause = say("trial-never.failed")
    else:
        cause = say("trial-never.option" if unseen.path[-1].moment.sort == "option" else "trial-never")
    words = _words(say, [word for word in unseen.words if not isinstance(word.value, bool)])
    return WordedUnseen(say.say(read_back_step(unseen.path)), cause, words)


def _words(say: Narrator, words: Sequence[Traced]) -> list[str]:
    """Each once, with its values in order. Many numbers are given as a range."""
    values: dict[str, list[Any]] = {}
    for word in words:
        values.setdefault(say.say(word.reading), []).append(word.value)
    lines = []
    for name, some in values.items():
        numbers = sorted({one for one in some if type(one) is int})
        others = list(dict.fromkeys(_word_value(say, one) for one in some if type(one) is not int))
        shown = list(map(str, numbers))
        if len(numbers) > _MOST_VALUES:
            shown = [say("trial-range", low=numbers[0], high=numbers[-1])]
        shown += [*others[:_MOST_VALUES], *[say("reads-omitted")] * (len(others) > _MOST_VALUES)]
        lines.append(say("trial-word", word=name, values=shown))
    return lines


def _word_value(say: Narrator, value: Any) -> str:
    if isinstance(value, bool):
        return say("trial-word.yes" if value else "trial-word.no")
    if isinstance(value, list | tuple | set | frozenset):  # A text, with every name that it goes by.
        value = next(iter(value), None)
        value = value and (say.lookup(f"side-{value}") or say.name(value))
    return str(value) if value else say("trial-word.none")


def _sample(say: Narrator, vocabulary: Vocabulary, sample: Sample) -> WordedSample:
    title, seen = sample.scenario.title(say.language) or say("trial-untitled"), sample.seen
    statement, rule = (seen.statement, seen.rule) if isinstance(seen, Act) else (seen.path[-1], None)
    return WordedSample(
        _what(say, vocabulary, statement, seen),
        _words(say, seen.words),
        _difference(say, vocabulary, seen) if isinstance(seen, Act) else None,
        say("trial-source.provoked" if sample.provoked else "trial-source", title=title),
        [(log_lines.line(say, event), bool(rule and _is_by(rule, event))) for event in plain(sample.events)],
    )


def _is_by(rule: str, event: dict[str, Any]) -> bool:
    terms = (term for tally in tallies_in(event) for term in tally["terms"])
    return event.get("rule") == rule or any(rule in (it.get("rule"), it.get("waived_by")) for it in terms)


def _what(say: Narrator, vocabulary: Vocabulary, statement: Statement, seen: Act | Miss) -> str:
    deeds = [kind.label for kind in vocabulary.kinds.all if not seen.tags.isdisjoint(kind.meaning)]
    key = "trial-what.of-deed" if deeds else "trial-what"
    return say(key, who=seen.who, what=statement.moment.label, deed=deeds)


def _difference(say: Narrator, vocabulary: Vocabulary, act: Act) -> Difference | None:
    if tally := act.tally:
        low, high = act.range_without()
        without = str(low) if low == high else say("trial-range", low=low, high=high)
        if act.statement.moment.opt_in:
            without = say("trial-word.none")
        return Difference(without, str(tally.total), say.working(plain(tally)))
    if act.values:
        before, after = (_value(say, vocabulary, act.statement.moment.sort, value) for value in act.values)
        return Difference(before, after)
    if act.items:
        allowed, forbidden = say("trial-allowed"), say("trial-forbidden")
        return Difference(allowed, forbidden) if act.forbids else Difference(forbidden, allowed)
    return None


def _value(say: Narrator, vocabulary: Vocabulary, sort: str, value: Any) -> str:
    if sort == "cost":
        return next((say.say(one.label) for one in vocabulary.costs.all if one.meaning == value), str(value))
    return say.lookup(f"grade-{value}") or str(value)
