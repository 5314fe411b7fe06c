from collections.abc import Iterable
from typing import Any, Protocol, TypeVar, cast

from rules.core.errors import Refused
from rules.core.value import LabeledChoice, Value, Who
from rules.state.astray import Astray
from rules.state.character import Character, Presence
from rules.state.gear import Gear, Stowage, Use
from rules.state.hexes import Hex
from rules.state.layers import Layer, Links
from rules.state.places import OUTSIDE, Spot
from rules.state.plan import Pursuit
from rules.state.position import Position
from rules.state.today import Today

# Looking a member up on its enumeration is slow, and the rules ask who is here very often.
_HERE = Presence.HERE


class Project(Value, frozen=True):
    number: int
    name: str
    pursuit: Pursuit = Pursuit.CRAFT
    minutes: int = 0
    target: int | None = None

    @property
    def finished(self) -> bool:
        return self.target is not None and self.minutes >= self.target


class LeadKind(LabeledChoice):
    LEAD = "lead"
    LOCATION = "location"


class Lead(Value, frozen=True):
    """Something that the party has found and may explore, perhaps a `location` on the map."""

    number: int
    name: str
    kind: LeadKind = LeadKind.LEAD
    note: str = ""
    minutes: int = 0
    closed: bool = False
    location: int | None = None


class HasNumber(Protocol):
    @property
    def number(self) -> int: ...


Row = TypeVar("Row", bound=HasNumber)
NewRow = TypeVar("NewRow", bound=Character | Gear | Project | Lead)


