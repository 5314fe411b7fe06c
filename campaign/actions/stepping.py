"""A step rolls dice or moves time. Its inputs are stored, so that it can be run again."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from campaign.journal import tables
from campaign.journal.entries import Click, dice_for, position_of, record
from campaign.journal.locking import writing
from campaign.models import Campaign, Entry
from campaign.models.decoded import plain
from campaign.models.sharing import Circumstance, Waiting
from campaign.models.world import world_of
from rules import day
from rules.dice import Dice
from rules.errors import Refused
from rules.events import Event
from rules.outcome import Outcome
from rules.own_dice import Awaited, OwnDice, typed_faces
from rules.party import Party
from rules.plan import Plan
from rules.ruleset import Ruleset
from rules.value import Value
from rules.world.setting import World


class Step(Value, frozen=True, tag_field="step"):
    label: ClassVar[str]

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        raise NotImplementedError

    @property
    def circumstance(self) -> Circumstance:
        return Circumstance()

    def perform(self, campaign_id: int, click: Click) -> Entry | None:
        with writing(campaign_id) as campaign:
            click.require_fresh(campaign)
            if campaign.waiting:
                raise Refused("A step is waiting for dice. Roll them, or call it off, first.")
            if isinstance(self, PlanStep):
                campaign.plan = self.plan
            return self.attempt(campaign, click, {})

    def attempt(
        self, campaign: Campaign, click: Click, answers: dict[str, int | None]
    ) -> Entry | None:
        """Take the step or, if it comes to dice that a player has yet to roll, leave it waiting."""
        dice = OwnDice(campaign.sharing.own_dice, answers, dice_for(campaign, {}))
        campaign.waiting = None
        try:
            return self.run(campaign, click, typed_faces(answers), dice=dice)
        except Awaited as awaited:
            position = position_of(tables.load(campaign))
            asked = (click.author, click.token, position, awaited.wants, answers, self.circumstance)
            campaign.waiting = Waiting(plain(self), *asked)
            return None

    def run(
        self,
        campaign: Campaign,
        click: Click,
        faces: Mapping[str, int],
        remarks: Sequence[Event] = (),
        dice: Dice | None = None,
    ) -> Entry | None:
        """Take the step in a locked campaign, with these faces in place of the seed's."""
        before = tables.load(campaign)
        click.require_current(before)
        dice = dice or dice_for(campaign, faces)
        outcome = self.apply(before, campaign.ruleset, dice, world_of(campaign))
        after = outcome.party
        if isinstance(self, PlanStep):
            # The campaign's plan is this step's, with any change made while it waited for dice.
            campaign.plan = day.carry_over(campaign.plan, before, after)
        days = f"days {before.day}–{after.day - 1}" if after.day > before.day + 1 else None
        return record(
            campaign,
            click,
            before,
            Outcome(after, (*remarks, *outcome.events)),
            inputs=self,
            step=f"{self.label}, {days or f'day {before.day}'}",
            faces=faces,
        )


class PlanStep(Step, frozen=True):
    """A step that carries out part of the plan, and leaves the rest for next time."""

    plan: Plan
