"""What the players say of the heading and the pace, counted."""

from collections import defaultdict
from dataclasses import dataclass

from campaign.journal.in_play import OrdersInPlay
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
    is_for_tomorrow: bool


def votes(game: Game) -> dict[int, Vote]:
    """By character, of those who are with the party. Setting out spends the votes for that day."""
    party, answers = game.party, game.campaign.answers
    cast = {e.number: answers[e.number] for e in party.active if e.number in game.answered}
    if cast and has_set_out(game):
        cast = {number: each for number, each in cast.items() if each.day > party.day}
    return {number: vote for number, each in cast.items() if (vote := _still_open(game, each.vote))}


def has_set_out(game: Game) -> bool:
    """As far as players know. It has once dice have been asked for the plan."""
    if OrdersInPlay(game.campaign).plan:
        return True
    today = game.party.today
    return bool(today.legs or today.camped) and not game.withheld_steps


def _still_open(game: Game, vote: Vote) -> Vote:
    """Without a pace in a game that has none, or a hex that is reached or no longer on the map."""
    if hex := vote.heading and vote.heading.hex:
        is_on_the_map = game.nearby and game.atlas and hex in game.atlas.grid
        if not is_on_the_map or game.party.is_at(hex):
            vote = vote.but(heading=None)
    return vote if game.system.has(Feature.PACES) else vote.but(pace=None)


def read_tally(game: Game) -> Tally | None:
    if not (cast := votes(game)):
        return None
    headings = _count(game, {number: Vote(heading=e.heading) for number, e in cast.items()})
    paces = _count(game, {number: Vote(pace=e.pace) for number, e in cast.items()})
    to_take = Vote(_winner(headings).heading, _winner(paces).pace)
    counts = [each for each in (headings, paces) if each]
    return Tally(counts, to_take, vote_label(game, to_take), has_set_out(game))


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
    """Those that the plan has already count as one, as "north" and "on as before" may."""
    content = sum(len(each.voters) for each in options if each.is_planned)
    ahead = [each for each in options if len(each.voters) > content]
    most = [each for each in ahead if len(each.voters) == len(ahead[0].voters)]
    return most[0].vote if len(most) == 1 else Vote()


def _is_planned(game: Game, vote: Vote) -> bool:
    goal = vote.heading and vote.heading.hex
    return vote.applied_to(game.plan) == game.plan and goal in (None, game.party.goal)
