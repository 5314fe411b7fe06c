"""The Gear page's Loads: what carries what, and the room that is left."""

from dataclasses import dataclass

from campaign.web.game import Game
from rules.core.units import counted, listed
from rules.party.hauling import haul, haul_ashore, haul_on
from rules.party.load import Load, loads
from rules.party.sharing import Haul, Hold
from rules.state.left_behind import underground


@dataclass(frozen=True)
class Bearer:
    """`anchor` is the id of its place on the page, and `stores` the pounds of those on it."""

    name: str
    anchor: str
    load: Load
    note: str = ""
    stores: float = 0
    is_stranded: bool = False

    @property
    def room(self) -> float:
        """How far the load is from the capacity, under it or over."""
        return abs(self.load.capacity - self.load.weight)


def read_haul(game: Game) -> Haul:
    """With everyone where the plan seats them. Afloat, riders weigh on nothing that is counted."""
    stage = game.setting_out
    if game.ruleset.load_slows and not underground(game.party):
        return haul_on(game.party, stage, game.ruleset)
    seats = dict(stage.ride.seats) if game.can_take_seats and stage.ride and not stage.river else {}
    return haul(game.party, game.ruleset, seats)


def read_loads(game: Game) -> dict[int, Load]:
    """Each member's. Where load slows them, it has their riders and their share of the stores."""
    return read_haul(game).loads if game.ruleset.load_slows else loads(game.party, game.ruleset)


def read_load_ashore(game: Game) -> Load | None:
    ashore = haul_ashore(game.party, game.ruleset)
    return ashore.stores if ashore else None


def read_bearers(game: Game, hauled: Haul) -> list[Bearer]:
    """Vehicles and animals, then the other members. An animal in harness is with its vehicle."""
    own = loads(game.party, game.ruleset)
    placed = {hold.number for hold in hauled.holds}
    placed |= {each.number for hold in hauled.holds for each in hold.team}
    return [
        *(_of_hold(each, is_animal=each.number in own) for each in hauled.holds),
        *(
            Bearer(each.name, f"holder-{each.number}", own[each.number])
            for each in game.party.active
            if each.number not in placed
        ),
    ]


def _of_hold(hold: Hold, *, is_animal: bool) -> Bearer:
    is_stranded = bool(hold.animals_needed) and not hold.team
    notes = [f"needs {counted(hold.animals_needed, 'animal')} to pull it"] if is_stranded else []
    notes += [f"pulled by {listed(each.name for each in hold.team)}"] if hold.team else []
    notes += [f"carrying {listed(hold.riders)}"] if hold.riders else []
    anchor = f"{'holder' if is_animal else 'gear'}-{hold.number}"
    return Bearer(hold.name, anchor, hold.load, ", ".join(notes), hold.stores, is_stranded)
