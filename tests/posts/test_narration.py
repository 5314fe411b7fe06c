"""A GM's Markdown: on the page, converted for each forum, and passed on untouched."""

from urllib.parse import unquote

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from campaign.journal.search import index_afresh
from campaign.posts.blocks import Heading, Narration
from campaign.posts.markup import MARKUPS
from campaign.web.templatetags import narrated
from tests.forums import Seen, posted, read
from tests.rules.builders import ASH
from tests.table import select, text, values
from tests.transfer.test_archives import loaded

everywhere = pytest.mark.parametrize("place", ["page", *MARKUPS])
MAP = "https://example.com/maps/old_road_2.png"
STORY = f"The **ford** was *very* high.\nSee [the map]({MAP})."
FOR_A_FORUM = "[ooc]@Kara, it is **your** turn.[/ooc]\n\n> Quoted"


def seen_in(place, narration):
    if place == "page":
        return Seen("html", [narrated(narration).replace("\n", "<br>\n")])
    return read(place, [Narration(narration)])


@everywhere
def test_narration_has_bold_italics_links_and_line_breaks(place):
    seen = seen_in(place, STORY)
    assert seen.lines == ["The ford was very high.", "See the map."]
    assert (seen.bold, seen.italics, seen.links) == (["ford"], ["very"], [("the map", MAP)])


@everywhere
@pytest.mark.parametrize(
    ("narration", "words", "bold", "italics"),
    [
        ("__Run__, _now_!", "Run, now!", "Run", "now"),
        ("*The **old** road*", "The old road", "old", "The old road"),
        ("un**believ***able*", "unbelievable", "believ", "able"),
        ("**“Run!”** *she*’d said", "“Run!” she’d said", "“Run!”", "she"),
        ("*Over hill,\nover dale*", "Over hill, over dale", "", "Over hill, over dale"),
        (r"\*Sigh\* \_so\_ *a \* b*", "*Sigh* _so_ a * b", "", "a * b"),
        ("*One\n\ntwo*", "*One two*", "", ""),
        (f"_At {MAP}._", f"At {MAP}.", "", f"At {MAP} ."),
    ],
)
def test_emphasis_is_read_as_markdown_reads_it(place, narration, words, bold, italics):
    seen = seen_in(place, narration)
    assert (seen.text, " ".join(seen.bold), " ".join(seen.italics)) == (words, bold, italics)


@everywhere
@pytest.mark.parametrize(
    "typed",
    [
        "# One\n1. Two\n- three\n* four\n* five\n> six\n---\n* * *\n    seven",
        "2*3*4, 2d6*10 or (1+1)*5, and 2 * 3 * 4",
        "snake_case_name and a ____ to fill",
        "<b>Bold</b> <script>alert(1)</script> &amp; &#42; `code` ~~gone~~ ||hidden||",
        r"C:\maps\new and ¯\_(ツ)_/¯",
        "[ooc]@Kara @everyone[/ooc] [b]x[/b] [sic](really) [1]: note",
        "[a](javascript:alert(1)) [b](data:text/html,x) [c](/logout/) [d](//a) <javascript:x>",
    ],
)
def test_all_else_stays_as_it_was_typed(place, typed):
    seen = seen_in(place, typed)
    assert seen.lines == [line.strip() for line in typed.splitlines()]
    assert set(seen.elements) <= {"div", "p", "br"}


@everywhere
@pytest.mark.parametrize(
    ("narration", "words", "address"),
    [
        (f"At {MAP}.", f"At {MAP}.", MAP),
        ("https://example.com/@someone", None, "https://example.com/@someone"),
        ("https://example.com/_a_/*b*/c_", None, "https://example.com/_a_/*b*/c_"),
        (f"**{MAP}**", MAP, MAP),
        (f"<{MAP}>", MAP, MAP),
        (f"[]({MAP})", MAP, MAP),
        (f"Look![the *old* map]({MAP})", "Look!the old map", MAP),
        (f'[Map]({MAP} "by Cora")', "Map (by Cora)", MAP),
        ("[Inn](www.example.com/Ash's_(inn))", "Inn", "https://www.example.com/Ash's_(inn)"),
    ],
)
def test_a_link_works_and_loses_no_words(place, narration, words, address):
    seen = seen_in(place, narration)
    assert seen.text == (words or narration)
    assert [unquote(each) for _, each in seen.links] == [address]


def test_on_discord_a_link_whose_words_are_another_address_shows_its_own():
    seen = seen_in("discord", f"[https://example.org]({MAP})")
    assert (seen.text, seen.links) == (f"https://example.org ({MAP})", [(MAP, MAP)])


PIECES = [*"ab1é🐉  \n.,!“()[]<#-\\@", "*", "*", "**", "**", "_", "[b]", f"]({MAP})", f" {MAP} "]


@pytest.mark.parametrize("markup", MARKUPS)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
@example("**a,***b*")
@example("***a**“b*")
def test_each_forum_shows_what_the_page_shows(markup, narration):
    def letters(seen):
        linked = [words for words, _ in seen.links]
        return ["".join("".join(e).split()) for e in (seen.lines, seen.bold, seen.italics, linked)]

    page = seen_in("page", narration)
    assume(markup != "discord" or all(w == a or "://" not in w for w, a in page.links))
    assert letters(seen_in(markup, narration)) == letters(page)


SENTENCE = "The road went on. Then it went on again"


