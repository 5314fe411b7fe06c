"""What helps and hinders one character in one passage, and whether they can go at all."""

from collections.abc import Iterator

from rules.caving.caves import Impediment, Passage, PassageKind
from rules.caving.clock import minutes_for
from rules.caving.contents import rigged_ropes
from rules.caving.lighting import is_lit
from rules.caving.orders import Approach, Build
from rules.caving.packs import pack_of
from rules.caving.ropes import obstacle_to_hauling
from rules.core.abilities import Ability, CheckKind
from rules.core.dice import Purpose
from rules.core.errors import Refused
from rules.party.exhaustion import can_walk
from rules.state.attempt import Attempt, Factor, Modifier
from rules.state.character import Character, Size, Trait
from rules.state.gear import HANDS, Armor, Stowage
from rules.state.party import Party
from rules.state.places import Gait, PackHandling
from rules.state.reach import able_people_at
from rules.state.ruleset import Ruleset
from rules.systems.games import system_of
from rules.systems.system import Feature

CHANCES = {
    PassageKind.CRAWL: {Gait.CREEP: 7, Gait.HALF_SPEED: 5},
    PassageKind.SQUEEZE: {Gait.CREEP: 4, Gait.HALF_SPEED: 3},
}
_BUILDS = {Size.TINY: Build.SMALL, Size.SMALL: Build.SMALL, Size.MEDIUM: Build.ORDINARY}
_TOO_BIG = (Size.HUGE, Size.GARGANTUAN)
_DEXTERITY_SAVE = CheckKind(Ability.DEXTERITY, save=True)


def pack_handling(
    party: Party, passage: Passage, mover: Character, approach: Approach
) -> PackHandling | None:
    """What becomes of the pack is settled on entering. Losing the bag changes nothing."""
    if mover.crawl:
        return mover.crawl.pack
    if not pack_of(party, mover.number):
        return None
    if passage.kind is PassageKind.GRAVE and approach.pack is not PackHandling.LEFT:
        return PackHandling.WORN
    return approach.pack or (
        PackHandling.PUSHED if passage.kind is PassageKind.SQUEEZE else PackHandling.WORN
    )


def why_helpless(mover: Character, ruleset: Ruleset) -> str:
    if not mover.is_active:
        return "dead" if mover.dead else "marked away"
    if not mover.hp:
        return "unconscious"
    if can_walk(mover, ruleset):
        return ""
    return "at movement 0" if system_of(ruleset).has(Feature.MOVEMENT) else "at speed 0"


def require_able(
    party: Party, passage: Passage, mover: Character, approach: Approach, ruleset: Ruleset
) -> None:
    name = mover.name
    if mover.is_stuck:
        raise Refused(f"{name} is stuck, and must be freed first.")
    if cause := why_helpless(mover, ruleset):
        raise Refused(f"{name} cannot move: they are {cause}.")
    if mover.crawl:
        return
    is_too_big = mover.size in _TOO_BIG and not approach.overrides.build
    if is_too_big and passage.kind is not PassageKind.GRAVE:
        raise Refused(f"{name} is {mover.size.label}, and fits no {passage.kind}.")
    way = pack_handling(party, passage, mover, approach)
    if passage.kind is PassageKind.SQUEEZE and _wears_pack(way, approach):
        remedy = "Clear that override" if approach.overrides.pack_on else "Push, haul or leave it"
        raise Refused(f"{name} cannot wear a pack in a squeeze. {remedy}.")
    counted = approach.overrides.hands is None
    if way is PackHandling.PUSHED and counted and party.hands_full(mover.number) >= HANDS:
        raise Refused(f"{name} needs a free hand to push a pack. Put something away.")
    if way is PackHandling.HAULED and (obstacle := obstacle_to_hauling(party, passage)):
        raise Refused(f"{name} cannot haul a pack. {obstacle}")


