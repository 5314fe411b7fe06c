"""Entering a site, spending turns there, and leaving. A site is a cave, with passages or none."""

from collections import Counter

from rules.caving.clock import TURN, pass_time, require_time_left
from rules.caving.orders import Orders
from rules.caving.turns import end_turns, make_noise, require_few_enough_rules
from rules.caving.wandering import has_wanderers
from rules.caving.weariness import is_rest_due
from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.core.units import listed
from rules.core.value import LabeledChoice, Value
from rules.state.clock import stop_exploring
from rules.state.events.caving import LightOut
from rules.state.events.custom import DayStopped
from rules.state.events.party import Died
from rules.state.events.sites import LightLow, SiteEntered, SiteLeft, TurnPassed
from rules.state.gear import Gear
from rules.state.outcome import Outcome
from rules.state.party import Party, owner
from rules.state.ruleset import Ruleset
from rules.world.prepared import World


class Site(Value, frozen=True):
    """As much of a cave as its turns need."""

    number: int
    name: str


class Resting(LabeledChoice):
    NEVER = "never"
    WHEN_DUE = "when_due"
    THROUGHOUT = "throughout"


class Turns(Value, frozen=True):
    site: Site
    orders: Orders = Orders()
    count: int = 1
    resting: Resting = Resting.NEVER


def current_site(party: Party) -> int:
    """That of a waiting encounter, the one entered, or the cave that most are in. 0 for none."""
    if (met := party.today.encounter) and met.site:
        return met.site
    if party.today.site and not _are_all_elsewhere(party, party.today.site):
        return party.today.site
    caves = Counter(each.spot.cave for each in party.active if each.spot.cave)
    return max(caves, key=caves.__getitem__, default=0)


def enter(party: Party, site: Site) -> Outcome:
    """Nobody moves: in a cave with passages, the party stands at its mouth."""
    if not party.active:
        raise Refused("Nobody is with the party. Add a member first.")
    if _are_all_elsewhere(party, site.number):
        raise Refused(f"Everyone is in another cave. Bring someone out to go to {site.name}.")
    if party.today.site == site.number:
        return Outcome(party)
    return Outcome(party.with_today(site=site.number), (SiteEntered(site.name),))


def leave(party: Party, site: Site) -> Outcome:
    if party.today.site != site.number:
        raise Refused(f"The party is not at {site.name}.")
    if inside := [each.name for each in party.active if each.spot.cave == site.number]:
        raise Refused(f"Bring {listed(inside)} out first, by a passage or with Move members.")
    _require_no_encounter(party)
    return Outcome(party, (SiteLeft(site.name),)).then(stop_exploring)


def take_turns(party: Party, turns: Turns, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
    """They stop early at whatever the GM will want to act on."""
    _require_no_encounter(party)
    require_time_left(party, turns.site.number, turns.count * TURN)
    outcome = enter(party, turns.site)
    for _ in range(turns.count):
        turn = _take_turn(outcome.party, turns, ruleset, dice, world)
        outcome = outcome.followed_by(turn)
        require_few_enough_rules(outcome)
        if _calls_for_a_stop(turn):
            break
    return outcome


def check_for_noise(
    party: Party, site: Site, orders: Orders, ruleset: Ruleset, dice: Dice, world: World
) -> Outcome:
    _require_no_encounter(party)
    if not has_wanderers(ruleset):
        raise Refused("This campaign makes no wandering checks. Turn them on in Settings.")
    return enter(party, site).then(make_noise, party, site.number, orders, ruleset, dice, world)


def is_low(light: Gear) -> bool:
    return light.lit and light.fuel <= TURN


def _are_all_elsewhere(party: Party, cave: int) -> bool:
    """An animal that waits outside explores nothing."""
    caves = {each.spot.cave for each in party.active if each.spot.cave or not each.is_animal}
    return bool(caves) and caves.isdisjoint((0, cave))


def _require_no_encounter(party: Party) -> None:
    if party.today.encounter:
        raise Refused("An encounter is waiting. Go on from it, or ignore it, first.")


def _take_turn(party: Party, turns: Turns, ruleset: Ruleset, dice: Dice, world: World) -> Outcome:
    rests = turns.resting is Resting.THROUGHOUT or (
        turns.resting is Resting.WHEN_DUE and is_rest_due(party, ruleset)
    )
    return (
        Outcome(party, (TurnPassed(turns.site.name, rests),))
        .then(pass_time, turns.site.number, TURN, turns.orders)
        .then(_warn_of_lights)
        .then(end_turns, party, ruleset, dice, world, turns.orders, resting=rests)
    )


def _warn_of_lights(party: Party) -> Outcome:
    low = (line for line in party.gear if is_low(line))
    return Outcome(party, tuple(LightLow(owner(party, e.holder), e.name) for e in low))


def _calls_for_a_stop(turn: Outcome) -> bool:
    kinds = set(map(type, turn.events))
    is_left_in_the_dark = LightOut in kinds and not any(line.lit for line in turn.party.gear)
    is_met = turn.party.today.encounter is not None
    return is_met or is_left_in_the_dark or not kinds.isdisjoint((LightLow, DayStopped, Died))
