"""Saving the plan, and the steps that carry part of it out."""

from collections.abc import Callable
from dataclasses import dataclass

from campaign.journal import kept
from campaign.journal.prepared import Prepared
from campaign.journal.steps import Step
from campaign.journal.writing import Write
from campaign.models import Campaign
from campaign.web.game import known_plan
from rules.day import planning
from rules.day.guesses import Guess
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Plan
from rules.travel.upkeep import on_the_map, with_what_was_set_aside


class PlanStep(Step, frozen=True):
    """A step that carries out part of the plan, and leaves the rest for next time."""

    plan: Plan

    def start(self, party: Party, prepared: Prepared) -> Party:
        return on_the_map(party, self.plan.leg, prepared.ruleset, prepared.world.atlas)

    def finish(self, outcome: Outcome, stored: Party, prepared: Prepared) -> Outcome:
        atlas = prepared.world.atlas
        return with_what_was_set_aside(outcome, stored, atlas) if atlas else outcome

    def plan_before(self, plan: Plan) -> Plan:
        """Members' orders stay as they are."""
        return self.plan.with_orders_of(plan)

    def plan_after(self, plan: Plan, before: Party, after: Party) -> Plan:
        return planning.carry_over(plan, before, after)

    def rehearsed(self, guess: Guess) -> Step:
        return self.but(plan=guess.plan(self.plan))

    @property
    def plan_in_play(self) -> Plan:
        return self.plan

    def run(self, write: Write) -> None:
        kept.overrule(write, write.campaign.plan, self.plan)
        write.campaign.plan = self.plan
        in_play = kept.with_orders_in_play(write.campaign, write.party, self.plan)
        Step.run(self.but(plan=in_play), write)


@dataclass(frozen=True)
class PlannedStep:
    """A step whose plan is made only under the lock, so that it misses no player's order."""

    make: Callable[[Campaign, Party], PlanStep]

    def run(self, write: Write) -> Campaign:
        self.make(write.campaign, write.party).run(write)
        return write.campaign


@dataclass(frozen=True)
class RevisePlan:
    """`revised` is given the plan as pages show it, with a role for everyone."""

    revised: Callable[[Plan], Plan]

    def run(self, write: Write) -> None:
        campaign, party, ruleset = write.campaign, write.party, write.prepared.ruleset
        before = planning.with_roles(party, campaign.plan, ruleset)
        campaign.plan = after = self.revised(before)
        kept.overrule(write, before, after)
        write.concerns_players = known_plan(before) != known_plan(after)
