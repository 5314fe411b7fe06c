"""The party as players know it while an encounter waits that they have not been told of."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from campaign.journal import storage
from campaign.journal.changes import ROWS, applied, rewound
from campaign.journal.search import record_of
from campaign.models import Campaign
from campaign.models.journal import Change
from rules.state.meetings import meetings_in, withheld
from rules.state.party import Party


def withheld_steps(campaign: Campaign, party: Party) -> list[int]:
    """Their numbers in the journal."""
    encounter = party.today.encounter
    if encounter is None or encounter.shown:
        return []
    today = campaign.logs.filter(day=party.day, entry__undone_by="").select_related("entry")
    logs = list(
        today.only("campaign", "stored_events", "revealed", "entry__number").order_by(
            "entry__number"
        )
    )
    places = withheld(meetings_in([record_of(log) for log in logs]))
    return [logs[place].entry.number for place in sorted(places)]


def party_without(campaign: Campaign, steps: Collection[int]) -> Party:
    """What has since been done to members and their things still shows.

    A run that version 1 stored as one entry stays, since its earlier days are known.
    """
    party = storage.load(campaign)
    since = campaign.entries.standing().filter(number__gte=min(steps), day=party.day)
    entries = [(each.number, each.changes) for each in since]
    party = rewound(party, [change for _, changes in entries for change in changes])
    later = (change for number, changes in entries if number not in steps for change in changes)
    for change in _apart_from_the_journey(later):
        # It may be to a row that one of the steps made, such as food that was foraged.
        with suppress(ValueError):
            party = applied(party, [change])
    return party


def _apart_from_the_journey(changes: Iterable[Change]) -> Iterator[Change]:
    for change in changes:
        if change.table in (*ROWS, "fog"):
            yield change
        elif change.table == "party" and change.after and "purse" in change.after:
            yield change.but(after={"purse": change.after["purse"]})
