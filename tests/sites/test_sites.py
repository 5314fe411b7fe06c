import pytest

from campaign.campaigns.actions.campaigns import set_rules
from campaign.world.actions.encounter_tables import save_tables
from rules.state.custom_rules import CustomRule, RuleCheck, StopTheDay, When
from rules.state.events.sites import WanderingChecked
from rules.world.tables import EncounterTable, TableRow
from tests.caves.playing import go
from tests.custom.writing import give
from tests.factories import CampaignFactory, prepare
from tests.rules.builders import ASH, BRYN
from tests.table import Table, errors, select, text, values


def enter(table):
    table.submit("new_site", name="The Barrow")
    return table.party.today.site


def press(table, route, **more):
    return table.post(route, table.party.today.site, day_and_step=table.game.day_and_step, **more)


def shown(table, selector="main"):
    return text(table.get("site"), selector)


def checks(table):
    logs = table.campaign.logs.filter(entry__undone_by="")
    return [e for log in logs for e in log.events if isinstance(e, WanderingChecked)]


@pytest.fixture
def old_table(gm):
    return Table(gm, CampaignFactory(gm=gm, old_school=True))


def test_today_leads_to_a_site_only_on_a_day_at_one_or_once_it_is_entered(table):
    def leads_there():
        return [e.attributes["href"] for e in select(table.get("dashboard"), "#to-site")]

    assert leads_there() == []
    barrow = enter(table)
    assert leads_there() == [table.url("site")]
    table.post("leave_site", barrow)
    assert (leads_there(), shown(table, "h1")) == ([], "Enter a site")
    table.revise(kind="site")
    assert leads_there() == [table.url("site")]
    assert table.post("enter_site", barrow)["HX-Redirect"] == table.url("site")
    assert shown(table, "h1") == "The Barrow"


def test_a_turn_is_one_click_that_a_stale_tab_cannot_repeat_and_undo_takes_back(table):
    barrow, drawn = enter(table), table.game.day_and_step
    for _ in range(2):
        table.post("next_turn", barrow, day_and_step=drawn)
    assert shown(table, "#turn-count") == "1 turn 10 minutes today"
    table.undo()
    assert shown(table, "#turn-count b") == "0 turns"
    table.redo()
    assert shown(table, "#turn-count b") == "1 turn"


def test_a_5e_site_has_no_rests_and_no_checks(table):
    barrow = enter(table)
    assert not select(table.get("site"), "#rest-turn, #rest-due, #noise, #check-due, #no-table")
    assert "resting" not in values(table.get("several_turns", barrow))
    press(table, "make_noise")
    assert "makes no wandering checks" in table.notices()


def test_a_site_with_wandering_checks_says_so_until_a_table_serves_it(old_table):
    barrow = enter(old_table)
    assert "No table says what wanders here" in shown(old_table, "#no-table")
    rats = EncounterTable(0, "Below", (6,), (TableRow(1, 6, "Rats"),), sites=(barrow,))
    prepare(old_table.campaign, save_tables, tables=(rats,))
    assert shown(old_table, "#no-table") == ""


def test_a_torch_is_lit_from_the_page_and_warns_the_gm_and_players_before_it_fails(table):
    barrow = enter(table)
    table.submit("catalog", BRYN, item="Torch", quantity="3")
    table.post("strike_light", **values(table.get("site"), "#strike"), use="torch")
    assert "Bryn: Torch 6 turns left" in shown(table, "#lights")
    assert "2 torches to spare" in shown(table, "#lights")
    table.submit("several_turns", barrow, turns=" 2 hours")
    assert table.standing[-1].summary == "turns 1–5, day 1"
    assert "Bryn’s light has one turn left: Torch." in shown(table, "#latest-turn")
    assert "Bryn: Torch last turn" in table.seat(ASH).sees("#site")


@pytest.mark.parametrize("typed", ["0", "145", "many", ""])
def test_a_count_of_turns_that_cannot_be_is_refused(table, typed):
    assert list(errors(table.submit("several_turns", enter(table), turns=typed))) == ["turns"]


def test_a_short_effect_is_typed_in_turns_and_counts_down(table):
    enter(table)
    both = table.submit("add_effect", ASH, name="Light", days="1", minutes="2 turns")
    assert list(errors(both)) == ["minutes"]
    table.submit("add_effect", ASH, name="Light", minutes="2 turns")
    press(table, "next_turn")
    assert shown(table, "#short-effects") == "Light Ash 1 turn left"
    press(table, "next_turn")
    assert table.party.character(ASH).effects == ()


