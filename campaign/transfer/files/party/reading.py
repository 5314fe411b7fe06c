"""Telling what kind of file a party comes in, and reading several as one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from campaign.parsing.pages import Page
from campaign.parsing.text import MEGABYTE, MOST_TEXT, Unreadable, quoted
from campaign.transfer.files.party import beyond, foundry, foundry_ose, plain_lists
from campaign.transfer.files.party.bounds import checked
from campaign.transfer.files.party.conversion import converted, on_converting
from campaign.transfer.files.party.documents import Allowance, Node, read_document
from campaign.transfer.files.party.finding import find_tables
from campaign.transfer.files.party.guesses import Guess, Guesses
from campaign.transfer.files.party.joining import joined
from campaign.transfer.files.party.spreadsheets import Gathering
from campaign.transfer.files.party.stat_lines import read_stat_lines
from rules.core import limits
from rules.core.value import Value
from rules.intake.sheets import ImportedSheet
from rules.systems.games import SYSTEMS_BY_KEY
from rules.systems.system import GameSystem

MOST_BYTES = 10 * MEGABYTE
MOST_FILES = limits.CHARACTERS
# The largest export has 4,000 rows of 19 cells.
_MOST_TABLES, _MOST_ROWS, _MOST_CELLS = 200, 5_000, 80_000
_TOO_MUCH = (
    f"One import can have {_MOST_TABLES} tables, with {_MOST_ROWS:,} rows and {_MOST_CELLS:,} "
    f"cells in all, in {MOST_TEXT // MEGABYTE} MB. Import only the roster and the gear."
)
_CELL = re.compile(r'[^\s,;|"][^\t\r\n,;|]*')
_REST_OF_A_ROW = re.compile(r"[^\r\n]*")
_WRAPPERS = ("actor", "data", "character", "ddb.character", "ddb.character.data", "data.character")


class Source(Value, frozen=True):
    """A file or a paste. Lists stay as text, to be read again when a guess is corrected.

    Of JSON only the sheets are kept, since it is large and may tell of other people.
    """

    name: str
    pages: Sequence[Page] = ()
    sheets: Sequence[ImportedSheet] = ()


class PartyReading(Value, frozen=True):
    """Each of the `guesses` is under the key of its answer, for which `sources` are kept.

    The sheets fit a campaign of the `game` with that key. With none, each is as it was written.
    """

    sheets: list[ImportedSheet]
    warnings: list[str]
    guesses: dict[str, Guess]
    sources: Sequence[Source]
    game: str = ""

    def corrected(self, answers: Mapping[str, object]) -> "PartyReading":
        if all(answers.get(key, e.answer) == e.answer for key, e in self.guesses.items()):
            return self
        return read_sources(self.sources, answers, SYSTEMS_BY_KEY.get(self.game))


def is_json(text: str) -> bool:
    start = "".join(text[:200].split())
    return start.startswith(("{", "[{", "[[[", "[]"))


def as_source(name: str, pages: Sequence[Page], allowance: Allowance) -> Source:
    if not is_json(pages[0].text):
        return Source(name, [each.but(text=_without_empty_end(each.text)) for each in pages])
    sheets = _from_json(read_document(pages[0].text, allowance))
    return Source(name, sheets=[checked(each) for each in sheets])


def read_sources(
    sources: Sequence[Source], answers: Mapping[str, object], game: GameSystem | None
) -> PartyReading:
    _require_little("\n".join(page.text for each in sources for page in each.pages))
    guesses, sheets, warnings = Guesses(answers), list[ImportedSheet](), list[str]()
    for source in sources:
        actors = (converted(each, game) for each in source.sheets)
        sheets += (foundry_ose.with_armor_class_settled(each, guesses) for each in actors)
        if source.pages:
            name = source.name if len(sources) > 1 else ""
            with naming(source.name):
                listed, remarks = _read_lists(source.pages, Gathering(guesses, name, game))
            sheets += (converted(each, game) for each in listed)
            warnings += (f"{name}: {each}" if name else each for each in remarks)
        sheets = joined(sheets, game)
    warnings = [*(on_converting(sheets, game) if game else ()), *warnings]
    keyed = {key: guess for guess, key in guesses.keys.items()}
    return PartyReading(
        sheets,
        list(dict.fromkeys(warnings)),
        keyed,
        sources if keyed else (),
        game.key if game else "",
    )


@contextmanager
def naming(file: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as refusal:
        raise Unreadable(f"{file}: {refusal}" if file else str(refusal)) from None


def _without_empty_end(text: str) -> str:
    """A spreadsheet may save thousands of empty rows after its last."""
    last_row = _REST_OF_A_ROW.match(text, len(text.rstrip(' \t\r\n,;|"')))
    return text[: last_row.end()] if last_row else text


def _require_little(text: str) -> None:
    if (
        len(text) > MOST_TEXT + MOST_FILES
        or len(text.splitlines()) > _MOST_ROWS
        or len(_CELL.findall(text)) > _MOST_CELLS
    ):
        raise Unreadable(_TOO_MUCH)


def _read_lists(
    pages: Sequence[Page], gathering: Gathering
) -> tuple[list[ImportedSheet], list[str]]:
    every = [find_tables(page.text, page.title) for page in pages]
    found = [[each for each in tables if each.records] for tables in every]
    if found == [[]]:
        found = [read_stat_lines(pages[0].text) or plain_lists.read_lists(pages[0], gathering.ask)]
    if sum(map(len, found)) > _MOST_TABLES:
        raise Unreadable(_TOO_MUCH)
    sheets = gathering.read([table for tables in found for table in tables])
    if not sheets:
        raise Unreadable(
            "No characters or gear were found. A table needs a row of headings, "
            "such as Name and Level, or Item and Quantity, with rows beneath it."
        )
    unused = [
        f"Worksheet {quoted(page.title) if page.title else number} has no roster or gear list."
        for number, (page, tables) in enumerate(zip(pages, found, strict=True), 1)
        if not tables
    ]
    unused += (said for tables in every for e in tables if not e.records for said in e.warnings)
    return sheets, unused + gathering.warnings


def _from_json(document: Node) -> list[ImportedSheet]:
    several = list(document) if isinstance(document.value, list) and document else [document]
    if len(several) > limits.CHARACTERS:
        raise Unreadable(f"That lists over {limits.CHARACTERS} things, so it is not a party.")
    return [_unwrapped(each) for each in several]


def _unwrapped(document: Node) -> ImportedSheet:
    for root in (document, *(document[path] for path in _WRAPPERS)):
        if beyond.is_character(root):
            return beyond.read_character(root)
        if foundry_ose.is_actor(root):
            return foundry_ose.read_actor(root)
        if foundry.is_actor(root):
            return foundry.read_actor(root)
    if document["success"].value is False:
        raise Unreadable(
            "That is D&D Beyond’s refusal, not a character. Make them public, and save it again."
        )
    raise Unreadable(
        "That JSON is not a character from Foundry’s dnd5e or ose system, or D&D Beyond."
    )
