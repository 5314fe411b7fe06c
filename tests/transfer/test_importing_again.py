"""Imports into a party that has members already, and the exports' way back in."""

import json

import pytest

from campaign.campaigns.actions.campaigns import start_campaign
from campaign.transfer.files.party import exports
from campaign.transfer.readers.destinations import Destinations
from rules.core import limits
from rules.core.abilities import PERCEPTION
from rules.core.errors import Refused
from rules.intake.arrivals import take_in
from rules.intake.sheets import ImportOptions
from rules.state.character import Character, MemberKind, Presence, Trait
from rules.state.gear import Gear
from rules.state.party import Party
from rules.systems.fifth.system import FIFTH
from tests.parsing.workbooks import cells, xlsx
from tests.rules.builders import ASH, RULES
from tests.table import Table, select, text, upload, values
from tests.transfer.sheets import actor, item, read_party

BROM = Character(1, "Brom", level=3, strength=16, max_hp=28, hp=9, purse=700)
HORSE = Character(2, "Dobbin", kind=MemberKind.ANIMAL, presence=Presence.AWAY, water_need=9)
BERRIES = Gear(3, "Berries", holder=1, quantity=2, food=8, weight=1, keeps_until=42)
PLAYED = Party(
    (BROM, HORSE),
    (
        BERRIES,
        Gear(4, "Waterskin", holder=1, capacity=4, water=3),
        *(Gear(n, name, holder=1) for n, name in enumerate(("Water (pint)", "Total", "5 gp"), 5)),
        Gear(8, "None", holder=2, weight=0.03125),
    ),
    day=40,
    purse=12_345,
    next_number=9,
)


@pytest.fixture
def empty(gm):
    return Table(gm, start_campaign(gm, "Empty"))


def imported(party, file, **terms):
    sheets = read_party(file if isinstance(file, str) else file.decode("utf-8-sig")).sheets
    destinations = Destinations(party, sheets, FIFTH)
    arrivals = destinations.arrivals(list(map(destinations.likeliest, sheets)))
    return take_in(party, list(arrivals.values()), ImportOptions(**terms), RULES).party


@pytest.mark.parametrize("order", [1, -1], ids=["roster first", "gear first"])
def test_the_exports_bring_a_party_back_whole_in_either_order(order):
    files, party = [exports.roster(PLAYED, RULES), exports.gear(PLAYED)], Party(day=40)
    for file in files[::order]:
        party = imported(party, file)
    assert [each.but(roster_order=0) for each in party.characters] == [BROM, HORSE]
    assert (party.gear, party.purse) == (PLAYED.gear, 12_345)


@pytest.mark.parametrize("name", ["All", "Elf | Bard", "Item"])
def test_a_name_in_an_export_is_only_a_name(name):
    played, party = PLAYED.with_characters(BROM.but(name=name, calling=name)), Party(day=40)
    for file in (exports.gear(played), exports.roster(played, RULES)):
        party = imported(party, file)
    assert (party.gear, party.characters[0].calling) == (played.gear, name)


def test_only_an_export_may_have_the_lines_that_play_adds_past_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "GEAR_LINES", 2)
    assert imported(Party(day=40), exports.gear(PLAYED)).gear == PLAYED.gear
    with pytest.raises(Refused, match="over 2 lines of gear"):
        read_party("Item\nRope\nKeg\nTent")


def test_food_has_as_many_days_left_in_another_campaign_and_keeps_its_date_in_its_own():
    file = exports.gear(PLAYED)
    assert imported(Party(), file).gear[0].keeps_until == 3
    assert imported(PLAYED.but(day=41), file) == PLAYED.but(day=41)
    undated = PLAYED.with_gear(BERRIES.but(keeps_until=None, private=True))
    assert imported(undated, file) == PLAYED


def test_coins_recount_a_purse_unless_they_are_loot():
    coins = "Holder,Item\nBrom,2 gp\nParty,3 gp\nCart,4 gp"
    recounted, added = imported(PLAYED, coins), imported(PLAYED, coins, adding=True)
    assert (recounted.characters[0].purse, recounted.purse) == (200, 700)
    assert (added.characters[0].purse, added.purse) == (900, 13_045)


@pytest.mark.parametrize("row", ["Brom's mule,", "Brom’s mule,", "Brom Mule,animal"])
def test_a_members_animal_is_not_taken_for_them(row):
    party = imported(Party((BROM,), next_number=2), f"Name,Kind,Size\n{row},Large")
    assert (party.characters[0], len(party.characters)) == (BROM, 2)


def test_gear_goes_to_the_member_whose_name_fits_best():
    party = Party((BROM, HORSE.but(name="Brom’s mule")), next_number=3)
    party = imported(party, "Holder,Item\nBrom's pack,Rope\nBrom's mule (left side),Keg")
    assert [(each.name, each.holder) for each in party.gear] == [("Rope", 1), ("Keg", 2)]


