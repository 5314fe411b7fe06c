"""A failed check of the way is a secret on every page, map, picture, forecast and post."""

import re

import msgspec
import pytest
from django.http import QueryDict
from django.urls import reverse

from campaign.forecast.forms import ForecastForm
from campaign.models import Campaign
from campaign.posts.markup import MARKUPS
from campaign.words import faces_in
from rules.party.caches import cached_hexes
from rules.state.hexes import Hex
from tests.factories import CampaignFactory
from tests.routes import ACCESS, ARGUMENTS
from tests.rules.builders import ASH, line_of
from tests.table import Table, errors, select, text, upload
from tests.transfer.test_archives import edited, load
from tests.world.test_pictures import MARKS, drawn_map, saved

BELIEVED, REAL = Hex(5, 5), Hex(2, 3)
TELLS = ("0203", "really", "veers", "strayed", "in secret", "Lost,", "Mirage", "find-bearings")
_CHANGING = re.compile(rb"revision.{0,12}?\d+|[\w-]{64}|token.{0,12}?[\w-]{16,}")


def set_die(table, purpose, face):
    """On the latest day of travel."""
    entry = table.campaign.entries.standing().filter(is_step=True).last()
    keys = (each for log in entry.logs.all() for each in faces_in(log.events))
    key = next(each for each in keys if f"/{purpose}/" in each)
    table.agreeing(table.send(f"{table.url('change_die', entry.number)}?key={key}", face=face))


@pytest.fixture
def setting_out(table):
    table.submit("navigation_rules", strays_when_lost="on")
    return in_a_forest(table)


def in_a_forest(table):
    """One that is drawn in a picture."""
    table.submit("upload_picture", picture=upload(saved(drawn_map())))
    table.submit("line_up", **MARKS)
    table.post("place_party", hex="0502")
    return table


def go_south(table, step="travel", **typed):
    plan = {"terrain": "forest", "direction": "south", "hours": "6", "encounters": "suppressed"}
    table.step(step, **plan | typed)


def veer_right(table):
    set_die(table, "stray", 1)
    set_die(table, "veer", 6)


@pytest.fixture
def astray(setting_out):
    go_south(setting_out)
    veer_right(setting_out)
    assert places(setting_out) == (BELIEVED, REAL)
    return setting_out


def places(table):
    party = table.game.party
    return party.position.hex, party.true_position.hex


def all_that_is_public(table, player):
    """Each page and picture of a seat, all that its forecasts are played from, and every post."""
    routes = (r for r, who in ACCESS.items() if who == "the seat" and "number" not in ARGUMENTS[r])
    replies = {route: player.get(route) for route in routes}
    replies["near"] = player.get("play_picture", near="")
    for hex in (BELIEVED, REAL):
        replies[f"hex {hex == REAL}"] = player.get("play_hex", hex=str(hex))
    replies["search"] = player.get("play_journal", query="the party")
    replies["sheet"] = player.get("play_sheet", *player.held.characters)
    replies["png"] = table.get("map_for_a_post")
    seen = {name: _CHANGING.sub(b"", each.content) for name, each in replies.items()}
    for query in ("days=2", "hex=0504"):
        form = ForecastForm.asked(table.game.as_known_to(player.held), QueryDict(query))
        assert form.is_valid()
        seen[query] = msgspec.json.encode(form.journey())
    choices = {"rolls": "on", "ledger": "on", "status": "on", "first": 1, "last": 1}
    for markup in MARKUPS:
        seen[markup] = text(
            table.get("post_days", 1, markup=markup, **choices), "textarea"
        ).encode()
    assert all(seen[name] for name in ("play", "play_map", "play_picture", "png", *MARKUPS))
    return seen


