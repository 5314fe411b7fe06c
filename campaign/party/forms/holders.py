"""Fields that choose among the stores, the purses and the members. The party itself is 0."""

from collections.abc import Iterable
from typing import Any

from django import forms

from rules.core.units import coins
from rules.party.purses import Payment
from rules.state.character import Character, Presence
from rules.state.party import Party

FOUND = "found"


def holder_of(number: int | str) -> int | None:
    return int(number) or None


def at_hand(party: Party) -> list[Character]:
    return [each for each in party.characters if each.presence is Presence.HERE]


def holder_choices(characters: Iterable[Character]) -> list[tuple[Any, str]]:
    return [(0, "The party’s stores"), *((each.number, each.name) for each in characters)]


def purse_choices(party: Party) -> list[tuple[Any, str]]:
    own = [(each.number, f"{each.name}’s purse ({coins(each.purse)})") for each in at_hand(party)]
    return [(0, f"The party’s purse ({coins(party.purse)})"), *own]


def payment_field(party: Party, **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label="Paid from",
        choices=[(FOUND, "Nothing: it was found"), *purse_choices(party)],
        coerce=lambda value: None if value == FOUND else Payment(holder_of(value)),
        **options,
    )


def taker_field(party: Party, giver: int | None) -> forms.TypedChoiceField:
    here = party.spot_of(giver)
    choices = [
        (number, name if party.spot_of(holder_of(number)) == here else f"{name} (out of reach)")
        for number, name in holder_choices(party.active)
        if holder_of(number) != giver
    ]
    return forms.TypedChoiceField(label="To", choices=choices, coerce=holder_of)
