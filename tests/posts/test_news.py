"""Copy as post offers what is new since the last post."""

import pytest

from campaign.posts.markup import MARKUPS
from rules.state.custom_rules import CustomRule, StopTheDay, When
from tests.caves.playing import caves, go
from tests.custom.writing import give
from tests.factories import GMFactory
from tests.forums import posted
from tests.players.test_encounters import NOTICED, UNNOTICED, meet, show
from tests.players.test_straying import set_die
from tests.posts.copying import Dialog, is_nothing_new, offered
from tests.released.reading import file_of
from tests.rules.builders import ASH
from tests.table import Table, soup, text, values
from tests.transfer.test_archives import loaded

MORNING, EVENING = "Mist lay on the road.", "Wolves sang after dark."


@pytest.fixture
def morning(table):
    """The day's travel has been narrated and posted."""
    table.step("travel")
    table.submit("write_up", 1, narration=MORNING)
    table.first_post = offered(table).copy()
    return table


def evening(table):
    table.submit("write_up", 1, narration=f"{MORNING}\n\n{EVENING}")
    table.step("day")


@pytest.mark.parametrize("markup", MARKUPS)
def test_the_evenings_post_does_not_repeat_the_mornings(morning, markup):
    evening(morning)
    first = offered(morning, markup=markup, holds="again")
    post = offered(morning, markup=markup).post
    assert post.lines[:2] == ["Day 1, continued · in camp", EVENING]
    assert post.lines[2].startswith("The rest of the day passed quietly.")
    assert "The party eats" in post.text
    for old in (MORNING, "navigates", "24 miles"):
        assert old in first.post.text
        assert old not in post.text


def test_two_posts_have_each_line_and_roll_of_the_day_once(morning):
    evening(morning)
    whole = offered(morning, holds="days").post.spoilers
    assert sorted(morning.first_post.spoilers + offered(morning).post.spoilers) == sorted(whole)


def test_a_campaign_with_no_mark_opens_on_the_day_and_opening_marks_nothing(table):
    table.step("days", days="3")
    for _ in range(2):
        dialog = Dialog(table, markup="markdown")
        assert "holds" not in dialog.choices
        assert dialog.post.headings[0] == "Day 3 · 24 miles north"
    dialog.copy()
    assert is_nothing_new(table)


def test_several_days_follow_the_rest_of_the_first(morning):
    morning.step("day")
    morning.step("days", days="3", terrain="road")
    assert offered(morning).copy().headings == [
        "Day 1, continued · in camp",
        "Days 2–4 · 72 miles north",
    ]
    assert is_nothing_new(morning)


def test_more_days_than_a_post_holds_come_in_the_next(morning, monkeypatch):
    monkeypatch.setattr("campaign.posts.news.DAYS_IN_A_RUN", 2)
    morning.step("day")
    morning.step("days", days="2")
    dialog = offered(morning)
    assert "The next will offer the rest" in dialog.remarks
    assert [each[:5] for each in dialog.copy().headings] == ["Day 1", "Day 2"]
    assert [each[:5] for each in offered(morning).copy().headings] == ["Day 3"]


def test_an_address_with_a_span_gives_the_whole_of_it(morning):
    span = {"markup": "markdown", "first": 1, "last": 1}
    assert MORNING in text(morning.get("post_days", 1, **span), "textarea")


def test_an_old_day_opens_whole_and_copying_it_hides_no_later_one(morning):
    morning.step("day")
    offered(morning).copy()
    morning.step("days", days="2")
    old = Dialog(morning, "post_days", 1)
    assert old.choices["holds"] == ["days"]
    assert MORNING in old.copy().text
    assert [each[:5] for each in Dialog(morning, "post_days", 2).post.headings[:2]] == [
        "Day 2",
        "Day 3",
    ]


def test_days_before_the_first_post_are_new_only_once_they_are_played_again(table):
    table.step("days", days="3")
    offered(table).copy()
    table.agreeing(table.back_to(2))
    table.step("day", direction="east")
    assert offered(table).post.headings == ["Day 2 · 24 miles east"]


def test_a_post_may_be_copied_in_parts_and_for_a_second_forum(morning):
    evening(morning)
    dialog = offered(morning, markup="discord")
    first = dialog.copy()
    dialog.copy()
    assert dialog.choose(markup="bbcode").copy().lines == first.lines
    assert offered(morning, holds="again").copy().lines == first.lines
    assert morning.campaign.posts.count() == 2


