"""What an import would do with one sheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from campaign.parsing.text import some
from campaign.party.readers.members import Member
from campaign.transfer.files.party.newcomers import guessed
from campaign.web.game import Game
from campaign.words.loads import carried
from campaign.words.party import fields_in_words
from rules.core.abilities import Ability
from rules.core.units import coins, listed
from rules.intake.arrivals import Arrival
from rules.intake.belongings import Delivery, counts, with_listed_coins
from rules.intake.sheets import (
    ImportedSheet,
    ImportOptions,
    brought_up_to_date,
    favored_terrains,
    newcomer,
)
from rules.party.burdens import burden_of
from rules.party.coinage import coins_in
from rules.party.load import load_of, load_under
from rules.state.character import Character, MemberKind
from rules.state.gear import Gear
from rules.systems.system import Feature, GameSystem

_ESSENTIALS = {"level": "level", "max_hp": "hit points"}
_OF_SOME_GAMES = {
    Feature.ARMOR_CLASS: ("armor_class", "armor class"),
    Feature.SAVING_THROWS: ("saving_throws", "saves"),
    Feature.MOVEMENT: ("speed", "movement"),
}
_BY_CLASS = ("max_hp", "saving_throws")
_MOST_NAMED = 20


@dataclass(frozen=True)
class Preview:
    game: Game
    arrival: Arrival
    terms: ImportOptions
    most_lines: int

    @property
    def sheet(self) -> ImportedSheet:
        return self.arrival.sheet

    @cached_property
    def member(self) -> Member | None:
        if self._after is None or self.sheet.is_only_gear:
            return None
        after = with_listed_coins(self._after, [self._delivery])
        return Member(self.game, after, load_of(self.game.party, after, self.game.ruleset))

    @property
    def lines(self) -> int:
        return len(self._delivery.lines)

    @property
    def first_lines(self) -> list[Gear]:
        return [each.clamped() for each in self._delivery.lines[: self.most_lines]]

    @property
    def other_lines(self) -> int:
        return max(0, self.lines - self.most_lines)

    @property
    def remarks(self) -> list[str]:
        return [
            *self._on_the_member(),
            *self._on_the_purse(),
            *self._on_gear(),
            *self._on_the_load(),
            *self.sheet.remarks,
        ]

    @cached_property
    def _before(self) -> Character | None:
        return self.game.party.character(self.arrival.to) if self.arrival.to else None

    @cached_property
    def _after(self) -> Character | None:
        ruleset = self.game.ruleset
        if self._before:
            return brought_up_to_date(self._before, self.sheet, ruleset, self.terms.keeping)
        return None if self.arrival.to is None else newcomer(self.sheet, ruleset)

    @cached_property
    def _delivery(self) -> Delivery:
        arrival = self.arrival
        return Delivery(self.game.party, arrival.to, self.sheet, arrival.earlier, self.terms)

    @cached_property
    def _purses(self) -> tuple[int, int]:
        """Before and after the coins that are listed with the gear."""
        party, deliveries = self.game.party, [self._delivery]
        if self._after:
            return self._after.purse, with_listed_coins(self._after, deliveries).purse
        return party.purse, with_listed_coins(party, deliveries).purse

    def _on_the_member(self) -> Iterator[str]:
        if self._before and self._after and not self.sheet.is_only_gear:
            changed = fields_in_words(self._changes(self._before, self._after))
            yield f"Changes {changed}." if changed else "The sheet stays as it is."
        elif self._after and not self._before:
            yield from _on_what_is_not_given(self.sheet, self.game.system)
            yield from guessed(self.sheet, self.game.system)
        if self._after and self._after.dead and not (self._before and self._before.dead):
            yield "By these figures, they are dead."
        if unknown := [e for e in self.sheet.lands if not favored_terrains(e, self.game.ruleset)]:
            yield f"There is no terrain named {listed(unknown, 'or')}."

    def _changes(self, before: Character, after: Character) -> list[str]:
        unseen = () if self.game.ruleset.purses_weigh else ("coin_count",)
        renamed = self.game.system.field_names
        return [renamed.get(e, e) for e in after.differences_from(before) if e not in unseen]

    def _on_the_purse(self) -> Iterator[str]:
        before, after = self._purses
        if after != before:
            purse = "Their purse" if self._after else "The party’s purse"
            yield f"{purse} goes from {coins(before)} to {coins(after)}."

    def _on_the_load(self) -> Iterator[str]:
        game = self.game
        if self._before or not self._after or not game.ruleset.load_slows:
            return
        member = with_listed_coins(self._after, [self._delivery])
        lines = (each for each in self._delivery.lines if not each.conveyance)
        load = load_under(burden_of(lines, coins_in(member), game.ruleset), member, game.ruleset)
        if (speed := game.system.movement.speed_under(member, load, game.ruleset)) < member.speed:
            yield f"They carry {carried(load, game.ruleset)}, which slows them to {speed}."

    def _on_gear(self) -> Iterator[str]:
        delivery = self._delivery
        if changed := delivery.changed_in_play:
            names = some((each.name for each in changed), _MOST_NAMED)
            yield f"Imported before and changed since, so left out: {names}."
        if len(delivery.lines) + len(changed) < len(self.sheet.gear):
            yield "The file’s food, water, torches and oil are left out: theirs stand."
        had, has = counts(delivery.held), counts(delivery.lines)
        held = {line.name.casefold(): line.name for line in delivery.held}
        differing = [key for key in held if key in has and had[key] != has[key]]
        if differing and not delivery.is_loot:
            recounts = (f"{held[key]} {had[key]:,} → {has[key]:,}" for key in differing)
            yield f"Recounts {some(recounts, _MOST_NAMED)}."
        if delivery.replaces_all and (gone := [held[key] for key in held if key not in has]):
            yield f"Removes {some(gone, _MOST_NAMED)}."


def _on_what_is_not_given(sheet: ImportedSheet, game: GameSystem) -> Iterator[str]:
    essentials = _ESSENTIALS | {
        name: words for feature, (name, words) in _OF_SOME_GAMES.items() if game.has(feature)
    }
    missing = {name: words for name, words in essentials.items() if name not in sheet.facts}
    is_an_animal = (sheet.guesses | sheet.facts).get("kind") == MemberKind.ANIMAL
    by_class = [e for e in _BY_CLASS if e in missing and e in sheet.guesses and not is_an_animal]
    if by_class:
        yield f"Not given, so set by their class and level: {listed(map(missing.pop, by_class))}."
    scores = [each.label for each in Ability if each not in sheet.facts]
    usual = [*missing.values(), *(["ability scores"] if len(scores) == len(Ability) else scores)]
    if usual:
        yield f"Not given, so set to the usual: {listed(usual)}."
