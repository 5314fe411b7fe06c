"""What a leg is traveled by: as the GM chooses it, and as it is told afterward."""

from collections.abc import Sequence

from rules.state.conveyances import ON_FOOT, Conveyed
from rules.state.events.travel import Means
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.rides import By
from rules.state.ruleset import Ruleset
from rules.travel.carriers import Carrier, animals_of, vehicles_among
from rules.travel.conveying import convey
from rules.travel.parking import parked_by
from rules.travel.uncharted import launched, shore


def within_reach(party: Party, ruleset: Ruleset) -> list[Carrier]:
    """The conveyances that the party has with it, or in a cache on its hex."""
    here = party.true_position and party.true_position.hex
    cached = [party.line(number) for number, hex in parked_by(party).items() if hex == here]
    return [*animals_of(party, ruleset), *vehicles_among([*party.gear_at_hand, *cached])]


def traveling_by(party: Party, leg: Leg, by: By, ruleset: Ruleset) -> Leg:
    """The leg with a way, and with no map a ground, that suit the choice."""
    leg = leg.but(by=by, river=by is By.PADDLED)
    if by in (By.PADDLED, By.SAILED, By.FLYING):
        leg = leg.but(road=False)
    if party.position:
        return leg
    if not ruleset.terrain(leg.terrain).water:
        return launched(party, leg, ruleset)
    is_overland = by not in (By.PADDLED, By.SAILED, By.FLYING)
    return leg.but(river=False, terrain=shore(ruleset) if is_overland else leg.terrain)


def on_this_ground(party: Party, leg: Leg, ruleset: Ruleset) -> Leg:
    """With no map, naming dry land gives up the choice of a boat."""
    is_beached = party.position is None and launched(party, leg, ruleset) != leg
    return leg.but(by=By.ANYTHING) if is_beached else leg


def lying_aboard(party: Party, ruleset: Ruleset) -> Conveyed:
    """What bears a party that stays where it is, which is nothing unless that is open water."""
    terrain = party.today.wilds
    if not (terrain and ruleset.terrain(terrain).water):
        return ON_FOOT
    legs = convey(party, vehicles_among(party.gear_at_hand), [Leg(terrain=terrain)], ruleset).legs
    return legs[0].conveyed if legs else ON_FOOT


def means_over(party: Party, crossed: Sequence[Leg]) -> tuple[Means, ...]:
    """Each way of traveling, in order, or none if no stage had a ride."""
    if not any(each.ride for each in crossed):
        return ()
    return tuple(dict.fromkeys(_means(party, each) for each in crossed))


def _means(party: Party, leg: Leg) -> Means:
    if leg.ride is None:
        return Means(leg.conveyed.kind)
    seated = {*leg.ride.riders, *leg.carried}
    afoot = (each.who for each in party.active if not each.is_animal and each.number not in seated)
    return Means(leg.ride.kind, leg.ride.names, tuple(afoot))
