"""What the players say of the heading and the pace, counted."""

from collections import defaultdict
from dataclasses import dataclass

from campaign.models.votes import Vote
from campaign.today.words.votes import vote_label
from campaign.web.game import Game
from rules.systems.system import Feature


@dataclass(frozen=True)
class Option:
    """Its `vote` is for a heading or for a pace, and not both."""

    vote: Vote
    label: str
    voters: list[str]
    is_planned: bool


@dataclass(frozen=True)
class Tally:
    """`counts` has the headings and then the paces, each with the most votes first.

    `to_take` has each clear winner that the plan lacks.
    """

    counts: list[list[Option]]
    to_take: Vote
    label: str


def votes(game: Game) -> dict[int, Vote]:
    """By character, of those who are with the party. Setting out spends the votes for that day."""
    party, answers = game.party, game.campaign.answers
    cast = {e.number: answers[e.number] for e in party.active if e.number in game.answered}
    if cast and (party.today.legs or party.today.camped) and not game.withheld_steps:
        cast = {number: each for number, each in cast.items() if each.day > party.day}
    lacking = {} if game.system.has(Feature.PACES) else {"pace": None}
    return {number: vote for number, each in cast.items() if (vote := each.vote.but(**lacking))}


def read_tally(game: Game) -> Tally | None:
    if not (cast := votes(game)):
        return None
    headings = _count(game, {number: Vote(heading=e.heading) for number, e in cast.items()})
    paces = _count(game, {number: Vote(pace=e.pace) for number, e in cast.items()})
    to_take = Vote(_winner(headings).heading, _winner(paces).pace)
    return Tally([e for e in (headings, paces) if e], to_take, vote_label(game, to_take))


def _count(game: Game, cast: dict[int, Vote]) -> list[Option]:
    voters = defaultdict(list)
    for number, vote in cast.items():
        if vote:
            voters[vote].append(game.party.character(number).name)
    options = (
        Option(vote, vote_label(game, vote), names, _is_planned(game, vote))
        for vote, names in voters.items()
    )
    return sorted(options, key=lambda each: -len(each.voters))


def _winner(options: list[Option]) -> Vote:
    most = [each for each in options if len(each.voters) == len(options[0].voters)]
    return most[0].vote if len(most) == 1 and not most[0].is_planned else Vote()


def _is_planned(game: Game, vote: Vote) -> bool:
    goal = vote.heading and vote.heading.hex
    return vote.applied_to(game.plan) == game.plan and goal in (None, game.party.goal)
