"""The version of what a campaign stores, and the one chain that brings older values up to it.

An upgrade works on plain data, in the shape that a campaign file has. A file is upgraded as it is
read, and a database by a migration that hands its rows to the same functions. An upgrade imports
nothing from the rules, whose values go on changing, and once released it is never edited.
"""

from typing import Any, Protocol

from campaign.versions import to_2

VERSION = 2

Plain = dict[str, Any]


class Upgrade(Protocol):
    def campaign(self, campaign: Plain) -> Plain:
        """Of the entries, which may be too many to hold at once, it has only the count."""

    def entry(self, entry: Plain) -> Plain: ...


_UPGRADES: dict[int, Upgrade] = {2: to_2}


def upgraded_campaign(campaign: Plain, since: int, until: int = VERSION) -> Plain:
    for version in range(since + 1, until + 1):
        campaign = _UPGRADES[version].campaign(campaign)
    return campaign


def upgraded_entry(entry: Plain, since: int, until: int = VERSION) -> Plain:
    for version in range(since + 1, until + 1):
        entry = _UPGRADES[version].entry(entry)
    return entry
