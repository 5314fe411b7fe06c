from dataclasses import dataclass, replace
from functools import cached_property

from campaign.journal import tables
from campaign.journal.entries import position_of
from campaign.models import Campaign, Entry, Seat
from campaign.words.travel import weather
from rules.caving.caves import Cave, Chamber, Passage
from rules.errors import Refused
from rules.outlook import as_planned
from rules.party import Party, find
from rules.places import OUTSIDE, Spot
from rules.plan import Leg, Plan
from rules.roles import suggest_roles
from rules.ruleset import Ruleset
from rules.units import miles


@dataclass(frozen=True)
class Game:
    """A campaign as it stands. In its plan, whoever has no role yet has the suggested one.

    `author` is the viewer's name. A viewer with a `seat` is a player.
    """

    campaign: Campaign
    party: Party
    ruleset: Ruleset
    plan: Plan
    author: str = ""
    seat: Seat | None = None

    @property
    def pk(self) -> int:
        return self.campaign.pk

    @property
    def position(self) -> str:
        return position_of(self.party)

    @property
    def planned(self) -> Party:
        return as_planned(self.party, self.plan)

    def with_plan(self, plan: Plan) -> "Game":
        roles = suggest_roles(self.party, plan.leg)
        return replace(self, plan=plan.but(leg=plan.leg.but(roles=roles)))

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
        game = read_game(Campaign.objects.get(pk=self.pk), self.author)
        return game.as_known_to(self.seat) if self.seat else game

    def as_known_to(self, seat: Seat) -> "Game":
        """Without the waiting encounter, other people's notes, or what the GM has planned."""
        others = (each for each in self.party.characters if each.number not in seat.characters)
        party = self.party.with_characters(*(each.but(notes="") for each in others))
        leg = Leg(roles=self.plan.leg.roles, carried=self.plan.leg.carried)
        orders = Plan(self.plan.kind, party.today.weather, leg).with_orders_of(self.plan)
        return replace(self, party=party.with_today(encounter=None), plan=orders, seat=seat)

    @cached_property
    def answered(self) -> set[int]:
        """The characters whose players have given orders for the next day to be played."""
        return {n for n, answer in self.campaign.answers.items() if answer.day >= self.party.day}

    def latest_entry(self) -> Entry | None:
        return (
            self.campaign.entries.filter(undone_by="").only("campaign", "number", "summary").last()
        )


def read_game(campaign: Campaign, author: str = "") -> Game:
    plan = campaign.plan
    return Game(campaign, tables.load(campaign), campaign.ruleset, plan, author).with_plan(plan)
