import json
import re

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from campaign.posts.blocks import Bullets, Fold, Heading, Prose, TableBlock
from campaign.posts.markup import BREAK, MARKUPS
from tests.rules.builders import ASH
from tests.table import soup, text, values

AWKWARD = "[b]A|sh*_@everyone<script>"
awkward = st.text("ab1 .)-+=#>*_`~|\\[]()<@&!:$", min_size=1, max_size=14).filter(str.strip)


def everywhere(name):
    table = TableBlock(("Member", "State"), [(name, name)])
    return [Heading(name), Prose(name), Bullets([name]), Fold("Rolls", [name]), table]


def post(table, *subject, **choices):
    opened = values(table.get(*subject))
    reply = table.get(*subject, **opened | choices)
    return [each.text for each in soup(reply).select("textarea")]


@given(awkward | st.just(AWKWARD))
def test_in_markdown_a_name_renders_as_itself(name):
    (written,) = MARKUPS["markdown"].parts(everywhere(name))
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(written)
    places = BeautifulSoup(html, "html.parser").select("h2, p, li, td")
    assert [each.decode_contents().count("<") for each in places] == [0] * 6
    assert [each.text.replace(BREAK, "") for each in places] == [name.strip()] * 6


@pytest.mark.parametrize(
    ("markup", "tags"),
    [("bbcode", {"b", "i", "list", "quote", "*"}), ("gamers_plane", {"b", "spoiler", "table"})],
)
def test_in_bbcode_a_name_opens_no_tag(markup, tags):
    (written,) = MARKUPS[markup].parts(everywhere("[url=x][/b][img]" + AWKWARD))
    assert set(re.findall(r"\[/?([\w*]+)", written)) == tags
    assert written.count("[b]") == written.count("[/b]")
    assert not re.search("@everyone|<script", written)


def test_a_gamers_plane_table_has_a_row_a_line():
    (written,) = MARKUPS["gamers_plane"].parts(everywhere(AWKWARD)[-1:])
    lines = written.splitlines()
    assert (lines[0], lines[-1]) == ('[table="ht grid"]', "[/table]")
    assert [line.count("|") for line in lines[1:-1]] == [1, 1]


@given(
    st.lists(
        st.tuples(st.sampled_from(["word ", "*", "🐉", "@here", "<@1>"]), st.integers(0, 2500)),
        max_size=4,
    )
)
def test_discord_parts_fit_lose_nothing_and_ping_nobody(runs):
    lines = [piece * times for piece, times in runs]
    parts = MARKUPS["discord"].parts(
        [Prose("\n".join(lines)), Fold("Rolls", [e for e in lines if e])]
    )
    assert all(len(part.encode("utf-16-le")) <= 2 * 2000 for part in parts)
    assert all(part.count("||") % 2 == 0 for part in parts)
    assert not re.search(r"@\w", "".join(parts))
    kept = re.sub(rf"[\s\\|{BREAK}]", "", "".join(parts).replace("**Rolls**", ""))
    assert kept == re.sub(r"\s", "", "".join(lines)) * 2


LINKS = ["https://example.com/maps/old_road_2.png", "https://example.com/@someone?a=1&b=(2)"]
WITH_LINKS = Prose(f"The map is at {LINKS[0]}, and *mine* (at {LINKS[1]}).")


@pytest.mark.parametrize("markup", ["markdown", "discord"])
def test_an_address_becomes_a_link_that_works(markup):
    (written,) = MARKUPS[markup].parts([WITH_LINKS])
    page = BeautifulSoup(MarkdownIt("commonmark").render(written), "html.parser")
    assert [each["href"] for each in page.select("a")] == LINKS
    assert page.text.strip() == WITH_LINKS.text


@pytest.mark.parametrize("markup", ["bbcode", "gamers_plane"])
def test_an_address_becomes_a_bbcode_link_that_opens_no_other_tag(markup):
    (written,) = MARKUPS[markup].parts([WITH_LINKS, Prose("https://example.com/[/url][img]")])
    assert re.findall(r"\[url](.*?)\[/url]", written) == [*LINKS, "https://example.com/"]
    assert "[img]" not in written


def test_an_address_may_lack_its_scheme_and_ends_at_a_dash():
    written = MARKUPS["markdown"].parts([Prose("www.example.com/old_road—at last")])
    assert written == ["<https://www.example.com/old_road>—at last"]


