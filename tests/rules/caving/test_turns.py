import pytest

from campaign.words.paragraph.days import paragraph
from campaign.words.paragraph.happenings import Happenings
from rules.caving import clock, lighting, outfit, sites
from rules.caving.crossing import Extent
from rules.caving.orders import Orders
from rules.caving.sites import Resting, Turns
from rules.caving.turns import end_turns
from rules.caving.wandering import turns_until_check
from rules.core.dice import DiceSum, SeededDice
from rules.core.errors import Refused
from rules.day import camp, resolution
from rules.party.health import add_effect
from rules.state.choices import DayKind
from rules.state.clock import WEARY
from rules.state.custom_rules import CustomRule, Hurt, StopTheDay, When
from rules.state.effects import Effect
from rules.state.events.caving import LightOut
from rules.state.events.evening import DayOfRest
from rules.state.events.party import EffectEnded
from rules.state.events.sites import GrewWeary, LightLow, TurnPassed, WanderingChecked
from rules.state.events.travel import EncounterChoice
from rules.state.gear import Use
from rules.state.plan import Activity, Plan, Pursuit
from rules.state.presets import PRESETS
from rules.state.ruleset import Preset
from rules.systems.fifth.rest import short_rest
from rules.systems.old_school import marching
from rules.travel.encounters import settle
from rules.travel.leg import travel
from rules.world.prepared import UNCHARTED, World
from rules.world.tables import ANYWHERE, EncounterTable, TableRow
from tests.rules.builders import (
    ASH,
    BRYN,
    CORA,
    RULES,
    Loaded,
    bare,
    changed,
    events_of,
    given,
    leg,
    plan,
    stocked,
    told,
)
from tests.rules.caving.builders import BARROW, BEYOND, CAVE, CRAWL, explore, send

OLD_SCHOOL = PRESETS[Preset.OLD_SCHOOL]
TORCHLIT = lighting.kindle(given(bare(), "Torch", 2, ASH), ASH, Use.TORCH, RULES).party


def spent(outcome):
    return len(events_of(outcome, TurnPassed))


def effects(party, number=ASH):
    return [each.name for each in party.character(number).effects]


def blessed(minutes, party=None):
    return add_effect(party or stocked(), (ASH,), Effect("Bless", minutes=minutes)).party


def test_a_turn_is_ten_minutes_on_the_caves_own_clock_and_moves_nobody():
    party = explore(clock.wait(bare(), CAVE, 17, Orders()).party, 2).party
    assert (party.today.cave_minutes, party.today.busy[ASH]) == ({CAVE: 37}, 37)
    assert (clock.turns_spent(party, CAVE), party.characters) == (3, bare().characters)


def test_turns_stop_at_a_torchs_warning_and_again_when_it_leaves_the_party_in_the_dark():
    warned = explore(TORCHLIT, 12)
    assert (spent(warned), len(events_of(warned, LightLow))) == (5, 1)
    dark = explore(warned.party, 12)
    assert (spent(dark), len(events_of(dark, LightOut))) == (1, 1)
    assert spent(explore(dark.party, 12)) == 12


def test_a_torch_that_fails_beside_a_fresh_one_stops_nothing():
    party = lighting.kindle(explore(TORCHLIT, 5).party, BRYN, Use.TORCH, RULES).party
    assert spent(explore(party, 3)) == 3


def test_a_short_effect_runs_out_in_its_last_turn():
    party = explore(blessed(25), 2).party
    assert party.character(ASH).effects[0].minutes == 5
    assert events_of(explore(party), EffectEnded) == [
        EffectEnded(party.character(ASH).who, "Bless")
    ]


def test_a_short_effect_runs_down_however_time_passes_and_ends_with_the_day():
    party = blessed(600)
    afterward = (
        send(party).party,
        short_rest(party, {}, RULES, Loaded()).party,
        travel(party, leg(hours=3), RULES, Loaded()).party,
    )
    assert [each.character(ASH).effects[0].minutes for each in afterward] == [583, 540, 420]
    assert not effects(resolution.resolve_day(party, Plan(DayKind.SITE), RULES, Loaded()).party)


def test_5e_rolls_nothing_and_tires_nobody():
    outcome = explore(bare(), 20, dice=Loaded(wandering=[1]))
    assert told(outcome) == ["The party enters The Barrow.", "The party explores for 20 turns."]


