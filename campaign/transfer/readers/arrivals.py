"""What an import would do with one sheet."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from campaign.party.readers.members import Member
from campaign.transfer.files.party.things import some
from campaign.web.game import Game
from campaign.words.party import fields_in_words, guessed
from rules.core.units import listed
from rules.party.intake.arrivals import NEWCOMER, Arrival
from rules.party.intake.belongings import all_lines_of, gear_taken, is_loot, replaces_gear
from rules.party.intake.sheets import (
    ImportedSheet,
    ImportOptions,
    brought_up_to_date,
    favored_terrains,
    newcomer,
)
from rules.party.load import load_of
from rules.state.character import Character
from rules.state.gear import Gear

_ESSENTIALS = {"level": "level", "max_hp": "hit points", "strength": "ability scores"}


@dataclass(frozen=True)
class Preview:
    """Without an `arrival`, the sheet is to be left out."""

    game: Game
    sheet: ImportedSheet
    arrival: Arrival | None
    terms: ImportOptions

    @cached_property
    def before(self) -> Character | None:
        return (
            self.game.party.character(self.arrival.to) if self.arrival and self.arrival.to else None
        )

    @cached_property
    def member(self) -> Member | None:
        sheet, ruleset = self.sheet, self.game.ruleset
        if self.arrival is None or self.arrival.to is None:
            return None
        if self.before:
            after = brought_up_to_date(self.before, sheet, ruleset, self.terms.keeping)
        else:
            after = newcomer(sheet, ruleset)
        return Member(self.game, after, load_of(self.game.party, after, ruleset))

    @cached_property
    def _held(self) -> list[Gear]:
        if self.arrival is None or self.arrival.to == NEWCOMER:
            return []
        return all_lines_of(self.game.party, self.arrival.to)

    @property
    def gear(self) -> list[Gear]:
        return gear_taken(self.sheet, self._held, self.terms.keeping) if self.arrival else []

    @property
    def _losses(self) -> list[str]:
        """What they have that the import would count anew or take away."""
        had, has = Counter[str](), Counter[str]()
        for counts, lines in ((had, self._held), (has, self.gear)):
            for line in lines:
                counts[line.name.casefold()] += line.quantity
        names = {line.name.casefold(): line.name for line in self._held}
        differing = [key for key in names if key in has and had[key] != has[key]]
        recounts = [f"{names[key]} {had[key]:,} → {has[key]:,}" for key in differing]
        gone = [name for key, name in names.items() if key not in has]
        losses = []
        if recounts and not is_loot(self.sheet, self.terms):
            losses.append(f"Recounts {some(recounts, 20)}.")
        if gone and replaces_gear(self.sheet, self.terms):
            losses.append(f"Removes {some(gone, 20)}.")
        return losses

    @property
    def remarks(self) -> list[str]:
        if self.arrival is None:
            return []
        sheet, remarks = self.sheet, []
        if self.before and self.member:
            changed = fields_in_words(self.member.character.differences_from(self.before))
            remarks += [f"Changes {changed}." if changed else "The sheet stays as it is."]
        elif self.member:
            missing = [words for name, words in _ESSENTIALS.items() if name not in sheet.facts]
            if missing:
                remarks.append(f"Not given, so set to the usual: {listed(missing)}.")
            remarks += guessed(sheet)
        if len(self.gear) < len(sheet.gear):
            remarks.append("The file’s food, water, torches and oil are left out: theirs stand.")
        unknown = [e for e in sheet.lands if not favored_terrains(e, self.game.ruleset)]
        if unknown:
            remarks.append(f"There is no terrain named {listed(unknown, 'or')}.")
        return [*remarks, *self._losses, *sheet.remarks]
