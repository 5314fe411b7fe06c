from rules.party.hauling import haul, haul_ashore
from rules.party.inventory import put
from rules.party.load import capacity, load_of, loads
from rules.state.gear import Gear
from tests.rules.builders import ASH, RULES, bare, changed, given, having, line_of


def loaded(party, pounds):
    return put(party, Gear(0, "Ore", weight=pounds))


def shares(party, seats=None):
    return {each.name: each.stores for each in haul(party, RULES, seats).holds}


def test_two_mules_pull_a_wagon_with_3800_pounds_in_it():
    (wagon,) = haul(loaded(having(having(bare(), "Wagon"), "Mule", 2), 3800), RULES).holds
    assert (wagon.capacity, wagon.stores, wagon.load.over) == (3800, 3800, False)
    assert [each.name for each in wagon.team] == ["Mule 1", "Mule 2"]


def test_the_stores_lie_on_vehicles_then_animals_then_people():
    party = loaded(having(having(bare(), "Mule", 2), "Cart"), 2400)
    assert shares(party) == {"Cart": 1900, "Mule 2": 420}
    hauled = haul(party, RULES)
    assert (hauled.on_people, hauled.stores.capacity) == (80, 1900 + 420 + 3 * 150)


def test_a_wagon_without_its_team_carries_nothing():
    assert shares(loaded(having(having(bare(), "Wagon"), "Mule"), 500)) == {"Wagon": 0, "Mule": 420}


def test_a_members_cart_is_no_burden_to_them_and_still_carries_the_stores():
    party = loaded(having(having(bare(), "Cart"), "Mule"), 500)
    party = party.with_gear(line_of(party, "Cart").but(holder=ASH))
    assert (
        load_of(party, party.character(ASH), RULES).weight == loads(party, RULES)[ASH].weight == 0
    )
    assert shares(party) == {"Cart": 500}


def test_every_sled_dog_pulls():
    (sled,) = haul(having(having(bare(), "Sled"), "Sled dog", 6), RULES).holds
    assert sled.capacity == 6 * 5 * 195 - 300


def test_a_rider_and_their_gear_count_against_their_mount():
    party = loaded(given(having(bare(), "Riding horse"), "Plate armor", holder=ASH), 1000)
    horse = party.characters[-1].number
    assert shares(party) == {"Riding horse": 480}
    assert shares(party, {ASH: horse}) == {"Riding horse": 480 - 170 - 65}


def test_a_boats_own_weight_is_on_nobody_but_a_plain_canoes_is():
    party = loaded(having(bare(), "Rowboat"), 480)
    assert haul(party, RULES).stores.weight == 480
    assert shares(party, {ASH: line_of(party, "Rowboat").number}) == {"Rowboat": 480}
    assert haul_ashore(party, RULES).stores.over
    assert haul(given(bare(), "Canoe"), RULES).stores.weight == 100


def test_a_mounts_own_cargo_replaces_its_strength():
    party = having(bare(), "Pony")
    pony = party.characters[-1]
    party = changed(party, pony.number, conveyance=pony.conveyance.but(cargo=1000))
    assert capacity(party.character(pony.number)) == 1000
