from contextlib import closing

import pytest

from tests.support.site_client import SiteClient


@pytest.fixture
def site(tmp_path):
    with closing(SiteClient(tmp_path / "gunbai.db")) as site:
        yield site


@pytest.fixture
def other_site(tmp_path):
    with closing(SiteClient(tmp_path / "other.db")) as site:
        yield site


@pytest.fixture
def fight(site):
    return site.host()
