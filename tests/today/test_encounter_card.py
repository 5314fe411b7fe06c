"""The card of an encounter, through its real forms."""

import re

import pytest

from campaign.campaigns.actions import campaigns
from campaign.models import Campaign
from rules.core.dice import DiceSum
from rules.state.encounter import Moment
from tests.factories import CampaignFactory, party_of, prepare
from tests.history.test_changing_dice import change_die
from tests.players.test_encounters import everything, finds, post_of
from tests.rules.builders import ASH
from tests.table import Table, errors, select, text, values
from tests.transfer.test_archives import load


@pytest.fixture
def old(gm):
    return Table(gm, CampaignFactory(gm=gm, old_school=True))


def meet(table):
    table.step("day", encounters="forced", encounter_hour="4")
    return table.party.today.encounter


def click(table, route, **typed):
    return table.post(route, **{"day_and_step": table.game.day_and_step} | typed)


def card(table):
    return text(table.get("dashboard"), "#encounter")


def test_an_old_school_card_has_surprise_distance_and_reaction_and_nothing_of_5e(old):
    met = meet(old)
    assert f"Distance: {met.distance.length} yards. Reaction: {met.reaction}." in card(old)
    seen = card(old) + text(old.get("threat"))
    assert "Surprise, 2-in-6" in seen
    assert not re.search("passive|Perception|Stealth|sentry|watch|strain", seen)
    old.submit("threat", name="Orcs")
    assert card(old).startswith("Orcs, at hour 4")


def test_a_5e_card_has_a_reaction_only_if_the_campaign_uses_them(table):
    meet(table)
    assert re.search(r"Distance: \d+0 feet\.", card(table))
    assert "Reaction" not in card(table)
    table.submit("encounter_rules", rolls_reactions="on")
    click(table, "encounter_again")
    assert "Reaction: " in card(table)


@pytest.mark.parametrize(("typed", "dice"), [("", DiceSum(2, 8)), ("6d6", DiceSum(6, 6))])
def test_a_gms_own_terrain_has_the_distance_of_its_look_unless_it_is_given_one(table, typed, dice):
    assert values(table.get("terrain", 0)).get("encounter_distance", [""]) == [""]
    table.submit("terrain", 0, name="Pines", look="forest", encounter_distance=typed)
    table.step("day", terrain=table.game.ruleset.terrains[-1].key, encounters="forced")
    assert table.party.today.encounter.distance.dice == dice


@pytest.mark.parametrize("is_old_school", [False, True])
def test_at_night_the_card_says_who_is_on_watch_and_sleepers_are_surprised(gm, is_old_school):
    table = Table(gm, CampaignFactory(gm=gm, old_school=is_old_school))
    prepare(table.campaign, campaigns.set_rules, surprise_in_six=0)
    asleep = {f"watch_{each.number}": "0" for each in table.party.active}
    table.revise(kind="town")
    table.step("day", "night", encounters="forced", **asleep | {f"watch_{ASH}": "1"})
    assert text(table.get("dashboard"), "#on-watch") == "Ash is on watch."
    table.undo()
    table.step("day", "night", encounters="forced", **asleep)
    assert text(table.get("dashboard"), "#on-watch") == "Nobody is keeping watch."
    assert "The party is surprised." in card(table)


def test_the_gm_can_say_that_it_is_no_creature(old):
    meet(old)
    old.submit("threat", name="A rockfall", is_happening="on")
    assert not re.search("urprise|Distance|Reaction", card(old))
    old.post("threat", name="A troll")
    assert "Reaction" in card(old)


def test_rolling_again_is_a_step_that_can_be_undone_and_have_its_dice_changed(old):
    first = meet(old)
    click(old, "encounter_again")
    second = old.party.today.encounter
    assert second.surprise != first.surprise
    old.undo()
    assert old.party.today.encounter == first
    click(old, "encounter_again")
    assert old.party.today.encounter == second
    click(old, "note_ending", ending="They parley.")
    change_die(old, "surprise", face=1 if second.noticed else 6)
    met = old.party.today.encounter
    assert (met.noticed, met.ending) == (not second.noticed, "They parley.")


