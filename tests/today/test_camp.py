from rules.state.plan import Activity, Pursuit
from tests.rules.builders import ASH
from tests.table import text


def order(table, **typed):
    table.revise("camp", **typed)
    return table.game.plan.activities.get(ASH)


def test_a_note_typed_beside_nothing_is_an_activity(table):
    assert order(table, note_1="prays") == Activity(Pursuit.OTHER, note="prays")


def test_after_camp_only_the_day_is_finished_where_the_party_stands(table):
    table.step("camp", "camp", activity_1="cook:")
    assert text(table.get("dashboard"), "#step-main") == "Finish the day"
    assert "camp is made" in text(table.get("dashboard"), ".so-far")
    table.step("day", "camp", activity_2="forage:")
    story = table.story(1)
    assert (table.party.day, table.party.feet) == (2, 0)
    assert (story.count("Ash spends 1 hour"), story.count("Bryn spends 4 hours")) == (1, 1)


def test_choosing_nothing_drops_the_note_for_one_or_for_everyone(table):
    for field in ("activity_1", "all_activity"):
        order(table, activity_1="cook:", note_1="stew")
        assert order(table, **{field: ""}) is None


def test_the_camp_reads_as_a_line(table):
    table.revise(all_activity="forage:")
    page = table.revise(activity_3="cook:", note_3="stew")
    assert text(page, "#camp") == "Camp Ash and Bryn forage; Cora cooks (stew)."
