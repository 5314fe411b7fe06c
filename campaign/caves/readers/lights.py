"""The lights that are burning."""

from dataclasses import dataclass

from campaign.web.game import Game
from rules.caving import lighting, sites
from rules.caving.clock import TURN
from rules.core.units import counted, divided_up
from rules.state.gear import Gear


def turns_left(minutes: int) -> str:
    """A turn that it lasts into counts."""
    return counted(divided_up(minutes, TURN), "turn")


@dataclass(frozen=True)
class Light:
    """`whole` is the minutes that it had when fresh."""

    line: Gear
    bearer: str
    whole: int
    low_below = TURN + 1

    @property
    def left(self) -> str:
        return turns_left(self.line.fuel)

    @property
    def is_low(self) -> bool:
        return sites.is_low(self.line)


def read_lights(game: Game) -> list[Light]:
    def bearer(line: Gear) -> str:
        if not line.holder:
            return "Fallen"
        holder = game.party.character(line.holder)
        return f"{holder.name}, dead" if holder.dead else holder.name

    return [
        Light(line, bearer(line), max(line.fuel, lighting.burns_for(line.use, game.ruleset)))
        for line in game.party.gear
        if line.lit
    ]
