"""Rolling on a table, and on those that its rows lead to."""

import re
from collections.abc import Sequence

from rules.core.dice import Dice, DiceScope, DiceSum, Purpose
from rules.core.value import Value
from rules.state.encounter import Threat
from rules.state.events.travel import ThreatNamed
from rules.state.events.world import RolledNumber, TableRolled
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.world.table_choice import table_of
from rules.world.table_names import TablesByName
from rules.world.tables import EncounterTable, TableRow

MOST_ROLLS = 10
MOST_DICE = 100
_AGAIN = re.compile(r"roll (?:again|(twice))\b", re.IGNORECASE)
_DICE = re.compile(
    r"(?<![\w.])([0-9]{0,3})d([1-9][0-9]{0,2})(?: ?([-+−–]) ?([0-9]{1,3})(?![0-9d]))?(?!\w)",
    re.IGNORECASE,
)


class TableResult(Value, frozen=True):
    """A roll on a table, with those that it led to. `rows` are the ones that came up."""

    rolls: tuple[TableRolled, ...]
    rows: tuple[TableRow, ...]
    is_happening: bool

    @property
    def text(self) -> str:
        return " · ".join(each.text.rstrip(".") for each in self.rolls if each.text)

    @property
    def threat(self) -> Threat:
        threat = Threat()
        for row in self.rows:
            if row.stealth is not None:
                threat = threat.but(stealth=row.stealth)
            if row.perception is not None:
                threat = threat.but(perception=row.perception)
        return threat


def roll_on_tables(
    party: Party, tables: Sequence[EncounterTable], dice: Dice, *, night: bool
) -> Outcome:
    """Roll what a waiting encounter is. It stays the GM's secret until they name the threat."""
    met = party.today.encounter
    table = table_of(met, party.today, tables, night=night) if met else None
    if met is None or table is None:
        return Outcome(party)
    result = roll_table(table, tables, met.dice_place, party.day, dice)
    met = met.against(result.threat).but(rolled=result.text, is_happening=result.is_happening)
    return Outcome(party.with_today(encounter=met), (*result.rolls, ThreatNamed(met)))


def roll_by_name(
    name: str, tables: Sequence[EncounterTable], day: int, moment: str, dice: Dice
) -> tuple[TableRolled, ...]:
    """Nothing, if there is no such table."""
    table = TablesByName(tables).named(name)
    return roll_table(table, tables, moment, day, dice).rolls if table else ()


def roll_table(
    first: EncounterTable, tables: Sequence[EncounterTable], moment: str, day: int, dice: Dice
) -> TableResult:
    """`moment` begins the dice's keys. The result is a happening if no creature is part of it."""
    by_name = TablesByName(tables)
    rolls: list[TableRolled] = []
    rows, happenings = [], []
    # With each table, whether a happening led to it.
    waiting = [(first, False)]
    while waiting and len(rolls) < MOST_ROLLS:
        table, is_happening = waiting.pop()
        rolled, row = _roll_once(table, f"{moment} table {len(rolls)}", day, dice)
        rolls.append(rolled)
        if row:
            rows.append(row)
            is_happening = is_happening or row.is_happening
        if row and (again := _AGAIN.match(row.text)):
            waiting += [(table, is_happening)] * (2 if again[1] else 1)
        elif row and (following := by_name.led_to(row)) and following is not table:
            waiting.append((following, is_happening))
        else:
            happenings.append(is_happening)
    return TableResult(tuple(rolls), tuple(rows), bool(happenings) and all(happenings))


def _roll_once(
    table: EncounterTable, place: str, day: int, dice: Dice
) -> tuple[TableRolled, TableRow | None]:
    faces = tuple(
        DiceScope(dice, day, f"{place} die {n}").one(Purpose.TABLE, sides)
        for n, sides in enumerate(table.dice)
    )
    row = table.row_for(sum(face.value for face in faces))
    text, counts = _counted(row.text if row else "", day, place, dice)
    return TableRolled(table.name, faces, text, counts), row


def _counted(text: str, day: int, place: str, dice: Dice) -> tuple[str, tuple[RolledNumber, ...]]:
    """The text with each sum of dice in it rolled."""
    counts: list[RolledNumber] = []

    def rolled(match: re.Match[str]) -> str:
        count, sides, sign, bonus = match.groups()
        added = int(bonus or 0) * (1 if sign == "+" else -1)
        wanted = DiceSum(int(count or 1), int(sides), added)
        if not 0 < wanted.count <= MOST_DICE:
            return match[0]
        scope = DiceScope(dice, day, f"{place} count {len(counts)}")
        (faces,) = scope.throw([scope.take(Purpose.HOW_MANY, wanted.sides, count=wanted.count)])
        counts.append(RolledNumber(wanted, faces))
        return str(max(1, wanted.total(faces)))

    return _DICE.sub(rolled, text), tuple(counts)
