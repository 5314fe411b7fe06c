"""One passage, as the party stands before it or in it."""

from dataclasses import dataclass
from functools import cached_property

from campaign.readers.caves import Heap, read_heaps
from campaign.readers.game import Game
from campaign.words import caving, caving_odds
from rules.camp import camp_minutes, minutes_free
from rules.caving import clock, reach, rescue, ropes
from rules.caving.advice import Adviser
from rules.caving.caves import Bore, Chamber, Impediment, Passage
from rules.caving.crossing import waiting
from rules.caving.footing import breath, helplessness, pack_way
from rules.caving.light import unlit_at_hand
from rules.caving.orders import Gait, Orders, Overrides
from rules.caving.outfit import armor_of
from rules.caving.stretches import Odds, odds
from rules.character import Character
from rules.errors import Refused
from rules.events.caving import WayOut
from rules.gear import Gear, Stowage, Use
from rules.party import Party
from rules.places import PackWay
from rules.units import counted, listed


@dataclass(frozen=True)
class Prospect:
    """The rest of one character's crossing at one pace."""

    gait: Gait
    chosen: bool
    odds: Odds

    @property
    def chances(self) -> str:
        return caving_odds.chances(self.odds)

    @property
    def rolls(self) -> str:
        return caving_odds.rolls(self.odds)

    @property
    def risk(self) -> str:
        return caving_odds.risk(self.odds) if self.odds.rolls else ""


class Caver:
    """A row of the table: someone at the near end, or inside."""

    def __init__(self, scene: "Scene", character: Character) -> None:
        self.scene, self.character = scene, character
        self.approach = approach = scene.orders.of(character.number)
        self.goes = bool(character.crawl) or scene.orders.goes(character)
        self.onward = character.crawl.onward if character.crawl else scene.onward
        self.prospects: list[Prospect] = []
        self.refusal = ""
        try:
            self.prospects = [Prospect(g, g is approach.gait, self._odds_at(g)) for g in Gait]
        except Refused as refusal:
            self.refusal = str(refusal)

    def _odds_at(self, gait: Gait) -> Odds:
        scene, approach = self.scene, self.approach.but(gait=gait)
        ruleset = scene.game.ruleset
        return odds(
            scene.party, scene.passage, self.character, approach, ruleset, onward=self.onward
        )

    @property
    def _chosen(self) -> Odds | None:
        return next((each.odds for each in self.prospects if each.chosen), None)

    @property
    def modifiers(self) -> list[tuple[str, int]]:
        first = self._chosen.attempts[:1] if self._chosen else ()
        return [(caving.modifier(each), each.amount) for one in first for each in one.modifiers]

    @property
    def breath_warning(self) -> str:
        if not (self._chosen and self._chosen.outlasts_breath):
            return ""
        return f"A stretch outlasts their breath of {counted(breath(self.character), 'minute')}."

    @cached_property
    def advice(self) -> str:
        scene = self.scene
        if not self.goes:
            return ""
        ruleset = scene.game.ruleset
        adviser = Adviser(scene.party, scene.passage, scene.orders, ruleset, onward=self.onward)
        advice = adviser.advise(self.character.number)
        return caving_odds.advised(advice, self.approach.gait) if advice else ""

    @property
    def leaves_pack(self) -> bool:
        scene, mover = self.scene, self.character
        way = pack_way(scene.party, scene.passage, mover, self.approach)
        return self.goes and not mover.crawl and way is PackWay.LEFT

    @property
    def is_overridden(self) -> bool:
        return self.approach.overrides != Overrides()

    @property
    def armor(self) -> Gear | None:
        return None if self.character.crawl else armor_of(self.scene.party, self.character.number)

    @cached_property
    def held(self) -> list[Gear]:
        gear = self.scene.party.held_by(self.character.number)
        return [line for line in gear if line.stowage is Stowage.HELD]

    @property
    def held_names(self) -> str:
        return listed(line.name for line in self.held)

    @property
    def wears_armor(self) -> bool:
        return self.armor is not None and self.armor.stowage is Stowage.WORN

    @property
    def behind(self) -> Character | None:
        file = self.scene.members_in(self.scene.near)
        place = file.index(self.character) if self.character in file else 0
        return file[place - 1] if place else None

    @property
    def has_light(self) -> bool:
        return any(line.lit for line in self.held)

    @property
    def could_light(self) -> list[Use]:
        lights = () if self.has_light else (Use.TORCH, Use.LANTERN)
        return [use for use in lights if unlit_at_hand(self.scene.party, self.character, use)]


