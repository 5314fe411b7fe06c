"""One request has every roll that can be foreseen."""

import pytest

from rules.core import limits
from rules.core.dice import Purpose
from rules.core.units import MILE
from rules.day import rehearsal
from rules.state.character import Trait
from rules.state.choices import Direction
from rules.state.custom_rules import Conditions, CustomRule, RuleCheck, When
from rules.state.plan import Activity, Pursuit
from rules.state.rides import By
from rules.state.ruleset import Preset
from tests.custom.writing import give
from tests.dice.asking import (
    answer,
    as_version_1_left_it,
    resolve,
    rolling,
    rolls,
    waits,
    wanted,
)
from tests.dice.test_own_dice import asked, roll_the_rest
from tests.party.test_who_goes import leave
from tests.rules.builders import ASH, BRYN, CORA
from tests.rules.factories import MemberFactory
from tests.table import text, values
from tests.today.test_conveyances import buy

FORAGING = {CORA: Activity(Pursuit.FORAGE)}


def lost_once(roll):
    is_first_try = roll.purpose is Purpose.NAVIGATE and roll.place == "hour 1"
    return 1 if is_first_try else 19


def test_a_ten_hour_day_takes_one_wait_where_it_took_five_and_is_the_same_day(gm):
    before, now = rolling(gm), rolling(gm)
    for table in (before, now):
        resolve(table, terrain="forest")
    as_version_1_left_it(before)
    assert (waits(before, lost_once), waits(now, lost_once)) == (5, 1)
    assert (now.party.day, now.party, rolls(now)) == (2, before.party, rolls(before))
    assert now.standing[-1].faces == before.standing[-1].faces


def test_a_roll_that_waits_on_another_says_so(gm):
    table = rolling(gm)
    resolve(table, terrain="forest")
    assert asked(table)[:10] == [
        "Ash. To navigate in hour 1: Survival check, DC 15.",
        "Ash. Only if navigation fails. To navigate, 2nd time: Survival check, DC 15, "
        "twice in case of advantage or disadvantage.",
        "Ash. Only if navigation fails. To navigate, 3rd time: Survival check, DC 15, "
        "twice in case of advantage or disadvantage.",
        "Ash. Only if navigation fails. To navigate, 4th time: Survival check, DC 15, "
        "twice in case of advantage or disadvantage.",
        "Ash. Against the march in hour 9: Constitution save, DC 11.",
        "Ash. Against the march in hour 10: Constitution save, DC 12.",
        "Bryn. To forage: Survival check, DC 10.",
        "Bryn. Only if foraging succeeds. Food found: 1d6.",
        "Bryn. Only if foraging succeeds. Water found: 1d6.",
        "Bryn. Against the march in hour 9: Constitution save, DC 11.",
    ]


@pytest.mark.parametrize("preset", [Preset.EXPEDITION, Preset.OF_2014, Preset.OF_2024])
@pytest.mark.parametrize("face", [3, 18])
def test_camp_the_evening_and_custom_rules_come_in_the_same_request(gm, preset, face):
    before, now = rolling(gm, preset=preset), rolling(gm, preset=preset)
    for table in (before, now):
        table.submit("water", amount="2")
        table.submit("exhaustion", BRYN, amount="2")
        give(table, CustomRule(90, "Nightmares", When.NIGHT, roll=RuleCheck(dc=12)))
        resolve(table, activities=FORAGING, weather=None)
    as_version_1_left_it(before)
    assert waits(now, lambda roll: face) == 1 < waits(before, lambda roll: face)
    assert (now.party.day, now.party, rolls(now)) == (2, before.party, rolls(before))


def test_old_school_asks_once_too(gm):
    table = rolling(gm, old_school=True)
    table.submit("hit_points", table.party.characters[0].number, amount="1")
    give(table, CustomRule(90, "Nightmares", When.NIGHT, roll=RuleCheck(dc=12)))
    table.step(kind="camp")
    assert {each.purpose for each in wanted(table).values()} == {Purpose.HEAL, Purpose.RULE}
    assert (waits(table, lambda roll: 2), table.party.day) == (1, 2)


