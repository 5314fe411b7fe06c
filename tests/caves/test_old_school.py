"""Caving in old school: its modifiers, and an ability check in place of the save."""

from fractions import Fraction

import pytest

from campaign import words
from rules.caving.crossing import Crossing, cross
from rules.caving.orders import Approach, Orders
from rules.caving.passage_modifiers import minutes_of_breath
from rules.caving.stretches import odds
from rules.state.character import Trait
from tests.caves.playing import caves, go
from tests.factories import CampaignFactory
from tests.games import OF_5E
from tests.rules.builders import ASH, Loaded, changed
from tests.rules.caving.builders import SQUEEZE
from tests.rules.systems.old_school import RULES, company
from tests.table import Table, select, text

DARK = SQUEEZE.but(feet=10, dark=True)


def told(party, **faces):
    outcome = cross(party, Crossing(DARK, True, Orders()), RULES, Loaded(**faces))
    return " ".join(each.text for each in words.tell(outcome.events))


@pytest.mark.parametrize(
    ("dexterity", "mishap"),
    [
        (18, Fraction(1, 6) * Fraction(2, 20)),
        (12, Fraction(4, 6) * Fraction(8, 20)),
        (3, Fraction(17, 20)),
    ],
)
def test_the_odds_are_of_its_modifier_and_a_roll_under_the_score(dexterity, mishap):
    party = changed(company(), ASH, dexterity=dexterity)
    assert odds(party, DARK, party.character(ASH), Approach(), RULES, onward=True).mishap == mishap


def test_dexterity_18_is_plus_3_and_its_check_passes_on_18_but_not_19():
    party = changed(company(), ASH, dexterity=18)
    passed = told(party, cave=[1], cave_save=[18])
    assert "1 + 3 = 4 against 5" in passed
    assert "checks Dexterity against a mishap: 18, needing 18 or less, a success" in passed
    assert "twists around" in told(party, cave=[1], cave_save=[19], mishap=[3])


def test_breath_and_sight_are_in_its_terms():
    party = changed(company(), ASH, constitution=18, traits=(Trait.DARKVISION,))
    assert minutes_of_breath(party.character(ASH), RULES) == 4
    assert "by infravision" in told(party, cave=[6])


@pytest.mark.parametrize("kind", ["grave", "squeeze"])
def test_no_word_of_5e_is_on_the_passage_page_or_in_its_dialogs(gm, kind):
    table = Table(gm, CampaignFactory(gm=gm, old_school=True))
    table.submit("quick_passage", kind=kind, feet="300", impediment="underwater")
    number = caves(table)[0].passages[0].number
    pages = [table.get("passage", number)]
    go(table, number, "stretch")
    pages.append(table.get("passage", number))
    dialogs = {e.attributes["hx-get"] for page in pages for e in select(page, "[hx-get*=caves]")}
    seen = " ".join(map(text, [*pages, *map(table.client.get, dialogs)]))
    assert ("Ash" in seen, OF_5E.findall(seen)) == (True, [])
