"""What the map's key holds for a plan. Only the GM reads this."""

from collections.abc import Iterator, Sequence

from campaign.today.words.figures import Figure
from campaign.words import checks
from campaign.words.finding import found_by_words
from campaign.words.lines import doing, names
from campaign.words.paragraph.happenings import mid_sentence
from campaign.words.world import place
from rules.core.checks import Check
from rules.core.units import listed
from rules.day import searching
from rules.day.camp import schedule
from rules.day.outlook import LegOutlook
from rules.state.custom_rules import Chance
from rules.state.party import Party
from rules.state.places import OUTSIDE
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset
from rules.world.atlas import Atlas
from rules.world.searching import as_played


def stop_ahead(outlook: LegOutlook) -> Iterator[str]:
    if stop := outlook.stop:
        why = ", where some of the party wait" if stop.is_a_meeting else ""
        where = place(stop.hex, listed(each.name for each in stop.locations))
        yield f"The day will stop at {where}{why}."


def search_outlook(
    party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None
) -> tuple[list[Figure], list[str]]:
    """The odds and the remarks, for the party as it will be in camp."""
    odds, remarks = list[Figure](), list[str]()
    ordered = searching.searchers(party, plan.activities)
    if not ordered or atlas is None or party.true_position is None or party.today.has_eaten:
        return odds, remarks
    if below := [each.who for each in ordered if each.spot != OUTSIDE]:
        remarks.append(f"{names(below)} cannot search the hex from underground.")
    if not (people := searching.searchers(party, schedule(party, plan.activities, ruleset))):
        return odds, remarks
    rolls = searching.search_checks(party, people, ruleset)
    if not (hidden := searching.hidden_here(party, atlas)):
        remarks.append(f"Nothing is hidden in hex {party.true_position.hex} for a search to find.")
    for location in hidden:
        name = mid_sentence(location.name)
        if found_by := as_played(location.found_by, ruleset):
            chance = checks.percent(searching.chance_to_find(rolls, found_by))
            odds.append(Figure(chance, f"to find {name}", _reckoning(rolls, found_by)))
        else:
            remarks.append(f"No search finds {name}.")
    return odds, remarks


def search_left_behind(
    now: Party, in_camp: Party, plan: Plan, atlas: Atlas | None
) -> Iterator[str]:
    """A search is made in camp, and so after the leg."""
    here, there = now.true_position, in_camp.true_position
    if not (atlas and here and there and searching.searchers(now, plan.activities)):
        return
    if here.hex != there.hex and searching.hidden_here(now, atlas):
        yield f"The search follows the leg. To search hex {here.hex} instead, press Camp only."


def _reckoning(rolls: Sequence[Check], found_by: int | Chance) -> str:
    if held := [check for each in rolls if (check := searching.held_against(each, found_by))]:
        return " ".join(map(checks.foreseen, held))
    who = doing(tuple(each.who for each in rolls), "has", "each have")
    return f"{who} a chance of {found_by_words(found_by)}, on a die of yours."
