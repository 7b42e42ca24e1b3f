"""Results are the same wherever the fights are played."""

import os
import sys

import pytest

from gunbai.files.scenarios import examples, load_scenario
from gunbai.lab import studies, workers
from gunbai.lab.runner import Cancelled, Runner
from tests.support.cli import gunbai
from tests.support.files import write
from tests.support.lab_scenarios import BRAWL, SUDDEN_DEATH, scenario_of
from tests.support.refusals import error_text


@pytest.fixture(scope="module")
def two():
    with workers.local(2) as hands:
        yield hands


@pytest.mark.parametrize(("example", "fights"), [("old-well", 20), ("goblin-cave", 6), ("haunted-shrine", 2)])
def test_results_do_not_depend_on_the_number_of_processes(two, example, fights):
    scenario = load_scenario(examples()[example])
    alone, shared = Runner(5).run(scenario, fights), Runner(5, two).run(scenario, fights)
    assert (alone, alone.rules_fired) == (shared, shared.rules_fired)


def test_a_run_to_a_precision_stops_at_the_same_fight(two):
    alone, shared = (
        studies.simulate(runner, scenario_of(SUDDEN_DEATH), 10_000, 0.08)
        for runner in (Runner(5), Runner(5, two))
    )
    assert alone == shared


def test_a_cancelled_run_stops_at_once_and_leaves_its_workers_fit_for_the_next(two):
    def cancel(runner):
        raise Cancelled

    scenario, runner = scenario_of(SUDDEN_DEATH), Runner(5, two, cancel)
    with pytest.raises(Cancelled):
        runner.run(scenario, 10_000_000)
    assert runner.played <= 40
    assert Runner(5, two).run(scenario, 30) == Runner(5).run(scenario, 30)


def test_a_worker_that_dies_is_reported():
    with workers.local(2) as hands:
        assert "worker process stopped" in error_text(list, hands.map(os._exit, [1]))


def test_a_dask_cluster_gives_the_local_result(tmp_path):
    distributed = pytest.importorskip("distributed")
    command = ("sim", write(tmp_path, "brawl.toml", BRAWL), "-n", 90, "--seed", 3, "--json")
    local = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path}
    with distributed.LocalCluster(n_workers=0, threads_per_worker=1, **local) as cluster:
        there = ("--scheduler", cluster.scheduler_address)
        assert "no workers" in gunbai(*command, *there).err
        cluster.scale(2)
        cluster.wait_for_workers(2)
        remote = gunbai(*command, *there).json
        assert cluster.scheduler.n_tasks > 1
    assert remote | {"seconds": 0} == gunbai(*command, "--jobs", 1).json | {"seconds": 0}


def test_without_dask_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    refusal = gunbai("sim", "old-well", "--scheduler", "anywhere")
    assert refusal.code == 2
    assert "[cluster]" in refusal.err
