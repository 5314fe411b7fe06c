"""What an import would guess about a new member, in words."""

from rules.core.units import listed
from rules.intake.sheets import GearListing, ImportedSheet
from rules.state.character import Character, MemberKind
from rules.systems.system import Feature, GameSystem

_KINDS = {MemberKind.HIRELING: "a hireling", MemberKind.ANIMAL: "an animal"}


def guessed(sheet: ImportedSheet, game: GameSystem) -> list[str]:
    guesses, words = Character(0, "").revised(sheet.guesses), []
    if "hit_die" in sheet.guesses and game.has(Feature.HIT_DICE):
        words.append(f"a d{guesses.hit_die} hit die")
    if "size" in sheet.guesses:
        words.append(guesses.size.label)
    words += [game.trait_names[each] for each in guesses.traits if each in game.trait_names]
    sentences = [f"Guessed from their description: {listed(words)}."] if words else []
    told = sheet.guesses | sheet.facts
    is_classed = told.get("level") and told.get("kind") != MemberKind.ANIMAL
    if game.has(Feature.SAVING_THROWS) and is_classed and "saving_throws" not in told:
        sentences.append("With no class that Hardtack knows, they save as at level 0.")
    # A whole sheet, as from Foundry, has a remark of its own on this.
    if guesses.kind in _KINDS and sheet.listing is not GearListing.WHOLE:
        sentences.append(f"Taken for {_KINDS[guesses.kind]}.")
    return sentences
