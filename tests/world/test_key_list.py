"""The key's page, and showing an entry's text to players."""

import pytest

from campaign.today.readers import leads
from campaign.world.actions import maps
from campaign.world.actions.edits import FindLocation
from campaign.world.readers.key import PAGE
from rules.state.hexes import Grid, Hex
from rules.world.atlas import Location, Prominence, Stopping
from tests.factories import CampaignFactory, perform, prepare
from tests.rules.builders import ASH
from tests.table import Table, errors, select, text, upload, values
from tests.transfer.test_archives import loaded

DRYAD = "A dryad attacks anyone who passes.\nHer oak hides a <b>key</b> to the door in 0505."
KEY = (
    Location(0, Hex(1, 2), "Grove", secret=DRYAD),
    Location(0, Hex(5, 5), "Hag’s door", prominence=Prominence.HIDDEN, secret="ÉLODIE sleeps."),
    Location(0, Hex(3, 1), "", secret="Reeds. " * 40 + "A drowned bell.", stops_day=Stopping.EVERY),
    Location(0, Hex(1, 1), "Ford", note="Shallow"),
)


@pytest.fixture
def keyed(table):
    prepare(table.campaign, maps.import_key, KEY, grid=Grid(last=Hex(9, 9)))
    table.post("place_party", hex="0101")
    return table


def number(table, name):
    return next(each.number for each in table.game.atlas.locations if each.name == name)


def listed(table, **query):
    return text(table.get("key", **query), ".key-hex").split()


def read_by(player, hex):
    pages = [player.get(each) for each in ("play", "play_map", "play_journal")]
    return "".join(each.text for each in (*pages, player.get("play_hex", hex=hex)))


@pytest.mark.parametrize(
    ("query", "hexes"),
    [
        ({}, "0101 0102 0301 0505"),
        *(({"q": typed}, "0505 0102") for typed in ("0505", "505", "5,5", " Hex 05.05 ")),
        ({"hex": "0102"}, "0102"),
        ({"hex": "0102", "q": ""}, "0101 0102 0301 0505"),
        ({"q": "hag's élodie"}, "0505"),
        ({"q": "shallow"}, "0101"),
        ({"q": "dryad bell"}, ""),
        ({"q": "%"}, ""),
        ({"among": "found"}, "0101"),
        ({"among": "hidden"}, "0505"),
        ({"among": "stops_the_day"}, "0301"),
        ({"among": "not_found", "q": "door"}, "0102 0505"),
        ({"among": "nonsense", "page": "x"}, "0101 0102 0301 0505"),
    ],
)
def test_searching(keyed, query, hexes):
    assert listed(keyed, **query) == hexes.split()


def test_a_row_says_what_an_entry_is_and_quotes_what_was_searched_for(keyed):
    page = keyed.get("key")
    assert [each.text() for each in select(page, "summary .tag")] == [
        "found",
        "stops the day",
        "hidden",
    ]
    assert "drowned" not in page.text
    assert text(keyed.get("key", q="bell"), ".key-excerpt").endswith("Reeds. A drowned bell.")


def test_an_entry_has_its_whole_text_once_it_is_opened_or_its_hex_is_chosen(keyed):
    whole = f"Private {' '.join(DRYAD.split())}"
    assert text(keyed.get("key"), ".notes") == ""
    assert text(keyed.get("key", open=f"entry-{number(keyed, 'Grove')}"), ".notes") == whole
    assert text(keyed.get("key", hex="0102"), ".notes") == whole
    assert "Nothing is keyed in hex 0909." in text(keyed.get("key", hex="0909"))


def test_a_long_key_comes_a_page_at_a_time(table):
    grid = Grid(last=Hex(9, 9))
    prepare(table.campaign, maps.import_key, [Location(0, hex, "") for hex in grid], grid=grid)
    first, second = listed(table), listed(table, page=2)
    assert (len(first), first + second) == (PAGE, sorted(map(str, grid)))


def test_an_empty_key_offers_the_import_with_or_without_a_map(table):
    button = f".empty [hx-get='{table.url('import_key')}']"
    assert select(table.get("key"), button)
    table.submit("grid")
    assert select(table.get("key"), button)


