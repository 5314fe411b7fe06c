import pytest
from hypothesis import HealthCheck, settings

from campaign.campaigns.actions.sample import start_sample
from tests.factories import CampaignFactory, GMFactory
from tests.table import Table

pytest_plugins = ["tests.browser.fixtures"]
pytest.register_assert_rewrite("tests.history.model")
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=120,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def gm(db):
    return GMFactory(username="Morgan")


@pytest.fixture
def campaign(gm):
    return CampaignFactory(gm=gm)


@pytest.fixture
def sample(gm):
    return start_sample(gm)


@pytest.fixture
def table(gm, campaign):
    return Table(gm, campaign)