@pytest.mark.parametrize("step", ["travel", "day"])
def test_players_are_given_the_same_bytes_after_a_failure_as_after_a_success(setting_out, step):
    table, player = setting_out, setting_out.seat(ASH)
    table.post("route", hex="0507")
    table.step(step, terrain="forest", hours="6", encounters="suppressed")
    veer_right(table)
    assert places(table) == (BELIEVED, REAL)
    after_a_failure = all_that_is_public(table, player)
    set_die(table, "stray", 20)
    assert places(table) == (BELIEVED, BELIEVED)
    after_a_success = all_that_is_public(table, player)
    assert [name for name, each in after_a_failure.items() if each != after_a_success[name]] == []


def test_old_school_gives_them_the_same_bytes_too(gm):
    table = in_a_forest(Table(gm, CampaignFactory(gm=gm, old_school=True)))
    first, second, *_ = table.party.characters
    player = table.seat(first.number)
    go_south(table, "day", hours="8")
    table.submit("cache_gear", table.party.held_by(second.number)[0].number)
    veer_right(table)
    assert len(set(places(table))) == 2
    after_a_failure = all_that_is_public(table, player)
    set_die(table, "stray", 6)
    assert table.party.astray is None
    after_a_success = all_that_is_public(table, player)
    assert [name for name, each in after_a_failure.items() if each != after_a_success[name]] == []


def test_nothing_public_names_the_true_place_or_a_place_on_the_believed_course(astray):
    table, player = astray, astray.seat(ASH)
    table.submit("location", 0, name="Mirage", hex="0506", prominence="landmark")
    table.submit("location", 0, name="Hermitage", hex=str(REAL))
    table.submit("cache_gear", line_of(table.party, "Waterskin", ASH).number, name="Stash")
    public = all_that_is_public(table, player)
    here = public.pop("hex False").decode()
    assert "Hermitage" in here
    assert "Stash" in here
    assert "is unknown" in public.pop("hex True").decode()
    del public["play_rules"]
    everything = here + "".join(each.decode(errors="replace") for each in public.values())
    assert [each for each in TELLS if each in everything] == []
    by_the_gm = "".join(table.get(e).content.decode() for e in ("dashboard", "map", "journal"))
    assert [each for each in TELLS if each not in by_the_gm] == []
    for query in ("0203", "strayed", "veers", "secret"):
        assert (query, text(player.get("play_journal", query=query), ".day")) == (query, "")


def test_a_navigator_with_their_own_dice_is_not_asked_for_the_way(setting_out):
    setting_out.share(own_dice=[ASH])
    go_south(setting_out, navigation_dc="40")
    assert (setting_out.seat(ASH).rolls(), bool(setting_out.party.astray)) == ([], True)


def test_the_plan_gives_the_chance_until_it_has_been_rolled(setting_out):
    setting_out.revise(terrain="forest", direction="south")
    assert "45% to get lost" in setting_out.outlook()
    go_south(setting_out, hours="2")
    assert "to get lost" not in text(setting_out.get("dashboard", open="another-leg"), "#outlook")


def test_the_gm_lets_them_find_themselves_and_can_take_that_back(astray):
    table, player, before = astray, astray.seat(ASH), astray.party
    assert "Really at hex 0203, 18 miles northwest of" in text(table.get("dashboard"), "#straying")
    table.post("find_bearings")
    story = "found its bearings in hex 0203: 18 miles northwest of where it thought it was."
    assert story in player.sees()
    assert "unknown" in text(player.get("play_hex", hex=str(BELIEVED)))
    assert (places(table), select(table.get("dashboard"), "#straying")) == ((REAL, REAL), [])
    table.post("find_bearings")
    assert "nothing to put right" in table.notices()
    table.undo()
    assert table.party == before
    table.redo()
    assert places(table) == (REAL, REAL)


def test_an_unshown_encounter_withholds_even_the_finding_of_the_way(astray):
    table, player = astray, astray.seat(ASH)
    before = player.sees()
    go_south(table, further_hours="4", encounters="forced", encounter_hour="4")
    assert table.party.astray is None
    assert player.sees() == before


def test_the_map_cannot_shrink_past_the_true_place(astray):
    assert "The party, in hex 0203, would be off the map" in text(
        astray.submit("grid", first="0301")
    )


