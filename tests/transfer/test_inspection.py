import pytest

from campaign.transfer.files.inspection import inspect
from tests.parsing.workbooks import cells, xlsx


def inspected(tmp_path, content):
    file = tmp_path / "saved"
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return inspect(file)


@pytest.mark.parametrize(
    ("content", "key", "name"),
    [
        ("Name,Level\nKip,3", "characters", "Kip"),
        (xlsx(Party=cells(("Name", "Level"), ("Kip", 3))), "characters", "Kip"),
        ("# Inventory\n- Odd shell", "stores", "Odd shell"),
        ("Rope\n3 torches", "stores", "Rope"),
        ("# Fen\n1. 3 eels\n2. 2 hags", "tables", "Fen"),
    ],
    ids=["roster", "workbook", "inventory", "bare list", "encounters"],
)
def test_a_file_is_read_as_the_kind_that_it_is(tmp_path, content, key, name):
    assert inspected(tmp_path, content)[key][0]["name"] == name


def test_coins_and_guesses_are_told(tmp_path):
    read = inspected(tmp_path, "Item,Qty,Weight\nIngots,4,8\nGold,25")
    assert (read["stores"], read["purse"]) == ([{"name": "Ingots", "quantity": 4, "weight": 8}], 25)
    assert read["warnings"] == ["“Weight” is taken to be that of one thing."]