def attempt_at(
    party: Party,
    passage: Passage,
    mover: Character,
    approach: Approach,
    between: tuple[int, int],
    ruleset: Ruleset,
) -> Attempt | None:
    """The attempt at the stretch between two points. A grave needs none."""
    if passage.kind is PassageKind.GRAVE:
        return None
    sees, by_darkvision = approach.overrides.sees, False
    if sees is None:
        minutes = minutes_for(abs(between[1] - between[0]), approach.gait)
        in_the_dark = passage.dark and not is_lit(party, passage, mover, between, minutes)
        by_darkvision = in_the_dark and Trait.DARKVISION in mover.traits
        sees = by_darkvision or not in_the_dark
    modifiers = (
        *_aids(party, passage, mover, approach),
        *_burdens(party, passage, mover, approach),
        *_surroundings(passage, sees=sees),
    )
    checks = system_of(ruleset).checks
    save = checks.check_for(
        party, mover, Purpose.CAVE_SAVE, _DEXTERITY_SAVE, ruleset.cave_save_dc, ruleset
    )
    dexterity = checks.modifier(mover, Ability.DEXTERITY)
    if ruleset.cave_dexterity_cap is not None:
        dexterity = min(dexterity, ruleset.cave_dexterity_cap)
    base = CHANCES[passage.kind][approach.gait]
    return Attempt(base, modifiers, dexterity, save, by_darkvision and not passage.winding)


def possible_helpers(party: Party, passage: Passage, mover: Character) -> list[Character]:
    return [each for each in able_people_at(party, passage.ends) if each.number != mover.number]


def minutes_of_breath(character: Character, ruleset: Ruleset) -> float:
    return max(0.5, 1 + system_of(ruleset).checks.modifier(character, Ability.CONSTITUTION))


def _wears_pack(way: PackHandling | None, approach: Approach) -> bool:
    if approach.overrides.pack_on is not None:
        return approach.overrides.pack_on
    return way is PackHandling.WORN


def _aids(
    party: Party, passage: Passage, mover: Character, approach: Approach
) -> Iterator[Modifier]:
    if passage.handholds:
        yield Modifier(Factor.HANDHOLDS)
    elif rigged_ropes(party, passage):
        yield Modifier(Factor.ROPE)
    for helper in possible_helpers(party, passage, mover)[: approach.helpers]:
        yield Modifier(Factor.HELPER, helper.name)
    build = approach.overrides.build or _BUILDS.get(mover.size, Build.VERY_LARGE)
    if build is not Build.ORDINARY:
        yield Modifier(Factor.SMALL if build is Build.SMALL else Factor.VERY_LARGE)


def _burdens(
    party: Party, passage: Passage, mover: Character, approach: Approach
) -> Iterator[Modifier]:
    gear, overrides = party.held_by(mover.number), approach.overrides
    armor = [e.name for e in gear if e.armor is Armor.HEAVY and e.stowage is Stowage.WORN]
    if overrides.heavy_armor or (armor and overrides.heavy_armor is None):
        yield Modifier(Factor.HEAVY_ARMOR, armor[0] if armor else "")
    way = pack_handling(party, passage, mover, approach)
    if _wears_pack(way, approach):
        yield Modifier(Factor.PACK)
    drowned = passage.impediment is Impediment.UNDERWATER
    held = [e for e in gear if e.stowage is Stowage.HELD and not (drowned and e.lit)]
    hands = [line.name for line in held for _ in range(min(HANDS, line.hands * line.quantity))]
    hands += ["the pack"] if way is PackHandling.PUSHED else []
    hands = hands[:HANDS] if overrides.hands is None else [""] * overrides.hands
    for name in hands:
        yield Modifier(Factor.HAND, name)


def _surroundings(passage: Passage, *, sees: bool) -> Iterator[Modifier]:
    if passage.winding or not sees:
        yield Modifier(Factor.HIDDEN_ROUTE if sees else Factor.DARKNESS)
    if passage.impediment is not Impediment.NONE:
        yield Modifier(Factor.IMPEDIMENT, passage.impediment.value)
