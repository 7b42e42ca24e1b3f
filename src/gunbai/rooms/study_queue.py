"""Studies and forecasts for a running server. Their fights are played in other processes."""

import logging
import secrets
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass, field
from threading import Lock
from weakref import WeakKeyDictionary

from gunbai.files.scenarios import Scenario
from gunbai.lab import workers
from gunbai.lab.fight_spec import FightSpec
from gunbai.lab.reports.model import Report
from gunbai.lab.results import Results
from gunbai.lab.runner import Cancelled, Runner, batch_size
from gunbai.rooms.library import new_id
from gunbai.rooms.room import Room
from gunbai.text.phrases import InputError

FORECAST_FIGHTS = 200
_KEPT = 20
_logger = logging.getLogger(__name__)


@dataclass
class Job:
    scenario: Scenario
    origin: str
    """The address of the page that began it."""
    runner: Runner
    id: str = field(default_factory=new_id)
    cancelled: bool = False
    report: Report | None = None
    error: InputError | None = None

    @property
    def running(self) -> bool:
        return not (self.cancelled or self.report or self.error)


@dataclass
class _Forecast:
    moment: str
    results: Results


class StudyQueue:
    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}
        self._queue = ThreadPoolExecutor(1)
        self._pool: ProcessPoolExecutor | None = None
        self._starting = Lock()
        self._forecasts = WeakKeyDictionary[Room, _Forecast]()

    def begin(self, scenario: Scenario, origin: str, study: Callable[[Runner], Report]) -> Job:
        """Studies run one after another, each on every core."""
        job = Job(scenario, origin, Runner(secrets.randbelow(10**9)))
        for old in list(self.jobs.values())[: 1 - _KEPT]:
            old.cancelled = True
            del self.jobs[old.id]
        self.jobs[job.id] = job
        self._queue.submit(self._run, job, study)
        return job

    def job(self, id: str) -> Job:
        if id not in self.jobs:
            raise InputError("error-gone")
        return self.jobs[id]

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
        for job in self.jobs.values():
            job.cancelled = True
        self._queue.shutdown(cancel_futures=True)
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _run(self, job: Job, study: Callable[[Runner], Report]) -> None:
        def stop_if_asked(runner: Runner) -> None:
            if job.cancelled:
                raise Cancelled

        try:
            stop_if_asked(job.runner)
            job.runner.workers = workers.Workers(self._processes(), workers.cores())
            job.runner.on_progress = stop_if_asked
            job.report = study(job.runner)
        except Cancelled:
            pass
        except InputError as error:
            job.error = error
        except Exception:
            _logger.exception("A study failed")
            job.error = InputError("error-study-failed")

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
