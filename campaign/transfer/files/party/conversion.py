"""A sheet of one game, made fit for a campaign of another."""

from collections.abc import Sequence
from typing import Any

from campaign.parsing.text import Unreadable, some
from campaign.transfer.files.party.bounds import level_within_bounds
from campaign.transfer.files.party.dialects import DIALECTS
from rules.core.abilities import Ability
from rules.intake.sheets import ImportedSheet
from rules.state.character import Trait
from rules.systems.games import SYSTEMS_BY_KEY
from rules.systems.system import GameSystem

_IN_EVERY_GAME = {
    *("kind", "calling", "level", "size", *Ability, "max_hp", "hp", "presence", "dead"),
    *("hunger", "food_need", "water_need", "purse", "coin_count", "wage", "owed", "notes", "tags"),
}


def converted(sheet: ImportedSheet, game: GameSystem | None) -> ImportedSheet:
    """It keeps what every game has. Its `game` still says where it came from."""
    if game is None or not sheet.is_foreign_to(game):
        return sheet
    facts, remarks = _shared(sheet.facts), sheet.remarks
    try:
        level_within_bounds(facts.get("level", game.least_level), game)
    except Unreadable as refusal:
        remarks += (f"Level {facts.pop('level')} is left out. {refusal}",)
    usual = DIALECTS[game.key].row.usual_for(facts)
    usual |= {name: each for name, each in sheet.guesses.items() if name == "kind"}
    guesses = {name: each for name, each in usual.items() if name not in facts}
    return sheet.but(
        facts=facts, guesses=guesses, totals=(), lands=(), passive=None, remarks=remarks
    )


def on_converting(sheets: Sequence[ImportedSheet], game: GameSystem) -> list[str]:
    foreign = [each for each in sheets if each.is_foreign_to(game)]
    if not foreign:
        return []
    theirs = SYSTEMS_BY_KEY[foreign[0].game].name
    return [
        f"Written for {theirs}, though this campaign plays {game.name}: "
        f"{some(each.name for each in foreign)}. What both games have is taken: class, level, "
        "scores, hit points, wage, gear and coins. The rest starts as usual, so check the sheet "
        f"afterward. A campaign that plays {theirs} would take all of it."
    ]


def _shared(figures: dict[str, Any]) -> dict[str, Any]:
    shared = {name: each for name, each in figures.items() if name in _IN_EVERY_GAME}
    if Trait.DARKVISION in figures.get("traits", ()):
        shared["traits"] = (Trait.DARKVISION,)
    return shared
