"""The GM's page of links."""

from dataclasses import dataclass

import segno

from campaign.models import Seat
from campaign.web.game import Game
from rules.core.units import listed


@dataclass(frozen=True)
class SeatShown:
    seat: Seat
    plays: str
    address: str

    @property
    def qr_code(self) -> str:
        return segno.make_qr(self.address).svg_data_uri(scale=4, light="white")


def read_seats(game: Game, origin: str) -> list[SeatShown]:
    def plays(seat: Seat) -> str:
        return listed(each.name for each in game.party.characters if each.number in seat.characters)

    return [SeatShown(seat, plays(seat), origin + seat.link) for seat in game.campaign.seats.all()]
