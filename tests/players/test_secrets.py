import pytest
from django.test import Client
from django.urls import reverse

from campaign.posts.markup import MARKUPS
from rules.core.dice import DiceSum
from rules.state.custom_rules import (
    CustomRule,
    EndEffects,
    Hurt,
    RuleCheck,
    StartEffect,
    StopTheDay,
    When,
)
from rules.state.effects import Effect
from tests.custom.writing import give
from tests.factories import GMFactory
from tests.fixed import SEED
from tests.forums import posted
from tests.routes import ACCESS, ARGUMENTS
from tests.rules.builders import ASH, BRYN, CORA, line_of
from tests.table import Table, soup, text, upload
from tests.world.test_pictures import MARKS, drawn_map, saved

FROM_PLAYERS = [
    "Lurker",
    "An encounter at",
    "in 2 hours",
    "Stalker",
    "in 3 hours",
    "Encounter check",
    "threat’s Stealth",
    "covers its tracks",
    "DC 37",
    "traitor",
    "Cavenote",
    "Passagenote",
    "Dragon lair",
    "Chambernote",
    "Backdoor",
    "Retracted",
    "Sunken city",
    "Tablerow",
    "Secretroll",
    "Miasma",
    "Marshrot",
    "Stopnote",
    "Mutiny",
    "Datenote",
    "veers to the",
    "really heads",
    "Wandering check in turn",
    "until a wandering check",
    SEED,
]
_ROT = StartEffect(Effect("Marshrot"), after=DiceSum(1, 4, 5))
_MIASMA = (_ROT, Hurt(DiceSum(bonus=1)), StopTheDay("Stopnote"))
SECRET_RULES = (
    CustomRule(901, "Miasma", When.CALLED, roll=RuleCheck(dc=37), on_failure=_MIASMA, secret=True),
    CustomRule(902, "Miasma by night", When.NIGHT, every=2, on_failure=(_ROT,), secret=True),
    CustomRule(903, "Mutiny", When.DATE, date=9, secret=True),
    # These are public, but for a note and for the name of an effect that nobody has yet.
    CustomRule(904, "The ship sails", When.DATE, date=8, on_failure=(StopTheDay("Datenote"),)),
    CustomRule(905, "Rest", When.NIGHT, on_failure=(EndEffects(("Marshrot", "Blisters")),)),
)


@pytest.fixture
def planted(table):
    """A campaign with every kind of secret, stopped at a threat that the GM has yet to show."""
    table.submit("encounter_rules", encounter_chance="1")
    give(table, *SECRET_RULES)
    table.submit("call_rule", rule=SECRET_RULES[0].number)
    table.submit("turn_rules", wandering_turns="1")
    table.submit("new_site", name="Barrow")
    barrow = table.party.today.site
    table.post("next_turn", barrow, day_and_step=table.game.day_and_step)
    table.post("leave_site", barrow)
    table.post("delete_cave", barrow)
    ambush = {"encounters": "forced", "encounter_hour": "3"}
    table.submit("navigation_rules", strays_when_lost="on")
    table.step("day", quarry="Elk", role_2="tracker", navigation_dc="40", **ambush)
    table.submit("threat", name="Stalker", stealth="+30")
    table.step("ignore")
    table.submit("write_up", 1, narration="Rain.", notes="The guide is a traitor.")
    table.submit("notes", BRYN, notes="Bryn’s diary")
    table.submit("lead", 0, name="Retracted")
    table.undo()
    table.step("travel", encounters="forced", encounter_hour="2")
    table.submit("threat", name="Lurker", stealth="-30")
    table.submit("call_check", dc="37", hides_dc="on")
    table.submit("correct", 1, note="It was sleet")
    table.submit("cave", 0, name="Hole", notes="Cavenote")
    cave = table.game.caves[0].number
    table.submit(
        "add_passage", cave, kind="grave", feet="300", end="Dragon lair", notes="Passagenote"
    )
    table.submit("chamber", table.game.caves[0].chambers[1].number, notes="Chambernote")
    table.submit("add_passage", cave, name="Backdoor", start="Outside", end="Dragon lair")
    table.post("go", passage_of(table), day_and_step=table.plan()["day_and_step"], extent="stretch")
    table.submit("upload_picture", picture=upload(saved(drawn_map())))
    table.submit("line_up", **MARKS)
    table.submit("location", 0, name="Sunken city", hex="0907", prominence="landmark")
    table.agreeing(table.submit("import_tables", text="1 Tablerow"))
    table.submit("roll_on_demand", table=table.game.tables[0].number, about="Secretroll")
    table.post("place_party", hex="0101")
    table.share(own_dice=[ASH, BRYN])
    table.submit("call_check", dc="37", hides_dc="on")
    return table


