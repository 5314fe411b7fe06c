"""Taking the players' heading and pace into the plan."""

from dataclasses import dataclass

from campaign.journal.writing import Write
from campaign.models.votes import Vote
from campaign.world.actions.edits import SetRoute


@dataclass(frozen=True)
class TakeVote:
    """`route` is for a destination that the party is not yet bound for."""

    vote: Vote
    route: SetRoute | None

    def run(self, write: Write) -> None:
        if self.route:
            self.route.run(write)
        write.campaign.plan = self.vote.applied_to(write.campaign.plan)
