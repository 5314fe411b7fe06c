"""An import as one change to the party."""

from collections import defaultdict
from collections.abc import Sequence

from rules.core.errors import Refused
from rules.core.value import Adjustment, Value
from rules.intake.belongings import Delivery, equip, with_listed_coins
from rules.intake.sheets import (
    ImportedSheet,
    ImportOptions,
    brought_up_to_date,
    most_lines,
    newcomer,
)
from rules.party import roster
from rules.party.inventory import require_room
from rules.party.purses import adjust_purse, balance
from rules.state.character import Character
from rules.state.events.party import Imported
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset

NEWCOMER = 0


class Arrival(Value, frozen=True):
    """`to` is a member's number, NEWCOMER, or None for the stores.

    `earlier` counts the gear that imports gave that member before, by its name in lower case.
    """

    sheet: ImportedSheet
    to: int | None
    earlier: dict[str, int] = {}


def take_in(
    party: Party, arrivals: Sequence[Arrival], terms: ImportOptions, ruleset: Ruleset
) -> Outcome:
    _require_distinct(party, arrivals)
    outcome, joined, updated = Outcome(party), [], []
    deliveries: dict[int | None, list[Delivery]] = defaultdict(list)
    for arrival in arrivals:
        sheet, holder = arrival.sheet, arrival.to
        if holder == NEWCOMER:
            outcome = outcome.then(_join, sheet, ruleset)
            holder = outcome.party.characters[-1].number
            joined.append(outcome.party.character(holder).who)
        elif holder is not None:
            outcome = outcome.then(_update, holder, sheet, terms, ruleset)
            updated.append(party.character(holder).who)
        deliveries[holder].append(Delivery(party, holder, sheet, arrival.earlier, terms))
    for lots in deliveries.values():
        outcome = outcome.then(_deliver, lots)
    require_room(party, outcome.party, most_lines(each.sheet for each in arrivals))
    lines = sum(len(each.lines) for lots in deliveries.values() for each in lots)
    imported = Imported(tuple(joined), tuple(dict.fromkeys(updated)), lines)
    # A party that is entered all at once was there before, and has no arrivals to tell of.
    return Outcome(outcome.party, (imported, *outcome.events) if party.characters else (imported,))


def _join(party: Party, sheet: ImportedSheet, ruleset: Ruleset) -> Outcome:
    """An animal that joins would graze, unless its sheet says that it eats as its size does."""
    outcome = roster.join(party, newcomer(sheet, ruleset), ruleset)
    member = outcome.party.characters[-1]
    member = member.but(food_need=sheet.facts.get("food_need", member.food_need))
    return outcome.but(party=outcome.party.with_characters(member))


def _update(
    party: Party, number: int, sheet: ImportedSheet, terms: ImportOptions, ruleset: Ruleset
) -> Outcome:
    before = party.character(number)
    after = brought_up_to_date(before, sheet, ruleset, terms.keeping)
    party = party.with_characters(after.but(presence=before.presence))
    if after.presence is before.presence:
        return Outcome(party)
    return roster.set_presence(party, number, after.presence)


def _deliver(party: Party, deliveries: Sequence[Delivery]) -> Outcome:
    holder, party = deliveries[0].holder, equip(party, deliveries)
    if holder is None:
        after: Party | Character = with_listed_coins(party, deliveries)
    else:
        after = with_listed_coins(party.character(holder), deliveries)
    outcome = Outcome(party)
    if after.purse != balance(party, holder):
        outcome = adjust_purse(party, holder, Adjustment(after.purse, relative=False))
    return outcome.but(party=after if isinstance(after, Party) else party.with_characters(after))


def _require_distinct(party: Party, arrivals: Sequence[Arrival]) -> None:
    numbers = [each.to for each in arrivals if each.to and each.sheet.facts]
    for number in numbers:
        if numbers.count(number) > 1:
            raise Refused(f"Two sheets are to update {party.character(number).name}. Choose one.")
