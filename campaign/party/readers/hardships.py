"""What ails a member, besides exhaustion and effects."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaign.web.game import Game
from campaign.words.evening import days_without_food
from campaign.words.gear import too_much_at_once
from campaign.words.party import burden_effects
from rules.party.load import Encumbrance, Load
from rules.state.character import Character


@dataclass(frozen=True)
class Hardship:
    """`name` fits a chip, `words` fit a list, and `remedy` is the way out."""

    name: str
    words: str
    remedy: str


def hardships_of(game: Game, character: Character, load: Load) -> Iterator[Hardship]:
    if character.dead:
        return
    for warning in too_much_at_once(game.party.held_by(character.number)):
        yield Hardship("Too much gear", warning, "Pack something away on the Gear page.")
    if character.is_stuck:
        where = game.place_name(character.spot)
        yield Hardship("Stuck", f"Stuck {where}", "The passage’s page has the ways out.")
    if not character.hp:
        yield Hardship("Down", "Down at 0 hit points", "They cannot walk until they are healed.")
    if character.hunger:
        safe = game.system.privation.half_days_of_grace(character, game.ruleset)
        name = "Starving" if safe is not None and character.hunger > safe else "Hungry"
        words = days_without_food(character.hunger, safe)
        yield Hardship(name, words, "A full day’s food ends it.")
    lighten = "Hand something over on the Gear page."
    if load.over:
        effect = {0.0: ": cannot walk", 1.0: ""}.get(load.share, ": slowed")
        yield Hardship("Overloaded", f"Overloaded{effect}", lighten)
    if load.encumbrance is not Encumbrance.NONE:
        name = load.encumbrance.label
        yield Hardship(name, f"{name}: {burden_effects(load.encumbrance)}", lighten)
