"""The caves, and who and what is where in them."""

from collections import defaultdict
from dataclasses import dataclass

from campaign.caves import words
from campaign.web.game import Game
from campaign.words.gear import goods
from rules.caving.caves import Cave, Chamber, Passage
from rules.state.character import Character
from rules.state.gear import Gear
from rules.state.places import OUTSIDE, Spot


@dataclass(frozen=True)
class DroppedGear:
    """A dropped pack, or one lost thing. `line` stands for the whole of it."""

    line: Gear
    name: str
    spot: Spot


@dataclass(frozen=True)
class ChamberShown:
    chamber: Chamber
    members: list[Character]
    heaps: list[DroppedGear]


@dataclass(frozen=True)
class PassageShown:
    """`back` is whether the party would cross it from its end, as they stand."""

    passage: Passage
    features: list[str]
    members: list[Character]
    heaps: list[DroppedGear]
    back: bool


@dataclass(frozen=True)
class CaveShown:
    cave: Cave
    rooms: list[ChamberShown]
    ways: list[PassageShown]
    minutes: int


def read_dropped_gear(game: Game) -> dict[int, list[DroppedGear]]:
    """By the number of the place where they lie."""
    heaps: dict[tuple[Spot, int], DroppedGear] = {}
    for line in game.party.gear:
        if line.lies and line.holder:
            pack = f"{game.party.character(line.holder).name}’s pack"
            heaps.setdefault((line.lies, line.holder), DroppedGear(line, pack, line.lies))
        elif line.lies:
            heaps[line.lies, line.number] = DroppedGear(
                line, goods([(line.name, line.quantity)]), line.lies
            )
    by_place = defaultdict(list)
    for heap in heaps.values():
        by_place[heap.spot.place].append(heap)
    return by_place


def leads_back(game: Game, passage: Passage) -> bool:
    """From where whoever is inside went in, or else from the end where the people are."""
    for each in game.party.active:
        if each.crawl and each.spot.place == passage.number:
            return each.crawl.entrance == passage.ends[1]
    going = [each.spot for each in game.party.active if game.campaign.caving_orders.goes(each)]
    start, end = passage.ends
    return end in going and start not in going


def read_caves(game: Game) -> list[CaveShown]:
    """Those with someone in them first, then the newest. What lies outside is no cave's."""
    heaps = read_dropped_gear(game)
    heaps[OUTSIDE.place] = []

    def at(place: int) -> list[Character]:
        members = game.party.roster if place else game.party.active
        return [each for each in members if each.spot.place == place]

    def shown(cave: Cave) -> CaveShown:
        rooms = [ChamberShown(each, at(each.number), heaps[each.number]) for each in cave.chambers]
        ways = [
            PassageShown(e, words.features(e), at(e.number), heaps[e.number], leads_back(game, e))
            for e in cave.passages
        ]
        return CaveShown(cave, rooms, ways, game.party.today.cave_minutes.get(cave.number, 0))

    entered = {each.spot.cave for each in game.party.active if each.spot != OUTSIDE}
    caves = sorted(game.caves, key=lambda cave: (cave.number not in entered, -cave.number))
    return [shown(cave) for cave in caves]


def read_stranded(game: Game) -> list[Character]:
    """Those whom Undo or Redo has put in a place that has since been deleted."""
    places = _places(game)
    return [each for each in game.party.roster if each.spot.place not in places]


def read_gear_in_no_cave(game: Game) -> list[tuple[DroppedGear, str]]:
    """What lies outside or in a place that has been deleted, each with where."""
    places = _places(game) - {OUTSIDE.place}
    heaps = (
        e for place, here in read_dropped_gear(game).items() if place not in places for e in here
    )
    return [(heap, game.place_name(heap.spot)) for heap in heaps]


def _places(game: Game) -> set[int]:
    return {OUTSIDE.place, *(number for cave in game.caves for number in cave.place_names)}