@pytest.mark.parametrize(("status", "presence"), [("", "here"), ("retired", "retired")])
def test_a_retired_member_gets_no_twin(status, presence):
    party = Party((BROM.but(presence=Presence.RETIRED),), next_number=2)
    (brom,) = imported(party, f"Name,Level,Status\nBrom,4,{status}").characters
    assert (brom.level, brom.presence, brom.purse) == (4, presence, 700)


@pytest.mark.parametrize("trait", [Trait.OBSERVANT, Trait.KEEN_EYES])
def test_what_the_gm_has_ticked_stays_and_counts_once(trait):
    party = Party((BROM.but(traits=(trait,), mapmaker=True),))
    (brom,) = imported(party, "Name,Passive Perception,Tools\nBrom,17,Lute").characters
    assert (brom.bonus(PERCEPTION), brom.traits, brom.mapmaker) == (2, (trait,), True)


def test_gear_that_was_handed_over_or_renamed_does_not_come_again(empty):
    def wren(*items, **fields):
        return upload(json.dumps(actor(item("Rope"), item("Lute"), *items, **fields)))

    empty.import_party("Kip")
    empty.import_party(wren(item("Arrow", quantity=5)))
    kip, (rope, lute, _) = empty.party.characters[0], empty.party.gear
    empty.submit("hand_over", rope.number, taker=kip.number)
    empty.submit("edit_gear", lute.number, name="Old Bess")
    again = [wren(item("Arrow", quantity=20), item("Spyglass"), level=4)]
    preview = empty.post("import_party", uploads=again)
    assert "changed since, so left out: Rope and Lute." in text(preview)
    empty.post("import_party", **values(preview))
    gear = {each.name: each.quantity for each in empty.party.gear}
    assert gear == {"Rope": 1, "Old Bess": 1, "Arrow": 20, "Spyglass": 1}
    assert len(empty.party.gear) == len(gear)


def test_a_workbooks_guesses_are_shown_and_can_be_corrected(empty):
    workbook = xlsx(
        Party=cells(("Name", "Str"), ("Kip", 15), ("Zoë", 9)),
        Loot=cells(("Item", "Qty", "Weight"), ("Ingots", 4, 8), ("Gold", 25), ("Total", 4)),
        Lore=cells(("Once upon a time",)),
    )
    preview = empty.post("import_party", uploads=[upload(workbook, "party.xlsx")])
    assert "Worksheet “Lore” has no roster or gear list" in text(preview)
    assert "Loot: Row 4 is a total" in text(preview)
    assert "usual: level, hit points, Dexterity, Constitution," in text(preview)
    assert (values(preview)["guess_0"], values(preview)["to_2"]) == (["no"], ["stores"])
    corrected = values(preview) | {"guess_0": "yes", "to_2": "with-1"}
    assert "4 × Ingots 8 lb" in text(empty.post("import_party", preview=1, **corrected))
    empty.post("import_party", **corrected)
    (ingots,), zoe = empty.party.gear, empty.party.characters[1]
    assert (ingots.holder, ingots.total_weight, zoe.purse) == (zoe.number, 8, 2500)


def test_a_guess_that_makes_other_sheets_draws_their_choices_afresh(table):
    preview = table.post("import_party", text="Ash\nWand of wonder")
    assert values(preview)["to_0"] == [str(ASH)]
    redrawn = table.post("import_party", preview=1, **values(preview) | {"guess_0": "yes"})
    assert [each.attributes["id"] for each in select(redrawn, "[hx-swap-oob]")] == ["arrivals"]
    table.post("import_party", **values(redrawn))
    assert [each.name for each in table.party.held_by(None)][-2:] == ["Ash", "Wand of wonder"]


def test_a_plural_recounts_its_singular():
    party = imported(Party((BROM,), next_number=2), "Brom: Torch x3, 10 rations, Compass")
    party = imported(party, "Brom: 5 torches, Ration x4, 2 compasses")
    counted = [(each.name, each.quantity) for each in party.gear]
    assert counted == [("Torch", 5), ("rations", 4), ("Compass", 2)]


@pytest.mark.parametrize("listed", ["Glasses x2, Rope", "Glasses x2, Glass x1, Rope"])
def test_a_thing_of_just_that_name_is_recounted_before_its_singular(listed):
    glass, glasses = Gear(2, "Glass", holder=1), Gear(3, "Glasses", holder=1, quantity=5)
    party = imported(Party((BROM,), (glass, glasses), next_number=4), f"Brom: {listed}")
    assert [(each.name, each.quantity) for each in party.gear[:2]] == [("Glass", 1), ("Glasses", 2)]
