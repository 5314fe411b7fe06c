import pytest

from campaign.parsing.cells import delimited_lines
from campaign.parsing.pages import Page, read_as_one_page, read_files, read_pages
from campaign.parsing.text import Unreadable
from tests.parsing.workbooks import cells, ods, xlsx, zipped


def lines(data):
    return {
        page.title: [(line.number, *line.cells) for line in delimited_lines(page.text)]
        for page in read_pages(data)
    }


def test_a_text_file_is_one_page():
    assert read_pages("Zoë".encode("utf-16")) == [Page("Zoë")]


def test_each_worksheet_that_shows_is_a_page_whose_rows_keep_their_numbers():
    workbook = xlsx(
        Sheet1=cells(("Name", "Level"), ("Zoë", 3), first=3),
        Gear=cells(("Rope, silk", 0.1 + 0.2)),
        Empty={},
        Lookups=cells(("Elf",)),
        hidden=["Lookups"],
    )
    assert lines(workbook) == {
        "": [(3, "Name", "Level"), (4, "Zoë", "3")],
        "Gear": [(1, "Rope, silk", "0.3")],
    }


def test_a_comma_in_an_ods_files_only_column_splits_nothing():
    assert lines(ods("Kip", ["Item"], ["Rope, silk"])) == {"Kip": [(1, "Item"), (2, "Rope, silk")]}


def test_as_one_page_worksheets_are_under_their_names():
    workbook = xlsx(Fen=cells((1, "Eels")), Hills={"A1": 1, "XFD1": "Goats"})
    assert read_as_one_page(workbook) == '# Fen\n"1"\t"Eels"\n\n# Hills\n"1"\t""\t"Goats"'


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"notes.txt": "Hello"}), "not a workbook"),
        (xlsx(Party={"A1": "Name", "XFD1048576": "x"}), "far away from the rest"),
        (xlsx(Party={"A1": "x" * 1_000_001}), "over 1 MB"),
        (xlsx(Party={"A1": "語" * 3_400_000}), "too large"),
        (xlsx(Party={}), "is empty"),
    ],
    ids=["zip", "far", "long", "longer", "empty"],
)
def test_a_workbook_that_cannot_be_used_is_refused_with_the_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        read_pages(data)


def test_files_are_read_in_turn_up_to_the_workbook_that_cannot_be():
    kip, far = ods("Kip", ["Rope"]), xlsx(Party={"A1": "Name", "XFD1048576": "x"})
    files = read_files([kip, b"Zo", ods("Al", ["Keg"]), far, kip])
    assert [next(files)[0].title for _ in range(3)] == ["Kip", "", "Al"]
    with pytest.raises(Unreadable, match="far away from the rest"):
        next(files)
