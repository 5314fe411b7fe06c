"""The lights that are burning."""

from dataclasses import dataclass

from campaign.web.game import Game
from rules.caving import lighting, sites
from rules.caving.clock import TURN
from rules.core.units import counted, divided_up
from rules.state.character import Character
from rules.state.gear import Gear


def turns_left(minutes: int) -> str:
    """A turn that it lasts into counts."""
    return counted(divided_up(minutes, TURN), "turn")


@dataclass(frozen=True)
class Light:
    """`whole` is the minutes that it had when fresh. One that has fallen has no `holder`."""

    line: Gear
    holder: Character | None
    whole: int
    low_below = TURN + 1

    @property
    def bearer(self) -> str:
        if not self.holder:
            return "Fallen"
        return f"{self.holder.name}, dead" if self.holder.dead else self.holder.name

    @property
    def whose(self) -> str:
        return f"{self.holder.name}’s" if self.holder else "A fallen"

    @property
    def left(self) -> str:
        return turns_left(self.line.fuel)

    @property
    def is_low(self) -> bool:
        return sites.is_low(self.line)


def read_lights(game: Game) -> list[Light]:
    return [
        Light(
            line,
            game.party.character(line.holder) if line.holder else None,
            max(line.fuel, lighting.burns_for(line.use, game.ruleset)),
        )
        for line in game.party.gear
        if line.lit
    ]
