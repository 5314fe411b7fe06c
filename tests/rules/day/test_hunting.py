"""A hunt takes the day, and may meet game."""

from fractions import Fraction

import pytest

from campaign.words.paragraph.days import paragraph
from campaign.words.paragraph.happenings import Happenings
from rules.core.errors import Refused
from rules.day import resolution
from rules.day.outlook import as_planned, night_outlook
from rules.day.unattended import quietly
from rules.state.choices import DayKind
from rules.state.encounter import Moment
from rules.state.events.camp import Worked
from rules.state.events.travel import EncounterChecked, EncounterChoice
from rules.state.plan import Activity, Pursuit
from rules.world.prepared import World
from rules.world.tables import ANYWHERE, HUNT, EncounterTable, TableRow
from tests.rules import builders
from tests.rules.builders import ASH, BRYN, CORA, Loaded, changed, events_of
from tests.rules.systems.old_school import RULES, company, plan

HUNTING = plan().but(
    kind=DayKind.CAMP, activities=dict.fromkeys((ASH, BRYN), Activity(Pursuit.HUNT))
)
BANDITS = EncounterTable(8, "Wilds", (6,), (TableRow(1, 6, "Bandits"),), (ANYWHERE,))
GAME = EncounterTable(9, "Beasts", (6,), (TableRow(1, 6, "A boar"),), (HUNT,))


def story(outcome):
    return " ".join(line.text for line in paragraph(Happenings(outcome.events)))


def test_a_hunt_is_one_die_and_no_day_of_rest():
    party = changed(company(), CORA, hp=1)
    outcome = resolution.resolve_day(party, HUNTING, RULES, Loaded(hunt=[2, 1]))
    assert len(events_of(outcome, EncounterChecked)) == 1
    assert (outcome.party.day, outcome.party.character(CORA).hp) == (2, 1)
    assert story(outcome).startswith("Ash and Bryn went hunting, and met no game.")


def test_game_stops_the_day_until_the_gm_goes_on():
    outcome = resolution.resolve_day(company(), HUNTING, RULES, Loaded(hunt=[1]))
    assert outcome.party.today.encounter.moment is Moment.HUNT
    outcome = outcome.then(
        resolution.resume, EncounterChoice.GO_ON, HUNTING, RULES, Loaded(hunt=[1])
    )
    assert outcome.party.day == 2
    assert story(outcome).startswith("On the hunt, Ash and Bryn encountered game.")


def test_a_lone_hunter_is_surprised_alone():
    alone = HUNTING.but(activities={BRYN: Activity(Pursuit.HUNT)})
    dice = Loaded(hunt=[1], surprise=[1, 6])
    outcome = resolution.resolve_day(company(), alone, RULES, dice)
    assert story(outcome) == "Game surprised Bryn on the hunt."


@pytest.mark.parametrize("step", [resolution.make_camp, resolution.resolve_day])
@pytest.mark.parametrize(("tables", "rolled"), [((BANDITS,), ""), ((BANDITS, GAME), "A boar")])
def test_only_a_table_for_hunts_says_what_it_is(step, tables, rolled):
    party = step(company(), HUNTING, RULES, Loaded(hunt=[1]), World(tables=tables)).party
    assert party.today.encounter.rolled == rolled


@pytest.mark.parametrize(
    ("kind", "rules"),
    [(DayKind.TRAVEL, RULES), (DayKind.TOWN, RULES), (DayKind.CAMP, builders.RULES)],
)
def test_nobody_hunts_on_the_road_in_town_or_in_5e(kind, rules):
    outcome = resolution.resolve_day(company(), HUNTING.but(kind=kind), rules, Loaded(hunt=[1]))
    assert (outcome.party.day, events_of(outcome, Worked)) == (2, [])


def test_nobody_travels_after_a_hunt():
    party = resolution.make_camp(company(), HUNTING, RULES, Loaded()).party
    with pytest.raises(Refused, match="The hunt has taken the day"):
        resolution.travel_leg(party, plan(), RULES, Loaded())


@pytest.mark.parametrize(("hours", "game", "kept_in"), [(0, Fraction(1, 6), 0), (8, None, 2)])
def test_the_plan_gives_the_odds_or_says_who_cannot_go(hours, game, kept_in):
    night = night_outlook(as_planned(company(), HUNTING, RULES), HUNTING, hours, RULES)
    assert (night.game, len(night.hunters_kept_in)) == (game, kept_in)


def test_a_day_played_for_its_odds_meets_no_game():
    outcome = resolution.resolve_day(company(), quietly(HUNTING), RULES, Loaded(hunt=[1]))
    assert outcome.party.day == 2
