"""Steps above ground."""

from collections.abc import Iterator

import msgspec

from campaign.journal.steps import Step
from campaign.models.sharing import StepContext
from campaign.today.actions.plan import PlanStep
from rules.caving.turns import end_turns
from rules.core.dice import Dice
from rules.day import called, embarking, evening, planning, resolution, runs
from rules.day.phases import Day
from rules.state.events.travel import EncounterChoice
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset
from rules.systems.fifth import rest
from rules.travel.location_stops import camp_at_stop
from rules.world.prepared import World


class RollWeather(PlanStep, frozen=True, tag="weather"):
    label = "weather"

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return resolution.begin(party, self.plan, ruleset, dice, world)


class TravelLeg(PlanStep, frozen=True, tag="travel"):
    label = "travel"
    sets_out = True

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return resolution.travel_leg(party, self.plan, ruleset, dice, world)

    def rounds(
        self, party: Party, ruleset: Ruleset, dice: Dice, world: World
    ) -> Iterator[tuple[Step, Party]]:
        """The day's leg asks for the evening too, whether or not supplies have been entered yet."""
        plan = embarking.with_hours_afloat(party, self.plan, ruleset, world.atlas)
        if planning.will_travel(party, plan):
            yield ResolveDay(self.plan), party.but(empty_handed=True)
        else:
            yield self, party


class FinishTheHour(PlanStep, frozen=True, tag="rest_of_hour"):
    label = "travel"

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return resolution.finish_the_hour(party, self.plan, ruleset, dice, world)


class MakeCamp(PlanStep, frozen=True, tag="camp"):
    label = "camp"

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return resolution.make_camp(party, self.plan, ruleset, dice, world)


class ResolveDay(PlanStep, frozen=True, tag="day"):
    label = "resolve"
    sets_out = True

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return resolution.resolve_day(party, self.plan, ruleset, dice, world)


class TakeADayOfRest(PlanStep, frozen=True, tag="day_of_rest"):
    """In place of the travel that is planned, which stays as tomorrow's plan."""

    label = "day of rest"

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        plan = planning.as_a_day_of_rest(self.plan)
        return resolution.resolve_day(party, plan, ruleset, dice, world)


class GoOn(PlanStep, frozen=True, tag="days"):
    label = "go on"
    is_run = True
    sets_out = True
    days: int

    def parts(
        self, party: Party, ruleset: Ruleset, dice: Dice, world: World
    ) -> list[tuple[Step, Outcome]]:
        run = runs.Run(self.plan, self.days)
        played = enumerate(runs.go_on(party, run, ruleset, dice, world))
        return [(DayOfRun(run.plan_after(done), self.days, done), day) for done, day in played]

    def rounds(
        self, party: Party, ruleset: Ruleset, dice: Dice, world: World
    ) -> Iterator[tuple[Step, Party]]:
        """A day at a time, since each starts wherever the last has left the party."""
        run = runs.Run(self.plan, self.days)
        for done in range(self.days):
            yield DayOfRun(run.plan_after(done), self.days, done), party
            day = runs.play_day(party, run, done, ruleset, dice, world)
            if runs.reason_to_stop(day, ruleset):
                return
            party = day.party

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        """All of its days as one entry, which is how version 1 stored a run."""
        days = [outcome for _, outcome in self.parts(party, ruleset, dice, world)]
        return Outcome(days[-1].party, tuple(event for each in days for event in each.events))


class DayOfRun(PlanStep, frozen=True, tag="day_of_run"):
    label = "go on"
    days: int
    done: int

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return runs.play_day(party, runs.Run(self.plan, self.days), self.done, ruleset, dice, world)


class Resume(PlanStep, frozen=True, tag="resume"):
    label = "after the encounter"
    choice: EncounterChoice = msgspec.field(name="sequel")

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return resolution.resume(party, self.choice, self.plan, ruleset, dice, world)


class CampAtLocation(PlanStep, frozen=True, tag="camp_at_location"):
    label = "camp there"

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return camp_at_stop(party)


class SkipDays(Step, frozen=True, tag="skip"):
    label = "skip"
    days: int
    resting: bool

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return evening.skip_days(party, self.days, ruleset, resting=self.resting)


class CallCheck(Step, frozen=True, tag="check"):
    label = "check"
    call: called.CalledCheck
    plan: Plan

    @property
    def circumstance(self) -> StepContext:
        return StepContext(occasion=self.call.occasion)

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return called.call_check(party, self.call, self.plan, ruleset, dice)


class CallRule(Step, frozen=True, tag="rule"):
    label = "rule"
    rule: int
    plan: Plan

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        return called.call_rule(party, self.rule, Day(self.plan, ruleset, dice, world))


class ShortRest(Step, frozen=True, tag="short_rest"):
    label = "short rest"
    hit_dice: dict[int, int]

    def apply(self, party: Party, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
        rested = rest.short_rest(party, self.hit_dice, ruleset, dice)
        return rested.then(end_turns, party, ruleset, dice, world)