@pytest.mark.parametrize("untouched", [False, True])
@pytest.mark.parametrize("length", [1, 30, 130])
@pytest.mark.parametrize(
    ("marked", "element"), [("**{}**", "strong"), ("*{}*", "em"), (f"[{{}}]({MAP})", "a")]
)
def test_no_discord_part_ends_so_that_markup_shows(marked, element, length, untouched):
    inside = " ".join([SENTENCE] * length)
    for before in range(36, 52, 3):
        start = f"{SENTENCE}. " * before
        narration = Narration(f"{start}{marked.format(inside)} at last.", untouched)
        seen = read("discord", [Heading("Day 1"), narration])
        assert max(map(len, seen.parts)) <= 2000
        assert seen.text == f"Day 1 {start}{inside} at last."
        assert " ".join(seen.all(element)) == inside


def test_an_untouched_spoiler_of_many_lines_stays_hidden_in_every_part():
    lines = [f"Secret {number} is kept." for number in range(250)]
    seen = read("discord", [Narration("||{}||".format("\n".join(lines)), untouched=True)])
    assert len(seen.parts) > 2
    assert seen.spoilers == seen.lines == lines


@pytest.mark.parametrize(
    "typed", ["*" * 9000, f"{MAP}?{'a' * 5000}", f"[a]({MAP}?{'a' * 5000})"], ids=len
)
def test_what_no_part_can_hold_whole_is_still_all_posted(typed):
    parts = read("discord", [Narration(typed, untouched=True)]).parts
    assert max(map(len, parts)) <= 2000
    assert "".join(parts) == typed


def test_a_cut_starts_no_list():
    narration = "He rolled. 12. That was all. - Or nearly. " * 150
    seen = read("discord", [Narration(narration)])
    assert (seen.text, seen.items) == (narration.strip(), [])


@pytest.mark.parametrize("markup", MARKUPS)
def test_untouched_narration_is_passed_on_to_the_letter(markup):
    typed = f"{FOR_A_FORUM}  \n\n\n  {f'{SENTENCE}.  ' * 42}{MAP}"
    assert read(markup, [Narration(typed, untouched=True)]).parts == [typed]


def test_every_page_shows_the_markup_and_its_links_send_no_referrer(table):
    table.step()
    table.submit("write_up", 1, narration=STORY, notes="**Plain**")
    player = table.seat(ASH)
    for page in (
        *map(table.get, ("dashboard", "journal")),
        *map(player.get, ("play", "play_journal")),
    ):
        assert (text(page, ".narration strong"), text(page, ".narration em")) == ("ford", "very")
        (link,) = select(page, ".narration a")
        assert (link.attributes["href"], link.attributes["rel"]) == (MAP, "noreferrer")
    assert "**Plain**" in text(table.get("journal"), ".notes")
    assert values(table.get("write_up", 1))["narration"] == [STORY]


@pytest.mark.parametrize("query", ["Kara's", "old_road"])
def test_search_finds_the_words_as_they_are_read_and_the_addresses(table, query):
    table.step()
    table.submit("write_up", 1, narration=f"**Kara**’s [map]({MAP})")
    assert select(table.seat(ASH).get("play_journal", query=query), ".narration")
    table.campaign.days.update(text="as an older release had it")
    index_afresh(table.campaign)
    assert select(table.get("journal", query=query), ".narration")


def test_the_tick_changes_the_post_and_leaves_the_page_and_names_alone(table):
    table.submit("edit_member", ASH, name="[ooc]Ash[/ooc]")
    table.step()
    table.submit("write_up", 1, narration=FOR_A_FORUM)
    page = text(table.get("journal"), ".narration")
    assert posted(table, "post_days", 1, markup="gamers_plane").all("ooc") == []
    table.submit("write_up", 1, untouched="on")
    seen = posted(table, "post_days", 1, markup="gamers_plane")
    assert FOR_A_FORUM in seen.parts[0]
    assert seen.all("ooc") == ["@Kara, it is **your** turn."]
    assert text(table.get("journal"), ".narration") == page


def is_ticked(table, day):
    return "untouched" in values(table.get("write_up", day))


def test_the_tick_is_remembered_for_the_next_day_and_leaves_earlier_ones_alone(table):
    table.step("days", days="3")
    table.submit("write_up", 1, narration="Rain.")
    table.submit("write_up", 2, narration="[ooc]Rain.[/ooc]", untouched="on")
    table.submit("write_up", 3, narration="[ooc]More.[/ooc]")
    assert [is_ticked(table, day) for day in (1, 2, 3)] == [False, True, True]
    table.submit("write_up", 3, untouched="")
    assert [is_ticked(table, day) for day in (2, 3, 4)] == [True, False, False]


def test_notes_from_a_stale_tab_leave_the_tick_alone(table):
    table.submit("write_up", 1, narration="Rain.")
    stale = values(table.get("write_up", 1))
    table.submit("write_up", 1, untouched="on")
    table.post("write_up", 1, **stale | {"notes": "Wet."})
    day = table.campaign.days.get()
    assert (day.notes, day.untouched) == ("Wet.", True)


def test_the_tick_travels_in_the_campaign_file(table):
    table.submit("write_up", 1, narration=FOR_A_FORUM, untouched="on")
    day = loaded(table.get("campaign_file").content).campaign.days.get()
    assert (day.narration, day.untouched) == (FOR_A_FORUM, True)
