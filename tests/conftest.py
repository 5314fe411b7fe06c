import gc

import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from campaign.campaigns.actions.sample import start_sample
from tests.factories import CampaignFactory, GMFactory
from tests.table import Table

pytest_plugins = ["tests.browser.fixtures"]
pytest.register_assert_rewrite("tests.history.model")

_SEEDED = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.register_profile("short", _SEEDED, max_examples=20)
settings.register_profile("long", _SEEDED, max_examples=120)
settings.load_profile("short")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "site"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")


def pytest_collection_finish():
    """What is imported by now lives to the end. Looking it over took a tenth of the time."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _empty_cache():
    """Each test's campaigns take the same keys and revisions again."""
    cache.clear()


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
