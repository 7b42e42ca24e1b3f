from contextlib import closing

import pytest

from gunbai.rooms.database import Database
from gunbai.rooms.registry import Registry


@pytest.fixture
def registry(tmp_path):
    with closing(Database(tmp_path / "gunbai.db")) as database:
        yield Registry(database)
