"""The terrains that a leg can be said to cross."""

from campaign.web.fields import land_choices
from campaign.web.game import Game
from rules.state.conveyances import Medium

_OVER_WATER = {Medium.LAKE, Medium.COAST, Medium.OPEN_SEA, Medium.ANYWHERE}


def ground_choices(game: Game, in_use: str) -> list[tuple[str, str]]:
    """Open water is offered to a party that has a conveyance for it."""
    choices = land_choices(game.ruleset, in_use)
    floats = any(_OVER_WATER.intersection(each.figures.goes) for each in game.conveyances)
    waters = (each for each in game.ruleset.with_waters().terrains if each.water)
    return choices + [(each.key, each.name) for each in waters if floats or each.key == in_use]
