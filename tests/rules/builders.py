"""A small company, and dice that do as a test says."""

from campaign import words
from rules.core.abilities import Skill, Training
from rules.core.dice import Face
from rules.day.evening import EVENING
from rules.day.phases import Day, play
from rules.party.catalog import CATALOG
from rules.party.conveyance_catalog import CONVEYANCES
from rules.party.conveyances import add_conveyances
from rules.party.inventory import acquire
from rules.state.choices import Role
from rules.state.party import Party
from rules.state.plan import Leg, Plan
from rules.state.ruleset import Ruleset
from rules.survival.outfitting import stock_up
from tests.rules.factories import MemberFactory

ASH, BRYN, CORA = 1, 2, 3
COMPANY = (
    MemberFactory(number=ASH, name="Ash", wisdom=16, skills={Skill.SURVIVAL: Training.PROFICIENT}),
    MemberFactory(number=BRYN, name="Bryn", roster_order=1, wisdom=14, level=4, max_hp=24),
    MemberFactory(
        number=CORA,
        name="Cora",
        roster_order=2,
        wisdom=12,
        skills={Skill.PERCEPTION: Training.PROFICIENT},
    ),
)
ROLES = {ASH: Role.NAVIGATOR, BRYN: Role.FORAGER, CORA: Role.SENTRY}
RULES = Ruleset()


class Loaded:
    """Gives each purpose its listed faces in turn, then a die's highest face."""

    def __init__(self, **faces):
        self.faces = {purpose: list(each) for purpose, each in faces.items()}

    def roll(self, dice):
        return [Face(die.key, die.sides, self.next_face(die)) for die in dice]

    def next_face(self, die):
        waiting = self.faces.get(die.purpose)
        return waiting.pop(0) if waiting else die.sides


def bare(*characters):
    characters = characters or COMPANY
    return Party(characters, next_number=max(each.number for each in characters) + 1)


def stocked(*characters):
    return stock_up(bare(*characters)).party


def changed(party, number, **fields):
    return party.with_characters(party.character(number).but(**fields))


def given(party, name, count=1, holder=None):
    return acquire(party, CATALOG[name], count, [holder], None).party


def having(party, conveyance, count=1):
    return add_conveyances(party, CONVEYANCES[conveyance], count, RULES).party


def line_of(party, name, holder=None):
    (line,) = (each for each in party.gear if (each.name, each.holder) == (name, holder))
    return line


def leg(**fields):
    return Leg(**{"roles": ROLES} | fields)


def plan(**leg_fields):
    return Plan(leg=leg(**leg_fields))


def events_of(outcome, kind):
    return [event for event in outcome.events if isinstance(event, kind)]


def told(outcome):
    return [line.text for line in words.tell(outcome.events)]


def spend_evening(party, evening, ruleset, dice):
    return play(party, EVENING, Day(Plan(evening=evening), ruleset, dice))
