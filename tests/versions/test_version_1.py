"""Campaigns as 1.0.0 stored them, held against what their own files say."""

import json

import msgspec
import pytest

from campaign.journal.edits import Unrepeatable, decode_edit
from campaign.journal.prepared import Prepared
from campaign.journal.timeline import stages
from campaign.models.decoded import plain
from campaign.versions import upgraded_campaign
from campaign.world.actions.edits import FindLocation
from campaign.world.actions.texts import digest_of
from rules.state.presets import PRESETS
from rules.state.ruleset import Edition
from rules.systems.house_rules import HouseRules
from tests.dice.test_own_dice import asked, roll_the_rest
from tests.history.model import stories
from tests.history.test_changing_dice import change_die
from tests.released.reading import RELEASES, comparable, contents, file_of, losses, read_json
from tests.rules.builders import BRYN
from tests.table import text
from tests.transfer.test_archives import loaded

pytestmark = pytest.mark.django_db
each_file = pytest.mark.parametrize("release", ["1.0.0", "1.0.0-midway"])
ROWS = ("characters", "gear", "projects", "leads")


@pytest.fixture
def midway():
    return loaded(file_of("1.0.0-midway"))


def as_json(value):
    return json.loads(json.dumps(plain(value)))


def undone_by_hand(party, entry):
    """Version 1 stored each changed field whole, so undoing is plain to do here."""
    party = party | {name: {row["number"]: row for row in party[name]} for name in ROWS}
    for change in reversed(entry["changes"]):
        if change["table"] == "party":
            party |= change["before"]
        else:
            rows = party[change["table"]]
            row = rows.pop(change["number"], {})
            rows |= {change["number"]: row | change["before"]} if change["before"] else {}

    def in_order(rows):
        return sorted(rows.values(), key=lambda row: (row.get("roster_order", 0), row["number"]))

    return party | {name: in_order(party[name]) for name in ROWS}


def spell_out_locations(saved):
    """As version 1 had them: with every field, and with the private text itself."""
    texts = {digest_of(each): each for each in ("", *saved["texts"])}
    for atlas in (saved["atlas"], *saved["ways_back"]):
        for each in atlas.get("locations", ()):
            plainest = {"sign": "site", "prominence": "plain", "note": ""}
            each |= plainest | each | {"secret": texts[each.get("secret_digest", "")]}


@each_file
def test_nothing_is_lost_but_in_what_is_now_stored_another_way(release):
    table, then = loaded(file_of(release)), contents(file_of(release))
    now = contents(table.get("campaign_file").content) | {"ruleset": as_json(table.game.ruleset)}
    now["map"]["ways_back"] = [each["atlas"] for each in now["map"]["ways_back"]]
    spell_out_locations(now["map"])
    for entry in then["entries"]:
        del entry["changes"]
        entry["inputs"] = entry["inputs"] if entry["is_step"] else {}
    for month in then["calendar"]["months"] if then["calendar"] else ():
        month.append(0)  # It has no leap day.
    for terrain in then["ruleset"]["terrains"]:
        if (then["ruleset"]["preset"], terrain["key"]) == ("2024", "mountains"):
            terrain["forage_dc"] = 20  # The preset's 15 was wrong.
    assert set(losses(then, now)) <= {".version", ".waiting.token", ".waiting.position"}


@pytest.mark.parametrize("release", [pytest.param("1.0.0", marks=pytest.mark.long), "1.0.0-midway"])
def test_each_undo_gives_the_party_that_the_file_says_there_was(release):
    table, stored = loaded(file_of(release)), contents(file_of(release))
    party = stored["party"]
    for entry in reversed([each for each in stored["entries"] if not each["undone_by"]]):
        party = undone_by_hand(party, entry)
        table.post("undo", entry["number"])
        assert losses(comparable(party), comparable(as_json(table.party))) == []


def without_corrections(party, edit, then):
    """1.0.0 did not note which ropes were to be taken up or which chambers were explored, and
    left a find's hex unknown."""
    party = party.with_gear(*(each.but(to_take_up=False) for each in party.gear))
    party = party.but(explored=then.explored)
    return party.but(fog=then.fog) if isinstance(edit, FindLocation) else party


def test_each_edit_made_again_does_what_it_did():
    kinds = set()
    for release in ("1.0.0", "1.0.0-midway"):
        table = loaded(file_of(release))
        entries, prepared = table.standing, Prepared(table.game.campaign)
        parties = stages(table.party, entries)
        for entry, before, after in zip(entries, parties, parties[1:], strict=False):
            edit = None if entry.is_step else decode_edit(entry.inputs)
            if edit and not isinstance(edit, Unrepeatable):
                again = edit.apply(before.keeping_numbers(before, after), prepared).party
                again = without_corrections(again, edit, after)
                assert comparable(plain(again)) == comparable(plain(after)), entry.summary
                kinds.add(type(edit).__name__)
    assert len(kinds) == 48  # Every kind that version 1 stored with its inputs.


@pytest.mark.parametrize("edition", Edition)
def test_todays_presets_are_those_of_version_1(edition):
    """A campaign keeps only its overrides, so a changed preset would change how it plays."""
    stored = {"ruleset": plain(PRESETS[edition].with_waters()), "waiting": None, "map": None}
    upgraded = msgspec.convert(upgraded_campaign(stored, 1)["ruleset"], HouseRules)
    assert upgraded.overrides == {}
    corrected = [{"key": "mountains", "forage_dc": 20}] if edition is Edition.OF_2024 else []
    assert [each for each in upgraded.terrains if len(each) > 1] == corrected


def test_a_run_that_waited_for_dice_goes_on_as_it_would_have(midway):
    while asked(midway):
        roll_the_rest(midway)
    expected = read_json((RELEASES["1.0.0-midway"] / "party-after-the-dice.json").read_text())
    assert losses(comparable(expected), comparable(as_json(midway.party))) == []
    assert [each.summary for each in midway.standing[-3:]] == [f"go on, day {n}" for n in (7, 8, 9)]


def test_going_back_into_a_run_offers_its_first_day(midway):
    told = stories(midway)
    question = midway.back_to(6)
    assert text(question, "h2") == "Go back to the start of day 5?"
    assert "Day 6 is part of a run that was played before Hardtack was upgraded" in text(question)
    midway.agreeing(question)
    assert midway.party.day == 5
    assert [stories(midway)[day] for day in (1, 2, 3, 4)] == [told[day] for day in (1, 2, 3, 4)]


def test_a_die_is_changed_beneath_its_edits_after_a_word(midway):
    question = change_die(midway, "navigate", face="20")
    assert "“Go on, days 5–6” was played before Hardtack was upgraded" in text(question)
    edda = midway.party.characters[-1]
    midway.agreeing(question)
    assert "The GM set a d20 by hand" in midway.story(5)
    assert (midway.party.character(BRYN).hp, midway.party.characters[-1]) == (19, edda)


def test_undoing_a_cleared_route_has_the_party_follow_it(midway):
    cleared = next(each for each in midway.standing if each.summary.endswith("is cleared."))
    midway.agreeing(midway.undo(cleared))
    assert midway.game.plan.leg.to_destination


def test_the_maps_own_changes_are_taken_back_first_as_they_were(midway):
    midway.post("take_back_map")
    assert "Undone: a change to the grid." in midway.notices()
    assert midway.game.campaign.map.backdrop.box is None