def test_text_is_private_when_found_until_it_is_shown_and_after_it_is_hidden_again(keyed):
    player, grove = keyed.seat(ASH), number(keyed, "Grove")
    keyed.post("place_party", hex="0102")
    assert "Grove" in read_by(player, "0102")
    assert "dryad" not in read_by(player, "0102")
    keyed.post("show_text", grove)
    assert player.sees("[open] .shown-text") == " ".join(DRYAD.split())
    assert "dryad" in player.get("play_hex", hex="0102").text
    assert listed(keyed, among="shown") == ["0102"]
    keyed.post("stop_showing_text", grove)
    assert "dryad" not in read_by(player, "0102")
    keyed.post("take_back_map")
    assert "dryad" in read_by(player, "0102")


def test_a_part_that_is_shown_stays_as_it_is_through_edits_imports_and_the_file(keyed):
    player, grove = keyed.seat(ASH), number(keyed, "Grove")
    assert values(keyed.get("show_part_of_text", grove))["text"] == [DRYAD]
    assert "text" in errors(keyed.submit("show_part_of_text", grove, text=" "))
    keyed.submit("show_part_of_text", grove, text="An old oak. " * 400)
    keyed.submit("location", grove, secret="A dryad, and her sister.")
    prepare(keyed.campaign, maps.import_key, KEY)
    assert player.sees(".shown-text").count("An old oak.") == 400
    assert "dryad" not in read_by(player, "0102")
    copy = loaded(keyed.get("campaign_file").content)
    assert copy.seat(ASH).sees(".shown-text") == player.sees(".shown-text")


def test_showing_what_is_not_on_their_map_finds_it_and_undoing_that_hides_the_text(keyed):
    player = keyed.seat(ASH)
    keyed.post("show_text", number(keyed, "Hag’s door"))
    assert "It is marked found" in keyed.notices()
    assert "ÉLODIE" in player.sees()
    keyed.undo()
    assert "What you showed of Hag’s door returns with the find" in keyed.notices()
    assert "ÉLODIE" not in read_by(player, "0505")


def test_marking_it_not_found_says_that_its_text_waits(keyed):
    player, door = keyed.seat(ASH), number(keyed, "Hag’s door")
    keyed.post("show_text", door)
    assert text(keyed.get("key", hex="0505"), f"#chosen-{door} .tag") == "found shown"
    keyed.post("lose_location", door)
    assert "What you showed of Hag’s door returns with the find" in keyed.notices()
    assert "ÉLODIE" not in read_by(player, "0505")
    page = keyed.get("key", hex="0505")
    assert text(page, f"#chosen-{door} .tag") == "hidden shown once found"
    assert text(page, ".shown-text b") == "Shown once found"


def test_one_take_back_ends_a_showing_that_also_found_its_location(keyed):
    keyed.post("show_text", number(keyed, "Hag’s door"))
    keyed.post("take_back_map")
    assert listed(keyed, among="shown") == []


def test_showing_what_was_found_in_an_unknown_hex_opens_the_hex(keyed):
    """As version 1 left a find that the GM made."""
    player, door = keyed.seat(ASH), keyed.game.atlas.locations[1]
    perform(keyed.campaign, FindLocation(door.without_texts()))
    keyed.post("show_text", door.number)
    assert "ÉLODIE" in player.get("play_hex", hex="0505").text


def test_today_does_not_call_private_what_players_can_read(keyed):
    keyed.post("place_party", hex="0102")
    keyed.post("show_text", number(keyed, "Grove"))
    assert text(keyed.get("keyed"), ".notes b") == "Shown"
    assert "Stop showing" in text(keyed.get("keyed"), "button")


def test_players_revision_stays_through_what_they_cannot_see(keyed):
    def revision():
        return keyed.game.campaign.players_revision

    before, ford = revision(), number(keyed, "Ford")
    keyed.submit("location", ford, secret="A pike.", stops_day="every")
    keyed.submit("location", 0, name="Den", hex="0101", prominence="hidden")
    keyed.post("delete_location", number(keyed, "Grove"))
    address, drawn = change_all(keyed)
    keyed.send(address, **drawn | {"stops_day": "never"})
    assert (revision(), len(keyed.game.campaign.map.changes)) == (before, 5)
    for typed in (
        {"note": "Deep"},
        {"name": "Wade"},
        {"prominence": "hidden"},
        {"prominence": "plain"},
    ):
        before = revision()
        keyed.submit("location", ford, **typed)
        assert revision() > before


def test_a_place_that_would_seem_to_stop_the_day_but_has_no_notes_says_so(keyed):
    def is_warned(number, **typed):
        keyed.submit("location", number, **typed)
        return "has no private notes, so it will not stop the day" in keyed.notices()

    assert is_warned(0, name="A dryad attacks", hex="0202")
    assert not is_warned(number(keyed, "A dryad attacks"), name="Oak")
    assert not is_warned(0, name="Elm", hex="0202", secret="A dryad attacks.")
    assert not is_warned(0, name="Ash", hex="0202", stops_day="never")
    assert is_warned(number(keyed, "Ash"), stops_day="first")