def test_a_mark_can_be_taken_back_once(morning):
    evening(morning)
    dialog = offered(morning)
    post = dialog.copy()
    assert "The mark is taken back" in text(dialog.take_back())
    assert "nothing has changed" in text(dialog.take_back())
    assert offered(morning).post == post


def test_undo_and_redo_and_the_same_dice_make_nothing_new(morning):
    evening(morning)
    offered(morning).copy()
    morning.agreeing(morning.undo())
    assert "Some of what was posted of day 1 has since been undone" in offered(morning).remarks
    morning.redo()
    assert is_nothing_new(morning)
    assert "undone" not in offered(morning).remarks
    morning.agreeing(morning.back_to(1))
    morning.step("day")
    morning.post("show_narration", 1)
    assert is_nothing_new(morning)


def test_what_a_changed_die_changes_is_new_again(table):
    table.step("travel", terrain="forest")
    table.submit("write_up", 1, narration=MORNING)
    set_die(table, "navigate", "20")
    assert "Bryn forages" in offered(table).copy().text
    set_die(table, "navigate", "1")
    post = offered(table).copy()
    assert post.headings[0].startswith("Day 1, revised")
    assert "lost the way" in post.text
    for unchanged in (MORNING, "Bryn forages", "joined the party"):
        assert unchanged not in post.text
    assert is_nothing_new(table)


def test_hiding_dcs_makes_nothing_new_and_holds_for_what_is(morning):
    morning.share(hides_dcs="on")
    assert is_nothing_new(morning)
    morning.submit("call_check", dc="17")
    assert "Day 1, continued" in offered(morning).post.text
    assert "DC" not in offered(morning).post.text


def test_the_same_thing_done_twice_is_new_the_second_time(table):
    offered(table).copy()
    for change in ("-2", "+2", "-2"):
        table.submit("hit_points", ASH, amount=change)
        assert len(offered(table).copy().spoilers) == 1


def test_an_encounter_that_was_waiting_comes_once_it_is_shown(table):
    table.submit("write_up", 1, narration=MORNING)
    meet(table, NOTICED)
    assert "miles" not in offered(table).copy().text
    show(table)
    assert "encountered Goblins" in offered(table).copy().text
    table.step("go_on")
    rest = offered(table).post.text
    assert "four hours" in rest
    assert "Goblins" not in rest


def test_a_secret_encounter_joins_two_legs_and_is_all_that_is_new_when_revealed(table):
    table.submit("write_up", 1, narration=MORNING)
    offered(table).copy()
    meet(table, UNNOTICED)
    table.step("ignore")
    post = offered(table).copy()
    assert len([each for each in post.spoilers if "miles" in each]) == 1
    assert "Goblins" not in post.text
    labels = soup(table.get("reveal", 1)).select(".form-check")
    table.submit("reveal", 1, revealed=[e.input["value"] for e in labels if "Goblins" in e.text])
    post = offered(table).post
    assert post.headings == ["Day 1, continued"]
    assert "Goblins" in post.text
    assert "miles" not in post.text


def test_a_leg_that_was_posted_is_not_told_again_as_part_of_a_longer_one(table):
    give(table, CustomRule(901, "Omen", When.HOUR, on_failure=(StopTheDay(),), secret=True))
    table.step("day")
    assert "one hour" in offered(table).copy().text
    table.step("day")
    post = offered(table).post
    assert post.headings == ["Day 1, continued · 3 miles north"]
    assert "one hour" in post.text


def test_a_post_under_the_curtain_stays_posted_when_it_lifts(table):
    table.post("curtain", drawn="on")
    table.step()
    offered(table).copy()
    table.post("curtain")
    assert is_nothing_new(table)


def test_a_tab_left_open_marks_only_what_it_has_and_unmarks_nothing(table):
    other = GMFactory(username="Robin")
    table.campaign.gms.add(other)
    table.step("travel")
    early, late = (offered(Table(other, table.campaign)) for _ in range(2))
    evening(table)
    early.copy()
    assert "copied by Robin" in text(offered(table).opened, "#mark")
    assert EVENING in offered(table).copy().text
    late.copy()
    assert is_nothing_new(table)


