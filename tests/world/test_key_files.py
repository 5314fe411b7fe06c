"""Keys as GMs keep them."""

import pytest

from campaign.parsing.pages import read_as_one_page
from campaign.parsing.text import Unreadable
from campaign.world.files.key.reading import read_key
from rules.core import limits
from tests.parsing.workbooks import cells, xlsx

BELL = ("0304", "The Drowned Bell", "A chapel stands in the marsh.")
WEIRS = ("1205", "Eel weirs", "Six families.")


def entries(text):
    return [(str(each.hex), each.name, each.text) for each in read_key(text).entries]


def strays(text):
    return list(map(str, read_key(text).strays))


@pytest.mark.parametrize(
    "form",
    [
        "{c:02}{r:02} {name}: {text}",
        "{c:02}.{r:02} - {name} - {text}",
        "Hex {c:02}.{r:02} – {name}: {text}",
        "hex #{c}{r:02}: {name} — {text}",
        "Hex {c}-{r} {name}: {text}",
        "> {c:02}{r:02} {name}: {text}",
        "{c},{r} {name}: {text}",
        "({c}, {r}) {name}: {text}",
        "{c}{r:02} {name}: {text}",
        "[{c:02}{r:02}] {name}: {text}",
        "{c:02}{r:02}. {name}\r\n{text}\r\n",
        "{c:02}{r:02}\n{name}\n{text}\n",
        "{c:02}{r:02} {name}\n-----\n{text}\n",
        "**{c:02}{r:02} {name}** {text}\n",
        "**{c:02}{r:02}: {name}:** {text}\n",
        "**{c:02}{r:02}** {name}: {text}",
        "{c:02}{r:02} **{name}.** {text}",
        "[b]{c:02}{r:02} {name}[/b] {text}",
        "## {c:02}{r:02} - {name}\n\n{text}\n",
        "### **Hex {c:02}{r:02}**\n**{name}**\n{text}\n",
        "## {name} ({c:02}{r:02})\n{text}",
        "- **{c:02}{r:02}** – {name}: {text}",
        "1. {c:02}{r:02} {name}: {text}",
        "\ufeff{c:02}{r:02}\xa0{name}: {text}  ",
        "{c:02}{r:02}\t{name}\t{text}",
        "{c}{r:02},{name},{text}",
        "{c};{r};{name};{text}",
        "| {c:02}{r:02} | {name} | {text} |",
        "{c:02}{r:02}:{name}:{text}",
        "•\t{c:02}{r:02} {name}: {text}",
        "\uf0b7\t{c:02}{r:02} {name}: {text}",
        "● {c:02}{r:02} {name}: {text}",
        "1.\t{c:02}{r:02} {name}: {text}",
        "{c:02}{r:02}\\. {name} \\- {text}",
        "## **\\[{c:02}{r:02}\\] {name}** {{#an-anchor}}\n\n{text}\n",
        "Hex {c:02}{r:02}\n{text}\nName: {name}\n",
    ],
)
def test_an_entry_is_read_however_it_is_written(form):
    written = (
        form.format(c=int(hex[:2]), r=int(hex[2:]), name=name, text=text)
        for hex, name, text in (BELL, WEIRS)
    )
    assert entries("\n".join(written)) == [BELL, WEIRS]


@pytest.mark.parametrize(
    ("line", "name", "text"),
    [
        ("Barrow of the Twins. Sealed; 2d6 inside.", "Barrow of the Twins", "Sealed; 2d6 inside."),
        ("St. Odo’s Well. Dry.", "St. Odo’s Well", "Dry."),
        ("BURNT FORT Once a garrison.", "BURNT FORT", "Once a garrison."),
        ("(Hills) Old mill: Rats.", "Old mill", "(Hills) Rats."),
        ("**The Lamp** stands on a rock.", "The Lamp", "The Lamp stands on a rock."),
        ("Old stone bridge\nA troll.", "Old stone bridge", "A troll."),
        ("Old mill", "Old mill", ""),
        ("Old Mill (bandits’ base): Rats.", "Old Mill", "(bandits’ base) Rats."),
        ("Forest - Old Mill - Rats.", "Old Mill", "(Forest) Rats."),
        ("Lake: Eels, Pike", "Lake", "Eels, Pike"),
    ],
)
def test_a_name_ends_where_a_reader_would_take_it_to(line, name, text):
    assert entries(f"0304 {line}") == [("0304", name, text)]


@pytest.mark.parametrize(
    "text",
    [
        "A dryad attacks anyone who passes",
        "Goblins ambush travelers",
        "树精袭击过路的人。",
        "Dryad attacks. She is lonely.",
        "The mayor is a vampire: he feeds on guests.",
        "Secret: the well is poisoned.",
        "**Trap:** a pit.",
        "**The miller killed his brother and hid him.** Rats.",
        "THE MAYOR IS A VAMPIRE",
        "3 bandits - they want the horses",
        "Dragon sleeps",
        "Mayor murdered wife: she is in the well.",
    ],
)
def test_what_may_be_a_sentence_is_never_a_name(text):
    assert entries(f"0304 {text}") == [("0304", "", text)]


