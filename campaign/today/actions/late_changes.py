"""A change of plan that counts although its dice have been asked for."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaign.journal.steps import decode_step, pending_rolls_now
from campaign.journal.writing import Stale, Write
from campaign.models.decoded import plain
from campaign.models.sharing import Waiting
from campaign.today.actions.plan import PlanStep
from rules.core.dice import FROM_TOTAL
from rules.day.planning import with_roles


@dataclass(frozen=True)
class CountChanges:
    """The waiting step takes the plan as it now is, and keeps the answers that it has."""

    def run(self, write: Write) -> None:
        campaign, before = write.campaign, write.campaign.waiting
        if before is None or not isinstance(step := decode_step(before.step), PlanStep):
            raise Stale("No step of the plan is waiting for dice any more.")
        step = step.but(plan=with_roles(write.party, campaign.plan, campaign.ruleset))
        after = before.but(step=plain(step))
        void = set(_void_totals(write, before, after))
        answers = {
            k: v for k, v in before.answers.items() if k.removesuffix(FROM_TOTAL) not in void
        }
        rolled = (each for each in campaign.sharing.rolled if each.asked.key not in void)
        campaign.sharing = campaign.sharing.but(rolled=tuple(rolled))
        step.attempt(write, after.but(answers=answers))


def _void_totals(write: Write, before: Waiting, after: Waiting) -> Iterator[str]:
    """The total of the higher of two dice does not say what the other was, or which came first."""
    edges = {
        each.key: each.check.edge
        for each in pending_rolls_now(write, after.but(answers={}))
        if each.check and not each.is_rolled_twice
    }
    for each in pending_rolls_now(write, before.but(answers={})):
        edge = each.check.edge if each.check and not each.is_rolled_twice else None
        if edge and edge != edges.get(each.key) and each.key + FROM_TOTAL in before.answers:
            yield from each.keys
