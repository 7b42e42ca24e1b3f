"""Trying a written rule out: short seeded fights, for where it acts, where it doesn't, and what fails."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, NamedTuple

from gunbai.engine.decisions.options import Option
from gunbai.engine.events import Event, Noted
from gunbai.engine.fight import Fight, label
from gunbai.engine.play.step_runner import StepRunner
from gunbai.engine.rules.faults import Fault
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.vetoes import Veto
from gunbai.files.scenarios import Scenario
from gunbai.houserules.language.describe import phrases_in
from gunbai.houserules.language.formula_trace import Traced
from gunbai.houserules.runtime.customised_game import CustomisableGame
from gunbai.lab.forced_dice import ForcedDice
from gunbai.lab.formula_watcher import Miss, Path, is_otherwise, step_of
from gunbai.lab.rule_watcher import Act, RuleWatcher
from gunbai.lab.trial_fights import STYLES, NamedDeeds, Subject, TrialFight, shown_to_people
from gunbai.text.phrases import InputError, Phrase, phrase

FEWEST_FIGHTS, MOST_FIGHTS = 1 + len(STYLES), 41
MOST_SECONDS = 20
"""Only a guard against huge fights. A trial is otherwise the same on every computer."""
_LINES_BEFORE, _LINES_AFTER = 3, 3
_MOST_CANDIDATES, _MOST_EXAMPLES = 60, 3


@dataclass
class Sample:
    """A few lines of a fight's log, in which a step of the rule acted or nearly did."""

    scenario: Scenario
    provoked: bool
    """It is from a fight in which rare things were made common."""
    names: dict[str, str]
    events: list[Event]
    seen: Act | Miss


@dataclass
class Unseen:
    """A step that never acted."""

    path: Path
    miss: Miss | None = None
    """The nearest, if the cause is a test that never held."""
    words: list[Traced] = field(default_factory=list)
    """What that test met."""
    always_held: bool = False
    """The cause is a test that never failed."""


class Ban(NamedTuple):
    """Something that the rule offers, allows or improves was forbidden by another."""

    what: Phrase
    veto: Veto
    names: dict[str, str]


@dataclass
class Trial:
    examples: list[tuple[Path, list[Sample]]] = field(default_factory=list)
    """For each step that acted, or that applied and changed nothing."""
    near_misses: list[Sample] = field(default_factory=list)
    unseen: list[Unseen] = field(default_factory=list)
    bans: list[Ban] = field(default_factory=list)
    faults: list[Phrase] = field(default_factory=list)
    fights: int = 0
    scenarios: list[Scenario] = field(default_factory=list)
    """Those that were played."""
    most_rounds: int = 0


def try_rule(scenarios: Sequence[Scenario], subject: Subject, seed: int = 0) -> Trial:
    findings, deadline = _Findings(scenarios[0], subject), time.monotonic() + MOST_SECONDS
    trial = findings.trial
    for play in _fights(scenarios, subject, seed):
        trial.fights += 1
        if not any(one is play.scenario for one in trial.scenarios):
            trial.scenarios.append(play.scenario)
        for fight, procedure in play.procedures():
            if not findings.play(play, fight, procedure) or time.monotonic() > deadline:
                return findings.concluded()
            trial.most_rounds = max(trial.most_rounds, fight.state.round)
            if trial.fights > FEWEST_FIGHTS and findings.complete:
                break
        if trial.fights >= FEWEST_FIGHTS and findings.complete:
            break
    return findings.concluded()


def _fights(scenarios: Sequence[Scenario], subject: Subject, seed: int) -> Iterator[TrialFight]:
    """The first scenario is played as it is, and then in every style."""
    dice = ForcedDice(seed, subject.wording)
    for number in range(MOST_FIGHTS):
        turn, style = divmod(number - 1, len(STYLES))
        scenario = scenarios[(turn + style) % len(scenarios) if turn > 0 else 0]
        yield TrialFight(
            scenario, subject, seed * MOST_FIGHTS + number, STYLES[style] if number else "", dice
        )


