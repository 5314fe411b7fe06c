from time import process_time

import pytest

from campaign.posts.new_narration import changes_to, lines_of

FIRST = "Mist lay on the raod. Nobody spoke."
SECOND = "At noon the party found a cairn, and Ash added a stone."
POSTED = f"{FIRST}\n\n{SECOND}"
NEW = "Wolves sang after dark."


def added_to(narration, posted):
    return changes_to(narration, posted).added


@pytest.mark.parametrize(
    "narration",
    [
        POSTED.replace("raod", "road"),
        POSTED.replace("cairn, and", "cairn. And"),
        POSTED.replace("raod. Nobody", "raod; nobody"),
        POSTED.replace("a cairn", "a **cairn**"),
        POSTED.replace("\n\n", " "),
        POSTED.replace("\n", "\r\n"),
        f"{SECOND}\n{FIRST}",
        FIRST,
        "",
    ],
)
def test_what_is_mended_moved_or_cut_is_not_new(narration):
    assert added_to(narration, lines_of(POSTED)) == ""


@pytest.mark.parametrize(
    "narration",
    [
        f"{NEW}\n\n{POSTED}",
        f"{FIRST}\n{NEW}\n{SECOND}",
        f"{POSTED.replace('raod', 'road')}\n\n{NEW}",
        f"{POSTED} {NEW}",
        POSTED.replace("raod.", f"road. {NEW}"),
        NEW,
    ],
)
def test_what_is_added_is_new_wherever_it_is(narration):
    assert added_to(narration, lines_of(POSTED)) == NEW


@pytest.mark.parametrize(
    "new", ["Nobody spoke.", "At dusk the party found a cairn, and Bryn added a stone."]
)
def test_a_new_paragraph_may_be_like_an_old_one(new):
    assert added_to(f"{POSTED}\n\n{new}", lines_of(POSTED)) == new


def test_narration_that_replaces_the_old_is_whole_though_it_shares_a_sentence():
    new = f"{NEW} Nobody spoke."
    assert added_to(new, lines_of(POSTED)) == new


def test_new_lines_keep_their_layout_and_their_own_tags():
    old, new = "[ooc]\nRoll, please.\n[/ooc]", "[ooc]\n  Who is on watch?\n[/ooc]\n\nIt rains."
    assert added_to(f"{new}\n\n{old}", lines_of(old)) == new


@pytest.mark.parametrize(
    ("written", "added"),
    [
        ("*It rained all day.{}*", "*Wolves came at night.*"),
        ("[ooc]**It rained all day.{}**[/ooc]", "[ooc]**Wolves came at night.**[/ooc]"),
        ("||It rained all day.{} We lit a fire.||", "||Wolves came at night.||"),
        (
            '[spoiler="Ash"]\nIt rained all day.{}\n[/spoiler]',
            '[spoiler="Ash"]Wolves came at night.[/spoiler]',
        ),
        ("*It rained all day.*{} *We lit a fire.*", "Wolves came at night."),
        ("It cost 2d6*10 gp.{} We had level*5 of it.", "Wolves came at night."),
    ],
)
def test_a_sentence_added_inside_markup_is_still_inside_it(written, added):
    posted = lines_of(written.format(""))
    assert added_to(written.format(" Wolves came at night."), posted) == added


ALIKE = [
    ("Ash fails.", "Ash falls."),
    ("It is safe.", "It is not safe."),
    ("It is not safe to cross here.", "It is safe to cross here."),
    ("The bridge is now safe to cross.", "The bridge is not safe to cross."),
    ("The old bridge is safe to cross.", "The old bridge is unsafe to cross."),
    ("Nobody believes that Ash is dead.", "Ash is dead."),
    ("Bryn takes the first watch tonight.", "Cora takes the first watch tonight."),
    ("The ferry costs 1200 gp a head.", "The ferry costs 1300 gp a head."),
    ("You all have +2 on the next roll.", "You all have -2 on the next roll."),
    ("Here is the map of it.", "Here is [the map](https://example.com/a) of it."),
    ("It is at https://example.com/maps/east", "It is at https://example.com/maps/last"),
    ("The mood is 🙂", "The mood is 💀"),
]


@pytest.mark.parametrize(("old", "new"), ALIKE)
@pytest.mark.parametrize("written", ["{new}", "{old}\n{new}", "{new}\n{old}"])
@pytest.mark.parametrize("before", ["", f"{SECOND} "])
def test_a_sentence_that_says_something_else_is_new_however_alike(before, written, old, new):
    narration = before + written.format(old=old, new=new)
    assert added_to(narration, lines_of(before + old)) == new


def test_what_is_taken_for_a_typo_is_named():
    changes = changes_to(f"{SECOND} Ash falls at the ford.", [SECOND, "Ash fails at the ford."])
    assert changes == ("", ["Ash falls at the ford."])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[ooc]Roll, please.[/ooc]", "Wolves came."),
        ("||It rained.||", "Wolves came."),
        ("Ash cried, “Run for the trees!”", "Wolves came."),
        ("雨が降った。", "狼が来た。"),
    ],
)
def test_a_sentence_ends_after_whatever_closes_it(old, new):
    assert added_to(f"{old} {new}", [old]) == new


@pytest.mark.parametrize("line", ["{} met Dr. Vane at the ford.", "“{}, run!” she cried."])
def test_a_sentence_that_is_rewritten_comes_whole(line):
    new = line.format("Bryn")
    assert added_to(f"{SECOND} {new}", [f"{SECOND} {line.format('Ash')}"]) == new


def test_thousands_of_lines_are_compared_in_a_moment():
    posted = [f"*{number}*" for number in range(1800)]
    started = process_time()
    added = added_to("\n".join(f"{line}\n*x*" for line in posted), posted)
    assert process_time() - started < 2
    assert added.split() == ["*x*"] * 1800
