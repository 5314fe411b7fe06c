import pytest

from campaign.words.paragraph.days import gist, is_quiet, paragraph, quiet_paragraph
from campaign.words.paragraph.figures import telling_figures
from campaign.words.paragraph.happenings import Happenings
from campaign.words.travel import ground
from rules.core.dice import Face
from rules.core.units import MILE
from rules.core.value import Who
from rules.state.character import Presence
from rules.state.choices import DayKind, Direction, Pace
from rules.state.effects import Effect
from rules.state.encounter import Encounter, Moment
from rules.state.events import caving
from rules.state.events.camp import Healing, LeadSet, ShortRested
from rules.state.events.evening import (
    Ate,
    DayEnded,
    DayOfRest,
    MealSource,
    Recovery,
    Rested,
    Serving,
    WaterLeftBehind,
    Woke,
)
from rules.state.events.gear import PurseAdjusted
from rules.state.events.party import (
    Died,
    EffectBegan,
    EffectEnded,
    ExhaustionCause,
    ExhaustionChanged,
    HitPointsChanged,
    PresenceChanged,
    Raised,
)
from rules.state.events.travel import EncounterBegan, Foraged, ThreatSeen, Traveled
from rules.state.events.world import Ending, Reached
from rules.state.hexes import Hex
from rules.state.party import Lead, LeadKind

ALL = ASH, BRYN, CORA, DOV = [Who(n, e) for n, e in enumerate(("Ash", "Bryn", "Cora", "Dov"))]
LEG = Traveled(Direction.NORTH, "Forest", Pace.NORMAL, *[False] * 4, 8, 0, 24 * MILE, None, (), ())
END = DayEnded(DayKind.TRAVEL, 0, 0, 80, 80, {who.number: 0 for who in ALL})
TOWN = END.but(kind=DayKind.TOWN)
HEX = Hex(5, 7)
GOBLINS = ThreatSeen(Moment.LEG, 3, "Goblins", unseen=False, noticed=False)


def told(*events):
    return " ".join(line.text for line in paragraph(Happenings(events)))


def meal(water=8, ordered=8):
    food = tuple(Serving(who, 8, 8, 8) for who in ALL)
    return Ate(MealSource.CARRIED, False, food, tuple(Serving(e, 8, ordered, water) for e in ALL))


def thirst(who, before=0, after=1):
    return ExhaustionChanged(who, before, after, ExhaustionCause.THIRST)


@pytest.mark.parametrize(
    ("events", "line"),
    [
        ([LEG, meal(), END], "A quiet day of travel through forest."),
        ([LEG, meal(water=4, ordered=4), END], "A quiet day of travel through forest."),
        ([LEG.but(hours=10, river=True), END], "A long but quiet day of travel by river."),
        ([TOWN], "A quiet day in town."),
    ],
)
def test_a_quiet_day_is_one_line(events, line):
    assert (told(*events), is_quiet(Happenings(events))) == (line, True)


def test_a_day_under_way_is_not_yet_quiet():
    assert told(LEG) == "The party traveled through forest for eight hours."


def test_what_mattered_leads_and_legs_are_summed():
    events = [
        LEG.but(hours=3),
        ThreatSeen(Moment.LEG, 3, "a sow boar", unseen=False, noticed=False),
        HitPointsChanged(BRYN, 24, 20),
        HitPointsChanged(BRYN, 20, 13),
        LEG.but(hours=5, terrain="Forest and Hills"),
        Reached(HEX, "", None),
        Rested((Recovery(BRYN, 11, 0),)),
        END,
    ]
    assert told(*events) == (
        "A sow boar surprised the party at hour 3. Bryn lost 11 hit points, and slept them off. "
        f"The party traveled through forest and hills for eight hours, and camped in hex {HEX}."
    )


def test_a_tables_sentence_is_not_made_a_subject():
    seen = ThreatSeen(Moment.LEG, 2, "The bridge is out", unseen=False, noticed=False)
    assert told(seen) == "Something surprised the party at hour 2: the bridge is out."


def test_a_bad_day_is_told_once_for_everyone():
    assert told(meal(water=0), *map(thirst, ALL), END) == (
        "There was no water. Everyone gained a level of exhaustion from thirst."
    )
    assert told(meal(), *map(thirst, ALL[1:]), END).startswith("Everyone but Ash gained")


