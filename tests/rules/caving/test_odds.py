from fractions import Fraction

import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

from rules.caving import advice, clock, lighting
from rules.caving.advice import Adviser, Tip
from rules.caving.caves import Impediment, PassageKind
from rules.caving.orders import Build, Orders, Overrides
from rules.core.dice import Face
from rules.core.errors import Refused
from rules.party.inventory import stow
from rules.state.attempt import Factor
from rules.state.character import Size, Trait
from rules.state.events.caving import Stretched
from rules.state.gear import Stowage, Use
from rules.state.places import Gait, PackHandling
from tests.rules.builders import ASH, BRYN, CORA, RULES, bare, changed, events_of, given, line_of
from tests.rules.caving.builders import (
    BEYOND,
    CAVE,
    CRAWL,
    SQUEEZE,
    factors,
    odds_for,
    orders,
    send,
)

DARK = CRAWL.but(dark=True)


class Unrolled(Exception):
    pass


class Listed:
    def __init__(self, faces):
        self.faces = list(faces)

    def roll(self, dice):
        if len(self.faces) < len(dice):
            raise Unrolled(dice[len(self.faces)].sides)
        return [Face(die.key, die.sides, self.faces.pop(0)) for die in dice]


def enumerated(play, faces=()):
    """Every way that the dice can fall, each with its probability."""
    try:
        yield Fraction(1), play(Listed(faces))
    except Unrolled as wanted:
        (sides,) = wanted.args
        for face in range(1, sides + 1):
            yield from ((p / sides, outcome) for p, outcome in enumerated(play, (*faces, face)))


def assert_exact(party, passage, **approach):
    ways = list(enumerated(lambda dice: send(party, passage, dice, told=orders(**approach))))
    mishaps = sum(p for p, each in ways if any(e.mishap for e in events_of(each, Stretched)))
    stuck = sum(p for p, each in ways if each.party.character(ASH).is_stuck)
    shown = odds_for(party, passage, **approach)
    assert (shown.mishap, shown.stuck) == (mishaps, stuck)
    return shown