def passage_of(table):
    return table.game.caves[0].passages[0].number


def number_for(route, table):
    if route in ("play_gear", "play_stow", "play_private", "play_hand_over", "play_remove_gear"):
        return line_of(table.party, "Waterskin", ASH).number
    return {"passage": passage_of(table), "reveal": 2}.get(route, 1)


def test_every_route_has_a_stated_access():
    assert set(ACCESS) == set(ARGUMENTS)


def test_every_route_admits_only_whom_it_should_and_shows_them_no_secret(planted):
    table = planted
    ash, bryn, party = table.seat(ASH), table.seat(BRYN), table.seat()
    visitors = {
        "stranger": Client(),
        "party link": party.client,
        "player": ash.client,
        "another player": bryn.client,
        "another GM": Table(GMFactory(), table.campaign).client,
        "GM": table.client,
    }
    admitted = {
        "anyone": set(visitors),
        "its secret": set(),
        "any GM": {"GM", "another GM"},
        "the table": {"GM", "player", "another player", "party link"},
        "the seat": {"GM", "player"},
        "the owner": {"GM", "player"},
        "the GM": {"GM"},
    }
    turned_away = (reverse("sign_in"), reverse("shut_out"))
    seen = dict.fromkeys(visitors, "")
    for route, arguments in ARGUMENTS.items():
        known = {"campaign_id": table.campaign.pk, "seat_id": ash.held.pk, "secret": "guessed"}
        known["number"] = number_for(route, table)
        address = reverse(route, kwargs={name: known[name] for name in arguments})
        for who, client in visitors.items():
            may = who in admitted[ACCESS[route]]
            # Those who may are only looking, so that the campaign stays as it was planted.
            for reply in [client.get(address)] + ([] if may else [client.post(address)]):
                seen[who] += reply.content.decode(errors="replace")
                onward = reply.get("HX-Redirect") or reply.get("Location", "")
                refused = reply.status_code in (403, 404) or onward.startswith(turned_away)
                if reply.status_code != 405 and ACCESS[route] != "anyone":
                    assert refused != may, f"{who} at {route}: {reply.status_code}"
    for who, player in (("another player", bryn), ("party link", party)):
        seen[who] += "".join(player.get(r).content.decode() for r in ("play", "play_journal"))

    seen["GM"] += text(table.get("encounter_tables", open=f"rows-{table.game.tables[0].number}"))
    seen["GM"] += text(table.get("caves", open=f"diagram-{table.game.caves[0].number}"))
    links = [each.held.secret for each in (ash, bryn, party)]
    by_the_gm = seen.pop("GM")
    assert [secret for secret in (*FROM_PLAYERS, *links) if secret not in by_the_gm] == [SEED]
    for who, everything in seen.items():
        leaked = [secret for secret in (*FROM_PLAYERS, *links, "diary") if secret in everything]
        assert (who, leaked) == (who, [])


def test_a_player_who_tries_the_gms_action_is_forbidden(table):
    player = table.seat(ASH)
    assert player.client.post(table.url("kill", BRYN), {"token": "t"}).status_code == 403
    assert player.post("play_hit_points", BRYN, amount="-5").status_code == 403
    assert table.party.character(BRYN).hp == 24


