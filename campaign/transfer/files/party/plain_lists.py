"""Lists that are not tables, of names or of gear: a line for each, or commas between them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise

from campaign.parsing.cells import TITLE, without_markup
from campaign.parsing.pages import Page
from campaign.party.vocabulary import usual_for
from campaign.transfer.files.party import headings
from campaign.transfer.files.party.gear_lists import (
    is_mostly_in_the_catalog,
    looks_like_gear,
    separated,
)
from campaign.transfer.files.party.guesses import Question
from campaign.transfer.files.party.headcounts import are_followers
from campaign.transfer.files.party.old_school_classes import calling_in
from campaign.transfer.files.party.old_school_rosters import kind_in
from campaign.transfer.files.party.records import Cell, Record, RecordTable
from campaign.transfer.files.party.things import require_few_lines
from rules.core import limits
from rules.party.namesakes import recognized

_BULLET = re.compile(r"(?:[-*+•]|[0-9]{1,3}[.)]) (?:\[.\] )?|-(?!-)|•")
_QUOTED = re.compile(r'(?<![^\t,;])"((?:[^"]|"")*)"(?![^\t,;])')
_CHILDLESS = re.compile(r"^[-*+] .*$(?!\n[ \t]+[-*+] )", re.MULTILINE)
_RULE = re.compile(r"[-*_=` ]*")
_NAME = re.compile(r"[\"“'‘]?[^\W\d][^|:?!<>{}=]{0,79}")
_DESCRIBED = re.compile(
    r"([^(,:\t]{1,80}?)(?: ?\(([^()]{1,80})\)|(?: ?[,:\t] ?| [-–—] )([^(),\t]{1,80}))"
)
_MOST_WORDS = 8
_OF_GEAR = Question("The list is taken to be", "of gear", "of members")
_ALSO_GEAR = Question("The list is taken to be", "of gear", "of something else, and left out")


@dataclass
class _Section:
    """`owner` is its heading or, if that is one such as Inventory, the heading before."""

    owner: str
    is_headed_as_gear: bool = False
    lines: list[Cell] = field(default_factory=list)

    def followed_by(self, heading: str) -> "_Section":
        is_of_gear = bool(headings.ABOVE_GEAR.fullmatch(heading))
        return _Section(self.owner if is_of_gear else heading, is_of_gear)

    @cached_property
    def things(self) -> list[Cell]:
        return [each for line in self.lines for each in self._things_on(line)]

    @cached_property
    def is_of_gear(self) -> bool:
        return self.is_headed_as_gear or _is_gear_list(self.things)

    def _things_on(self, line: Cell) -> Iterator[Cell]:
        """In a column of things, one comma is part of a name such as "Rope, silk"."""
        text = without_bullet(line.text)
        parts = separated(text) if text == line.text else [text]
        for each in parts if len(parts) > 2 or len(self.lines) == 1 else [text]:
            yield line.but(text=without_markup(each))


def read_lists(page: Page, ask: Callable[[str, Question, bool], bool]) -> list[RecordTable]:
    """`ask` is told what a list is under, a question about it, and the likelier answer."""
    sections = _sections(page.text, page.title)
    require_few_lines(sum(len(each.things) for each in sections))
    lines = [line for each in sections for line in each.lines]
    has_gear = any(each.is_of_gear for each in sections)
    if members := _members(lines):
        is_gear = any(each.is_headed_as_gear for each in sections) or _is_gear_list(
            [thing for each in sections for thing in each.things]
        )
        if len(members) <= limits.CHARACTERS:
            is_gear = ask("", _OF_GEAR, is_gear)
        if not is_gear:
            return [RecordTable("", ("Name",), ["name"], members)]
    elif not has_gear or any("\t" in each.text for each in lines):
        return []
    kept = (not has_gear or e.is_of_gear or ask(e.owner, _ALSO_GEAR, False) for e in sections)
    return [
        as_gear_list(each.owner, each.things if is_kept else [])
        for each, is_kept in zip(sections, kept, strict=True)
    ]


def as_gear_list(title: str, things: list[Cell]) -> RecordTable:
    return RecordTable(title, ("Item",), ["item"], [{"item": each} for each in things])


def _is_gear_list(cells: list[Cell]) -> bool:
    first = cells[:20]
    return 3 * sum(looks_like_gear(e) and not are_followers(e.text) for e in first) > len(first)


def is_an_inventory(text: str) -> bool:
    """Counts alone do not make it one: a table of encounters has those too."""
    return any(
        each.is_headed_as_gear or is_mostly_in_the_catalog(each.things) for each in _sections(text)
    )


def is_a_bullet(line: str) -> bool:
    return bool((bullet := _BULLET.match(line)) and bullet[0].endswith(" "))


def without_bullet(line: str) -> str:
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def _sections(text: str, title: str = "") -> list[_Section]:
    if not _CHILDLESS.search(text):
        # In an outline, the outer bullets are headings.
        text = re.sub(r"^[-*+] ", "", text, flags=re.MULTILINE)
    rows = enumerate(map(_unquoted, text.splitlines()), 1)
    lines = [Cell(line, row, "Item") for row, line in rows if not _RULE.fullmatch(line)]
    is_bulleted = any(is_a_bullet(each.text) for each in lines)
    sections = [section := _Section("").followed_by(title)]
    for line, following in pairwise([*lines, Cell("", 0, "")]):
        is_prose = is_bulleted and not _BULLET.match(line.text) and not looks_like_gear(line)
        is_above_bullets = is_prose and is_a_bullet(following.text)
        is_a_title = line is lines[0] and _is_a_title_of_gear(line.text)
        if heading := _heading(line.text, is_above_bullets or is_a_title):
            sections.append(section := section.followed_by(heading))
        elif labeled := _labeled(line, section):
            sections.append(labeled)
        elif not is_prose:
            section.lines.append(line)
    return [each for each in sections if each.lines]


def _is_a_title_of_gear(line: str) -> bool:
    """Anyone's inventory is, but "Fishing gear" is a thing."""
    words = line.casefold().removeprefix("party ")
    return headings.meaning(words) == "belongings" or words.endswith("inventory")


