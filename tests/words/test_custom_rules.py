import pytest

from campaign.words.custom_rules import rule_sentence
from campaign.words.rule_results import result_words
from rules.core.abilities import CheckKind, Skill
from rules.core.calendar import COMMON_MONTHS, Calendar
from rules.core.checks import Edge
from rules.core.dice import DiceSum
from rules.state.choices import DayKind, Role
from rules.state.custom_rules import (
    Basis,
    Chance,
    Change,
    ChangeStores,
    Conditions,
    CustomRule,
    EndEffects,
    Exhaust,
    Going,
    Heal,
    Hurt,
    Lack,
    LoseHours,
    PayWages,
    RollOnTable,
    RuleCheck,
    StartEffect,
    StopTheDay,
    Stuff,
    Unless,
    When,
    Whom,
)
from rules.state.effects import Effect
from rules.state.weather import Sky, Temperature, Wind
from tests.rules.builders import ASH, BRYN, RULES, bare

D4, TWO_D6, ONE = DiceSum(1, 4), DiceSum(2, 6), DiceSum(bonus=1)
ATHLETICS = CheckKind.of(Skill.ATHLETICS)
COLD = CustomRule(
    1,
    "Cold",
    When.HOUR,
    only_if=Conditions(temperatures=(Temperature.FREEZING,)),
    unless=Unless(has=("warm clothing",)),
    roll=RuleCheck(),
    on_failure=(Exhaust(),),
)


def said(ruleset=RULES, **parts):
    return rule_sentence(CustomRule(1, "A rule", **parts), bare(), ruleset).text


def test_a_rule_is_a_sentence_with_its_choices_in_bold():
    sentence = rule_sentence(COLD, bare(), RULES)
    assert "".join(f"*{e.text}*" if e.is_bold else e.text for e in sentence.parts) == (
        "*Each hour of travel* in *freezing* weather, *everyone* without *warm clothing* makes a "
        "*DC 10 Constitution save* or *gains a level of exhaustion*."
    )


@pytest.mark.parametrize(
    ("parts", "sentence"),
    [
        ({}, "At dawn, nothing happens."),
        (
            {"unless": Unless(has=("furs", "resists cold"), uses_up=("purifies water",))},
            "At dawn, everyone without furs or something that resists cold uses up a unit of "
            "something that purifies water.",
        ),
        (
            {
                "when": When.CALLED,
                "only_if": Conditions(conveyances=(Going.ON_FOOT,)),
                "whom": Whom.ONE_AT_RANDOM,
                "on_failure": (RollOnTable("Dreams"),),
            },
            "When the GM calls it while going on foot, one member at random is picked, and the GM "
            "rolls on the table “Dreams”.",
        ),
        (
            {
                "only_if": Conditions(terrains=("jungle", "coast", "swamp")),
                "whom": Whom.PEOPLE,
                "unless": Unless(covered_by=("net",), uses_up=("repellent",)),
                "roll": RuleCheck(dc=11),
                "on_failure": (StartEffect(Effect("Fever", blocks_recovery=True), D4),),
            },
            "At dawn in jungle or swamp or on the coast, each person who is not covered by net "
            "uses up a unit of repellent, or else makes a DC 11 Constitution save or catches "
            "Fever after 1d4 days (blocks recovery).",
        ),
        (
            {
                "when": When.NIGHT,
                "only_if": Conditions(effects=("Flux", "Fever")),
                "roll": RuleCheck(dc=13),
                "on_success": (EndEffects(("Flux", "Fever")),),
            },
            "Each night, everyone who has Flux or Fever makes a DC 13 Constitution save. "
            "On a success, they shake off Flux or Fever.",
        ),
        (
            {
                "every": 7,
                "whom": Whom.PARTY,
                "roll": Chance(2),
                "on_failure": (ChangeStores(Change.SPOIL, Stuff.FOOD, TWO_D6, 8),),
            },
            "At dawn every 7 days, there is a 2-in-6 chance that 2d6 pounds of food spoil.",
        ),
        (
            {"when": When.HEX, "whom": Whom.ANIMALS, "roll": Chance(8, 100)}
            | {"on_failure": (Hurt(D4),), "on_success": (Heal(ONE),)},
            "On entering a hex, each animal has an 8% chance to take 1d4 damage. "
            "Otherwise, they regain 1 hit point.",
        ),
        (
            {"when": When.CALLED, "roll": RuleCheck(ATHLETICS, 12, group=True)}
            | {"on_failure": (LoseHours(D4), Hurt(TWO_D6))},
            "When the GM calls it, everyone makes a DC 12 Athletics check as a group. "
            "On a failure, they take 2d6 damage, and the party loses 1d4 hours.",
        ),
        (
            {
                "when": When.HOUR,
                "only_if": Conditions(lack=Lack.NO_WATER),
                "roll": RuleCheck(dc=5, rise=1, armor_hinders=True),
                "on_failure": (Exhaust(most_a_day=3),),
            },
            "Each hour of travel while the party has no water, everyone makes a DC 5 Constitution "
            "save or gains a level of exhaustion (at most 3 a day). The DC rises by 1 with each "
            "hour of travel after the day’s first. Having medium or heavy armor gives "
            "disadvantage.",
        ),
        (
            {"whom": Whom.NAMED, "named": (ASH, BRYN), "unless": Unless(has=("charm",))}
            | {"on_failure": (StartEffect(Effect("Luck", edge=Edge.ADVANTAGE), days=2),)},
            "At dawn, each of Ash and Bryn, if they lack charm, gains Luck for 2 days "
            "(advantage on checks).",
        ),
        (
            {"whom": Whom.PARTY, "unless": Unless(has=("rope",)), "roll": RuleCheck(ATHLETICS)}
            | {"on_failure": (Hurt(D4),)},
            "At dawn, the party, unless anyone has rope, makes a DC 10 Athletics check, rolled by "
            "whoever is best at it. On a failure, everyone takes 1d4 damage.",
        ),
        (
            {"whom": Whom.PARTY, "only_if": Conditions(effects=("Flux",))}
            | {"on_failure": (LoseHours(D4),)},
            "At dawn, if anyone has Flux, the party loses 1d4 hours.",
        ),
        (
            {"whom": Whom.ROLE, "role": Role.FORAGER, "on_failure": (RollOnTable("Finds"),)},
            "At dawn, if a forager is there, the GM rolls on the table “Finds”.",
        ),
        (
            {"whom": Whom.PARTY, "on_failure": (PayWages(), LoseHours(ONE))},
            "At dawn, the party pays the wages that have built up and loses 1 hour.",
        ),
        (
            {
                "only_if": Conditions(
                    seasons=("Wet",),
                    days=(DayKind.CAMP,),
                    skies=(Sky.FOG, Sky.STORM),
                    winds=(Wind.STRONG,),
                ),
                "unless": Unless(uses_up=("candle",)),
            },
            "At dawn, in the wet season, on a day in camp, in fog or a storm and a strong wind, "
            "everyone uses up a unit of candle.",
        ),
    ],
)
def test_each_kind_of_rule_reads_as_english(parts, sentence):
    assert said(**parts) == sentence