def test_a_search_finds_no_secret_but_what_players_know(planted):
    player = planted.seat(ASH)
    for query in (
        "lurker",
        "encounter",
        "stalker",
        "traitor",
        "dc 37",
        "retracted",
        "covers",
        "miasma",
        "marshrot",
        "stopnote",
        "veers",
        "secretroll",
    ):
        assert (query, text(player.get("play_journal", query=query), ".day")) == (query, "")
    assert "Elk" in text(planted.seat().get("play_journal", query="rain elk"), ".day")


def test_a_players_forecast_plays_and_names_no_secret_rule(table):
    give(table, *SECRET_RULES)
    player = table.seat(ASH)
    for viewer, route, is_told in ((table, "run_batch", True), (player, "play_run_batch", False)):
        figures = text(viewer.send(f"{viewer.url(route)}?days=4"))
        assert "These custom rules are counted" in figures
        assert ("Miasma" in figures, "Anyone gets Marshrot" in figures) == (is_told, is_told)


def test_a_post_holds_no_secret(planted):
    choices = {"rolls": "on", "status": "on", "first": 1, "last": 2}
    correction = planted.campaign.entries.get(summary__startswith="Correction").number
    subjects = [("post_days", 1), ("post_crossing", passage_of(planted)), ("post_status",)]
    subjects.append(("post_correction", correction))
    posts = [posted(planted, *s, markup=m, **choices).text for s in subjects for m in MARKUPS]
    assert all(posts)
    assert [secret for secret in FROM_PLAYERS if secret in "".join(posts)] == []


def test_a_noticed_threat_is_told_without_its_dice(table):
    table.step("day", encounters="forced", encounter_hour="2")
    table.submit("threat", name="Boar", stealth="-30")
    table.step("go_on")
    page = table.seat().sees()
    assert "An encounter at hour 2: Boar. They meet face to face." in page
    assert "Stealth" not in page


def test_the_gm_can_reveal_an_event_and_hide_it_again(planted):
    player = planted.seat(CORA)
    labels = soup(planted.get("reveal", 2)).select(".form-check")
    (lurker,) = (each.input["value"] for each in labels if "Lurker" in each.text)
    planted.submit("reveal", 2, revealed=[lurker])
    assert "Lurker. They meet face to face." in text(player.get("play_journal", query="lurker"))
    planted.submit("reveal", 2, revealed=[])
    assert "Lurker" not in player.sees()


def test_every_dc_can_be_hidden_and_the_results_stay(table):
    table.step(terrain="forest", hours="9")
    player = table.seat(ASH)
    shown = player.sees(".rolls")
    table.share(hides_dcs="on")
    hidden = player.sees(".rolls")
    assert ("DC" in shown, "DC" in hidden) == (True, False)
    assert [hidden.count(e) for e in ("success", "failure")] == [
        shown.count(e) for e in ("success", "failure")
    ]


def test_a_tracker_is_not_told_the_quarrys_roll(table):
    table.share(own_dice=[BRYN])
    table.step("travel", quarry="Elk", role_2="tracker")
    assert "To track: Survival check. Roll" in table.seat(BRYN).sees("#wanted")


def test_nobody_is_asked_to_sneak_past_a_threat_that_they_may_not_know_of(table):
    table.share(own_dice=[CORA])
    table.step("travel", pace="slow", stealth="on", encounters="forced")
    assert table.party.today.encounter.sneaks


def test_behind_the_curtain_players_see_only_it_and_their_rolls(table):
    player = table.seat(ASH)
    table.post("curtain", drawn="on")
    table.step()
    table.share(own_dice=[ASH])
    table.submit("call_check")
    for route in ("play", "play_journal"):
        page = text(player.get(route), "#page")
        assert "The curtain is drawn" in page
        assert "Perception check, DC 15" in page
        assert not any(word in page for word in ("Day", "miles", "hit points"))
    assert player.get("play_sheet", ASH).status_code == 403
    table.post("curtain")
    assert "24 miles" in player.sees()


def test_view_as_player_shows_exactly_what_the_player_gets(planted):
    player = planted.seat(ASH)
    assert text(planted.client.get(player.url("play")), "main") == player.sees()
