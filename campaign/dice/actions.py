"""Answering a step that waits for dice."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from campaign.journal.steps import decode_step
from campaign.journal.writing import Click, Stale, Write
from campaign.models import Campaign
from campaign.models.sharing import Waiting
from rules.core.dice import SeededDice
from rules.core.errors import Refused
from rules.state.own_dice import PendingRoll


@dataclass(frozen=True)
class MakeRoll:
    """The roll with this key, by its typed faces or, with none, by the campaign's own dice."""

    key: str
    faces: Mapping[str, int] = field(default_factory=dict)

    def run(self, write: Write) -> list[int]:
        """Returns the faces."""
        waiting, by_player = write.campaign.waiting, write.click.by_player
        pending = (
            next((e for e in waiting.pending_rolls if e.key == self.key), None) if waiting else None
        )
        if waiting is None or pending is None:
            raise Stale("That roll has been made, or is no longer wanted.")
        try:
            _answer(write, waiting, {**dict.fromkeys(pending.keys), **self.faces})
        except Refused as refusal:
            if not by_player:
                raise
            # The cause may be a secret.
            raise Refused("The step cannot go on as things stand. Tell the GM.") from refusal
        return _faces(write.campaign, pending, self.faces)


@dataclass(frozen=True)
class RollTheRest:
    """`keys` names the rolls that the GM saw, so that a second click does not take the next."""

    keys: Collection[str]

    def run(self, write: Write) -> None:
        waiting = write.campaign.waiting
        pending_rolls = (
            [each for each in waiting.pending_rolls if each.key in self.keys] if waiting else []
        )
        if waiting is None or not pending_rolls:
            raise Stale("Those rolls have been made, or are no longer wanted.")
        _answer(write, waiting, {key: None for pending in pending_rolls for key in pending.keys})


def call_off(campaign: Campaign) -> None:
    campaign.waiting = None


def _answer(write: Write, waiting: Waiting, answers: dict[str, int | None]) -> None:
    """The step stays that of whoever ordered it."""
    write.click = Click(waiting.author)
    try:
        decode_step(waiting.step).attempt(write, waiting.answers | answers)
    except Refused as refusal:
        raise Refused(f"This step cannot go on, so call it off. {refusal}") from refusal


def _faces(campaign: Campaign, pending: PendingRoll, typed: Mapping[str, int]) -> list[int]:
    seeded = SeededDice(bytes.fromhex(campaign.seed))
    return [typed.get(key) or seeded.face(key, n).value for key, n in pending.sides_by_key.items()]