@dataclass(frozen=True)
class Remedy:
    way: WayOut
    label: str
    need: str
    cost: str
    missing: str


@dataclass(frozen=True)
class Lying:
    """`is_ahead` when whoever moves next would come to it."""

    heap: Heap
    where: str
    is_ahead: bool


@dataclass(frozen=True)
class Scene:
    game: Game
    passage: Passage
    onward: bool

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
        return caving_odds.features(self.passage)

    @property
    def weapon_rule(self) -> str:
        return caving_odds.GRAVE_RULE if self.passage.bore is Bore.GRAVE else ""

    def members_in(self, chamber: Chamber) -> list[Character]:
        spot = self.passage.spot_of(chamber)
        return [each for each in self.orders.in_file(self.party) if each.spot == spot]

    @cached_property
    def occupant(self) -> Character | None:
        return reach.occupant(self.party, self.passage)

    @cached_property
    def waiting(self) -> list[Character]:
        return waiting(self.party, self.passage, self.orders, onward=self.onward)

    @property
    def mover(self) -> Character | None:
        return self.occupant or next(iter(self.waiting), None)

    @property
    def helpless(self) -> str:
        inside = self.occupant
        cause = helplessness(inside) if inside else ""
        return f"{inside.name} is {cause}, and blocks the passage." if inside and cause else ""

    @property
    def drowning(self) -> str:
        if not (self.occupant and self.passage.impediment is Impediment.UNDERWATER):
            return ""
        lasts = counted(breath(self.occupant), "minute")
        return f"{self.occupant.name} is underwater, on a breath that lasts {lasts}."

    @property
    def through(self) -> list[Character]:
        return self.members_in(self.far)

    @property
    def elsewhere(self) -> list[tuple[Character, str]]:
        others = (each for each in self.party.active if self.passage.feet_to(each.spot) is None)
        return [(each, self.game.place_name(each.spot)) for each in others]

    @cached_property
    def cavers(self) -> list[Caver]:
        inside = [self.occupant] if self.occupant else []
        return [Caver(self, each) for each in (*inside, *self.members_in(self.near))]

    @property
    def has_advice(self) -> bool:
        return any(each.advice for each in self.cavers if not each.character.crawl)

    @property
    def onward_passages(self) -> list[tuple[Passage, bool]]:
        """The other passages of the far chamber, each with whether it is crossed backward."""
        others = (e for e in self.game.cave(self.passage.cave).passages if e != self.passage)
        return [
            (each, each.end == self.far) for each in others if self.far in (each.start, each.end)
        ]

    @property
    def is_rigged(self) -> bool:
        return bool(reach.rigged_ropes(self.party, self.passage))

    @property
    def obstacle_to_rigging(self) -> str:
        return ropes.obstacle_to_rigging(self.party, self.passage)

    @cached_property
    def heaps(self) -> list[tuple[Heap, int]]:
        """What lies in the passage or at an end of it, with its feet from the passage's start."""
        heaps = (heap for here in read_heaps(self.game).values() for heap in here)
        dropped = (heap for heap in heaps if heap.spot != self.passage.at(None))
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
    def lights(self) -> list[tuple[str, Gear]]:
        flames = (line for line in self.party.gear if line.lit)
        return [(self.party.character(e.holder).name if e.holder else "Fallen", e) for e in flames]

    @property
    def minutes(self) -> int:
        return self.party.today.cave_minutes.get(self.passage.cave, 0)

    @property
    def camp_minutes_left(self) -> int:
        company = clock.company(self.party, self.passage.cave, self.orders)
        free = (minutes_free(self.party, each.number) for each in company)
        return min(free, default=camp_minutes(self.party))

    @cached_property
    def rescuers(self) -> list[Character]:
        return rescue.rescuers(self.party, self.passage)

    @property
    def strength(self) -> int:
        return sum(each.strength for each in self.rescuers)

    @property
    def remedies(self) -> list[Remedy]:
        return [
            Remedy(
                way,
                label,
                caving_odds.need_of(way),
                caving_odds.cost_of(way),
                listed(rescue.lacking(self.party, self.passage, way, self.rescuers)),
            )
            for way, label in caving_odds.WAYS_OUT.items()
        ]


def read_scene(game: Game, number: int, *, back: bool) -> Scene:
    """While someone is inside, the passage is seen from the end where they went in."""
    passage = game.passage(number)
    inside = reach.occupant(game.party, passage)
    onward = inside.crawl.entrance == passage.ends[0] if inside and inside.crawl else not back
    return Scene(game, passage, onward)
