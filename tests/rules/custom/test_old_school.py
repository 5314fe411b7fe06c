from fractions import Fraction

import pytest

from campaign.words.custom_rules import rule_sentence
from rules.core.abilities import MORALE, STEALTH, Ability, Against, CheckKind
from rules.core.checks import Edge
from rules.core.dice import DiceSum
from rules.custom import book
from rules.custom.doubts import doubts_about
from rules.custom.holdings import Holdings
from rules.custom.ready_made import on_offer
from rules.day.risks import day_risks
from rules.day.runs import Run, go_on
from rules.state.custom_rules import Exhaust, Hurt, RuleCheck, When, Whom
from rules.state.events.custom import RuleAsked
from rules.state.events.evening import RunStopped, StopReason
from rules.world.prepared import UNCHARTED
from tests.rules.builders import ASH, BRYN, RULES, Loaded, changed, events_of, stocked, told
from tests.rules.custom.builders import (
    FREEZING,
    OLD,
    camping,
    day,
    flat,
    old_hands,
    rule,
    under,
    using,
    walking,
)

DEATH = CheckKind.versus(Against.DEATH)


def fed():
    return stocked(*old_hands().characters)


def ours(*results, **fields):
    return under(rule(When.DAWN, *results, **fields), ruleset=OLD)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("thirst", "everyone who went without water takes 1d4 damage (rolled for each)."),
        (
            "extreme_heat",
            "makes a save against death or takes 1d4 damage (rolled for each, at most 3 times "
            "a day). Having medium or heavy armor gives −2.",
        ),
        ("bad_water", "catches Flux after 1d4 days (−2 on checks, blocks recovery)."),
    ],
)
def test_ready_made_rules_speak_old_school(key, words):
    assert rule_sentence(on_offer(OLD)[key].rules[0], fed(), OLD).text.endswith(words)


def test_a_rule_of_5e_is_adapted_as_it_arrives():
    roll = RuleCheck(STEALTH, 18, rise=2, edge=Edge.DISADVANTAGE, hides_dc=True)
    theirs = rule(When.HOUR, Exhaust(2, 3), number=9, whom=Whom.ROLE, roll=roll)
    assert book.with_rule(OLD, theirs).custom_rules[-1] == theirs.but(
        whom=Whom.ONE_AT_RANDOM,
        roll=RuleCheck(CheckKind(Ability.DEXTERITY), bonus=-2),
        on_failure=(Hurt(DiceSum(2, 4), for_each=True, most_a_day=2),),
    )


def test_in_5e_a_minus_becomes_a_higher_dc():
    theirs = rule(roll=RuleCheck(DEATH, bonus=-2))
    assert book.with_rule(RULES, theirs).custom_rules[0].roll == RuleCheck(dc=12)


def test_cold_hurts_at_most_three_times_a_day():
    cold = using("extreme_cold", ruleset=OLD)
    outcome = day(fed(), cold, walking(FREEZING), rule=[1] * 24, amount=[1] * 24)
    assert [each.hp for each in outcome.party.characters] == [3, 3, 3]


def test_a_minus_counts_in_the_roll_and_in_its_odds():
    ruleset = ours(Hurt(flat(1)), roll=RuleCheck(DEATH, bonus=-2))
    assert day_risks(fed(), camping(), ruleset).each[0].fails == Fraction(15, 20)
    lines = told(day(fed(), ruleset, rule=[15, 16]))
    assert "Ours: Ash fails the save against death." in lines


def test_only_those_with_morale_are_asked_for_it():
    ruleset = ours(Hurt(flat(1)), roll=RuleCheck(MORALE))
    (doubt,) = doubts_about(ruleset.custom_rules[0], Holdings(fed(), ruleset, UNCHARTED))
    assert doubt.rules_it_out
    assert doubt.text.startswith("Nobody that it asks has morale.")
    outcome = day(changed(fed(), BRYN, morale=7), ruleset, rule=[4, 4])
    (asked,) = events_of(outcome, RuleAsked)
    assert [who.name for who in asked.who] == [who.name for who in asked.failed] == ["Bryn"]


def test_damage_that_could_kill_by_day_is_warned_of():
    ruleset = ours(Hurt(DiceSum(1, 4, 1)), roll=RuleCheck(DEATH))
    risks = day_risks(changed(fed(), ASH, hp=5), camping(), ruleset)
    assert ([who.name for who in risks.could_kill], risks.kills_by_day) == (["Ash"], True)


def test_a_rule_can_kill_everyone_on_the_march():
    ruleset = under(rule(When.HOUR, Hurt(flat(3)), Hurt(flat(1))), ruleset=OLD)
    party = day(fed(), ruleset, walking()).party
    assert all(each.dead for each in party.characters)


@pytest.mark.parametrize(("damage", "reason"), [(1, StopReason.WOUND), (6, StopReason.DEATH)])
def test_a_run_stops_at_the_first_wound(damage, reason):
    (only,) = go_on(fed(), Run(walking(), 5), ours(Hurt(flat(damage))), Loaded())
    assert events_of(only, RunStopped)[0].halt is reason
