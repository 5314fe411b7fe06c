import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.parsing.text import Unreadable
from campaign.setting_file.files.writing import write_setting
from tests.setting_file.settings import EVERYTHING, file, loaded

LINES = EVERYTHING.splitlines()


def fault_of(text):
    with pytest.raises(Unreadable) as refusal:
        loaded(text)
    return str(refusal.value)


@pytest.mark.parametrize(
    ("written", "miswritten", "cause"),
    [
        ("hardtack setting: 1", "hardtack setting: 2", "newer release"),
        ("hardtack setting: 1", "hardtack setting: one", "version belongs here"),
        ("climate: Ashfall", "climat: Ashfall", "no such key here. Is it “climate”?"),
        ("climate: Ashfall", "climate:", "cannot be empty"),
        ("climate: Ashfall", "climate: Monsoon", "has a climate named “Monsoon”"),
        ("climate: Ashfall", "Preset: 2024", "given twice, here and on line 4"),
        ("  slow pace: 12 miles", "  slow pace: 201 miles", "Enter 1 to 200"),
        ("  slow pace: 12 miles", "  slow pace: none", "This is needed"),
        ("  slow pace: 12 miles", "  slow pace: [12]", "One value belongs here"),
        ("  fast pace: 20 miles", "  fast pace 20 miles", "needs a colon"),
        ("  fast pace: 20 miles", "\tfast pace: 20 miles", "spaces, not tabs"),
        ("  fast pace: 20 miles", "    fast pace: 20 miles", "Line it up"),
        ("  - name: Ash waste", "  – name: Ash waste", "a hyphen and a space"),
        ("  - name: Ash waste", "  -name: Ash waste", "a hyphen and a space"),
        ("  hours lost: d4", "  hours lost: d7", "no such choice as “d7”"),
        ("  hours lost: d4", "  hours lost: &die d4", "anchors, aliases and tags"),
        ("  hours lost: d4", "  hours lost: *die", "anchors, aliases and tags"),
        ("  hours lost: d4", "  hours lost: !!str d4", "anchors, aliases and tags"),
        ("  hours lost: d4", "  hours lost: d4\x07", "control character"),
        ("    forage: DC 25", "    forage: DC 41", "Enter 1 to 40"),
        ("  - name: Ash waste", "  - name: swamp", "given twice"),
        ("  - name: Ash waste", f"  - name: {'x' * 81}", "the most is 80"),
        ("  - name: Ash waste", '  - name: "a\\0"', "Null characters"),
        ("[volcanic, barren]", "[volcanic, barren", "Close each bracket"),
        ("[volcanic, barren]", str(list("abcdefghijklm")), "13 tags, and the most is 12"),
        ("      - name: burning", "      - name: Quiet", "given twice"),
        ("{name: Fair}", "{name: Fair, weight: 0}", "Enter 1 to"),
        ("{name: Fair}", "{name: haze}", "given twice"),
        ("    kind: mount", "    kind: sled", "An animal is a mount"),
        ("    pace factor: 2", "    pace factor: 11", "Enter 0.1 to 10"),
        ("{name: Fair}", "{sky: clear}", "needs the key “name”"),
        ("    goes: [easy ground, snow]", "    goes: []", "cannot be empty"),
        ("      strength: 19", "      strength: 31", "Enter 1 to 30"),
        ("      strength: 19", "      strength:", "This is needed"),
        ("    dice: 2d4", "    dice: lots", "Enter dice"),
        ("      - 8: Roll twice", "      - Roll twice", "starts with its numbers"),
        (
            "[Ash waste, Rainforest]",
            "[Ash wastes]",
            "terrain named “Ash wastes”. Is it “Ash waste”?",
        ),
        (
            "      region: [The Cinder Peaks]",
            "      region: [Mordant Vale]",
            "has a region named “Mordant Vale”",
        ),
        ("roll on table: Things in the ash", "roll on table: Omens", "has a table named “Omens”"),
        ("DC 12 Constitution save", "DC 41 Constitution save", "Enter 1 to 40"),
        ("DC 12 Constitution save", "DC 12 Luck save", "no such check or save"),
        ("    roll: 5-in-6", "    roll: 7-in-6", "Enter 1 to 6"),
        ("    roll: 5-in-6", "    roll: often", "Write it like"),
        ("    roll: 5-in-6", "    hidden dc: yes", "goes with a check"),
        ("    roll: 5-in-6", "    day: 3", "goes with “when: on a date”"),
        ("    on a success:", "    otherwise:", "under “on a failure” and “on a success”"),
        ("damage: 2d6+1", "damage: 101d6", "at most 100 dice"),
        ("damage: 2d6+1", "damages: 2d6", "Is it “damage”?"),
        ("gain water: ½ gallon", "gain water: 3 lb", "Enter gallons"),
        ("[pay wages]", str(["pay wages"] * 7), "more than 6"),
    ],
)
def test_a_fault_names_its_line_and_its_cause(written, miswritten, cause):
    (number,) = (n for n, line in enumerate(LINES, 1) if line.endswith(written))
    lines = [*LINES[: number - 1], LINES[number - 1].replace(written, miswritten), *LINES[number:]]
    fault = fault_of("\n".join(lines))
    assert fault.startswith(f"Line {number}: ")
    assert cause in fault


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "Line 1: This is not a Hardtack setting"),
        ("1-3 Wolves\n4-6 Bears", "Line 1: This is not a Hardtack setting"),
        (file("---\nhardtack setting: 1"), "Line 3: A second setting"),
        (file("terrains: " + "[" * 20), "Line 2: Nothing in a setting is nested so deep"),
        (file("terrains: [" + "a," * 100_000), "Line 2: A file can have 100,000"),
        (file("regions:\n" + "- name: x\n" * 41), "Line 43: “regions”: That is more than 40"),
        (file("#" * 1_000_000), "That is over 1 MB"),
    ],
    ids=range(7),
)
def test_what_is_no_setting_or_too_much_of_one_is_refused(text, fault):
    assert fault_of(text).startswith(fault)


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("\n", "\r\n"),
        (" ", "\N{NO-BREAK SPACE}"),
        pytest.param(EVERYTHING, f"```yaml\n{EVERYTHING}```", id="from a forum"),
        ("hardtack setting: 1", "---\nHardtack Setting: '1'"),
        ("16½ miles", "16,5"),
        ("save: DC 12", "save: 12"),
        (": yes", ": True"),
        ("[volcanic, barren]", "Volcanic, BARREN"),
        ("[The Cinder Peaks]", "the cinder peaks"),
        ("DC 12 Constitution save", "dc12 con save"),
        ("DC 12 Constitution save", "Con save, DC 12"),
        ("DC 15 Survival check", "DC 15 Wisdom (Survival) check"),
        ("[Cough, Ash lung]", "Cough, Ash lung"),
        ("[Ash waste, Rainforest]", "Ash waste,Rainforest,"),
        ("5-in-6", "5 in 6"),
        ("(1d4+1) × 5 gp", "1d4 + 1 x 5gp"),
        ("2d6 lb", "2D6 pounds"),
        ("½ gallon", "2 quarts"),
        ("- 2-5:", "- 02–05:"),
    ],
)
def test_it_may_be_typed_as_people_type(written, typed):
    assert written in EVERYTHING
    assert loaded(EVERYTHING.replace(written, typed)) == loaded(EVERYTHING)


ODD = ["", "[]", "{}", "0", "-1", "none", "[a, [b]]", "{a: b}", "9" * 50, "1/0", "d0", "0d6", "²"]


@given(
    st.lists(
        st.tuples(st.integers(1, len(LINES) - 1), st.sampled_from(ODD)), min_size=1, max_size=2
    )
)
def test_a_miswritten_file_is_refused_by_a_line_or_can_be_shared_again(slips):
    lines = LINES.copy()
    for place, odd in slips:
        lines[place] = re.sub(r":.*", f": {odd}", lines[place])
    try:
        setting = loaded("\n".join(lines))
    except Unreadable as refusal:
        assert re.match(r"Line [0-9]+: ", str(refusal))  # noqa: PT017
    else:
        assert loaded(write_setting(setting)).ruleset == setting.ruleset


@pytest.mark.parametrize(
    ("written", "shown"), [("in the night", "Each night"), ("when called", "When the GM calls it")]
)
def test_a_moment_may_be_typed_as_a_rules_sentence_shows_it(written, shown):
    rule = "hardtack setting: 1\ncustom rules:\n- {{name: Rot, when: {}, then: [damage: 1]}}"
    first, second = (loaded(rule.format(each)).ruleset for each in (written, shown))
    assert first == second
