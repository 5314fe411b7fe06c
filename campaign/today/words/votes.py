"""A player's say on the heading and the pace."""

from campaign.models.votes import Heading, Vote
from campaign.web.game import Game
from rules.state.choices import Pace


def heading_label(game: Game, heading: Heading) -> str:
    if heading.hex:
        return f"to {game.name_of(heading.hex)}"
    if heading.direction:
        return heading.direction.value
    return "stay here" if heading.stays else "on as before"


def pace_label(pace: Pace) -> str:
    return f"{pace} pace"


def vote_label(game: Game, vote: Vote) -> str:
    parts = [heading_label(game, vote.heading)] if vote.heading else []
    return ", ".join([*parts, pace_label(vote.pace)] if vote.pace else parts)
