import json

import pytest

from rules.state.places import Spot
from tests.party.arranging import set_party
from tests.rules.builders import ASH, BRYN, changed
from tests.table import select, text


def chips(table, number, kind=""):
    found = select(table.get("party"), f"#member-{number} .condition{kind} span")
    return [each.text() for each in found]


def explained(table, number=ASH):
    return table.get("member_conditions", number)


def press(table, reply, label):
    button = select(reply, f"[aria-label='{label}']")[0].attributes
    return table.send(button["hx-post"], **json.loads(button["hx-vals"]))


def test_conditions_are_named_and_a_well_member_has_none(table):
    ailing = changed(table.party, ASH, exhaustion=1, hunger=2, hp=0, spot=Spot(90, 91))
    set_party(table.campaign, ailing)
    assert chips(table, ASH) == ["Exhaustion 1", "Down", "Hungry", "In a place that is gone"]
    assert chips(table, BRYN) == []
    for words in ("Exhaustion 1: disadvantage on", "days without food", "Underground"):
        assert words in text(explained(table))


def test_exhaustion_is_set_and_an_effect_ended_where_they_are_explained(table):
    table.submit("add_effect", ASH, name="<b>Fever")
    press(table, explained(table), "Exhaustion 3")
    assert chips(table, ASH) == ["Exhaustion 3", "<b>Fever"]
    press(table, explained(table), "Exhaustion 0")
    press(table, explained(table), "End <b>Fever for Ash")
    assert chips(table, ASH) == []


@pytest.mark.parametrize(
    ("terms", "is_bad"),
    [
        ({"bonus": "-1d4"}, True),
        ({"blocks_recovery": "on"}, True),
        ({"bonus": "-2", "edge": "1"}, False),
        ({}, False),
    ],
)
def test_an_effect_looks_bad_if_it_only_hinders(table, terms, is_bad):
    table.submit("add_effect", ASH, name="Omen", **terms)
    assert bool(chips(table, ASH, ".bad")) == is_bad


def test_someone_who_cannot_move_is_not_said_to_move_at_half_speed(table):
    table.post("exhaustion", 1, amount=5)
    explained = text(table.get("member_conditions", 1))
    assert "speed 0" in explained
    assert "speed halved" not in explained
