import pytest

from rules.core.units import POUND
from tests.rules.builders import ASH, BRYN, CORA, line_of
from tests.table import Table, errors, soup, text, values

MARKUP = '<b id=x>{{ 7|add:7 }}</b> & "Bo’s"'


def test_only_a_name_is_needed(table):
    table.submit("add_member", name="  Dov ")
    dov = table.party.characters[-1]
    assert (dov.name, dov.level, dov.hp, dov.max_hp) == ("Dov", 1, 8, 8)


def test_a_sheet_derives_its_figures(table):
    scores = {"strength": "8", "wisdom": "16 (+3)", "constitution": "14"}
    skills = {"proficient": ["perception"], "expert": ["survival"], "saves": ["constitution"]}
    table.submit("add_member", name="Dov", level="5", bonuses="con save +1", **scores, **skills)
    sheet = text(table.get("sheet", table.party.characters[-1].number))
    for figure in ("Passive Perception16", "Survival +9", "Save−1+0+6", "0 of 120 lb"):
        assert figure in sheet


def test_a_member_can_join_as_they_stand(table):
    table.submit("add_member", name="Dov", level="4", hit_dice="1", exhaustion="2", hunger="1½")
    dov = table.party.characters[-1]
    assert (dov.hit_dice, dov.exhaustion, dov.hunger) == (1, 2, 3)
    assert "1½ of 3 days without food" in text(table.get("member_conditions", dov.number))


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        ({"name": "ash"}, "name", "The party already has a member named Ash."),
        ({"name": "Dov\0"}, "name", "Null characters are not allowed."),
        ({"wisdom": "160"}, "wisdom", "Enter 1 to 30."),
        ({"hp": "9"}, "hp", "That is above the maximum of 8."),
        ({"bonuses": "luck +1"}, "bonuses", "“luck +1” is not a skill or a save"),
    ],
)
def test_a_bad_sheet_keeps_what_was_typed_and_changes_nothing(table, typed, field, message):
    before = table.party
    reply = table.submit("add_member", **{"name": "Dov", "calling": "Tinker"} | typed)
    assert message in errors(reply)[field]
    assert (values(reply)["calling"], table.party) == (["Tinker"], before)


def test_saving_any_sheet_or_gear_unchanged_changes_nothing(gm, sample):
    table = Table(gm, sample)
    before, entries = table.party, table.standing
    for route, rows in (("edit_member", before.characters), ("edit_gear", before.gear)):
        assert {table.submit(route, row.number).status_code for row in rows} == {204}
    assert (table.party, table.standing) == (before, entries)


def test_two_people_editing_one_member_both_get_their_way(table):
    opened = values(table.get("edit_member", BRYN))
    table.submit("hit_points", BRYN, amount="-7")
    table.post("edit_member", BRYN, **opened | {"strength": "18"})
    bryn = table.party.character(BRYN)
    assert (bryn.hp, bryn.strength) == (17, 18)


def test_old_days_stay_readable_when_a_member_has_gone(table):
    table.step(hours="9")
    story = text(table.get("journal"), "#day-1")
    table.submit("edit_member", BRYN, name="Brynhild")
    table.post("presence", BRYN, presence="retired")
    assert "Bryn forages" in story
    assert text(table.get("journal"), "#day-1") == story
    assert "Bryn" not in text(table.get("dashboard"), "#members")


def test_gear_is_bought_for_everyone_from_the_partys_purse(table):
    table.submit("purse", 0, amount="5 gp")
    refusal = table.submit("catalog", 0, item="Bedroll", holder=-1, quantity="2", payment=0)
    assert "That costs 6 gp, and the purse holds 5 gp" in errors(refusal)["payment"]
    added = table.submit("catalog", 0, query="bedroll", holder=-1, payment=0)
    assert [line_of(table.party, "Bedroll", n).quantity for n in (ASH, BRYN, CORA)] == [1, 1, 1]
    assert "The party’s purse (2 gp)" in text(added)
    assert text(added, ".added") == "Bedroll each for Ash, Bryn and Cora, paid for with 3 gp."


def test_gear_of_ones_own_does_what_its_fields_say(table):
    table.submit("own_gear", ASH, name="Wheel of cheese", weight="5 lb", food="4½", quantity="2")
    cheese = line_of(table.party, "Wheel of cheese", ASH)
    assert (cheese.food_left, cheese.total_weight) == (9 * POUND, 10)


def test_more_cannot_be_handed_over_than_there_is(table):
    rations = line_of(table.party, "Rations", ASH).number
    refusal = table.submit("hand_over", rations, taker=BRYN, quantity="11")
    assert errors(refusal) == {"quantity": "There are only 10."}
    table.submit("hand_over", rations, taker=BRYN, quantity="4")
    assert line_of(table.party, "Rations", BRYN).quantity == 14


def test_users_text_stays_text_on_every_page(table):
    table.submit("edit_member", ASH, name=MARKUP, calling=MARKUP)
    table.submit("add_effect", ASH, name=MARKUP)
    table.submit("own_gear", ASH, name=MARKUP)
    table.submit("lead", 0, name=MARKUP, note=MARKUP)
    table.submit("terrain", 2, name=MARKUP)
    table.submit("write_up", 1, narration=MARKUP, notes=MARKUP)
    table.step("day", "camp", note_1=MARKUP)
    pages = ["dashboard", "journal", "party", "gear", "reference", "settings"]
    replies = [table.get(page) for page in (*pages, "short_rest", "call_check")]
    replies += [table.get(route, ASH) for route in ("sheet", "correct", "hit_points", "catalog")]
    replies += [table.get("dashboard", open=["camp", "night"])]
    for reply in replies:
        assert MARKUP in text(reply)
        assert not soup(reply).select("#x")


def test_a_thing_is_not_both_food_and_a_container(table):
    reply = table.submit("own_gear", 0, name="Coconut", food="1", capacity="1 pint")
    assert "food or holds water" in errors(reply)["capacity"]


def test_the_next_member_starts_at_the_level_that_was_just_typed(table):
    following = values(table.submit("add_member", name="Dov", level="3", again=""))
    assert (following["name"], following["level"]) == ([""], ["3"])
