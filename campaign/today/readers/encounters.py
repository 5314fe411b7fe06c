"""The card of the encounter that waits."""

from dataclasses import dataclass

from campaign.web.game import Game
from campaign.words import encounters
from campaign.words.lines import RollExplanation
from rules.state.encounter import Encounter, Moment
from rules.systems.system import Feature


@dataclass(frozen=True)
class Interruption:
    encounter: Encounter
    can_break_the_rest: bool

    @property
    def title(self) -> str:
        met = self.encounter
        unnamed = "Game" if met.moment is Moment.HUNT else "An encounter"
        return f"{met.threat.name or unnamed}, {encounters.when(met.moment, met.hour)}"

    @property
    def standing(self) -> str:
        return encounters.standing(self.encounter)

    @property
    def watch(self) -> str:
        return encounters.watch(self.encounter)

    @property
    def distance(self) -> str:
        """Empty for one that began before distances were rolled."""
        met = self.encounter
        return encounters.how_far(met.distance) if met.distance and not met.is_happening else ""

    @property
    def explanations(self) -> list[RollExplanation]:
        return encounters.encounter_rolls(self.encounter)

    @property
    def on_the_way(self) -> bool:
        return self.encounter.moment is Moment.LEG

    @property
    def is_at_a_site(self) -> bool:
        return self.encounter.moment is Moment.SITE

    @property
    def is_game(self) -> bool:
        return self.encounter.moment is Moment.HUNT


def read_interruption(game: Game) -> Interruption | None:
    met = game.party.today.encounter
    if met is None:
        return None
    is_resting = met.moment not in (Moment.LEG, Moment.SITE) and not met.is_happening
    return Interruption(met, is_resting and game.system.has(Feature.LONG_RESTS))
