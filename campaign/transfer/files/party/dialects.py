"""Which game a roster is written for, and how that game's is read."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from campaign.transfer.files.party import columns, headings
from campaign.transfer.files.party.fifth_rosters import CHECKS, FifthRow
from campaign.transfer.files.party.guesses import Question
from campaign.transfer.files.party.old_school_rosters import OldSchoolRow
from campaign.transfer.files.party.records import OTHER, Cell, RecordTable
from campaign.transfer.files.party.rosters import RosterRow
from rules.core.abilities import SAVES, Training
from rules.systems.fifth.system import FIFTH
from rules.systems.old_school.system import OLD_SCHOOL
from rules.systems.system import GameSystem

Ask = Callable[[Question, bool], bool]
_ANYTHING = "."
_ENOUGH_TO_TELL = 50


@dataclass(frozen=True)
class Dialect:
    """`signs` has, by a column's key, what only this game's rosters have in its cells or heading.

    `settle` rewrites the columns whose meaning shows only in their cells.
    """

    game: GameSystem
    row: type[RosterRow]
    settle: Callable[[RecordTable, Ask], None]
    signs: dict[str, str]
    other_keys: frozenset[str] = frozenset()

    @property
    def keys(self) -> set[str]:
        return {*self.row.READERS, *self.other_keys}

    def count_signs(self, tables: Sequence[RecordTable]) -> int:
        return len({key for key, cell in _cells(tables) if self._is_a_sign(key, cell)})

    def _is_a_sign(self, key: str, cell: Cell) -> bool:
        sign = self.signs.get(OTHER if key.startswith(OTHER) else key)
        return bool(sign and re.search(sign, f"{cell.heading}\n{cell.text[:80]}".casefold()))


_BY_THE_TURN = r"\n(?:(?:90|1[0-9]0|2[0-9]0)\b|[0-9]+\W{0,4}\([0-9]+\W*$)"
_SHORT_LEVEL = r"\n(?:n[mh]|normal (?:hu)?man|(?:[fcmtdeh]|m-?u) ?[0-9]{1,2})$"
_FIFTH = Dialect(
    FIFTH,
    FifthRow,
    columns.settle_fifth,
    {
        **dict.fromkeys((*CHECKS, *Training, "exhaustion", "hit_dice", "lands"), _ANYTHING),
        "passive": "pass",
        "speed": r"\n(?:25|30|35)(?: ft\.?)?$",
        "saves": r"\n.*\b(?:str|dex|con|int|wis|cha)",
        "class": "rogue|warlock|sorcerer|artificer",
        OTHER: "^(?:prof|inspiration|subclass|spell (?:save )?dc)",
    },
    frozenset({"lands"}),
)
_OLD_SCHOOL = Dialect(
    OLD_SCHOOL,
    OldSchoolRow,
    columns.settle_old_school,
    {
        **dict.fromkeys((*SAVES[1:], "ascending", "morale"), _ANYTHING),
        **dict.fromkeys(("speed", "movement"), _BY_THE_TURN),
        **dict.fromkeys(("weight", "weight_each", "weight_of_all"), r"\b(?:cn|coins?)\b"),
        **dict.fromkeys(("darkvision", "traits"), "infra"),
        "armor_class": r"\n(?:-[0-9]|[0-7])\b|\[[0-9]+\]",
        "saves": rf"{_SHORT_LEVEL}|\n(?:\D*[0-9]{{1,2}}\b){{5}}",
        "level": _SHORT_LEVEL,
        "class": f"{_SHORT_LEVEL}|magic.?user",
        OTHER: "^thac[0o]",
    },
)
DIALECTS = {each.game.key: each for each in (_FIFTH, _OLD_SCHOOL)}
_OF_ANY_GAME = _FIFTH.keys | _OLD_SCHOOL.keys


def dialect_of(tables: Sequence[RecordTable], game: GameSystem | None, ask: Ask) -> Dialect:
    """That of the campaign's game, unless the tables have more signs of another."""
    if game is None:
        game = OLD_SCHOOL if _has_level_zero(tables) and not _FIFTH.count_signs(tables) else FIFTH
        ask = _as_guessed
    own = DIALECTS[game.key]
    likeliest = max((own, *DIALECTS.values()), key=lambda each: each.count_signs(tables))
    question = Question(
        "The table is taken to be", f"for {likeliest.game.name}", f"for {game.name}"
    )
    return likeliest if likeliest is not own and ask(question, True) else own


def fit(table: RecordTable, dialect: Dialect, ask: Ask) -> None:
    """Leave it only the columns that the game has, each under the key that it is read by."""
    dialect.settle(table, ask)
    table.leave_out_columns(_OF_ANY_GAME - dialect.keys - headings.OF_A_THING)


def _as_guessed(question: Question, guess: bool) -> bool:
    return guess


def _has_level_zero(tables: Sequence[RecordTable]) -> bool:
    return any(key == "level" and cell.text == "0" for key, cell in _cells(tables))


def _cells(tables: Sequence[RecordTable]) -> Iterator[tuple[str, Cell]]:
    for table in tables:
        for record in table.records[:_ENOUGH_TO_TELL]:
            yield from record.items()
