"""A character's check: their sheet, their traits and their state, in one place for every roll."""

from collections.abc import Iterable, Iterator

from rules.core.abilities import PERCEPTION, STEALTH, Ability, CheckKind, Skill, Training
from rules.core.checks import Cause, Check, Edge, Reason
from rules.core.dice import Purpose
from rules.party.exhaustion import exhaustion_reasons
from rules.party.health import effect_reasons
from rules.party.load import Encumbrance, load_of
from rules.state.character import OBSERVANT_BONUS, Character, Trait
from rules.state.gear import Stowage
from rules.state.party import Party
from rules.state.ruleset import Ruleset

EDGE_BONUS = 0
RELIABLE_FACE = 10
_BODILY = (Ability.STRENGTH, Ability.DEXTERITY, Ability.CONSTITUTION)


KINDS: tuple[CheckKind, ...] = (
    *(CheckKind(each, save=True) for each in Ability),
    *(CheckKind.of(each) for each in Skill),
    *(CheckKind(each) for each in Ability),
)


def modifier(character: Character, ability: Ability) -> int:
    return character.modifier(ability)


def as_rolled(kind: CheckKind) -> CheckKind:
    return kind.but(against=None) if kind.against else kind


def check_for(
    party: Party,
    character: Character,
    purpose: Purpose,
    kind: CheckKind,
    dc: int,
    ruleset: Ruleset,
    reasons: Iterable[Reason] = (),
    terrain: str | None = None,
) -> Check:
    every_reason, kind = [*reasons], as_rolled(kind)
    if character.exhaustion:
        every_reason += exhaustion_reasons(character, kind, ruleset)
    if character.effects:
        every_reason += effect_reasons(character, kind)
    if ruleset.variant_encumbrance and kind.ability in _BODILY:
        every_reason += _encumbrance(party, character, ruleset)
    check = Check(character.who, purpose, kind, character.bonus(kind), dc, tuple(every_reason))
    if character.traits or character.favored:
        return _with_traits(check, character, terrain)
    return check


def search_check(party: Party, character: Character, ruleset: Ruleset) -> Check:
    """With whichever skill they are better at."""
    kind = max(PERCEPTION, CheckKind.of(Skill.INVESTIGATION), key=character.bonus)
    check = check_for(party, character, Purpose.SEARCH, kind, 0, ruleset, (), party.today.wilds)
    return check.but(hides_dc=True)


def noise_reasons(party: Party, character: Character, kind: CheckKind) -> list[Reason]:
    """What their armor does to Stealth."""
    if kind != STEALTH:
        return []
    return [
        Reason(Cause.ARMOR, Edge.DISADVANTAGE, name=line.name)
        for line in party.held_by(character.number)
        if line.noisy and line.stowage is Stowage.WORN
    ]


def passive_perception(party: Party, character: Character, ruleset: Ruleset) -> int:
    """As on the sheet, wherever they are."""
    return check_for(party, character, Purpose.NOTICE, PERCEPTION, 0, ruleset).passive


def _encumbrance(party: Party, character: Character, ruleset: Ruleset) -> Iterator[Reason]:
    if load_of(party, character, ruleset).encumbrance is Encumbrance.HEAVILY_ENCUMBERED:
        yield Reason(Cause.LOAD, Edge.DISADVANTAGE)
    elif (
        load_of(party, character.but(traits=()), ruleset).encumbrance
        is Encumbrance.HEAVILY_ENCUMBERED
    ):
        yield Reason(Cause.POWERFUL_BUILD)


def _with_traits(check: Check, character: Character, terrain: str | None) -> Check:
    kind, traits, reasons = check.kind, character.traits, list(check.reasons)
    training = character.skills.get(kind.skill) if kind.skill else None
    if Trait.OBSERVANT in traits and check.purpose is Purpose.NOTICE:
        reasons.append(Reason(Cause.NAMED, bonus=OBSERVANT_BONUS, name=Trait.OBSERVANT.label))
    if Trait.KEEN_EYES in traits and kind == PERCEPTION:
        reasons.append(Reason(Cause.NAMED, Edge.ADVANTAGE, name=Trait.KEEN_EYES.label))
    at_home = terrain in character.favored and kind.ability is Ability.WISDOM
    if at_home and training is Training.PROFICIENT:
        reasons.append(Reason(Cause.EXPLORER, bonus=character.proficiency))
    reliable = Trait.RELIABLE_TALENT in traits and training not in (None, Training.HALF)
    return check.but(
        reasons=tuple(reasons),
        lucky=Trait.LUCKY in traits,
        least_face=RELIABLE_FACE if reliable else 1,
    )