def test_a_check_comes_every_second_turn_and_a_one_brings_something_from_the_sites_table():
    rats = EncounterTable(7, "Barrow", (6,), (TableRow(1, 6, "Rats"),), sites=(CAVE,))
    wolves = EncounterTable(8, "Wilds", (6,), (TableRow(1, 6, "Wolves"),), (ANYWHERE,))
    dice = Loaded(wandering=[2, 1], distance=[3, 4])
    outcome = explore(bare(), 9, OLD_SCHOOL, dice, World(tables=(wolves, rats)))
    met = outcome.party.today.encounter
    assert [each.turn for each in events_of(outcome, WanderingChecked)] == [2, 4]
    assert (spent(outcome), met.rolled, met.distance.length) == (4, "Rats", 70)
    with pytest.raises(Refused, match="An encounter is waiting"):
        explore(outcome.party)


def test_turns_roll_the_same_one_by_one_as_all_at_once():
    rules, dice = OLD_SCHOOL.but(wandering_in_six=2), SeededDice(b"barrow")
    at_once, party = explore(bare(), 60, rules, dice), bare()
    for _ in range(spent(at_once)):
        party = explore(party, 1, rules, dice).party
    assert party == at_once.party
    assert party.today.encounter


def test_time_spent_crawling_counts_and_nothing_more_comes_while_an_encounter_waits():
    before = bare().with_today(cave_minutes={CAVE: 15})
    crawled = send(before).then(clock.wait, CAVE, 60, Orders())
    outcome = crawled.then(end_turns, before, OLD_SCHOOL, Loaded(wandering=[3, 1, 1]), UNCHARTED)
    assert [each.turn for each in events_of(outcome, WanderingChecked)] == [2, 4]


@pytest.mark.parametrize("extent", [Extent.MEMBER, Extent.EVERYONE])
def test_a_crossing_stops_in_the_turn_that_something_comes(extent):
    long_crawl = CRAWL.but(feet=600)
    party = send(bare(), long_crawl, Loaded(wandering=[1]), extent, rules=OLD_SCHOOL).party
    assert (party.today.encounter.hour, clock.turns_spent(party, CAVE)) == (2, 2)
    assert [each.spot.feet for each in party.active] == [240, None, None]


def test_sending_everyone_waits_when_a_rest_falls_due_and_goes_on_if_sent_again():
    party, crawl = explore(bare(), 4, OLD_SCHOOL).party, CRAWL.but(feet=120)
    waiting = send(party, crawl, extent=Extent.EVERYONE, rules=OLD_SCHOOL)
    assert told(waiting)[-1] == "The crossing waits. A rest is due."
    assert [each.spot == BEYOND for each in waiting.party.active] == [True, False, False]
    weary = send(waiting.party, crawl, extent=Extent.EVERYONE, rules=OLD_SCHOOL).party
    assert ({each.spot for each in weary.active}, effects(weary)) == ({BEYOND}, [WEARY.name])


def test_the_story_does_not_pass_off_the_turns_taken_as_all_the_time_spent():
    outcome = send(bare()).then(explore, 2)
    assert paragraph(Happenings(outcome.events))[0].text == (
        "Besides its time in the passages, the party explored The Barrow for two turns."
    )


def test_nobody_crawls_on_whom_a_rule_has_felled():
    gas = CustomRule(7, "Gas", When.TURN, on_failure=(Hurt(DiceSum(bonus=1)),))
    outcome = send(changed(bare(), ASH, hp=1), rules=RULES.but(custom_rules=(gas,)))
    assert outcome.party.character(ASH).spot.feet == 120


def test_a_turn_that_ends_while_armor_is_changed_is_made_up_once_with_the_next():
    party = given(bare(), "Chain mail", holder=ASH).with_today(cave_minutes={CAVE: 18})
    party = outfit.wear_armor(party, ASH, CAVE, Orders(), on=False).party
    assert turns_until_check(party, CAVE, OLD_SCHOOL) == 1
    outcome = explore(party, 3, OLD_SCHOOL)
    assert [each.turn for each in events_of(outcome, WanderingChecked)] == [2, 4]
    assert outcome.party.today.turns_since_rest == 4


def test_short_effects_run_down_by_the_longest_job_in_camp():
    jobs = {BRYN: Activity(Pursuit.OTHER, minutes=90), CORA: Activity(Pursuit.OTHER, minutes=30)}
    party = camp.camp(blessed(100), jobs, RULES, Loaded()).party
    assert party.character(ASH).effects[0].minutes == 10


def test_a_party_that_has_all_gone_into_another_cave_is_at_that_one():
    party, elsewhere = explore(bare()).party, BEYOND.but(cave=CAVE + 50)
    for number in (ASH, BRYN, CORA):
        assert sites.current_site(party) == CAVE
        party = changed(party, number, spot=elsewhere)
    assert sites.current_site(party) == elsewhere.cave
    with pytest.raises(Refused, match="Everyone is in another cave"):
        explore(party)