ARTICLE = """---
date: 2025-2-21
---
# 2024 campaign

1. The bell [#0304] rings by itself.

2d6 | In the fen
:--:|--
2 | Hag
11,12 | Eels

## Hexes

**0304 The Drowned Bell**
A chapel. The ringer went to
0502. Nobody knows why.

[#0502] has the clapper.
0502 is to the north.

#### Hoard
1200 gp in a chest
1,2 Rats
300 Eels
- 0502: the clapper

**0304 The Crypt** Flooded.

---
Notes on the coast.

**1205, 1206 Eel weirs** Six families.

## Treasure
11 | A pearl
"""


def test_lists_tables_and_references_within_an_entry_are_its_text():
    bell, *others = entries(ARTICLE)
    assert bell[2] == ARTICLE[ARTICLE.index("A chapel") : ARTICLE.index("\n\n**0304 The Crypt")]
    assert others == [("0304", "The Crypt", "Flooded."), WEIRS, ("1206", *WEIRS[1:])]
    *references, doubt = read_key(ARTICLE).warnings
    assert [each[:7] for each in references] == ["Line 17", "Line 20"]
    assert doubt.startswith("Line 26 is kept as text of the entry above it: “- 0502: the clapper”")


def test_text_outside_the_entries_is_named():
    assert strays(ARTICLE) == [
        "Lines 2 to 13: “date: 2025-2-21”",
        "Line 31: “Notes on the coast.”",
        "Lines 35 to 36: “Treasure”",
    ]


@pytest.mark.parametrize("form", ["## 0304 {}", "**0304 {}**"])
def test_a_heading_gives_players_only_its_name(form):
    assert entries(form.format("Mill: the miller is a ghost")) == [
        ("0304", "Mill", "the miller is a ghost")
    ]
    assert entries(form.format("A dryad attacks anyone here"))[0][1] == ""
    assert entries(form.format("The old mill by the ford"))[0][1] == "The old mill by the ford"


@pytest.mark.parametrize(
    "aside", ["(a cult’s base)", "[GM only]", "%%poisoned%%", "||a lich||", "<!-- hag -->", "#lair"]
)
@pytest.mark.parametrize("form", ["## 0304 Mill {}", "**0304 Mill {}**", "Hex,Site\n0304,Mill {}"])
def test_an_aside_after_a_name_is_private(form, aside):
    assert entries(form.format(aside)) == [("0304", "Mill", aside)]


@pytest.mark.parametrize("text", ["Goblins attack at night", "The mayor is a vampire"])
@pytest.mark.parametrize("header", ["", "Hex,Feature,Notes\n"])
def test_a_sentence_is_no_name_in_a_column_that_only_may_be_of_names(header, text):
    assert entries(f"{header}0304,{text},DC 15") == [("0304", "", f"{text}\nDC 15")]


def test_a_short_description_is_no_name():
    assert entries("Hex,Notes\n0304,Owlbear\n0305,Hut: Rats.") == [
        ("0304", "", "Owlbear"),
        ("0305", "Hut", "Rats."),
    ]


@pytest.mark.parametrize(
    "key",
    [
        "03-04 Hut: Rats.\n03-05 Well: Dry.\n12-01 Tor: Bare.",
        "C4 Hut: Rats.\nC5 - Well: Dry.\nL1. Tor: Bare.",
        "Hex,Name,Text\nC4,Hut,Rats.\nc5,Well,Dry.\nL01,Tor,Bare.",
    ],
)
def test_a_whole_key_may_have_dashes_or_letters_in_its_hexes(key):
    assert [each[:2] for each in entries(key)] == [
        ("0304", "Hut"),
        ("0305", "Well"),
        ("1201", "Tor"),
    ]


def test_rooms_and_ranges_in_a_key_of_numbers_are_text():
    text = "Deep.\nA1 Hall: Rats.\nA2 Crypt: Bats.\n01-40 Wolves\n41-00 Bears"
    assert entries(f"1204 Barrow: {text}") == [("1204", "Barrow", text)]


def test_an_entry_in_lower_case_is_known_by_its_turn():
    key = "0304 Mill: Rats.\n0305 goblin camp, 2d6 of them\n0306 Tor: Bare."
    assert [each[0] for each in entries(key)] == ["0304", "0305", "0306"]


def test_a_tab_after_each_hex_does_not_cut_off_further_paragraphs():
    key = "0101\tHut: Rats.\nAnd bats.\n" + "".join(f"020{n}\tTor: Bare.\n" for n in range(5))
    assert entries(key)[0] == ("0101", "Hut", "Rats.\nAnd bats.")


