from tests.factories import GMFactory
from tests.table import text


def test_a_ticks_help_is_shown(table):
    other = GMFactory(username="Anna")
    table.campaign.gms.add(other)
    assert "Send out the new ones." in text(table.get("remove_gm", other.pk), ".form-text")