def _unquoted(line: str) -> str:
    """As a spreadsheet saves a row."""
    return _QUOTED.sub(lambda cell: cell[1].replace('""', '"'), line).strip("\t,; ")


def _heading(line: str, is_above_a_list: bool) -> str:
    if titled := TITLE.fullmatch(line):
        return without_markup(titled[1])
    words = without_markup(without_bullet(line))
    is_heading = words.endswith(":") or (is_above_a_list and _is_a_name(words))
    return words.rstrip(":") if is_heading else ""


def _labeled(line: Cell, within: _Section) -> _Section | None:
    """A line such as "Brom: rope, 3 torches" is a section by itself."""
    label, _, rest = without_markup(without_bullet(line.text)).partition(": ")
    things = [line.but(text=each) for each in separated(rest)[:3]]
    if not rest or recognized(label) or not _is_gear_list(things):
        return None
    if len(things) == 1 and not recognized(rest):
        return None
    section = within.followed_by(label)
    section.lines.append(line.but(text=rest))
    return section


def _members(lines: list[Cell]) -> list[Record]:
    """Nobody, unless all of it could be names."""
    entries = (record for line in lines for record in _named_on(line, is_alone=len(lines) == 1))
    members = list(islice(entries, 2 * limits.CHARACTERS))
    names = [each["name"].text for each in members]
    are_names = all(_is_a_name(each) or are_followers(each) for each in names)
    return members if names and are_names and not _are_headings(names) else []


def _named_on(line: Cell, *, is_alone: bool) -> Iterator[Record]:
    """A class or a people after a name, as in "Bob (ranger)", is their description."""
    text = without_bullet(line.text)
    parts = separated(re.sub(r"\t| and | & ", ";", text) if is_alone else text)
    for part in [text] if _described(text) else parts:
        # Cells that are left between tabs are those of a table with no headings.
        cells = _described(part) or (part.replace("\t", "|"),)
        yield {
            key: Cell(without_markup(each), line.row, key.title())
            for key, each in zip(("name", "class"), cells, strict=False)
        }


def _described(text: str) -> tuple[str, ...]:
    match = _DESCRIBED.fullmatch(text)
    if match is None:
        return ()
    said = match[2] or match[3]
    # Outside brackets and with a capital, Porter or Knight is as likely to be the next one's name.
    is_old_school = (match[2] or said.islower()) and (kind_in(said) or calling_in(said))
    return (match[1], said) if usual_for(said) or is_old_school else ()


def _is_a_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text)) and len(text.split()) <= _MOST_WORDS


def _are_headings(names: list[str]) -> bool:
    """Max and Dex are names too, unless they stand beside Name or Item."""
    for words in (names, names[0].split()):
        keys = list(map(headings.meaning, words))
        if {"name", "item"} & {*keys} and 2 * keys.count("") < len(keys):
            return True
    return False
