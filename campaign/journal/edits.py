"""An edit changes the game without dice or time: damage, a new member, a rope handed over.

Its inputs are stored, so that it can be made again on top of a step whose die is changed.
Its tag is stored with them, and so never changes.
"""

from typing import Any

import msgspec

from campaign import words
from campaign.journal.changes import changes_between
from campaign.journal.entries import record
from campaign.journal.prepared import Prepared
from campaign.journal.unions import any_kind_of
from campaign.journal.writing import Write
from campaign.models import Entry
from rules.core.errors import Refused
from rules.core.value import Value
from rules.state.events.party import Corrected
from rules.state.events.world import RolledOnDemand
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Plan


class Edit(Value, frozen=True, tag_field="edit"):
    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        raise NotImplementedError

    def plan_before(self, plan: Plan) -> Plan:
        """The plan once this is undone."""
        return plan

    def run(self, write: Write) -> Entry | None:
        return self.keep(write, self.apply(write.party, write.prepared))

    def keep(self, write: Write, outcome: Outcome) -> Entry | None:
        if comes_to_nothing(write.party, outcome):
            return None
        return record(write, self, outcome, words.headline(outcome.events), is_step=False)


def comes_to_nothing(before: Party, outcome: Outcome) -> bool:
    only_tells = any(isinstance(event, Corrected | RolledOnDemand) for event in outcome.events)
    return not (only_tells or changes_between(before, outcome.party))


class Unrepeatable(Edit, frozen=True, tag="unrepeatable"):
    """An edit whose inputs version 1 did not store."""

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        raise Refused("It was made before Hardtack was upgraded, and cannot be worked out again.")


def decode_edit(inputs: dict[str, Any]) -> Edit:
    edit: Edit = msgspec.convert(inputs, any_kind_of(Edit), str_keys=True)
    return edit
