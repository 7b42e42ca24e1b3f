"""Studies and forecasts for a running server. Their fights are played in other processes."""

import logging
import secrets
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from threading import Lock
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from gunbai.files.scenarios import Scenario
from gunbai.lab import workers
from gunbai.lab.fight_spec import FightSpec
from gunbai.lab.reports.model import Report
from gunbai.lab.results import Results
from gunbai.lab.runner import Cancelled, Runner, batch_size
from gunbai.rooms.registry import Registry
from gunbai.rooms.room import Room
from gunbai.rooms.studies import Studies, Study
from gunbai.text.catalog import LANGUAGES
from gunbai.text.phrases import InputError

FORECAST_FIGHTS = 200
_MOST_WAITING = 20
Explain = Callable[[InputError], str]
_logger = logging.getLogger(__name__)


@dataclass
class Job:
    """A study that is running, or waiting its turn."""

    study: Study
    runner: Runner


@dataclass
class _Forecast:
    moment: str
    results: Results


class StudyQueue:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self.jobs: dict[str, Job] = {}
        self._queue = ThreadPoolExecutor(1)
        self._pool: ProcessPoolExecutor | None = None
        self._starting, self._finishing = Lock(), Lock()
        self._forecasts = WeakKeyDictionary[Room, _Forecast]()

    @property
    def stored(self) -> Studies:
        return Studies(self._registry.database)

    def begin(
        self, scenario: Scenario, origin: str, work: Callable[[Runner], Report], explain: Explain
    ) -> Study:
        """Studies run one after another, each on every core."""
        if len(self.jobs) >= _MOST_WAITING:
            raise InputError("error-too-many", limit=_MOST_WAITING)
        titles = {language: scenario.title(language) for language in LANGUAGES}
        study = Study(
            origin=origin, titles=titles, spec=FightSpec.of(scenario), seed=secrets.randbelow(10**9)
        )
        self.stored.put(replace(study, state="interrupted"))  # What it will be if the server stops first.
        job = self.jobs[study.id] = Job(study, Runner(study.seed))
        self._queue.submit(self._run, job, work, explain)
        return study

    def study(self, id: str) -> Study:
        return job.study if (job := self.jobs.get(id)) else self.stored.get(id)

    def cancel(self, id: str) -> None:
        if job := self.jobs.get(id):
            self._finish(job, state="cancelled")

    def forecast(self, room: Room) -> Results:
        """What is known so far of how the fight will go from here."""
        known, session = self._forecasts.get(room), room.session
        if known is None or known.moment != f"{room.moment}":
            known = _Forecast(f"{room.moment}", Results(FightSpec.of(session).sides))
            self._forecasts[room] = known
        return known.results

    def extend_forecast(self, room: Room) -> Future[Results]:
        """A few more endings, on dice that have nothing to do with the fight's own."""
        spec = FightSpec.of(room.session)
        fights = batch_size(len(room.session.fight.present))
        return self._processes().submit(spec.play, secrets.randbits(63), range(fights))

    def close(self) -> None:
        self.jobs.clear()
        self._queue.shutdown(cancel_futures=True)
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _run(self, job: Job, work: Callable[[Runner], Report], explain: Explain) -> None:
        def stop_if_asked(runner: Runner) -> None:
            if job.study.id not in self.jobs:
                raise Cancelled

        try:
            stop_if_asked(job.runner)
            job.runner.workers = workers.Workers(self._processes(), workers.cores())
            job.runner.on_progress = stop_if_asked
            self._finish(job, state="done", report=work(job.runner))
        except Cancelled:
            pass
        except InputError as error:
            self._finish(job, state="failed", problem=explain(error))
        except Exception:
            _logger.exception("A study failed")
            self._finish(job, state="failed", problem=explain(InputError("error-study-failed")))

    def _finish(self, job: Job, **outcome: object) -> None:
        with self._finishing:
            if job.study.id in self.jobs:
                try:
                    self.stored.put(replace(job.study, played=job.runner.played, **outcome))
                finally:
                    self.jobs.pop(job.study.id, None)

    def _processes(self) -> ProcessPoolExecutor:
        """Started when first wanted, and again if one of them has been killed."""
        with self._starting:
            if self._pool:
                try:
                    self._pool.submit(int)
                except BrokenExecutor:
                    self._pool = None
            self._pool = self._pool or workers.processes(workers.cores(), low_priority=True)
            return self._pool
