"""What a GM's own rules did. Saves that cost nothing, and gear used up, stay in the ledger."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from campaign.words.custom import payee, stop_words, stores
from campaign.words.lines import Line, Tone, sentence
from campaign.words.paragraph.happenings import Happenings, grouped, spelled
from campaign.words.party import caused_by
from rules.core.units import coins, listed
from rules.state.custom_rules import Change, RuleName, Stuff
from rules.state.events import Event, custom
from rules.state.events.travel import Traveled
from rules.state.events.world import TableRolled

_DOINGS = ("Catching ", "Melting ")


def notice(event: Event) -> Line | None:
    """Of what a rule brings to the GM's attention."""
    if isinstance(event, custom.DateCame):
        return Line(sentence(f"The day had come: {event.by.name}"), Tone.ALERT)
    if isinstance(event, custom.DayStopped):
        return Line(stop_words(event, event.by.name, "stopped"), Tone.ALERT)
    if isinstance(event, TableRolled) and event.by:
        result = event.text or "no row covers the roll"
        return Line(sentence(f"{event.by.name} rolled on {event.table}: {result}"), Tone.ALERT)
    return None


def tolls(day: Happenings) -> Iterator[Line]:
    """What mattered, beside exhaustion and wounds, which are told with any others."""
    caught = day.of(custom.EffectCaught)
    for name, people in grouped((each.name, each.who) for each in caught).items():
        first, *later = sorted({each.day for each in caught if each.name == name})
        when = f"between days {first:,} and {later[-1]:,}" if later else f"on day {first:,}"
        yield Line(sentence(f"{day.named(people)} caught {name}, to begin {when}"), Tone.BAD)
    hours: Counter[RuleName | None] = Counter()
    for lost in day.of(custom.HoursLost):
        hours[lost.by] += lost.hours
    for rule, count in hours.items():
        text = f"The party lost {spelled(count, 'hour')}{caused_by(rule, 'to')}"
        yield Line(sentence(text), Tone.BAD)
    for rule, what in _summed(e for e in _losses(day) if not _is_upkeep(day, e)):
        yield Line(sentence(f"The party lost {what}{caused_by(rule, 'to')}"), Tone.BAD)
    latest = day.last(custom.WagesPaid)
    if latest and latest.owed:
        whom = listed(payee(each) for each in latest.wages if each.owed)
        yield Line(sentence(f"The party still owed {coins(latest.owed)} to {whom}"), Tone.BAD)


def takings(day: Happenings) -> Iterator[Line]:
    """What is worth a mention, and leaves a day quiet."""
    routine = meltings(day)
    gains = (
        e for e in day.of(custom.StoresChanged) if e.change is Change.GAIN and e not in routine
    )
    for rule, what in _summed(gains):
        yield Line(sentence(f"The party gained {what}{_source(rule)}"))
    for name, people in grouped((e.name, e.who) for e in day.of(custom.EffectAverted)).items():
        yield Line(sentence(f"{day.named(people)} escaped {name} after all"))
    if paid := sum(wage.paid for each in day.of(custom.WagesPaid) for wage in each.wages):
        yield Line(f"The party paid {coins(paid)} in wages.")


def meltings(day: Happenings) -> list[custom.StoresChanged]:
    """Water that was made at the cost of gear, which is as routine as drinking it."""
    return [
        event
        for cost, event in pairwise(day.events)
        if isinstance(cost, custom.GearUsedUp) and isinstance(event, custom.StoresChanged)
        if event.change is Change.GAIN and event.stuff is Stuff.WATER
    ]


def _source(rule: RuleName | None) -> str:
    """A rule that is named for what the party does reads as that: " by catching light rain"."""
    if rule and rule.name.startswith(_DOINGS):
        return f" by {rule.name[0].lower()}{rule.name[1:]}"
    return caused_by(rule)


def stores_gained(day: Happenings, stuff: Stuff) -> int:
    """Less what was lost."""
    changes = (each for each in day.of(custom.StoresChanged) if each.stuff is stuff)
    return sum(each.amount if each.change is Change.GAIN else -each.amount for each in changes)


def lost_its_ride(day: Happenings) -> bool:
    return any(_is_ride(day, each) for each in _losses(day))


def _is_ride(day: Happenings, loss: custom.StoresChanged) -> bool:
    return any(loss.thing in each.names for leg in day.of(Traveled) for each in leg.means)


def _losses(day: Happenings) -> list[custom.StoresChanged]:
    return [each for each in day.of(custom.StoresChanged) if each.change is not Change.GAIN]


def _is_upkeep(day: Happenings, loss: custom.StoresChanged) -> bool:
    """What a daily or hourly rule takes with no roll, such as the night's firewood."""
    asked = next((each for each in day.of(custom.RuleAsked) if each.by == loss.by), None)
    if asked is None or asked.rolls or asked.chances or loss.change is Change.SPOIL:
        return False
    return (asked.when.is_daily or asked.when.is_in_travel) and not _is_ride(day, loss)


def _summed(changes: Iterable[custom.StoresChanged]) -> Iterator[tuple[RuleName | None, str]]:
    totals: dict[RuleName | None, Counter[tuple[Stuff, str]]] = {}
    for each in changes:
        totals.setdefault(each.by, Counter())[each.stuff, each.thing] += each.amount
    for rule, amounts in totals.items():
        yield rule, listed(stores(stuff, n, thing) for (stuff, thing), n in amounts.items())