@settings(max_examples=settings().max_examples // 5)
@for_any(st.integers(3, 20), st.integers(0, 3), st.integers(0, 2), st.sampled_from(Gait))
def test_the_odds_of_one_stretch_equal_an_enumeration(dexterity, exhaustion, helpers, gait):
    party = changed(bare(), ASH, dexterity=dexterity, exhaustion=exhaustion)
    assert_exact(party, SQUEEZE, gait=gait, helpers=helpers)


def test_the_odds_of_two_stretches_equal_an_enumeration():
    party = given(given(bare(), "Backpack", holder=ASH), "Chalk", holder=ASH)
    assert assert_exact(party, CRAWL.but(handholds=True)).rolls == 2


def test_the_odds_follow_a_light_that_gives_out_on_the_way():
    party = lighting.kindle(given(bare(), "Torch", holder=BRYN), BRYN, Use.TORCH, RULES).party
    party = changed(party, ASH, dexterity=12)
    shown = assert_exact(party, DARK.but(feet=40), gait=Gait.HALF_SPEED)
    assert [each.chance for each in shown.attempts] == [5]
    lamp = given(given(bare(), "Lantern, hooded", holder=ASH), "Oil (flask)", holder=ASH)
    lamp = lighting.kindle(lamp, ASH, Use.LANTERN, RULES).party
    guttering = clock.wait(lamp, CAVE, 355, Orders()).party
    assert [each.chance for each in odds_for(guttering, DARK).attempts] == [4, 3]


def test_a_single_roll_covers_any_length():
    assert assert_exact(bare(), SQUEEZE.but(feet=900, single_roll=True)).rolls == 1


def test_creeping_is_not_always_safer():
    def clean(gait):
        attempts = odds_for(bare(), SQUEEZE.but(feet=120), gait=gait).attempts
        return [each.chance for each in attempts]

    assert (clean(Gait.CREEP), clean(Gait.HALF_SPEED)) == ([4, 4], [3])


def laden():
    party = given(given(bare(), "Plate armor", holder=ASH), "Backpack", holder=ASH)
    party = given(party, "Greataxe", holder=ASH)
    return stow(party, line_of(party, "Greataxe", ASH).number, Stowage.HELD).party


def test_modifiers_come_from_gear_and_sheet():
    assert factors(changed(laden(), ASH, size=Size.SMALL), DARK) == [
        *(Factor.SMALL, Factor.HEAVY_ARMOR, Factor.PACK, Factor.HAND, Factor.HAND, Factor.DARKNESS)
    ]


def test_each_can_be_overridden():
    overrides = Overrides(False, False, 1, Build.VERY_LARGE, True)
    assert factors(laden(), DARK, overrides=overrides) == [Factor.VERY_LARGE, Factor.HAND]


def test_darkvision_lifts_darkness_but_not_a_bend_and_the_two_count_once():
    seeing, bent = changed(bare(), ASH, traits=(Trait.DARKVISION,)), DARK.but(winding=True)
    assert factors(seeing, DARK) == []
    assert factors(seeing, bent) == [Factor.HIDDEN_ROUTE]
    assert factors(bare(), bent) == [Factor.DARKNESS]


@pytest.mark.parametrize(("feet", "hindrances"), [(40, []), (41, [Factor.DARKNESS])])
def test_anothers_torch_lights_only_what_it_reaches(feet, hindrances):
    party = lighting.kindle(given(bare(), "Torch", holder=BRYN), BRYN, Use.TORCH, RULES).party
    assert factors(party, DARK.but(feet=feet)) == hindrances


def test_only_those_at_an_end_and_conscious_can_help():
    party = changed(changed(bare(), BRYN, spot=BEYOND), CORA, hp=0)
    assert factors(party, helpers=2) == [Factor.HELPER]
    assert factors(changed(party, BRYN, spot=BEYOND.but(place=7)), helpers=2) == []


def test_a_pack_is_pushed_in_a_squeeze_which_takes_a_free_hand():
    assert factors(given(bare(), "Backpack", holder=ASH), SQUEEZE) == [Factor.HAND]
    with pytest.raises(Refused, match="needs a free hand"):
        odds_for(laden(), SQUEEZE)


@pytest.mark.parametrize(("feet", "warned"), [(36, False), (37, True)])
def test_underwater_a_stretch_may_outlast_the_breath(feet, warned):
    sump = CRAWL.but(kind=PassageKind.GRAVE, feet=feet, impediment=Impediment.UNDERWATER)
    assert odds_for(changed(bare(), ASH, constitution=14), sump).outlasts_breath == warned


def advice_for(party, passage, told=None):
    return Adviser(party, passage, told or Orders(), RULES, onward=True).advise(ASH)


def test_the_best_change_is_the_least_that_is_enough():
    alone = given(bare(bare().character(ASH)), "Backpack", holder=ASH)
    best = advice_for(alone, CRAWL.but(impediment=Impediment.RUBBLE))
    assert (best.tips, best.gait, best.odds.rolls) == ((Tip.LEAVE_PACK,), Gait.CREEP, 0)
    assert advice_for(given(alone, "Rope, silk (50 ft)", 4), DARK).tips == (Tip.HAUL_PACK,)
    assert advice_for(alone, CRAWL, orders(gait=Gait.CREEP)) is None


def test_nobody_is_told_to_leave_a_pack_only_for_want_of_a_rope():
    best = advice_for(given(bare(bare().character(ASH)), "Backpack", holder=ASH), CRAWL)
    assert (best.tips, best.gait, best.odds.stuck) == ((), Gait.CREEP, 0)


def test_advice_gets_past_a_refusal():
    best = advice_for(laden(), SQUEEZE, orders(pack=PackHandling.WORN))
    assert {Tip.FREE_HANDS, Tip.LEAVE_PACK, Tip.ARMOR_OFF} <= set(best.tips)


def test_best_for_everyone_gives_the_odds_that_were_advised():
    advised = advice_for(laden(), SQUEEZE).odds
    outcome, told = advice.best_for_everyone(laden(), SQUEEZE, Orders(), RULES, onward=True)
    approach = told.of(ASH)
    after = odds_for(
        outcome.party, SQUEEZE, gait=approach.gait, helpers=approach.helpers, pack=approach.pack
    )
    assert after == advised
    assert line_of(outcome.party, "Plate armor", ASH).stowage is Stowage.PACKED