def test_players_see_neither_a_second_roll_nor_the_ending_until_the_gm_goes_on(old):
    player = old.seat()
    before = everything(old, player)
    meet(old)
    click(old, "encounter_again")
    click(old, "note_ending", ending="  <b>Bribed</b>  with salt ")
    assert everything(old, player) == before
    assert not finds(player, "salt")
    old.step("go_on")
    assert "<b>Bribed</b> with salt." in player.sees()
    assert "with salt." in post_of(old)
    assert finds(player, "salt")
    assert not re.search("again|Reaction|yards", " ".join(everything(old, player)))
    old.undo()
    assert everything(old, player) == before
    assert values(old.get("dashboard"), ".ending")["ending"] == ["<b>Bribed</b> with salt"]


def test_players_pages_are_not_stirred_by_a_secret_roll_or_an_untold_encounter(old):
    def stirs(act):
        before = old.game.campaign.players_revision
        act()
        return old.game.campaign.players_revision != before

    meet(old)
    assert not stirs(lambda: click(old, "encounter_again"))
    assert not stirs(lambda: click(old, "note_ending", ending="They parley."))
    assert not stirs(lambda: old.submit("threat", name="Orcs"))
    assert not stirs(lambda: old.submit("roll_on_demand", dice="d6", secret="on"))
    assert stirs(lambda: old.submit("roll_on_demand", dice="d6", secret=[]))
    assert stirs(lambda: click(old, "show_encounter"))
    assert stirs(lambda: old.submit("threat", name="Trolls"))


def test_one_that_was_shown_from_the_journal_is_not_rolled_again(old):
    met = meet(old)
    secrets = select(old.get("reveal", 1), "[name=revealed]")
    old.submit("reveal", 1, revealed=[each.attributes["value"] for each in secrets])
    assert not select(old.get("dashboard"), "#encounter-again")
    click(old, "encounter_again")
    assert old.party.today.encounter == met


@pytest.mark.parametrize("route", ["encounter_again", "note_ending"])
def test_a_stale_tab_does_nothing_to_a_later_encounter(old, route):
    meet(old)
    stale = old.game.day_and_step
    old.step("go_on")
    later = meet(old)
    click(old, route, day_and_step=stale, ending="They fled.")
    assert old.party.today.encounter == later


def test_an_ending_that_is_too_long_is_refused(old):
    meet(old)
    assert click(old, "note_ending", ending="x" * 2001).status_code == 422
    assert "the most is 2000" in old.notices()
    assert not old.party.today.encounter.ending


def test_only_old_school_offers_a_hunt(table, old):
    assert not select(table.get("dashboard", open="camp"), "option[value='hunt:']")
    prepare(old.campaign, campaigns.set_rules, hunt_in_six=6)
    order = {f"activity_{old.party.active[0].number}": "hunt:"}
    assert "Ash cannot hunt today" in text(old.revise("camp", **order))
    assert "100% to meet game" in text(old.revise("camp", kind="camp"))
    old.step("day")
    assert old.party.today.encounter.moment is Moment.HUNT
    assert card(old).startswith("Game, on the hunt")


@pytest.mark.parametrize("typed", ["3d4", " 3D4 × 10 ", "3d4x10 yards", "(3d4) * 10 yds."])
def test_a_distance_is_read_as_people_write_it(old, typed):
    old.submit("encounter_rules", wild_distance=typed)
    assert old.game.ruleset.wild_distance == DiceSum(3, 4)


@pytest.mark.parametrize("typed", ["", "far", "3d4 × 10 feet", "999d6"])
def test_a_distance_that_is_no_dice_in_yards_is_refused(old, typed):
    assert list(errors(old.submit("encounter_rules", wild_distance=typed))) == ["wild_distance"]


def test_a_waiting_encounter_comes_back_whole_from_the_campaigns_file(old):
    meet(old)
    click(old, "encounter_again")
    click(old, "note_ending", ending="They parley.")
    load(old, old.get("campaign_file").content)
    copy = Campaign.objects.exclude(pk=old.campaign.pk).get()
    assert party_of(copy).today == old.party.today


def test_any_preset_can_check_so_many_times_a_day(table):
    table.submit("encounter_rules", checks_by_miles="False", day_checks="3", encounter_chance="10")
    assert "3 checks a day and 1 at night, each at 10%." in text(table.get("settings"))
