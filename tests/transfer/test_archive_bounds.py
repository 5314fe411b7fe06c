import pytest

from campaign.models import Campaign
from rules.party.conveyance_catalog import CONVEYANCES
from tests.setting_file.settings import EVERYTHING
from tests.setting_file.test_loading import import_all
from tests.table import errors
from tests.transfer.test_archives import edited, load, loaded

RULES = ["ruleset", "overrides"]
SKIFF = [*RULES, "conveyances", 0, "conveyance"]
HAZE = [*RULES, "climates", 0, "seasons", 0, "rows", 0]


@pytest.fixture
def file(table):
    import_all(table, EVERYTHING)
    return table.get("campaign_file").content


def test_a_whole_setting_and_every_conveyance_arrive(table, file):
    for name in ("Ash skiff", "Strider", *CONVEYANCES):
        table.submit("add_conveyance", item=name)
    rows = (*table.party.gear, *table.party.roster)
    assert {"Ash skiff", "Strider", *CONVEYANCES} <= {e.name for e in rows if e.conveyance}
    theirs = loaded(table.get("campaign_file").content)
    assert theirs.game.ruleset == table.game.ruleset
    assert (theirs.party.gear, theirs.party.roster) == (table.party.gear, table.party.roster)
    assert theirs.get("setting_file").content == table.get("setting_file").content


def test_what_no_form_allows_is_refused_by_its_cause(table, file):
    for path, value, cause in [
        ([*RULES, "custom_rules", 0, "roll", "dc"], 41, "A DC must be from 1 to 40"),
        ([*RULES, "custom_rules", 1, "every"], 0, "must be from 1"),
        ([*RULES, "climate_key"], "monsoon", "names a climate that it does not have"),
        ([*HAZE, "weight"], 10_001, "the weight of Haze is out of range"),
        ([*HAZE, "name"], "Fair", "cannot be told apart"),
        ([*RULES, "regions", 0, "tags"], ["Loud"], "one that cannot be a tag"),
        ([*SKIFF, "factor"], 0, "the factor of Ash skiff"),
        ([*SKIFF, "feet_an_hour"], 0, "Ash skiff can go nowhere"),
        ([*SKIFF, "crew", "count"], -1, "the count of the crew of Ash skiff"),
        ([*RULES, "conveyances", 1, "animal", "strength"], 99, "the strength of Strider"),
        (["party", "characters", 0, "wage"], -1, "the wage of"),
        (["party", "gear", 0, "covers"], 0, "covers is out of range"),
    ]:
        assert cause in errors(load(table, edited(path, value)(file)))["file"]
    assert Campaign.objects.count() == 1
