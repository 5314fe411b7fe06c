"""Playing a step with players' own dice, or finding what to ask them for first."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from campaign.journal.prepared import Prepared
from campaign.journal.rehearsed import Rehearsed, foresee
from campaign.journal.writing import Write
from campaign.models.sharing import Waiting
from rules.core import limits
from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.day.foresight import WORK
from rules.day.guesses import Guess, guesses, other_lands
from rules.day.rehearsal import Fall, Knowledge, Line
from rules.state.outcome import Outcome
from rules.state.own_dice import Answers, OwnDice, PendingRoll, WaitingForDice, typed_faces
from rules.state.party import Party
from rules.state.slots import Slots, SlottedDice

if TYPE_CHECKING:
    from campaign.journal.steps import Step

Parts = list[tuple["Step", Outcome]]


@dataclass(frozen=True)
class Played:
    """`faces` are the typed ones that it used, and `slots` those that it came to."""

    parts: Parts
    faces: Mapping[str, int]
    slots: Slots | None = None


def play(
    step: "Step", write: Write, waiting: Waiting, *, goes_on_if_it_can: bool = False
) -> Played:
    """Raises `WaitingForDice` while a roll is open that players may think it needs.

    That it does not, since an encounter comes first, is not for them to know. But a day that goes
    on from a stop has asked already, and so `goes_on_if_it_can`.
    """
    owners, answers = write.campaign.sharing.own_dice, waiting.answers
    seeded = write.prepared.dice({})
    if waiting.asked_at is None:
        parts = parts_with(step, write, write.party, OwnDice(owners, answers, seeded))
        return Played(parts, typed_faces(answers))
    if not (owners or answers):
        return Played(parts_with(step, write, write.party, seeded), {})
    dice = SlottedDice(owners, answers, seeded)
    try:
        parts = parts_with(step, write, write.party, dice)
    except WaitingForDice as lacking:
        raise WaitingForDice(_request(step, write, answers, lacking.pending_rolls)) from None
    if owners and not goes_on_if_it_can and (request := _request(step, write, answers, ())):
        raise WaitingForDice(request)
    return Played(parts, dice.faces, dice.slots)


def parts_with(step: "Step", write: Write, party: Party, dice: Dice) -> Parts:
    prepared = write.prepared
    parts = step.parts(step.start(party, prepared), prepared.ruleset, dice, prepared.world)
    return [(each, step.finish(outcome, party, prepared)) for each, outcome in parts]


def _request(
    step: "Step", write: Write, answers: Answers, lacking: Sequence[PendingRoll]
) -> tuple[PendingRoll, ...]:
    """What can be foreseen and, only once all of that is in, whatever the step is still lacking."""
    sharing, prepared = write.campaign.sharing, write.prepared
    known = Knowledge(sharing.own_dice, sharing.hides_dcs)
    reached = max((int(key.partition("/")[0]) for key in answers), default=0)
    guessed: list[Guess] = []
    for part, party in _rounds(step, write, answers):
        if party.day < reached:
            continue
        leg = part.plan_in_play.leg if part.plan_in_play else None
        guessed = guesses(party, leg, prepared.ruleset, prepared.world)
        # Each day of a run that asks for nothing is rehearsed too, so those must be quick.
        work = WORK if party.day <= max(reached + 1, write.party.day) else WORK // 20
        plays = [Rehearsed.of(part, each) for each in guessed]
        if foreseen := foresee(plays, known, answers, work):
            return _first_few(foreseen)
    if not lacking:
        return ()
    foreseen = _in_other_lands(part, guessed[0], known, answers, lacking[0]) if guessed else ()
    keys = {each.key for each in foreseen}
    return _first_few([*(each for each in lacking if each.key not in keys), *foreseen])


def _rounds(step: "Step", write: Write, answers: Answers) -> Iterator[tuple["Step", Party]]:
    """As far as the answers go."""
    prepared: Prepared = write.prepared
    dice = SlottedDice(write.campaign.sharing.own_dice, answers, prepared.dice({}))
    party = step.start(write.party, prepared)
    with suppress(WaitingForDice, Refused):
        yield from step.rounds(party, prepared.ruleset, dice, prepared.world)


def _in_other_lands(
    step: "Step", guess: Guess, known: Knowledge, answers: Answers, lacking: PendingRoll
) -> tuple[PendingRoll, ...]:
    """If unseen ground explains a roll that was not foreseen, what else that ground calls for."""
    for other in (Rehearsed.of(step, each) for each in other_lands(guess)):
        if lacking.key in Line(other, Fall(), known).keys:
            return foresee([other, Rehearsed.of(step, guess)], known, answers)
    return ()


def _first_few(rolls: Sequence[PendingRoll]) -> tuple[PendingRoll, ...]:
    """Each character's next ones follow as soon as these are in."""
    counts: Counter[int] = Counter()
    few = []
    for each in rolls:
        counts[each.who] += 1
        few += [each] if counts[each.who] <= limits.ROLLS_ASKED else []
    return tuple(few)
