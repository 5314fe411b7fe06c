import pytest

from rules.state.hexes import Hex
from tests.rules.builders import ASH
from tests.table import errors, soup, text, upload


@pytest.fixture
def mapped(table):
    table.submit("grid", last="0909")
    table.post("stroke", tool="paint:forest", hexes="0101 0102 0103 0104 0105 0106")
    table.post("stroke", tool="paint:desert", hexes="0909")
    texts = {"note": "Shallow", "secret": "Leeches"}
    table.submit("location", 0, name="<b>Ford</b>", hex="0102", stops_day="never", **texts)
    table.submit("location", 0, name="Oasis", hex="9,9", prominence="landmark")
    table.post("place_party", hex="0101")
    return table


def go(table, **typed):
    return table.step("day", **{"direction": "south", "known_way": "on"} | typed)


def test_a_day_moves_the_party_and_undo_closes_the_fog_again(mapped):
    before = mapped.party
    go(mapped)
    assert "through forest" in mapped.story(1)
    assert "The party is now at hex 0105." in mapped.story(1)
    assert [lead.name for lead in mapped.party.leads] == ["<b>Ford</b>"]
    mapped.undo()
    assert mapped.party.but(next_number=0) == before.but(next_number=0)


def test_a_destination_with_a_waypoint_becomes_the_plans_heading(mapped):
    mapped.post("route", hex="0909")
    mapped.post("route", hex="0105", waypoint="on")
    assert "Oasis (0909), by way of 0105" in text(mapped.get("dashboard"), "#center")
    mapped.step("day", known_way="on")
    assert (mapped.party.position.hex, mapped.party.position.stops) == (Hex(1, 5), (Hex(9, 9),))


def test_a_player_gets_nothing_of_an_unknown_hex(mapped):
    go(mapped)
    mapped.post("route", hex="0909")
    player = mapped.seat(ASH)

    def seen():
        pages = [player.get(route) for route in ("play", "play_map", "play_journal")]
        pages += [player.get(route, hex="0808") for route in ("play_hex", "play_forecast")]
        pages.append(player.client.post(player.url("play_run_batch") + "?hex=0808"))
        drawn = [str(each) for page in pages for each in soup(page).select("svg.map")]
        return [
            *map(text, pages[:4]),
            text(pages[-1]),
            *drawn,
            player.get("play_map_for_a_post").content,
        ]

    before = seen()
    assert not any(secret in str(before[:-1]) for secret in ("Oasis", "0909", "Leeches"))
    mapped.post("stroke", tool="paint:swamp", hexes="0307 0407 0507 0607 0707 0808")
    mapped.post("stroke", tool="river", hexes="0307 0808")
    mapped.submit("location", 0, name="Lair", hex="0808", prominence="landmark")
    mapped.campaign.forecasts.all().delete()
    assert seen() == before


def test_a_player_reads_the_public_note_as_text(mapped):
    go(mapped)
    page = mapped.seat(ASH).get("play_map", hex="0102")
    assert text(page, ".location") == "<b>Ford</b> Shallow"
    assert "<b>Ford</b>" in text(page, "#map")


def test_a_revealed_landmark_shows_until_it_is_hidden(mapped):
    player = mapped.seat()
    mapped.post("stroke", tool="reveal", hexes="0909")
    assert "Oasis" in text(player.get("play_map"))
    mapped.post("stroke", tool="hide", hexes="0909")
    assert "Oasis" not in text(player.get("play_map"))


def test_strokes_are_taken_back_one_by_one(mapped):
    mapped.post("stroke", tool="road", hexes="0101 0104")
    assert "road" in text(mapped.get("chosen_hex", hex="0103"), ".tag")
    mapped.post("stroke", tool="paint:hills", hexes="0103")
    mapped.post("take_back_map")
    assert "Forest" in text(mapped.get("chosen_hex", hex="0103"))
    mapped.post("take_back_map")
    assert "road" not in text(mapped.get("chosen_hex", hex="0103"), ".tag")


def test_the_size_of_a_hex_is_a_setting(mapped):
    mapped.submit("grid", feet="12")
    go(mapped)
    assert mapped.party.position.hex == Hex(1, 3)


def test_a_grid_that_would_leave_the_party_out_or_is_too_large_is_refused(mapped):
    assert "would be off the map" in text(mapped.submit("grid", first="0303"))
    assert "at most 120" in errors(mapped.submit("grid", last="500.500"))["last"]


def test_with_its_map_deleted_a_campaign_travels_as_before(mapped):
    mapped.post("delete_map")
    go(mapped, terrain="swamp")
    assert "12 miles south through swamp" in mapped.story(1)


def test_a_tables_result_is_the_gms_until_they_name_the_threat(table):
    rows = upload("d2;Threat;Stealth\r\n1-2;2d1 raptors;-30\r\n", "Grassland by day.csv")
    table.agreeing(table.submit("import_tables", file=rows))
    table.step("travel", encounters="forced")
    player = table.seat()
    assert ("2 raptors" in text(table.get("dashboard")), "raptors" in player.sees()) == (
        True,
        False,
    )
    table.submit("threat")
    table.post("show_encounter", day_and_step=table.game.day_and_step)
    assert "2 raptors" in player.sees()


def test_the_journal_charts_the_days_that_stand(table):
    table.step("days", days="3", terrain="road")
    table.step()
    table.undo()
    charts = soup(table.get("charts")).select("svg")
    assert len(charts) == 4
    assert "72 on day 3" in charts[0]["aria-label"]
