"""Running the latest step again, and laying the edits since then back on it. Nothing is saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from campaign import words
from campaign.actions.editing import comes_to_nothing
from campaign.actions.edits import decode_edit
from campaign.actions.stepping import counted
from campaign.actions.steps import decode_step
from campaign.journal.changes import applied, changes_between
from campaign.journal.prepared import Prepared
from campaign.journal.timeline import stages
from campaign.models import Entry
from campaign.models.journal import Change
from rules.errors import Refused
from rules.events import Event
from rules.outcome import Outcome
from rules.party import Party


@dataclass(frozen=True)
class Replayed:
    """What an entry now comes to, and the day that it is told on."""

    entry: Entry
    day: int
    changes: list[Change]
    events: tuple[Event, ...]
    summary: str


@dataclass
class Replay:
    """`before` is the party before the step, and `was` and `now` the party just after it.

    `party` is where it ends up. `dropped` has the edits that no longer apply, each with the reason.
    """

    before: Party
    was: Party
    now: Party
    party: Party
    step: Replayed
    edits: list[Replayed] = field(default_factory=list)
    dropped: dict[Entry, str] = field(default_factory=dict)


def replay(
    party: Party, entries: Sequence[Entry], faces: Mapping[str, int], prepared: Prepared
) -> Replay:
    """`entries` are the step and the edits since."""
    (entry, *edits), (before, *later) = entries, stages(party, entries)
    step, start = decode_step(entry.inputs), before.keeping_numbers(before, later[0])
    outcome = step.apply(start, prepared.ruleset, prepared.dice(faces), prepared.world)
    now, changes = _arrived(before, counted(before, outcome).party)
    summary = step.summary(before, now)
    done = Replay(
        before, later[0], now, now, Replayed(entry, entry.day, changes, outcome.events, summary)
    )
    for edit, found, left in zip(edits, later[:-1], later[1:], strict=True):
        day = min(edit.day, done.party.day)
        try:
            outcome = _edit_again(edit, done.party.keeping_numbers(found, left), day, prepared)
        except Refused as refusal:
            done.dropped[edit] = str(refusal)
            continue
        done.party, changes = _arrived(done.party, outcome.party)
        done.edits.append(
            Replayed(edit, day, changes, outcome.events, words.headline(outcome.events))
        )
    return done


def _edit_again(entry: Entry, party: Party, day: int, prepared: Prepared) -> Outcome:
    outcome = decode_edit(entry.inputs).apply(party.but(day=day), prepared)
    outcome = outcome.but(party=outcome.party.but(day=party.day))
    if comes_to_nothing(party, outcome):
        raise Refused("It would change nothing.")
    return outcome


def _arrived(before: Party, after: Party) -> tuple[Party, list[Change]]:
    """The party as the database would give it back, with its rows in order, and what changed."""
    changes = changes_between(before, after)
    return applied(before, changes).but(next_number=after.next_number), changes
