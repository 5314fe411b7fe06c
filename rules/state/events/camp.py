from rules.core.dice import Face
from rules.core.value import Value, Who
from rules.state.events.base import Public
from rules.state.party import Lead, Project
from rules.state.plan import Pursuit


class Worked(Public, frozen=True, tag="worked"):
    who: tuple[Who, ...]
    pursuit: Pursuit
    minutes: int
    subject: str
    note: str


class ProjectAdvanced(Public, frozen=True, tag="project_advanced"):
    project: Project


class Overworked(Public, frozen=True, tag="overworked"):
    who: Who
    minutes: int


class Healing(Value, frozen=True):
    who: Who
    faces: tuple[Face, ...]
    modifier: int
    healed: int


class ShortRested(Public, frozen=True, tag="short_rested"):
    healings: tuple[Healing, ...]


class ProjectSet(Public, frozen=True, tag="project_set"):
    project: Project
    new: bool


class LeadSet(Public, frozen=True, tag="lead_set"):
    lead: Lead
    new: bool
