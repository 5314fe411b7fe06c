from itertools import chain, combinations_with_replacement, product

import pytest

from rules.day import resolution
from rules.state.events.world import TableRolled
from rules.state.plan import Encounters, Evening, Plan
from rules.state.today import Today
from rules.world.prepared import World
from rules.world.table_choice import places_of, table_at_site, table_for
from rules.world.table_rolls import MOST_ROLLS
from rules.world.tables import (
    ANY_SITE,
    ANYWHERE,
    OPEN_WATER,
    RIVER,
    EncounterTable,
    TableRow,
    TimeOfDay,
)
from tests.rules.builders import RULES, Loaded, events_of, plan, stocked


def table(*texts, name="Wilds", terrains=(ANYWHERE,), **more):
    rows = tuple(TableRow(n, n, text) for n, text in enumerate(texts, 1))
    return EncounterTable(1, name, (len(rows),), rows, terrains).but(**more)


def meet(*tables, dice=None, **leg):
    forced = plan(encounters=Encounters.FORCED, encounter_hour=1, **leg)
    return resolution.travel_leg(stocked(), forced, RULES, dice or Loaded(), World(tables=tables))


def met(*tables, **options):
    return meet(*tables, **options).party.today.encounter


TABLES = (
    table("Anything"),
    table("Bears", terrains=("forest",)),
    table("Owls", terrains=("forest",), hours=TimeOfDay.NIGHT),
    table("Pedlars", terrains=("road",)),
)


@pytest.mark.parametrize(
    ("leg", "rolled"),
    [
        ({"terrain": "forest"}, "Bears"),
        ({"terrain": "forest", "night": True}, "Owls"),
        ({"terrain": "forest", "road": True}, "Pedlars"),
        ({"terrain": "hills"}, "Anything"),
    ],
)
def test_the_table_is_that_of_the_terrain_and_the_hour(leg, rolled):
    assert met(*TABLES, **leg).rolled == rolled


def test_the_nights_watch_rolls_on_the_nights_table():
    night = Plan(leg=plan(terrain="forest").leg, evening=Evening(encounters=Encounters.FORCED))
    outcome = resolution.resolve_day(stocked(), night, RULES, Loaded(), World(tables=TABLES))
    assert outcome.party.today.encounter.rolled == "Owls"


@pytest.mark.parametrize(
    ("text", "faces", "rolled"),
    [
        ("2d6 raptors", [3, 4], "7 raptors"),
        ("1d6+2 apes and d4 cubs", [1, 2], "3 apes and 2 cubs"),
        ("1d6-2 wolves", [1], "1 wolves"),
        ("Room 3d, or a d0", [], "Room 3d, or a d0"),
    ],
)
def test_dice_in_a_result_are_rolled(text, faces, rolled):
    assert met(table(text), dice=Loaded(how_many=faces)).rolled == rolled


def test_a_row_gives_the_threats_stealth_and_perception():
    threat = met(table("Cat", rows=(TableRow(1, 1, "Cat", 6, 14),))).threat
    assert (threat.name, threat.stealth, threat.perception) == ("", 6, 14)


@pytest.mark.parametrize(
    ("row", "name"),
    [
        ("Roll on the Bandits table", "Bandits"),
        ("Roll on the Bandits table", "Bandits (d4)"),
        ("Bandits.", "The Bandits Table, 1d4"),
        ("Roll 1d4 on the Bandits subtable below", "d4 Bandits"),
        ("See Bandits (d4)", "Bandits"),
        ("See Bandits (p. 12)", "Table 3: Bandits"),
    ],
)
def test_a_row_may_lead_to_another_table(row, name):
    assert met(table(row), table("A scout", name=name, terrains=())).rolled.endswith("A scout")


@pytest.mark.parametrize("row", ["Bandits", "Roll on the Bandits table"])
def test_an_exact_name_counts_before_an_earlier_table_of_nearly_that_name(row):
    near, exact = table("Thugs", name="Bandits (d4)"), table("A scout", name="Bandits")
    assert met(table(row), near, exact).rolled.endswith("A scout")


