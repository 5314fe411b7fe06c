import pytest

from campaign.parsing.text import Unreadable, read_text
from campaign.words.tables import as_text, faults
from campaign.world.files.tables import read_tables
from rules.core import limits

ROWS = [(1, 5, "2d6 wolves, hungry"), (6, 95, "Café owner"), (96, 100, "A troll")]
PLAIN = "01-05 2d6 wolves, hungry\n06-95 Café owner\n96-00 A troll\n"
CSV = 'd100,Encounter\n01-05,"2d6 wolves, hungry"\n06-95,Café owner\n96-00,A troll\n'
SEMICOLONS = "Roll;Encounter\n1-5;2d6 wolves, hungry\n;\n6-95;Café owner\n96-100;A troll\n"


def rows(table):
    return [(row.low, row.high, row.text) for row in table.rows]


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode(),
        PLAIN.replace("-", "–").replace("\n", "\r\n").encode("cp1252"),
        "1-5 - 2d6 wolves, hungry\n\n* 6 to 95: Café owner\n96+ A troll".encode("utf-16"),
        CSV.encode("utf-8-sig"),
        ("Forest;\n\n" + SEMICOLONS).encode(),
        SEMICOLONS.replace(";", "\t").encode(),
        'Min,Max,Result\n1,5,"2d6 wolves, hungry"\n6,95,Café owner\n96,100,A troll'.encode(),
        "Encounter;Weight\n2d6 wolves, hungry;5\nCafé owner;90\nA troll;5\nTotal;100".encode(),
        "5% 2d6 wolves, hungry\n90% Café owner\n5% A troll".encode(),
        "5x 2d6 wolves, hungry\nCafé owner x90\nA troll (weight 5)".encode(),
        "| dice: 1d100 | Who |\n|---|---|\n| **01–05** | 2d6 [[Wolf|wolves]], hungry |\n"
        "| 06–95 | *Café owner*\n| 96–00 | A troll |".encode(),
    ],
)
def test_a_table_reads_the_same_however_it_is_kept(saved):
    (table,) = read_tables(read_text(saved)).tables
    assert (table.dice, rows(table)) == ((100,), ROWS)


def test_a_file_may_hold_several_tables_and_a_column_for_each_hour():
    text = "# Moor\n| 2d4 | Day | Night |\n|-|-|-|\n"
    text += "| 4 or lower | Sheep | Wisps |\n| 5-8 | Crows | Hounds |"
    tables = read_tables(text + "\n\n# Fen\n1. Eels\n2. Frogs").tables
    assert [(each.name, each.dice) for each in tables] == [
        ("Moor: Day", (4, 4)),
        ("Moor: Night", (4, 4)),
        ("Fen", (2,)),
    ]
    assert rows(tables[1]) == [(2, 4, "Wisps"), (5, 8, "Hounds")]


@pytest.mark.parametrize(
    "text",
    ["1 Cat (Stealth +6, passive 14)", "d1,Threat,Stealth,Passive Perception\n1,Cat,+6,14"],
)
def test_a_row_may_give_stealth_and_perception(text):
    (row,) = read_tables(text).tables[0].rows
    assert (row.text, row.stealth, row.perception) == ("Cat", 6, 14)


def test_gaps_and_overlaps_are_pointed_out():
    (table,) = read_tables("1-4 Ants\n3-6 Bees\n9-10 Cows").tables
    assert [fault.partition(".")[0] for fault in faults(table)] == [
        "No row covers 7–8",
        "More than one row covers 3–4",
    ]


def test_a_table_that_is_opened_for_editing_reads_back_the_same():
    (table,) = read_tables("2 A | B (Stealth -1)\n3-11 2*3 <rats>\n12 snake_case\n4-5 x").tables
    assert read_tables(as_text(table)).tables[0].rows == table.rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Roll,Result\n05-Jan,Wolves\n06-Jul,Bears", "Line 2 .* a spreadsheet has made a date"),
        ('{"name": "Brom", "items": []}', "not a roll table"),
        ("x\n" * 20_001, "over 20,000 lines"),
        ("d1" + ",Day" * 41 + ("\n1" + ",x" * 41) * 500, "over 20,000 rows"),
        ("|" * 100_001, "over 100,000 cells"),
        (("d1" + ",a" * 99 + "\n1" + ",b" * 99 + "\n1,-" * 499 + "\n\nx\n") * 3, "100,000 cells"),
        ("d1," + "a," * 200 + "\n1," + "b," * 200, "at most 100 columns"),
        ("\n".join(f"{n} Rats" for n in range(1, limits.TABLE_ROWS + 2)), "at most 500 rows"),
        ("1 Rats\n" * 150_000, "over 1 MB"),
        ("# Only a title", "No table was found"),
    ],
    ids=range(10),
)
def test_what_cannot_be_read_is_refused_by_its_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_tables(text)


def test_a_file_that_is_not_text_is_refused():
    with pytest.raises(Unreadable, match="not a text file"):
        read_text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\x81\x8d")


@pytest.mark.parametrize("name", ["溅床僚薄", "Голе", "Laë 👩‍💻"])
def test_any_script_in_utf_8_stays_as_it_is(name):
    assert rows(read_tables(read_text(f"1 {name}".encode())).tables[0]) == [(1, 1, name)]