def test_noise_in_the_turn_of_an_encounter_brings_a_different_one():
    rules, dice = OLD_SCHOOL.but(wandering_in_six=6), SeededDice(b"barrow")
    first = explore(bare(), 2, rules, dice).party
    calm = settle(first, EncounterChoice.GO_ON).party
    second = sites.check_for_noise(calm, BARROW, Orders(), rules, dice, UNCHARTED).party
    assert second.today.cave_minutes == first.today.cave_minutes
    assert second.today.encounter.dice_place != first.today.encounter.dice_place


def test_going_on_from_an_encounter_at_a_site_is_not_setting_out():
    party = explore(stocked(), 2, RULES.but(wandering_turns=2), Loaded(wandering=[1])).party
    after = resolution.resume(party, EncounterChoice.GO_ON, plan(), RULES, Loaded()).party
    assert after == party.with_today(encounter=None)


def test_the_sixth_turn_is_a_rest_or_the_party_is_weary_until_it_takes_one():
    five = explore(add_effect(bare(), (ASH,), marching.WEARY).party, 5, OLD_SCHOOL).party
    assert effects(five, BRYN) == []
    pressed_on = explore(five, 3, OLD_SCHOOL)
    assert len(events_of(pressed_on, GrewWeary)) == 1
    assert effects(pressed_on.party) == [marching.WEARY.name, WEARY.name]
    rested = explore(pressed_on.party, 1, OLD_SCHOOL, resting=Resting.THROUGHOUT).party
    assert effects(explore(rested, 5, OLD_SCHOOL).party) == [marching.WEARY.name]


def test_many_turns_take_their_rests_and_are_one_sentence():
    outcome = explore(bare(), 14, OLD_SCHOOL, resting=Resting.WHEN_DUE)
    assert [n for n, e in enumerate(events_of(outcome, TurnPassed), 1) if e.resting] == [6, 12]
    assert [line.text for line in paragraph(Happenings(outcome.events))] == [
        "The party explored The Barrow for 14 turns, resting twice."
    ]


def test_a_rule_for_turns_touches_those_who_entered_and_can_stop_them():
    gas = CustomRule(7, "Gas", When.TURN, on_failure=(Hurt(DiceSum(bonus=1)), StopTheDay("Hiss")))
    rules = RULES.but(custom_rules=(gas,))

    def wounds(party):
        outcome = explore(party, 4, rules)
        return [party.character(n).hp - outcome.party.character(n).hp for n in (ASH, BRYN, CORA)]

    assert wounds(bare()) == [1, 1, 1]
    assert wounds(changed(bare(), BRYN, spot=BEYOND)) == [0, 1, 0]


def test_the_party_stays_at_a_site_overnight_and_until_it_sets_out():
    party = explore(stocked(), 3).party
    morning = resolution.resolve_day(party, Plan(DayKind.SITE), RULES, Loaded()).party
    assert (sites.current_site(morning), clock.turns_spent(morning, CAVE)) == (CAVE, 0)
    assert sites.current_site(travel(morning, leg(), RULES, Loaded()).party) == 0


def test_leaving_ends_weariness_and_needs_everyone_out():
    weary = explore(bare(), 6, OLD_SCHOOL).party
    left = sites.leave(weary, BARROW).party
    assert (effects(weary), effects(left), sites.current_site(left)) == ([WEARY.name], [], 0)
    with pytest.raises(Refused, match="Bring Bryn out first"):
        sites.leave(changed(weary, BRYN, spot=BEYOND), BARROW)


def test_a_day_with_a_turn_in_it_is_no_day_of_rest():
    def rests(party):
        day = resolution.resolve_day(party, Plan(DayKind.CAMP), OLD_SCHOOL, Loaded())
        return len(events_of(day, DayOfRest))

    assert (rests(stocked()), rests(explore(stocked()).party)) == (1, 0)


def test_a_night_ends_weariness():
    weary = explore(stocked(), 6, OLD_SCHOOL).party
    night = resolution.resolve_day(weary, Plan(DayKind.SITE), OLD_SCHOOL, Loaded())
    assert "Ash, Bryn and Cora are no longer weary from exploring." in told(night)
    assert effects(night.party) == []


def test_the_story_tells_of_a_short_effect_once():
    outcome = add_effect(bare(), (ASH,), Effect("Light", minutes=10)).then(explore, 2)
    assert [line.text for line in paragraph(Happenings(outcome.events))] == [
        "The party explored The Barrow for two turns.",
        "Ash came under the effect of Light.",
    ]


def test_a_day_has_only_so_many_turns():
    with pytest.raises(Refused, match="past 24 hours"):
        sites.take_turns(
            explore(bare()).party, Turns(BARROW, count=144), RULES, Loaded(), UNCHARTED
        )
