import pytest

from tests.table import errors, text, upload


@pytest.mark.parametrize("route", ["import_party", "import_map"])
def test_a_paste_of_megabytes_is_refused_at_its_field(table, route):
    assert "the most" in errors(table.post(route, text="Brom\n" * 600_000))["text"]


def test_what_is_too_large_to_be_read_at_all_is_told_its_limit(table):
    paste = table.post("import_party", text="x" * 14_000_000)
    files = table.post("import_party", uploads=[upload("Brom") for _ in range(101)])
    assert (paste.status_code, files.status_code) == (413, 413)
    assert "over 1 MB of text" in text(paste, "main h1")
    assert "at most 40 files" in text(files, "main h1")


def test_files_that_are_too_large_together_are_told_their_limit(table):
    files = [upload(bytes(9_000_000)) for _ in range(7)]
    assert "60 MB" in errors(table.post("import_party", uploads=files))["uploads"]
