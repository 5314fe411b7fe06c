"""What the party found and did, and who came and went."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from campaign.words.caches import cache_name, reached
from campaign.words.camp import progress
from campaign.words.gear import goods
from campaign.words.lines import Line, Tone, names, sentence
from campaign.words.paragraph.happenings import Happenings, clauses, grouped, mid_sentence, spelled
from campaign.words.paragraph.journey import arrivals
from campaign.words.waiting import regrouping
from rules.core.units import coins, duration, gallons, listed, pounds
from rules.core.value import Who
from rules.state.character import Presence
from rules.state.events import caches, camp, caving, evening, finding, gear, party, travel, waiting
from rules.state.party import LeadKind
from rules.state.plan import Pursuit

_PRESENCES = {
    Presence.HERE: "rejoined the party",
    Presence.AWAY: "left the party for a time",
    Presence.RETIRED: "left the expedition",
}
_PROJECTS = {Pursuit.CRAFT: "worked on", Pursuit.RESEARCH: "researched"}
# An effect that is named for how someone is, as "Poisoned" is and "Speed" is not.
_STATE = re.compile(r"\w+[^e]ed|invisible|prone|sick|unconscious", re.IGNORECASE)


def discoveries(day: Happenings) -> Iterator[Line]:
    found = [event.lead for event in day.of(camp.LeadSet) if event.new]
    told = {event.place for event in arrivals(day)}
    told |= {name for search in day.of(finding.Searched) for name in search.found}
    sights = (lead.name for lead in found if lead.kind is LeadKind.LOCATION)
    if places := [mid_sentence(name) for name in sights if name not in told]:
        yield Line(sentence(f"The party discovered {listed(places)}"), Tone.ALERT)
    if leads := [mid_sentence(lead.name) for lead in found if lead.kind is LeadKind.LEAD]:
        some = "a lead" if len(leads) == 1 else spelled(len(leads), "lead")
        yield Line(sentence(f"The party found {some}: {listed(leads)}"), Tone.ALERT)


def deeds(day: Happenings) -> Iterator[Line]:
    yield from _regroupings(day, after_travel=True)
    work = day.of(camp.Worked)
    explorers = grouped((e.subject, w) for e in work if e.pursuit is Pursuit.EXPLORE for w in e.who)
    for subject, people in explorers.items():
        where = mid_sentence(subject) or "the surroundings"
        yield Line(sentence(f"{day.named(people)} explored {where}"))
    for name in dict.fromkeys(
        e.project.name for e in day.of(camp.ProjectAdvanced) if e.project.finished
    ):
        who = day.named(who for each in work if each.subject == name for who in each.who)
        yield Line(sentence(f"{who or 'The party'} finished {mid_sentence(name)}"), Tone.GOOD)
    begun = grouped((each.effect.name, each.who) for each in day.of(party.EffectBegan))
    for name, people in begun.items():
        if _STATE.fullmatch(name):
            yield Line(sentence(f"{_were(day, people)} {name.lower()}"))
        else:
            yield Line(sentence(f"{day.named(people)} came under the effect of {name}"))
    if skipped := sum(each.days for each in day.of(evening.DaysSkipped)):
        yield Line(sentence(f"{spelled(skipped, 'day')} passed"))
    yield from _night_at_a_cave(day)
    yield from caching(day)


def _night_at_a_cave(day: Happenings) -> Iterator[Line]:
    moves = [e for e in day.events if isinstance(e, caving.StayedApart | travel.Traveled)]
    if any(meal.apart for meal in day.of(evening.Ate)):
        yield Line("The party camped in separate places.")
    elif moves and isinstance(moves[-1], caving.StayedApart) and day.has(evening.DayEnded):
        yield Line("The party stayed at the cave for the night.")


def company(day: Happenings) -> Iterator[Line]:
    if joined := day.of(party.Joined):
        yield Line(sentence(f"{names(each.who for each in joined)} joined the party"))
    moves: dict[Who, list[str]] = defaultdict(list)
    for each in day.of(party.PresenceChanged):
        moves[each.who].append(_PRESENCES[each.presence])
    for move, people in grouped((clauses(made[-2:]), who) for who, made in moves.items()).items():
        yield Line(sentence(f"{names(people)} {move}"))
    yield from _regroupings(day, after_travel=False)


def _regroupings(day: Happenings, *, after_travel: bool) -> Iterator[Line]:
    """Each is told on its own side of the day's journey."""
    has_traveled = False
    for event in day.events:
        has_traveled |= isinstance(event, travel.Traveled)
        if isinstance(event, waiting.Regrouped) and has_traveled == after_travel:
            yield from map(Line, regrouping(event, past=True))