def test_with_no_map_the_gm_has_the_true_heading_and_can_end_it(table):
    table.submit("navigation_rules", strays_when_lost="on")
    go_south(table)
    veer_right(table)
    assert "60° to the right of south" in text(table.get("dashboard"), "#straying")
    assert "60°" not in table.seat(ASH).sees()
    table.post("find_bearings")
    assert table.party.today.veer is None


def test_a_changed_die_that_keeps_the_way_leaves_nothing_to_put_right(astray):
    astray.submit("cache_gear", line_of(astray.party, "Waterskin", ASH).number)
    astray.post("find_bearings")
    set_die(astray, "stray", 20)
    assert (places(astray), cached_hexes(astray.party)) == ((BELIEVED, BELIEVED), [BELIEVED])


def test_both_places_come_through_a_campaign_file_and_going_back(astray):
    astray.step()
    loaded = astray.client.post(
        reverse("load"), {"file": upload(astray.get("campaign_file").getvalue())}
    )
    assert loaded.status_code < 400
    copy = Table(astray.campaign.gms.first(), Campaign.objects.latest("pk"))
    assert (copy.campaign != astray.campaign, copy.party.astray) == (True, astray.party.astray)
    copy.agreeing(copy.back_to(1))
    assert (places(copy), copy.party.astray) == ((Hex(5, 2), Hex(5, 2)), None)


def test_a_campaign_file_with_no_belief_for_a_hex_that_was_crossed_is_refused(astray):
    spoil = edited(["party", "astray", "believed"], [])
    assert "damaged" in errors(load(astray, spoil(astray.get("campaign_file").content)))["file"]


def add_place(table, name, hex, **typed):
    table.submit("location", 0, name=name, hex=str(hex), **typed)
    return next(each.number for each in table.game.atlas.locations if each.name == name)


def test_the_gm_is_not_told_that_players_see_a_place_that_they_do_not(astray):
    add_place(astray, "Mirage", BELIEVED)
    add_place(astray, "Hermitage", REAL)
    assert "Players see: Hermitage, 0505" in text(astray.get("dashboard"), "#bearings")
    assert "At Hermitage (0505)" in text(astray.get("map"))


def test_the_plan_heads_for_a_place_where_the_party_believes_that_it_found_it(astray):
    add_place(astray, "Hermitage", REAL)
    astray.step()
    astray.step(direction="south", hours="2", known_way="on", encounters="suppressed")
    ways = select(astray.get("dashboard"), "[name=direction] option")
    assert {e.text(): e.attributes["value"] for e in ways}["to Hermitage"] == str(BELIEVED)
    astray.post("route", hex=str(BELIEVED))
    assert astray.game.destination == "Hermitage (0505)"


def test_a_place_found_beside_the_true_hex_does_not_give_that_away(astray):
    player = astray.seat(ASH)
    astray.post("find_location", add_place(astray, "Smoke", "0204"))
    assert "is unknown" in text(player.get("play_hex", hex="0204"))
    assert "Smoke" in text(player.get("play_hex", hex="0506"))
    astray.post("find_bearings")
    assert "Smoke" in text(player.get("play_hex", hex="0204"))


@pytest.mark.parametrize("is_found", [False, True])
def test_a_cache_goes_with_the_straying_or_the_finding_that_decided_its_hex(astray, is_found):
    if is_found:
        astray.post("find_bearings")
    decisive = astray.standing[-1]
    astray.submit("cache_gear", line_of(astray.party, "Waterskin", ASH).number)
    astray.agreeing(astray.undo(decisive))
    assert (decisive in astray.standing, cached_hexes(astray.party)) == (False, [])


def test_the_plan_says_which_hex_is_the_true_one(setting_out):
    setting_out.revise(terrain="forest", direction="south", hours="2")
    assert re.search(r"miles to 0503 \d+% to get lost", setting_out.outlook())
    go_south(setting_out, "day", provided="on")
    veer_right(setting_out)
    setting_out.revise(hours="2")
    outlook = setting_out.outlook()
    assert re.search(r"miles really to 0204 \d+% to stray further", outlook)
