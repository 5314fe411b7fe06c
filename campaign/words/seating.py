"""Who rides what."""

from collections import defaultdict

from campaign.words.gear import goods
from campaign.words.lines import doing, names, sentence
from rules.core.value import Who
from rules.state.party import Party
from rules.state.plan import Leg

_MOUNTS_NAMED = 2


def seating(party: Party, stage: Leg) -> str:
    """Such as "Ash rides Dobbin; Bryn and Cora ride in Wagon, behind Mule; Dara walks."."""
    if stage.ride is None:
        return "Everyone walks."
    named = {each.number: each.name for each in party.characters}
    named |= {
        e.number: goods([(e.name, e.quantity)]) for e in party.gear if e.seats or e.conveyance
    }
    animals = {each.number for each in party.characters}
    riders, teams = _by_conveyance(party, stage.ride.seats), _by_conveyance(party, stage.ride.teams)
    mounts = [number for number in riders if number in animals]
    parts = []
    if len(mounts) > _MOUNTS_NAMED:
        mounted = tuple(who for number in mounts for who in riders.pop(number))
        parts.append(doing(mounted, "is mounted", "are mounted"))
    for number in riders | teams:
        who, name = riders.get(number, ()), named[number]
        if number in animals:
            parts.append(f"{doing(who, 'rides', 'ride')} {name}")
        elif not who:
            parts.append(f"{doing(teams[number], 'pulls', 'pull')} {name}")
        elif len(who) == len(party.active) > 1:
            hands = party.line(number).crew.count
            crew = f", with a crew of {hands:,}" if hands else ""
            parts.append(f"all are aboard {name}{crew}")
        else:
            team = f", behind {_team(teams[number])}" if number in teams else ""
            parts.append(f"{doing(who, 'rides', 'ride')} in {name}{team}")
    seated = {*stage.ride.riders, *stage.carried}
    if afoot := tuple(e.who for e in party.active if not e.is_animal and e.number not in seated):
        parts.append(doing(afoot, "walks", "walk"))
    return sentence("; ".join(parts))


def _team(animals: tuple[Who, ...]) -> str:
    return f"a team of {len(animals)}" if len(animals) > _MOUNTS_NAMED else names(animals)


def _by_conveyance(party: Party, pairs: tuple[tuple[int, int], ...]) -> dict[int, tuple[Who, ...]]:
    groups: dict[int, tuple[Who, ...]] = defaultdict(tuple)
    for member, conveyance in pairs:
        groups[conveyance] += (party.character(member).who,)
    return dict(groups)
