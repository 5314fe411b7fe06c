"""Running the latest step again, and laying the edits since then back on it. Nothing is saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from campaign import words
from campaign.journal.changes import applied, changes_between
from campaign.journal.edits import comes_to_nothing, decode_edit
from campaign.journal.prepared import Prepared
from campaign.journal.steps import decode_step, with_step_counted
from campaign.journal.timeline import stages
from campaign.models import Entry
from campaign.models.journal import Change
from rules.core.errors import Refused
from rules.state.events import Event
from rules.state.outcome import Outcome
from rules.state.party import Party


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
    """`edits` are those that were worked out again, and `dropped` says why others cannot be."""

    before_step: Party
    old_result: Party
    new_result: Party
    with_edits: Party
    step: Replayed
    edits: list[Replayed] = field(default_factory=list)
    dropped: dict[Entry, str] = field(default_factory=dict)

    @property
    def is_same(self) -> bool:
        return same_but_for_dice(self.old_result, self.new_result)

    @property
    def days_gained(self) -> int:
        return self.new_result.day - self.old_result.day

    def lay_back(self, entry: Entry, found: Party, left: Party, prepared: Prepared) -> None:
        """One edit, which the first time `found` and `left` the party so."""
        party, day = self.with_edits, min(entry.day, self.with_edits.day)
        # Worked out again, it might do more than it did, if an earlier edit has been undone.
        if same_but_for_dice(party, found) and found.today.encounter == left.today.encounter:
            self.with_edits = applied(party, entry.changes)
            return
        try:
            outcome = _edit_again(entry, party.keeping_numbers(found, left), day, prepared)
        except Refused as refusal:
            self.dropped[entry] = str(refusal)
            return
        self.with_edits, changes = _as_stored(party, outcome.party)
        summary = words.headline(outcome.events)
        self.edits.append(Replayed(entry, day, changes, outcome.events, summary))


def replay(
    party: Party, entries: Sequence[Entry], faces: Mapping[str, int], prepared: Prepared
) -> Replay:
    """`entries` are the step and the edits since."""
    (entry, *edits), (before, *later) = entries, stages(party, entries)
    step, start = decode_step(entry.inputs), before.keeping_numbers(before, later[0])
    start = step.start(start, prepared)
    outcome = step.apply(start, prepared.ruleset, prepared.dice(faces), prepared.world)
    outcome = step.finish(outcome, before, prepared)
    after, changes = _as_stored(before, with_step_counted(before, outcome).party)
    replayed = Replayed(entry, entry.day, changes, outcome.events, step.summary(before, after))
    done = Replay(before, later[0], after, after, replayed)
    for edit, found, left in zip(edits, later[:-1], later[1:], strict=True):
        done.lay_back(edit, found, left, prepared)
    return done


def same_but_for_dice(one: Party, other: Party) -> bool:
    """An encounter keeps its dice, which differ even where they come to the same."""
    if (one.today.encounter is None) != (other.today.encounter is None):
        return False
    calm = other.with_today(encounter=None).but(next_number=one.next_number)
    return one.with_today(encounter=None) == calm


def _edit_again(entry: Entry, party: Party, day: int, prepared: Prepared) -> Outcome:
    outcome = decode_edit(entry.inputs).apply(party.but(day=day), prepared)
    outcome = outcome.but(party=outcome.party.but(day=party.day))
    if comes_to_nothing(party, outcome):
        raise Refused("It would change nothing.")
    return outcome


def _as_stored(before: Party, after: Party) -> tuple[Party, list[Change]]:
    """The party as the database would give it back, with its rows in order, and what changed."""
    changes = changes_between(before, after)
    return applied(before, changes).but(next_number=after.next_number), changes
