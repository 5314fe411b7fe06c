"""A stored campaign must go on rolling the same dice, so no key and no face here may change."""

import pytest

from rules.caving.orders import Orders
from rules.caving.rescue import Rescue, free
from rules.caving.sites import check_for_noise
from rules.core.abilities import PERCEPTION
from rules.core.dice import DiceSum, Purpose, SeededDice
from rules.core.formulas import Formula, Term
from rules.day import resolution
from rules.day.called import CalledCheck, call_check
from rules.state.choices import DayKind, Pace, Role
from rules.state.custom_rules import Chance, CustomRule, RuleCheck, StartEffect, When, Whom
from rules.state.effects import Effect
from rules.state.events.caving import RescueMethod
from rules.state.hexes import Hex
from rules.state.plan import Activity, Encounters, Evening, Plan, Pursuit, Quarry, Share
from rules.systems.fifth import rest
from rules.travel import encounters
from rules.world.atlas import Atlas, Location, Prominence
from rules.world.on_demand import Demand, roll_on_demand
from rules.world.prepared import World
from rules.world.tables import EncounterTable, TableRow
from tests.rules.builders import ASH, BRYN, CORA, ROLES, RULES, Loaded, changed, plan, stocked
from tests.rules.caving.builders import BARROW, CRAWL, explore, mishap, send
from tests.rules.systems import old_school
from tests.rules.world.builders import on

SEEDED = SeededDice(bytes.fromhex("5eed" * 4))
WOLVES = World(
    tables=(EncounterTable(9, "Wolves", (6,), (TableRow(1, 6, "1d4 wolves"),), ("forest",)),)
)


class Watched(Loaded):
    """Loaded, to reach each kind of roll, while noting what the seed would have given."""

    def __init__(self, **faces):
        super().__init__(**faces)
        self.seeded = []

    def roll(self, dice):
        self.seeded += [f"{face.key} = {face.value}" for face in SEEDED.roll(dice)]
        return super().roll(dice)


def a_long_march(dice):
    tracking = plan(
        terrain="forest", hours=9, roles=ROLES | {CORA: Role.TRACKER}, quarry=Quarry("A boar")
    )
    resolution.resolve_day(stocked(), tracking.but(weather=None), RULES, dice)


def a_second_day_of_snow(dice):
    party = stocked().with_today(yesterdays_weather="Steady snow")
    resolution.begin(party, Plan(weather=None), RULES.but(climate_key="arctic"), dice)


def an_ambush(dice):
    sneaking = plan(
        terrain="forest", hours=2, pace=Pace.SLOW, stealth=True, encounters=Encounters.FORCED
    )
    resolution.travel_leg(stocked(), sneaking, RULES, dice, WOLVES)


def an_old_school_rest(dice):
    party = old_school.company()
    party = party.with_characters(party.character(1).but(hp=1))
    for each in (old_school.plan(), old_school.plan().but(kind=DayKind.CAMP)):
        party = resolution.resolve_day(party, each, old_school.RULES, dice).party


def an_old_school_hunt(dice):
    hunting = Plan(DayKind.CAMP, activities={ASH: Activity(Pursuit.HUNT)})
    rules = old_school.RULES.but(night_checks=2)
    party = resolution.make_camp(old_school.company(), hunting, rules, dice).party
    party = encounters.roll_again(party, rules.but(rolls_reactions=False), dice).party
    resolution.finish_day(party.with_today(encounter=None), hunting, rules, dice)


def a_wrong_turn(dice):
    resolution.travel_leg(
        stocked(), plan(terrain="forest", hours=1), RULES.but(strays_when_lost=True), dice
    )


def a_dry_camp(dice):
    evening = Evening(water={ASH: Share.NONE})
    foraging = {BRYN: Activity(Pursuit.FORAGE)}
    resolution.resolve_day(
        stocked(), Plan(DayKind.CAMP, activities=foraging, evening=evening), RULES, dice
    )


def a_fall_and_a_rest(dice):
    call = CalledCheck((BRYN,), PERCEPTION, 40, damage=DiceSum(2, 4))
    hurt = call_check(stocked(), call, plan(), RULES, dice).party
    rest.short_rest(hurt, {BRYN: 2}, RULES, dice)


def a_lost_thing(dice):
    send(stocked(), CRAWL.but(feet=100), dice)


