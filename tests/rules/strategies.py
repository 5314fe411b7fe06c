"""Any party, with any plan for its day."""

from hypothesis import strategies as st

from rules.core.abilities import Skill
from rules.core.checks import Cause, Edge, Reason
from rules.core.dice import SeededDice
from rules.custom.ready_made import turn_on
from rules.custom.starting import with_starting_rules
from rules.party.exhaustion import can_walk, clamped
from rules.state.character import Character, MemberKind, Presence, Size, Trait
from rules.state.choices import DayKind, Pace, Role
from rules.state.effects import Effect, EffectScope
from rules.state.gear import Gear
from rules.state.party import Party
from rules.state.plan import (
    Activity,
    Encounters,
    Evening,
    Leg,
    MapQuality,
    Plan,
    Pursuit,
    Quarry,
    Share,
)
from rules.state.presets import PRESETS
from rules.state.ruleset import Preset, Ruleset
from rules.state.terrains import TERRAINS
from rules.state.today import Toil
from rules.state.weather import Sky, Temperature, Weather
from rules.systems.old_school.system import OLD_SCHOOL
from rules.travel.departure import Overloaded, depart
from tests.rules.presets import FIFTH_PRESETS

scores = st.integers(3, 20)
edges = st.sampled_from(Edge)
seldom = st.sampled_from([False, False, False, True])
dice = st.builds(SeededDice, st.binary(min_size=4, max_size=4))
reasons = st.builds(Reason, st.just(Cause.NAMED), edges, st.integers(-5, 5))
rulesets = st.builds(
    Ruleset.but,
    st.sampled_from(list(FIFTH_PRESETS.values())),
    encounter_chance=st.sampled_from([0, 5, 33]),
    variant_encumbrance=seldom,
)
effects = st.builds(
    Effect, st.just("Fever"), st.sampled_from(EffectScope), edges, st.integers(-3, 3), seldom
)


def characters(number):
    return st.builds(
        Character,
        st.just(number),
        st.just(f"Member {number}"),
        kind=st.sampled_from([MemberKind.ADVENTURER] if number == 1 else MemberKind),
        presence=st.sampled_from([Presence.HERE] * 5 + [Presence.AWAY] * (number > 1)),
        size=st.sampled_from([Size.MEDIUM, Size.MEDIUM, Size.TINY, Size.LARGE]),
        constitution=scores,
        wisdom=scores,
        skill_bonuses=st.fixed_dictionaries({Skill.SURVIVAL: st.integers(0, 6)}),
        hp=st.integers(0, 10),
        exhaustion=st.integers(0, 5),
        hunger=st.integers(0, 12),
        effects=st.lists(effects, max_size=1).map(tuple),
        traits=st.lists(st.sampled_from(Trait), max_size=3, unique=True).map(tuple),
        favored=st.sampled_from([(), (), ("swamp", "forest")]),
    ).map(lambda character: clamped(character, Ruleset()))


@st.composite
def parties(draw, characters=characters):
    members = tuple(draw(characters(n)) for n in range(1, draw(st.integers(1, 5)) + 1))
    holders = st.sampled_from([None, *(each.number for each in members)])
    gear = [Gear(10, "Boat", seats=5)]
    for number in range(11, 11 + 2 * draw(st.integers(1, 3)), 2):
        food = Gear(number, "Food", draw(holders), food=8, private=draw(seldom))
        cask = Gear(number + 1, "Cask", draw(holders), capacity=64, private=draw(seldom))
        gear += [food.with_food(draw(st.integers(0, 80))), cask.but(water=draw(st.integers(0, 64)))]
    return Party(members, tuple(gear), next_number=100)


