"""A step rolls dice or moves time. Its inputs are stored, so that it can be run again.

A step's tag is stored with them, and so never changes.
"""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

import msgspec

from campaign.journal import asking, kept
from campaign.journal.entries import record
from campaign.journal.prepared import Prepared
from campaign.journal.unions import any_kind_of
from campaign.journal.writing import Click, Write
from campaign.models import Campaign
from campaign.models.decoded import plain
from campaign.models.sharing import StepContext, Waiting
from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.core.value import Value
from rules.day.guesses import Guess
from rules.state.outcome import Outcome
from rules.state.own_dice import PendingRoll, WaitingForDice
from rules.state.party import Party
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset
from rules.world.prepared import World


class Step(Value, frozen=True, tag_field="step"):
    label: ClassVar[str]
    is_run: ClassVar[bool] = False
    sets_out: ClassVar[bool] = False

    def start(self, party: Party, prepared: Prepared) -> Party:
        """The party that it is applied to."""
        return party

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        raise NotImplementedError

    def finish(self, outcome: Outcome, stored: Party, prepared: Prepared) -> Outcome:
        """The outcome to store, with whatever `start` left out of the party."""
        return outcome

    def parts(
        self, party: Party, ruleset: Ruleset, dice: Dice, world: World
    ) -> list[tuple["Step", Outcome]]:
        """What the journal records of it, an entry for each."""
        return [(self, self.apply(party, ruleset, dice, world))]

    def rounds(
        self, party: Party, ruleset: Ruleset, dice: Dice, world: World
    ) -> Iterator[tuple["Step", Party]]:
        """The parts whose rolls are asked for together, each with the party that it starts from."""
        yield self, party

    def rehearsed(self, guess: Guess) -> "Step":
        """Without what players may not know of its inputs."""
        return self

    @property
    def plan_in_play(self) -> Plan | None:
        """The plan that it carries out, if any."""
        return None

    @property
    def circumstance(self) -> StepContext:
        return StepContext()

    def plan_before(self, plan: Plan) -> Plan:
        """The plan once this is undone."""
        return plan

    def plan_after(self, plan: Plan, before: Party, after: Party) -> Plan:
        return plan

    def summary(self, before: Party, after: Party) -> str:
        if after.day > before.day + 1:
            return f"{self.label}, days {before.day}–{after.day - 1}"
        return f"{self.label}, day {before.day}"

    def run(self, write: Write) -> None:
        if write.campaign.waiting:
            raise Refused("A step is waiting for dice. Roll them, or call it off, first.")
        # To players who do not know what stopped the day, what follows is all one step.
        if not (write.party.today.encounter or write.party.today.stopped_at):
            forget_rolls(write.campaign)
        campaign = write.campaign
        left = kept.left_for_today(campaign, write.party.day)
        waiting = Waiting(
            plain(self),
            write.click.author,
            answers=left or {},
            circumstance=self.circumstance,
            asked_at=campaign.players_revision,
        )
        self.attempt(write, waiting, goes_on_if_it_can=left is not None)

    def attempt(self, write: Write, waiting: Waiting, *, goes_on_if_it_can: bool = False) -> None:
        """Take the step or, if players have yet to roll for it, leave it waiting."""
        campaign = write.campaign
        write.has_tried_a_step = True
        try:
            played = asking.play(self, write, waiting, goes_on_if_it_can=goes_on_if_it_can)
        except WaitingForDice as awaited:
            campaign.waiting = waiting.but(pending_rolls=awaited.pending_rolls, obstacle="")
            return
        campaign.waiting = None
        run = campaign.entries.last_number() + 1 if self.is_run else None
        for step, outcome in played.parts:
            before = write.party
            step._record(write, outcome, played.faces, run)
        kept.keep(write, before, waiting.answers, played.slots, self.plan_in_play)

    def _record(
        self, write: Write, outcome: Outcome, faces: Mapping[str, int], run: int | None
    ) -> None:
        before, after = write.party, outcome.party
        # The campaign's plan is this step's, with any change made while it waited for dice.
        write.campaign.plan = self.plan_after(write.campaign.plan, before, after)
        record(
            write,
            self,
            with_step_counted(before, outcome),
            self.summary(before, after),
            is_step=True,
            run=run,
            faces={key: face for key, face in faces.items() if key.startswith(f"{before.day}/")},
            digests=write.prepared.digests,
        )


def with_step_counted(before: Party, outcome: Outcome) -> Outcome:
    """A step that ends its day leaves the next with none."""
    if outcome.party.day != before.day:
        return outcome
    return outcome.but(party=outcome.party.with_today(steps=before.today.steps + 1))


def forget_rolls(campaign: Campaign) -> None:
    """Players' pages show what they rolled for a step only while it is the latest, as played."""
    campaign.sharing = campaign.sharing.but(rolled=())


def decode_step(inputs: dict[str, Any]) -> Step:
    step: Step = msgspec.convert(inputs, any_kind_of(Step), str_keys=True)
    return step


def go_on_with(write: Write, waiting: Waiting, answers: dict[str, int | None]) -> None:
    """The step stays that of whoever ordered it."""
    write.click = Click(waiting.author)
    decode_step(waiting.step).attempt(write, waiting.but(answers=waiting.answers | answers))


def pending_rolls_now(write: Write, waiting: Waiting) -> tuple[PendingRoll, ...]:
    """The rolls that a waiting step would ask for as things stand. None if it cannot go on."""
    try:
        asking.play(decode_step(waiting.step), write, waiting)
    except WaitingForDice as awaited:
        return awaited.pending_rolls
    except Refused:
        pass
    return ()
