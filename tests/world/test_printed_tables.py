"""Tables as books print them and other programs save them."""

import json

import pytest

from campaign.world.files.roll_tables import is_roll_table
from campaign.world.files.table_places import placed
from campaign.world.files.tables import read_tables
from rules.world.table_names import TablesByName
from tests.rules.world.builders import RULES

WRAPPED = """Forest Encounters
d6 Encounter
1 Wolves
2 A hunting party that has lost its way and
begs for food
3 Pilgrims bound for
Saltmarsh
4 A bear with
2 cubs
5 Elk
6 A troll under a
bridge
"""
D66 = "\n".join(f"{tens}1-{tens}6 Thing {tens}" for tens in range(1, 7))


def read(text):
    return {
        table.name: (table.dice, [f"{row.low}-{row.high} {row.text}" for row in table.rows])
        for table in read_tables(text).tables
    }


def places(text, kept=()):
    tables = placed(read_tables(text).tables, kept, RULES)
    return [f"{' '.join(each.terrains)}/{each.hours}" for each in tables]


def test_wrapped_lines_are_joined_to_their_rows():
    assert read(WRAPPED + "Swamp Encounters\nd2 Encounter\n1 Eels\n2 Frogs") == {
        "Forest Encounters": (
            (6,),
            [
                "1-1 Wolves",
                "2-2 A hunting party that has lost its way and begs for food",
                "3-3 Pilgrims bound for Saltmarsh",
                "4-4 A bear with 2 cubs",
                "5-5 Elk",
                "6-6 A troll under a bridge",
            ],
        ),
        "Swamp Encounters": ((2,), ["1-1 Eels", "2-2 Frogs"]),
    }


@pytest.mark.parametrize(("last", "title"), [("A storm rolls in", "Swamp"), ("Wolves", "swamp")])
def test_a_title_is_not_taken_for_the_end_of_the_row_above(last, title):
    assert list(read(f"Forest\n1 {last}\n{title}\n1 Eels")) == ["Forest", title]


def test_rows_may_take_more_lines_than_they_have_numbers():
    text = "\n".join(f"{n} Rats that\ngnaw\nand squeak" for n in (1, 2, 3))
    assert read(text)["Encounters"][1][2] == "3-3 Rats that gnaw and squeak"


@pytest.mark.parametrize("heading", ["d4 Encounter\n", ""])
def test_short_tables_may_have_more_titles_and_notes_than_rows(heading):
    text = f"Notes.\nMore notes.\nRoad\n1-4 Carts\nFen\n1-4 Eels\nHills\n{heading}1-4 Goats"
    assert list(read(text)) == ["Road", "Fen", "Hills"]


def test_a_heading_over_a_second_column_is_passed_over():
    text = "d4 Encounter\n1-2 Ants\nd4 Encounter\n3-4 Bees"
    assert read(text) == {"Encounters": ((4,), ["1-2 Ants", "3-4 Bees"])}


@pytest.mark.parametrize(
    ("above", "rows", "dice"),
    [
        ("Hills\nd12 + d8 Encounter", "2-5 Giants\n6-20 Goats", (12, 8)),
        ("Hills\n2d8 Encounter", "2-5 Giants\n6-16 Goats", (8, 8)),
        ("Hills\nd20 Encounter", "1-5 Giants\n6-12 Goats", (20,)),
        ("Hills\nRoll 1d12+1d8:", "2-5 Giants\n6-20 Goats", (12, 8)),
        ("d20 Hills", "1-5 Giants\n6-12 Goats", (20,)),
        ("Hills (d20)", "1-5 Giants\n6-12 Goats", (20,)),
        ("Hills (d66)", "1-5 Giants\n6-66 Goats", (66,)),
        ("Hills:", "Giants x11\nGoats x55", (66,)),
    ],
)
def test_the_lines_above_a_table_give_its_name_and_dice(above, rows, dice):
    (table,) = read_tables(f"{above}\n{rows}").tables
    assert (table.name, table.dice) == ("Hills", dice)


