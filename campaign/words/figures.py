"""The two or three figures that say most about a day."""

from collections.abc import Sequence

from campaign.words.lines import Tone
from rules.core.units import pounds
from rules.core.value import Value
from rules.state.events import Event
from rules.state.events.party import ExhaustionChanged
from rules.state.events.travel import Foraged

_MOST = 3


class Figure(Value, frozen=True):
    """Such as "+6 lb" over "food found"."""

    amount: str
    label: str
    tone: Tone = Tone.PLAIN


def telling_figures(events: Sequence[Event]) -> list[Figure]:
    tired = (e.who for e in events if isinstance(e, ExhaustionChanged) and e.after > e.before)
    figures = [Figure(who.name, "gained exhaustion", Tone.BAD) for who in dict.fromkeys(tired)]
    if found := sum(e.food for e in events if isinstance(e, Foraged)):
        figures.append(Figure(f"+{pounds(found)}", "food found", Tone.GOOD))
    return figures[:_MOST]
