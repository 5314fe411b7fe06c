"""The party as players know it while an encounter or a location that is a secret waits."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import pairwise

from campaign.journal import storage
from campaign.journal.changes import ROWS, applied, changes_between
from campaign.journal.edits import Edit, decode_edit
from campaign.journal.prepared import Prepared
from campaign.journal.search import record_of
from campaign.journal.timeline import stages
from campaign.models import Campaign, Entry
from campaign.models.journal import Change
from rules.core.errors import Refused
from rules.state.party import Party
from rules.state.pauses import pauses_in, withheld


def withheld_steps(campaign: Campaign, party: Party) -> list[int]:
    """Their numbers in the journal."""
    if not party.today.may_be_stopped_in_secret:
        return []
    today = campaign.logs.standing().filter(day=party.day).select_related("entry")
    logs = list(
        today.only("campaign", "stored_events", "revealed", "entry__number").order_by(
            "entry__number"
        )
    )
    places = withheld(pauses_in([record_of(log) for log in logs]))
    return [logs[place].entry.number for place in sorted(places)]


def party_without(campaign: Campaign, steps: Collection[int]) -> Party:
    """What has since been done to members and their things still shows.

    A run that version 1 stored as one entry stays, since its earlier days are known.
    """
    real, prepared = storage.load(campaign), Prepared(campaign)
    entries = list(campaign.entries.standing().filter(number__gte=min(steps), day=real.day))
    parties = stages(real, entries)
    known = parties[0]
    for entry, (found, left) in zip(entries, pairwise(parties), strict=True):
        if entry.number in steps:
            continue
        changes = entry.changes
        if not entry.is_step and _rows_in(changes) & _rows_in(changes_between(known, found)):
            changes = _made_again(entry, known.keeping_numbers(found, left), prepared)
        for change in _apart_from_the_journey(changes):
            # It may be to a row that one of the steps made, such as food that was foraged.
            with suppress(ValueError):
                known = applied(known, [change])
    return known


def refusal_as_known(refusal: Refused, edit: Edit, known: Party, campaign: Campaign) -> Refused:
    """Why the real party refused a player's edit may tell them what the withheld steps did."""
    if not withheld_steps(campaign, storage.load(campaign)):
        return refusal
    try:
        edit.apply(known, Prepared(campaign))
    except Refused as known_refusal:
        return known_refusal
    return Refused("The GM is at work on the day. Try that again once it is told.")


def _rows_in(changes: Iterable[Change]) -> set[tuple[str, int]]:
    return {(change.table, change.number) for change in changes if change.table in ROWS}


def _made_again(edit: Entry, party: Party, prepared: Prepared) -> list[Change]:
    """One ration less must leave 9 of the 10 that players know of, though a meal took another."""
    try:
        return changes_between(party, decode_edit(edit.inputs).apply(party, prepared).party)
    except Refused:
        return []


def _apart_from_the_journey(changes: Iterable[Change]) -> Iterator[Change]:
    for change in changes:
        if change.table in (*ROWS, "fog"):
            yield change
        elif change.table == "party" and change.after:
            money = {
                name: change.after[name] for name in change.after.keys() & {"purse", "coin_count"}
            }
            yield from [change.but(after=money)] if money else []
