"""Each choice that a rule's sentence offers."""

import pytest

from rules.core import limits
from rules.core.checks import Edge
from rules.core.dice import DiceSum
from rules.core.units import GALLON, POUND
from rules.custom.coming_up import coming_up, stocks
from rules.custom.occasion import ORDINARY
from rules.custom.secrets import known_party, known_ruleset
from rules.day import resolution
from rules.state.character import MemberKind, Presence
from rules.state.choices import DayKind, Role
from rules.state.climates import Region
from rules.state.custom_rules import (
    Basis,
    Chance,
    Change,
    ChangeStores,
    Conditions,
    Exhaust,
    Heal,
    Hurt,
    Lack,
    RuleCheck,
    StartEffect,
    StopTheDay,
    Stuff,
    Unless,
    When,
    Whom,
)
from rules.state.effects import Effect, EffectScope
from rules.state.events.custom import RuleAsked
from rules.state.own_dice import OwnDice, WaitingForDice
from rules.state.places import Spot
from rules.state.plan import Evening, Share
from rules.state.weather import Sky, Temperature, Weather, Wind
from rules.survival.supply_pool import food_at_hand, water_at_hand
from tests.rules.builders import (
    ASH,
    BRYN,
    CORA,
    Loaded,
    changed,
    events_of,
    given,
    line_of,
    stocked,
)
from tests.rules.custom.builders import (
    FREEZING,
    QUIET,
    camping,
    day,
    effects,
    flat,
    levels,
    rule,
    under,
    using,
    walking,
    with_thing,
)

EVERYONE = [ASH, BRYN, CORA]
FEVER = Effect("Fever")
HIGHLANDS = QUIET.but(regions=(Region("high", "Highlands", tags=("cursed",)),), season="Winter")


def touched(party, plan=None, when=When.NIGHT, faces=None, **fields):
    outcome = day(party, under(rule(when, **fields), ruleset=HIGHLANDS), plan, **faces or {})
    return [who.number for each in events_of(outcome, RuleAsked) for who in each.who]


@pytest.mark.parametrize(
    ("only_if", "holds"),
    [
        (Conditions(terrains=("swamp", "jungle")), camping(terrain="dense_jungle")),
        (Conditions(regions=("high",)), camping(region="high")),
        (Conditions(tags=("cursed",)), camping(region="high")),
        (Conditions(tags=("ash",)), camping(Weather(tags=("ash",)))),
        (Conditions(days=(DayKind.TRAVEL,)), walking()),
        (Conditions(skies=(Sky.FOG,)), camping(Weather.of(Sky.FOG))),
        (Conditions(temperatures=(Temperature.FREEZING,)), camping(FREEZING)),
        (Conditions(winds=(Wind.STRONG,)), camping(Weather.of(wind=Wind.STRONG))),
    ],
)
def test_a_condition_of_the_day(only_if, holds):
    assert touched(stocked(), holds, only_if=only_if) == EVERYONE
    assert touched(stocked(), only_if=only_if) == []


def test_all_conditions_must_hold():
    in_winter = Conditions(seasons=("winter",))
    assert touched(stocked(), only_if=in_winter) == EVERYONE
    assert touched(stocked(), only_if=in_winter.but(skies=(Sky.FOG,))) == []
    assert touched(stocked(), only_if=Conditions(seasons=("summer",))) == []


def test_conditions_of_a_member():
    party = changed(changed(stocked(), ASH, hunger=2), CORA, effects=(FEVER,), tags=("elf",))
    plan = camping().but(evening=Evening({ASH: Share.NONE}, {BRYN: Share.NONE, CORA: Share.HALF}))
    assert touched(party, plan, only_if=Conditions(days_without_food=2)) == [ASH]
    assert touched(party, plan, only_if=Conditions(days_without_food=3)) == []
    assert touched(party, plan, only_if=Conditions(went_without_water=True)) == [BRYN]
    assert touched(party, plan, only_if=Conditions(effects=("fever",))) == [CORA]
    assert touched(party, plan, only_if=Conditions(tags=("elf",))) == [CORA]


def test_a_shortfall_of_water_is_remembered_after_the_meal():
    short = Conditions(lack=Lack.SHORT_OF_WATER)
    assert touched(changed(stocked(), ASH, water_need=999), only_if=short) == EVERYONE
    assert touched(stocked(), only_if=short) == []


