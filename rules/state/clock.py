"""The day's minutes: what is left for camp, what has been spent, and what runs out meanwhile."""

from collections.abc import Mapping

from rules.core.units import HOUR
from rules.state.effects import Effect
from rules.state.events.party import EffectEnded
from rules.state.events.sites import CaughtBreath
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
    ended = []
    for each in party.characters:
        if each.effects and any(effect.minutes for effect in each.effects):
            later = [effect.after(minutes) for effect in each.effects]
            ended += [EffectEnded(each.who, e.name) for e in later if e.minutes == 0]
            lasting = tuple(effect for effect in later if effect.minutes != 0)
            party = party.with_characters(each.but(effects=lasting))
    return Outcome(party, tuple(ended))


def shake_off_weariness(party: Party) -> Outcome:
    if not party.today.turns_since_rest:
        return Outcome(party)
    weary = [each for each in party.characters if WEARY in each.effects]
    rested = (each.but(effects=tuple(e for e in each.effects if e != WEARY)) for each in weary)
    party = party.with_characters(*rested).with_today(turns_since_rest=0)
    living = tuple(each.who for each in weary if not each.dead)
    return Outcome(party, (CaughtBreath(living),) if living else ())


def stop_exploring(party: Party) -> Outcome:
    """The party is at no site any more, and can catch its breath."""
    return shake_off_weariness(party.with_today(site=0) if party.today.site else party)
