"""Ability checks, saves and morale, each against a figure on the sheet, and chances in six."""

from bisect import bisect_left
from collections.abc import Iterable

from rules.core.abilities import CONSTITUTION_SAVE, MORALE, SAVES, Ability, Against, CheckKind
from rules.core.checks import THE_PARTY, Check, Edge, Method, Reason
from rules.core.dice import Purpose
from rules.party.health import effect_reasons
from rules.state.character import Character
from rules.state.party import Party
from rules.state.ruleset import Ruleset

EDGE_BONUS = 2
# Whoever has no morale on their sheet never breaks.
FEARLESS = 12
ORDINARY_SAVES: dict[Against, int] = dict(zip(SAVES, (14, 15, 16, 17, 18), strict=True))
KINDS: tuple[CheckKind, ...] = (*map(CheckKind.versus, SAVES), *map(CheckKind, Ability), MORALE)
# The highest score that has each modifier from -3 to +2.
_STEPS = (3, 5, 8, 12, 15, 17)
_SCORES, _AVERAGE = range(3, 19), 10


def modifier(character: Character, ability: Ability) -> int:
    return modifier_for(character.score(ability))


def modifier_for(score: int) -> int:
    return bisect_left(_STEPS, score) - 3


def score_with(wanted: int) -> int | None:
    """The most ordinary score that has that modifier, if any has."""
    scores = (each for each in _SCORES if modifier_for(each) == wanted)
    return min(scores, key=lambda each: abs(each - _AVERAGE), default=None)


def as_rolled(kind: CheckKind) -> CheckKind:
    if kind.against:
        return kind
    return CheckKind.versus(Against.DEATH) if kind == CONSTITUTION_SAVE else CheckKind(kind.ability)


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
    """The sheet says what is needed, whatever the `dc`."""
    kind = as_rolled(kind)
    if kind.against is None:
        method, figure = Method.ABILITY, character.score(kind.ability)
    elif kind.against is Against.MORALE:
        method, figure = Method.MORALE, character.morale or FEARLESS
    else:
        method, figure = Method.SAVE, (ORDINARY_SAVES | character.saving_throws)[kind.against]
    effects = () if method is Method.MORALE else effect_reasons(character, kind)
    bonuses = tuple(map(_as_a_bonus, (*reasons, *effects)))
    return Check(character.who, purpose, kind, 0, figure, bonuses, method=method)


def search_check(party: Party, character: Character, ruleset: Ruleset) -> Check:
    return in_six(0, Purpose.SEARCH, Method.CHANCE).but(who=character.who, hides_dc=True)


def noise_reasons(party: Party, character: Character, kind: CheckKind) -> list[Reason]:
    return []


def in_six(most: int, purpose: Purpose, method: Method) -> Check:
    """One die for the whole party."""
    return Check(THE_PARTY, purpose, CheckKind(Ability.WISDOM), 0, most, method=method)


def _as_a_bonus(reason: Reason) -> Reason:
    return reason.but(edge=Edge.NONE, bonus=reason.bonus + EDGE_BONUS * reason.edge)