def test_a_stale_tab_cannot_show_what_is_gone(keyed):
    grove = number(keyed, "Grove")
    keyed.post("delete_location", grove)
    keyed.post("show_text", grove)
    assert keyed.notices() == "That location is gone."


def test_the_download_keeps_text_as_text_and_can_be_imported_again(gm, keyed):
    keyed.submit("location", number(keyed, "Ford"), secret='=1+1, "deep"')
    file = keyed.get("export_key").content
    assert '''"'=1+1, ""deep"""''' in file.decode()
    other = Table(gm, CampaignFactory(gm=gm))
    other.post("import_key", **values(other.post("import_key", file=upload(file))))
    assert other.get("export_key").content == file


def test_a_texts_markdown_is_drawn_wherever_it_is_read(keyed):
    player, ford = keyed.seat(ASH), number(keyed, "Ford")
    keyed.submit("location", ford, secret="**Lunara** has 2d6*10 <i>gp</i>. [x](javascript:a)")
    plain = "Lunara has 2d6*10 <i>gp</i>. [x](javascript:a)"
    assert plain in text(keyed.get("key"), ".key-excerpt")
    assert plain in text(keyed.get("dashboard"), "#keyed")
    private = [
        keyed.get("key", hex="0101"),
        keyed.get("chosen_hex", hex="0101"),
        keyed.get("keyed"),
    ]
    keyed.post("show_text", ford)
    for page in (*private, player.get("play"), player.get("play_hex", hex="0101")):
        assert text(page, ":is(.notes, .shown-text) strong") == "Lunara"
        assert plain in text(page, ".notes, .shown-text")


def change_all(table, **query):
    """The dialog's address, and what it would send."""
    address = select(table.get("key", **query), "#change-locations")[0].attributes["hx-get"]
    return address, values(table.client.get(address))


def test_all_that_a_search_lists_are_changed_as_one_and_keep_their_text(keyed):
    before = keyed.game.atlas.locations
    address, drawn = change_all(keyed, q="door")
    assert "Grove (0102) and Hag’s door (0505)." in text(keyed.client.get(address))
    assert "Choose something" in text(keyed.send(address, **drawn))
    keyed.send(address, **drawn | {"stops_day": "every"})
    every = tuple(each.but(stops_day=Stopping.EVERY) for each in before[:2])
    assert keyed.game.atlas.locations == (*every, *before[2:])
    keyed.post("take_back_map")
    assert "Undone: changing 2 locations." in keyed.notices()
    assert keyed.game.atlas.locations == before


def test_hiding_them_all_takes_the_found_off_the_players_map(keyed):
    address, drawn = change_all(keyed)
    keyed.send(address, **drawn | {"prominence": "hidden"})
    assert (len(listed(keyed, among="hidden")), listed(keyed, among="found")) == (4, [])


def test_a_stale_tab_changes_no_more_than_it_listed(keyed):
    address, drawn = change_all(keyed, q="door")
    keyed.submit("location", 0, name="Trapdoor", hex="0909")
    assert "The key has changed" in text(keyed.send(address, **drawn | {"prominence": "hidden"}))
    assert listed(keyed, among="hidden") == ["0505"]


def test_camp_offers_the_latest_finds_and_those_at_hand(keyed, monkeypatch):
    def offered():
        pages = keyed.get("dashboard", open="camp"), player.get("play_orders", ASH)
        mine = ":is([name=all_activity], [name=activity]) [value^=explore]"
        for_gm, for_player = (text(each, mine).replace("Explore: ", "") for each in pages)
        assert for_gm == for_player
        return for_gm

    player = keyed.seat(ASH)
    for name in ("Grove", "Hag’s door", "Unnamed place"):
        keyed.post("find_location", number(keyed, name))
    keyed.revise("camp", **{f"activity_{ASH}": f"explore:{keyed.party.leads[2].number}"})
    monkeypatch.setattr(leads, "LATEST_FINDS", 1)
    assert offered() == "Ford Hag’s door Unnamed place"
    assert "Earlier finds are in the key" in text(keyed.get("dashboard", open="camp"))
    keyed.post("place_party", hex="0102")
    assert offered() == "Grove Hag’s door Unnamed place"
