from collections.abc import Collection

from campaign.journal import storage
from campaign.models import Campaign
from campaign.setting_file.files.loading import load
from campaign.setting_file.files.nodes import Node
from campaign.setting_file.files.parts import Outcome
from campaign.setting_file.files.sections import Setting
from campaign.weather.actions.climates import choose_climate, choose_three_d20s
from campaign.world.actions.encounter_tables import save_tables
from rules.core.errors import Refused


def load_setting(
    campaign: Campaign, document: Node, left_out: Collection[int], may_replace: Collection[int]
) -> None:
    """Parts are known by their places. It replaces nothing of the GM's that they were not shown."""
    tables = tuple(row.table for row in campaign.tables.all())
    party, sites = storage.load(campaign), {e.number: e.layout.name for e in campaign.caves.all()}
    before = Setting(campaign.house_rules, campaign.ruleset, tables, party, sites=sites)
    loaded = load(document, before, left_out)
    loaded.require_sound()
    for place, part in enumerate(loaded.parts):
        if part.outcome is Outcome.REPLACES and place not in {*left_out, *may_replace}:
            raise Refused(
                f"The campaign has changed since this preview, and “{part.name}” would now "
                "replace one of yours. Go back, and preview the file again."
            )
    campaign.house_rules = loaded.setting.house_rules
    campaign.next_number = loaded.setting.party.next_number
    ruleset = loaded.setting.ruleset
    campaign.ruleset = ruleset.but(climate_key=before.ruleset.climate_key)
    if ruleset.climate_key:
        choose_climate(campaign, ruleset.climate_key)
    else:
        choose_three_d20s(campaign, ruleset.climate)
    save_tables(campaign, [each for each in loaded.setting.tables if each not in tables])
