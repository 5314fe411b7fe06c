"""An encounter table: its rows, and the places and hours that it belongs to."""

from collections import Counter
from itertools import accumulate, pairwise, product

from rules.core.value import LabeledChoice, Value

ANYWHERE = "anywhere"
ROAD = "road"
RIVER = "river"
OPEN_WATER = "open_water"
ANY_SITE = "any_site"
HUNT = "hunt"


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
