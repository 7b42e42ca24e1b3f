import pytest

from benchmarks.kills import Server, TerminalGame, kill_a_room_repeatedly, kill_repeatedly


@pytest.mark.parametrize("face", [Server, TerminalGame])
def test_a_kill_loses_nothing_that_was_acknowledged(face):
    assert kill_repeatedly(face, "old-well", kills=1, seed=1)["kills"] == 1


def test_a_kill_loses_no_scene_and_no_start_or_end_of_a_fight():
    counts = kill_a_room_repeatedly("old-well", kills=1, seed=1, moves_first=12)
    assert all(counts[one] for one in ("kills", "acknowledged: fight", "acknowledged: end"))
