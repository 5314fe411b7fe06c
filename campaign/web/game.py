from dataclasses import dataclass, field, replace
from functools import cached_property

from django.db.models import QuerySet

from campaign.journal import storage
from campaign.journal.withheld import party_without, withheld_steps
from campaign.journal.writing import day_and_step_of
from campaign.models import Campaign, Entry, Seat, Undo
from campaign.models.world import map_of
from campaign.words.seating import seating
from campaign.words.weather import weather
from campaign.words.world import place
from rules.caving.caves import Cave, Chamber, Passage
from rules.core.errors import Refused
from rules.core.units import miles
from rules.custom.secrets import known_party, known_ruleset
from rules.day.embarking import with_hours_afloat
from rules.day.outlook import as_planned
from rules.day.planning import next_leg, with_roles
from rules.state.choices import DayKind
from rules.state.hexes import Hex
from rules.state.left_behind import underground
from rules.state.party import Party, find
from rules.state.places import OUTSIDE, Spot
from rules.state.plan import Leg, Plan
from rules.state.ruleset import Ruleset
from rules.state.terrains import Water
from rules.state.weather import Weather
from rules.systems.games import system_of
from rules.systems.system import Feature, GameSystem
from rules.travel.carriers import Carrier, has_conveyances
from rules.travel.departure import setting_out
from rules.travel.means import within_reach
from rules.travel.upkeep import on_the_map
from rules.world import fog, reckoning
from rules.world.atlas import Atlas, Location
from rules.world.tables import EncounterTable

# Columns and rows on each side of the party.
_NEAR = (4, 2)