class Party(Value, frozen=True):
    """The whole state of a game.

    Characters are in roster order. `next_number` is the first number that no row has ever
    had. `empty_handed` records that the lack of any supplies is meant. Without a `position`
    the party travels as if there were no map. That, the `fog` and the `trail` are of the map whose
    number is `map_number`, and as the party believes them to be, even when it is `astray`.
    Its `purse` and `coin_count` are as a character's.

    `explored` numbers the chambers and passages that anyone has been through, and `stops_made` the
    locations that have stopped a day.

    `former_numbers` is empty except while an action is run again. It has the rows that the action
    made the first time, so that they keep the numbers by which plans and later edits know them.
    """

    characters: tuple[Character, ...] = ()
    gear: tuple[Gear, ...] = ()
    projects: tuple[Project, ...] = ()
    leads: tuple[Lead, ...] = ()
    day: int = 1
    feet: int = 0
    purse: int = 0
    empty_handed: bool = False
    today: Today = Today()
    next_number: int = 1
    position: Position | None = None
    fog: Layer = Layer()
    trail: Links = Links()
    map_number: int = 0
    explored: tuple[int, ...] = ()
    astray: Astray | None = None
    former_numbers: tuple[tuple[str, int], ...] = ()
    coin_count: int | None = None
    stops_made: tuple[int, ...] = ()

    @property
    def rows(self) -> tuple[Character | Gear | Project | Lead, ...]:
        return (*self.characters, *self.gear, *self.projects, *self.leads)

    @property
    def true_position(self) -> Position | None:
        """For whatever depends on the ground. Players are given a party that is never astray."""
        return self.position and (self.astray.position if self.astray else self.position)

    @property
    def goal(self) -> Hex | None:
        return self.position.stops[-1] if self.position and self.position.stops else None

    @property
    def found_locations(self) -> set[int]:
        return {each.location for each in self.leads if each.location is not None}

    def is_at(self, hex: Hex) -> bool:
        """At its center, as the party believes, so that no route leads there."""
        return self.position is not None and self.position.hex == hex and not self.position.feet

    @property
    def roster(self) -> list[Character]:
        return [each for each in self.characters if each.presence is not Presence.RETIRED]

    @property
    def active(self) -> list[Character]:
        return [each for each in self.characters if each.presence is _HERE and not each.dead]

    @property
    def gear_at_hand(self) -> list[Gear]:
        """Everything but what is lost or cached, and what the away or retired took with them."""
        gone = {each.number for each in self.characters if each.presence is not _HERE}
        return [
            line
            for line in self.gear
            if line.holder not in gone and line.cache is None and not (line.lies and line.is_lost)
        ]

    @property
    def seats(self) -> int:
        return sum(line.seats * line.quantity for line in self.gear_at_hand if line.seats)

    @property
    def has_boats(self) -> bool:
        return self.seats >= len(self.active)

    def character(self, number: int) -> Character:
        return find(self.characters, number, "That member is no longer in the party.")

    def line(self, number: int) -> Gear:
        return find(self.gear, number, "That gear is no longer there.")

    def project(self, number: int | None) -> Project:
        return find(self.projects, number, "That project is no longer there. Choose another.")

    def lead(self, number: int | None) -> Lead:
        return find(self.leads, number, "That lead is no longer there. Choose another.")

    def held_by(self, holder: int | None) -> list[Gear]:
        return [
            line
            for line in self.gear
            if line.holder == holder and line.quantity and line.lies is None and line.cache is None
        ]

    def hands_full(self, number: int) -> int:
        held = (line for line in self.held_by(number) if line.stowage is Stowage.HELD)
        return sum(line.hands * line.quantity for line in held)

    def spot_of(self, holder: int | None) -> Spot:
        """The party's stores stay outside."""
        return OUTSIDE if holder is None else self.character(holder).spot

    def where(self, line: Gear) -> Spot:
        return line.lies or self.spot_of(line.holder)

    def carries(self, holder: int, use: Use) -> bool:
        return any(line.use is use for line in self.held_by(holder))

    def with_today(self, **changes: Any) -> "Party":
        return self.but(today=self.today.but(**changes))

    def with_characters(self, *characters: Character) -> "Party":
        return self.but(characters=_put(self.characters, characters)) if characters else self

    def with_gear(self, *lines: Gear) -> "Party":
        return self.but(gear=_put(self.gear, lines)) if lines else self

    def without_gear(self, *lines: Gear) -> "Party":
        if not lines:
            return self
        gone = {line.number for line in lines}
        return self.but(gear=tuple(line for line in self.gear if line.number not in gone))

    def with_project(self, project: Project) -> "Party":
        return self.but(projects=_put(self.projects, [project]))

    def with_lead(self, lead: Lead) -> "Party":
        return self.but(leads=_put(self.leads, [lead]))

    def numbered(self, row: NewRow) -> tuple["Party", NewRow]:
        """A new row with its number, and the party with that number used up."""
        for former in self.former_numbers:
            description, number = former
            if description == _described(row):
                rest = tuple(each for each in self.former_numbers if each != former)
                return self.but(former_numbers=rest), _with_number(row, number)
        return self.but(next_number=self.next_number + 1), _with_number(row, self.next_number)

    def keeping_numbers(self, before: "Party", after: "Party") -> "Party":
        """Ready to run again the action that once led from `before` to `after`."""
        old = {row.number for row in before.rows}
        made = (row for row in after.rows if row.number not in old)
        return self.but(former_numbers=tuple((_described(row), row.number) for row in made))


def find(rows: Iterable[Row], number: int | None, refusal: str) -> Row:
    for row in rows:
        if row.number == number:
            return row
    raise Refused(refusal)


def _put(rows: Iterable[Row], changed: Iterable[Row]) -> tuple[Row, ...]:
    return tuple({row.number: row for row in (*rows, *changed)}.values())


def _described(row: Character | Gear | Project | Lead) -> str:
    holder = row.holder if isinstance(row, Gear) else None
    return f"{type(row).__name__} {holder} {row.name}"


def _with_number(row: NewRow, number: int) -> NewRow:
    return cast(NewRow, row.but(number=number))


def owner(party: Party, number: int | None) -> Who | None:
    return None if number is None else party.character(number).who
