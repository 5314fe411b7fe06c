"""The Rules page as a post."""

import pytest

from campaign.posts.markup import MARKUPS
from rules.state.custom_rules import CustomRule, RuleCheck, When
from tests.custom.writing import give
from tests.factories import CampaignFactory
from tests.forums import posted
from tests.posts.copying import Dialog
from tests.table import Table, select, soup

RULES = (
    CustomRule(901, "[b]Foul* air", When.CALLED, roll=RuleCheck(dc=18)),
    CustomRule(902, "Miasma", When.CALLED, roll=RuleCheck(dc=37), secret=True),
    CustomRule(903, "Thorns", When.CALLED, roll=RuleCheck(dc=29, hides_dc=True)),
)


@pytest.mark.parametrize(
    ("old_school", "markup"), [*((False, each) for each in MARKUPS), (True, "discord")]
)
def test_it_has_all_the_text_of_the_players_page(gm, old_school, markup):
    table = Table(gm, CampaignFactory(gm=gm, old_school=old_school))
    post = posted(table, "post_rules", markup=markup).text.casefold()
    page = soup(table.seat().get("play_rules"))
    for each in page.select("thead th:first-child, summary"):  # A post has no place for them.
        each.decompose()
    texts = [words for each in page.select(".reference nav ~ *") for words in each.stripped_strings]
    assert len(texts) > 100
    assert [each for each in texts if " ".join(each.split()).casefold() not in post] == []


def test_it_has_nothing_that_players_are_not_shown(table):
    give(table, *RULES)
    post = posted(table, "post_rules").text
    for known in ("[b]Foul* air", "DC 18", "Thorns"):
        assert known in post
    for secret in ("Miasma", "37", "DC 29", "Navigation DC"):
        assert secret not in post


def test_it_is_refused_while_dcs_are_hidden(table):
    table.share(hides_dcs="on")
    assert not select(table.get("post_rules"), "textarea")
    assert "Show them on the Players page" in table.notices()


def test_sections_can_be_chosen(table):
    assert Dialog(table, "post_rules", holds="chosen").remarks == "Tick the sections to post."
    post = posted(table, "post_rules", holds="chosen", sections="weather")
    assert post.headings[1:] == ["Weather"]
    assert post.rows[0] == ["Part", "It can be", "What it does"]


@pytest.mark.parametrize("markup", ["discord", "bbcode"])
def test_in_a_list_a_row_that_is_a_figure_says_of_what(gm, markup):
    table = Table(gm, CampaignFactory(gm=gm, old_school=True))
    items = posted(table, "post_rules", markup=markup).items
    assert "Score 18 – modifier: +3" in items


def test_the_house_rules_can_be_posted_alone(table):
    table.post("reset_rules", everything="yes")
    assert "has no house rules" in Dialog(table, "post_rules", holds="own").remarks
    table.submit("encounter_rules", encounter_miles="12")
    give(table, RULES[0])
    post = posted(table, "post_rules", holds="own")
    assert post.headings[1:] == ["House rules", "Custom rules · [b]Foul* air"]
    assert post.items == ["Miles between checks: 12 (usually 6)"]


def test_a_section_that_opens_with_a_subheading_has_no_bare_heading_above_it(table):
    give(table, RULES[2])
    post = posted(table, "post_rules", holds="chosen", sections="custom")
    assert post.headings[1:] == ["Custom rules · Thorns"]
