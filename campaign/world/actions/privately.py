"""Work on the key that players' pages have no need to hear of."""

from dataclasses import dataclass
from typing import Generic

from campaign.journal.writing import Action, Result, Write
from campaign.models.world import map_of
from rules.travel import upkeep
from rules.world import fog


@dataclass(frozen=True)
class Privately(Generic[Result]):
    """An action on the key, which raises the players' revision only if they could notice it.

    The rolls that a step waits for can depend on any location.
    """

    action: Action[Result]

    def run(self, write: Write) -> Result:
        before = _as_players_have_it(write)
        result = self.action.run(write)
        write.concerns_players = (
            bool(write.campaign.waiting) or _as_players_have_it(write) != before
        )
        return result


def _as_players_have_it(write: Write) -> object:
    if (row := map_of(write.campaign)) is None:
        return None
    party = upkeep.with_what_it_knows(write.party, row.atlas)
    return party, row.atlas.grid, fog.known_locations(party, row.atlas)
