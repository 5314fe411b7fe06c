import pytest

from rules.core.errors import Refused
from rules.core.units import HOUR
from rules.day import resolution
from rules.day.camp import camp
from rules.party import pursuits
from rules.state.events.camp import Overworked
from rules.state.events.travel import Foraged
from rules.state.party import Lead, Project
from rules.state.plan import Activity, Evening, Pursuit
from rules.state.today import Today
from rules.systems.fifth import rest
from tests.rules.builders import ASH, BRYN, CORA, RULES, Loaded, changed, events_of, plan, stocked

COOK_ALL_NIGHT = {ASH: Activity(Pursuit.COOK, minutes=9 * HOUR)}


def test_everyone_on_a_project_adds_their_hours_until_it_is_finished():
    party = pursuits.start_project(stocked(), Project(0, "Canoe", target=10 * HOUR)).party
    work = dict.fromkeys([ASH, BRYN], Activity(Pursuit.CRAFT, party.projects[0].number, 3 * HOUR))
    minutes = []
    for _ in range(3):
        party = camp(party.but(today=Today()), work, RULES, Loaded()).party
        minutes.append(party.projects[0].minutes)
    assert minutes == [6 * HOUR, 12 * HOUR, 12 * HOUR]


def test_exploring_together_counts_the_hours_once():
    party = pursuits.note_lead(stocked(), Lead(0, "Ruin")).party
    explore = Activity(Pursuit.EXPLORE, party.leads[0].number, 2 * HOUR)
    party = camp(party, dict.fromkeys([ASH, BRYN], explore), RULES, Loaded()).party
    assert party.leads[0].minutes == 2 * HOUR


def test_each_member_forages_from_camp_once_a_day():
    foraging = dict.fromkeys([ASH, CORA], Activity(Pursuit.FORAGE))
    first = camp(stocked(), foraging, RULES, Loaded())
    assert [find.roll.who.name for find in events_of(first, Foraged)] == ["Ash", "Cora"]
    assert first.party.today.busy == {ASH: 4 * HOUR, CORA: 4 * HOUR}
    assert not events_of(camp(first.party, foraging, RULES, Loaded()), Foraged)


@pytest.mark.parametrize(("strains", "hp"), [(False, 10), (True, 3)])
def test_overtime_is_a_warning_unless_the_gm_counts_it_as_strain(strains, hp):
    late = plan().but(activities=COOK_ALL_NIGHT, evening=Evening(overtime_strains=strains))
    outcome = resolution.resolve_day(changed(stocked(), ASH, hp=3), late, RULES, Loaded())
    assert [each.minutes for each in events_of(outcome, Overworked)] == [HOUR]
    assert outcome.party.character(ASH).hp == hp


@pytest.mark.parametrize(("constitution", "faces", "hp"), [(14, [3, 5], 17), (4, [1, 5], 7)])
def test_each_hit_die_heals_its_roll_and_modifier_at_least_0(constitution, faces, hp):
    party = changed(stocked(), BRYN, hp=5, constitution=constitution)
    bryn = rest.short_rest(party, {BRYN: 2}, RULES, Loaded(hit_die=faces)).party.character(BRYN)
    assert (bryn.hp, bryn.hit_dice) == (hp, 2)


def test_nobody_spends_hit_dice_that_they_lack():
    with pytest.raises(Refused, match="Ash has"):
        rest.short_rest(stocked(), {ASH: 2}, RULES, Loaded())
