"""Campaigns as a release saved them, each with the party that ten more days of it came to."""

import json

from campaign.campaigns.actions.sample_barrow import start_barrow
from campaign.models.decoded import plain
from tests.expeditions.playing import play_a_day, start
from tests.factories import GMFactory
from tests.table import Table

COUNTRIES = {"jungle": "2014", "arctic": "2024", "sea": "expedition", "temperate": "old-school"}


def campaigns():
    gm = GMFactory()
    yield "barrow", Table(gm, start_barrow(gm))
    for country, preset in COUNTRIES.items():
        table = start(gm, country, country=country, preset=preset)
        table.import_party("Name, Level, Wis\nAsh, 3, 16\nBryn, 3, 14\nCora, 3, 10")
        table.post("stock_up")
        yield country, table


def store(folder):
    folder.mkdir()
    for name, table in campaigns():
        (folder / f"{name}.hardtack").write_bytes(table.get("campaign_file").content)
        steps = [step for _ in range(10) for step in play_a_day(table)]
        played = {"steps": steps, "party": plain(table.party)}
        (folder / f"{name}.json").write_text(json.dumps(played, separators=(",", ":")) + "\n")
