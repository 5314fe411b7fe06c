"""What players may know of a day."""

from collections.abc import Collection, Sequence
from typing import Any

from rules.core.checks import Roll
from rules.core.value import Value
from rules.state.events import Event
from rules.state.events.travel import as_last_described


def known_to_players(
    events: Sequence[Event], revealed: Collection[int] = (), *, hide_dcs: bool
) -> list[Event]:
    """`revealed` holds the places, among the events, of those that the GM has shown whole."""
    known = (
        event if place in revealed else _without_hidden_dcs(event.for_players(), hide_dcs=hide_dcs)
        for place, event in as_last_described(events).items()
    )
    return [event for event in known if event]


def kept_from_players(events: Sequence[Event], *, hide_dcs: bool) -> dict[int, Event]:
    """By their place, the events that players see only part of, or nothing."""
    return {
        place: event
        for place, event in as_last_described(events).items()
        if _without_hidden_dcs(event.for_players(), hide_dcs=hide_dcs) != event
    }


def _without_hidden_dcs(value: Any, *, hide_dcs: bool) -> Any:
    """The same value with the DC taken out of each roll in it that hides one."""
    if isinstance(value, Roll):
        return value.without_dc() if hide_dcs or value.check.hides_dc else value
    if isinstance(value, tuple):
        return tuple(_without_hidden_dcs(each, hide_dcs=hide_dcs) for each in value)
    if isinstance(value, Value):
        fields = value.__struct_fields__
        return value.but(
            **{n: _without_hidden_dcs(getattr(value, n), hide_dcs=hide_dcs) for n in fields}
        )
    return value