def test_old_school_counts_down_to_a_rest_and_many_clicks_make_two_lines(old_table):
    table = old_table
    prepare(table.campaign, set_rules, wandering_turns=0)
    enter(table)
    due = []
    for resting in ["", "", "", "", "", "on", ""]:
        press(table, "next_turn", resting=resting)
        due.append(shown(table, "#rest-due b"))
    assert due == ["4 turns", "3 turns", "2 turns", "1 turn", "Rest now", "5 turns", "4 turns"]
    assert table.story(1).endswith("The party explores for 6 turns. The party rests for 1 turn.")


def test_players_learn_nothing_of_checks_or_of_the_turn_that_brought_something(old_table):
    table, player = old_table, old_table.seat()
    prepare(table.campaign, set_rules, wandering_in_six=6)
    enter(table)
    press(table, "next_turn")
    before = player.sees()
    press(table, "next_turn")
    assert "Wandering check in turn 2, at 6-in-6" in shown(table, "#latest-turn")
    assert "in turn 2" in shown(table, "#encounter h2")
    assert player.sees() == before
    table.post("return_to_site", step="ignore", day_and_step=table.game.day_and_step)
    assert player.sees("#turn-count b") == "2 turns"
    assert "andering" not in player.sees() + text(player.get("play_journal"), "main")


def test_an_encounter_that_is_not_the_sites_is_settled_on_today(table):
    table.step("travel", encounters="forced")
    enter(table)
    press(table, "next_turn")
    assert "An encounter is waiting" in table.notices()
    assert (shown(table, "#encounter"), shown(table, "#met a")) == ("", "See it on Today")


def test_changing_a_checks_die_takes_its_encounter_away(old_table):
    table = old_table
    prepare(table.campaign, set_rules, wandering_turns=1, wandering_in_six=5)
    table.submit("several_turns", enter(table), turns="4")
    (first,) = checks(table)
    assert table.party.today.encounter.hour == 1
    address = f"{table.url('change_die', table.standing[-1].number)}?key={first.face.key}"
    table.agreeing(table.send(address, face="6"))
    assert table.party.today.encounter.hour > 1


def test_a_rules_roll_waits_for_a_players_die_and_its_note_is_for_the_gm(table):
    note = (StopTheDay("The ceiling groans"),)
    give(table, CustomRule(901, "Dust", When.TURN, roll=RuleCheck(dc=40), on_failure=note))
    table.share(own_dice=[ASH])
    player = table.seat(ASH)
    table.submit("several_turns", enter(table), turns="5")
    assert select(table.get("site"), "fieldset[disabled] #next-turn")
    player.send(player.rolls()[0], faces="20")
    assert shown(table, "#turn-count b") == "1 turn"
    assert "The ceiling groans" in shown(table, "#latest-turn")
    assert "groans" not in player.sees()


def test_crawling_brings_checks_and_chipping_at_rock_forces_one_more(table):
    table.submit("quick_passage", kind="squeeze", feet="30")
    passage = table.game.caves[0].passages[0].number
    for who in (ASH, BRYN):
        table.submit("catalog", who, item="Miner’s pick")
    go(table, passage, "stretch")
    address = table.url("change_die", table.standing[-1].number)
    for place, face in enumerate("114"):
        key = select(table.get("passage", passage), "button.die")[place].attributes["hx-get"]
        table.agreeing(table.send(f"{address}?{key.partition('?')[2]}", face=face))
    assert table.party.character(ASH).is_stuck
    prepare(table.campaign, set_rules, wandering_turns=100, wandering_in_six=6)
    table.submit("chip", passage)
    assert [each.forced for each in checks(table)] == [True]
    assert "See the encounter" in text(table.get("caves"), "#met")
    assert select(table.get("site"), "#encounter")


def test_players_see_what_they_have_been_through_and_the_name_once_the_site_is_entered(table):
    table.submit("cave", 0, name="Wyrm’s Lair")
    cave, player = table.game.caves[0].number, table.seat(ASH)
    table.submit("add_passage", cave, kind="grave", end="Porch")
    table.submit("add_passage", cave, kind="grave", start="Porch", end="Hoard")
    assert player.sees("#site") == ""
    go(table, table.game.caves[0].passages[0].number, "everyone")
    assert player.sees("#site-title") == "Underground"
    table.post("next_turn", cave, day_and_step=table.game.day_and_step)
    assert player.sees("#site-title") == "Wyrm’s Lair"
    assert ("Porch" in player.sees("#site"), "Hoard" in player.sees()) == (True, False)
    assert "Hoard" in shown(table, "#layout")


def a_cave(table, name, chamber):
    """Its number, and that of its one passage."""
    table.submit("cave", 0, name=name)
    cave = max(each.number for each in table.game.caves)
    table.submit("add_passage", cave, kind="grave", feet="120", end=chamber)
    return cave, table.game.cave(cave).passages[0].number


