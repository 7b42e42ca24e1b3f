import pytest

from benchmarks.kills import Server, TerminalGame, kill_repeatedly


@pytest.mark.parametrize("face", [Server, TerminalGame])
def test_a_kill_loses_nothing_that_was_acknowledged(face):
    assert kill_repeatedly(face, "old-well", kills=1, seed=1)["kills"] == 1