def test_those_underground_are_out_of_the_weather():
    party = changed(stocked(), BRYN, spot=Spot(5, 1)).with_today(staying_apart=True)
    cold = Conditions(temperatures=(Temperature.FREEZING,))
    assert touched(party, camping(FREEZING), only_if=cold) == [ASH, CORA]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"whom": Whom.PEOPLE}, [ASH, BRYN]),
        ({"whom": Whom.ANIMALS}, [CORA]),
        ({"whom": Whom.HIRELINGS}, [BRYN]),
        ({"whom": Whom.ROLE, "role": Role.FORAGER}, [BRYN]),
        ({"whom": Whom.NAMED, "named": (CORA, ASH, 99)}, [ASH, CORA]),
        ({"whom": Whom.ONE_AT_RANDOM, "faces": {"pick": [2]}}, [BRYN]),
    ],
)
def test_who(fields, expected):
    party = changed(
        changed(stocked(), BRYN, kind=MemberKind.HIRELING), CORA, kind=MemberKind.ANIMAL
    )
    assert touched(party, walking(roles={BRYN: Role.FORAGER}), **fields) == expected


def test_those_who_are_away_are_not_touched():
    assert touched(changed(stocked(), BRYN, presence=Presence.AWAY)) == [ASH, CORA]


def test_gear_spares_its_holder_by_its_tag_or_its_name():
    party = with_thing(given(stocked(), "Blanket", holder=ASH), "net", holder=CORA)
    assert touched(party, unless=Unless(has=("net", "blanket"))) == [BRYN]
    assert touched(with_thing(stocked(), "net"), unless=Unless(has=("net",))) == EVERYONE


def test_private_gear_is_used_up_only_for_its_keeper():
    party = with_thing(stocked(), "salve", 3, holder=CORA, private=True)
    assert touched(party, unless=Unless(uses_up=("salve",))) == [ASH, BRYN]


def test_the_party_as_one_uses_up_one_unit():
    ruleset = under(rule(When.DAWN, Exhaust(), whom=Whom.PARTY, unless=Unless(uses_up=("salt",))))
    after = day(with_thing(stocked(), "salt", 2), ruleset).party
    assert (line_of(after, "Salt thing").quantity, levels(after)) == (1, [0, 0, 0])


@pytest.mark.parametrize(
    ("fields", "faces", "expected"),
    [
        ({"roll": RuleCheck()}, {"rule": [9, 10, 9]}, [1, 0, 1]),
        ({"roll": RuleCheck(group=True)}, {"rule": [9, 10, 9]}, [1, 1, 1]),
        ({"roll": RuleCheck(group=True)}, {"rule": [9, 10, 10]}, [0, 0, 0]),
        ({"roll": RuleCheck(), "whom": Whom.PARTY}, {"rule": [9]}, [1, 1, 1]),
        ({"roll": Chance(2)}, {"chance": [2, 3, 1]}, [1, 0, 1]),
        ({"roll": Chance(15, 100), "whom": Whom.PARTY}, {"chance": [15]}, [1, 1, 1]),
    ],
)
def test_who_fails(fields, faces, expected):
    ruleset = under(rule(When.NIGHT, Exhaust(), **fields))
    assert levels(day(stocked(), ruleset, **faces).party) == expected


def test_a_tag_gives_disadvantage_and_a_result_counts_from_the_next_roll():
    cursing = rule(When.DAWN, StartEffect(Effect("Curse", EffectScope.SAVES, bonus=-2)))
    saving = rule(roll=RuleCheck(hindering_tags=("frail",)))
    outcome = day(changed(stocked(), BRYN, tags=("frail",)), under(cursing, saving))
    checks = [each.check for each in events_of(outcome, RuleAsked)[1].rolls]
    assert [(e.edge, e.total_bonus) for e in checks] == [(0, -2), (Edge.DISADVANTAGE, -2), (0, -2)]


def test_those_who_fail_are_hurt_and_those_who_pass_are_healed():
    ours = rule(When.DAWN, Hurt(DiceSum(1, 6, 1)), roll=RuleCheck(), on_success=(Heal(flat(2)),))
    party, dice = changed(stocked(), BRYN, hp=5), Loaded(rule=[1], amount=[3])
    after = resolution.make_camp(party, camping(), under(ours), dice).party
    assert [after.character(n).hp for n in (ASH, BRYN)] == [party.character(ASH).hp - 4, 7]


@pytest.mark.parametrize(("when", "mornings"), [(When.DAWN, 1), (When.NIGHT, 2)])
def test_an_effect_of_two_days_is_had_on_two_days(when, mornings):
    party = day(stocked(), under(rule(when, StartEffect(FEVER, days=2)))).party
    for _ in range(mornings):
        assert effects(party)[0] == ["Fever"]
        party = day(party, QUIET).party
    assert effects(party)[0] == []


