from fractions import Fraction

import pytest

from rules.core.units import HOUR
from rules.day import searching
from rules.day.camp import camp, schedule
from rules.state.custom_rules import Chance
from rules.state.meetings import Record
from rules.state.plan import Activity, Pursuit
from rules.state.secrets import known_to_players
from rules.travel.leg import travel
from rules.world.atlas import Location, Prominence
from tests.rules.builders import ASH, BRYN, Loaded, stocked
from tests.rules.systems import old_school
from tests.rules.world.builders import RULES, field, hexes, on, south

SEARCH = {ASH: Activity(Pursuit.SEARCH)}
FOREST = field("forest", 15)


def hiding(found_by, number="0101"):
    hole = Location(70, *hexes(number), "Hole", prominence=Prominence.HIDDEN, found_by=found_by)
    return FOREST.but(locations=(hole,))


def search(atlas, ruleset=RULES, **faces):
    party = on(atlas, party=None if ruleset is RULES else old_school.company())
    return camp(party, SEARCH, ruleset, Loaded(**faces), atlas)


@pytest.mark.parametrize(
    ("ruleset", "found_by", "die", "finding", "missing"),
    [
        (RULES, 15, "search", 12, 11),
        (RULES, None, "search", 12, 11),
        (old_school.RULES, None, "search", 2, 3),
        (RULES, Chance(2), "find", 2, 3),
        (old_school.RULES, Chance(2), "search", 2, 3),
        (old_school.RULES, Chance(30, 100), "find", 30, 31),
        (old_school.RULES, 15, "search", 2, 3),
    ],
)
def test_a_find_and_a_miss_that_looks_like_an_empty_hex(ruleset, found_by, die, finding, missing):
    found = search(hiding(found_by), ruleset, **{die: [finding]})
    assert [each.location for each in found.party.leads] == [70]
    missed, empty = (search(e, ruleset, **{die: [missing]}) for e in (hiding(found_by), FOREST))
    seen = [known_to_players([Record(each.events)], hide_dcs=False) for each in (missed, empty)]
    assert (missed.party, seen[0]) == (empty.party, seen[1])


def test_no_search_finds_what_has_no_chance():
    assert search(hiding(Chance(0)), search=[20]).party.leads == ()


def test_it_takes_four_hours_once_a_day_and_needs_a_map():
    party = search(FOREST).party
    assert party.today.busy[ASH] == 4 * HOUR
    assert schedule(party, {ASH: Activity(Pursuit.SEARCH, minutes=HOUR)}, RULES) == {}
    assert schedule(stocked(), SEARCH, RULES) == {}


def test_each_searcher_has_a_chance():
    party = on(FOREST)
    checks = searching.search_checks(party, [party.character(ASH), party.character(BRYN)], RULES)
    assert searching.chance_to_find(checks, Chance(2)) == Fraction(5, 9)
    assert searching.chance_to_find(checks[:1], 15) == Fraction(9, 20)


def test_a_lost_party_searches_where_it_is_and_maps_the_find_where_it_thinks_it_is():
    atlas, ruleset = hiding(1, "0405"), RULES.but(strays_when_lost=True)
    party = travel(on(atlas, "0803"), south(), ruleset, Loaded(stray=[1], veer=[4]), atlas).party
    assert camp(party, SEARCH, ruleset, Loaded(), atlas).party.astray.finds == {
        70: hexes("0807")[0]
    }
