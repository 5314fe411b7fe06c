"""What an action is given: the click that asked for it, and the locked campaign."""

import secrets
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeVar

from campaign.journal import storage
from campaign.journal.changes import changes_between
from campaign.journal.prepared import Prepared
from campaign.models import Campaign
from campaign.models.journal import Change
from rules.core.errors import Refused
from rules.state.party import Party

Result = TypeVar("Result", covariant=True)


class Stale(Refused):
    """The click came twice, or from a page that no longer shows the game as it is."""


def new_token() -> str:
    return secrets.token_urlsafe(12)


def day_and_step_of(party: Party) -> str:
    return f"{party.day}.{party.today.steps}"


@dataclass(frozen=True)
class Click:
    """Who acts, their form's one-use token, and for a step when in the game it was drawn.

    A form that only sets values, and so does no harm by coming twice, has no token.
    """

    author: str
    token: str | None = None
    day_and_step: str | None = None
    by_player: bool = False


class Write:
    """What an action works on: a campaign that is locked for one click.

    An action that changes nothing which players can see may say so, and spare their pages.
    """

    concerns_players = True
    has_tried_a_step = False

    def __init__(self, campaign: Campaign, click: Click) -> None:
        self.campaign, self.click = campaign, click
        self.prepared = Prepared(campaign)

    @cached_property
    def party(self) -> Party:
        return storage.load(self.campaign)

    def save(self, party: Party) -> list[Change]:
        """Make this the party, and return what that changes."""
        changes = changes_between(self.party, party)
        storage.save(self.campaign, party, changes)
        self.campaign.next_number = max(self.campaign.next_number, party.next_number)
        self.party = party
        return changes


class Action(Protocol[Result]):
    def run(self, write: Write) -> Result: ...
