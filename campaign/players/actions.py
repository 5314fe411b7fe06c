"""Who has a way into a campaign, what they may do, and the orders that they give."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from campaign.journal import storage
from campaign.journal.in_play import OrdersInPlay
from campaign.journal.withheld import party_without, withheld_steps
from campaign.models import Campaign, Link, Seat
from campaign.models.seats import new_secret
from campaign.models.sharing import OrdersGiven
from campaign.models.votes import Vote
from rules.core import limits
from rules.core.errors import Refused
from rules.state.character import Character
from rules.state.plan import Plan

PARTY_SEAT = "The whole party"


def save_seat(campaign: Campaign, number: int, name: str, characters: Collection[int]) -> Seat:
    """Number 0 is a new seat."""
    if not number and campaign.seats.count() >= limits.SEATS:
        raise Refused(f"A campaign can have at most {limits.SEATS} links.")
    seat = find_seat(campaign, number) if number else Seat(campaign=campaign)
    seat.name, seat.characters = name, list(characters)
    seat.save()
    return seat


def seat_each(campaign: Campaign, characters: Iterable[Character]) -> list[Seat]:
    """A link for each of these who has none."""
    seated = {number for seat in campaign.seats.all() for number in seat.characters}
    return [
        save_seat(campaign, 0, e.name, [e.number]) for e in characters if e.number not in seated
    ]


def open_to_party(campaign: Campaign) -> None:
    if not any(not seat.characters for seat in campaign.seats.all()):
        save_seat(campaign, 0, PARTY_SEAT, ())


def replace_link(campaign: Campaign, number: int) -> None:
    campaign.seats.filter(pk=find_seat(campaign, number).pk).update(secret=new_secret())


def remove_seat(campaign: Campaign, number: int) -> None:
    find_seat(campaign, number).delete()


def share(campaign: Campaign, /, **settings: Any) -> None:
    campaign.sharing = campaign.sharing.but(**settings)


def invite(campaign: Campaign, purpose: Link.Purpose) -> str:
    """The secret of a one-time link. The campaign is where it can be withdrawn."""
    return Link.objects.issue(purpose=purpose, campaign=campaign)


def withdraw_invitations(campaign: Campaign) -> None:
    campaign.invitations.all().delete()


def give_orders(
    campaign: Campaign,
    number: int,
    revise: Callable[[Plan], Plan],
    vote: Vote | None = None,
    fellows: Collection[int] = (),
) -> None:
    """They are for tomorrow if today is under way, as far as their player knows.

    A `vote` replaces any of the `fellows`, who are the same player's characters.
    """
    campaign.plan = revise(campaign.plan)
    party = storage.load(campaign)
    steps = withheld_steps(campaign, party)
    today = (party_without(campaign, steps) if steps else party).today
    is_under_way = bool(OrdersInPlay(campaign).plan or today.legs or today.camped)
    day = party.day + (1 if is_under_way else 0)
    answers, earlier = dict(campaign.answers), campaign.answers.get(number)
    if vote is None:
        vote = earlier.vote if earlier and earlier.day >= day else Vote()
    else:
        answers |= {n: answers[n].but(vote=Vote()) for n in fellows if n in answers}
    campaign.answers = answers | {number: OrdersGiven(day, vote)}


def find_seat(campaign: Campaign, number: int) -> Seat:
    seat = campaign.seats.filter(pk=number).first()
    if seat is None:
        raise Refused("That link has been removed.")
    return seat
