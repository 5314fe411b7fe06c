import pytest

from campaign.custom.actions import change, turn_on_ready_made
from campaign.dice.readers import open_rolls
from campaign.party.actions.gear import Acquire
from campaign.party.actions.members import Join
from rules.core.dice import DiceSum
from rules.custom import book
from rules.party.catalog import RAIN_CATCHER, REPELLENT
from rules.state.character import MemberKind
from rules.state.custom_rules import (
    Chance,
    CustomRule,
    Exhaust,
    Hurt,
    LoseHours,
    RollOnTable,
    RuleCheck,
    StartEffect,
    StopTheDay,
    When,
    Whom,
)
from rules.state.effects import Effect
from rules.state.weather import Sky, Temperature, Weather
from tests.custom.writing import give
from tests.factories import perform, prepare, set_plan
from tests.rules.builders import ASH, BRYN
from tests.rules.factories import MemberFactory
from tests.table import select, text

FREEZING, DOWNPOUR = Weather.of(temperature=Temperature.FREEZING), Weather.of(Sky.HEAVY_RAIN)
AGUE = StartEffect(Effect("Ague"), after=DiceSum(bonus=3), days=2)
MARSH_AIR = CustomRule(90, "Marsh air", whom=Whom.NAMED, named=(ASH,), on_failure=(AGUE,))
RAPIDS = CustomRule(
    91, "Rapids", When.CALLED, roll=RuleCheck(dc=21), on_failure=(Hurt(DiceSum(bonus=2)),)
)


def turn_on(table, key):
    prepare(table.campaign, turn_on_ready_made, key, table.party.day)


def in_secret(ruleset, number):
    return book.with_rule(ruleset, book.numbered(ruleset, number).but(secret=True))


def today(table, selector):
    return text(table.get("dashboard"), selector)


def thirsty(table, weather):
    table.submit("water", amount="0")
    set_plan(table.campaign, weather=weather)


def test_with_nothing_turned_on_today_has_nothing_of_custom_rules(table):
    parts = "#coming, #offer, #stop, #call-rule, .rule-odds, .used-up"
    assert select(table.get("dashboard"), parts) == []


def test_a_rule_has_one_line_of_odds_that_opens_to_its_checks(table):
    turn_on(table, "biting_insects")
    table.revise(terrain="jungle")
    line = "Secret rule: Biting insects: chance to catch Fever, 50% each"
    assert today(table, ".rule-odds summary") == line
    assert "Ash rolls d20 against DC 11. Chance to fail: 50%." in today(table, ".rule-odds")


def test_a_rule_that_could_kill_says_so_beside_the_button(table):
    give(table, CustomRule(1, "Wraiths", roll=RuleCheck(), on_failure=(Exhaust(3),)))
    assert today(table, "#peril") == ""
    perform(table.campaign, Join(MemberFactory(name="Dov", exhaustion=3)))
    assert today(table, "#peril") == "Today could kill Dov."


def test_a_chance_for_the_party_is_one_figure(table):
    mud = CustomRule(1, "Mud", whom=Whom.PARTY, roll=Chance(2))
    give(table, mud.but(on_failure=(LoseHours(DiceSum(bonus=2)),)))
    assert today(table, ".rule-odds summary") == "Mud: 33% that the party loses 2 hours"


def test_a_day_of_hourly_saves_is_told_briefly_and_every_die_can_be_changed(table):
    give(table, CustomRule(1, "Chill", When.HOUR, roll=RuleCheck(dc=0), on_failure=(AGUE,)))
    table.step()
    assert table.story(1).count("Chill") == 1
    assert "Chill: 8 hours without a failure." in table.story(1)
    dice = [each.attributes["hx-get"] for each in select(table.get("dashboard"), "button.die")]
    assert sum("rule" in each for each in dice) == 8 * 3


def test_exhaustion_is_told_with_the_rule_that_gave_it(table):
    turn_on(table, "extreme_cold")
    set_plan(table.campaign, weather=FREEZING)
    table.step()
    assert "of exhaustion from Extreme cold" in today(table, "#result .story")


def test_a_shortfall_in_the_rain_offers_catching_it_and_the_outlook_then_counts_it(table):
    perform(table.campaign, Acquire(RAIN_CATCHER, 1, (None,)))
    thirsty(table, DOWNPOUR)
    assert "falls short by 3 gallons" in today(table, "#outlook")
    assert "Turn on “Catching rain”" in today(table, "#offer")
    table.post("turn_on_ready_made", key="catching_rain")
    outlook = today(table, "#outlook")
    assert "Catching heavy rain: the party gains 5½ gallons of water" in outlook
    assert "falls short" not in outlook
    assert "Turn on" not in outlook


