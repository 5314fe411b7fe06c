"""A plan's consequences, put into words before anything is rolled."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from campaign.words import checks
from campaign.words.checks import percent
from campaign.words.evening import HINDRANCES, short_shares
from campaign.words.lines import doing, names
from campaign.words.travel import guided
from campaign.words.world import STOPS
from rules.core.units import counted, duration, figure, gallons, listed, miles, pounds
from rules.core.value import Value, Who
from rules.day.outlook import LegOutlook, NightOutlook
from rules.day.risks import Risks
from rules.state.choices import Pace
from rules.state.conveyances import ConveyanceKind
from rules.state.events.evening import Ate
from rules.state.left_behind import Left, LeftBehind, LeftBehindChoice
from rules.state.party import Party
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.state.today import Today
from rules.systems.answers import ForageCheck, NoForaging, Strain
from rules.systems.system import Feature, GameSystem

T = TypeVar("T")

DRINK_FROM_THE_RIVER = "To drink from the river, tick “Camped by fresh water” under Night."
_DRAWN = (ConveyanceKind.WHEELED, ConveyanceKind.SLED)
_STRAINS = {
    Strain.WEARY: "The party is weary until it has had a day of rest: −1 to hit and damage.",
    Strain.FORCED: "This is a forced march, so tomorrow must be a day of rest.",
}
_FATES = {
    Left.PEOPLE: {
        LeftBehindChoice.FETCH: "Bring them all out",
        LeftBehindChoice.LEAVE: "Leave them behind",
        LeftBehindChoice.LEAVE_THE_STUCK: "Leave only the stuck",
        LeftBehindChoice.STAY: "Stay as they are tonight",
    },
    Left.PACKS: {
        LeftBehindChoice.FETCH: "Fetch the packs",
        LeftBehindChoice.LEAVE: "Give the packs up",
        LeftBehindChoice.STAY: "Leave them lying tonight",
    },
    Left.ROPES: {
        LeftBehindChoice.FETCH: "Take it up",
        LeftBehindChoice.LEAVE: "Leave it rigged",
        LeftBehindChoice.STAY: "Stay here tonight",
    },
}


class Figure(Value, frozen=True):
    """Such as "30%" "to get lost", with the reckoning behind it."""

    amount: str
    label: str
    reckoning: str = ""
    is_bad: bool = False


def fates(question: LeftBehind) -> list[tuple[LeftBehindChoice, str]]:
    return [(fate, _FATES[question.about][fate]) for fate in question.fates]


def leg_figures(outlook: LegOutlook, *, is_astray: bool) -> Iterator[Figure]:
    to, lost = ("really to", "to stray further") if is_astray else ("to", "to get lost")
    where = f"{to} {outlook.end}" if outlook.end else ""
    unless = "if all goes well" if outlook.navigation else ""
    yield Figure(miles(outlook.feet), where or unless)
    if check := outlook.navigation:
        yield Figure(percent(1 - check.chance), lost, checks.foreseen(check))
    yield from (_search(each, named=len(outlook.searches) > 1) for each in outlook.searches)
    if outlook.tracking is not None:
        yield Figure(percent(outlook.tracking), "to keep the trail")
    if check := outlook.sentry:
        yield Figure(figure(check.passive), "passive Perception", checks.passive(check))
    if outlook.encounter:
        yield Figure(percent(outlook.encounter), "encounter")
    if outlook.march:
        yield _forced_march(outlook)


def _forced_march(outlook: LegOutlook) -> Figure:
    first, last = outlook.march_hours[0], outlook.march_hours[-1]
    hours = f"hour {first}" if first == last else f"any of hours {first}–{last}"
    risks = ", ".join(f"{risk.who.name} {percent(risk.chance)}" for risk in outlook.march)
    worst = max(outlook.march, key=lambda risk: risk.chance)
    label = f"{worst.who.name} tires {'in' if first == last else 'by'} hour {last}"
    reckoning = f"Forced march. Chance to fail {hours}: {risks}."
    return Figure(percent(worst.chance), label, reckoning, is_bad=True)


def leg_remarks(outlook: LegOutlook, leg: Leg, ruleset: Ruleset) -> Iterator[str]:
    """What will not go as the plan might suggest, but harms nobody."""
    if outlook.ending:
        what = STOPS.get(outlook.ending, "the party arrives")
        mishap = "it strays" if ruleset.strays_when_lost else "time is lost"
        unless = f", unless {mishap}" if outlook.navigation else ""
        yield f"After {counted(outlook.hours, 'hour')} {what}{unless}."
    if outlook.held_up:
        yield f"The party is held up for the first {counted(outlook.held_up, 'hour')}."
    if outlook.still_lost:
        yield f"The party is still lost, for {counted(outlook.still_lost, 'hour')}."
    manner = outlook.manner
    carried = tuple(who for who in manner.slowed_by if who.number in leg.carried)
    weary = tuple(who for who in manner.slowed_by if who not in carried)
    states = ((weary, "exhausted"), (carried, "carried"))
    causes = ", and ".join(f"{doing(who, 'is', 'are')} {state}" for who, state in states if who)
    if manner.slowest and manner.slowest is not leg.pace:
        is_drawn = manner.slowest is Pace.NORMAL and any(e.kind in _DRAWN for e in outlook.means)
        otherwise = "a team cannot go fast" if is_drawn else "the ground allows no more"
        is_by_ground = not (causes and ruleset.terrain_caps_pace)
        yield f"The pace is held to {manner.slowest}: {otherwise if is_by_ground else causes}."
    if causes and manner.slowest and not ruleset.terrain_caps_pace:
        yield f"Distance is halved: {causes}."
    if manner.guides:
        yield guided(manner.guides)
    if excuse := _no_foraging(outlook.no_foraging, leg, ruleset):
        yield excuse
    if leg.stealth and not manner.is_sneaking:
        yield _no_stealth(outlook, leg)
    if leg.quarry and outlook.tracking is None:
        yield f"Nobody is tracking {leg.quarry.name}."


def _no_stealth(outlook: LegOutlook, leg: Leg) -> str:
    if any(each.kind is ConveyanceKind.FLYING for each in outlook.means):
        return "There is no stealth in the air."
    is_afloat = leg.river or outlook.is_off_the_ground
    return "There is no stealth afloat." if is_afloat else "Stealth needs a slow pace."


def leg_warnings(outlook: LegOutlook, system: GameSystem) -> Iterator[str]:
    yield from (_STRAINS[each] for each in outlook.strains)
    if outlook.sentry is None and system.has(Feature.ROLES):
        yield "Nobody is a sentry, so hidden threats go unnoticed."


def night_figures(outlook: NightOutlook) -> Iterator[Figure]:
    yield _camp_time(outlook)
    yield from (_search(each, named=True) for each in outlook.searches)
    if outlook.game:
        yield Figure(percent(outlook.game), "to meet game")


def day_of_rest(outlook: NightOutlook, party: Party, ruleset: Ruleset) -> Iterator[str]:
    hurt = tuple(each.who for each in party.active if each.hp < each.max_hp)
    heals = f": {doing(hurt, 'heals', 'heal')} 1d{ruleset.rest_heals_die}, if fed" if hurt else ""
    if outlook.is_a_day_of_rest:
        yield f"This is a day of rest{heals}."


def delay_in_camp(today: Today, hours_to_go: int) -> Iterator[str]:
    if today.delay > hours_to_go and not today.has_eaten:
        yield f"A delay takes {counted(today.delay - hours_to_go, 'hour')} of the time in camp."


def _camp_time(outlook: NightOutlook) -> Figure:
    """The least that anyone has left, where time in a cave or at work has made it differ."""
    by_minutes = _grouped(outlook.camp_time)
    least = min(by_minutes, default=0)
    amount = duration(least) if least else "No"
    if len(by_minutes) <= 1:
        return Figure(amount, "camp time")
    each = (f"{names(who)} {duration(n) if n else 'none'}" for n, who in sorted(by_minutes.items()))
    label = f"camp time for {names(by_minutes[least])}"
    return Figure(amount, label, f"Camp time left: {'; '.join(each)}.")


def _search(search: ForageCheck, *, named: bool) -> Figure:
    label = f"for {search.check.who.name} to find food" if named else "to find food"
    assured = f" {search.wanderer.name} is a Wanderer, and cannot fail." if search.wanderer else ""
    return Figure(percent(search.chance), label, checks.foreseen(search.check) + assured)


def peril(outlook: NightOutlook, risks: Risks) -> str:
    doomed = list(dict.fromkeys([*outlook.at_risk_of_death, *risks.could_kill]))
    when = "Today" if risks.kills_by_day else "Tonight"
    return f"{when} could kill {names(doomed)}." if doomed else ""


def night_warnings(
    outlook: NightOutlook, searches: Sequence[ForageCheck], hopes: Sequence[str]
) -> Iterator[str]:
    """`hopes` are the custom rules that may yet give water."""
    if outlook.foragers_underground:
        yield f"{names(outlook.foragers_underground)} cannot forage underground."
    if outlook.hunters_kept_in:
        why = "a hunt takes a whole day, from a camp in the wilds"
        yield f"{names(outlook.hunters_kept_in)} cannot hunt today: {why}."
    for minutes, people in _grouped(outlook.overtime).items():
        yield f"{doing(people, 'goes', 'go')} {duration(minutes)} over their camp time."
    if outlook.meal:
        below = outlook.is_anyone_underground
        yield from _shortfall(outlook.meal, searches, hopes, below=below)
    for hindrance, people in _grouped(outlook.sleepless).items():
        yield f"No long rest for {names(people)}: {HINDRANCES[hindrance]}."


def _grouped(pairs: Iterable[tuple[Who, T]]) -> dict[T, tuple[Who, ...]]:
    groups: dict[T, tuple[Who, ...]] = defaultdict(tuple)
    for who, key in pairs:
        groups[key] += (who,)
    return groups


def _no_foraging(obstacle: NoForaging | None, leg: Leg, ruleset: Ruleset) -> str:
    return {
        NoForaging.PACE: f"Nobody forages at {leg.pace} pace.",
        NoForaging.SHORT_LEG: "Foraging needs a leg of "
        f"{counted(ruleset.forage_hours, 'hour')} or more.",
        NoForaging.BARREN: "There is nothing to forage here.",
        NoForaging.FORCED_MARCH: "Nobody forages on a forced march.",
        NoForaging.DONE_TODAY: "",
        None: "",
    }[obstacle]


def _shortfall(
    meal: Ate, searches: Sequence[ForageCheck], hopes: Sequence[str], *, below: bool
) -> Iterator[str]:
    food, water = (
        sum(each.missing for each in served) for served in (meal.all_food, meal.all_water)
    )
    lacks = [f"{pounds(food)} of food"] if food else []
    lacks += [f"{gallons(water)} of water"] if water else []
    unless = _unless(searches, hopes if water else (), food=food, water=water)
    counting = "Counting only what each can reach, tonight" if below else "Tonight"
    short = [f"{counting} falls short by {listed(lacks)}{unless}."] if lacks else []
    if sentences := [*short, *short_shares(meal)]:
        yield " ".join(sentences)


def _unless(searches: Sequence[ForageCheck], hopes: Sequence[str], *, food: int, water: int) -> str:
    """What may yet make up so much `food` and `water`."""
    useful = [each for each in searches if each.chance and (food or each.finds_water)]
    if hopes:
        return f", unless {listed(['foraging', *hopes] if useful else hopes, 'or')} makes it up"
    if not useful:
        return ""
    finds_all = not water or any(each.finds_water for each in useful)
    return ", unless foraging finds it" if finds_all else ", though foraging may find the food"
