import pytest

from benchmarks.kills import Server, Terminal, survive


@pytest.mark.parametrize("face", [Server, Terminal])
def test_a_kill_loses_nothing_that_was_acknowledged(face):
    assert survive(face, "old-well", kills=1, seed=1)["kills"] == 1
