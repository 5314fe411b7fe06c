import pytest

from rules.core import limits
from rules.core.abilities import Ability, CheckKind, Skill, Training
from rules.core.calendar import COMMON_MONTHS, Calendar, Month
from rules.core.errors import Refused
from rules.core.value import Adjustment
from rules.party import health, roster
from rules.state.character import MemberKind
from rules.survival.needs import food_need
from tests.rules.builders import ASH, BRYN, RULES, bare, changed
from tests.rules.factories import MemberFactory


@pytest.mark.parametrize(("level", "bonus"), [(1, 2), (4, 2), (5, 3), (9, 4), (13, 5), (17, 6)])
def test_proficiency_rises_every_four_levels(level, bonus):
    assert MemberFactory(number=1, name="Ash", level=level).proficiency == bonus


@pytest.mark.parametrize(
    ("training", "bonus"), [(Training.HALF, 1), (Training.PROFICIENT, 3), (Training.EXPERT, 6)]
)
def test_a_skill_adds_its_share_of_proficiency_and_any_flat_bonus(training, bonus):
    stealthy = MemberFactory(
        number=1, name="Ash", level=5, dexterity=9, skills={Skill.STEALTH: training}
    ).but(skill_bonuses={Skill.STEALTH: 2})
    assert stealthy.bonus(CheckKind.of(Skill.STEALTH)) == -1 + bonus + 2
    assert stealthy.bonus(CheckKind(Ability.DEXTERITY, save=True)) == -1


@pytest.mark.parametrize(
    ("adjustment", "hp"),
    [(Adjustment(-7), 3), (Adjustment(-99), 0), (Adjustment(99), 24), (Adjustment(12, False), 12)],
)
def test_hit_points_stay_between_0_and_the_maximum(adjustment, hp):
    party = health.adjust_hit_points(changed(bare(), BRYN, hp=10), BRYN, adjustment, RULES).party
    assert party.character(BRYN).hp == hp


def test_the_dead_are_raised_as_the_gm_chooses():
    dead = health.adjust_exhaustion(bare(), BRYN, Adjustment(6), RULES).party
    with pytest.raises(Refused, match="Bryn is dead"):
        health.adjust_hit_points(dead, BRYN, Adjustment(5), RULES)
    bryn = health.raise_dead(dead, BRYN, 20, 4, RULES).party.character(BRYN)
    assert (bryn.dead, bryn.hp, bryn.exhaustion) == (False, 12, 4)


def test_a_level_up_leaves_the_unhurt_unhurt():
    bryn = roster.revise(bare(), BRYN, {"level": 5, "max_hp": 30}, RULES, {}).party.character(BRYN)
    assert (bryn.hp, bryn.hit_dice) == (30, 5)


def test_a_new_animal_grazes():
    party = roster.join(bare(), MemberFactory(name="Mule", kind=MemberKind.ANIMAL), RULES).party
    assert food_need(party.characters[-1]) == 0


def test_members_can_be_reordered():
    party = roster.move(bare(), ASH, 1).party
    assert [each.name for each in party.characters] == ["Bryn", "Ash", "Cora"]


def test_two_members_cannot_share_a_name():
    with pytest.raises(Refused, match="already has a member named Ash"):
        roster.join(bare(), MemberFactory(name="ASH"), RULES)


def test_the_roster_has_a_limit():
    full = bare(*(MemberFactory(number=n) for n in range(1, limits.CHARACTERS + 1)))
    with pytest.raises(Refused, match="at most 40 members"):
        roster.join(full, MemberFactory(name="Ash"), RULES)


def test_dates_run_on_across_months_and_years():
    calendar = Calendar.anchored(COMMON_MONTHS, 12, (1492, 11, 31))
    assert [calendar.date(day) for day in (12, 13)] == ["31 December 1492", "1 January 1493"]


def test_a_month_of_one_day_is_a_festival():
    calendar = Calendar.anchored((Month("Thaw", 30), Month("Midsummer", 1)), 1, (None, 0, 30))
    assert [calendar.date(day) for day in (1, 2, 3)] == ["30 Thaw", "Midsummer", "1 Thaw"]
