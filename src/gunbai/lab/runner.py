"""Running a study's fights, and saying how far it has got."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from gunbai.files.scenarios import Scenario
from gunbai.lab.fight_spec import FightSpec
from gunbai.lab.results import Results
from gunbai.lab.workers import Workers

MOST_FIGHTS = 10_000_000
_COMBATANTS_PER_BATCH = 40
"""Batches of big fights are shorter, so that progress shows and stopping is quick."""


class Cancelled(Exception):  # noqa: N818 - a request, not an error
    """Raised by whoever is told of progress, to stop a study."""


def batch_size(combatants: int) -> int:
    return max(1, _COMBATANTS_PER_BATCH // combatants)


@dataclass
class Runner:
    """Every run on one runner uses the same dice, so two that differ in one rule can be set side by side."""

    seed: int
    workers: Workers = field(default_factory=Workers)
    on_progress: Callable[["Runner"], None] = lambda runner: None
    played: int = 0
    expected: int = 0
    """A guess at how many fights the whole study will take, which is revised as it goes."""

    def expect(self, fights: int) -> None:
        self.expected = self.played + fights

    def run(
        self,
        scenario: Scenario,
        fights: int,
        enough: Callable[[Results], bool] = lambda results: False,
        first: int = 1,
    ) -> Results:
        """Play the fights numbered from `first`, stopping early once there are `enough`."""
        spec, numbers = FightSpec.of(scenario), range(first, first + fights)
        size = batch_size(len(scenario.state.combatants))
        batches = (numbers[start : start + size] for start in range(0, fights, size))
        results = Results(spec.sides)
        with closing(self.workers.map(partial(spec.play, self.seed), batches)) as played:
            for batch in played:
                results.extend(batch)
                self.played += batch.fights
                done = enough(results)
                self.on_progress(self)
                if done:
                    break
        return results
