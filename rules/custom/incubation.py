"""The GM's last word on an effect that has been caught, and has yet to begin."""

from rules.core.errors import Refused
from rules.party.health import add_effect
from rules.state.character import Character
from rules.state.effects import ComingEffect
from rules.state.events.custom import EffectAverted
from rules.state.outcome import Outcome
from rules.state.party import Party


def begin_now(party: Party, number: int, name: str) -> Outcome:
    """It lasts for as many days as it would have."""
    member, coming = _taken_from(party.character(number), name)
    last_day = coming.effect.last_day
    effect = coming.effect.but(last_day=last_day and last_day - coming.day + party.day)
    return add_effect(party.with_characters(member), (number,), effect)


def avert(party: Party, number: int, name: str) -> Outcome:
    member, coming = _taken_from(party.character(number), name)
    averted = EffectAverted(member.who, coming.effect.name, coming.secret)
    return Outcome(party.with_characters(member), (averted,))


def coming_effect(member: Character, name: str) -> ComingEffect:
    for each in member.coming:
        if each.effect.name == name:
            return each
    raise Refused(f"That effect is no longer coming for {member.name}.")


def _taken_from(member: Character, name: str) -> tuple[Character, ComingEffect]:
    coming = coming_effect(member, name)
    return member.but(coming=tuple(each for each in member.coming if each != coming)), coming
