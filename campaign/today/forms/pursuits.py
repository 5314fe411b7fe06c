"""Leads and projects."""

from typing import Any

import msgspec

from campaign.journal.edits import Edit
from campaign.parsing import amounts
from campaign.today.actions.edits import NoteLead, ReviseLead, ReviseProject, StartProject
from campaign.web.fields import AmountField, TextField, choice, tick
from campaign.web.form_layout import row
from campaign.web.forms import RevisionForm
from rules.core import limits
from rules.core.units import HOUR
from rules.state.party import Lead, LeadKind, Project
from rules.state.plan import Pursuit

_LONGEST = 100_000 * HOUR


class LeadForm(RevisionForm[Lead]):
    """`number` is 0 for a new one."""

    kind_of_row = Lead
    name = TextField(placeholder="Smoke beyond the ridge")
    kind = choice(LeadKind)
    note = TextField(required=False, max_length=limits.NOTE_LENGTH)
    closed = tick("Closed: there is nothing more to explore")

    def prepare(self) -> None:
        lead = self.party.lead(self.number) if self.number else Lead(0, "")
        self.title = f"Edit {lead.name}" if self.number else "Note a lead or a location"
        self.initial = msgspec.structs.asdict(lead)
        self.draw(lead)

    def layout(self) -> list[Any]:
        return [row("name", "kind"), "note", *(["closed"] if self.number else [])]

    def filled(self, row: Lead) -> Lead:
        return row.but(**{n: self.cleaned_data[n] for n in ("name", "kind", "note", "closed")})

    def action(self) -> Edit:
        if self.number:
            return ReviseLead(self.number, self.changes())
        return NoteLead(self.filled(Lead(0, "")))


class ProjectForm(RevisionForm[Project]):
    """`number` is 0 for a new one."""

    kind_of_row = Project
    name = TextField(placeholder="A dugout canoe")
    pursuit = choice(Pursuit, only=(Pursuit.CRAFT, Pursuit.RESEARCH), label="Kind")
    target = AmountField(
        amounts.MINUTES,
        label="Hours needed",
        least=1,
        most=_LONGEST,
        required=False,
        placeholder="no target",
    )
    minutes = AmountField(amounts.MINUTES, label="Hours done", most=_LONGEST, required=False)

    def prepare(self) -> None:
        project = self.party.project(self.number) if self.number else Project(0, "")
        self.title = f"Edit {project.name}" if self.number else "Start a project"
        self.initial = msgspec.structs.asdict(project)
        self.draw(project)

    def layout(self) -> list[Any]:
        return [row("name", "pursuit"), row("target", "minutes")]

    def filled(self, row: Project) -> Project:
        typed = {name: self.cleaned_data[name] for name in ("name", "pursuit", "target")}
        return row.but(**typed, minutes=self.cleaned_data["minutes"] or 0)

    def action(self) -> Edit:
        if self.number:
            return ReviseProject(self.number, self.changes())
        return StartProject(self.filled(Project(0, "")))
