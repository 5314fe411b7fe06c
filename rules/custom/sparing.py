"""Who a rule's "unless" lets off, and what that uses up."""

from collections import Counter
from collections.abc import Sequence

from rules.core.tags import Tags
from rules.core.value import LabeledChoice, Value
from rules.party.tagged import covers_of, tagged, those_with
from rules.state.character import Character
from rules.state.custom_rules import Unless
from rules.state.events.custom import GearUsedUp
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import Spot
from rules.state.reach import gear_at
from rules.survival.supply_pool import SupplyPool


class Sparing(LabeledChoice):
    HAS = "has"
    COVERED = "covered"
    USES_UP = "uses_up"


class Spared(Value, frozen=True):
    """`how` is by members' numbers, and `outcome` has the party after what was used up."""

    how: dict[int, Sparing]
    outcome: Outcome


def spare(party: Party, members: Sequence[Character], unless: Unless) -> Spared:
    """Where there is not enough for all, people come before animals."""
    how, outcome = dict[int, Sparing](), Outcome(party)
    if unless.has:
        how = {each.number: Sparing.HAS for each in those_with(party, members, unless.has)}
    if not (unless.covered_by or unless.uses_up):
        return Spared(how, outcome)
    in_turn = sorted(members, key=lambda each: each.is_animal)
    for spot in dict.fromkeys(each.spot for each in in_turn):
        there = [each.number for each in in_turn if each.spot == spot and each.number not in how]
        covered = _covered(party, spot, there, unless.covered_by)
        left = [each for each in there if each not in covered]
        served, used = use_up(outcome.party, spot, left, unless.uses_up)
        outcome = outcome.followed_by(used)
        how |= dict.fromkeys(covered, Sparing.COVERED) | dict.fromkeys(served, Sparing.USES_UP)
    return Spared(how, outcome)


def spare_as_one(party: Party, members: Sequence[Character], unless: Unless) -> Spared:
    """What lets any one of them off lets them all off."""
    for each_way in (unless.but(uses_up=()), unless):
        for member in members:
            spared = spare(party, [member], each_way)
            if how := spared.how.get(member.number):
                return spared.but(how={each.number: how for each in members})
    return Spared({}, Outcome(party))


def use_up(
    party: Party, spot: Spot, users: Sequence[int | None], tags: Tags
) -> tuple[list[int], Outcome]:
    """A unit for each, from wherever their food would come. Returns the members who got one."""
    lines = tagged(gear_at(party, [spot]), tags) if tags and users else []
    pool = SupplyPool(party, lines, [line.quantity for line in lines])
    served = [number for number in users if pool.draw(number, 1)]
    return [each for each in served if each is not None], _used(party, pool)


def _used(party: Party, pool: SupplyPool) -> Outcome:
    counts: Counter[str] = Counter()
    for line, left in pool.drawn_on():
        counts[line.name] += line.quantity - left
    return Outcome(pool.after_using(party), tuple(GearUsedUp(*each) for each in counts.items()))


def _covered(party: Party, spot: Spot, numbers: list[int], tags: Tags) -> list[int]:
    """Whoever carries a tent is the first to sleep in it."""
    lines = tagged(gear_at(party, [spot]), tags) if tags and numbers else []
    pool = SupplyPool(party, lines, [line.quantity * covers_of(line) for line in lines])
    owners = {line.holder for line in lines}
    return [n for n in sorted(numbers, key=lambda n: n not in owners) if pool.draw(n, 1)]
