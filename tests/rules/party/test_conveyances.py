import pytest

from rules.party.catalog import STANDARD
from rules.party.conveyance_catalog import CONVEYANCES
from rules.party.conveyances import with_template
from rules.party.load import capacity
from rules.party.shelves import OWN_SHELF
from rules.systems.house_rules import HouseRules, house_rules
from tests.rules.builders import RULES, bare, having


@pytest.mark.parametrize(
    ("name", "pounds", "hit_points"),
    [("Riding horse", 480, 13), ("Mule", 420, 11), ("Elephant", 1320, 76), ("Mastiff", 195, 5)],
)
def test_an_animal_has_its_published_figures(name, pounds, hit_points):
    animal = having(bare(), name).characters[-1]
    assert (animal.name, capacity(animal), animal.hp) == (name, pounds, hit_points)


def test_animals_of_a_kind_are_numbered():
    party = having(having(having(bare(), "Mule"), "Mule", 2), "Pony", 2)
    names = [each.name for each in party.active if each.is_animal]
    assert names == ["Mule", "Mule 2", "Mule 3", "Pony 1", "Pony 2"]


def test_wagons_stack_but_each_ship_keeps_its_own_crew():
    party = having(having(bare(), "Wagon", 2), "Galley", 2)
    lines = [(line.name, line.quantity, line.crew.count) for line in party.gear]
    assert lines == [("Wagon", 2, 0), ("Galley", 1, 80), ("Galley", 1, 80)]


def test_the_gms_own_kind_replaces_its_namesake_and_is_no_house_rule():
    own = CONVEYANCES["Wagon"].but(name="wagon", weight=900)
    ruleset = HouseRules().amended(with_template(RULES, own)).ruleset
    assert STANDARD.conveyance_named("Wagon", ruleset) == own
    assert STANDARD.conveyance_shelves(ruleset)[OWN_SHELF] == (own,)
    assert CONVEYANCES["Wagon"] not in STANDARD.conveyance_shelves(ruleset)["Carts and sleds"]
    assert house_rules(ruleset) == []
