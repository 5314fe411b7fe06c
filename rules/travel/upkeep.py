"""The one place where the party catches up with a map that has changed.

A change to the map writes nothing to the party. Every page shows what `on_the_map` makes of it,
and the next step starts from that. It therefore does not matter which of the two has changed, the
map by a stroke or the party by an undo. What the map has taken from the party stays stored, so
taking the change back restores it, however many days later.
"""

from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.position import Position
from rules.state.ruleset import Ruleset
from rules.travel import routes
from rules.world import fog, leads
from rules.world.atlas import Atlas


def on_the_map(party: Party, leg: Leg, ruleset: Ruleset, atlas: Atlas | None) -> Party:
    """A party that is off the grid stays there, with its route, until the grid grows again."""
    if atlas is None:
        return party
    party = with_what_it_knows(party, atlas)
    if party.position is None or party.position.hex not in atlas.grid:
        return party
    party = party.but(position=_within_its_hex(party.position, atlas))
    if astray := party.astray:
        party = party.but(astray=astray.but(position=_within_its_hex(astray.position, atlas)))
    return routes.brought_up_to_date(party, leg, ruleset, atlas)


def with_what_it_knows(party: Party, atlas: Atlas) -> Party:
    """The fog and the leads alone, for an edit that has no use for the route."""
    if party.map_number != atlas.number:
        party = fog.cleared(party).but(map_number=atlas.number)
    return leads.brought_up_to_date(party, atlas)


def as_placed_on(party: Party, atlas: Atlas | None) -> Party:
    """For an edit that leaves something where the party is."""
    return with_what_it_knows(party, atlas) if atlas else party.but(position=None)


def with_what_was_set_aside(outcome: Outcome, stored: Party, atlas: Atlas) -> Outcome:
    """What to store of a step. In another land, the party has yet to be put on the map."""
    party = outcome.party
    if stored.map_number != atlas.number:
        party = party.but(
            map_number=stored.map_number,
            position=stored.position,
            astray=stored.astray,
            fog=stored.fog,
            trail=stored.trail,
        )
    return leads.with_those_set_aside(outcome.but(party=party), stored, atlas)


def _within_its_hex(position: Position, atlas: Atlas) -> Position:
    """A new layout can give a hex other neighbors, and a new size a nearer side."""
    if position.side not in atlas.grid.neighbors(position.hex):
        return position.but(side=None, feet=0)
    return position.but(feet=min(position.feet, atlas.grid.feet // 2))
