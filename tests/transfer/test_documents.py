import json

import pytest

from campaign.parsing.text import Unreadable
from campaign.transfer.files.party.documents import Allowance, read_document
from campaign.transfer.files.party.foundry import read_actor
from rules.core import limits
from tests.transfer.sheets import actor, item, sheet_of


def test_too_many_values_are_refused_before_they_are_parsed():
    with pytest.raises(Unreadable, match="too much for one import"):
        read_document("[" + "{}," * 1_000_000 + "not JSON")


def test_the_files_of_an_import_share_one_allowance():
    text, allowance = json.dumps(actor() | {"items": [0] * 500}), Allowance(10_000)
    read_actor(read_document(text, allowance))
    with pytest.raises(Unreadable, match="too much for one import"):
        read_actor(read_document(text, allowance))


def test_a_sheet_with_the_most_gear_is_within_the_allowance():
    things = (item(f"A curious thing, number {n}", weight=1) for n in range(limits.GEAR_LINES))
    assert len(sheet_of(actor(*things)).gear) == limits.GEAR_LINES