@dataclass(frozen=True)
class Game:
    """A campaign as it stands. In its plan, whoever has no role yet has the suggested one.

    `author` is the viewer's name. A viewer with a `seat` is a player. In a public game,
    `misplaced` has what straying has done to the locations on the party's map.
    """

    campaign: Campaign
    party: Party
    ruleset: Ruleset
    plan: Plan
    author: str = ""
    seat: Seat | None = None
    misplaced: reckoning.Misplaced = field(default_factory=dict)

    @property
    def pk(self) -> int:
        return self.campaign.pk

    @property
    def system(self) -> GameSystem:
        return system_of(self.ruleset)

    @property
    def has(self) -> dict[str, bool]:
        """For templates, as `game.has.exhaustion`."""
        return {each.value: self.system.has(each) for each in Feature}

    @property
    def revision(self) -> int:
        """Changes with all that the viewer can see."""
        return self.campaign.players_revision if self.seat else self.campaign.revision

    @property
    def own_characters(self) -> list[int]:
        """The numbers of those that the viewer plays. A GM plays none."""
        return self.seat.characters if self.seat else []

    @property
    def day_and_step(self) -> str:
        return day_and_step_of(self.party)

    @cached_property
    def plan_ahead(self) -> Plan:
        """The plan with the hours that a stopped day goes on for, where the party embarks."""
        if self.seat or not self.party.today.is_stopped:
            return self.plan
        return with_hours_afloat(self.party, self.plan, self.ruleset, self.atlas)

    @cached_property
    def planned(self) -> Party:
        return self._as_planned(self.party)

    def _as_planned(self, party: Party) -> Party:
        return as_planned(party, self.plan, self.ruleset, self.nearby and self.nearby[1])

    @cached_property
    def conveyances(self) -> list[Carrier]:
        """Those that the plan can choose among. Plain boats alone leave nothing to choose."""
        every = within_reach(self.party, self.ruleset) if has_conveyances(self.party) else []
        return every if any(not each.is_plain_boat for each in every) else []

    @cached_property
    def setting_out(self) -> Leg:
        """The first stage of the plan's next leg. Players know only the ground that they are on."""
        return self.setting_out_as(self.party)

    def setting_out_as(self, party: Party) -> Leg:
        """For the party as it might be, since who rides depends on what there is to carry."""
        leg = next_leg(party, self.plan_ahead)
        if not self.conveyances:
            return leg
        planned = self.planned if party is self.party else self._as_planned(party)
        if self.seat:
            here = (planned if self.nearby else party).today.terrain
            return setting_out(planned, leg.but(terrain=here), self.ruleset, None)
        return setting_out(planned, leg, self.ruleset, self.atlas)

    @property
    def can_take_seats(self) -> bool:
        """Nobody mounts or boards until all are out of the caves."""
        return bool(self.conveyances) and not underground(self.party)

    @property
    def seating(self) -> str:
        """Empty unless the party travels today, and anyone rides."""
        rides = self.can_take_seats and self.plan.kind is DayKind.TRAVEL and self.setting_out.ride
        return seating(self.party, self.setting_out) if rides else ""

    @cached_property
    def charted(self) -> tuple[Party, Atlas] | None:
        """The party and the whole map, as far as the viewer knows them."""
        return self._as_known(self._atlas) if self._atlas else None

    @cached_property
    def nearby(self) -> tuple[Party, Atlas] | None:
        """The same for the hexes around the party, if it is on the map."""
        atlas, position = self._atlas, self.party.position
        if atlas is None or position is None or position.hex not in atlas.grid:
            return None
        return self._as_known(atlas.but(grid=atlas.grid.around(position.hex, *_NEAR)))

    @property
    def atlas(self) -> Atlas | None:
        return self.charted and self.charted[1]

    @property
    def locations(self) -> tuple[Location, ...]:
        return self.atlas.locations if self.atlas else ()

    @property
    def destination(self) -> str:
        return self.name_of(self.party.goal) if self.party.goal and self._atlas else ""

    def name_of(self, hex: Hex) -> str:
        """With its location, if the viewer knows of one."""
        if self._atlas is None:
            return place(hex, "")
        atlas = reckoning.as_steered_by(self.party, self._atlas)
        _, around = self._as_known(atlas.but(grid=atlas.grid.around(hex, 0, 0)))
        return place(hex, next((e.name for e in around.locations_at(hex) if e.is_named), ""))

    @cached_property
    def tables(self) -> list[EncounterTable]:
        return [] if self.seat else [row.table for row in self.campaign.tables.all()]

    @cached_property
    def _atlas(self) -> Atlas | None:
        row = map_of(self.campaign)
        if row and self.misplaced:
            return reckoning.with_misplaced(row.atlas, self.misplaced)
        return row.atlas if row else None

    def _as_known(self, atlas: Atlas) -> tuple[Party, Atlas]:
        return fog.as_known(self.party, atlas) if self.seat else (self.party, atlas)

    def with_plan(self, plan: Plan) -> "Game":
        return replace(self, plan=with_roles(self.party, plan, self.ruleset))

    @property
    def whereabouts(self) -> list[str]:
        """The day, the date, the weather and the miles, for the top of every page."""
        calendar, conditions = self.campaign.calendar, self.party.today.weather
        return [
            f"Day {self.party.day:,}",
            *([calendar.date(self.party.day)] if calendar else []),
            *([weather(conditions)] if conditions else []),
            miles(self.party.feet),
        ]

    @cached_property
    def caves(self) -> list[Cave]:
        return [row.layout for row in self.campaign.caves.all()]

    def cave(self, number: int) -> Cave:
        return find(self.caves, number, "That cave is no longer there.")

    def passage(self, number: int) -> Passage:
        passages = (passage for cave in self.caves for passage in cave.passages)
        return find(passages, number, "That passage is no longer there.")

    def chamber(self, number: int) -> tuple[Cave, Chamber]:
        for cave in self.caves:
            for chamber in cave.chambers[1:]:
                if chamber.number == number:
                    return cave, chamber
        raise Refused("That chamber is no longer there.")

    def place_name(self, spot: Spot) -> str:
        """Undo can put someone back in a place that has since been deleted."""
        if spot == OUTSIDE:
            return "outside"
        cave = next((each for each in self.caves if each.number == spot.cave), Cave(0, ""))
        return f"in {cave.place_names.get(spot.place, 'a place that is gone')}"

    def read_again(self) -> "Game":
        game = read_game(with_party_and_map().get(pk=self.pk), self.author)
        return game.as_known_to(self.seat) if self.seat else game

    @cached_property
    def withheld_steps(self) -> list[int]:
        """Those that players are not to know of until the waiting encounter is shown or settled."""
        return withheld_steps(self.campaign, self.party)

    def as_made_public(self) -> "Game":
        """Without secret rules, the waiting encounter, or the steps that came to a secret one.

        The party is where it believes it is.
        """
        party = self.party
        if steps := self.withheld_steps:
            party = _up_to_date(party_without(self.campaign, steps), self.campaign)
        misplaced = self.misplaced
        if party.astray and self._atlas:
            misplaced = reckoning.misplaced(party, self._atlas)
        party = known_party(reckoning.as_believed(party.with_today(encounter=None)))
        ruleset = known_ruleset(party, self.ruleset)
        return replace(self, party=party, ruleset=ruleset, misplaced=misplaced)

    def as_known_to(self, seat: Seat) -> "Game":
        """What is public, without other people's notes or what the GM has planned."""
        public = self.as_made_public()
        party = public.party
        others = (each for each in party.characters if each.number not in seat.characters)
        party = party.with_characters(*(each.but(notes="") for each in others))
        party = party.but(position=fog.known_route(party))
        plan = known_plan(self.plan, party.today.weather)
        # What grazes, melts or must be carried depends on the ground, which they take to go on.
        # So does the sea, but not a lake on the map.
        ground = party.today.terrain
        if not (party.position and self.ruleset.terrain(ground).water is Water.FRESH):
            plan = plan.but(leg=plan.leg.but(terrain=ground))
        return replace(public, party=party, plan=plan, seat=seat)

    @cached_property
    def answered(self) -> set[int]:
        """The characters whose players have given orders for the next day to be played."""
        return {n for n, answer in self.campaign.answers.items() if answer.day >= self.party.day}

    def latest_entry(self) -> Entry | None:
        entries = self.campaign.entries.standing()
        return entries.only("campaign", "number", "day", "run", "summary").last()

    def latest_undo(self) -> Undo | None:
        return self.campaign.undos.only("campaign", "summary").last()


def with_party_and_map() -> QuerySet[Campaign]:
    return Campaign.objects.select_related("party", "map").defer("map__ways_back")


def known_plan(plan: Plan, weather: Weather | None = None) -> Plan:
    """What players know of it. Of planned weather that is the heat, which water depends on."""
    leg = Leg(roles=plan.leg.roles, carried=plan.leg.carried, by=plan.leg.by, seats=plan.leg.seats)
    heat = Weather(hot=True) if plan.weather and plan.weather.hot else None
    return Plan(plan.kind, weather or heat, leg).with_orders_of(plan)


def read_game(campaign: Campaign, author: str = "") -> Game:
    plan, party = campaign.plan, _up_to_date(storage.load(campaign), campaign)
    return Game(campaign, party, campaign.ruleset, plan, author).with_plan(plan)


def _up_to_date(party: Party, campaign: Campaign) -> Party:
    row = map_of(campaign)
    return on_the_map(party, campaign.plan.leg, campaign.ruleset, row.atlas if row else None)