def test_the_step_does_not_wait_for_what_is_no_longer_needed(gm):
    table = rolling(gm)
    resolve(table, terrain="forest")
    answer(table, lambda roll: None if roll.only_if else 19)
    assert [each.purpose for each in wanted(table).values()] == [Purpose.FOOD, Purpose.WATER]
    answer(table, lambda roll: 3)
    assert table.party.day == 2


def test_an_answer_that_was_not_needed_is_dropped(gm):
    table = rolling(gm)
    resolve(table, terrain="forest", hours=8)
    answer(table, lambda roll: 1 if roll.purpose is Purpose.FORAGE else 6 if roll.only_if else 19)
    assert sorted(table.standing[-1].faces.values()) == [1, 19]
    assert [each.faces for each in table.game.campaign.sharing.rolled] == [(19,), (1,)]
    resolve(table, terrain="forest", hours=8)
    assert len(wanted(table)) == 7
    roll_the_rest(table)
    assert "(typed)" not in table.story(2)
    assert {each.day for each in table.game.campaign.sharing.kept} == {2}


def total_for_coras_second_save(table, first_face, totals):
    table.submit("exhaustion", CORA, amount="2")
    resolve(table)
    ticket = next(t for t, e in wanted(table).items() if (e.who, e.place) == (CORA, "hour 10"))
    formula = values(table.get("all_rolls"))[f"formula_{ticket}"]
    answer(table, lambda e: None if e.place == "hour 10" else first_face if e.who == CORA else 19)
    typed = {f"total_{ticket}": totals, f"formula_{ticket}": formula}
    answer(table, lambda e: None if e.who == CORA else 19, **typed)
    assert table.party.day == 2
    logs = table.standing[-1].logs.all()
    marches = [e for log in logs for e in log.events if type(e).__name__ == "Marched"]
    return next(each.total for each in marches[-1].rolls if each.who.number == CORA)


@pytest.mark.parametrize(("first_face", "total"), [(19, 17), (1, 6)])
def test_a_second_die_counts_only_if_the_hour_before_brings_disadvantage(gm, first_face, total):
    assert total_for_coras_second_save(rolling(gm), first_face, "17, 6") == total


@pytest.mark.parametrize(("first_face", "total"), [(19, 12), (1, 10)])
def test_a_total_follows_a_bonus_that_the_hour_before_changes(gm, first_face, total):
    table = rolling(gm, preset=Preset.OF_2024)
    assert total_for_coras_second_save(table, first_face, "12") == total


def test_luck_is_asked_for_ahead(gm):
    table = rolling(gm, members=[MemberFactory(name="Pip", traits=(Trait.LUCKY,))])
    table.submit("call_check", who=[table.party.characters[0].number])
    assert asked(table)[1] == "Pip. Only on a 1. Lucky rerolls the 1."
    assert waits(table, lambda roll: 17 if roll.is_reroll else 1) == 1
    assert "17 (typed)" in rolls(table)


def test_what_unseen_ground_calls_for_is_asked_later_and_all_at_once(gm):
    table = rolling(gm)
    table.submit("grid")
    table.post("stroke", tool="paint:grassland", hexes="0501 0502")
    table.post("stroke", tool="paint:swamp", hexes="0503 0504 0505 0506")
    table.post("place_party", hex="0501")
    in_a_swamp = Conditions(terrains=("swamp",))
    give(table, CustomRule(90, "Leeches", When.HOUR, only_if=in_a_swamp, roll=RuleCheck(dc=12)))
    table.step(direction="south")
    assert "Leeches" not in " ".join(asked(table))
    assert (waits(table, lambda roll: 19), table.party.day) == (2, 2)
    assert rolls(table).count("against DC 12") > 3 * 3


def test_a_road_is_taken_to_go_on_into_the_fog(gm):
    table = rolling(gm)
    column = " ".join(f"05{row:02}" for row in range(1, 10))
    table.submit("grid")
    for tool in ("paint:grassland", "road"):
        table.post("stroke", tool=tool, hexes=column)
    table.post("place_party", hex="0501")
    resolve(table, direction=Direction.SOUTH, road=True)
    assert "Cora. Against the march in hour 10: Constitution save, DC 12." in asked(table)
    assert (waits(table, lambda roll: 19), table.party.feet) == (1, 30 * MILE)


