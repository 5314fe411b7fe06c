"""Whether a leg can start, and if not, what would let it."""

from rules.abilities import SURVIVAL
from rules.caving.strays import require_ready_to_set_out
from rules.encounters import require_calm
from rules.errors import Refused
from rules.ground import ground
from rules.party import Party
from rules.plan import Leg, LegRefused, Role
from rules.roles import best_survivalist, holders, role_of, walkers
from rules.ruleset import HOURS_A_DAY, Ruleset
from rules.units import counted, listed, signed


def require_fit_to_leave(party: Party, leg: Leg, ruleset: Ruleset) -> None:
    require_calm(party)
    if party.today.has_eaten:
        raise Refused("The party has eaten and settled for the night. End the day first.")
    require_ready_to_set_out(party)
    _require_time(party, leg)
    _require_walkers(party, leg)
    if leg.river:
        _require_boats(party, leg)
    if ground(leg, ruleset).navigation_dc is not None:
        _require_navigator(party, leg)


def _require_time(party: Party, leg: Leg) -> None:
    left = HOURS_A_DAY - party.today.hours
    if not left:
        raise Refused(f"The party has traveled all {HOURS_A_DAY} hours. End the day.")
    if not 1 <= leg.hours <= left:
        raise LegRefused(
            f"Today has {counted(left, 'hour')} left for travel.",
            f"Travel {counted(left, 'hour')}",
            leg.but(hours=left),
        )


def _require_walkers(party: Party, leg: Leg) -> None:
    afoot = walkers(party, leg)
    fallen = [each for each in afoot if not each.can_walk]
    if len(fallen) == len(afoot):
        raise Refused("Nobody is able to walk. Spend the day in camp.")
    if fallen:
        names = listed(each.name for each in fallen)
        raise LegRefused(
            f"{names} cannot walk. Carry them, or stay in camp.",
            f"Carry {names}",
            leg.but(carried=(*leg.carried, *(each.number for each in fallen))),
        )


def _require_boats(party: Party, leg: Leg) -> None:
    seats = sum(line.seats * line.quantity for line in party.gear_at_hand)
    if seats < len(party.active):
        has = f"Its boats seat {seats}" if seats else "It has no boats"
        raise LegRefused(
            f"The party needs {counted(len(party.active), 'seat')} on the river. {has}: "
            "add a canoe or a raft to its gear.",
            "Go on foot",
            leg.but(river=False),
        )


def _require_navigator(party: Party, leg: Leg) -> None:
    if holders(party, leg, Role.NAVIGATOR):
        return
    candidates = [each for each in party.characters if role_of(each, leg)]
    if not candidates:
        raise LegRefused(
            "Nobody who is walking can navigate.", "The way is known", leg.but(known_way=True)
        )
    best = best_survivalist(candidates)
    raise LegRefused(
        "Nobody is navigating.",
        f"Make {best.name} ({signed(best.bonus(SURVIVAL))}) the navigator",
        leg.but(roles=leg.roles | {best.number: Role.NAVIGATOR}),
    )
