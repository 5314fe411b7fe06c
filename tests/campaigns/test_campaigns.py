import pytest
from django.core.management import call_command
from django.urls import reverse

from campaign.campaigns.actions import sample_island
from rules.core.units import MILE
from rules.state.character import MemberKind
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset
from rules.world.table_choice import table_for
from tests.factories import party_of
from tests.table import Table, errors, text


@pytest.fixture
def start(client, gm):
    client.force_login(gm)
    return lambda **typed: client.post(reverse("home"), {"name": "Thorns"} | typed, follow=True)


def test_a_new_campaign_asks_for_its_first_member(start):
    assert "Add the first member" in text(start())


def test_a_game_under_way_starts_at_its_own_day_miles_and_date(start, gm):
    page = start(day="41", feet="214½ miles", date="3rd of March, 1492")
    assert text(page, "#whereabouts") == "Day 41 · 3 March 1492 · 214½ miles"
    assert party_of(gm.campaigns.get()).feet == 214.5 * MILE


def test_a_calendar_of_ones_own(start):
    page = start(date="30 thaw", months="Thaw 30\nMidsummer 1; Harvest (28 days)")
    assert "30 Thaw" in text(page, "#whereabouts")


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        ({"name": " "}, "name", "This is needed."),
        ({"name": "x" * 81}, "name", "That is 81 characters, and the most is 80."),
        ({"day": "1.5"}, "day", "Enter a whole number"),
        ({"date": "30 February"}, "date", "February has 28 days."),
        ({"date": "3/4/1492"}, "date", "Name the month"),
        ({"months": "Thaw 30"}, "date", "Give today’s date"),
    ],
)
def test_a_bad_start_is_explained_at_its_field(start, gm, typed, field, message):
    assert message in errors(start(**typed))[field]
    assert not gm.campaigns.exists()


def test_the_sample_is_five_adventurers_and_a_mule_some_days_out(client, gm):
    client.force_login(gm)
    page = client.post(reverse("start_sample"), follow=True)
    party = party_of(gm.campaigns.get())
    assert [each.kind for each in party.characters] == [MemberKind.ADVENTURER] * 5 + [
        MemberKind.ANIMAL
    ]
    assert (party.day, party.today.encounter) == (5, None)
    assert "Resolve whole day" in text(page)


def test_the_old_school_sample_has_a_torchbearer_and_a_mule_at_its_cave(client, gm):
    client.force_login(gm)
    client.post(reverse("start_sample"), {"sample": "barrow"})
    game = Table(gm, gm.campaigns.get()).game
    *_, torchbearer, mule = game.party.characters
    assert (torchbearer.calling, torchbearer.level, mule.name) == ("Torchbearer", 0, "Mule")
    assert game.atlas.locations_at(game.party.position.hex)[0].name == game.caves[0].name
    assert [each.rows[-1].is_happening for each in game.tables] == [True, True, False]


@pytest.mark.parametrize("terrain", ["sea", "lake"])
@pytest.mark.parametrize("night", [False, True])
def test_the_sample_meets_nothing_from_the_land_on_the_water(terrain, night):
    assert table_for(sample_island.TABLES, [terrain], night=night).name == "On the water"


def test_the_reference_follows_the_campaigns_rules(table):
    table.submit("encounter_rules", encounter_chance="33%")
    table.submit("terrain", 0, name="Salt flats", navigation_dc="12", difficult="on")
    reference = table.get("reference")
    assert "an encounter on 33 or less" in text(reference, ".ruling")
    assert "covers 6 miles an hour" in text(reference)
    assert "Salt flats difficult 12 barren 33%" in text(reference)


def test_a_terrain_is_edited_in_place_of_itself(table):
    table.submit("terrain", 2, name="Steppe", navigation_dc="20")
    assert "70% to get lost" in table.outlook()
    assert "already a terrain" in errors(table.submit("terrain", 0, name="steppe"))["name"]


@pytest.mark.django_db
def test_the_migrations_match_the_models(capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes detected" in capsys.readouterr().out


def test_a_campaign_that_does_not_say_where_it_is_set_turns_nothing_on(start, gm):
    start()
    assert (gm.campaigns.get().ruleset, gm.campaigns.get().plan) == (Ruleset(), Plan())


def test_a_campaign_at_sea_has_a_ship_and_stocks_up_for_her_crew(start, gm):
    start(country="sea")
    table = Table(gm, gm.campaigns.get())
    table.submit("add_member", name="Ash")
    table.post("stock_up")
    stores = {line.name: line.quantity for line in table.party.held_by(None)}
    assert stores == {"Sailing ship": 1, "Rations": 200, "Barrel": 6, "Rain catcher": 1}


def test_where_a_campaign_is_set_chooses_its_world_and_is_no_house_rule(start, gm):
    start(country="arctic", preset="2024", day="41")
    table = Table(gm, gm.campaigns.get())
    ruleset, plan = table.game.ruleset, table.game.plan
    assert (ruleset.climate_key, plan.leg.terrain, plan.weather) == ("arctic", "arctic", None)
    assert [(each.name, each.since) for each in ruleset.custom_rules] == [
        (name, 41) for name in ("Extreme cold", "A freezing night", "Melting snow")
    ]
    assert "house rule" not in text(table.get("reference"), ".book > p")
    table.post("reset_rules", everything="1")
    assert table.game.ruleset == ruleset


def test_the_rules_of_a_country_have_numbers_that_are_never_given_again(start, gm):
    start(country="jungle")
    campaign = gm.campaigns.get()
    assert max(each.number for each in campaign.ruleset.custom_rules) < campaign.next_number