def test_a_wanderer_is_met_on_the_passages_page_and_nobody_crawls_on_meanwhile(old_table):
    table, player = old_table, old_table.seat()
    prepare(table.campaign, set_rules, wandering_in_six=6)
    _, passage = a_cave(table, "Lair", "Porch")
    go(table, passage)
    before = player.sees()
    go(table, passage, "everyone")
    assert select(table.get("passage", passage), "fieldset[disabled] #go-member")
    assert "in turn 2" in text(table.get("passage", passage), "#encounter h2")
    go(table, passage)
    assert "Something has come upon the party" in table.notices()
    assert player.sees() == before


def test_a_passages_page_has_its_chambers_notes_and_the_rest_that_is_due(old_table):
    table = old_table
    prepare(table.campaign, set_rules, wandering_turns=0)
    cave, passage = a_cave(table, "Lair", "Porch")
    table.submit("chamber", table.game.passage(passage).end.number, notes="Bats")
    table.submit("wait", cave, minutes="50")
    page = table.get("passage", passage)
    assert text(page, "#surroundings .notes") == "Private: Porch Bats"
    assert text(page, "#rest-due") == "A rest is due Rest a turn"


def test_a_passages_page_warns_beside_its_moves_of_a_failing_light_and_a_rest(old_table):
    table = old_table
    prepare(table.campaign, set_rules, wandering_turns=0)
    cave, passage = a_cave(table, "Lair", "Porch")
    light_a_torch(table, cave)
    table.submit("wait", cave, minutes="49")
    assert not select(table.get("passage", passage), ".scene :is(.failing, #rest-turn)")
    table.submit("wait", cave, minutes="1")
    page = table.get("passage", passage)
    assert text(page, ".scene .failing") == "Bryn’s light is on its last turn: Torch."
    assert text(page, ".scene #rest-due") == "A rest is due Rest a turn"
    assert len(select(page, "#rest-turn")) == 1


def light_a_torch(table, cave):
    table.post("enter_site", cave)
    table.submit("catalog", BRYN, item="Torch")
    table.post("strike_light", bearer=BRYN, use="torch")


def test_a_dead_bearers_light_burns_on_and_is_marked(old_table):
    table = old_table
    light_a_torch(table, enter(table))
    table.submit("kill", BRYN)
    mark = "Bryn, dead: Torch 6 turns left"
    assert shown(table, "#lights li") == f"{mark} Put out Bryn’s light"
    assert mark in table.seat(ASH).sees("#site")


def test_the_sites_diagram_has_a_pack_where_it_was_left(old_table):
    table = old_table
    prepare(table.campaign, set_rules, wandering_turns=0)
    cave, way_in = a_cave(table, "Lair", "Porch")
    table.submit("add_passage", cave, kind="grave", start="Porch", end="Hoard")
    onward = table.game.cave(cave).passages[1].number
    table.submit("catalog", ASH, item="Backpack")
    go(table, way_in)
    orders = values(table.get("passage", onward), f"#orders-{ASH}")
    table.post("approach", ASH, **orders | {"pack": "left"})
    go(table, onward)
    stops = [each.text(separator=" ").split() for each in select(table.get("site"), ".hall")]
    assert stops[1:] == [["Porch", "Ash’s", "pack"], ["Hoard", "Ash"]]


def test_players_are_not_told_the_wrong_way_through_a_passage(table):
    _, passage = a_cave(table, "Lair", "Porch")
    go(table, passage, "everyone")
    go(table, passage, back=True)
    seen = table.seat(ASH).sees("#crossing")
    assert "Outside: Ash. Porch: Bryn" in seen
    assert ("Waiting" in seen, "→" in seen) == (False, False)


def test_a_party_in_two_caves_is_shown_in_both(table):
    (lair, way_in), (mine, shaft) = a_cave(table, "Lair", "Porch"), a_cave(table, "Mine", "Seam")
    go(table, way_in)
    go(table, shaft)
    table.post("enter_site", lair)
    assert shown(table, f"#elsewhere-{mine}") == "In Mine: Bryn. Take turns there"
    seen = table.seat(BRYN).sees("#site")
    assert ("Porch Ash" in seen, "Seam Bryn" in seen, "Mine" in seen) == (True, True, False)


def test_a_site_cannot_be_deleted_under_the_party_and_undo_into_a_deleted_one_is_harmless(table):
    barrow = enter(table)
    table.post("delete_cave", barrow)
    assert "Leave it first" in table.notices()
    table.post("leave_site", barrow)
    table.post("delete_cave", barrow)
    table.undo()
    assert (shown(table, "h1"), table.seat(ASH).sees("#site")) == ("Enter a site", "")


def test_a_torchbearer_is_the_first_to_be_offered_the_light(old_table):
    enter(old_table)
    old_table.submit("catalog", old_table.party.characters[0].number, item="Torch")
    old_table.import_party("Wat (torchbearer)")
    assert shown(old_table, "#bearer option:first-child") == "Wat"
