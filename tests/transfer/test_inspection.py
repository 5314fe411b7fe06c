import pytest

from campaign.parsing.text import Unreadable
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
        ("Name\nKip\nAsh", "characters", "Kip"),
        (xlsx(Party=cells(("Name", "Level"), ("Kip", 3))), "characters", "Kip"),
        ("# Inventory\n- Odd shell", "stores", "Odd shell"),
        ("Rope\n3 torches", "stores", "Rope"),
        ("# Fen\n1. 3 eels\n2. 2 hags", "tables", "Fen"),
    ],
    ids=["roster", "names", "workbook", "inventory", "bare list", "encounters"],
)
def test_a_file_is_read_as_the_kind_that_it_is(tmp_path, content, key, name):
    assert inspected(tmp_path, content)[key][0]["name"] == name


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "empty"), (" \r\n", "empty"), ("Ash\nBryn", "Head a list of members with Name")],
)
def test_a_file_of_no_kind_is_not_blamed_on_an_encounter_table(tmp_path, content, cause):
    with pytest.raises(Unreadable, match=cause):
        inspected(tmp_path, content)


def test_coins_and_guesses_are_told(tmp_path):
    read = inspected(tmp_path, "Item,Qty,Weight\nIngots,4,8\nGold,25")
    assert (read["stores"], read["purse"]) == ([{"name": "Ingots", "quantity": 4, "weight": 8}], 25)
    assert read["warnings"] == ["“Weight” is taken to be that of one thing."]


def test_a_key_gives_its_locations_and_what_is_left_out(tmp_path):
    read = inspected(tmp_path, "The fen\n0304 The Bell: It rings.\nHex 04.06 - Rats live here.")
    assert read == {
        "locations": [
            {"column": 3, "row": 4, "name": "The Bell", "text": "It rings."},
            {"column": 4, "row": 6, "name": "", "text": "Rats live here."},
        ],
        "warnings": ["This belongs to no entry, and is left out. Line 1: “The fen”"],
    }


@pytest.mark.parametrize(
    ("content", "key"),
    [
        ("0304 Ruined Tower\n0305 Eel Weirs", "locations"),
        ("1203 Hut: Rats.\n1204 A dryad attacks.", "locations"),
        ("3,4 Hut: Rats.\n3,5 Well: Dry.", "locations"),
        ("Hex,Name,Owner,Level,Items\n102,Hut,Odo,3,Rope", "locations"),
        ("Hex\tName\n0304\tOakby", "locations"),
        ("0304,Oakby,A village", "locations"),
        ("x,y,Name,Notes\n1,2,Oakby,A village", "locations"),
        ("| Hex | Name |\n|--|--|\n| 304 | Oakby |", "locations"),
        ("**0304 Hut** Rats.\n\nd4 | Loot\n--|--\n1-2 | Rope\n3 | Keg\n4 | Pan", "locations"),
        ("**0304 Hut** Rats.\n\nItem | Qty\n--|--\nRope | 3", "locations"),
        ("0304 Oakby\nA village.\n0305 Reedwall\nA dike.", "locations"),
        ("Export <map hexOrientation> first.\n0304 Hut: Rats.", "locations"),
        ("03-04 Hut: Rats.\n03-05 Well: Dry.", "locations"),
        ("C4 Hut: Rats.\nC5 Well: Dry.", "locations"),
        ("01-50 Wolves\n51-00 Bears\n\n# Night\n01-20 Owls\n21-00 Bats", "tables"),
        ('0304 grass town "Oakby – The Keep"', "hexes"),
        ("0304 Dark Forest\n0305 Rolling Hills", "hexes"),
        ("ID,Name,Level\n0001,Kip,3", "characters"),
        ('0304 Forest Hut\n0305 Blight\n0306 hill "The Tor: a ruin."', "hexes"),
        ("```text-mapper\n0101 forest\n```\n0101 Hut: Rats.\n0102 Well: Dry.", "hexes"),
        ("Hex crawl\n1,2 Wolves\n3,4 Bears", "tables"),
        ("## Hex 0304 encounters\n1-2 Wolves\n3-4 Bears", "tables"),
        ("d4,Hex,Rumor\n1-2,0304,A bell\n3-4,0305,Eels", "tables"),
        ("Weight,Encounter\n300,Rocks\n1000,Nothing", "tables"),
        ("1. 200 Goblins\n2. 1000 Bats", "tables"),
        ("Name,Level,Hex\nKip,3,0304", "characters"),
        ("Item,Qty,Hex\nRope,3,0304", "stores"),
    ],
)
def test_a_key_is_told_from_a_map_a_table_and_a_party(tmp_path, content, key):
    assert inspected(tmp_path, content).get(key)