@pytest.mark.parametrize(
    ("result", "gained"),
    [
        (
            ChangeStores(Change.GAIN, Stuff.FOOD, flat(2), POUND, basis=Basis.EACH_MEMBER),
            (48, 0, 0),
        ),
        (
            ChangeStores(Change.SPOIL, Stuff.FOOD, flat(1), POUND, "", Basis.EACH_UNIT, "rat"),
            (-16, 0, 0),
        ),
        (ChangeStores(Change.LOSE, Stuff.WATER, flat(1), GALLON), (0, -8, 0)),
        (
            ChangeStores(
                Change.GAIN, Stuff.COINS, flat(5), 100, "", Basis.AT_THE_COST_OF_ONE, "rat"
            ),
            (0, 0, 500),
        ),
        (
            ChangeStores(
                Change.GAIN, Stuff.COINS, flat(5), 100, "", Basis.AT_THE_COST_OF_ONE, "cat"
            ),
            (0, 0, 0),
        ),
        (ChangeStores(Change.LOSE, Stuff.COINS, flat(5), 100), (0, 0, -30)),
    ],
)
def test_stores_change(result, gained):
    def stores(party):
        return food_at_hand(party), water_at_hand(party), party.purse

    party = with_thing(stocked(), "rat", 2).but(purse=30)
    after = resolution.make_camp(party, camping(), under(rule(When.DAWN, result)), Loaded()).party
    assert tuple(new - old for new, old in zip(stores(after), stores(party), strict=True)) == gained


def test_gear_is_gained_from_the_catalog_and_lost_by_name():
    gain = ChangeStores(Change.GAIN, Stuff.GEAR, flat(5), thing="torch")
    ruleset = under(rule(When.DAWN, gain, gain.but(change=Change.LOSE, dice=flat(2))))
    torches = line_of(day(stocked(), ruleset).party, "Torch")
    assert (torches.quantity, torches.weight) == (3, 1)


def test_a_gain_past_a_limit_is_left_undone_and_the_day_ends():
    gain = ChangeStores(Change.GAIN, Stuff.GEAR, flat(2), limits.QUANTITY, "Pebble")
    after = day(stocked(), under(rule(When.DAWN, gain))).party
    assert after == day(stocked(), QUIET).party


def test_a_player_rolls_for_an_open_rule_and_never_for_a_secret_one():
    ours, dice = (
        rule(When.DAWN, Hurt(DiceSum(1, 4)), roll=RuleCheck(dc=30)),
        OwnDice([BRYN], {}, Loaded()),
    )
    with pytest.raises(WaitingForDice) as waiting:
        resolution.make_camp(stocked(), camping(), under(ours), dice)
    assert [(e.who, e.check.occasion) for e in waiting.value.pending_rolls] == [(BRYN, "Ours")]
    assert resolution.make_camp(stocked(), camping(), under(ours.but(secret=True)), dice).events


def test_players_hear_of_the_cure_only_once_somebody_is_ill():
    ruleset = using("bad_water", "biting_insects")
    caught = day(stocked(), ruleset, camping(terrain="swamp"), secret_rule=[1], amount=[2]).party
    assert known_ruleset(caught, ruleset).custom_rules == ()
    assert "Fever" in repr(caught)
    assert "Fever" not in repr(known_party(caught))
    known = repr(known_ruleset(day(caught, ruleset).party, ruleset).custom_rules)
    assert ("Fever" in known, "Flux" in known, "insects" in known) == (True, False, False)


def test_a_note_for_the_gm_is_not_in_the_rule_that_players_see():
    (known,) = known_ruleset(stocked(), under(rule(When.DAWN, StopTheDay("Ambush")))).custom_rules
    assert known.on_failure == (StopTheDay(),)


def test_what_is_coming_up_and_how_long_what_is_used_up_will_last():
    ruleset = under(*using("biting_insects", "damp").custom_rules, rule(When.DATE, date=4))
    party = day(stocked(), ruleset, camping(terrain="swamp"), secret_rule=[1], amount=[2]).party
    assert [(e.day, e.name) for e in coming_up(party, ruleset)] == [
        (3, "Fever"),
        (4, "Ours"),
        (8, "Damp"),
    ]
    (stock,) = stocks(with_thing(party, "repellent", 10), ORDINARY, 8, ruleset)
    assert (stock.tags, stock.days_left) == (("repellent",), 3)
