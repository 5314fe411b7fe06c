"""Leaving gear in a cache, and taking it up."""

from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from rules.core.errors import Refused
from rules.party import caches
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.travel.upkeep import as_placed_on


class LeaveInCache(Edit, frozen=True, tag="leave_in_cache"):
    """`quantities` has lines' numbers, each with how many to leave. None is all of them."""

    quantities: dict[int, int | None]
    name: str = ""

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        placed = as_placed_on(party, prepared.world.atlas)
        return caches.leave(party, self.quantities, caches.cache_for(placed, self.name))


class TakeUpCache(Edit, frozen=True, tag="take_up_cache"):
    """One line or, if `whole`, all of the cache that it is in."""

    line: int
    whole: bool

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        line = party.line(self.line)
        if line.cache is None:
            raise Refused(f"{line.name} has been taken up already.")
        return caches.take_up(party, line.cache, None if self.whole else self.line)