@pytest.mark.parametrize(("last", "title"), [(6, "Swamp"), (10, "Swamp (d66)")])
def test_a_titled_d66_table_is_one_of_its_own(last, title):
    dice, rows = read(f"Forest\n1-{last} Wolves\n{title}\n{D66}")["Swamp"]
    assert (dice, rows[1], rows[-1]) == ((36,), "7-12 Thing 2", "31-36 Thing 6")


@pytest.mark.parametrize(
    "text",
    [
        "Day\tNight\tResult\n1–2\t1–3\tStirges\n3–4\t—\tPeat cutters\n—\t4\tGhouls",
        "Day Night Result\n1–2 1–3 Stirges\n3–4 — Peat cutters\n— 4 Ghouls",
        "d4   Day           d4   Night\n1-2  Stirges       1-3  Stirges\n"
        "3-4  Peat cutters  4    Ghouls",
        "Encounter,Day,Night\nStirges,1-2,1-3\nPeat cutters,3-4,\nGhouls,,4",
        "d4,Day,d4,Night\n1-2,Stirges,1-3,Stirges\n3-4,Peat cutters,4,Ghouls",
    ],
)
def test_day_and_night_columns_are_two_tables(text):
    assert read(text) == {
        "Encounters: Day": ((4,), ["1-2 Stirges", "3-4 Peat cutters"]),
        "Encounters: Night": ((4,), ["1-3 Stirges", "4-4 Ghouls"]),
    }


def test_a_table_may_go_on_in_a_second_set_of_columns():
    text = "d4,Encounter,d4,Encounter\n1,Ants,3,Cows\n2,Bees,4,Dogs"
    assert read(text) == {"Encounters": ((4,), ["1-1 Ants", "2-2 Bees", "3-3 Cows", "4-4 Dogs"])}


def test_a_row_of_units_does_not_replace_the_headings():
    reading = read_tables("d4,Threat,Stealth\n(n),(who),(bonus)\n1-4,Ants,2")
    assert (reading.tables[0].rows[0].stealth, len(reading.warnings)) == (2, 1)


@pytest.mark.parametrize("between", ["", "d2,Threat"])
def test_numbers_that_start_again_are_another_table(between):
    tables = read_tables(f"d2,Threat\n1,Ants\n2,Bees\n{between}\n1,Cows\n2,Dogs").tables
    assert [each.rows[0].text for each in tables] == ["Ants", "Cows"]


def test_an_odd_last_row_does_not_hide_that_the_numbers_start_again():
    assert list(read("Forest\n1\tOwls\n2\tElk\nx\tBats\nFen\n1\tEels")) == ["Forest", "Fen"]


@pytest.mark.parametrize("above", ["Forest, d4\nThreat,Weight", "Threat,Weight\nCommon,"])
def test_a_title_beside_the_headings_does_not_take_their_place(above):
    (table,) = read_tables(f"{above}\nOwls,1\nElk,3").tables
    assert [row.high for row in table.rows] == [1, 4]


def test_an_odd_first_row_does_not_replace_the_headings():
    reading = read_tables("Weight,Threat\nn/a,Forest goblins\n3E+02,Ants\nfew,Bees\n2,Cows")
    assert (reading.tables[0].dice, len(reading.warnings)) == ((2,), 3)


def test_weights_may_fall_and_rise_within_one_table():
    (table,) = read_tables("Weight,Threat\n1,Ants\n3,Bees\n\n1,Cows\nRare\n1,Dogs").tables
    assert (table.dice, len(table.rows)) == ((6,), 4)


def test_a_bare_list_may_have_lines_that_begin_with_numbers():
    dice, rows = read("2d6 wolves\n1 ogre\n2 trolls\nBear\nElk\nHag")["Encounters"]
    assert (dice, rows[:2]) == ((6,), ["1-1 2d6 wolves", "2-2 1 ogre"])


