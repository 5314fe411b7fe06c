"""A player's page. Its parts are read only if the panel that shows them has to be drawn."""

from dataclasses import dataclass
from functools import cached_property

from campaign.caves.readers.crossing import Scene
from campaign.caves.readers.side_view import SideView, read_side_view
from campaign.history.readers.days import DayTold
from campaign.history.readers.journal import read_recent_days
from campaign.models import Seat
from campaign.party.readers.members import read_members
from campaign.party.readers.supplies import Supplies, read_supplies
from campaign.party.readers.teams import Team, in_teams
from campaign.party.readers.waiting import GroupShown, read_groups
from campaign.players.readers import play
from campaign.players.readers.crossing import read_crossing
from campaign.players.readers.gear import Lately, read_lately
from campaign.sites.readers import SiteShown, read_site
from campaign.today.readers.coming import ComingShown, read_coming
from campaign.web.game import Game
from campaign.words.gear import goods
from campaign.world.readers import maps
from campaign.world.readers.key import KeyEntry, read_places_shown
from rules.state.character import Character


@dataclass(frozen=True)
class Common:
    """What every player is shown alike. Its game knows nothing that is one seat's alone."""

    game: Game

    def teams(self) -> list[Team]:
        return in_teams(read_members(self.game))

    def groups(self) -> list[GroupShown]:
        return read_groups(self.game)

    def supplies(self) -> Supplies:
        return read_supplies(self.game)

    def coming(self) -> list[ComingShown]:
        return read_coming(self.game)

    def stores(self) -> list[str]:
        return [goods([(line.name, line.quantity)]) for line in self.game.party.held_by(None)]

    def days(self) -> list[DayTold]:
        return read_recent_days(self.game)

    def site(self) -> SiteShown | None:
        return read_site(self.game)

    def near(self) -> maps.MapView | None:
        return maps.read_near_view(self.game)

    def places(self) -> list[KeyEntry]:
        return read_places_shown(self.game)

    def bearings(self) -> str:
        return maps.read_bearings(self.game)


@dataclass(frozen=True)
class Home:
    game: Game
    seat: Seat

    @cached_property
    def common(self) -> Common:
        return Common(self.game.as_known_to(Seat(pk=self.seat.pk, characters=[])))

    @property
    def picture_seat(self) -> int | None:
        """A map's picture is fetched from an address of the seat's own."""
        return self.seat.pk if maps.read_backdrop(self.game) else None

    @cached_property
    def own(self) -> list[play.OwnCharacter]:
        return play.read_own_characters(self.game)

    @cached_property
    def retired(self) -> list[Character]:
        return play.read_own_retired(self.game)

    @property
    def has_stores(self) -> bool:
        return bool(self.game.party.held_by(None))

    @cached_property
    def lately(self) -> Lately:
        return read_lately(self.game)

    @cached_property
    def scene(self) -> Scene | None:
        return read_crossing(self.game)

    def side(self) -> SideView | None:
        return read_side_view(self.scene) if self.scene else None