def test_marking_leaves_players_pages_alone(table):
    table.step()
    before = table.game.campaign.players_revision
    dialog = offered(table)
    dialog.copy()
    dialog.take_back()
    assert table.game.campaign.players_revision == before


def test_a_correction_is_posted_once(table):
    table.step("days", days="2")
    Dialog(table, first="1").copy()
    table.submit("correct", 1, note="The bridge was out", feet="-6")
    assert offered(table, ledger="").post.text.count("The bridge was out") == 1
    Dialog(table, "post_correction", table.standing[-1].number).copy()
    assert is_nothing_new(table)


def test_a_crossing_that_was_posted_leaves_the_rest_of_the_news(morning):
    evening(morning)
    morning.submit("quick_passage", kind="squeeze", feet="30 ft", dark=[])
    squeeze = caves(morning)[0].passages[0].number
    go(morning, squeeze)
    assert "0 to 30 ft" in Dialog(morning, "post_crossing", squeeze).copy().text
    assert EVENING in offered(morning).post.text
    assert "0 to 30 ft" not in offered(morning).post.text


def test_marks_are_in_the_campaign_file(morning):
    evening(morning)
    theirs = loaded(morning.get("campaign_file").content)
    assert offered(theirs).post == offered(morning).post
    assert MORNING not in offered(theirs).post.text


def test_a_damaged_mark_is_refused(table):
    reply = table.post("mark_post", coverage='{"kind": "new", "after": 0, "days": {}}')
    assert "This post is damaged" in text(reply)
    assert not table.campaign.posts.exists()


def test_the_ticks_are_remembered_but_an_old_day_has_no_status(table):
    table.step("days", days="2")
    posted(table, "post_days", 2, ledger="on", rolls="")
    posted(table, "post_days", 1)
    ticks = {"ledger", "rolls", "status"}
    assert values(table.get("post_days", 1)).keys() & ticks == {"ledger"}
    assert values(table.get("post_days", 2)).keys() & ticks == {"ledger", "status"}


def test_a_mended_typo_is_left_out_and_named_until_the_next_post(morning):
    morning.submit("write_up", 1, narration=MORNING.replace("road", "toad"))
    assert is_nothing_new(morning)
    assert "mended: “Mist lay on the toad.”" in offered(morning).remarks
    morning.step("day")
    assert "Mist" not in offered(morning).copy().text
    assert "mended" not in offered(morning).remarks


def test_a_typo_mended_in_an_earlier_day_is_named_too(morning):
    morning.step("day")
    morning.step("day")
    offered(morning).copy()
    morning.submit("write_up", 1, narration=MORNING.replace("road", "toad"))
    morning.step("day")
    assert "mended: “Mist lay on the toad.”" in offered(morning).remarks
    offered(morning).copy()
    assert "mended" not in offered(morning).remarks


def test_a_day_that_was_skipped_is_new_once_it_is_written_up(table):
    table.step("days", days="3")
    table.submit("write_up", 1, narration=MORNING)
    offered(table).copy()
    assert is_nothing_new(table)
    table.submit("write_up", 2, narration=EVENING)
    assert offered(table).copy().lines[:2] == ["Day 2 · 24 miles north", EVENING]
    assert is_nothing_new(table)


@pytest.mark.django_db
def test_a_campaign_from_the_first_release_offers_none_of_its_past():
    table = loaded(file_of("1.0.0"))
    assert offered(table).copy().headings[0].startswith("Day 8")
    assert is_nothing_new(table)


def test_the_gm_is_told_of_a_posted_leg_that_was_undone_though_the_day_went_on(morning):
    morning.step("travel", hours="2")
    offered(morning).copy()
    morning.agreeing(morning.undo())
    morning.step("day")
    assert "posted of day 1 has since been undone" in offered(morning).remarks


def test_the_gm_is_told_of_narration_that_an_undo_withholds(table):
    table.step("travel")
    table.submit("write_up", 1, narration=MORNING)
    table.agreeing(table.undo())
    dialog = offered(table)
    assert "The narration of day 1 is left out" in dialog.remarks
    assert MORNING not in dialog.copy().text
    table.post("show_narration", 1)
    dialog = offered(table)
    assert (dialog.post.lines, dialog.remarks) == (["Day 1, continued", MORNING], "")
