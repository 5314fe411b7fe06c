"""The day's minutes: what is left for camp, what has been spent, and what runs out meanwhile."""

from collections.abc import Callable, Mapping

from rules.core.units import HOUR
from rules.state.effects import Effect
from rules.state.events.party import EffectEnded
from rules.state.lights import burn
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import WAKING_HOURS

WEARY = Effect("Weary from exploring (−1 to hit and damage)")


def camp_minutes(party: Party) -> int:
    return max(0, WAKING_HOURS - party.today.tiring_hours - party.today.delay) * HOUR


def minutes_free(party: Party, number: int) -> int:
    """The camp time that a character has left; below zero when they have gone over."""
    return camp_minutes(party) - party.today.busy.get(number, 0)


def spend_time(party: Party, minutes: Mapping[int, int]) -> Party:
    busy = party.today.busy
    return party.with_today(busy=busy | {n: busy.get(n, 0) + more for n, more in minutes.items()})


def let_burn(party: Party, minutes: int) -> Outcome:
    """Time that the whole party spends otherwise, such as in a short rest."""
    clocks = party.today.cave_minutes
    caves = {party.today.site, *(each.spot.cave for each in party.active)} - {0}
    later = {cave: clocks.get(cave, 0) + minutes for cave in caves}
    return burn(party.with_today(cave_minutes=clocks | later), minutes).then(wear_off, minutes)


def wear_off(party: Party, minutes: int) -> Outcome:
    """Short effects run down, on everyone."""
    if not any(effect.minutes for each in party.characters for effect in each.effects):
        return Outcome(party)
    later = (
        each.but(effects=tuple(effect.after(minutes) for effect in each.effects))
        for each in party.characters
    )
    return _end_effects(party.with_characters(*later), lambda effect: effect.minutes == 0)


def shake_off_weariness(party: Party) -> Outcome:
    rested = party.with_today(turns_since_rest=0)
    return _end_effects(rested, lambda effect: effect.name == WEARY.name)


def stop_exploring(party: Party) -> Outcome:
    """The party is at no site any more, and can catch its breath."""
    if not (party.today.site or party.today.turns_since_rest):
        return Outcome(party)
    return shake_off_weariness(party.with_today(site=0))


def _end_effects(party: Party, is_over: Callable[[Effect], bool]) -> Outcome:
    ended = []
    for each in party.characters:
        if over := [effect for effect in each.effects if is_over(effect)]:
            kept = tuple(effect for effect in each.effects if effect not in over)
            party = party.with_characters(each.but(effects=kept))
            ended += [EffectEnded(each.who, effect.name) for effect in over]
    return Outcome(party, tuple(ended))
