"""Telling a key from a Text Mapper map and from an encounter table, which also have numbers."""

import re
from itertools import islice, pairwise

from campaign.parsing.cells import markdown_lines
from campaign.parsing.text import Unreadable
from campaign.world.files import map_words
from campaign.world.files.key.entries import KeyEntry
from campaign.world.files.key.openings import Spelling
from campaign.world.files.key.reading import findings
from campaign.world.files.key.rows import delimited_rows, has_a_header
from campaign.world.files.key.sifting import MAP_FENCE, likely_openings

_ENOUGH_TO_TELL = 300_000
_LINES_TO_TELL = 3000
_ENTRIES_TO_TELL = 300
_LONGEST_LABEL = 200
_HEX_LINE = re.compile(r"\s*(?:(?:-?[0-9]{2}){2,3}|-?[0-9]{2,}\.-?[0-9]{2,})(?:[ \t]+(.*))?")
_QUOTED = re.compile(r"""(?:\b\w{1,20}=)?["“„][^"“”„]*["”“]""")
_PROSE = re.compile(r"[:;!?*]|[.,](?:\s|$)|\s[–—-]\s|\b(?:an?|the|of|with|and|is)\s", re.IGNORECASE)
_ROW = re.compile(r"[\s|*\"]*[0-9]{1,3}(?![0-9d])|\s*\|")
_DICE = re.compile(r"\b[0-9]?d[0-9%]+\b", re.IGNORECASE)


def is_text_mapper(text: str) -> bool:
    """Whether most hexes are drawn with a map's words, which unlike names are in lower case."""
    lines = _after_hexes(_first_lines(text))
    words = [_QUOTED.sub(" ", each).split() for each in lines if _is_drawn(each)]
    known = sum(each[0].islower() and _is_a_maps_word(each[0]) for each in words if each)
    return 2 * known > len(lines)


def is_key(text: str) -> bool:
    """For a file that may be anything. What could as well be a map or a table is not a key."""
    lines = _first_lines(text)
    start = "\n".join(lines)
    if MAP_FENCE.search(start):
        return False
    try:
        if has_a_header(delimited_rows(start) or ()):
            return True
        found = (each for each in findings(start) if isinstance(each, KeyEntry))
        entries = list(islice(found, _ENTRIES_TO_TELL))
    except Unreadable:
        return False
    drawn = sum(map(_is_drawn, _after_hexes(lines)))
    described = sum(map(_is_described, entries))
    if 2 * (drawn - described) >= max(len(entries), len(_after_hexes(lines))):
        return False
    if 2 * sum(map(_is_a_table, entries)) >= len(entries):
        return False
    piped = "\n".join(line for line in lines if "|" in line)
    return has_a_header(list(markdown_lines(piped))) or _is_numbered_by_hex(entries, lines)


def _first_lines(text: str) -> list[str]:
    return text[:_ENOUGH_TO_TELL].splitlines()[:_LINES_TO_TELL]


def _after_hexes(lines: list[str]) -> list[str]:
    return [match[1] or "" for line in lines if (match := _HEX_LINE.fullmatch(line))]


def _is_drawn(rest: str) -> bool:
    bare = _QUOTED.sub(" ", rest).strip()
    words = bare.split()
    if _PROSE.search(bare):
        return False
    names_terrain = len(words) < 4 and any(map_words.names_terrain(e.lower()) for e in words)
    return len(words) < 2 or words[0].islower() or names_terrain or all(map(_is_a_maps_word, words))


def _is_a_maps_word(word: str) -> bool:
    return word.casefold() in map_words.COLORS or bool(map_words.icon_meaning(word.casefold()))


def _is_described(entry: KeyEntry) -> bool:
    """A name with a sentence beneath it, and not a map's label with a dash in it."""
    is_labeled = _QUOTED.search(entry.name + entry.text[:_LONGEST_LABEL])
    return bool(entry.name) and entry.text[:1].isupper() and not is_labeled


def _is_a_table(entry: KeyEntry) -> bool:
    """As under the title “Hex 0304 encounters”."""
    lines = [line for line in entry.text.splitlines() if any(map(str.isalnum, line))]
    rows = [line for line in lines if _ROW.match(line)]
    return len(rows) > 1 and all(_ROW.match(line) or _DICE.search(line) for line in lines)


def _is_numbered_by_hex(entries: list[KeyEntry], lines: list[str]) -> bool:
    """And not by weights such as 1000, ranges such as 1,2 and 3,6, or the 111 of three dice."""
    if any(re.match(r"[\s|\"]*0[0-9]\.?[0-9]{2}[\s|\",;]", line) for line in lines):
        return True
    openings = likely_openings(lines).values()
    if any(each.is_certain for each in openings):
        return True
    hexes = [each.hex for each in entries]
    are_round = all(each.row % 10 == 0 for each in hexes)
    are_ranges = all(each.column <= each.row for each in hexes) and all(
        above.row < below.column for above, below in pairwise(hexes)
    )
    spellings = {each.spelling for each in openings if not each.runs_on}
    are_most_rows = 2 * len(entries) > sum(bool(_ROW.match(line)) for line in lines)
    return are_most_rows and bool(spellings - {Spelling.SHORT}) and not (are_round or are_ranges)
