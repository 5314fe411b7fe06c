"""Rolling a table or dice on demand.

It is an edit and no step: it can come while a step waits, leaves the latest step's dice open to
change, and neither takes anything along when it is undone nor is taken along.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from campaign import words
from campaign.journal.edits import Edit, decode_edit
from campaign.journal.entries import rewrite
from campaign.journal.prepared import Prepared
from campaign.journal.writing import Write
from campaign.models import Campaign, Entry
from campaign.models.decoded import plain
from rules.state.events.world import RolledOnDemand
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.world.on_demand import Demand, roll_on_demand


class KeepRoll(Edit, frozen=True, tag="roll"):
    """It has its result, which so stays the same when the step beneath it is run again."""

    demand: Demand
    nth: int
    rolled: RolledOnDemand

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return Outcome(party, (self.rolled,))


@dataclass(frozen=True)
class Roll:
    demand: Demand

    def run(self, write: Write) -> RolledOnDemand:
        day, prepared = write.party.day, write.prepared
        earlier = latest_roll(write.campaign, day=day)
        nth = earlier.nth + 1 if earlier else 1
        rolled = roll_on_demand(self.demand, prepared.world.tables, day, nth, prepared.dice({}))
        write.concerns_players = not self.demand.secret
        entry = KeepRoll(self.demand, nth, rolled).run(write)
        if entry and rolled.tables:
            entry.digests = {"tables": prepared.digests["tables"]}
            entry.save(update_fields=["digests"])
        return rolled


def latest_roll(campaign: Campaign, **conditions: int) -> KeepRoll | None:
    entry = campaign.entries.standing().filter(**conditions).edits(KeepRoll).last()
    return roll_in(entry) if entry else None


def roll_in(entry: Entry) -> KeepRoll | None:
    edit = None if entry.is_step else decode_edit(entry.inputs)
    return edit if isinstance(edit, KeepRoll) else None


def roll_again(write: Write, entry: Entry, roll: KeepRoll, faces: Mapping[str, int]) -> None:
    """With those faces, in its place in the journal."""
    prepared = write.prepared
    dice, tables = prepared.dice(faces), prepared.world.tables
    rolled = roll_on_demand(roll.demand, tables, entry.day, roll.nth, dice)
    entry.inputs, entry.faces = plain(roll.but(rolled=rolled)), dict(faces)
    entry.digests = {name: prepared.digests[name] for name in entry.digests}
    log = entry.logs.get()
    write.concerns_players = bool(log.revealed) or not rolled.secret
    rewrite(entry, log.day, [], [rolled], words.headline([rolled]))
