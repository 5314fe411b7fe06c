"""Fields that choose among the stores, the purses and the members. The party itself is 0."""

from collections.abc import Callable, Iterable
from typing import Any

from django import forms

from campaign.web.game import Game
from rules.core.units import coins
from rules.party.purses import Payment
from rules.state.character import Character, Presence
from rules.state.choices import DayKind
from rules.state.party import Party

FOUND = "found"


def holder_of(number: int | str) -> int | None:
    return int(number) or None


def at_hand(party: Party) -> list[Character]:
    return [each for each in party.characters if each.presence is Presence.HERE]


def holder_choices(characters: Iterable[Character]) -> list[tuple[Any, str]]:
    return [(0, "The party’s stores"), *((each.number, each.name) for each in characters)]


def purse_choices(party: Party) -> list[tuple[Any, str]]:
    owners = (each for each in at_hand(party) if each.purse or not each.is_animal)
    own = [(each.number, f"{each.name}’s purse ({coins(each.purse)})") for each in owners]
    return [(0, f"The party’s purse ({coins(party.purse)})"), *own]


def by_reach(
    choices: Iterable[tuple[Any, str]], obstacle: Callable[[int | None], str]
) -> list[tuple[Any, str]]:
    """Those that are out of reach say so, and come last."""
    barred = {choice: bool(obstacle(holder_of(choice[0]))) for choice in choices}
    return [
        (number, f"{label} (out of reach)" if barred[number, label] else label)
        for number, label in sorted(barred, key=barred.__getitem__)
    ]


def is_in_town(game: Game) -> bool:
    return game.plan.kind is DayKind.TOWN


def payment_field(party: Party, **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label="Paid from",
        choices=[(FOUND, "Nothing: it was found"), *purse_choices(party)],
        coerce=lambda value: None if value == FOUND else Payment(holder_of(value)),
        **options,
    )


def taker_field(
    party: Party,
    giver: int | None,
    obstacle: Callable[[int | None], str],
    *,
    stores_last: bool = False,
) -> forms.TypedChoiceField:
    stores, *members = holder_choices(party.active)
    everyone = [*members, stores] if stores_last else [stores, *members]
    others = (choice for choice in everyone if holder_of(choice[0]) != giver)
    return forms.TypedChoiceField(label="To", choices=by_reach(others, obstacle), coerce=holder_of)
