import csv
import io
import json

import pytest

from campaign.campaigns.actions.campaigns import start_campaign
from campaign.journal.changes import changes_between
from campaign.transfer.files.party.reading import MOST_BYTES
from rules.state.character import Trait
from tests.rules.builders import ASH
from tests.table import Table, errors, text, upload, values
from tests.transfer.sheets import actor, beyond, item


@pytest.fixture
def empty(gm):
    return Table(gm, start_campaign(gm, "Empty"))


def wren(*items, **fields):
    rations = item("Rations", "consumable", quantity=10, weight=2)
    return upload(json.dumps(actor(rations, item("Rope"), *items, **fields)), "wren.json")


def held(table):
    return {each.name: each.quantity for each in table.party.gear}


def rows(reply):
    return list(csv.reader(io.StringIO(reply.content.decode("utf-8-sig"))))


def test_several_files_are_previewed_and_then_make_one_entry(empty):
    files = [wren(), upload(json.dumps(beyond())), upload("Item,Qty\nCanoe,1")]
    preview = empty.post("import_party", uploads=files)
    assert "Small adventurer · level 3 · 20/26 hit points · speed 30 ft" in text(preview)
    assert "10 × Rations 20 lb · 10 lb of food" in text(preview)
    assert not empty.party.characters
    empty.post("import_party", **values(preview))
    (entry,) = empty.standing
    assert entry.summary == "Import: Wren and Tam, with 3 lines of gear."
    assert "private name" not in json.dumps([entry.inputs, entry.stored_changes])
    assert (empty.party.seats, empty.party.held_by(None)[0].name) == (6, "Canoe")
    empty.undo()
    assert (empty.party.characters, empty.party.gear) == ((), ())


@pytest.fixture
def traveled(empty):
    """Wren is tired, hungry and hurt, has three rations left, and has a trait ticked by hand."""
    empty.import_party(wren())
    number, rations = empty.party.characters[0].number, empty.party.gear[0].number
    empty.submit("edit_member", number, exhaustion="2", hunger="1", hp="16", traits=["wanderer"])
    empty.submit("count_gear", rations, amount="3")
    empty.submit("catalog", number, item="Shovel")
    return empty


def test_after_a_level_up_a_member_keeps_what_they_have_lived_through(traveled):
    traveled.import_party(wren(item("Spyglass"), level=4))
    (member,) = traveled.party.characters
    assert (member.level, member.hp, member.max_hp, member.hit_dice) == (4, 24, 34, 4)
    assert (member.exhaustion, member.hunger, member.traits) == (2, 2, (Trait.WANDERER,))
    assert held(traveled) == {"Rations": 3, "Rope": 1, "Shovel": 1, "Spyglass": 1}


def test_or_takes_everything_from_the_file(traveled):
    traveled.import_party(wren(level=4), keeping="")
    (member,) = traveled.party.characters
    assert (member.hp, member.exhaustion, member.hunger, member.traits) == (20, 0, 0, ())
    assert held(traveled) == {"Rations": 10, "Rope": 1}


def test_a_gear_list_recounts_supplies_and_a_roster_changes_only_its_columns(traveled):
    before = traveled.party.characters[0]
    traveled.import_party("Holder,Item,Qty\nwren,rations,8")
    traveled.import_party("Name,Str\nWren,15")
    assert held(traveled)["Rations"] == 8
    assert traveled.party.characters == (before.but(strength=15),)


def test_a_longer_name_finds_its_member_and_the_gm_can_say_otherwise(table):
    preview = table.post("import_party", text="Name,Level\nAsh Thornwood,9\nDov,2")
    assert (values(preview)["to_0"], values(preview)["to_1"]) == ([str(ASH)], ["0"])
    assert "Two sheets are to update Ash" in text(
        table.post("import_party", **values(preview) | {"to_1": ASH})
    )
    table.post("import_party", **values(preview) | {"to_1": "nowhere"})
    assert [(each.name, each.level) for each in table.party.roster][::2] == [
        ("Ash", 9),
        ("Cora", 1),
    ]
    assert len(table.party.roster) == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"%PDF-1.4\n\0", "bad.json: That is a PDF"), (b" " * (MOST_BYTES + 1), "over 10 MB")],
    ids=["pdf", "large"],
)
def test_one_bad_file_is_named_and_nothing_changes(empty, content, cause):
    reply = empty.post("import_party", uploads=[wren(), upload(content, "bad.json")])
    assert cause in errors(reply)["uploads"]
    assert not empty.standing


