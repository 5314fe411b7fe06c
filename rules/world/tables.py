"""Encounter tables, and rolling on them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from rules.core.dice import Dice, DiceScope, DiceSum, Purpose
from rules.core.value import LabeledChoice, Value
from rules.state.events.travel import ThreatNamed
from rules.state.events.world import RolledNumber, TableRolled
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.today import Moment, Threat
from rules.world.table_names import names_in, short_name

ANYWHERE = "anywhere"
ROAD = "road"
MOST_ROLLS = 10
MOST_DICE = 100
_AGAIN = re.compile(r"roll (?:again|(twice))\b", re.IGNORECASE)
_DICE = re.compile(
    r"(?<![\w.])([0-9]{0,3})d([1-9][0-9]{0,2})(?: ?([-+−–]) ?([0-9]{1,3})(?![0-9d]))?(?!\w)",
    re.IGNORECASE,
)


class TimeOfDay(LabeledChoice):
    ALWAYS = "day_and_night"
    DAY = "day"
    NIGHT = "night"


class TableRow(Value, frozen=True):
    low: int
    high: int
    text: str
    stealth: int | None = None
    perception: int | None = None


class EncounterTable(Value, frozen=True):
    """`dice` holds the sides of those that are added up. With no `terrains`, only another
    table's row can lead to it, by giving its name."""

    number: int
    name: str
    dice: tuple[int, ...]
    rows: tuple[TableRow, ...]
    terrains: tuple[str, ...] = ()
    hours: TimeOfDay = TimeOfDay.ALWAYS

    @property
    def results(self) -> range:
        return range(len(self.dice), sum(self.dice) + 1)

    @property
    def gaps(self) -> list[range]:
        return self._spans(0)

    @property
    def overlaps(self) -> list[range]:
        return self._spans(2)

    @property
    def out_of_reach(self) -> list[TableRow]:
        least, most = self.results[0], self.results[-1]
        return [each for each in self.rows if each.high < least or each.low > most]

    @property
    def is_whole(self) -> bool:
        """Whether the rows, in their order, cover each result once."""
        starts = [self.results.start, *(row.high + 1 for row in self.rows)]
        return starts == [*(row.low for row in self.rows), self.results.stop]

    def row_for(self, result: int) -> TableRow | None:
        """Where rows overlap, the first."""
        return next((each for each in self.rows if each.low <= result <= each.high), None)

    def _spans(self, covering: int) -> list[range]:
        """The results that no row covers or, with 2, that two or more do."""
        start, stop = self.results.start, self.results.stop
        changes = Counter({start: 0, stop: 0})
        for row in self.rows:
            changes[min(max(row.low, start), stop)] += 1
            changes[min(max(row.high + 1, start), stop)] -= 1
        edges = sorted(changes)
        counts = accumulate(changes[edge] for edge in edges)
        spans: list[range] = []
        for (low, end), count in zip(pairwise(edges), counts, strict=False):
            if min(2, count) == covering:
                touches = spans and spans[-1].stop == low
                spans.append(range(spans.pop().start if touches else low, end))
        return spans


def table_for(
    tables: Sequence[EncounterTable], places: Sequence[str], *, night: bool
) -> EncounterTable | None:
    """The first of the places that has a table, and its table for the hour before one for both."""
    for place in (*places, ANYWHERE):
        for hours in (TimeOfDay.NIGHT if night else TimeOfDay.DAY, TimeOfDay.ALWAYS):
            for table in tables:
                if place in table.terrains and table.hours is hours:
                    return table
    return None


class TablesByName:
    """Of two with one name, the first. An exact name counts before a short one."""

    def __init__(self, tables: Sequence[EncounterTable]) -> None:
        self._exact = {each.name.casefold(): each for each in reversed(tables)}
        self._short = {short_name(each.name): each for each in reversed(tables)}

    def named(self, name: str) -> EncounterTable | None:
        return self._exact.get(name.casefold())

    def led_to(self, row: TableRow) -> EncounterTable | None:
        whole, inner, short = names_in(row.text)
        return self._exact.get(whole) or self._exact.get(inner) or self._short.get(short)


def leads_among(tables: Sequence[EncounterTable]) -> list[list[str]]:
    """For each table, the names of the others that lead to it."""
    by_name = TablesByName(tables)
    sources: dict[int, dict[str, None]] = {id(each): {} for each in tables}
    for table in tables:
        for row in table.rows:
            if (target := by_name.led_to(row)) and target is not table:
                sources[id(target)][table.name] = None
    return [list(sources[id(each)]) for each in tables]


def roll_on_tables(
    party: Party, tables: Sequence[EncounterTable], dice: Dice, *, night: bool
) -> Outcome:
    """Roll what a waiting encounter is. It stays the GM's secret until they name the threat."""
    today = party.today
    met = today.encounter
    places = (ROAD, today.terrain) if today.by_road else (today.terrain,)
    night = met is not None and (met.moment is Moment.NIGHT or (night and met.moment is Moment.LEG))
    table = table_for(tables, places, night=night) if met else None
    if met is None or table is None:
        return Outcome(party)
    events, threat = [], Threat()
    for rolled, row in _rolls(table, tables, f"{met.moment} {met.hour}", party.day, dice):
        events.append(rolled)
        if row and row.stealth is not None:
            threat = threat.but(stealth=row.stealth)
        if row and row.perception is not None:
            threat = threat.but(perception=row.perception)
    met = met.against(threat).but(rolled=" · ".join(e.text.rstrip(".") for e in events if e.text))
    return Outcome(party.with_today(encounter=met), (*events, ThreatNamed(met)))


def roll_by_name(
    name: str, tables: Sequence[EncounterTable], day: int, moment: str, dice: Dice
) -> tuple[TableRolled, ...]:
    """Nothing, if there is no such table. `moment` begins the dice's keys."""
    table = TablesByName(tables).named(name)
    return tuple(rolled for rolled, _ in _rolls(table, tables, moment, day, dice)) if table else ()


def _rolls(
    first: EncounterTable, tables: Sequence[EncounterTable], moment: str, day: int, dice: Dice
) -> Iterator[tuple[TableRolled, TableRow | None]]:
    by_name = TablesByName(tables)
    waiting = [first]
    for depth in range(MOST_ROLLS):
        if not waiting:
            return
        table = waiting.pop()
        place = f"{moment} table {depth}"
        faces = tuple(
            DiceScope(dice, day, f"{place} die {n}").one(Purpose.TABLE, sides)
            for n, sides in enumerate(table.dice)
        )
        row = table.row_for(sum(face.value for face in faces))
        text, counts = _counted(row.text if row else "", day, place, dice)
        yield TableRolled(table.name, faces, text, counts), row
        if row and (again := _AGAIN.match(row.text)):
            waiting += [table] * (2 if again[1] else 1)
        elif row and (following := by_name.led_to(row)) and following is not table:
            waiting.append(following)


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
