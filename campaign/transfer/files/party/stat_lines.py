"""Members written as in an adventure: "Wat (porter): AC 9 [10], HD ½ (2hp), MV 120', ML 6"."""

import re

from campaign.parsing.cells import without_markup
from campaign.transfer.files.party import headings
from campaign.transfer.files.party.plain_lists import without_bullet
from campaign.transfer.files.party.records import Cell, Record, RecordTable

_LONGEST, _FEWEST_FIGURES = 600, 3
_FIRST = re.compile(r"\b(?:AC|Armou?r Class):? ?[-−–]?[0-9]")
_LABEL = re.compile(
    r"(?:^|(?<=[ ,;]))(AC|Armou?r Class|HD|HP|hp|Hit Dice|#AT|Att(?:acks)?|THAC0|Dmg|D(?=:? [0-9]d)"
    r"|MV|Move(?:ment)?|SV|Save|Saving Throws|ML|Morale|AL|Alignment|XP|NA|TT"
    r"|STR|INT|WIS|DEX|CON|CHA|Wage)(?::? |:)"
)
_HIT_POINTS = re.compile(r"\(([0-9]{1,3}) ?hp\)", re.IGNORECASE)
_WHO = re.compile(r"([^\W\d][^(,:]*?)(?: ?[(,:] ?(.*?)\)?)?")


def read_stat_lines(text: str) -> list[RecordTable]:
    """Nothing, unless each line is someone's figures, or the name of those on the next."""
    records, name = list[Record](), ""
    for row, typed in enumerate(text.splitlines(), 1):
        line = without_markup(without_bullet(typed[:_LONGEST].strip("# ")))
        if start := _FIRST.search(line):
            record = _record(line[: start.start()] or name, line[start.start() :], row)
            if not record:
                return []
            records.append(record)
            name = ""
        elif line and name:
            return []
        elif line:
            name = line
    columns = {key: cell.heading for record in records for key, cell in record.items()}
    table = RecordTable("", tuple(columns.values()), list(columns), records)
    return [table] if records and not name else []


def _record(who: str, figures: str, row: int) -> Record:
    parts = _LABEL.split(figures)[1:]
    named = _WHO.fullmatch(who.strip(" :;,.(-–—"))
    if not named or len(parts) < 2 * _FEWEST_FIGURES:
        return {}
    cells = {"Name": named[1], "Class": named[2]}
    if hit_points := _HIT_POINTS.search(figures):
        cells["HP"] = hit_points[1]
    for label, figure in zip(parts[::2], parts[1::2], strict=True):
        closed = figure.count(")") <= figure.count("(")
        cells["HD" if label == "Hit Dice" else label] = figure.strip(" ,;." if closed else " ,;.)")
    return {
        key: Cell(text, row, label)
        for label, text in cells.items()
        if text and (key := headings.meaning(label)) in headings.OF_A_MEMBER
    }
