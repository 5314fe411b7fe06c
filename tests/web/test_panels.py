import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.rules.builders import ASH, BRYN, CORA
from tests.table import select, text, values


def digests(page):
    return " ".join(each.attributes["data-digest"] for each in select(page, "[data-digest]"))


def sent(page):
    return {each.id.removesuffix("-panel") for each in select(page, "[data-digest]")}


def is_told_to_fetch(table, visitor, page):
    return "HX-Trigger" in visitor.client.get(table.url("poll"), values(page, ".masthead"))


def test_a_page_is_sent_only_the_panels_that_differ_from_its_own(table):
    table.step()
    shown = {"Panels-Shown": digests(table.get("dashboard"))}
    assert sent(table.client.get(table.url("dashboard"), headers=shown)) == set()
    assert sent(
        table.client.post(table.url("save_plan"), table.plan(hours="6"), headers=shown)
    ) == {"plan"}


def test_today_with_nothing_changed_reads_only_its_campaign(table):
    table.step()
    with CaptureQueriesContext(connection) as captured:
        table.get("dashboard")
    assert len(captured) == 3


@pytest.mark.parametrize(
    ("typed", "is_seen"),
    [
        ({"hours": "6", "pace": "fast", "direction": "west", "way": "by road"}, False),
        ({"sky": "storm"}, False),
        ({"add": "a forced encounter"}, False),
        ({"provided": "on", "watch_1": "2"}, False),
        ({"hot": "on"}, True),
        ({"kind": "town"}, True),
        ({"role_1": "sentry"}, True),
        ({"role_3": "carried"}, True),
        ({"activity_1": "cook:"}, True),
        ({"all_water": "half"}, True),
    ],
)
def test_players_fetch_again_only_for_the_part_of_the_plan_that_they_see(table, typed, is_seen):
    player = table.seat(ASH)
    theirs, the_gms = player.get("play"), table.get("dashboard")
    table.revise(**typed)
    assert is_told_to_fetch(table, table, the_gms)
    assert is_told_to_fetch(table, player, theirs) == is_seen
    cache.clear()
    assert (text(player.get("play")) != text(theirs)) == is_seen


def test_whoever_came_first_each_viewer_gets_the_page_that_would_be_drawn_for_them(table):
    """A panel under the wrong key would give one viewer another's secrets, or links."""
    viewers = [table.seat(ASH), table.seat(BRYN, CORA), table.seat()]
    viewers[0].submit("play_take_gear", ASH, name="stolen idol")
    viewers[0].submit("play_notes", ASH, notes="my diary")
    table.submit("write_up", 1, notes="the traitor")
    table.step(encounters="forced", encounter_hour="2")

    def panels(viewer):
        page = viewer.get("dashboard" if viewer is table else "play")
        return [each.html for each in select(page, "[data-digest]")]

    alone = {}
    for viewer in (table, *viewers):
        cache.clear()
        alone[viewer] = panels(viewer)
    for order in (list(alone), reversed(alone)):
        cache.clear()
        assert {viewer: panels(viewer) for viewer in order} == alone
