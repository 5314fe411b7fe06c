"""The events of a day, or of several, as the sentences about them ask for them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from campaign.words.lines import names
from rules.core.units import counted, listed
from rules.core.value import Who
from rules.state.events import Event
from rules.state.events.evening import Ate, DayEnded
from rules.state.events.party import Died, Raised
from rules.state.events.travel import as_last_described

E = TypeVar("E", bound=Event)
K = TypeVar("K")

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ARTICLES = ("A", "An", "The")
_FEWEST_FOR_EVERYONE = 3


class Happenings:
    def __init__(self, events: Iterable[Event]) -> None:
        self.events = list(as_last_described(events).values())
        self._by_kind: dict[type, list[Any]] = defaultdict(list)
        for event in self.events:
            self._by_kind[type(event)].append(event)

    def of(self, kind: type[E]) -> Sequence[E]:
        return self._by_kind.get(kind, ())

    def has(self, *kinds: type[Event]) -> bool:
        return any(kind in self._by_kind for kind in kinds)

    def last(self, kind: type[E]) -> E | None:
        return next(reversed(self.of(kind)), None)

    @cached_property
    def dead(self) -> set[int]:
        """Those who died, and have not come back."""
        fates = {e.who.number: e for e in self.events if isinstance(e, Died | Raised)}
        return {number for number, fate in fates.items() if isinstance(fate, Died)}

    def named(self, people: Iterable[Who], *, after_deaths: bool = False) -> str:
        """Such as "Ash and Bryn" or "everyone but Cora", and `after_deaths` "everyone else"."""
        by_number = {who.number: who for who in people}
        if self._company and len(by_number) >= _FEWEST_FOR_EVERYONE:
            gone = self.dead - by_number.keys()
            others = [e for n, e in self._company.items() if n not in by_number and n not in gone]
            if not gone and len(others) <= 1:
                return f"everyone but {others[0].name}" if others else "everyone"
            if after_deaths and not others:
                return "everyone else"
        return names(by_number[number] for number in sorted(by_number))

    def are_plural(self, people: Collection[Who]) -> bool:
        """As they are `named`: "everyone" is not."""
        return len(people) > 1 and not self.named(people).startswith("everyone")

    @cached_property
    def _company(self) -> dict[int, Who]:
        """All who were there at the day's end, or nobody if its events do not name them all."""
        diners = {e.who.number: e.who for meal in self.of(Ate) for e in meal.food + meal.water}
        ending = self.last(DayEnded)
        return diners if ending and ending.exhaustion.keys() <= diners.keys() else {}


def grouped(pairs: Iterable[tuple[K, Who]]) -> dict[K, list[Who]]:
    """Those who share each thing, in the order that the things came."""
    groups: dict[K, set[Who]] = defaultdict(set)
    for shared, who in pairs:
        groups[shared].add(who)
    return {shared: sorted(people, key=lambda who: who.number) for shared, people in groups.items()}


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"


def spelled(number: int, noun: str) -> str:
    """Such as "nine hours"."""
    return f"{in_words(number)} {counted(number, noun).partition(' ')[2]}"


def mid_sentence(name: str) -> str:
    """Such as "the leaning tower". The article of a title, as in "The Green Stair", stays."""
    article, _, rest = name.partition(" ")
    return f"{article.lower()} {rest}" if article in _ARTICLES and rest[:1].islower() else name


def clauses(parts: Sequence[str]) -> str:
    """A list whose parts may have an "and" of their own."""
    return f"{', '.join(parts[:-1])}, and {parts[-1]}" if len(parts) > 1 else listed(parts)
