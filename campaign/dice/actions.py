"""Answering a step that waits for dice."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from campaign.dice.tickets import rolls_by_ticket
from campaign.journal.steps import forget_rolls, go_on_with
from campaign.journal.writing import Stale, Write
from campaign.models import Campaign
from campaign.models.sharing import MadeRoll, Waiting
from rules.core.dice import SeededDice
from rules.core.errors import Refused
from rules.state.own_dice import PendingRoll

_ROLLS_KEPT_FOR_EACH = 5


@dataclass(frozen=True)
class MakeRoll:
    """By its typed faces or, with none, by the campaign's own dice.

    `total` is what was typed, if the faces were worked back from that.
    """

    ticket: str
    faces: Mapping[str, int] = field(default_factory=dict)
    total: int | None = None

    def run(self, write: Write) -> MadeRoll:
        waiting, by_player = write.campaign.waiting, write.click.by_player
        pending = rolls_by_ticket(waiting).get(self.ticket)
        if waiting is None or pending is None:
            raise Stale("That roll has been made, or is no longer wanted.")
        made = MadeRoll(pending, _faces(write.campaign, pending, self.faces), self.total)
        _remember(write.campaign, [made])
        try:
            _answer(write, waiting, {**dict.fromkeys(pending.keys), **self.faces})
        except Refused as refusal:
            if not by_player:
                raise
            # The cause may be a secret.
            raise Refused("The step cannot go on as things stand. Tell the GM.") from refusal
        return made


@dataclass(frozen=True)
class RollTheRest:
    """`tickets` names the rolls that the GM saw, so that a second click does not take the next."""

    tickets: Collection[str]

    def run(self, write: Write) -> None:
        campaign, waiting = write.campaign, write.campaign.waiting
        seen = [each for ticket, each in rolls_by_ticket(waiting).items() if ticket in self.tickets]
        if waiting is None or not seen:
            raise Stale("Those rolls have been made, or are no longer wanted.")
        _remember(campaign, [MadeRoll(each, _faces(campaign, each, {})) for each in seen])
        _answer(write, waiting, {key: None for pending in seen for key in pending.keys})


def call_off(campaign: Campaign) -> None:
    campaign.waiting = None
    forget_rolls(campaign)


def _answer(write: Write, waiting: Waiting, answers: dict[str, int | None]) -> None:
    try:
        go_on_with(write, waiting, answers)
    except Refused as refusal:
        raise Refused(f"This step cannot go on, so call it off. {refusal}") from refusal


def _remember(campaign: Campaign, rolls: Sequence[MadeRoll]) -> None:
    """A run of days can call for hundreds."""
    rolled = list(campaign.sharing.rolled)
    for made in rolls:
        rolled.append(made)
        own = [each for each in rolled if each.asked.who == made.asked.who]
        if len(own) > _ROLLS_KEPT_FOR_EACH:
            rolled.remove(own[0])
    campaign.sharing = campaign.sharing.but(rolled=tuple(rolled))


def _faces(campaign: Campaign, pending: PendingRoll, typed: Mapping[str, int]) -> tuple[int, ...]:
    seeded = SeededDice(bytes.fromhex(campaign.seed))
    return tuple(
        typed.get(key) or seeded.face(key, n).value for key, n in pending.sides_by_key.items()
    )
