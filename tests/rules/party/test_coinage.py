import pytest

from rules.core.errors import BadValue
from rules.core.value import Adjustment
from rules.custom.wages import pay_wages
from rules.party import roster
from rules.party.coinage import coins_in
from rules.party.purses import Payment, adjust_purse, count_coins, pay, share_coins
from tests.rules.builders import ASH, BRYN, CORA, RULES, bare, changed

GOLD = bare().but(purse=10_000)
SILVER = GOLD.but(coin_count=1000)


def counts(party):
    return [coins_in(each) for each in (party, *party.characters)]


@pytest.mark.parametrize(
    ("party", "adjustment", "typed", "expected"),
    [
        (GOLD, Adjustment(2000), None, 120),
        (GOLD, Adjustment(5000), 500, 600),
        (GOLD, Adjustment(-500), 50, 95),
        (SILVER, Adjustment(2050), None, 1025),
        (SILVER, Adjustment(-2500), 25, 750),
        (SILVER, Adjustment(-3000), 300, 700),
        (SILVER, Adjustment(-9000), 9000, 10),
        (SILVER, Adjustment(-10_000), None, 0),
        (SILVER, Adjustment(10_000, relative=False), 10, 10),
    ],
)
def test_the_count_follows_the_money(party, adjustment, typed, expected):
    assert coins_in(adjust_purse(party, None, adjustment, typed).party) == expected


def test_paying_takes_coins_in_proportion():
    assert coins_in(pay(SILVER, Payment(), 4000).party) == 600


def test_no_coin_is_made_or_lost_in_a_split_or_in_wages():
    assert counts(share_coins(SILVER, None, (ASH, BRYN, CORA), 10_000).party) == [0, 333, 333, 334]
    owing = changed(SILVER, ASH, owed=3000)
    assert counts(pay_wages(owing, owing.active).party) == [700, 300, 0, 0]


def test_a_sheet_that_changes_the_sum_keeps_the_count_in_step():
    party = changed(bare(), ASH, purse=10_000, coin_count=1000)
    assert counts(roster.revise(party, ASH, {"purse": 1000}, RULES, {}).party)[1] == 100


def test_a_count_can_be_set_but_not_above_all_copper():
    assert coins_in(count_coins(GOLD, None, 0).party) == 0
    with pytest.raises(BadValue, match="100 gp is only 10,000 coins"):
        count_coins(GOLD, None, 10_001)
