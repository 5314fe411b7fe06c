"""The Gear page's Loads: what carries what, and the room that is left."""

from dataclasses import dataclass

from campaign.web.game import Game
from campaign.words.loads import burden_in_brief, weight
from campaign.words.teams import roll_call
from rules.core.units import counted, listed
from rules.party.hauling import haul, haul_ashore, haul_on, the_dead_at_hand
from rules.party.load import Load, loads
from rules.party.sharing import Haul, Hold
from rules.state.character import Character
from rules.state.left_behind import underground
from rules.state.ruleset import LoadRule
from rules.systems.system import Feature


@dataclass(frozen=True)
class Bearer:
    """`anchor` is the id of its place on the page. Its measures are in slots, if it has those."""

    name: str
    anchor: str
    load: Load
    notes: list[str]
    is_stranded: bool = False

    @property
    def filled(self) -> float:
        return self.load.slots.filled if self.load.slots else self.load.weight

    @property
    def capacity(self) -> float:
        return self.load.slots.capacity if self.load.slots else self.load.capacity

    @property
    def room(self) -> float:
        """How far the load is from the capacity, under it or over."""
        return abs(self.capacity - self.filled)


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
    placed = {hold.number for hold in hauled.holds}
    placed |= {each.number for hold in hauled.holds for each in hold.team}
    return [
        *(_of_hold(game, each, hauled) for each in hauled.holds),
        *(_of_member(game, e, hauled) for e in game.party.active if e.number not in placed),
    ]


def read_share_of_the_stores(game: Game, hauled: Haul) -> str:
    share = hauled.shared
    amount = counted(share.slots, "slot") if share.slots else weight(share.pounds, game.ruleset)
    return (
        f"Each of those on foot has {amount} of the stores." if share.slots or share.pounds else ""
    )


def read_what_the_dead_leave(game: Game, hauled: Haul) -> str:
    dead = the_dead_at_hand(game.party) if game.ruleset.load_slows else []
    if names := [each.name for each in dead if hauled.loads[each.number].weight]:
        return f"What {listed(names)} had goes with the stores. Retire the dead to leave it behind."
    return ""


def _of_member(game: Game, member: Character, hauled: Haul) -> Bearer:
    load = hauled.loads[member.number]
    is_afoot = member.number in hauled.sharers or underground(game.party)
    notes = _slowed(game, member, load) if is_afoot else []
    return Bearer(member.name, f"holder-{member.number}", load, notes)


def _of_hold(game: Game, hold: Hold, hauled: Haul) -> Bearer:
    is_stranded = bool(hold.animals_needed) and not hold.team
    notes = [f"{weight(hold.stores, game.ruleset)} of the stores"] if hold.stores else []
    notes += [f"needs {counted(hold.animals_needed, 'animal')} to pull it"] if is_stranded else []
    notes += [f"pulled by {roll_call(each.name for each in hold.team)}"] if hold.team else []
    notes += [f"carrying {listed(hold.riders)}"] if hold.riders else []
    load = hauled.loads.get(hold.number, hold.load)
    if load.share < 1 and not game.setting_out.river:
        notes.append("at half speed" if load.share else "cannot move")
    anchor = f"{'holder' if hold.animal else 'gear'}-{hold.number}"
    return Bearer(hold.name, anchor, hold.load, notes, is_stranded)


def _slowed(game: Game, member: Character, load: Load) -> list[str]:
    """By weight it says how much more they could take at that speed, even when that is full."""
    ruleset = game.ruleset
    is_by_weight = ruleset.load_rule is LoadRule.WEIGHT
    if load.share == 1 and not is_by_weight:
        return []
    burden = burden_in_brief(load, ruleset)
    if not (speed := game.system.movement.speed_under(member, load, ruleset)):
        return [burden, "cannot move"]
    slowed = f"movement {speed}" if game.system.has(Feature.MOVEMENT) else f"speed {speed} ft"
    if is_by_weight and not load.over:
        most = next(pounds for pounds, _ in ruleset.load_steps if round(load.weight, 2) <= pounds)
        slowed += f" up to {weight(most, ruleset)}"
    return [burden, slowed]