class _Findings:
    def __init__(self, scenario: Scenario, subject: Subject) -> None:
        assert isinstance(scenario.game, CustomisableGame)
        self.trial, self._subject, self._kinds = Trial(), subject, scenario.game.vocabulary.kinds
        self._watcher = RuleWatcher(subject.id, NamedDeeds(subject, scenario.game))
        self._acted: dict[str, dict[frozenset[str], Sample]] = {}
        """By step, and then by what tells one from another."""
        self._idle: dict[str, Sample] = {}
        self._nearest: dict[str, tuple[Miss, Sample]] = {}
        self._met: dict[tuple[str, int], dict[str, Traced]] = {}
        """The words of failed tests, by step and by how many parts had held."""
        self._bans: dict[tuple[str, str, str], Ban] = {}
        """By the step that they matter to if it never acts, if any; and then by their rule and reason."""

    @property
    def complete(self) -> bool:
        steps = self._watcher.steps.keys()
        return self._acted.keys() >= steps and bool(steps or not self._subject.trait)

    def play(self, play: TrialFight, fight: Fight[Any], procedure: Steps[None]) -> bool:
        """One step of a fight. False if it went wrong."""
        watcher, start, options = self._watcher, len(fight.events), list[Option]()
        watcher.watch(fight)
        try:
            StepRunner(fight, shown_to_people(fight, procedure, options))
        except InputError as error:  # A call that is made at random may be refused.
            if Fault.of(error).rule == self._subject.id:
                self.trial.faults.append(error.cause)
        except Exception as error:
            self.trial.faults.append(
                phrase("trial-fault", by=Fault.of(error).rule, reason=Fault.of(error).reason)
            )
        notes = (event.note for event in fight.events[start:] if isinstance(event, Noted))
        self.trial.faults += [note for note in notes if note.key == "cascade-stopped"][:1]
        for act in watcher.acts():
            if not act.matters:
                self._idle.setdefault(act.step, _sample(play, fight, start, act))
            elif len(known := self._acted.setdefault(act.step, {})) < _MOST_CANDIDATES:
                known.setdefault(_features(act), _sample(play, fight, start, act))
        for miss in watcher.formulas.misses:
            step = step_of(miss.path[-1])
            self._met.setdefault((step, miss.held), {}).update((repr(it), it) for it in miss.own_words)
            if step not in self._nearest or miss.nearness > self._nearest[step][0].nearness:
                self._nearest[step] = miss, _sample(play, fight, start, miss)
        for step, what, vetoes in self._refusals(options):
            for veto in (one for one in vetoes if not one.waived_by and one.rule != self._subject.id):
                self._bans.setdefault((step, veto.rule, veto.id), Ban(what, veto, _names(fight)))
        return not self.trial.faults

    def _refusals(self, options: list[Option]) -> Iterator[tuple[str, Phrase, Sequence[Veto]]]:
        """Most bans on a deed are no news. They are if the rule has just favoured it, or can't act."""
        for act in self._watcher.allowances():
            deeds = [kind.label for kind in self._kinds.all if not act.tags.isdisjoint(kind.meaning)]
            yield "", deeds[-1] if deeds else act.statement.moment.label, act.items
        refused = [option for option in options if option.refusal]
        for step, statement in self._watcher.steps.items() if refused else ():
            path = self._watcher.formulas.paths[step]
            named = list(phrases_in([test.reading for one in path for test in one.tests]))
            tags = {tag for kind in self._kinds.all if kind.label in named for tag in kind.meaning}
            for option in refused:
                if option.rule == self._subject.id:
                    yield step, label(option), option.vetoes
                elif statement.moment.id == "chance" and not tags.isdisjoint(option.tags):
                    favoured = any(one.deferred and one.key in option.actor.done for one in path)
                    yield "" if favoured else step, label(option), option.vetoes

    def concluded(self) -> Trial:
        trial, paths = self.trial, self._watcher.formulas.paths
        for step in self._watcher.steps:
            if step in self._acted:
                trial.examples.append((paths[step], _most_different(self._acted[step])))
            elif step in self._idle:
                trial.examples.append((paths[step], [self._idle[step]]))
            elif not trial.faults:  # Which cut the trial short.
                trial.unseen.append(self._unseen(paths[step]))
        misses = (self._nearest[step] for step in paths if step in self._nearest)
        trial.near_misses = [sample for miss, sample in misses if not miss.path[-1].otherwise]
        bans = self._bans.items()
        trial.bans = list({key[1:]: ban for key, ban in bans if key[0] not in self._acted}.values())
        return trial

    def _unseen(self, path: Path) -> Unseen:
        """The outermost test that stood in its way is the cause."""
        for outer, inner in zip_longest(path, path[1:]):
            step = step_of(outer)
            held, failed = step in self._watcher.formulas.passed, step in self._nearest
            if is_otherwise(outer, inner):
                if held and not failed:
                    return Unseen(path, always_held=True)
            elif failed and not held:
                miss = self._nearest[step][0]
                return Unseen(path, miss, list(self._met[step, miss.held].values()))
        return Unseen(path)


def _features(act: Act) -> frozenset[str]:
    change = (
        sum(term.change for term in act.tally.terms if term.rule == act.rule) if act.tally else act.values
    )
    return frozenset([*map(repr, act.words), repr(sorted(act.tags)), act.who, repr(change)])


def _most_different(samples: dict[frozenset[str], Sample]) -> list[Sample]:
    """Each in turn is the one with the most that hasn't been shown. What really happened comes first."""
    shown, left, chosen = Counter[str](), dict(samples), list[Sample]()
    while left and len(chosen) < _MOST_EXAMPLES:
        best = max(left, key=lambda it: (not left[it].seen.supposed, -sum(shown[one] for one in it)))
        shown.update(best)
        chosen.append(left.pop(best))
    return chosen


def _names(fight: Fight[Any]) -> dict[str, str]:
    return {id: one.name for id, one in fight.state.combatants.items()}


def _sample(play: TrialFight, fight: Fight[Any], start: int, seen: Act | Miss) -> Sample:
    """`start` is where the step began in the log."""
    first = max(min(start, seen.place - 1), seen.place - _LINES_BEFORE, 0)
    events = fight.events[first : seen.place + _LINES_AFTER]
    return Sample(play.scenario, play.provoked, _names(fight), events, seen)
