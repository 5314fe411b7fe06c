"""The leads that camp offers. On a keyed map, a party can have found thousands."""

from campaign.web.game import Game
from rules.state.party import Lead
from rules.state.plan import Pursuit

LATEST_FINDS = 50


def read_leads_at_hand(game: Game) -> list[Lead]:
    """All but the earlier finds on the map that the party is not at, bound for or exploring."""
    party = game.party
    earlier = [each for each in party.leads if each.location is not None][:-LATEST_FINDS]
    if not earlier:
        return list(party.leads)
    hexes = {party.goal, *(each.hex for each in (party.position, party.true_position) if each)}
    here = {e.number for e in game.locations if e.hex in hexes}
    planned = {e.subject for e in game.plan.activities.values() if e.pursuit is Pursuit.EXPLORE}
    behind = {each.number for each in earlier if each.location not in here} - planned
    return [each for each in party.leads if each.number not in behind]
