"""Keeping the lists of leads and projects that camp time can go to."""

from typing import Any

from rules.core import limits
from rules.core.errors import Refused
from rules.state.events.camp import LeadSet, ProjectSet
from rules.state.outcome import Outcome
from rules.state.party import Lead, Party, Project


def note_lead(party: Party, lead: Lead) -> Outcome:
    if len(party.leads) >= limits.LEADS:
        raise Refused(f"A campaign can have at most {limits.LEADS:,} leads and locations.")
    party, lead = party.numbered(lead)
    return Outcome(party.with_lead(lead), (LeadSet(lead, new=True),))


def revise_lead(party: Party, number: int, changes: dict[str, Any]) -> Outcome:
    lead = party.lead(number).revised(changes)
    return Outcome(party.with_lead(lead), (LeadSet(lead, new=False),))


def start_project(party: Party, project: Project) -> Outcome:
    if len(party.projects) >= limits.PROJECTS:
        raise Refused(f"A campaign can have at most {limits.PROJECTS} projects.")
    party, project = party.numbered(project)
    return Outcome(party.with_project(project), (ProjectSet(project, new=True),))


def revise_project(party: Party, number: int, changes: dict[str, Any]) -> Outcome:
    project = party.project(number).revised(changes)
    return Outcome(party.with_project(project), (ProjectSet(project, new=False),))
