"""Edits to mounts, vehicles and ships, and the GM's own kinds of conveyance."""

from dataclasses import dataclass
from typing import Any

from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from campaign.journal.writing import Write
from campaign.models import Campaign, Entry
from rules.party import conveyances
from rules.party.purses import Payment, require_in_reach
from rules.state.conveyance_templates import ConveyanceTemplate
from rules.state.conveyances import Conveyance
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.systems.games import system_of


class AddConveyances(Edit, frozen=True, tag="add_conveyances"):
    template: ConveyanceTemplate
    count: int
    payment: Payment | None = None

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        if self.payment:
            require_in_reach(party, "payment", self.payment.purse, [None])
        ruleset = prepared.ruleset
        return conveyances.add_conveyances(
            party, self.template, self.count, ruleset, self.payment, system_of(ruleset).catalog
        )


class ReviseConveyance(Edit, frozen=True, tag="revise_conveyance"):
    """`number` is a line's or an animal's. If that is no conveyance yet, it begins as `start`.

    `changes` are to the figures, and `tags` is None if they stay.
    """

    number: int
    start: Conveyance
    changes: dict[str, Any]
    tags: tuple[str, ...] | None = None

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        row = conveyances.line_or_animal(party, self.number)
        figures = (row.conveyance or self.start).revised(self.changes)
        return conveyances.set_figures(party, self.number, figures, self.tags)


class UnmakeConveyance(Edit, frozen=True, tag="unmake_conveyance"):
    number: int

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return conveyances.set_figures(party, self.number, None)


class ReviseCrew(Edit, frozen=True, tag="revise_crew"):
    line: int
    changes: dict[str, Any]

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return conveyances.revise_crew(party, self.line, self.changes)


@dataclass(frozen=True)
class ReviseAndKeep:
    """The conveyance, as revised, also becomes a kind of the GM's own under `name`."""

    edit: ReviseConveyance
    name: str

    def run(self, write: Write) -> Entry | None:
        outcome = self.edit.apply(write.party, write.prepared)
        template = conveyances.template_of(outcome.party, self.edit.number).but(name=self.name)
        write.campaign.ruleset = conveyances.with_template(write.campaign.ruleset, template)
        return self.edit.keep(write, outcome)


def delete_own_kind(campaign: Campaign, name: str) -> None:
    campaign.ruleset = conveyances.without_template(campaign.ruleset, name)
