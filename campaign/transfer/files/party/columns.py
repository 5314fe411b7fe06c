"""Columns whose meaning shows only in their cells, taken together."""

import re
from dataclasses import replace

from campaign.transfer.files.party.records import OTHER, Cell, Record, RecordTable
from rules.core.abilities import Ability, Skill

_LEAST_PASSIVE, _LARGEST_MODIFIER = 8, 5


def settle(table: RecordTable) -> list[str]:
    """Rewrite a table's records as their headings should have had them, and say what was done."""
    return [*_passive_scores(table), *_modifiers(table), *_counts_by_holder(table)]


def _figures(table: RecordTable, *keys: str) -> list[int]:
    """The cells of these columns, if all are whole numbers with no plus sign."""
    texts = [record[key].text for record in table.records for key in keys if key in record]
    is_bare = all(re.fullmatch("-?[0-9]{1,6}", each) for each in texts)
    return list(map(int, texts)) if is_bare else []


def _passive_scores(table: RecordTable) -> list[str]:
    figures = _figures(table, Skill.PERCEPTION)
    if "passive" in table.keys or not figures or min(figures) < _LEAST_PASSIVE or max(figures) < 10:
        return []
    for record in table.records:
        if Skill.PERCEPTION in record:
            record["passive"] = record.pop(Skill.PERCEPTION)
    return ["Perception is taken for the passive score. Give a bonus its sign, such as +10."]


def _modifiers(table: RecordTable) -> list[str]:
    figures = _figures(table, *Ability)
    if len(figures) < 3 or max(figures) > _LARGEST_MODIFIER:
        return []
    for record in table.records:
        for key in record.keys() & {*Ability}:
            record[key] = replace(record[key], text=f"{int(record[key].text):+}")
    return ["The abilities are all 5 or less, so they are taken for modifiers."]


def _counts_by_holder(table: RecordTable) -> list[str]:
    """A gear list with a column of quantities for each holder."""
    others = [each for each in table.keys if each.startswith(OTHER) and _figures(table, each)]
    if len(others) < 2 or not table.lists_gear or {"quantity", "holder"} & set(table.keys):
        return []
    counted: list[Record] = []
    for record in table.records:
        for cell in (record[key] for key in others if key in record):
            counted.append(record | {"quantity": cell, "holder": Cell(cell.heading, cell.row, "")})
    table.records = counted
    table.keys = ["quantity" if each in others else each for each in table.keys]
    return ["Each column of numbers is taken for one holder’s quantities."]
