"""The party has found a location for as long as it has a lead for it."""

from collections.abc import Sequence
from operator import attrgetter

from rules.core import limits
from rules.party.pursuits import note_lead
from rules.state.events.world import LocationLost
from rules.state.outcome import Outcome
from rules.state.party import Lead, LeadKind, Party
from rules.world.atlas import Atlas, Location, Prominence


def find(party: Party, location: Location) -> Outcome:
    """Once only. A full list of leads does not stop the party."""
    if is_found(party, location) or len(party.leads) >= limits.LEADS:
        return Outcome(party)
    lead = Lead(0, location.name, LeadKind.LOCATION, location.note, location=location.number)
    return note_lead(party, lead)


def is_found(party: Party, location: Location) -> bool:
    return any(lead.location == location.number for lead in party.leads)


def lose(party: Party, locations: Sequence[Location]) -> Outcome:
    lost = {each.number: each for each in locations if is_found(party, each)}
    leads = tuple(lead for lead in party.leads if lead.location not in lost)
    return Outcome(party.but(leads=leads), tuple(LocationLost(e.name) for e in lost.values()))


def revised_location(party: Party, old: Location, new: Location) -> Location:
    """Hiding it, or moving it to a hex that the party does not know, ends its being found."""
    is_hidden = new.prominence is Prominence.HIDDEN and old.prominence is not Prominence.HIDDEN
    is_moved_away = new.hex != old.hex and not party.fog.at(new.hex)
    finds_from = party.next_number if is_hidden or is_moved_away else old.finds_from
    return _once_called(new.but(finds_from=finds_from, former_names=old.former_names), old.name)


def with_names_taken_back(party: Party, now: Atlas, earlier: Atlas) -> Atlas:
    """The earlier map, which has to know of any later name that a lead has stored."""
    stored = {(lead.location, lead.name) for lead in party.leads}
    names = {e.number: e.name for e in now.locations if (e.number, e.name) in stored}
    return earlier.but(
        locations=tuple(_once_called(e, names.get(e.number, e.name)) for e in earlier.locations)
    )


def brought_up_to_date(party: Party, atlas: Atlas) -> Party:
    """A lead goes if its location is deleted, or has been hidden since. It is renamed with it,
    unless the GM has given it a name of its own."""
    locations = {each.number: each for each in atlas.locations}
    leads = []
    for lead in party.leads:
        if lead.location is None:
            leads.append(lead)
        elif (found := locations.get(lead.location)) and lead.number >= found.finds_from:
            leads.append(lead.but(name=found.name) if lead.name in found.former_names else lead)
    return party.but(leads=tuple(leads))


def with_those_set_aside(outcome: Outcome, stored: Party, atlas: Atlas) -> Outcome:
    """The stored leads that the map has dropped stay stored, until their place is found anew."""
    party, shown = outcome.party, {each.number for each in brought_up_to_date(stored, atlas).leads}
    found = party.found_locations
    aside = [e for e in stored.leads if e.number not in shown and e.location not in found]
    leads = (*party.leads, *aside[: limits.LEADS - len(party.leads)])
    return outcome.but(party=party.but(leads=tuple(sorted(leads, key=attrgetter("number")))))


def _once_called(location: Location, name: str) -> Location:
    if name in (location.name, *location.former_names):
        return location
    return location.but(former_names=(*location.former_names, name)[-limits.MAP_CHANGES :])
