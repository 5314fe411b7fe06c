"""Answering a step that waits for dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from campaign.dice.tickets import rolls_by_ticket
from campaign.journal.steps import forget_rolls, go_on_with
from campaign.journal.writing import Stale, Write
from campaign.models import Campaign
from campaign.models.sharing import MadeRoll, Waiting
from rules.core import limits
from rules.core.dice import SeededDice
from rules.core.errors import Refused
from rules.state.own_dice import PendingRoll
from rules.state.slots import SHOWN, key_at, turn_of

NO_LONGER_WANTED = "That roll has been made, or is no longer wanted."
_ROLLS_KEPT_FOR_EACH = 5


@dataclass(frozen=True)
class Answer:
    """Typed faces or, with none, the campaign's own dice.

    `total` is what was typed, if the faces were worked back from that.
    """

    faces: Mapping[str, int] = field(default_factory=dict)
    total: int | None = None


@dataclass(frozen=True)
class MakeRolls:
    """`answers` are by the tickets that were on screen, so a second click takes no later roll.

    Any for a roll that is no longer open is dropped.
    """

    answers: Mapping[str, Answer]

    def run(self, write: Write) -> list[MadeRoll]:
        campaign, waiting = write.campaign, write.campaign.waiting
        rolls = rolls_by_ticket(waiting)
        given = [(rolls[each], self.answers[each]) for each in rolls if each in self.answers]
        if waiting is None or not given:
            raise Stale(NO_LONGER_WANTED)
        made = [_made(campaign, pending, answer) for pending, answer in given]
        _remember(campaign, [each for each in made if each.faces or not each.asked.only_if])
        answers: dict[str, int | None] = {}
        for (pending, answer), roll in zip(given, made, strict=True):
            answers |= {**dict.fromkeys(pending.keys), **answer.faces}
            if turn_of(pending.key) and not answer.faces:
                answers |= zip((key + SHOWN for key in pending.keys), roll.faces, strict=False)
        _go_on(write, waiting, answers)
        return made


def call_off(campaign: Campaign) -> None:
    campaign.waiting = None
    forget_rolls(campaign)


def _go_on(write: Write, waiting: Waiting, answers: dict[str, int | None]) -> None:
    by_player = write.click.by_player
    try:
        go_on_with(write, waiting, answers)
    except Refused as refusal:
        if by_player:
            # The cause may be a secret.
            raise Refused("The step cannot go on as things stand. Tell the GM.") from refusal
        raise Refused(f"This step cannot go on, so call it off. {refusal}") from refusal


def _remember(campaign: Campaign, rolls: Sequence[MadeRoll]) -> None:
    """A run of days can call for hundreds, so of its earlier days only a few are kept."""
    rolled = list(campaign.sharing.rolled)
    for made in rolls:
        rolled.append(made)
        own = [each for each in rolled if each.asked.who == made.asked.who]
        is_old = own[0].asked.day < made.asked.day
        if len(own) > (_ROLLS_KEPT_FOR_EACH if is_old else limits.ROLLS_ASKED):
            rolled.remove(own[0])
    campaign.sharing = campaign.sharing.but(rolled=tuple(rolled))


def _made(campaign: Campaign, pending: PendingRoll, answer: Answer) -> MadeRoll:
    """A tap shows no die that may go unused, since a later step could come to the same one."""
    if answer.faces:
        typed = tuple(answer.faces[key] for key in pending.keys if key in answer.faces)
        return MadeRoll(pending, typed, answer.total)
    if turn_of(pending.key) and (not pending.place or pending.only_if):
        return MadeRoll(pending, ())
    seeded = SeededDice(bytes.fromhex(campaign.seed))
    dice = pending.sides_by_key.items()
    return MadeRoll(pending, tuple(seeded.face(key_at(k, pending.place), n).value for k, n in dice))