def test_rain_that_is_yet_to_be_rolled_is_a_hope_and_not_counted_on(table):
    perform(table.campaign, Acquire(RAIN_CATCHER, 1, (None,)))
    thirsty(table, None)
    assert "Catching rain" in today(table, "#offer")
    turn_on(table, "catching_rain")
    assert today(table, ".rule-odds summary") == "Catching rain: 40% that the party gains water"
    assert "or Catching rain makes it up" in today(table, "#outlook")


def test_an_offer_that_is_declined_gives_way_to_the_next_and_stays_away(table):
    set_plan(table.campaign, weather=FREEZING)
    assert "Extreme cold" in today(table, "#offer")
    table.post("decline_rule", key="extreme_cold")
    assert "A freezing night" in today(table, "#offer")
    table.post("decline_rule", key="freezing_night")
    table.step()
    assert today(table, "#offer") == ""


def test_pay_day_is_offered_and_then_comes_up_with_its_sum(table):
    perform(table.campaign, Join(MemberFactory(name="Dov", kind=MemberKind.HIRELING, wage=200)))
    assert "Wages" in today(table, "#offer")
    turn_on(table, "wages")
    table.step()
    assert today(table, "#coming li") == "Wages, 14 gp, more than the purse has in 6 days"


def test_what_a_rule_uses_up_shows_as_days_left(table):
    turn_on(table, "biting_insects")
    perform(table.campaign, Acquire(REPELLENT, 10, (None,)))
    assert today(table, ".used-up") == "Insect repellent 3 days 10 units"
    table.step(terrain="jungle")
    assert today(table, ".used-up") == "Insect repellent 2 days 7 units"
    assert "Used up: Insect repellent (a day’s), 3 units." in table.seat().sees()


@pytest.mark.parametrize(
    ("fate", "effects"), [("begin", (Effect("Ague", last_day=3),)), ("cancel", ())]
)
def test_the_gm_can_begin_or_call_off_a_coming_effect_and_undo_that(table, fate, effects):
    give(table, MARSH_AIR)
    table.step()
    assert today(table, "#coming li") == "Ague for Ash in 2 days"
    before = table.party
    table.post("coming_effect", ASH, name="Ague", fate=fate)
    ash = table.party.character(ASH)
    assert (ash.effects, ash.coming) == (effects, ())
    assert "no longer coming" in text(table.post("coming_effect", ASH, name="Ague", fate=fate))
    table.undo()
    assert table.party == before


def test_a_stop_puts_its_note_first_and_the_main_button_goes_on(table):
    give(table, CustomRule(1, "Omen", When.DATE, on_failure=(StopTheDay("A <b>comet</b>."),)))
    assert today(table, "#coming li") == "Omen today"
    table.step("days")
    first = today(table, "#result > :first-child")
    assert first.startswith("The day has stopped at dawn Omen A <b>comet</b>.")
    assert today(table, "#step-main") == "Go on with the day"
    assert "comet" not in table.seat().sees()
    table.step()
    assert (table.party.day, today(table, "#stop, #coming")) == (2, "")


def test_a_stops_note_is_beside_an_encounter_of_the_same_hour_and_of_no_other(table):
    drums = CustomRule(1, "Drums", When.HOUR, whom=Whom.PARTY, on_failure=(StopTheDay("Near."),))
    give(table, drums)
    table.step(encounters="forced", encounter_hour="1")
    assert today(table, "#stop") == "Also in hour 1 Drums Near. Players are not shown this."
    table.undo()
    table.step(encounter_hour="2")
    give(table)
    table.step()
    assert (table.party.today.encounter.hour, today(table, "#stop")) == (2, "")


@pytest.mark.parametrize(("dice", "miles"), [(DiceSum(bonus=2), 18), (DiceSum(1, 4), 24)])
def test_the_outlook_counts_the_hours_that_dawn_is_sure_to_take(table, dice, miles):
    give(table, CustomRule(1, "Fog", whom=Whom.PARTY, on_failure=(LoseHours(dice),)))
    assert today(table, "#outlook").startswith(f"{miles} miles")


