import pytest

from tests.support.site_client import SiteClient


@pytest.fixture
def site(tmp_path):
    site = SiteClient(tmp_path / "gunbai.db")
    yield site
    site.close()


@pytest.fixture
def fight(site):
    return site.host()
