"""What holds whatever rules a GM writes."""

from collections import Counter
from fractions import Fraction
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.checks import Check
from rules.core.dice import Face
from rules.core.errors import Refused
from rules.core.rolls import Roll
from rules.custom.secrets import known_party, known_ruleset
from rules.day import planning, resolution
from rules.day.risks import day_risks
from rules.day.unattended import play_unattended, quietly
from rules.party.soundness import faults_of
from rules.state.character import Presence
from rules.state.custom_rules import Exhaust, RuleCheck, When
from rules.state.events.custom import RuleAsked
from rules.state.events.travel import EncounterChoice
from rules.state.meetings import Record
from rules.state.own_dice import OwnDice, WaitingForDice
from rules.state.plan import LegRefused
from rules.state.secrets import known_to_players
from rules.systems.games import system_of
from rules.systems.system import Feature
from rules.world.prepared import UNCHARTED
from tests.rules import strategies
from tests.rules.builders import events_of
from tests.rules.custom.builders import OLD, rule, walking
from tests.rules.custom.strategies import SECRET, rule_books, with_tagged_gear
from tests.rules.strategies import dice, games, parties

# An hourly rule can stop each hour, and each other moment can be stopped once.
MOST_STEPS = 60
# A last save, whose odds show whether what came before it was counted.
PROBE = rule(When.AFTER_MEAL, Exhaust(), number=99, roll=RuleCheck(dc=12))
rulesets = strategies.rulesets | st.just(OLD)


def fit_for(party, ruleset):
    """With morale for some, and no exhaustion in a game that has none."""
    if system_of(ruleset).has(Feature.EXHAUSTION):
        return party
    sheets = (e.but(exhaustion=0, morale=7 if e.number % 2 else None) for e in party.characters)
    return party.with_characters(*sheets)


def playing(ruleset, *rules):
    return ruleset.but(custom_rules=tuple(map(system_of(ruleset).custom_rules.adapted, rules)))


def steps_of_a_day(party, plan, ruleset, source):
    """As a GM plays it, who goes on from every stop and takes every way out."""
    steps, first_day = [], party.day
    while party.day == first_day and party.active:
        assert len(steps) < MOST_STEPS
        try:
            if party.today.encounter:
                step = resolution.resume(party, EncounterChoice.CAMP, plan, ruleset, source)
            else:
                step = resolution.resolve_day(party, plan, ruleset, source)
        except LegRefused as refusal:
            plan = planning.with_leg(party, plan, refusal.remedy)
            continue
        except Refused:
            step = resolution.finish_day(party, plan, ruleset, source)
        plan, party = planning.carry_over(plan, party, step.party), step.party
        steps.append(step)
    return steps


# Many random rules touch nobody.
@settings(max_examples=3 * settings().max_examples)
@given(games, rulesets, rule_books(5), dice, st.data())
def test_the_day_ends_nothing_goes_below_zero_and_no_secret_gets_out(
    game, ruleset, book, source, data
):
    party, plan = data.draw(with_tagged_gear(fit_for(game[0], ruleset))), game[1]
    ruleset = playing(ruleset, *book)
    for _ in range(2):
        steps = steps_of_a_day(party, plan, ruleset, source)
        for party in (each.party for each in steps):
            assert faults_of(party, ruleset) <= faults_of(game[0], ruleset)
            assert min(party.purse, party.today.found_water, party.today.delay) >= 0
            for line in party.gear:
                assert min(line.quantity, line.food_left, line.water, line.room) >= 0
            assert not any(e.secret for each in known_party(party).characters for e in each.coming)
            assert SECRET not in repr((known_party(party), known_ruleset(party, ruleset)))
        known = known_to_players([Record(each.events) for each in steps], hide_dcs=False)
        assert SECRET not in repr(known)
        assert "secret_rule" not in repr(known)


@given(games, rule_books(3), rulesets, dice)
def test_no_player_is_asked_for_a_secret_rules_dice(game, book, ruleset, source):
    party, plan = game
    ruleset, answers = playing(ruleset, *book), {}
    secret = [f"rule {each.number}" for each in book if each.secret]
    while True:
        try:
            steps_of_a_day(party, plan, ruleset, OwnDice(range(1, 9), answers, source))
            break
        except WaitingForDice as waiting:
            answers |= {key: None for each in waiting.pending_rolls for key in each.keys}
    assert not [key for key in answers for place in secret if place in key]


class Unknown(Exception):
    pass


class SoFar:
    """Knows some faces, and stops the day at the first handful that it does not."""

    def __init__(self, faces):
        self.faces = faces

    def roll(self, thrown):
        if unknown := [die for die in thrown if die.key not in self.faces]:
            first = unknown[0]
            raise Unknown(
                [e for e in unknown if e.about is first.about] if first.about else [first]
            )
        return [Face(die.key, die.sides, self.faces[die.key]) for die in thrown]


def falls_of(handful):
    """Every fall, counted. Of those that a check cannot tell apart, one stands for all."""
    check, falls = handful[0].about, {}
    for values in product(*(range(1, die.sides + 1) for die in handful)):
        faces = tuple(Face(die.key, die.sides, n) for die, n in zip(handful, values, strict=True))
        kind = Roll(check, faces).passed if isinstance(check, Check) else values
        falls.setdefault(kind, []).append({each.key: each.value for each in faces})
    total = sum(map(len, falls.values()))
    return [(Fraction(len(alike), total), alike[0]) for alike in falls.values()]


def every_day(party, plan, ruleset, faces, chance):
    try:
        yield chance, play_unattended(party, plan, ruleset, SoFar(faces), UNCHARTED)
    except Unknown as unknown:
        for share, more in falls_of(unknown.args[0]):
            yield from every_day(party, plan, ruleset, faces | more, chance * share)


@given(parties(), rulesets, rule_books(2), st.sampled_from([0, 7]), st.data())
def test_the_odds_are_those_of_every_fall_of_the_dice(party, ruleset, book, hours_before, data):
    alone, *others = fit_for(party, ruleset).characters
    party = party.with_characters(
        alone.but(traits=()), *(e.but(presence=Presence.AWAY) for e in others)
    )
    party = data.draw(with_tagged_gear(party)).with_today(hours=hours_before).but(empty_handed=True)
    ruleset, plan = playing(ruleset, *book, PROBE), quietly(walking(hours=2))
    failing = Counter()
    for chance, outcome in every_day(party, plan, ruleset, {}, Fraction(1)):
        failing.update({e.by.number: chance for e in events_of(outcome, RuleAsked) if e.failed})
    risks = day_risks(party, plan, ruleset, work=10_000)
    assert risks.exact
    assert {each.rule.number: each.fails for each in risks.each if each.fails} == failing