def a_rescue(dice):
    stuck = changed(send(stocked(), dice=mishap(4)).party, BRYN, strength=20)
    free(stuck, Rescue(CRAWL, Orders(), RescueMethod.PULLED), RULES, dice)


def two_turns_and_a_noise(dice):
    rules = RULES.but(wandering_turns=2)
    party = explore(stocked(), 2, rules, dice).party
    check_for_noise(party, BARROW, Orders(), rules, dice, World())


def a_day_of_house_rules(dice):
    tiring = CustomRule(7, "Tiring", When.HOUR, whom=Whom.ROLE, roll=RuleCheck())
    fever = StartEffect(Effect("Fever"), after=DiceSum(1, 4))
    bites = CustomRule(8, "Bites", whom=Whom.ONE_AT_RANDOM, roll=RuleCheck(dc=30), secret=True)
    omen = CustomRule(9, "Omen", When.NIGHT, whom=Whom.PARTY, roll=Chance(1))
    rules = (tiring, bites.but(on_failure=(fever,)), omen)
    ruleset = RULES.but(custom_rules=rules, encounter_chance=0)
    resolution.resolve_day(stocked(), plan(hours=1, terrain="road", pace=Pace.FAST), ruleset, dice)


def a_roll_on_demand(dice):
    for demand in (Demand(Formula((Term(2, 6), Term(1, 6)))), Demand(table=9)):
        roll_on_demand(demand, WOLVES.tables, 1, 2, dice)


def a_search(dice):
    cave = Location(70, Hex(1, 1), "Cave", prominence=Prominence.HIDDEN, found_by=Chance(30, 100))
    atlas = Atlas(locations=(cave,))
    searching = Plan(DayKind.CAMP, activities={ASH: Activity(Pursuit.SEARCH)})
    resolution.make_camp(on(atlas), searching, RULES, dice, World(atlas))


