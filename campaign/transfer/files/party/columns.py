"""Columns whose meaning shows only in their cells, taken together."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import dropwhile, pairwise

from campaign.transfer.files.party.gear_lists import weighs_in_coins
from campaign.transfer.files.party.guesses import Question
from campaign.transfer.files.party.records import OTHER, Cell, Record, RecordTable
from rules.core.abilities import Ability, Skill
from rules.systems.old_school.catalog import CATALOG

_LEAST_PASSIVE, _LARGEST_MODIFIER = 8, 5
_PASSIVE = Question("“Perception” is taken to be", "the passive score", "a bonus")
_MODIFIERS = Question("The abilities are taken to be", "modifiers", "scores")
_AS_ABOVE = Question("Gear with no holder is taken to be", "the holder’s above it", "in the stores")
_BY_THE_ROUND = Question("Movement is taken to be", "feet in a round", "feet in a turn")
_IN_COINS = Question("Weights are taken to be", "in coins", "in pounds")
_WEIGHT = re.compile(r"(?:[0-9]+ )?weight\w*")
_HAS_A_UNIT = re.compile(r"\b(?:cn|coins?|lbs?|pounds|kg|oz|g)\b")
_MOST_IN_A_ROUND, _STEP_IN_A_TURN = 80, 30
# On an old-school roster, this word by itself is the armor.
_CHAIN = re.compile(r"((?:^|[,;] ?)chain)(?= ?(?:[,;+&]|and |$))", re.IGNORECASE)
_FIRST_FIGURE = re.compile(r"(-?[0-9]{1,3})(?![0-9])[^0-9\"”″]*")


def settle_fifth(table: RecordTable, ask: Callable[[Question, bool], bool]) -> None:
    perception = _figures(table, Skill.PERCEPTION)
    if perception and "passive" not in table.keys and max(perception) >= _LEAST_PASSIVE:
        looks_passive = min(perception) >= _LEAST_PASSIVE and max(perception) >= 10
        if ask(_PASSIVE, looks_passive):
            _as_passive_scores(table)


def settle_old_school(table: RecordTable, ask: Callable[[Question, bool], bool]) -> None:
    if "passive" in table.keys and table.headings[table.keys.index("passive")].casefold() == "pp":
        table.rename("passive", "platinum")
    if table.is_an_export:
        return
    for key in (each for each in table.keys if _WEIGHT.fullmatch(each)):
        _settle_weights(table, key, ask)
    for record in table.records:
        for key in record.keys() & {"worn", "belongings"}:
            record[key] = record[key].but(text=_CHAIN.sub(r"\1 mail", record[key].text))
    key = "movement" if "movement" in table.keys else "speed"
    if (feet := _lone_figures(table, key)) and max(feet) <= _MOST_IN_A_ROUND:
        is_odd = any(each % _STEP_IN_A_TURN for each in feet) or max(feet) == _STEP_IN_A_TURN
        if ask(_BY_THE_ROUND, is_odd and not _has_two_figures(table, key)):
            table.rename(key, "by_the_round")


def _settle_weights(table: RecordTable, key: str, ask: Callable[[Question, bool], bool]) -> None:
    bare = [e for e in table.records if key in e and not re.search("[a-z]", e[key].text.casefold())]
    if not bare or _HAS_A_UNIT.search(bare[0][key].heading.casefold()):
        return
    if ask(_IN_COINS, weighs_in_coins(bare, key, CATALOG)):
        for record in bare:
            record[key] = record[key].but(heading=f"{record[key].heading} (cn)")


def _lone_figures(table: RecordTable, key: str) -> list[int]:
    """From the cells of a column that have one figure, and no other to explain it."""
    matches = (_FIRST_FIGURE.fullmatch(each[key].text) for each in table.records if key in each)
    return [int(each[1]) for each in matches if each and not re.search("mi|turn|round", each[0])]


def _has_two_figures(table: RecordTable, key: str) -> bool:
    return any(re.search(r"[0-9]\D+[0-9]", e[key].text) for e in table.records if key in e)


def settle(table: RecordTable, ask: Callable[[Question, bool], bool]) -> None:
    """Rewrite a table's records as their headings should have had them."""
    abilities = [] if table.is_an_export else _figures(table, *Ability)
    if len(abilities) > 2 and max(abilities) <= _LARGEST_MODIFIER and ask(_MODIFIERS, True):
        _as_modifiers(table)
    if table.lists_gear and not {"quantity", "holder"} & set(table.keys):
        _count_by_holder(table)
    if table.lists_gear and not table.is_an_export:
        _settle_holders(table.records, ask)


def _settle_holders(records: list[Record], ask: Callable[[Question, bool], bool]) -> None:
    """A holder may be written once beside all their things, as merged cells have it."""
    held = list(dropwhile(lambda each: "holder" not in each, records))
    names = [each["holder"].text for each in held if "holder" in each]
    blanks = sum("item" in each and "holder" not in each for each in held)
    looks_merged = 1 < len(set(names)) == len(names) <= blanks and held[0] is records[0]
    if blanks and ask(_AS_ABOVE, looks_merged):
        for above, record in pairwise(held):
            record.setdefault("holder", above["holder"])


def _figures(table: RecordTable, *keys: str) -> list[int]:
    """The cells of these columns that are whole numbers, unless any has a plus sign."""
    texts = [record[key].text for record in table.records for key in keys if key in record]
    if any(each.startswith("+") for each in texts):
        return []
    return [int(each) for each in texts if re.fullmatch("-?[0-9]{1,6}", each)]


def _as_passive_scores(table: RecordTable) -> None:
    for record in table.records:
        if Skill.PERCEPTION in record:
            record["passive"] = record.pop(Skill.PERCEPTION)


def _as_modifiers(table: RecordTable) -> None:
    for record in table.records:
        for key in record.keys() & {*Ability}:
            record[key] = record[key].but(heading=f"{record[key].heading} modifier")


def _count_by_holder(table: RecordTable) -> None:
    """A gear list may have a column of quantities for each holder."""
    others = _columns_of_counts(table)
    if len(others) < 2:
        return
    counted: list[Record] = []
    for record in table.records:
        shared = {key: cell for key, cell in record.items() if not key.startswith(OTHER)}
        for cell in (cell for key, cell in record.items() if key in others):
            counted.append(shared | {"quantity": cell, "holder": Cell(cell.heading, cell.row, "")})
    table.records = counted
    table.keys = ["quantity" if each in others else each for each in table.keys]
    table.warnings.append("Each column of numbers is taken for one holder’s quantities.")


def _columns_of_counts(table: RecordTable) -> set[str]:
    """Those of no known meaning whose cells are mostly whole numbers."""
    lead = Counter[str]()
    for record in table.records:
        for key, cell in record.items():
            lead[key] += 1 if cell.text.isdecimal() else -1
    return {key for key, count in lead.items() if count > 0 and key.startswith(OTHER)}