@pytest.mark.parametrize("row", ["2d6 bandits", "Bandits (2d6)", "The bandits"])
def test_a_result_that_only_mentions_a_tables_name_stands(row):
    assert "A scout" not in met(table(row), table("A scout", name="Bandits")).rolled


def test_a_table_that_leads_to_itself_comes_to_an_end():
    assert len(events_of(meet(table("Roll twice")), TableRolled)) == MOST_ROLLS


def test_a_gap_leaves_the_threat_to_the_gm_and_an_overlap_goes_to_the_first_row():
    holed = table(
        dice=(10,), rows=(TableRow(1, 4, "Ants"), TableRow(3, 6, "Bees"), TableRow(11, 12, "Cows"))
    )
    assert (holed.gaps, holed.overlaps) == ([range(7, 11)], [range(3, 5)])
    assert [row.text for row in holed.out_of_reach] == ["Cows"]
    assert [met(holed, dice=Loaded(table=[face])).rolled for face in (4, 8)] == ["Ants", ""]


def test_gaps_and_overlaps_are_those_that_counting_each_result_finds():
    spans = list(combinations_with_replacement(range(1, 6), 2))
    for rows in product(spans, repeat=3):
        rolled = table().but(dice=(2, 2), rows=tuple(TableRow(*span, "") for span in rows))
        counts = {n: sum(low <= n <= high for low, high in rows) for n in (2, 3, 4)}
        assert list(chain(*rolled.gaps)) == [n for n in counts if counts[n] == 0]
        assert list(chain(*rolled.overlaps)) == [n for n in counts if counts[n] > 1]
        assert not rolled.is_whole or set(counts.values()) == {1}


PLACED = (
    *TABLES,
    table("Elves", terrains=(), regions=("vale",)),
    table("Dryads", terrains=("forest",), regions=("vale",)),
    table("Tolls", terrains=("road",), regions=("march",)),
    table("Otters", terrains=(RIVER,)),
    table("Gulls", terrains=(OPEN_WATER,)),
    table("Sharks", terrains=("sea",)),
    table("Bats", terrains=(ANY_SITE,)),
    table("Ghouls", terrains=(), sites=(7,)),
)


@pytest.mark.parametrize(
    ("today", "rolled"),
    [
        (Today(terrain="forest"), "Bears"),
        (Today(terrain="forest", region="march"), "Bears"),
        (Today(terrain="forest", region="vale"), "Dryads"),
        (Today(terrain="hills", region="vale"), "Elves"),
        (Today(terrain="forest", region="vale", by_road=True), "Pedlars"),
        (Today(terrain="forest", region="march", by_road=True), "Tolls"),
        (Today(terrain="forest", region="vale", by_river=True), "Otters"),
        (Today(terrain="lake", region="vale", by_river=True), "Gulls"),
        (Today(terrain="sea", by_river=True), "Sharks"),
    ],
)
def test_the_most_particular_table_is_used(today, rolled):
    table = table_for(PLACED, places_of(today), night=False, region=today.region)
    assert table.rows[0].text == rolled


def test_a_site_has_its_own_table_or_that_of_any_site_and_never_the_lands():
    assert [table_at_site(PLACED, n).rows[0].text for n in (7, 8)] == ["Ghouls", "Bats"]
    assert table_at_site(TABLES, 7) is None


def test_a_table_that_loses_its_last_terrain_does_not_spread_over_its_region():
    assert table("Dryads", terrains=("a",), regions=("vale",)).without_terrain("a").places == []


@pytest.mark.parametrize(
    ("faces", "is_happening"),
    [([1], True), ([2], False), ([3, 1, 1], True), ([3, 1, 2], False), ([4, 1], True)],
)
def test_an_encounter_is_a_happening_if_no_creature_is_part_of_it(faces, is_happening):
    rows = (
        TableRow(1, 1, "A cairn", is_happening=True),
        TableRow(2, 2, "Wolves"),
        TableRow(3, 3, "Roll twice"),
        TableRow(4, 4, "Finds", is_happening=True),
    )
    tables = table("", rows=rows, dice=(4,)), table("A ring", name="Finds", terrains=())
    assert met(*tables, dice=Loaded(table=faces)).is_happening is is_happening
