"""One passage, as the party stands before it or in it."""

from dataclasses import dataclass
from functools import cached_property

from campaign.caves import words
from campaign.caves.readers.caves import DroppedGear, read_dropped_gear
from campaign.caves.readers.lights import Light, read_lights
from campaign.web.game import Game
from rules.caving import clock, contents, rescue, ropes, weariness
from rules.caving.caves import Chamber, Impediment, Passage, PassageKind
from rules.caving.crossing import waiting
from rules.caving.orders import Orders
from rules.caving.passage_modifiers import minutes_of_breath, why_helpless
from rules.core.units import counted, listed
from rules.state.character import Character
from rules.state.clock import camp_minutes, minutes_free
from rules.state.events.caving import RescueMethod
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.reach import groups


@dataclass(frozen=True)
class RescueOption:
    way: RescueMethod
    label: str
    need: str
    cost: str
    missing: str


@dataclass(frozen=True)
class Lying:
    """`is_ahead` when whoever moves next would come to it."""

    heap: DroppedGear
    where: str
    is_ahead: bool


@dataclass(frozen=True)
class Scene:
    """Unless it `is_headed`, nothing says which way people are going, and `onward` is arbitrary."""

    game: Game
    passage: Passage
    onward: bool
    is_headed: bool = True

    @property
    def party(self) -> Party:
        return self.game.party

    @cached_property
    def orders(self) -> Orders:
        return self.game.campaign.caving_orders

    @property
    def back(self) -> bool:
        return not self.onward

    @property
    def near(self) -> Chamber:
        return self.passage.behind(onward=self.onward)

    @property
    def far(self) -> Chamber:
        return self.passage.ahead(onward=self.onward)

    @property
    def features(self) -> list[str]:
        return words.features(self.passage)

    @property
    def weapon_rule(self) -> str:
        return words.grave_rule(self.game.system) if self.passage.kind is PassageKind.GRAVE else ""

    def members_in(self, chamber: Chamber) -> list[Character]:
        spot = self.passage.spot_of(chamber)
        return [each for each in self.orders.in_file(self.party) if each.spot == spot]

    @cached_property
    def occupant(self) -> Character | None:
        return contents.occupant(self.party, self.passage)

    @cached_property
    def waiting(self) -> list[Character]:
        return waiting(self.party, self.passage, self.orders, onward=self.onward)

    @property
    def mover(self) -> Character | None:
        return self.occupant or next(iter(self.waiting), None)

    @property
    def helpless(self) -> str:
        inside = self.occupant
        cause = why_helpless(inside, self.game.ruleset) if inside else ""
        return f"{inside.name} is {cause}, and blocks the passage." if inside and cause else ""

    @property
    def drowning(self) -> str:
        if not (self.occupant and self.passage.impediment is Impediment.UNDERWATER):
            return ""
        lasts = counted(minutes_of_breath(self.occupant, self.game.ruleset), "minute")
        return f"{self.occupant.name} is underwater, on a breath that lasts {lasts}."

    @property
    def through(self) -> list[Character]:
        return self.members_in(self.far)

    @property
    def elsewhere(self) -> list[tuple[str, str]]:
        """Each other place where there are members, with their names."""
        return [
            (self.game.place_name(spot), listed(each.name for each in members))
            for spot, members in groups(self.party).items()
            if self.passage.feet_to(spot) is None
        ]

    @property
    def onward_passages(self) -> list[tuple[Passage, bool]]:
        """The other passages of the far chamber, each with whether it is crossed backward."""
        others = (e for e in self.game.cave(self.passage.cave).passages if e != self.passage)
        return [
            (each, each.end == self.far) for each in others if self.far in (each.start, each.end)
        ]

    @property
    def is_rigged(self) -> bool:
        return bool(contents.rigged_ropes(self.party, self.passage))

    @property
    def obstacle_to_rigging(self) -> str:
        return ropes.obstacle_to_rigging(self.party, self.passage)

    @cached_property
    def heaps(self) -> list[tuple[DroppedGear, int]]:
        """What lies in the passage or at an end of it, with its feet from the passage's start.

        What was given up outside may be at any cave's mouth, so it is at none.
        """
        heaps = (heap for here in read_dropped_gear(self.game).values() for heap in here)
        near = (heap for heap in heaps if heap.spot != OUTSIDE or not heap.line.is_lost)
        dropped = (heap for heap in near if heap.spot != self.passage.at(None))
        return [(e, feet) for e in dropped if (feet := self.passage.feet_to(e.spot)) is not None]

    @property
    def lying(self) -> list[Lying]:
        passage, mover = self.passage, self.mover
        onward = mover.crawl.onward if mover and mover.crawl else self.onward
        reached = passage.along(passage.feet_to(mover.spot) or 0, onward=onward) if mover else None
        lying = []
        for heap, feet in self.heaps:
            along = passage.along(feet, onward=onward)
            is_ahead = reached is not None and reached < along < passage.feet
            where = (
                f"{feet:,} ft from {passage.start.name}"
                if heap.spot.feet is not None
                else self.game.place_name(heap.spot)
            )
            lying.append(Lying(heap, where, is_ahead))
        return lying

    @property
    def lights(self) -> list[Light]:
        return read_lights(self.game)

    @property
    def turns_until_rest(self) -> int | None:
        return weariness.turns_until_rest(self.party, self.game.ruleset)

    @property
    def chamber_notes(self) -> list[tuple[Chamber, str]]:
        """Those of its two ends, the far one first."""
        notes = self.game.cave(self.passage.cave).chamber_notes
        return [(e, notes[e.number]) for e in (self.far, self.near) if notes.get(e.number)]

    @property
    def minutes(self) -> int:
        return self.party.today.cave_minutes.get(self.passage.cave, 0)

    @property
    def camp_minutes_left(self) -> int:
        company = clock.in_or_entering(self.party, self.passage.cave, self.orders)
        free = (minutes_free(self.party, each.number) for each in company)
        return min(free, default=camp_minutes(self.party))

    @cached_property
    def rescuers(self) -> list[Character]:
        return rescue.rescuers(self.party, self.passage)

    @property
    def strength(self) -> int:
        return sum(each.strength for each in self.rescuers)

    @property
    def remedies(self) -> list[RescueOption]:
        return [
            RescueOption(
                way,
                label,
                words.need_of(way),
                words.cost_of(way),
                listed(rescue.lacking(self.party, self.passage, way, self.rescuers)),
            )
            for way, label in words.WAYS_OUT.items()
        ]


def read_scene(game: Game, number: int, *, back: bool) -> Scene:
    """While someone is inside, the passage is seen from the end where they went in."""
    passage = game.passage(number)
    inside = contents.occupant(game.party, passage)
    onward = inside.crawl.entrance == passage.ends[0] if inside and inside.crawl else not back
    return Scene(game, passage, onward)