def test_a_death_comes_first_with_its_cause():
    events = [meal(water=0), thirst(ASH, 1, 3), thirst(BRYN), thirst(CORA, 4, 6), Died(CORA), END]
    assert told(*events) == (
        "Cora died of thirst. There was no water. Ash gained two levels of exhaustion, "
        "and Bryn one, from thirst, which left Ash at level 3."
    )
    assert figures(*events) == ["Cora died", "Ash at exhaustion 3", "−4 lb food eaten"]


def test_a_place_that_is_found_and_reached_is_named_once():
    found = LeadSet(Lead(1, "The old mill", LeadKind.LOCATION), new=True)
    assert told(LEG, found, Reached(HEX, "The old mill", Ending.ARRIVED), END) == (
        f"The party reached the old mill ({HEX}), after eight hours through forest."
    )


def test_those_who_went_the_same_way_underground_share_a_sentence():
    exits = [
        caving.Emerged(who, passage, chamber, through=True)
        for passage, chamber in (("The Throat", "Porch"), ("the crawl", "Gallery"))
        for who in (ASH, BRYN)
    ]
    assert told(*exits, caving.Emerged(CORA, "The Throat", "", through=False)) == (
        "Ash and Bryn got through The Throat and the crawl, to Gallery. "
        "Cora backed out of The Throat."
    )


def test_only_a_crossing_the_other_way_is_told_as_going_back():
    there, back = (caving.Emerged(ASH, "the crawl", end, through=True) for end in ("Gallery", ""))
    assert told(there, back) == "Ash got through the crawl, and back to the open air."
    assert told(there, caving.Moved(ASH, ""), there) == "Ash got through the crawl, to Gallery."


def test_quiet_days_of_several_kinds_are_counted():
    days = [Happenings([LEG, END])] * 3 + [Happenings([TOWN])] * 2
    (line,) = quiet_paragraph(days)
    assert line.text == "Five quiet days: three of travel through forest, and two in town."


@pytest.mark.parametrize(
    ("terrains", "by_road", "words"),
    [
        ("Arctic", False, "through arctic country"),
        ("Coast, Forest and Hills", False, "through forest and hills and along the coast"),
        ("Road or trail", True, "by road"),
        ("Swamp", True, "by road through swamp"),
    ],
)
def test_the_ground_is_named_as_a_gm_would(terrains, by_road, words):
    assert ground(terrains, by_road=by_road) == words


def figures(*events):
    return [f"{each.amount} {each.label}" for each in telling_figures(Happenings(events))]


def foraged(food=0, water=0):
    return Foraged(None, food=food, water=water, wanderer=DOV)


def test_a_death_is_not_laid_to_a_later_encounter():
    assert told(Died(CORA), GOBLINS, HitPointsChanged(ASH, 9, 5)) == (
        "Cora died. Goblins surprised the party at hour 3. Ash lost 4 hit points."
    )


def test_a_wound_underground_is_not_laid_to_an_earlier_encounter():
    entered = caving.Entered(ASH, "The Throat", "", feet_first=False)
    emerged = caving.Emerged(ASH, "The Throat", "Porch", through=True)
    assert told(GOBLINS, entered, HitPointsChanged(ASH, 9, 5), emerged) == (
        "Goblins surprised the party at hour 3. Ash got through The Throat, to Porch. "
        "Ash lost 4 hit points."
    )


def test_death_and_return_are_told_in_their_order():
    back = Raised(CORA, 1, 0)
    assert told(back, Died(CORA)) == "Cora came back from the dead, and died."
    assert told(Died(CORA), back, thirst(CORA)) == (
        "Cora died, and came back from the dead. Cora gained a level of exhaustion from thirst."
    )
    assert figures(Died(CORA), back) == ["Cora died and came back"]


def test_everyone_else_is_said_only_after_a_death():
    wounds = [HitPointsChanged(who, 9, 5) for who in (ASH, BRYN, DOV)]
    thirsts = map(thirst, (ASH, BRYN, DOV))
    assert told(*wounds, Died(CORA), meal(), *thirsts, END) == (
        "Ash, Bryn and Dov lost 4 hit points each. Cora died. "
        "Everyone else gained a level of exhaustion from thirst."
    )


def test_healing_is_told_with_the_wound():
    down, up = HitPointsChanged(ASH, 9, 0), HitPointsChanged(ASH, 0, 9)
    assert told(down, up) == "Ash lost 9 hit points, and went down. Ash came to."
    assert told(up, down) == "Ash lost 9 hit points, and went down."
    hurt, healed = HitPointsChanged(ASH, 9, 5), HitPointsChanged(ASH, 5, 9)
    assert told(hurt, healed) == "Ash lost 4 hit points, and was healed."
    assert told(healed, hurt) == "Ash lost 4 hit points."
    rested = ShortRested((Healing(ASH, (), 0, 4),))
    assert told(hurt, rested) == "Ash lost 4 hit points, and was healed."


