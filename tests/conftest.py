import gc
import logging
from uuid import uuid4

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")
# At the usual thresholds, the collector spends minutes walking over thousands of collected tests.
gc.set_threshold(50_000, 20, 100)
# Hypothesis would parse every loaded module for constants to try. That takes seconds in each process,
# and makes a test's examples depend on which others ran before it.
providers._get_local_constants = lambda: providers._local_constants

_FIRST = ("tests/houserules/test_moments.py", "tests/games/test_random_play.py", "tests/web/browser/")


def pytest_addoption(parser):
    parser.addoption("--refresh-seeds", action="store_true", help="search for the seeds that fire each rule")


def pytest_collection_modifyitems(items):
    """An idle worker takes tests from the end of another's queue. So those that are long, or share a costly
    set-up, go at the front, where they stay with one worker."""
    items.sort(key=lambda item: not item.nodeid.startswith(_FIRST))
    gc.freeze()


def pytest_sessionfinish():
    gc.freeze()  # Or pytest's last collections take seconds.


@pytest.fixture(autouse=True)
def _own_data_folder(request, tmp_path_factory, monkeypatch):
    """Few tests write to it, and making a `tmp_path` for each of the others takes longer than they do."""
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path")
    else:
        folder = tmp_path_factory.getbasetemp() / uuid4().hex
    monkeypatch.setenv("GUNBAI_HOME", str(folder / "home"))


@pytest.fixture
def faults():
    """For a test in which a rule is meant to raise: the exceptions that sessions have got past."""
    return []


@pytest.fixture(autouse=True)
def _no_rule_fails_unnoticed(request):
    """A session survives a rule that raises, so without this a test might too."""
    expected = "faults" in request.fixturenames
    raised = request.getfixturevalue("faults") if expected else []
    handler, logger = logging.Handler(), logging.getLogger("gunbai.engine.play")
    handler.emit = lambda record: raised.append(record.exc_info[1])
    logger.addHandler(handler)
    yield
    logger.removeHandler(handler)
    if raised and not expected:
        raise raised[0]