def test_a_bare_list_may_have_lines_that_could_be_titles():
    assert len(read("Wolves\nNo encounters\nSwamp\n\nForest")["Encounters"][1]) == 4


def test_columns_that_describe_a_creature_are_not_tables_of_their_own():
    text = "d1,Creature,Day activity,Night activity\n1,Orc,sleeps,hunts"
    assert list(read(text)) == ["Encounters"]


@pytest.mark.parametrize(
    "text",
    [
        "Forest\n1\tOwls\n2\tElk\n\nSwamp\n1 Eels\n2 Frogs",
        "Forest\nd2\nEncounter\n1\nOwls\n2\nElk\nSwamp\nd2\nEncounter\n1\nEels\n2\nFrogs",
        "Forest\nOwls\nElk\n\nSwamp\nEncounter\nEels\nFrogs",
        "Forest\nRoll Result\n1 .... Owls\n2 .... Elk\nSwamp\n1 Eels\n2 Frogs",
        "Forest,,,Swamp,\nd2,Encounter,,d2,Encounter\n1,Owls,,1,Eels\n2,Elk,,2,Frogs",
        "20 Forest\n\n1. Owls\n2. Elk\n\n20 Swamp\n\n1. Eels\n2. Frogs",
        "20 Forest\nd2\tThreat\n1\tOwls\n2\tElk\n\nSwamp\n1\tEels\n2\tFrogs",
    ],
)
def test_two_titled_tables_however_they_were_copied(text):
    assert {name.removeprefix("20 "): table for name, table in read(text).items()} == {
        "Forest": ((2,), ["1-1 Owls", "2-2 Elk"]),
        "Swamp": ((2,), ["1-1 Eels", "2-2 Frogs"]),
    }


def test_tables_side_by_side_are_two_if_their_numbers_start_again():
    tables = read_tables("d2,Threat,d2,Threat\n1,Owls,1,Eels\n2,Elk,2,Frogs").tables
    assert [len(each.rows) for each in tables] == [2, 2]


def test_a_heading_that_begins_with_no_is_not_a_rolls():
    text = "Encounter,Beach,No Undead\nApes,—,1–4\nCrabs,1–4,—"
    assert read(text) == {
        "Encounters: Beach": ((4,), ["1-4 Crabs"]),
        "Encounters: No Undead": ((4,), ["1-4 Apes"]),
    }


def test_a_table_that_counts_from_00_has_that_as_100():
    rows = ["1-49 Ants", "50-99 Bees", "100-100 Ants"]
    assert read("00-49 Ants\n50-99 Bees") == {"Encounters": ((100,), rows)}


def test_a_page_number_does_not_split_a_table():
    text = "Forest\n1 Ants\n2 Bees\n92\nChapter Two\n3 Cows\n4 Dogs"
    assert [len(rows) for _, rows in read(text).values()] == [4]


def test_a_count_before_a_creature_reads_as_one_phrase():
    assert read("Roll,Number,Creature\n1,2d4,goblins")["Encounters"][1] == ["1-1 2d4 goblins"]


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("1 Owls\n2 Elk\n3 Ants\n\nSwamp:\nEels\nFrogs", "Lines 5 to 7 are no rows"),
        ("Forest:\nOwls\nElk\n\n# Swamp\n1 Eels\n2 Frogs\n3 Ants\n4 Bees", "Lines 1 to 3 are no"),
        ("d2 Day Night\n1 Frogs Ghouls\n2 Herons Wisps", "Line 1 heads several columns"),
        ("d4 Threat d4 Threat\n1 Ants 3 Cows\n2 Bees 4 Dogs", "Line 1 heads several columns"),
    ],
)
def test_what_is_lost_or_run_together_is_a_remark(text, remark):
    (warning,) = read_tables(text).warnings
    assert warning.startswith(remark)