def test_nobody_is_given_anothers_cause_of_exhaustion():
    marched = ExhaustionChanged(BRYN, 0, 1, ExhaustionCause.MARCH)
    slept = ExhaustionChanged(BRYN, 1, 0, ExhaustionCause.REST)
    assert told(ExhaustionChanged(ASH, 0, 1, ExhaustionCause.GM), marched, thirst(CORA), slept) == (
        "Ash gained a level of exhaustion. "
        "Bryn gained a level of exhaustion from the forced march, but slept it off. "
        "Cora gained a level of exhaustion from thirst."
    )


def test_a_dangerous_level_is_the_one_that_the_night_left():
    slept = ExhaustionChanged(ASH, 5, 4, ExhaustionCause.REST)
    assert told(ExhaustionChanged(ASH, 0, 5, ExhaustionCause.GM), slept) == (
        "Ash gained five levels of exhaustion, ending at level 4."
    )


def test_a_long_list_of_names_is_not_said_twice():
    events = [*(thirst(who, 2, 3) for who in ALL), thirst(Who(9, "Edda"))]
    assert told(*events).endswith("from thirst, which left four at level 3.")


def test_a_cure_in_the_morning_does_not_hide_the_evenings_thirst():
    cured = ExhaustionChanged(ASH, 2, 0, ExhaustionCause.GM)
    assert told(cured, thirst(ASH)) == "Ash gained a level of exhaustion from thirst."


def test_comings_and_goings_are_told_in_their_order():
    away, back = (PresenceChanged(ASH, each) for each in (Presence.AWAY, Presence.HERE))
    assert told(away, back) == "Ash left the party for a time, and rejoined the party."
    began, ended = EffectBegan(ASH, Effect("Poisoned")), EffectEnded(ASH, "Poisoned")
    assert told(began, ended) == "Ash was poisoned. Ash was no longer poisoned."
    assert told(ended, began) == "Ash was poisoned."
    assert told(EffectBegan(ASH, Effect("Speed"))) == "Ash came under the effect of Speed."


def test_the_day_that_the_water_runs_out_is_not_quiet():
    events = [meal(), END.but(water=0)]
    assert told(*events) == "The party drank the last of its water."
    assert figures(*events) == ["0 gal water left", "−4 lb food eaten"]
    assert is_quiet(Happenings([foraged(water=32), *events]))


def test_a_heading_names_no_way_that_was_not_gone():
    east = LEG.but(direction=Direction.EAST)
    assert gist([Happenings([LEG, east, LEG])]) == "72 miles"
    assert gist([Happenings([east.but(feet=0), LEG])]) == "24 miles north"


def test_a_boat_is_not_paddled_by_river():
    assert told(LEG.but(river=True)) == "The party paddled for eight hours."


def test_exhaustion_is_a_figure_only_if_it_lasts():
    marched = [ExhaustionChanged(who, 0, 1, ExhaustionCause.MARCH) for who in ALL]
    slept = [ExhaustionChanged(who, 1, 0, ExhaustionCause.REST) for who in ALL]
    assert figures(*marched, *slept) == []
    assert figures(*marched, *slept[1:]) == ["Ash at exhaustion 1"]
    assert figures(*marched) == ["4 at exhaustion 1"]


def test_water_is_one_figure_for_what_was_found_and_drunk():
    assert figures(foraged(48, 8), meal(), END) == ["+6 lb food found", "−3 gal water"]
    spilled = WaterLeftBehind(16)
    assert figures(foraged(48, 56), meal(), spilled, END) == ["+6 lb food found", "+1 gal water"]
    assert figures(foraged(48, 56), meal().but(fresh_water=True), END) == ["+6 lb food found"]
    assert figures(foraged(48, 56)) == ["+6 lb food found", "+7 gal water"]