def test_an_address_pings_nobody_on_discord():
    written = MARKUPS["discord"].parts([Prose("https://example.com/@everyone")])
    assert written == ["<https://example.com/%40everyone>"]


@pytest.mark.parametrize("between", [" ", "\n"])
def test_a_discord_part_ends_neither_on_a_heading_nor_within_a_sentence(between):
    for count in range(30, 75):
        story = Prose(" ".join([f"The road went on{between}over St. Ives’s hills."] * count))
        story = Prose(story.text.replace("s. ", f"s.{between}"))
        rolls = Fold("Rolls", ["Ash rolled a 12 against a DC of 15, and failed."] * 3)
        parts = MARKUPS["discord"].parts([story, Heading("Day 2"), rolls, story])
        assert all(part.endswith(("hills.", ".||")) for part in parts)


@pytest.mark.parametrize("sequel", [" and so", " Ash cried, and", "\nand so", "\nAsh cried, and"])
def test_a_quotation_does_not_end_its_sentence(sequel):
    for count in range(40, 60):
        story = Prose(sequel[0].join([f"“On to the hills!”{sequel} they all went on."] * count))
        assert all(part.endswith("went on.") for part in MARKUPS["discord"].parts([story]))


def test_a_day_has_its_narration_story_rolls_status_and_question(table):
    table.step()
    table.submit("write_up", 1, narration="The road was long.")
    assert "The party eats" not in post(table, "post_days", 1)[0]
    (written,) = post(table, "post_days", 1, ledger="on")
    pieces = [
        "## Day 1 · 24 miles north",
        "The road was long.",
        "They traveled through grassland for eight hours.",
        "<details><summary>Ledger</summary>",
        "- The party eats 3 lb",
        "<details><summary>Rolls</summary>",
        "| Ash | 10/10 | 0 |",
        "Water: ",
        "Day 2: which way",
    ]
    assert [written.index(each) for each in pieces] == sorted(map(written.index, pieces))


def test_a_day_stopped_at_an_encounter_asks_what_the_party_does(table):
    table.step("day", encounters="forced", encounter_hour="2")
    table.submit("threat", name="Boar", stealth="-30")
    table.post("show_encounter", day_and_step=table.game.day_and_step)
    (written,) = post(table, "post_days", 1)
    assert "At hour 2, the party encountered Boar." in written
    assert written.endswith("What do you do?")


def test_a_run_of_days_is_split_for_discord_and_the_markup_is_remembered(table):
    table.step("days", days="8")
    for day in range(1, 9):
        table.submit("write_up", day, narration="Onward.")
    parts = post(table, "post_days", 8, markup="discord", first="1")
    assert len(parts) > 1
    assert re.findall(r"^## Day (\d)", "\n".join(parts), re.MULTILINE) == list("12345678")
    assert values(table.get("post_status"))["markup"] == ["discord"]


def test_a_quiet_week_is_one_paragraph_with_each_days_rolls(table):
    table.step("days", days="8", terrain="road")
    (written,) = post(table, "post_days", 8, first="2")
    assert written.startswith("## Days 2–8 · 168 miles north\n\nA quiet week of travel by road.")
    assert re.findall(r"Rolls, day (\d)", written) == list("2345678")


def test_a_write_up_leads_straight_to_its_post(table):
    table.step()
    reply = table.submit("write_up", 1, narration="Rain.", then_post="")
    assert set(json.loads(reply["HX-Trigger"])) == {"changed"}
    address = soup(reply).select_one("[hx-trigger=load]")["hx-get"]
    assert "Rain." in text(table.client.get(address), "textarea")


def test_a_backward_run_is_refused(table):
    table.step("days", days="3")
    reply = table.get("post_days", 1, markup="bbcode", first="3", last="1")
    assert text(reply) == "To day: A post runs forward, over at most 60 days."


def test_a_correction_is_posted_by_itself(table):
    table.step("days", days="2")
    table.submit("correct", 1, note="The bridge was out", feet="-6")
    (written,) = post(table, "post_correction", table.standing[-1].number)
    assert "The bridge was out" in written
    assert "from 48 miles to 42 miles" in written
    assert "The party travel" not in written


def test_an_awkward_name_stays_text_on_a_players_page_and_in_the_preview(table):
    table.submit("edit_member", ASH, name=AWKWARD)
    page, preview = table.seat(ASH).get("play"), table.get("post_status")
    assert AWKWARD in text(page, "#own-1 h2")
    assert not soup(page).select("main script")
    assert not soup(preview).select("script")