def test_hours_lost_at_dawn_shorten_the_leg_in_the_outlook_as_in_play(table):
    results = (LoseHours(DiceSum(bonus=2)), StopTheDay())
    give(table, CustomRule(1, "Fog", whom=Whom.PARTY, on_failure=results))
    table.step(known_way="on")
    assert today(table, "#outlook").startswith("18 miles")
    assert "held up for the first 2 hours" in today(table, "#outlook")
    table.step()
    assert today(table, "#result h2").startswith("Day 1 · 18 miles")
    assert "The party lost two hours to Fog." in today(table, "#result .story")


def test_what_a_table_gave_reaches_the_gm_alone(table):
    table.agreeing(table.submit("import_tables", text="Omens:\n1 A white crow"))
    give(table, CustomRule(1, "Augury", whom=Whom.PARTY, on_failure=(RollOnTable("Omens"),)))
    table.step()
    assert "Augury rolled on Omens: A white crow." in today(table, "#result .story")
    assert "crow" not in table.seat().sees()


def test_a_rule_is_called_from_today_with_its_odds(table):
    give(table, RAPIDS.but(roll=RuleCheck(dc=11)))
    assert today(table, "#call-rule") == "Call a rule"
    assert "Now: chance to take 2 damage, 50% each" in text(table.get("call_rule"))
    give(table, RAPIDS)
    table.submit("call_rule", rule=RAPIDS.number)
    assert table.party.character(BRYN).hp == 22
    assert "lost 2 hit points each to Rapids." in today(table, "#result .story")
    table.undo()
    assert table.party.character(BRYN).hp == 24
    give(table)
    assert "has been deleted" in text(table.submit("call_rule", rule=RAPIDS.number))


def test_a_player_is_told_which_rule_wants_their_die_and_is_never_asked_for_a_secret_one(table):
    chill = CustomRule(1, "Chill", When.HOUR, roll=RuleCheck(dc=12), on_failure=(AGUE,))
    table.share(own_dice=[BRYN])
    give(table, chill.but(secret=True))
    table.step("travel", hours="1", role_2="sentry")
    assert (table.game.campaign.waiting, table.party.today.hours) == (None, 1)
    give(table, chill)
    table.step("travel", hours="1")
    assert "Chill, in hour 2: Constitution save, DC 12." in table.seat(BRYN).sees("#wanted")


def test_players_see_what_is_coming_unless_it_is_secret(table):
    ship = CustomRule(1, "The ship sails", When.DATE, date=30)
    give(table, ship, ship.but(number=2, name="Mutiny", secret=True), MARSH_AIR.but(secret=True))
    table.step()
    assert table.seat(ASH).sees("#coming li") == "The ship sails day 30"


def test_a_called_rule_waits_for_its_players_die_which_the_gm_can_then_change(table):
    give(table, RAPIDS.but(roll=RuleCheck(dc=11), whom=Whom.NAMED, named=(BRYN,)))
    table.share(own_dice=[BRYN])
    table.submit("call_rule", rule=RAPIDS.number)
    assert "Rapids: Constitution save, DC 11." in today(table, "#wanted")
    table.post("roll_the_rest", keys="\n".join(open_rolls(table.game)))
    for face, hp in (("1", 22), ("20", 24)):
        (die,) = select(table.get("dashboard"), "button.die")
        table.agreeing(table.send(die.attributes["hx-get"], face=face))
        assert table.party.character(BRYN).hp == hp


@pytest.mark.parametrize("revise", [book.without, in_secret])
def test_a_step_goes_on_once_the_rule_that_it_waited_for_is_gone_or_secret(table, revise):
    give(table, CustomRule(1, "Chill", When.NIGHT, roll=RuleCheck(), on_failure=(AGUE,)))
    table.share(own_dice=[BRYN])
    table.step(role_2="sentry")
    player = table.seat(BRYN)
    assert "Chill" in player.sees("#wanted")
    prepare(table.campaign, change, revise, 1)
    assert (table.game.campaign.waiting, table.party.day) == (None, 2)
    assert "Chill" not in player.sees()


def test_one_who_is_picked_is_named_only_if_something_comes_of_it(table):
    picked = CustomRule(1, "Ankle", When.HOUR, whom=Whom.ONE_AT_RANDOM, roll=RuleCheck(dc=0))
    give(table, picked, picked.but(number=2, name="Dream", when=When.NIGHT, roll=None))
    table.step()
    assert (table.story(1).count("Ankle"), table.story(1).count("Dream falls on")) == (1, 1)
