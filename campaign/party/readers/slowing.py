"""Who is slowing the party, and what evening its loads would gain."""

from campaign.web.game import Game
from campaign.words import slowing as words
from rules.state.left_behind import underground
from rules.state.party import Party
from rules.systems.answers import Manner
from rules.travel.redistribution import evened


def read_slowing(game: Game, party: Party) -> str:
    """By load alone, as that party would set out on the plan's next leg."""
    if not game.ruleset.load_slows or underground(party):
        return ""
    manner = _manner(game, party)
    return words.slowing(manner, party, game.ruleset) if manner.laden else ""


def read_offer_to_even(game: Game) -> str:
    better = evened(game.party, game.setting_out, game.ruleset)
    return words.offer_to_even(_manner(game, better.party)) if better else ""


def _manner(game: Game, party: Party) -> Manner:
    stage = game.setting_out
    return game.system.movement.manner(party, stage, [stage], game.ruleset)
