"""Whom each imported sheet could be for, and whom it is likeliest to be for."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.transfer.files.party.joining import likely_owner, with_lot
from campaign.transfer.files.party.names import is_alike, named_in
from rules.intake.arrivals import NEWCOMER, Arrival
from rules.intake.sheets import ImportedSheet
from rules.state.character import Character, Presence
from rules.state.party import Party
from rules.systems.system import GameSystem

# The other choices are a member's number, and this before the place of another sheet.
_STORES, NOWHERE, _WITH = "stores", "nowhere", "with-"


@dataclass(frozen=True)
class Destinations:
    party: Party
    sheets: Sequence[ImportedSheet]
    game: GameSystem

    def choices(self, sheet: ImportedSheet) -> list[tuple[str, str]]:
        choices = [(str(NEWCOMER), "Add as a new member")] if sheet.name else []
        if not sheet.facts:
            choices.append((_STORES, "Put in the party’s stores"))
        members = [*self.party.roster, *self._retired(sheet)]
        choices += [(str(each.number), _for_member(sheet, each)) for each in members]
        if sheet.is_only_gear:
            people = ((n, each) for n, each in enumerate(self.sheets) if not each.is_only_gear)
            choices += [(f"{_WITH}{n}", f"Add to {each.name}’s sheet") for n, each in people]
        return [*choices, (NOWHERE, "Leave out")]

    def likeliest(self, sheet: ImportedSheet) -> str:
        """A sheet of another game overwrites a member's only when the GM chooses that."""
        choice = self._namesake(sheet)
        return NOWHERE if choice != str(NEWCOMER) and sheet.is_foreign_to(self.game) else choice

    def _namesake(self, sheet: ImportedSheet) -> str:
        """A member of that name or, failing that, the only one whose name is like it."""
        members = [*self.party.roster, *reversed(self._retired(sheet))]
        for each in members:
            if each.name.casefold() == sheet.name.casefold():
                return str(each.number)
        if sheet.is_only_gear:
            return self._likeliest_holder(sheet)
        taken = {each.name.casefold() for each in self.sheets}
        alike = [e for e in members if e.name.casefold() not in taken and _could_be(e, sheet)]
        return str(alike[0].number if len(alike) == 1 else NEWCOMER)

    def arrivals(self, chosen: Sequence[str]) -> dict[int, Arrival]:
        """By the sheet's place. Gear that is added to another sheet arrives as part of that."""
        sheets = list(self.sheets)
        for lot, choice in zip(self.sheets, chosen, strict=True):
            if choice.startswith(_WITH):
                owner = int(choice.removeprefix(_WITH))
                sheets[owner] = with_lot(sheets[owner], lot)
        return {
            place: Arrival(sheets[place], None if choice == _STORES else int(choice))
            for place, choice in enumerate(chosen)
            if choice != NOWHERE and not choice.startswith(_WITH)
        }

    def _retired(self, sheet: ImportedSheet) -> list[Character]:
        retired = (each for each in self.party.characters if each.presence is Presence.RETIRED)
        name = sheet.name.casefold()
        return [e for e in retired if e.name.casefold() == name or is_alike(e.name, name)]

    def _likeliest_holder(self, lot: ImportedSheet) -> str:
        roster = self.party.roster
        if not lot.is_exact:
            if (owner := likely_owner(lot, self.sheets)) is not None:
                return f"{_WITH}{owner}"
            if (place := named_in(lot.name, [each.name for each in roster])) is not None:
                return str(roster[place].number)
        has_people = roster or any(each.facts for each in self.sheets)
        return str(NEWCOMER) if lot.is_person and (lot.is_exact or not has_people) else _STORES


def _could_be(member: Character, sheet: ImportedSheet) -> bool:
    kind = (sheet.guesses | sheet.facts).get("kind", member.kind)
    return is_alike(member.name, sheet.name) and kind == member.kind


def _for_member(sheet: ImportedSheet, member: Character) -> str:
    if member.presence is not Presence.RETIRED:
        return f"{'Give to' if sheet.is_only_gear else 'Update'} {member.name}"
    if sheet.brings_back_the_retired:
        return f"Bring back and update {member.name}"
    return f"{'Give to' if sheet.is_only_gear else 'Update'} {member.name} (retired)"
