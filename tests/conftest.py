import gc
import logging
from uuid import uuid4

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")
# At the usual thresholds, the collector spends minutes walking over thousands of collected tests.
gc.set_threshold(50_000, 20, 100)


def pytest_addoption(parser):
    parser.addoption("--refresh-seeds", action="store_true", help="search for the seeds that fire each rule")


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
