"""An import as one change to the party."""

from collections import defaultdict
from collections.abc import Sequence

from rules.core.errors import Refused
from rules.core.value import Value
from rules.party import roster
from rules.party.intake.belongings import equip
from rules.party.intake.sheets import ImportedSheet, ImportOptions, brought_up_to_date, newcomer
from rules.party.inventory import require_room
from rules.state.events.party import Imported
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset

NEWCOMER = 0


class Arrival(Value, frozen=True):
    """`to` is a member's number, NEWCOMER, or None for the stores."""

    sheet: ImportedSheet
    to: int | None


def take_in(
    party: Party, arrivals: Sequence[Arrival], terms: ImportOptions, ruleset: Ruleset
) -> Outcome:
    _require_distinct(party, arrivals)
    outcome, joined, updated = Outcome(party), [], []
    lots: dict[int | None, list[ImportedSheet]] = defaultdict(list)
    for arrival in arrivals:
        sheet, holder = arrival.sheet, arrival.to
        if holder == NEWCOMER:
            outcome = outcome.then(roster.join, newcomer(sheet, ruleset), ruleset)
            holder = outcome.party.characters[-1].number
            joined.append(outcome.party.character(holder).who)
        elif holder is not None:
            member = brought_up_to_date(
                outcome.party.character(holder), sheet, ruleset, terms.keeping
            )
            outcome = outcome.but(party=outcome.party.with_characters(member))
            updated.append(member.who)
        lots[holder].append(sheet)
    for holder, sheets in lots.items():
        outcome = outcome.but(party=equip(outcome.party, holder, sheets, terms))
    require_room(party, outcome.party)
    lines = sum(len(each.sheet.gear) for each in arrivals)
    imported = Imported(tuple(joined), tuple(dict.fromkeys(updated)), lines)
    # A party that is entered all at once was there before, and has no arrivals to tell of.
    return Outcome(outcome.party, (imported, *outcome.events) if party.roster else (imported,))


def _require_distinct(party: Party, arrivals: Sequence[Arrival]) -> None:
    numbers = [each.to for each in arrivals if each.to and each.sheet.facts]
    for number in numbers:
        if numbers.count(number) > 1:
            raise Refused(f"Two sheets are to update {party.character(number).name}. Choose one.")
