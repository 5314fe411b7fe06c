"""A step rolls dice or moves time. Its inputs are stored, so that it can be run again."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import msgspec

from campaign.journal import tables
from campaign.journal.entries import Click, dice_for, position_of, record
from campaign.journal.locking import writing
from campaign.models import Campaign, Entry
from campaign.models.decoded import plain
from campaign.models.sharing import Waiting
from rules import called, day, evening, rest
from rules.caving import clock, moves
from rules.caving.caves import Passage
from rules.caving.crossing import Crossing, cross
from rules.caving.orders import Orders
from rules.caving.rescue import Rescue, free
from rules.dice import Dice
from rules.errors import Refused
from rules.events import Event
from rules.events.travel import Sequel
from rules.outcome import Outcome
from rules.own_dice import Awaited, OwnDice, typed_faces
from rules.party import Party
from rules.plan import Plan
from rules.ruleset import Ruleset
from rules.value import Value


class Step(Value, frozen=True, tag_field="step"):
    label: ClassVar[str]

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        raise NotImplementedError

    def perform(self, campaign_id: int, click: Click) -> Entry | None:
        with writing(campaign_id) as campaign:
            click.require_fresh(campaign)
            if campaign.waiting:
                raise Refused("A step is waiting for dice. Roll them, or call it off, first.")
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
            asked = (click.author, click.token, position, awaited.wants, answers)
            campaign.waiting = Waiting(plain(self), *asked)
            if isinstance(self, PlanStep) and not answers:
                campaign.plan = self.plan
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
        outcome = self.apply(before, campaign.ruleset, dice or dice_for(campaign, faces))
        after = outcome.party
        if isinstance(self, PlanStep):
            campaign.plan = day.carry_over(self.plan, before, after)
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


class RollWeather(PlanStep, frozen=True, tag="weather"):
    label = "weather"

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return day.begin(party, self.plan, ruleset, dice)


class TravelLeg(PlanStep, frozen=True, tag="travel"):
    label = "travel"

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return day.travel_leg(party, self.plan, ruleset, dice)


class MakeCamp(PlanStep, frozen=True, tag="camp"):
    label = "camp"

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return day.make_camp(party, self.plan, ruleset, dice)


class ResolveDay(PlanStep, frozen=True, tag="day"):
    label = "resolve"

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return day.resolve_day(party, self.plan, ruleset, dice)


class GoOn(PlanStep, frozen=True, tag="days"):
    label = "go on"
    days: int

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return day.go_on(party, self.plan, self.days, ruleset, dice)


class Resume(PlanStep, frozen=True, tag="resume"):
    label = "after the encounter"
    sequel: Sequel

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return day.resume(party, self.sequel, self.plan, ruleset, dice)


class SkipDays(Step, frozen=True, tag="skip"):
    label = "skip"
    days: int
    resting: bool

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return evening.skip_days(party, self.days, resting=self.resting)


class CallCheck(Step, frozen=True, tag="check"):
    label = "check"
    call: called.Call
    plan: Plan

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return called.call_check(party, self.call, self.plan, dice)


class ShortRest(Step, frozen=True, tag="short_rest"):
    label = "short rest"
    hit_dice: dict[int, int]

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return rest.short_rest(party, self.hit_dice, dice)


class Cross(Step, frozen=True, tag="cross"):
    label = "caving"
    crossing: Crossing

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return cross(party, self.crossing, ruleset, dice)


class StopInside(Step, frozen=True, tag="stop_inside"):
    label = "a stop in the passage"
    passage: Passage
    orders: Orders

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return moves.stop(party, self.passage, self.orders)


class Free(Step, frozen=True, tag="free"):
    label = "rescue"
    rescue: Rescue

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return free(party, self.rescue, dice)


class Wait(Step, frozen=True, tag="wait"):
    label = "time in the cave"
    cave: int
    minutes: int
    orders: Orders

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice) -> Outcome:
        return clock.wait(party, self.cave, self.minutes, self.orders)


AnyStep = (
    RollWeather
    | TravelLeg
    | MakeCamp
    | ResolveDay
    | GoOn
    | Resume
    | SkipDays
    | CallCheck
    | ShortRest
    | Cross
    | StopInside
    | Free
    | Wait
)


def decode_step(inputs: dict[str, Any]) -> Step:
    step: Step = msgspec.convert(inputs, AnyStep, str_keys=True)
    return step