def test_a_voyage_over_unseen_water_asks_once(gm):
    table = rolling(gm)
    table.submit("grid")
    sea = (f"{column:02}{row:02}" for column in range(1, 11) for row in range(1, 11))
    table.post("stroke", tool="paint:sea", hexes=" ".join(sea))
    table.post("place_party", hex="0501")
    buy(table, "Sailing ship")
    give(table, CustomRule(90, "Seasickness", When.HEX, roll=RuleCheck(dc=12)))
    resolve(table, direction=Direction.SOUTH, by=By.SAILED)
    assert (waits(table, lambda roll: 19), table.party.feet) == (1, 48 * MILE)


def test_a_crossing_asks_for_everyones_stretches_saves_and_mishaps(gm):
    table = rolling(gm)
    passage = table.submit("quick_passage", kind="squeeze")["HX-Redirect"]
    table.send(f"{passage}go/", extent="everyone", day_and_step=table.plan()["day_and_step"])
    assert asked(table)[:3] == [
        "Ash. The next stretch: 1d6 against 5.",
        "Ash. Only if a stretch fails. Against a mishap: Dexterity save, DC 15.",
        "Ash. Only if a save against a mishap fails. The mishap: 1d4.",
    ]
    assert waits(table, lambda roll: 1 if roll.who == CORA else 6) == 1
    assert rolls(table).count("(typed)") == 5


def test_forty_members_on_a_run_of_sixty_days_are_rehearsed_within_bounds(gm, monkeypatch):
    table = rolling(gm, members=MemberFactory.build_batch(40))
    give(table, *(CustomRule(n, f"Flies {n}", When.HOUR, roll=RuleCheck()) for n in (90, 91, 92)))
    lines, line = [], rehearsal.Line
    monkeypatch.setattr(rehearsal, "Line", lambda *given: lines.append(given) or line(*given))
    table.step("days", days="60", hours="10")
    assert {each.day for each in wanted(table).values()} == {1}
    assert len(wanted(table)) == 40 * limits.ROLLS_ASKED
    assert 1 < len(lines) < 5


def test_the_step_is_rehearsed_again_only_as_far_as_a_write_calls_for(gm, monkeypatch):
    table = rolling(gm)
    resolve(table, terrain="forest")
    lines, line = [], rehearsal.Line
    monkeypatch.setattr(rehearsal, "Line", lambda *given: lines.append(given) or line(*given))
    answer(table, lambda roll: 19 if roll.who == CORA else None)
    assert len(lines) == 2
    table.post("curtain")
    assert len(lines) == 2


@pytest.mark.parametrize(
    "lose",
    [
        lambda table: table.submit("exhaustion", CORA, amount="6"),
        lambda table: leave(table, CORA),
        lambda table: table.share(own_dice=[ASH, BRYN]),
    ],
    ids=["dies", "stays behind", "is unticked"],
)
def test_the_step_goes_on_when_the_last_who_is_awaited_no_longer_rolls(gm, lose):
    table = rolling(gm)
    resolve(table)
    answer(table, lambda roll: None if roll.who == CORA else 19)
    lose(table)
    assert (table.party.day, wanted(table)) == (2, {})
    assert "19 (typed)" in rolls(table)


def test_the_gm_is_told_when_unticking_lets_the_step_go_on(gm):
    table = rolling(gm)
    resolve(table)
    answer(table, lambda roll: None if roll.who == CORA else 19)
    table.share(own_dice=[ASH, CORA])
    assert not table.notices()
    table.share(own_dice=[ASH])
    assert "has gone on" in table.notices()
    table.share(own_dice=[BRYN])
    assert not table.notices()


def test_the_gm_is_told_while_a_waiting_step_cannot_go_on(gm):
    table = rolling(gm)
    table.submit("short_rest", dice_1="1")
    ash = table.seat(ASH)
    ash.submit("play_hit_dice", ASH, amount="0")
    assert "cannot go on. Ash has 0 hit dice left" in text(table.get("dashboard"), "#wanted")
    assert "cannot go on" not in ash.sees()
    ash.submit("play_hit_dice", ASH, amount="1")
    assert "cannot go on" not in text(table.get("dashboard"), "#wanted")
