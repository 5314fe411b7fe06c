"""Each kind of edit. A tag is stored with its inputs, and so never changes."""

from functools import reduce
from operator import or_
from typing import Any

import msgspec

from campaign.actions.editing import Edit
from campaign.actions.edits import caving, gear, members, story, supplies, world
from campaign.journal.prepared import Prepared
from rules.core.errors import Refused
from rules.state.outcome import Outcome
from rules.state.party import Party

__all__ = ["AnyEdit", "caving", "decode_edit", "gear", "members", "story", "supplies", "world"]


class Unrepeatable(Edit, frozen=True, tag="unrepeatable"):
    """An edit whose inputs version 1 did not store."""

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        raise Refused("It was made before Hardtack was upgraded, and cannot be worked out again.")


AnyEdit: Any = reduce(or_, Edit.__subclasses__())


def decode_edit(inputs: dict[str, Any]) -> Edit:
    edit: Edit = msgspec.convert(inputs, AnyEdit, str_keys=True)
    return edit
