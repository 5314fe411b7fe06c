"""Who is slowing the party, and what evening its loads would gain."""

from dataclasses import dataclass

from campaign.web.game import Game
from campaign.words import slowing as words
from rules.party.coinage import coins_in
from rules.state.left_behind import underground
from rules.state.party import Party
from rules.state.plan import Leg
from rules.systems.answers import Manner
from rules.travel.redistribution import evened, lightened


@dataclass(frozen=True)
class Offers:
    """To even the loads with gear alone, and by pooling purses too. Each is empty if no use.

    If neither is, `to_lighten` may say how many of the party's coins are too many.
    """

    to_even: str = ""
    to_pool: str = ""
    to_lighten: str = ""


def read_slowing(game: Game, party: Party) -> str:
    """By load alone, as that party would set out on the plan's next leg."""
    if not game.ruleset.load_slows or underground(party):
        return ""
    stage = game.setting_out if party is game.party else game.setting_out_as(party)
    manner = _manner(game, party, stage)
    return words.slowing(manner, party, game.ruleset) if manner.laden else ""


def read_offers_to_even(game: Game) -> Offers:
    party, stage, ruleset = game.party, game.setting_out, game.ruleset
    gear, both = (evened(party, stage, ruleset, pooling=each) for each in (False, True))
    if not (gear or both) and (light := lightened(party, stage, ruleset)):
        fewer, manner = coins_in(party) - coins_in(light.party), _manner(game, light.party, stage)
        return Offers(to_lighten=words.if_lightened(fewer, manner, evening=bool(light.events)))
    return Offers(
        words.offer_to_even(_manner(game, gear.party, stage)) if gear else "",
        words.offer_to_pool(both.events, _manner(game, both.party, stage)) if both else "",
    )


def _manner(game: Game, party: Party, stage: Leg) -> Manner:
    return game.system.movement.manner(party, stage, [stage], game.ruleset)
