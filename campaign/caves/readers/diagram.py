"""A cave's diagram with everyone on it, for `caves/diagram.html`."""

from dataclasses import dataclass

from campaign.caves.drawing import Lanes, Row, lay_out
from campaign.caves.readers.caves import DroppedGear, leads_back, read_dropped_gear
from campaign.web.game import Game
from rules.caving.caves import Cave, Chamber, Passage
from rules.caving.explored import known_chambers, known_passages, known_places
from rules.state.character import Character


@dataclass(frozen=True)
class Stop:
    """A chamber or a passage. Each `x` is in pixels, and so is each line that is `passing`.

    A passage names its `source` unless that is the chamber just above. `back` is whether the party
    would cross it from its end.
    """

    chamber: Chamber | None
    passage: Passage | None
    members: list[Character]
    heaps: list[DroppedGear]
    notes: str
    is_explored: bool
    x: int
    source_x: int
    passing: list[int]
    above: bool
    below: bool
    source: str
    back: bool


@dataclass(frozen=True)
class Diagram:
    cave: int
    width: int
    stops: list[Stop]
    is_the_gms: bool


def read_diagram(game: Game, cave: Cave) -> Diagram | None:
    """A player gets only what the party has been through. None if there is nothing to draw."""
    party, is_the_gms = game.party, game.seat is None
    if is_the_gms:
        rows = lay_out(cave.chambers, cave.passages)
    else:
        rows = lay_out(known_chambers(cave, party), known_passages(cave, party))
    if len(rows) < 2:
        return None
    lanes, known = Lanes(1 + max(row.lane for row in rows)), known_places(party)
    heaps = read_dropped_gear(game) if is_the_gms else {}

    def stop(row: Row, before: Row) -> Stop:
        place = row.place
        passage = place if isinstance(place, Passage) else None
        people = party.roster if place.number else party.active
        notes = passage.notes if passage else cave.chamber_notes.get(place.number, "")
        return Stop(
            chamber=place if isinstance(place, Chamber) else None,
            passage=passage,
            members=[each for each in people if each.spot.place == place.number],
            heaps=heaps.get(place.number, []) if place.number else [],
            notes=notes if is_the_gms else "",
            is_explored=place.number in known,
            x=lanes.x(row.lane),
            source_x=lanes.x(row.source_lane),
            passing=[lanes.x(lane) for lane in row.passing],
            above=row.above,
            below=row.below,
            source=row.source.name if row.source and row.source != before.place else "",
            back=bool(is_the_gms and passage and leads_back(game, passage)),
        )

    stops = list(map(stop, rows, [rows[0], *rows]))
    return Diagram(cave.number, lanes.width, stops, is_the_gms)
