"""Wages build up only while a rule is on that pays them."""

from collections.abc import Sequence

from rules.core import limits
from rules.party.coinage import coins_gone, poorer, richer
from rules.state.character import Character, MemberKind
from rules.state.custom_rules import PayWages
from rules.state.events.custom import Wage, WagesPaid
from rules.state.gear import Gear
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset


def are_paid(ruleset: Ruleset) -> bool:
    on = (rule for rule in ruleset.custom_rules if rule.is_on)
    return any(isinstance(result, PayWages) for rule in on for result in rule.results)


def daily_wages(party: Party) -> int:
    crews = sum(ship.crew.count * ship.crew.wage for ship in _ships(party))
    return crews + sum(each.wage for each in _hirelings(party))


def due_after(party: Party, days: int) -> int:
    """What will be owed once so many more days have passed."""
    crews = sum(ship.crew.owed for ship in _ships(party))
    return crews + sum(each.owed for each in party.active) + days * daily_wages(party)


def earn(party: Party, days: int) -> Party:
    def owing(owed: int, wage: int) -> int:
        return min(owed + wage * days, limits.COPPER)

    hirelings = (each.but(owed=owing(each.owed, each.wage)) for each in _hirelings(party))
    ships = (
        ship.with_crew(ship.crew.but(owed=owing(ship.crew.owed, ship.crew.count * ship.crew.wage)))
        for ship in _ships(party)
    )
    return party.with_characters(*hirelings).with_gear(*ships)


def pay_wages(party: Party, members: Sequence[Character]) -> Outcome:
    """Those members in roster order and then any crews, for as long as the party's purse lasts."""
    wages = []
    for each in (each for each in members if each.owed):
        paid = min(each.owed, party.purse)
        payer = poorer(party, paid)
        earner = richer(each, min(paid, limits.COPPER - each.purse), coins_gone(party, payer))
        party = payer.with_characters(earner.but(owed=each.owed - paid))
        wages.append(Wage(each.name, paid, each.owed - paid))
    for ship in _ships(party):
        if owed := ship.crew.owed:
            paid = min(owed, party.purse)
            settled = ship.with_crew(ship.crew.but(owed=owed - paid))
            party = poorer(party.with_gear(settled), paid)
            wages.append(Wage(ship.name, paid, owed - paid, is_crew=True))
    return Outcome(party, (WagesPaid(tuple(wages)),) if wages else ())


def _hirelings(party: Party) -> list[Character]:
    return [each for each in party.active if each.kind is MemberKind.HIRELING and each.wage]


def _ships(party: Party) -> list[Gear]:
    return [line for line in party.gear_at_hand if line.conveyance and line.quantity]
