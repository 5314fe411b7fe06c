"""Preparing caves and giving orders for them, which are outside the journal."""

from collections.abc import Callable

from campaign.journal import storage
from campaign.models import Campaign
from campaign.models.decoded import plain
from rules.caving import layout
from rules.caving.caves import Cave, Passage
from rules.caving.orders import Orders
from rules.core import limits
from rules.core.errors import Refused


def save_cave(campaign: Campaign, number: int, name: str, notes: str) -> Cave:
    """Number 0 is a new cave."""
    if not number and campaign.caves.count() >= limits.CAVES:
        raise Refused(f"A campaign can have at most {limits.CAVES} caves.")
    cave = _load(campaign, number) if number else Cave(campaign.take_number(), name)
    return _store(campaign, cave.but(name=name, notes=notes))


def delete_cave(campaign: Campaign, number: int) -> None:
    layout.require_empty(_load(campaign, number), storage.load(campaign))
    campaign.caves.filter(number=number).delete()


def save_passage(campaign: Campaign, drawn: Passage) -> Passage:
    """A passage of cave 0 gets a new cave of its own."""
    party = storage.load(campaign)
    found = f"A {drawn.kind} found on day {party.day}"
    cave = _load(campaign, drawn.cave) if drawn.cave else save_cave(campaign, 0, found, "")
    cave, passage = layout.with_passage(cave, drawn, party, campaign.take_number)
    _store(campaign, cave)
    return passage


def delete_passage(campaign: Campaign, passage: Passage) -> None:
    cave = _load(campaign, passage.cave)
    _store(campaign, layout.without_passage(cave, passage.number, storage.load(campaign)))


def save_chamber(campaign: Campaign, cave: int, number: int, name: str, notes: str) -> None:
    named = layout.with_chamber_named(_load(campaign, cave), number, name)
    _store(campaign, layout.with_chamber_notes(named, number, notes))


def revise_orders(campaign: Campaign, revise: Callable[[Orders], Orders]) -> None:
    campaign.caving_orders = revise(campaign.caving_orders)


def _load(campaign: Campaign, number: int) -> Cave:
    row = campaign.caves.filter(number=number).first()
    if row is None:
        raise Refused("That cave is no longer there.")
    return row.layout


def _store(campaign: Campaign, cave: Cave) -> Cave:
    campaign.caves.update_or_create(number=cave.number, defaults={"stored_layout": plain(cave)})
    return cave