@pytest.mark.parametrize(
    ("threat", "line"),
    [
        ({"name": "A fallen tree"}, "At hour 3, the party encountered a fallen tree."),
        ({"name": "A boar, rooting"}, "At hour 3, the party encountered a boar, rooting."),
        (
            {"name": "2 men, who say that they were wrecked", "unseen": True},
            "At hour 3, the party spotted 2 men, who say that they were wrecked, and went unseen.",
        ),
        (
            {"name": "A ford is up, far"},
            "At hour 3, the party encountered something: a ford is up, far.",
        ),
        ({"name": ""}, "At hour 3, the party encountered something."),
        ({"name": "A tree is down"}, "At hour 3, the party encountered something: a tree is down."),
        (
            {"name": "A shrine", "unseen": True},
            "At hour 3, the party spotted a shrine, and went unseen.",
        ),
    ],
)
def test_what_the_party_notices_need_not_be_a_creature(threat, line):
    assert told(GOBLINS.but(noticed=True, **threat)) == line


@pytest.mark.parametrize(
    ("events", "line"),
    [
        ([meal(), Woke(ASH)], "Ash lay all night at 0 hit points. Ash came to."),
        ([caving.StayedApart(), meal()], "The party stayed at the cave for the night."),
        ([caving.StayedApart(), meal().but(apart=True)], "The party camped in separate places."),
    ],
)
def test_a_night_spent_down_or_held_up_at_a_cave_is_not_quiet(events, line):
    assert (told(*events, END), is_quiet(Happenings([*events, END]))) == (line, False)


def test_of_one_table_that_leads_to_another_the_last_says_what_was_met():
    met = Encounter(Moment.LEG, 3, Face("threat", 20, 10), None, rolled="Beasts · A boar, rooting")
    assert told(EncounterBegan(met)) == "A boar, rooting, surprised the party at hour 3."


def test_a_night_tells_nothing_that_the_day_has_told_or_overtaken():
    down = HitPointsChanged(ASH, 9, 0)
    assert told(down, Woke(ASH), END) == "Ash lost 9 hit points, and went down. Ash came to."
    assert told(caving.StayedApart(), LEG, END) == "A quiet day of travel through forest."


def test_a_day_that_gains_no_ground_is_headed_by_why():
    still = LEG.but(feet=0)
    assert gist([Happenings([still.but(lost_hours=8), END])]) == "lost"
    assert gist([Happenings([still.but(delayed_hours=8), END])]) == "held up"


def test_everyone_is_one_in_a_sentence():
    wounds = [HitPointsChanged(who, 9, 8) for who in ALL[1:]]
    assert told(*wounds, meal(), END) == "Everyone but Ash lost 1 hit point."
    cures = [HitPointsChanged(who, 8, 9) for who in ALL[1:]]
    assert told(*wounds, *cures, meal(), END).endswith("lost 1 hit point, and was healed.")
    rest = DayOfRest(tuple(Healing(who, (), 0, 2) for who in ALL), ())
    assert told(meal(), rest, END).endswith("Rest gave everyone two hit points.")


def test_a_lesser_wound_does_not_run_into_a_numbered_name():
    wounds = HitPointsChanged(ASH, 9, 4), HitPointsChanged(Who(9, "Sled dog 3"), 5, 3)
    assert told(*wounds) == "Ash lost 5 hit points, and Sled dog 3 lost 2."


def test_what_rest_gave_does_not_run_into_a_numbered_name():
    rest = DayOfRest((Healing(ASH, (), 0, 2), Healing(Who(9, "Porter 1"), (), 0, 1)), ())
    assert told(rest, END).endswith("Rest gave Ash two hit points, and Porter 1 one.")


def test_what_came_before_setting_out_is_told_before_an_encounter_on_the_way():
    lead = LeadSet(Lead(1, "A cold wind"), new=True)
    found, met = "The party found a lead: a cold wind.", "Goblins surprised the party at hour 3."
    assert told(lead, LEG, GOBLINS, END).startswith(f"{found} {met}")
    assert told(LEG, GOBLINS, lead, END).startswith(f"{met} {found}")


def test_a_haul_of_coin_is_told_less_what_was_left_behind():
    haul, left = PurseAdjusted(None, 0, 240_000), PurseAdjusted(None, 240_000, 232_000)
    assert told(haul, left, LEG, END).endswith("The party gained 2,320 gp.")
    assert "gained" not in told(left, PurseAdjusted(ASH, 0, 10_000), LEG, END)


def test_a_haul_before_setting_out_is_told_before_the_way_and_its_encounters():
    haul = PurseAdjusted(None, 0, 20_000)
    gained, met = "The party gained 200 gp.", "Goblins surprised the party at hour 3."
    assert told(haul, LEG, GOBLINS, END).startswith(f"{gained} {met}")
    assert told(LEG, GOBLINS, haul, END).startswith(met)
    assert told(haul, LEG).startswith(gained)
    assert told(LEG, haul).endswith("They gained 200 gp.")
