"""What the plan would bring in camp and at night, put into words before anything is rolled."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from campaign.today.words.figures import Figure, forage_figure
from campaign.words.checks import percent
from campaign.words.evening import HINDRANCES, short_shares
from campaign.words.lines import doing, names
from rules.core.units import counted, duration, gallons, listed, pounds, rations
from rules.core.value import Who
from rules.day.outlook import NightOutlook
from rules.day.risks import Risks
from rules.state.events.evening import Ate
from rules.state.left_behind import Left, LeftBehind, LeftBehindChoice
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.state.today import Today
from rules.systems.answers import ForageCheck

T = TypeVar("T")
DRINK_FROM_THE_RIVER = "To drink from the river, tick “Camped by fresh water” under Night."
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


def fates(question: LeftBehind) -> list[tuple[LeftBehindChoice, str]]:
    return [(fate, _FATES[question.about][fate]) for fate in question.fates]


def night_figures(outlook: NightOutlook) -> Iterator[Figure]:
    yield _camp_time(outlook)
    yield from (forage_figure(each, named=True) for each in outlook.searches)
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


def peril(outlook: NightOutlook, risks: Risks) -> str:
    doomed = list(dict.fromkeys([*outlook.at_risk_of_death, *risks.could_kill]))
    when = "Today" if risks.kills_by_day else "Tonight"
    return f"{when} could kill {names(doomed)}." if doomed else ""


def night_warnings(
    outlook: NightOutlook,
    searches: Sequence[ForageCheck],
    hopes: Sequence[str],
    *,
    in_rations: bool = False,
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
        yield from _shortfall(outlook.meal, searches, hopes, below=below, in_rations=in_rations)
    for hindrance, people in _grouped(outlook.sleepless).items():
        yield f"No long rest for {names(people)}: {HINDRANCES[hindrance]}."


def _grouped(pairs: Iterable[tuple[Who, T]]) -> dict[T, tuple[Who, ...]]:
    groups: dict[T, tuple[Who, ...]] = defaultdict(tuple)
    for who, key in pairs:
        groups[key] += (who,)
    return groups


def _shortfall(
    meal: Ate,
    searches: Sequence[ForageCheck],
    hopes: Sequence[str],
    *,
    below: bool,
    in_rations: bool,
) -> Iterator[str]:
    food, water = (
        sum(each.missing for each in served) for served in (meal.all_food, meal.all_water)
    )
    lacks = [f"{(rations if in_rations else pounds)(food)} of food"] if food else []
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
