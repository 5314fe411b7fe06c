"""A team of animals is one card on Party and on Gear."""

import pytest

from tests.table import select, text


@pytest.fixture
def dogs(table):
    table.submit("add_conveyance", item="Sled dog", quantity="8")
    return [each.number for each in table.party.active if each.is_animal]


@pytest.mark.parametrize(
    ("route", "card", "state"),
    [("party", "member", "all well"), ("gear", "holder", "carry nothing")],
)
def test_a_team_is_one_closed_card_with_each_animals_inside(table, dogs, route, card, state):
    page = table.get(route)
    assert text(page, ".team:not([open]) > summary") == f"Sled dogs 1 to 8 {state}"
    inside = [each.attributes["id"] for each in select(page, ".team section")]
    assert inside == [f"{card}-{number}" for number in dogs]


def test_a_closed_card_says_who_is_overloaded(table, dogs):
    table.submit("own_gear", dogs[2], name="Ore", weight="200")
    assert (
        text(table.get("gear"), ".team > summary") == "Sled dogs 1 to 8 200 lb in all 1 overloaded"
    )


def test_those_who_wait_are_a_team_of_their_own(table, dogs):
    table.submit("who_goes", going=[e.number for e in table.party.active if e.number < dogs[4]])
    assert text(table.get("party"), ".team > summary") == (
        "Sled dogs 1 to 4 all well Sled dogs 5 to 8 Waiting"
    )


def test_the_dead_are_not_said_to_be_well(table, dogs):
    for number in dogs[:3]:
        table.post("kill", number)
    assert text(table.get("dashboard"), "#roster summary") == (
        "Sled dogs 1 to 3 Dead Sled dogs 4 to 8 all well"
    )


def test_only_the_ends_of_the_whole_roster_cannot_move_further(table, dogs):
    page = table.get("party")
    numbers = [each.number for each in table.party.roster]
    assert [n for n in numbers if not select(page, f"#earlier-{n}")] == numbers[:1]
    assert [n for n in numbers if not select(page, f"#later-{n}")] == numbers[-1:]
