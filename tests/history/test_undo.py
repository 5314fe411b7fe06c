import pytest

from tests.history.model import state
from tests.rules.builders import ASH, BRYN, line_of
from tests.table import text, values


def test_resolving_again_after_an_undo_gives_the_same_day(table):
    table.step(terrain="jungle", hours="12")
    first = text(table.get("journal"), ".story, .rolls")
    table.undo()
    table.step()
    assert text(table.get("journal"), ".story, .rolls") == first


def test_a_later_edit_to_other_rows_stays(table):
    table.submit("hit_points", ASH, amount="-3")
    hurt = table.standing[-1]
    table.submit("hit_points", BRYN, amount="-5")
    table.undo(hurt)
    assert [each.hp for each in table.party.characters] == [10, 19, 10]


def test_what_depends_on_an_entry_is_listed_with_its_author_before_it_goes(table):
    table.submit("add_member", name="Dov")
    joined = table.standing[-1]
    table.submit("catalog", table.party.characters[-1].number, item="Torch")
    table.step()
    before = state(table)
    question = table.undo(joined)
    assert "Torch" in text(question, ".entries")
    assert "Resolve, day 1 by Morgan" in text(question, ".entries")
    assert state(table) == before
    table.post("undo", joined.number, **values(question))
    assert (table.party.day, len(table.party.characters)) == (1, 3)


def test_agreeing_covers_only_what_was_listed(table):
    table.step()
    first = table.standing[-1]
    table.step()
    question = table.undo(first)
    table.step()
    assert "day 3" in text(table.post("undo", first.number, **values(question)))
    assert table.party.day == 4


def test_an_undo_sent_twice_undoes_one_thing(table):
    table.step()
    table.step()
    latest = table.standing[-1]
    table.undo(latest)
    table.undo(latest)
    assert table.party.day == 2
    assert "already been undone" in table.notices()


def test_a_run_is_an_entry_a_day_and_undo_takes_it_as_one(table):
    before = state(table)
    table.step("days", days="4")
    assert [each.summary for each in table.standing[-4:]] == [
        f"go on, day {n}" for n in (1, 2, 3, 4)
    ]
    table.agreeing(table.back_to(4))
    assert text(table.get("dashboard"), "#undo") == "Undo days 1–3"
    assert table.undo().status_code == 204
    assert state(table) == before


def test_undoing_a_day_inside_a_run_asks_first(table):
    table.step("days", days="3")
    question = table.undo(table.standing[-2])
    assert (text(question, "h2"), table.party.day) == ("Undo all of “go on, days 1–3”?", 4)
    table.agreeing(question)
    assert table.party.day == 1


def undone_with(table, entry):
    """Undo an entry, and return the summaries of those that went along."""
    standing = table.standing
    table.agreeing(table.undo(entry))
    assert entry not in table.standing
    return [each.summary for each in standing if each not in (entry, *table.standing)]


def test_another_field_of_the_same_row_does_not_stand_on_it(table):
    table.submit("grid")
    table.post("place_party", hex="0505")
    placed = table.standing[-1]
    table.submit("purse", 0, amount="+40 gp")
    table.post("stroke", tool="reveal", hexes="1212")
    assert undone_with(table, placed) == []
    party = table.party
    assert (party.position, party.purse, party.fog.rows) == (None, 4000, {12: "0" * 12 + "1"})


@pytest.mark.parametrize(
    ("route", "number", "typed"),
    [
        ("notes", ASH, {"notes": "A tpyo"}),
        ("purse", ASH, {"amount": "+5 gp"}),
        ("edit_member", ASH, {"name": "Zed"}),
        ("lead", 0, {"name": "Smoke"}),
    ],
)
def test_days_do_not_stand_on_what_no_step_reads(table, route, number, typed):
    before = table.party
    table.submit(route, number, **typed)
    edit = table.standing[-1]
    table.step("days", days="2")
    assert undone_with(table, edit) == []
    assert (table.party.day, table.party.leads) == (3, ())
    assert table.party.character(ASH) == before.character(ASH)


def test_days_do_not_stand_on_the_name_of_a_thing(table):
    table.submit("catalog", ASH, item="Shovel")
    table.submit("edit_gear", table.party.gear[-1].number, name="Shvoel")
    typo = table.standing[-1]
    table.step()
    assert undone_with(table, typo) == []


@pytest.mark.parametrize(("hex", "along"), [("1512", []), ("0608", ["resolve, day 1"])])
def test_a_day_stands_only_on_the_reveal_of_a_hex_that_it_passed(table, hex, along):
    table.submit("grid")
    table.post("place_party", hex="0510")
    table.post("stroke", tool="reveal", hexes=hex)
    revealed = table.standing[-1]
    table.step("day", known_way="on")
    assert undone_with(table, revealed) == along


