"""What levels of exhaustion do to a character, under each edition's rule."""

from collections.abc import Iterator

from rules.core.abilities import CheckKind
from rules.core.checks import Cause, Edge, Reason
from rules.state.character import Character
from rules.state.ruleset import Edition, Ruleset


class Exhaustion:
    """The level at which each effect begins. The 2024 rule keeps only the last."""

    HAMPERS_CHECKS = 1
    HALVES_SPEED = 2
    HAMPERS_SAVES = 3
    HALVES_HIT_POINTS = 4
    STOPS = 5
    KILLS = 6


PENALTY_A_LEVEL = -2
FEET_A_LEVEL = 5


def is_gradual(ruleset: Ruleset) -> bool:
    """Whether every level costs the same, rather than each adding an effect of its own."""
    return ruleset.exhaustion is Edition.OF_2024


def speed_of(character: Character, ruleset: Ruleset) -> int:
    speed, level = character.speed, character.exhaustion
    if not level:
        return speed
    if is_gradual(ruleset):
        return max(0, speed - FEET_A_LEVEL * level)
    if level >= Exhaustion.STOPS:
        return 0
    return speed // 2 if level >= Exhaustion.HALVES_SPEED else speed


def can_walk(character: Character, ruleset: Ruleset) -> bool:
    return character.hp > 0 and speed_of(character, ruleset) > 0


def is_at_half_speed(character: Character, ruleset: Ruleset) -> bool:
    """Down to half their own speed, or less."""
    return character.exhaustion > 0 and 2 * speed_of(character, ruleset) <= character.speed


def max_hp_of(character: Character, ruleset: Ruleset) -> int:
    if character.exhaustion >= Exhaustion.HALVES_HIT_POINTS and not is_gradual(ruleset):
        return max(1, character.max_hp // 2)
    return character.max_hp


def exhaustion_reasons(character: Character, kind: CheckKind, ruleset: Ruleset) -> Iterator[Reason]:
    level = character.exhaustion
    if is_gradual(ruleset):
        if level:
            yield Reason(Cause.EXHAUSTION, bonus=PENALTY_A_LEVEL * level)
    elif level >= (Exhaustion.HAMPERS_SAVES if kind.save else Exhaustion.HAMPERS_CHECKS):
        yield Reason(Cause.EXHAUSTION, Edge.DISADVANTAGE)


def clamped(character: Character, ruleset: Ruleset) -> Character:
    """The same character with every figure brought within what the others allow."""
    dead = character.dead or character.exhaustion >= Exhaustion.KILLS
    dead = dead or (ruleset.dies_at_zero and character.hp <= 0)
    locked = min(character.locked, character.exhaustion)
    by_hunger = min(character.locked_by_hunger, locked)
    return character.but(
        dead=dead,
        hp=0 if dead else min(max(character.hp, 0), max_hp_of(character, ruleset)),
        hit_dice=min(max(character.hit_dice, 0), character.level),
        locked=locked,
        locked_by_hunger=by_hunger,
        locked_by_thirst=min(character.locked_by_thirst, locked - by_hunger),
    )


def without_locks(character: Character) -> Character:
    return character.but(locked=0, locked_by_hunger=0, locked_by_thirst=0)
