"""What the plan says of the party's conveyances."""

from collections import defaultdict
from collections.abc import Container, Iterator
from fractions import Fraction

from campaign.today.words.figures import Figure
from campaign.words import means
from campaign.words.checks import percent
from campaign.words.loads import weight
from rules.core.units import listed
from rules.day.outlook import LegOutlook, after_the_leg
from rules.party.caches import caches
from rules.party.hauling import haul
from rules.party.waiting import vehicles_at_hand
from rules.state.conveyances import ConveyanceKind
from rules.state.gear import Gear
from rules.state.hexes import Hex
from rules.state.party import Party
from rules.state.plan import Leg, Plan
from rules.state.ruleset import Ruleset
from rules.state.weather import Weather, Wind
from rules.survival.weather import weather_odds
from rules.travel.carriers import Carrier
from rules.travel.parking import Parked, parked_by


def warnings(party: Party, outlook: LegOutlook, ruleset: Ruleset) -> Iterator[str]:
    yield from outlook.lacks
    if outlook.has_nowhere_to_land:
        yield "The flight ends over open water, where the mounts have nowhere to rest."
    if outlook.parked is None:
        return
    left, after = (
        _newly_left(party, parked_by(party), outlook.parked),
        after_the_leg(party, outlook),
    )
    for hex, lines in left.items():
        can_be_carried = any(Carrier.of_gear(line).is_portable for line in lines)
        advice = " To take small boats along, add “carrying the boats”." if can_be_carried else ""
        yield f"{_stay(lines)} behind in hex {hex}, as a cache.{advice}"
    if left and (stores := haul(after, ruleset).stores).over:
        excess = weight(stores.weight - stores.capacity, ruleset)
        can_wait = to_wait(party, outlook.parked, outlook.unused, ruleset)
        advice = "" if can_wait else " Leave some in a cache, under Gear."
        yield f"The stores are then {excess} more than the party can carry.{advice}"
    drawn_on = {line.cache for line in _found(party, outlook.parked)}
    for cache, lines in caches(after).items():
        if cache in drawn_on and (goods := [line for line in lines if not line.conveyance]):
            yield f"{_stay(goods)} in the cache in hex {cache.site}, unless taken up under Gear."


def to_wait(
    party: Party, parked: Parked | None, unused: Container[int], ruleset: Ruleset
) -> list[Gear]:
    """What cannot come from here, if it has a crew or the stores are too heavy without it."""
    left = _newly_left(party, parked_by(party), parked or {})
    here = left.get(party.true_position.hex, []) if party.true_position else []
    lines = [e for e in vehicles_at_hand(party) if e in here or e.number in unused]
    if not lines or any(line.crew.count for line in lines):
        return lines
    return lines if haul(party.without_gear(*lines), ruleset).stores.over else []


def offer_to_wait(lines: list[Gear]) -> str:
    crew = "the crew and " if any(line.crew.count for line in lines) else ""
    return f"Have {_goods(lines)} wait here, with {crew}the stores…"


def further_on(party: Party, outlook: LegOutlook, on_arrival: Parked) -> Iterator[str]:
    """What the route leaves on a later day, which a run of days would not stop to tell."""
    tonight = parked_by(party) if outlook.parked is None else outlook.parked
    for hex, lines in _newly_left(party, tonight, on_arrival).items():
        yield f"Further on, the route leaves {_goods(lines)} behind in hex {hex}."


def _newly_left(party: Party, before: Parked, after: Parked) -> dict[Hex, list[Gear]]:
    by_hex = defaultdict(list)
    for number, hex in after.items():
        if before.get(number) != hex:
            by_hex[hex].append(party.line(number))
    return by_hex


def _found(party: Party, parked: Parked) -> list[Gear]:
    return [party.line(number) for number in parked_by(party) if number not in parked]


def remarks(party: Party, outlook: LegOutlook, leg: Leg, weather: Weather) -> Iterator[str]:
    kinds = [each.kind for each in outlook.means]
    if len(set(kinds)) > 1:
        manners = dict.fromkeys(means.MANNERS[kind] for kind in kinds)
        yield f"The party goes {', then '.join(manners)}."
    if outlook.parked is not None and (found := _found(party, outlook.parked)):
        yield f"The party takes up {_goods(found)} from the cache."
    if unused := [party.line(number) for number in outlook.unused]:
        is_crewed = any(line.crew.count for line in unused)
        advice = "A crew is fed until it is left." if is_crewed else "“Who goes?” can leave any."
        yield f"Not used on this leg: {_goods(unused)}. {advice}"
    if ConveyanceKind.SAILED in kinds:
        yield from _sailing(outlook, weather)
    if leg.gallop and outlook.manner.fastest and not outlook.gallops:
        why = (
            "has had its gallop today"
            if party.today.galloped
            else "gallops only if all are mounted"
        )
        yield f"The party {why}."
    if outlook.is_upstream:
        yield "Paddling upstream is a third as fast."
    if outlook.has_thin_air:
        yield "In thin air, each hour counts as two toward the march, except for the acclimated."


def chance_of_a_calm(
    party: Party, outlook: LegOutlook, plan: Plan, ruleset: Ruleset
) -> Iterator[Figure]:
    """For sails, in weather that is yet to be rolled."""
    is_sailed = any(each.kind is ConveyanceKind.SAILED for each in outlook.means)
    odds = weather_odds(party, ruleset) if is_sailed and not plan.weather else []
    storm = sum(chance for each, chance in odds if each.sky.is_storm)
    calm = sum(chance for each, chance in odds if each.wind is Wind.CALM and not each.sky.is_storm)
    if 0 < calm < 1:
        storms = f" A storm ({percent(Fraction(storm))}) halves its speed." if storm else ""
        why = f"With no wind, a ship goes only by oars.{storms}"
        yield Figure(percent(Fraction(calm)), "no wind", why)


def _sailing(outlook: LegOutlook, weather: Weather) -> Iterator[str]:
    if weather.sky.is_storm:
        yield "A storm halves the speed under sail."
    elif weather.wind is Wind.CALM:
        yield f"There is no wind: the ship {'goes by oars' if outlook.feet else 'lies becalmed'}."


def _stay(lines: list[Gear]) -> str:
    return f"{_goods(lines)} {'stays' if sum(line.quantity for line in lines) == 1 else 'stay'}"


def _goods(lines: list[Gear]) -> str:
    return listed(f"{e.name} × {e.quantity}" if e.quantity > 1 else e.name for e in lines)
