import json

import pytest

from campaign.parsing.text import MEGABYTE, Unreadable
from campaign.transfer.files.party.documents import MOST_ENTRIES, Allowance, read_document
from campaign.transfer.files.party.foundry import read_actor
from rules.core import limits
from tests.transfer.sheets import actor, item, sheet_of

TOO_MUCH = "One import can have 15 MB of JSON, with 6,000 items, features and effects in all."


def test_a_flood_of_brackets_is_refused_before_it_is_parsed():
    with pytest.raises(Unreadable, match=TOO_MUCH):
        read_document("[" + "{}," * 1_000_000 + "not JSON", Allowance())


@pytest.mark.parametrize(
    "bulk", [{"items": [0] * MOST_ENTRIES}, {"img": "x" * 8 * MEGABYTE}], ids=["entries", "size"]
)
def test_the_files_of_an_import_share_its_limits(bulk):
    text, allowance = json.dumps(actor() | bulk), Allowance()
    read_actor(read_document(text, allowance))
    with pytest.raises(Unreadable, match=TOO_MUCH):
        read_actor(read_document(text, allowance))


def test_a_sheet_with_the_most_gear_is_within_the_limits():
    things = (item(f"Thing {n}", properties=["gear", "mgc"]) for n in range(limits.GEAR_LINES))
    assert len(sheet_of(actor(*things)).gear) == limits.GEAR_LINES