def test_an_effect_that_counts_days_goes_with_the_day_that_it_counts_from(table):
    table.step()
    step = table.standing[-1]
    table.submit("add_effect", ASH, name="Cursed")
    table.submit("add_effect", BRYN, name="Blessed", days="1")
    assert "What does not depend on these stays: 1 later action." in text(table.undo(step))
    assert undone_with(table, step) == ["An effect on Bryn: Blessed (through day 2)."]


def test_a_route_that_stands_is_followed_when_an_earlier_step_is_undone(table):
    table.submit("grid")
    table.post("place_party", hex="0505")
    table.step("weather", sky="rolled")
    weather = table.standing[-1]
    table.post("route", hex="1505")
    assert undone_with(table, weather) == []
    assert table.game.plan.leg.to_destination


def test_an_undo_calls_off_a_waiting_step_only_if_that_cannot_go_on(table):
    table.submit("add_member", name="Dov")
    dov = table.party.characters[-1].number
    table.submit("hit_points", BRYN, amount="-1")
    table.share(own_dice=[dov])
    table.submit("call_check", who=[dov])
    waiting = table.game.campaign.waiting
    table.undo()
    assert table.game.campaign.waiting == waiting
    table.undo()
    assert "The step that waits for dice is called off." in table.notices()
    assert table.game.campaign.waiting is None
    table.redo()
    assert table.game.campaign.waiting == waiting


def test_days_stand_on_what_a_step_reads_though_it_changes_none_of_it(table):
    table.submit("edit_member", ASH, wisdom="8")
    edit = table.standing[-1]
    table.step()
    assert undone_with(table, edit) == ["resolve, day 1"]


def test_a_day_stands_on_the_lead_that_it_explored(table):
    table.submit("lead", 0, name="Smoke")
    noted, smoke = table.standing[-1], table.party.leads[0].number
    table.step("camp", "camp", activity_1=f"explore:{smoke}")
    assert undone_with(table, noted) == ["camp, day 1"]


def test_no_undo_leaves_two_members_of_one_name(table):
    table.submit("edit_member", ASH, name="Zed")
    renamed = table.standing[-1]
    table.submit("add_member", name="Ash")
    assert undone_with(table, renamed) == ["Ash joins the party."]
    assert [each.name for each in table.party.characters] == ["Ash", "Bryn", "Cora"]


def test_no_undo_leaves_more_hit_points_than_the_maximum(table):
    table.submit("hit_points", BRYN, amount="5")
    table.submit("edit_member", BRYN, max_hp="40")
    raised = table.standing[-1]
    table.submit("hit_points", BRYN, amount="30")
    assert undone_with(table, raised) == ["Bryn regains 25 hit points (5 → 30)."]


def test_no_undo_leaves_gear_with_a_holder_who_never_joined(table):
    table.submit("catalog", 0, item="Shovel")
    table.submit("add_member", name="Dov")
    joined, party = table.standing[-1], table.party
    table.submit("hand_over", party.gear[-1].number, taker=party.characters[-1].number)
    assert undone_with(table, joined) == ["Shovel: from the stores to Dov."]


def test_a_correction_goes_with_the_day_that_it_corrects(table):
    table.step()
    table.step()
    second = table.standing[-1]
    table.submit("correct", 1, note="Snow")
    table.submit("correct", 2, note="Rain")
    assert undone_with(table, second) == ["Correction to day 2, made on day 3: Rain."]
    assert [table.story(day).count("Snow") for day in (1, 2)] == [1, 1]


def test_an_edit_that_outlives_its_day_is_told_today_until_that_is_redone(table):
    table.step()
    step = table.standing[-1]
    table.submit("add_member", name="Dov")
    table.undo(step)
    assert "Dov joins" in table.story(1)
    table.redo()
    assert ["Dov joins" in table.story(day) for day in (1, 2)] == [False, True]


def test_an_undone_entry_stays_marked_and_the_narration_survives(table):
    table.step()
    table.submit("write_up", 1, narration="A long road.")
    table.undo()
    day = text(table.get("journal"), "#day-1")
    assert "Resolve, day 1 by Morgan, undone by Morgan" in day
    assert "A long road." in day
    assert "24 miles" not in day


def test_the_journal_opens_on_today_and_not_on_days_that_were_undone(table):
    table.step("days", days="4")
    table.undo()
    assert text(table.get("journal"), ".day h3, .pager") == "Day 1 · today Later days"


def test_a_number_is_never_given_out_twice(table):
    table.submit("add_member", name="Dov")
    dov = table.party.characters[-1].number
    table.undo()
    table.submit("add_member", name="Eda")
    assert table.party.characters[-1].number > dov


def test_a_later_step_goes_with_a_count_of_gear_that_it_did_not_change(table):
    table.submit("catalog", ASH, item="Canoe")
    table.submit("count_gear", line_of(table.party, "Canoe", ASH).number, amount="+1")
    counted = table.standing[-1]
    table.step()
    assert "Resolve, day 1" in text(table.undo(counted), ".entries")
