"""Parties with things to travel by."""

from rules.party.conveyance_catalog import CONVEYANCES
from rules.party.conveyances import add_conveyances
from tests.rules.builders import RULES


def owning(party, *names):
    for name in names:
        party = add_conveyances(party, CONVEYANCES[name], 1, RULES).party
    return party


def refitted(party, **figures):
    """With those figures changed on every conveyance."""

    def each_of(rows):
        return [e.but(conveyance=e.conveyance.but(**figures)) for e in rows if e.conveyance]

    return party.with_characters(*each_of(party.characters)).with_gear(*each_of(party.gear))
