"""What the GM is told while the party is off its course."""

from campaign.web.game import Game
from campaign.words.straying import how_far_out, true_heading
from campaign.words.world import place
from rules.travel.straying import whereabouts


def read_straying(game: Game) -> str:
    """Empty unless the party is astray, or veers today. A public game does neither."""
    party, veer = game.party, game.party.today.veer
    if party.astray and game.atlas and (strayed := whereabouts(party, game.atlas)):
        key = game.atlas.terrain_at(strayed.hex)
        ground = f", in {game.ruleset.terrain(key).name.lower()}" if key else ""
        where = place(strayed.hex, game.atlas.open_name(strayed.hex))
        today = f" Today it veers to the {veer}." if veer else ""
        return f"Really at {where}{ground}, {how_far_out(strayed)} where it thinks it is.{today}"
    if veer is None:
        return ""
    if party.position and game.atlas:
        return f"Today the party veers to the {veer}, wherever it has nothing to steer by."
    return f"Today the party really heads {true_heading(game.plan.leg.direction, veer)}."
