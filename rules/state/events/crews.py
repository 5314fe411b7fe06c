"""What befalls the hands who are a number and not members."""

from rules.state.conveyances import Crew
from rules.state.events.base import Public
from rules.state.events.gear import Supply


class CrewChanged(Public, frozen=True, tag="crew_changed"):
    ship: str
    crew: Crew


class HandsLost(Public, frozen=True, tag="hands_lost"):
    ship: str
    lost: int
    left: int
    supply: Supply