def test_a_foundry_roll_table_of_any_version():
    results = [
        {"type": 0, "text": "<p>[[2d6]] <b>eel</b>s</p>", "range": [1, 3]},
        {"name": "", "description": "<p>[[/r 1d4]] @UUID[Actor.x]{Cutters}</p>", "range": [4, 5]},
        {"type": "document", "name": "Hag", "description": "", "range": [6, 6]},
    ]
    flags = {"exportSource": {"system": "dnd5e"}}
    saved = json.dumps({"name": "Marsh", "formula": "1d8", "results": results, "flags": flags})
    assert (is_roll_table(saved), is_roll_table('{"name": "Brom", "system": {}}')) == (True, False)
    assert read(saved) == {"Marsh": ((8,), ["1-3 2d6 eels", "4-5 1d4 Cutters", "6-6 Hag"])}


@pytest.mark.parametrize(
    ("row", "title"),
    [
        ("Roll on the Bandits table", "Bandits (d4)"),
        ("Bandits", "## Bandits — 1d4"),
        ("Roll on the Bandits table.", "Bandits Table (d4)"),
        ("Bandits (d4)", "Bandits (d4)"),
    ],
)
def test_a_row_finds_a_table_whatever_its_title_adds(row, title):
    main, bandits = tables = read_tables(f"Road\n1 {row}\n\n{title}\n1-4 Thugs").tables
    assert (TablesByName(tables).led_to(main.rows[0]), bandits.dice) == (bandits, (4,))


@pytest.mark.parametrize(
    ("odd", "remark", "kept"),
    [
        ("02-Mar,Bees,", "a spreadsheet has made a date of it", 2),
        ("two,Bees,", "Line 3 has no range", 2),
        (",Bees,", "Line 3 is no row", 2),
        ("2,Bees,good", "Line 3 is kept without “good”", 3),
        ("2," + "z" * 2001 + ",", "Line 3 is cut short", 3),
    ],
    ids=range(5),
)
def test_an_odd_row_is_a_remark(odd, remark, kept):
    reading = read_tables(f"d4,Threat,Stealth\n1,Ants,+1\n{odd}\n4,Cows,")
    ((warning,), (table,)) = reading.warnings, reading.tables
    assert (remark in warning, len(table.rows)) == (True, kept)


@pytest.mark.parametrize(
    ("text", "guessed"),
    [
        ("Dense jungle by night\n1 Cats", ["dense_jungle/night"]),
        ("Woods and marshes, day and night\n1 Cats", ["forest swamp/day_and_night"]),
        ("Hills\nd1,Day,Night\n1,Goats,Wolves", ["hills/day", "hills/night"]),
        ("# Coast\n## Day\n1 Gulls\n## Night\n1 Crabs", ["coast/day", "coast/night"]),
        (
            "Forest and swamp at night\nd1,Forest,Swamp\n1,Owls,Eels",
            ["forest/night", "swamp/night"],
        ),
        (
            "Road\n1 Forest bandits\nForest bandits\n1 Thugs",
            ["road/day_and_night", "/day_and_night"],
        ),
        ("1 Wolves", ["anywhere/day_and_night"]),
        ("Wilderness: City\n1 Thugs", ["/day_and_night"]),
        ("Day\n1 Gulls\nNight\n1 Crabs", ["anywhere/day", "anywhere/night"]),
        ("Green dragons\n1 A wyrmling", ["/day_and_night"]),
    ],
)
def test_a_tables_place_and_time_are_guessed_from_its_title_and_column(text, guessed):
    assert places(text) == guessed


@pytest.mark.parametrize("first", ["1 Wolves", "d1,Day,Night\n1,Elk,Wolves"])
def test_anywhere_is_not_guessed_for_a_second_table(first):
    kept = placed(read_tables(first).tables, [], RULES)
    assert places("1 Bears", kept) == ["/day_and_night"]