def test_a_picture_at_the_end_of_a_document_is_no_entrys_text():
    key = "0304 Hut: Rats.\n\n[image1]: <data:image/png;base64,AAAA>"
    assert (entries(key), strays(key)[0][:6]) == ([("0304", "Hut", "Rats.")], "Line 3")


def test_hexes_that_a_spreadsheet_has_made_dates_of_are_named():
    assert "“04-Mar” into a date" in read_key("Hex,Name\n04-Mar,Hut\n13-14,Tor").warnings[0]


def test_rows_that_an_unclosed_quote_swallows_are_named():
    (doubt,) = read_key('Hex,Name,Text\n0304,Bell,"It rings\n0305,Weirs,Eels').warnings
    assert "Line 3 is kept as text of the entry above it: “0305,Weirs,Eels”" in doubt


def test_a_table_of_contents_doubles_nothing():
    key = "- 0304 The Drowned Bell\n- 1205 Eel weirs\n\n## {} {}\n{}\n## {} {}\n{}"
    assert entries(key.format(*BELL, *WEIRS)) == [BELL, WEIRS]


def test_a_note_may_have_its_map_beside_its_key():
    assert entries("```text-mapper\n0101 forest\n```\n{} {}: {}".format(*BELL)) == [BELL]


def test_a_spreadsheet_has_its_header_anywhere_and_its_other_columns_are_kept():
    sheet = (
        "Do not sort,,,,,,\n\nx,y,,HEX #,Terrain,Feature,Description\n"
        '1,2,,102,Fen,,"Reeds.\n\nA hag, too."\n1,3,,103,Fen,,\nNorth,,,,,,\n12,5,,,,Weirs,-'
    )
    assert entries(sheet) == [
        ("0102", "", "Reeds.\n\nA hag, too.\n\nTerrain: Fen"),
        ("1205", "Weirs", ""),
    ]
    assert strays(sheet) == ["Line 1: “Do not sort”", "Line 6: “North”"]
    assert read_key(sheet).warnings == ["Left out for having neither a name nor text: 1 hex, 0103."]


@pytest.mark.parametrize(
    ("typed", "hexes"),
    [
        (("3.04", "3.1"), ["0304", "0310"]),
        (("3.4", "3.1"), ["0304", "0301"]),
        (("304.0", "1,205"), ["0304", "1205"]),
        (("'0304", "Hex 12-05"), ["0304", "1205"]),
        (("3.04E+02", "１２０５"), ["0304", "1205"]),
        (("1", "101"), ["0001", "0101"]),
    ],
)
def test_what_a_spreadsheet_makes_of_a_hex_is_undone(typed, hexes):
    sheet = "Name\tHex\nBell\t{}\nWeirs\t{}".format(*typed)
    assert [each[0] for each in entries(sheet)] == hexes


def test_a_markdown_table_may_call_its_hexes_locations():
    table = "# Fen\n\nLocation | Name | Notes\n--|--|--\n{} | **{}** | {}\n{} | {} | {}"
    assert entries(table.format(*BELL, *WEIRS)) == [BELL, WEIRS]


def test_each_worksheet_has_its_own_header_or_is_left_out():
    workbook = xlsx(
        West=cells(("Hex", "Name", "Text"), (304, *BELL[1:]), first=3),
        Loot=cells(("Worth", "Thing"), (1200, "Pearl")),
        East=cells(("Title", "Col", "Row", "Notes"), ("Eel weirs", 12, 5, "Six families.")),
    )
    assert entries(read_as_one_page(workbook)) == [BELL, WEIRS]


def test_text_past_the_limit_is_cut_and_named():
    key = read_key("0304 Bell: " + "a" * (limits.SECRET_LENGTH - 1) + "The end.")
    assert len(key.entries[0].text) == limits.SECRET_LENGTH
    assert (
        "has 5,007 characters, and the most is 5,000. It is cut before “The end.”"
        in key.warnings[0]
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1-2 Wolves\n3-6 Bears", "No entries were found"),
        ("01-40 Wolves\n41-90 Bears\n91-00 Owls", "No entries were found"),
        ("D6 Rumors\nD20 Loot", "No entries were found"),
        ("Hex\tName\n2024-03-04\tHut", "into a date"),
        ("0101 Hut: Rats.\n" * (limits.LOCATIONS + 1), "over 3,000 entries"),
        ("\n" * 300_001, "over 300,000 lines"),
        ("Hex,Name\n0101,Hut\n" + ("," * 999 + "\n") * 1100, "cells"),
    ],
    ids=["none", "ranges", "dice", "dates", "entries", "lines", "cells"],
)
def test_a_key_that_cannot_be_used_is_refused_with_the_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_key(text)
