"""Encounter tables, and rolling on them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, product

from rules.core.dice import Dice, DiceScope, DiceSum, Purpose
from rules.core.value import LabeledChoice, Value
from rules.state.events.travel import ThreatNamed
from rules.state.events.world import RolledNumber, TableRolled
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import WATERS
from rules.state.today import Encounter, Moment, Threat, Today
from rules.world.table_names import names_in, short_name

ANYWHERE = "anywhere"
ROAD = "road"
RIVER = "river"
OPEN_WATER = "open_water"
ANY_SITE = "any_site"
_WATERS = {each.key for each in WATERS}
# Their tables come before one for the whole region, which is about its land.
_BEFORE_THE_REGION = {ROAD, RIVER, OPEN_WATER, *_WATERS}
# The name of the table that a hunt rolls on.
GAME = "Game"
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
    """One that `is_happening` is no creature, but a thing that happens or is found."""

    low: int
    high: int
    text: str
    stealth: int | None = None
    perception: int | None = None
    is_happening: bool = False


class EncounterTable(Value, frozen=True):
    """`dice` holds the sides of those that are added up.

    It belongs to its `terrains`, which may also be such as `RIVER` and `ANYWHERE`, but with
    `regions` only within those. It also belongs to its `sites`. If it has none of these, another
    table's row can still lead to it, by giving its name.
    """

    number: int
    name: str
    dice: tuple[int, ...]
    rows: tuple[TableRow, ...]
    terrains: tuple[str, ...] = ()
    hours: TimeOfDay = TimeOfDay.ALWAYS
    regions: tuple[str, ...] = ()
    sites: tuple[int, ...] = ()

    @property
    def places(self) -> list[tuple[str, str]]:
        """Each terrain with each region, or with "" if it keeps to none."""
        if not self.regions:
            return [(terrain, "") for terrain in self.terrains]
        return list(product(self.terrains or (ANYWHERE,), self.regions))

    def belongs_to(self, terrain: str, region: str) -> bool:
        if not region:
            return terrain in self.terrains and not self.regions
        return region in self.regions and terrain in (self.terrains or (ANYWHERE,))

    def without_terrain(self, key: str) -> "EncounterTable":
        """With the last go its regions, or it would be for the whole of them."""
        terrains = tuple(each for each in self.terrains if each != key)
        return self.but(terrains=terrains, regions=self.regions if terrains else ())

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


def places_of(today: Today) -> tuple[str, ...]:
    """What the party is on, the most particular first."""
    if today.terrain in _WATERS:
        return (*[ROAD] * today.by_road, today.terrain, OPEN_WATER)
    return (*[RIVER] * today.by_river, *[ROAD] * today.by_road, today.terrain)


def table_for(
    tables: Sequence[EncounterTable], places: Sequence[str], *, night: bool, region: str = ""
) -> EncounterTable | None:
    """That of the most particular place that has one for the hour."""
    for place, within in _most_particular_first(places, region):
        there = [each for each in tables if each.belongs_to(place, within)]
        if table := _for_the_hour(there, night=night):
            return table
    return None


def table_at_site(
    tables: Sequence[EncounterTable], site: int, *, night: bool = False, region: str = ""
) -> EncounterTable | None:
    """Its own, or one for any site. What roams the land outside does not come in."""
    for there in (
        [each for each in tables if site in each.sites],
        [each for each in tables if each.belongs_to(ANY_SITE, region)],
        [each for each in tables if each.belongs_to(ANY_SITE, "")],
    ):
        if table := _for_the_hour(there, night=night):
            return table
    return None


def _most_particular_first(places: Sequence[str], region: str) -> Iterator[tuple[str, str]]:
    for place in (*places, ANYWHERE):
        if region:
            yield place, region
        if place in _BEFORE_THE_REGION:
            yield place, ""
    yield from ((place, "") for place in (*places, ANYWHERE))


def _for_the_hour(tables: Sequence[EncounterTable], *, night: bool) -> EncounterTable | None:
    """One for that hour alone comes before one for both."""
    hours = (TimeOfDay.NIGHT if night else TimeOfDay.DAY, TimeOfDay.ALWAYS)
    return next((table for each in hours for table in tables if table.hours is each), None)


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
    met = party.today.encounter
    table = _table_of(met, party.today, tables, night=night) if met else None
    if met is None or table is None:
        return Outcome(party)
    result = roll_table(table, tables, met.dice_place, party.day, dice)
    met = met.against(result.threat).but(rolled=result.text, is_happening=result.is_happening)
    return Outcome(party.with_today(encounter=met), (*result.rolls, ThreatNamed(met)))


def _table_of(
    met: Encounter, today: Today, tables: Sequence[EncounterTable], *, night: bool
) -> EncounterTable | None:
    if met.moment is Moment.HUNT:
        return TablesByName(tables).named(GAME)
    if met.moment is Moment.SITE:
        return table_at_site(tables, met.site, night=night, region=today.region)
    night = met.moment is Moment.NIGHT or (night and met.moment is Moment.LEG)
    return table_for(tables, places_of(today), night=night, region=today.region)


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
