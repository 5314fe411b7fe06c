"""Each forum's markup, read back by that forum's parser."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from campaign.posts.blocks import Bullets, Fold, Heading, Prose, TableBlock
from campaign.posts.markup import MARKUPS
from tests.forums import Seen, read

in_each_markup = pytest.mark.parametrize("markup", MARKUPS)
SIGNS = [
    *"ab1é🐉 .)(-+=#>*_`~|\\[]<@&!:$\"'/",
    *("**", "||", "```", "-# ", "1. ", "&amp;", "<b>", ":smile:", "<t:1>", "@everyone", "@here"),
    *("<@123456789012345678>", "[b]", "[/b]", "[*]", "[/list]", "[/quote]", "[img]", "[url=x]"),
]
typed = (
    st.lists(st.sampled_from(SIGNS) | st.characters(categories="LNPS"), min_size=1, max_size=10)
    .map(lambda pieces: " ".join("".join(pieces).split()))
    .filter(bool)
)


def everywhere(name):
    table = TableBlock(("Member", "State"), [(name, name)])
    return [Heading(name), Prose(name), Bullets([name]), Fold("Rolls", [name]), table]


@pytest.mark.parametrize(
    ("markup", "written"),
    [
        ("markdown", "**Ash** *ran* [home](https://example.com/)"),
        ("discord", "**Ash** *ran* [home](https://example.com/)"),
        ("gamers_plane", "[b]Ash[/b] [i]ran[/i] [url=https://example.com/]home[/url]"),
        ("bbcode", "[b]Ash[/b] [i]ran[/i] [url=https://example.com/]home[/url]"),
    ],
)
def test_the_parsers_see_markup_that_is_not_escaped(markup, written):
    seen = Seen(markup, [written])
    assert (seen.text, seen.bold, seen.italics) == ("Ash ran home", ["Ash"], ["ran"])
    assert seen.links == [("home", "https://example.com/")]


def test_discords_parser_sees_mentions_that_are_not_escaped():
    seen = Seen("discord", ["@everyone <@123456789012345678>"])
    assert seen.mentions == ["@everyone", "@123456789012345678"]


@in_each_markup
@given(typed)
@example("[b]A|sh*_@everyone<script>")
@example(":smile:")
@example("[a='")
def test_whatever_is_typed_reads_back_as_itself(markup, name):
    seen, usual = read(markup, everywhere(name)), read(markup, everywhere("NAME"))
    assert seen.elements == usual.elements
    expected = [line.replace("NAME", name) for line in usual.lines]
    if markup == "gamers_plane":
        expected[-1] = expected[-1].replace("|", "∣")
    assert seen.lines == expected


@pytest.mark.parametrize(
    ("markup", "headings", "spoilers", "rows"),
    [
        ("markdown", ["Ash"], ["Ash"], [["Member", "State"], ["Ash", "Ash"]]),
        ("discord", ["Ash"], ["Ash"], []),
        ("gamers_plane", [], ["Ash"], [["Member", "State"], ["Ash", "Ash"]]),
        ("bbcode", [], [], []),
    ],
)
def test_each_forum_gets_the_blocks_that_it_has(markup, headings, spoilers, rows):
    seen = read(markup, everywhere("Ash"))
    assert (seen.headings, seen.spoilers, seen.rows) == (headings, spoilers, rows)
    assert rows or seen.items[-1] == "Ash – state: Ash"


@pytest.mark.parametrize("markup", ["markdown", "gamers_plane", "bbcode"])
def test_a_name_is_broken_up_for_forums_that_find_mentions_after_parsing(markup):
    (written,) = read(markup, [Prose("@Kara")]).parts
    assert written == "@\N{ZERO WIDTH SPACE}Kara"


@given(
    st.lists(
        st.tuples(st.sampled_from(["word ", "*", "🐉", "@here", "<@1>"]), st.integers(0, 2500)),
        max_size=4,
    )
)
def test_discord_parts_fit_lose_nothing_and_ping_nobody(runs):
    lines = [piece * times for piece, times in runs if times]
    seen = read("discord", [Prose("\n".join(lines)), Fold("Rolls", lines)])
    letters = "".join(lines).replace(" ", "")
    assert all(len(part.encode("utf-16-le")) <= 2 * 2000 for part in seen.parts)
    assert seen.mentions == []
    assert seen.text.replace(" ", "") == f"{letters}Rolls{letters}"
    assert "".join(seen.spoilers).replace(" ", "") == letters


@in_each_markup
def test_an_address_becomes_a_link_that_works(markup):
    links = ["https://example.com/maps/old_road_2.png", "https://example.com/@someone?a=1&b=(2)"]
    sentence = f"The map is at {links[0]}, and *mine* (at {links[1]})."
    seen = read(markup, [Prose(sentence)])
    assert seen.links == [(each, each) for each in links]
    assert seen.text == sentence


@in_each_markup
def test_an_address_opens_no_other_markup(markup):
    seen = read(markup, [Prose("https://example.com/[/url][img]>**a**")])
    assert seen.links == [("https://example.com/", "https://example.com/")]
    assert seen.text == "https://example.com/[/url][img]>**a**"


@in_each_markup
def test_an_address_may_lack_its_scheme_and_ends_at_a_dash(markup):
    seen = read(markup, [Prose("www.example.com/old_road—at last")])
    assert [address for _, address in seen.links] == ["https://www.example.com/old_road"]
    assert seen.text.endswith("old_road—at last")


def test_an_address_pings_nobody_on_discord():
    seen = read("discord", [Prose("https://example.com/@everyone")])
    assert [address for _, address in seen.links] == ["https://example.com/%40everyone"]
    assert seen.mentions == []


def last_lines(blocks):
    return [Seen("discord", [part]).lines[-1] for part in read("discord", blocks).parts]


@pytest.mark.parametrize("between", [" ", "\n"])
def test_a_discord_part_ends_neither_on_a_heading_nor_within_a_sentence(between):
    for count in range(30, 75):
        story = Prose(" ".join([f"The road went on{between}over St. Ives’s hills."] * count))
        story = Prose(story.text.replace("s. ", f"s.{between}"))
        rolls = Fold("Rolls", ["Ash rolled a 12 against a DC of 15, and failed."] * 3)
        ends = last_lines([story, Heading("Day 2"), rolls, story])
        assert all(each.endswith(("hills.", "failed.")) for each in ends)


@pytest.mark.parametrize("sequel", [" and so", " Ash cried, and", "\nand so", "\nAsh cried, and"])
def test_a_quotation_does_not_end_its_sentence(sequel):
    for count in range(40, 60):
        story = Prose(sequel[0].join([f"“On to the hills!”{sequel} they all went on."] * count))
        assert all(each.endswith("went on.") for each in last_lines([story]))