def pastimes(day: Happenings) -> Iterator[Line]:
    """What is worth a mention, and leaves a day quiet."""
    if (trail := day.last(travel.Tracked)) and trail.kept:
        yield Line(sentence(f"{trail.who.name} kept to the trail of {mid_sentence(trail.quarry)}"))
    projects = {each.project.name: each.project for each in day.of(camp.ProjectAdvanced)}
    work = [each for each in day.of(camp.Worked) if each.pursuit in _PROJECTS]
    labors = [
        f"{day.named(people)} {_PROJECTS[pursuit]} {mid_sentence(name)} "
        f"({progress(projects[name])})"
        for (pursuit, name), people in grouped(
            ((e.pursuit, e.subject), who) for e in work for who in e.who
        ).items()
        if name in projects and not projects[name].finished
    ]
    if labors:
        yield Line(sentence(clauses(labors)))
    yield from _effects_ended(day)


def _effects_ended(day: Happenings) -> Iterator[Line]:
    """Not one that then began again, or a short one, whose end goes without saying."""
    ended, short = (
        {},
        {each.effect.name for each in day.of(party.EffectBegan) if each.effect.minutes},
    )
    for event in day.events:
        if isinstance(event, party.EffectEnded) and event.name not in short:
            ended[event.who, event.name.casefold()] = event
        elif isinstance(event, party.EffectBegan):
            ended.pop((event.who, event.effect.name.casefold()), None)
    for name, people in grouped((each.name, each.who) for each in ended.values()).items():
        if _STATE.fullmatch(name):
            yield Line(sentence(f"{_were(day, people)} no longer {name.lower()}"))
        else:
            yield Line(sentence(f"{name} wore off for {day.named(people)}"))


def _were(day: Happenings, people: Sequence[Who]) -> str:
    return f"{day.named(people)} {'were' if day.are_plural(people) else 'was'}"


def provisioning(day: Happenings) -> Iterator[Line]:
    if day.has(gear.Restocked, gear.StockedUp):
        yield Line("The party took on supplies.")


def hauls(day: Happenings) -> Iterator[Line]:
    """What was typed into the party's purse, less what was taken out again."""
    changes = (e.after - e.before for e in day.of(gear.PurseAdjusted) if e.purse is None)
    if (gained := sum(changes)) > 0:
        yield Line(f"The party gained {coins(gained)}.", Tone.GOOD)


def caching(day: Happenings) -> Iterator[Line]:
    """Coming to a cache goes without saying once it has been taken up, or its group met."""
    taken = {each.cache.but(attended=False) for each in day.of(caches.CacheTakenUp)}
    taken |= {band.place for e in day.of(waiting.Regrouped) for band in e.rejoined if band.place}
    for event in day.events:
        if isinstance(event, caches.CacheLeft):
            yield Line(f"The party left {goods(event.goods)} in a {cache_name(event.cache)}.")
        elif isinstance(event, caches.CacheTakenUp):
            what = goods(event.goods)
            yield Line(f"The party took up {what} from the {cache_name(event.cache)}.")
        elif isinstance(event, caches.CacheReached) and event.cache not in taken:
            yield Line(f"The party came to {reached(event.cache)}.", Tone.ALERT)


def foraging(day: Happenings) -> Iterator[Line]:
    finds = [each for each in day.of(travel.Foraged) if each.food or each.water]
    if finds:
        food, water = sum(each.food for each in finds), sum(each.water for each in finds)
        found = [f"{pounds(food)} of food"] if food else []
        found += [f"{gallons(water)} of water"] if water else []
        who = day.named(each.wanderer or each.roll.who for each in finds)
        yield Line(sentence(f"{who} found {listed(found)}"))


def chores(day: Happenings) -> Iterator[Line]:
    """For a day under way that has nothing else to tell yet."""
    waited = sum(each.minutes for each in day.of(caving.Waited))
    done = {
        "filled up with water": day.of(gear.Filled),
        "struck a light": day.of(caving.Lit),
        f"spent {duration(waited)} in the cave": waited,
        "took a short rest": day.of(camp.ShortRested),
        "busied itself in camp": day.of(camp.Worked),
        "ate": day.of(evening.Ate),
    }
    if any(done.values()):
        yield Line(f"The party {listed(deed for deed, events in done.items() if events)}.")


def corrections(day: Happenings) -> Iterator[Line]:
    for event in day.of(party.Corrected):
        yield Line(f"Correction to day {event.day}: {sentence(event.note)}", Tone.ALERT)
