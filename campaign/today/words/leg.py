"""What the plan's leg would bring, put into words before anything is rolled."""

from collections.abc import Iterator

from campaign.today.words.figures import Figure, forage_figure
from campaign.words import checks
from campaign.words.checks import percent
from campaign.words.lines import doing
from campaign.words.travel import guided
from campaign.words.world import STOPS
from rules.core.units import counted, figure, miles
from rules.day.outlook import LegOutlook
from rules.state.choices import Pace
from rules.state.conveyances import ConveyanceKind
from rules.state.plan import Leg
from rules.state.ruleset import Ruleset
from rules.systems.answers import NoForaging, Strain
from rules.systems.system import Feature, GameSystem

_DRAWN = (ConveyanceKind.WHEELED, ConveyanceKind.SLED)
_BY_DAY = "The chance of an encounter leaves out the night in camp."
_STRAINS = {
    Strain.WEARY: "The party is weary until it has had a day of rest: −1 to hit and damage.",
    Strain.FORCED: "This is a forced march, so tomorrow must be a day of rest.",
}


def leg_figures(outlook: LegOutlook, ruleset: Ruleset, *, is_astray: bool) -> Iterator[Figure]:
    to, lost = ("really to", "to stray further") if is_astray else ("to", "to get lost")
    where = f"{to} {outlook.end}" if outlook.end and outlook.feet else ""
    unless = "if all goes well" if outlook.navigation else ""
    yield Figure(miles(outlook.feet), where or unless)
    if check := outlook.navigation:
        yield Figure(percent(1 - check.chance), lost, checks.foreseen(check))
    yield from (forage_figure(each, named=len(outlook.searches) > 1) for each in outlook.searches)
    if outlook.tracking is not None:
        yield Figure(percent(outlook.tracking), "to keep the trail")
    if check := outlook.sentry:
        yield Figure(figure(check.passive), "passive Perception", checks.passive(check))
    if outlook.encounter:
        checks_at_night = ruleset.checks_by_miles or ruleset.night_checks
        yield Figure(percent(outlook.encounter), "encounter", _BY_DAY if checks_at_night else "")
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
