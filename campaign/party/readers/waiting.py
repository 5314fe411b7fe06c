"""Who waits where, as pages and posts tell of it."""

from dataclasses import dataclass

from campaign.web.game import Game
from campaign.words.caches import waiting_place
from campaign.words.gear import goods
from campaign.words.lines import sentence
from campaign.words.waiting import company, is_one
from rules.party.waiting import Group, is_here, waiting_groups
from rules.state.events.waiting import Band
from rules.state.gear import Cache
from rules.state.hexes import Hex


@dataclass(frozen=True)
class GroupShown:
    """`is_far` if its hex is on the party's own map, and the party is somewhere else on that."""

    group: Group
    where: str
    is_here: bool
    is_far: bool

    @property
    def number(self) -> int:
        """A group has none of its own, and goes by a member's or a vehicle's."""
        return self.group.numbers[0]

    @property
    def who(self) -> str:
        return company(self._band)

    @property
    def in_words(self) -> str:
        verb = "waits" if is_one(self._band) else "wait"
        return sentence(f"{self.who} {verb} {self.where}")

    @property
    def stores(self) -> str:
        return goods((line.name, line.quantity) for line in self.group.stores)

    @property
    def _band(self) -> Band:
        members, vehicles = self.group.members, self.group.vehicles
        return Band(
            self.group.place,
            tuple(e.but(name=f"{e.name} (dead)").who if e.dead else e.who for e in members),
            tuple((line.name, line.quantity) for line in vehicles),
            sum(line.crew.count for line in vehicles),
        )


def read_groups(game: Game) -> list[GroupShown]:
    return [_shown(game, group) for group in waiting_groups(game.party)]


def read_groups_at(game: Game, hex: Hex) -> list[GroupShown]:
    on_the_map = (each for each in read_groups(game) if _is_on_the_map(game, each.group.place))
    return [each for each in on_the_map if each.group.place.site == hex]


def read_meeting_places(game: Game) -> dict[Hex, str]:
    """By the hex that the party would look for them in, as it follows "to"."""
    return {
        place.hex: place.name or f"{each.who} in hex {place.hex}"
        for each in read_groups(game)
        if (place := each.group.place).hex and _is_on_the_map(game, place)
    }


def read_where(game: Game, place: Cache) -> str:
    """Players are not told what has become of the GM's map."""
    if place.hex is None or _is_on_the_map(game, place):
        return waiting_place(place)
    return waiting_place(place.as_believed) + ("" if game.seat else " of an earlier map")


def _is_on_the_map(game: Game, place: Cache) -> bool:
    if place.site is None or place.map_number != game.party.map_number:
        return False
    return game.atlas is not None and place.site in game.atlas.grid


def _shown(game: Game, group: Group) -> GroupShown:
    party, place = game.party, group.place
    can_tell = party.position is not None and _is_on_the_map(game, place)
    is_at_hand = can_tell and is_here(party, place)
    return GroupShown(group, read_where(game, place), is_at_hand, can_tell and not is_at_hand)
