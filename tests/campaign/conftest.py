import pytest

from tests.table import Table


@pytest.fixture
def table(gm, campaign):
    return Table(gm, campaign)