@st.composite
def plans(draw, party):
    """Whoever cannot walk is carried, and the first member navigates, so that most legs start."""
    numbers = [each.number for each in party.characters]

    def by_member(values):
        return st.dictionaries(st.sampled_from(numbers), values)

    lame = tuple(each.number for each in party.active if not can_walk(each, Ruleset()))
    leg = Leg(
        terrain=draw(st.sampled_from(TERRAINS)).key,
        pace=draw(st.sampled_from(Pace)),
        hours=draw(st.integers(1, 18)),
        roles=draw(by_member(st.sampled_from(Role))) | {1: Role.NAVIGATOR},
        carried=lame,
        river=draw(seldom),
        night=draw(seldom),
        stealth=draw(seldom),
        known_way=1 in lame,
        chart=draw(st.sampled_from(MapQuality)),
        quarry=draw(st.none() | st.just(Quarry("Elk", 2))),
        encounters=draw(st.sampled_from(Encounters)),
    )
    shares = by_member(st.sampled_from(Share))
    chores = st.builds(Activity, st.sampled_from([Pursuit.FORAGE, Pursuit.COOK]))
    can_travel = len(lame) < len(party.active)
    return Plan(
        kind=DayKind.TRAVEL if can_travel and not draw(seldom) else DayKind.CAMP,
        weather=draw(st.none() | st.builds(Weather, st.sampled_from(Sky), st.booleans())),
        leg=leg,
        activities=draw(by_member(chores)),
        evening=Evening(draw(shares), draw(shares), fresh_water=draw(seldom)),
    )


games = parties().flatmap(lambda party: st.tuples(st.just(party), plans(party)))


def old_school_characters(number):
    """Any of them may be fragile, starving or slow."""
    return st.builds(
        OLD_SCHOOL.blank_sheet.but,
        number=st.just(number),
        name=st.just(f"Member {number}"),
        kind=st.sampled_from([MemberKind.ADVENTURER] if number == 1 else MemberKind),
        presence=st.sampled_from([Presence.HERE] * 5 + [Presence.AWAY] * (number > 1)),
        size=st.sampled_from([Size.MEDIUM, Size.MEDIUM, Size.TINY, Size.LARGE]),
        speed=st.sampled_from([120, 120, 60, 240]),
        max_hp=st.just(8),
        hp=st.integers(1, 8),
        hunger=st.sampled_from([0, 0, 2, 6]),
    )


@st.composite
def old_school_days(draw):
    """At any point of the week, with Thirst, Hunger and some other ready-made rules."""
    party = draw(parties(old_school_characters))
    plan, toil = draw(plans(party)), Toil(draw(st.integers(0, 7)), marched=draw(seldom))
    weather = st.builds(
        Weather, st.sampled_from(Sky), noted_temperature=st.sampled_from(Temperature)
    )
    plan = plan.but(weather=draw(st.none() | weather))
    leg = Leg(
        terrain=draw(st.sampled_from([plan.leg.terrain, "desert"])),
        hours=min(plan.leg.hours, 12),
        river=plan.leg.river,
        night=plan.leg.night,
        encounters=plan.leg.encounters,
        presses_on=toil.marched,
    )
    chores = st.builds(Activity, st.sampled_from(OLD_SCHOOL.pursuits))
    activities = draw(
        st.dictionaries(st.sampled_from([e.number for e in party.characters]), chores)
    )
    ruleset = with_starting_rules(PRESETS[Preset.OLD_SCHOOL]).but(
        water_only_where_dry=draw(st.booleans()),
        dies_at_zero=not draw(seldom),
        night_checks=draw(st.integers(0, 2)),
        forage_in_six=draw(st.sampled_from([1, 5])),
    )
    for key in draw(st.lists(st.sampled_from(_HAZARDS), max_size=2)):
        ruleset = turn_on(ruleset, key, party.day)
    party, plan = party.with_today(toil=toil), plan.but(leg=leg, activities=activities)
    try:
        depart(party, leg, ruleset, None)
    except Overloaded:
        plan = plan.but(kind=DayKind.CAMP)
    return party, plan, ruleset


_HAZARDS = ("extreme_cold", "freezing_night", "extreme_heat", "bad_water", "biting_insects")
fifth_days = st.tuples(games, rulesets).map(lambda drawn: (*drawn[0], drawn[1]))
# By game system: a party, its plan and its ruleset.
DAYS = {"fifth": fifth_days, "old_school": old_school_days()}
