"""A cave as the GM prepares it: passages, and the chambers that they join."""

import msgspec

from rules.core.value import LabeledChoice, Value
from rules.state.places import OUTSIDE, Spot


class PassageKind(LabeledChoice):
    GRAVE = "grave"
    CRAWL = "crawl"
    SQUEEZE = "squeeze"


class Impediment(LabeledChoice):
    NONE = "none"
    WATER = "water"
    UNDERWATER = "underwater"
    RUBBLE = "rubble"
    OTHER = "other"


class Chamber(Value, frozen=True):
    number: int
    name: str

    def spot_in(self, cave: int) -> Spot:
        return Spot(cave, self.number) if self.number else OUTSIDE


OPEN_AIR = Chamber(0, "Outside")


class Passage(Value, frozen=True):
    """A `winding` passage cannot be seen whole."""

    number: int
    cave: int
    start: Chamber
    end: Chamber
    kind: PassageKind = msgspec.field(default=PassageKind.CRAWL, name="bore")
    feet: int = 60
    name: str = ""
    handholds: bool = False
    dark: bool = False
    winding: bool = False
    impediment: Impediment = Impediment.NONE
    single_roll: bool = False
    notes: str = ""

    @property
    def title(self) -> str:
        return self.name or f"the {self.feet:,} ft {self.kind}"

    @property
    def ends(self) -> tuple[Spot, Spot]:
        return self.spot_of(self.start), self.spot_of(self.end)

    def spot_of(self, chamber: Chamber) -> Spot:
        return chamber.spot_in(self.cave)

    def behind(self, *, onward: bool) -> Chamber:
        return self.start if onward else self.end

    def ahead(self, *, onward: bool) -> Chamber:
        return self.end if onward else self.start

    def at(self, feet: int | None) -> Spot:
        return Spot(self.cave, self.number, feet)

    def feet_to(self, spot: Spot) -> int | None:
        """How far from the start a spot is, if it is in this passage or at one of its ends."""
        if spot.place == self.number:
            return min(spot.feet or 0, self.feet)
        return dict(zip(self.ends, (0, self.feet), strict=True)).get(spot)

    def along(self, feet: int, *, onward: bool) -> int:
        """Between feet from the start and feet from where one came in, either way."""
        return feet if onward else self.feet - feet


class Cave(Value, frozen=True):
    number: int
    name: str
    passages: tuple[Passage, ...] = ()
    notes: str = ""
    chamber_notes: dict[int, str] = {}

    @property
    def chambers(self) -> list[Chamber]:
        joined = (chamber for each in self.passages for chamber in (each.start, each.end))
        return list(dict.fromkeys([OPEN_AIR, *joined]))

    @property
    def place_names(self) -> dict[int, str]:
        chambers = {each.number: each.name for each in self.chambers[1:]}
        return chambers | {each.number: each.title for each in self.passages}
