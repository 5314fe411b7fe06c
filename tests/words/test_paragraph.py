import pytest

from campaign.words.paragraph.days import is_quiet, paragraph, quiet_paragraph
from campaign.words.paragraph.figures import telling_figures
from campaign.words.paragraph.happenings import Happenings
from campaign.words.travel import ground
from rules.core.units import MILE
from rules.core.value import Who
from rules.state.events import caving
from rules.state.events.camp import LeadSet
from rules.state.events.evening import Ate, DayEnded, MealSource, Recovery, Rested, Serving
from rules.state.events.party import Died, ExhaustionCause, ExhaustionChanged, HitPointsChanged
from rules.state.events.travel import ThreatSeen, Traveled
from rules.state.events.world import Ending, Reached
from rules.state.hexes import Hex
from rules.state.party import Lead, LeadKind
from rules.state.plan import DayKind, Direction
from rules.state.ruleset import Pace
from rules.state.today import Moment

ALL = ASH, BRYN, CORA, DOV = [Who(n, e) for n, e in enumerate(("Ash", "Bryn", "Cora", "Dov"))]
LEG = Traveled(Direction.NORTH, "Forest", Pace.NORMAL, *[False] * 4, 8, 0, 24 * MILE, None, (), ())
END = DayEnded(DayKind.TRAVEL, 0, 0, 0, 0, {who.number: 0 for who in ALL})
TOWN = END.but(kind=DayKind.TOWN)
HEX = Hex(5, 7)


def told(*events):
    return " ".join(line.text for line in paragraph(Happenings(events)))


def meal(water=8, ordered=8):
    food = tuple(Serving(who, 8, 8, 8) for who in ALL)
    return Ate(MealSource.CARRIED, False, food, tuple(Serving(e, 8, ordered, water) for e in ALL))


def thirst(who, before=0, after=1):
    return ExhaustionChanged(who, before, after, ExhaustionCause.THIRST)


@pytest.mark.parametrize(
    ("events", "line"),
    [
        ([LEG, meal(), END], "A quiet day of travel through forest."),
        ([LEG, meal(water=4, ordered=4), END], "A quiet day of travel through forest."),
        ([LEG.but(hours=10, river=True), END], "A long but quiet day of travel by river."),
        ([TOWN], "A quiet day in town."),
    ],
)
def test_a_quiet_day_is_one_line(events, line):
    assert (told(*events), is_quiet(Happenings(events))) == (line, True)


def test_a_day_under_way_is_not_yet_quiet():
    assert told(LEG) == "The party traveled through forest for eight hours."


def test_what_mattered_leads_and_legs_are_summed():
    events = [
        LEG.but(hours=3),
        ThreatSeen(Moment.LEG, 3, "a sow boar", unseen=False, noticed=False),
        HitPointsChanged(BRYN, 24, 20),
        HitPointsChanged(BRYN, 20, 13),
        LEG.but(hours=5, terrain="Forest and Hills"),
        Reached(HEX, "", None),
        Rested((Recovery(BRYN, 11, 0),)),
        END,
    ]
    assert told(*events) == (
        "A sow boar surprised the party at hour 3. Bryn lost 11 hit points, and slept them off. "
        f"The party traveled through forest and hills for eight hours, and camped in hex {HEX}."
    )


def test_a_tables_sentence_is_not_made_a_subject():
    seen = ThreatSeen(Moment.LEG, 2, "The bridge is out", unseen=False, noticed=False)
    assert told(seen) == "Something surprised the party at hour 2: the bridge is out."


def test_a_bad_day_is_told_once_for_everyone():
    assert told(meal(water=0), *map(thirst, ALL), END) == (
        "There was no water. Everyone gained a level of exhaustion from thirst."
    )
    assert told(meal(), *map(thirst, ALL[1:]), END).startswith("Everyone but Ash gained")


def test_a_death_comes_first_with_its_cause():
    events = [meal(water=0), thirst(ASH, 1, 3), thirst(BRYN), thirst(CORA, 4, 6), Died(CORA), END]
    assert told(*events) == (
        "Cora died of thirst. There was no water. Ash gained two levels of exhaustion, "
        "and Bryn one, from thirst, which left Ash at level 3."
    )
    figures = [(each.amount, each.label) for each in telling_figures(Happenings(events))]
    assert figures == [("Cora", "died"), ("2", "gained exhaustion"), ("−4 lb", "food eaten")]


def test_a_place_that_is_found_and_reached_is_named_once():
    found = LeadSet(Lead(1, "The old mill", LeadKind.LOCATION), new=True)
    assert told(LEG, found, Reached(HEX, "The old mill", Ending.ARRIVED), END) == (
        f"The party reached the old mill ({HEX}), after eight hours through forest."
    )


def test_those_who_went_the_same_way_underground_share_a_sentence():
    exits = [
        caving.Emerged(who, passage, chamber, through=True)
        for passage, chamber in (("The Throat", "Porch"), ("the crawl", "Gallery"))
        for who in (ASH, BRYN)
    ]
    assert told(*exits, caving.Emerged(CORA, "The Throat", "", through=False)) == (
        "Ash and Bryn got through The Throat and the crawl, to Gallery. "
        "Cora backed out of The Throat."
    )


def test_quiet_days_of_several_kinds_are_counted():
    days = [Happenings([LEG, END])] * 3 + [Happenings([TOWN])] * 2
    (line,) = quiet_paragraph(days)
    assert line.text == "Five quiet days: three of travel through forest, and two in town."


@pytest.mark.parametrize(
    ("terrains", "by_road", "words"),
    [
        ("Arctic", False, "through arctic country"),
        ("Coast, Forest and Hills", False, "through forest and hills and along the coast"),
        ("Road or trail", True, "by road"),
        ("Swamp", True, "by road through swamp"),
    ],
)
def test_the_ground_is_named_as_a_gm_would(terrains, by_road, words):
    assert ground(terrains, by_road=by_road) == words