LOADED = {
    an_old_school_hunt: {"hunt": [1], "surprise": [1, 1, 1, 1]},
    a_long_march: {"navigate": [1, 1], "lost": [1]},
    a_wrong_turn: {"stray": [1]},
    an_ambush: {"encounter_hour": [1]},
    a_dry_camp: {"encounter": [100, 1]},
    a_lost_thing: {"cave": [1], "cave_save": [1], "mishap": [2]},
}
ROLLED = {
    a_search: ["1/camp/search/1/0/d20 = 2", "1/search for 70/find/1/0/d100 = 31"],
    a_long_march: [
        "1/dawn/wind/0/0/d20 = 1",
        "1/dawn/rain/0/0/d20 = 12",
        "1/dawn/temperature/0/0/d20 = 17",
        "1/hour 1/quarry/0/0/d20 = 9",
        "1/hour 1/navigate/1/0/d20 = 5",
        "1/hour 1/navigate/1/1/d20 = 7",
        "1/hour 1/track/3/0/d20 = 17",
        "1/hour 1/forage/2/0/d20 = 13",
        "1/hour 1/lost/0/0/d6 = 5",
        "1/hour 1/food/2/0/d6 = 5",
        "1/hour 1/water/2/0/d6 = 5",
        "1/hour 2/navigate/1/0/d20 = 18",
        "1/hour 2/navigate/1/1/d20 = 16",
        "1/mile 6/encounter/0/0/d100 = 37",
        "1/mile 12/encounter/0/0/d100 = 77",
        "1/mile 18/encounter/0/0/d100 = 36",
        "1/hour 9/march/1/0/d20 = 4",
        "1/hour 9/march/2/0/d20 = 5",
        "1/hour 9/march/3/0/d20 = 9",
        "1/mile 24/encounter/0/0/d100 = 20",
        "1/night/encounter/0/0/d100 = 41",
    ],
    a_second_day_of_snow: ["1/dawn/linger/0/0/d6 = 4", "1/dawn/weather/0/0/d20 = 4"],
    an_ambush: [
        "1/hour 1/encounter_hour/0/0/d2 = 2",
        "1/hour 1/navigate/1/0/d20 = 5",
        "1/hour 1/navigate/1/1/d20 = 7",
        "1/hour 1/threat/0/0/d20 = 1",
        "1/hour 1/sneak/1/0/d20 = 14",
        "1/hour 1/sneak/2/0/d20 = 10",
        "1/hour 1/sneak/3/0/d20 = 2",
        "1/hour 1/distance/0/0/d8 = 7",
        "1/hour 1/distance/0/1/d8 = 7",
        "1/leg 1 table 0 die 0/table/0/0/d6 = 6",
        "1/leg 1 table 0 count 0/how_many/0/0/d4 = 1",
    ],
    a_dry_camp: [
        "1/camp/forage/2/0/d20 = 7",
        "1/camp/food/2/0/d6 = 6",
        "1/camp/water/2/0/d6 = 3",
        "1/before the meal/encounter/0/0/d100 = 78",
        "1/meal/thirst/1/0/d20 = 17",
        "1/night/encounter/0/0/d100 = 41",
        "1/night/encounter_hour/0/0/d8 = 3",
        "1/night/threat/0/0/d20 = 5",
        "1/night/distance/0/0/d6 = 6",
        "1/night/distance/0/1/d6 = 4",
        "1/night/distance/0/2/d6 = 2",
        "1/night/distance/0/3/d6 = 1",
        "1/night/distance/0/4/d6 = 1",
        "1/night/distance/0/5/d6 = 2",
    ],
    a_fall_and_a_rest: [
        "1/check 1/called/2/0/d20 = 13",
        "1/check 1/damage/0/0/d4 = 3",
        "1/check 1/damage/0/1/d4 = 4",
        "1/short rest 1/hit_die/2/0/d8 = 7",
        "1/short rest 1/hit_die/2/1/d8 = 3",
    ],
    a_lost_thing: [
        "1/passage 902 stretch 1/cave/1/0/d6 = 5",
        "1/passage 902 stretch 1/cave_save/1/0/d20 = 13",
        "1/passage 902 stretch 1/mishap/1/0/d4 = 2",
        "1/passage 902 stretch 1/gear/1/0/d2 = 1",
    ],
    a_day_of_house_rules: [
        "1/dawn rule 8/pick/0/0/d3 = 1",
        "1/dawn rule 8/secret_rule/3/0/d20 = 10",
        "1/dawn rule 8 failure 0/amount/3/0/d4 = 3",
        "1/hour 1 rule 7/rule/1/0/d20 = 11",
        "1/night rule 9/chance/0/0/d6 = 3",
    ],
    an_old_school_rest: ["1/hour 1/forage/0/0/d6 = 5", "2/rest/heal/1/0/d3 = 3"],
    a_roll_on_demand: [
        "1/roll 2/on_demand/0/0/d6 = 4",
        "1/roll 2/on_demand/0/1/d6 = 4",
        "1/roll 2/on_demand/1/0/d6 = 6",
        "1/roll 2 table 0 die 0/table/0/0/d6 = 6",
        "1/roll 2 table 0 count 0/how_many/0/0/d4 = 2",
    ],
    an_old_school_hunt: [
        "1/hunt/hunt/0/0/d6 = 4",
        "1/hunt/surprise/0/0/d6 = 3",
        "1/hunt/surprise/0/1/d6 = 1",
        "1/hunt/distance/0/0/d4 = 2",
        "1/hunt/reaction/0/0/d6 = 3",
        "1/hunt/reaction/0/1/d6 = 6",
        "1/hunt 0 again 1/surprise/0/0/d6 = 6",
        "1/hunt 0 again 1/surprise/0/1/d6 = 5",
        "1/hunt 0 again 1/distance/0/0/d4 = 1",
        "1/day check 1/check_hour/0/0/d16 = 7",
        "1/hour 16/encounter/0/0/d6 = 3",
        "1/night/encounter/0/0/d6 = 2",
        "1/night check 2/encounter/0/0/d6 = 4",
    ],
    a_wrong_turn: ["1/the way/stray/1/0/d20 = 10", "1/the way/veer/0/0/d6 = 5"],
    two_turns_and_a_noise: [
        "1/cave 900 turn 2/wandering/0/0/d6 = 6",
        "1/cave 900 noise 1/wandering/0/0/d6 = 4",
    ],
    a_rescue: ["1/passage 902 stretch 1/pull/1/0/d4 = 1"],
}


@pytest.mark.parametrize("play", ROLLED)
def test_every_key_and_its_face_are_as_released(play):
    dice = Watched(**LOADED.get(play, {}))
    play(dice)
    assert dice.seeded == ROLLED[play]


def test_every_purpose_that_has_a_die_is_pinned():
    pinned = {roll.split("/")[2] for rolls in ROLLED.values() for roll in rolls}
    assert set(Purpose) - pinned == {Purpose.NOTICE}  # It is passive.
