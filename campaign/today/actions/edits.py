"""Edits made from Today: leads, projects and coming effects."""

from typing import Any

from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from rules.custom import incubation
from rules.party import pursuits
from rules.state.outcome import Outcome
from rules.state.party import Lead, Party, Project
from rules.world import leads


class NoteLead(Edit, frozen=True, tag="note_lead"):
    lead: Lead

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return pursuits.note_lead(party, self.lead)


class ReviseLead(Edit, frozen=True, tag="revise_lead"):
    lead: int
    changes: dict[str, Any]

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        if (atlas := prepared.world.atlas) is None:
            return pursuits.revise_lead(party, self.lead, self.changes)
        shown = leads.brought_up_to_date(party, atlas)
        outcome = pursuits.revise_lead(shown, self.lead, self.changes)
        return leads.with_those_set_aside(outcome, party, atlas)


class StartProject(Edit, frozen=True, tag="start_project"):
    project: Project

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return pursuits.start_project(party, self.project)


class ReviseProject(Edit, frozen=True, tag="revise_project"):
    project: int
    changes: dict[str, Any]

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return pursuits.revise_project(party, self.project, self.changes)


class BeginEffect(Edit, frozen=True, tag="begin_effect"):
    member: int
    name: str

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return incubation.begin_now(party, self.member, self.name)


class AvertEffect(Edit, frozen=True, tag="avert_effect"):
    member: int
    name: str

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return incubation.avert(party, self.member, self.name)