def test_a_preview_that_was_tampered_with_is_refused(empty):
    empty.import_party("Name\nKip", read="e30:x:y")
    assert ("preview is damaged" in empty.notices(), empty.standing) == (True, [])


def test_the_roster_and_gear_of_a_played_campaign_import_again_whole(gm, sample, empty):
    played = Table(gm, sample)
    for name in ("=1+1", "007", "'quoted"):
        played.submit("add_member", name=name, bonuses="Stealth -1", favored=["dense_jungle"])
    files = [played.get(route).content for route in ("export_roster", "export_gear")]
    empty.import_party(*map(upload, files))
    assert [empty.get(route).content for route in ("export_roster", "export_gear")] == files
    unnumbered = {"number": 0, "roster_order": 0, "notes": "", "effects": ()}
    ours, theirs = ([e.but(**unnumbered) for e in t.party.roster] for t in (empty, played))
    assert ours == theirs
    before = played.party
    played.import_party(*map(upload, files))
    assert changes_between(before, played.party) == []


@pytest.mark.parametrize("name", ["=HYPERLINK(1)", "+1 sword", "-x", "@a", "1/2", "TRUE", "1e5"])
def test_a_users_text_stays_text_in_a_spreadsheet(empty, name):
    empty.submit("add_member", name=name)
    assert rows(empty.get("export_roster"))[1][0] == f"'{name}"


def test_the_days_figures(table):
    table.step("days", days="2")
    reply = table.get("export_days")
    assert reply["Content-Disposition"] == 'attachment; filename="isle-of-thorns-days.csv"'
    headings, _, second = rows(reply)
    day = dict(zip(headings, second, strict=True))
    assert (day["Day"], day["Miles so far"], day["Exhaustion of Ash"]) == ("2", "48", "0")


def test_the_templates_import(empty):
    empty.import_party(*(upload(empty.get(f"{e}_template").content) for e in ("roster", "gear")))
    assert (empty.party.characters[0].wisdom, held(empty)["Rations"]) == (15, 10)


def test_the_printable_sheet_has_no_private_notes(table):
    table.submit("notes", ASH, notes="Owes the guild")
    sheet = text(table.get("print_party"), "main")
    assert ("Ash" in sheet, "Rations" in sheet, "guild" in sheet) == (True, True, False)


def test_several_lots_for_the_stores_add_up_and_make_no_members(traveled):
    traveled.import_party("Holder,Item,Qty\nCart,Torch,10\n,Torch,3\nShared,Torch,2")
    assert (held(traveled)["Torch"], len(traveled.party.roster)) == (15, 1)


def test_the_preview_names_what_is_recounted_or_removed_and_loot_can_be_added(traveled):
    loot = "Holder,Item,Qty\nWren,Rations,1"
    assert "Recounts Rations 3 → 1" in text(traveled.post("import_party", text=loot))
    traveled.import_party(loot, adding="on", keeping="")
    assert sum(each.food_left for each in traveled.party.gear) == 4 * 8
    drawn = values(traveled.post("import_party", uploads=[wren()]))
    preview = traveled.post("import_party", **drawn | {"keeping": "", "preview": 1})
    assert "Removes Shovel" in text(preview)


@pytest.mark.parametrize(
    "typed", ["Ash\nBryn O’Dell", "Ash, Bryn O’Dell", "- Ash\n- Bryn O’Dell\n"]
)
def test_nothing_but_names_can_be_pasted(empty, typed):
    empty.import_party(typed)
    assert [each.name for each in empty.party.roster] == ["Ash", "Bryn O’Dell"]


def test_a_preview_with_no_ticks_to_offer_draws_each_field_once(empty):
    drawn = values(empty.post("import_party", text="Name\nAsh"))
    assert {name: len(sent) for name, sent in drawn.items()} == dict.fromkeys(
        ("token", "read", "shape", "to_0"), 1
    )


def test_only_those_who_come_after_the_first_import_join_in_the_story(empty):
    empty.import_party("Ash")
    empty.import_party("Bryn")
    assert empty.story(1) == "Bryn joins the party."
