"""An encounter's surprise, distance and reaction, rolling it again, and how it ends."""

import msgspec
import pytest

from campaign.words.encounters import encounter_rolls
from campaign.words.paragraph.days import paragraph
from campaign.words.paragraph.happenings import Happenings
from rules.core.errors import Refused
from rules.day import resolution
from rules.state.encounter import Encounter, Moment, Threat
from rules.state.events.travel import EncounterChoice
from rules.state.meetings import Record
from rules.state.plan import Encounters
from rules.state.secrets import known_to_players
from rules.state.sightings import Reaction, Unit
from rules.travel import encounters
from rules.world.prepared import World
from rules.world.tables import EncounterTable, TableRow
from tests.rules import builders
from tests.rules.builders import Loaded, told
from tests.rules.systems import old_school

FORCED = {"encounters": Encounters.FORCED, "encounter_hour": 3}
FINDS = World(
    tables=(
        EncounterTable(
            9,
            "Finds",
            (6,),
            (TableRow(1, 6, "A dead explorer", is_happening=True),),
            ("grassland",),
        ),
    )
)
NOWHERE = World()


def old(world=NOWHERE, **faces):
    plan = old_school.plan(**FORCED)
    return resolution.travel_leg(
        old_school.company(), plan, old_school.RULES, Loaded(**faces), world
    )


def fifth(terrain="grassland", world=NOWHERE, **faces):
    plan = builders.plan(terrain=terrain, **FORCED)
    return resolution.travel_leg(builders.stocked(), plan, builders.RULES, Loaded(**faces), world)


def as_players_hear(outcome, choice=EncounterChoice.GO_ON):
    records = [Record(outcome.events), Record(encounters.settle(outcome.party, choice).events)]
    known = known_to_players(records, hide_dcs=False)
    return " ".join(line.text for line in paragraph(Happenings(known)))


@pytest.mark.parametrize(
    ("faces", "yards", "story"),
    [
        ([3, 3], 240, "At hour 3, the party encountered orcs."),
        ([2, 3], 40, "Orcs surprised the party at hour 3."),
        ([3, 2], 40, "At hour 3, the party surprised orcs."),
        ([1, 2], 40, "At hour 3, the party ran into orcs, to the surprise of both."),
    ],
)
def test_each_side_is_surprised_on_its_own_die_and_they_always_meet(faces, yards, story):
    outcome = old(surprise=faces).then(encounters.name_threat, Threat("orcs"))
    distance = outcome.party.today.encounter.distance
    assert (distance.length, distance.unit) == (yards, Unit.YARDS)
    assert as_players_hear(outcome).startswith(story)


def test_the_ledger_explains_every_die():
    lines = told(old(surprise=[5, 1], distance=[3], reaction=[2, 3]))
    start = lines.index("An encounter at hour 3. The other side is surprised.")
    assert lines[start + 1 :] == [
        "Surprise, 2-in-6: 5 for the party, and 1 for the other side.",
        "Distance, 1d4: 3, × 10 = 30 yards.",
        "Reaction, 2d6: 2 + 3 = 5, hostile.",
    ]


def test_reactions_run_from_attack_to_friendship():
    bands = ["attacks", *["hostile"] * 3, *["uncertain"] * 3, *["indifferent"] * 3, "friendly"]
    assert [Reaction.on(total) for total in range(2, 13)] == bands


@pytest.mark.parametrize(
    ("terrains", "farthest"),
    [
        ("grassland desert arctic", 360),
        ("coast hills", 200),
        ("forest jungle dense_jungle swamp", 160),
        ("mountains", 400),
    ],
)
def test_5e_distances_go_by_terrain(terrains, farthest):
    for terrain in terrains.split():
        met = fifth(terrain).party.today.encounter
        assert (met.distance.length, met.distance.unit, met.reaction) == (farthest, Unit.FEET, None)


@pytest.mark.parametrize("meet", [old, fifth])
def test_nobody_is_surprised_by_a_dead_explorer(meet):
    outcome = meet(world=FINDS, surprise=[1, 1], threat=[20])
    assert told(outcome)[-2] == "An encounter at hour 3: A dead explorer."
    assert outcome.party.today.encounter.reaction is None
    assert as_players_hear(outcome).startswith("At hour 3, the party came upon something.")


def test_rolling_again_keeps_the_time_and_nothing_that_was_said_of_the_first():
    first = old(FINDS).then(encounters.name_threat, Threat("orcs"))
    party = first.then(encounters.note_ending, "They fled.").party
    again = encounters.roll_again(party, old_school.RULES, Loaded(surprise=[1], reaction=[1, 1]))
    met = again.party.today.encounter
    assert (met.hour, met.hours_left, met.noticed, met.reaction) == (3, 5, False, Reaction.ATTACKS)
    assert (met.threat.name, met.rolled, met.ending) == ("", "", "")


def test_one_that_players_were_shown_is_not_rolled_again():
    party = encounters.show(old().party, Moment.LEG, 3).party
    with pytest.raises(Refused, match="have been shown"):
        encounters.roll_again(party, old_school.RULES, Loaded())


@pytest.mark.parametrize(
    ("stealth", "is_shown", "choice", "is_told"),
    [
        (1, False, EncounterChoice.GO_ON, True),
        (1, False, EncounterChoice.CAMP, True),
        (1, False, EncounterChoice.IGNORE, False),
        (20, False, EncounterChoice.GO_ON, False),
        (20, True, EncounterChoice.IGNORE, True),
    ],
)
def test_players_hear_the_ending_only_of_what_they_know(stealth, is_shown, choice, is_told):
    outcome = fifth(threat=[stealth]).then(encounters.note_ending, "it slunk off")
    outcome = outcome.then(encounters.show, Moment.LEG, 3) if is_shown else outcome
    assert ("It slunk off." in as_players_hear(outcome, choice)) is is_told


def test_at_a_site_it_is_near_and_going_on_moves_nobody():
    party, rules = old_school.company(), old_school.RULES
    party = encounters.begin_at_site(party, 7, 4, party.active, rules, Loaded(surprise=[1])).party
    distance = party.today.encounter.distance
    assert (distance.length, distance.unit) == (120, Unit.FEET)
    after = resolution.resume(party, EncounterChoice.GO_ON, old_school.plan(), rules, Loaded())
    assert after.party == old_school.company()


def test_one_stored_before_distances_were_rolled_is_told_and_can_be_rolled_again():
    stored = {"moment": "leg", "hour": 3, "threat_face": ["threat", 20, 9], "sentry": None}
    met = msgspec.convert(stored, Encounter)
    assert [each.text for each in encounter_rolls(met)] == [
        "The threat’s Stealth: 9. Nobody is keeping watch. It goes unnoticed."
    ]
    party = builders.stocked().with_today(encounter=met)
    again = encounters.roll_again(party, builders.RULES, Loaded()).party.today.encounter
    assert again.distance.length == 360