def test_a_date_is_given_by_the_calendar_too():
    ruleset = RULES.but(calendar=Calendar.anchored(COMMON_MONTHS, 1, (None, 2, 1)))
    assert said(ruleset, when=When.DATE, date=30, on_failure=(StopTheDay("The ship sails!"),)) == (
        "On day 30 (30 March), the day stops with the note “The ship sails!”"
    )


def test_players_are_told_no_hidden_dc_or_table_or_note():
    results = (RollOnTable("Ambushes"), StopTheDay("Spring the trap"))
    rule = CustomRule(1, "Ford", roll=RuleCheck(ATHLETICS, 17, hides_dc=True), on_failure=results)
    assert rule_sentence(rule, bare(), RULES, for_players=True).text == (
        "At dawn, everyone makes an Athletics check. "
        "If anyone fails, the GM rolls on a table and the day stops."
    )


@pytest.mark.parametrize(
    ("result", "words"),
    [
        (Exhaust(2), "gains 2 levels of exhaustion"),
        (
            ChangeStores(Change.GAIN, Stuff.WATER, ONE, 4, basis=Basis.EACH_MEMBER),
            "the party gains half a gallon of water for each member",
        ),
        (
            ChangeStores(Change.GAIN, Stuff.WATER, D4, 8, "", Basis.AT_THE_COST_OF_ONE, "fuel"),
            "the party gains 1d4 gallons of water at the cost of a unit of fuel",
        ),
        (ChangeStores(Change.LOSE, Stuff.COINS, TWO_D6, 500), "the party loses 2d6 × 5 gp"),
        (ChangeStores(Change.SPOIL, Stuff.GEAR, ONE, thing="rope"), "1 unit of rope spoils"),
    ],
)
def test_a_result_has_words_of_its_own(result, words):
    assert result_words(result) == words


def test_stores_for_each_of_some_members_are_not_said_to_be_for_every_member():
    toll = (ChangeStores(Change.LOSE, Stuff.COINS, ONE, 100, basis=Basis.EACH_MEMBER),)
    assert said(on_failure=toll).endswith("the party loses 1 gp for each member.")
    for some in ({"roll": RuleCheck()}, {"whom": Whom.PEOPLE}):
        assert said(on_failure=toll, **some).endswith("the party loses 1 gp for each of them.")


def test_a_stop_with_nothing_left_to_stop_is_said_to_be_a_note():
    assert said(when=When.NIGHT, on_failure=(StopTheDay("Wolves!"),)) == (
        "Each night, the GM is alerted with the note “Wolves!”"
    )
