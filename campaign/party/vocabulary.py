"""The words that sheets use for abilities, skills, traits, classes and peoples."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from campaign.parsing.text import Unreadable, quoted
from rules.core import limits
from rules.core.abilities import Ability, Skill
from rules.core.tags import Tags
from rules.core.units import signed
from rules.core.value import LabeledChoice
from rules.party.catalog import ACCLIMATED, RESISTS_COLD, RESISTS_HEAT
from rules.state.character import Character, Size, Trait

Choice = TypeVar("Choice", bound=LabeledChoice)

_BONUS = re.compile(r"([a-z ]+?)(?: saves?| saving throws?)?:? ?([+-]? ?[0-9]{1,2})")
_FEATURES = {
    Trait.DARKVISION: "darkvision",
    Trait.RELIABLE_TALENT: "reliable talent",
    Trait.POWERFUL_BUILD: "powerful build|little giant|equine build|beast of burden",
    Trait.TRANCE: "^(?:astral )?trance",
    Trait.WANDERER: "^(?:(?:background |feature: |outlander: )+)?wanderer$",
}
_LANDS = ("arctic", "coast", "desert", "forest", "grassland", "mountain", "swamp")
_HIT_DICE = {
    12: "barbarian",
    10: "fighter|paladin|ranger",
    8: "artificer|bard|cleric|druid|monk|rogue|warlock",
    6: "sorcerer|wizard",
}
_PEOPLES = {
    "halfling": (Size.SMALL, (Trait.LUCKY,)),
    "gnome|goblin|kobold": (Size.SMALL, (Trait.DARKVISION,)),
    "half.?elf|dwarf|orc|tiefling|aasimar": (Size.MEDIUM, (Trait.DARKVISION,)),
    "elf|drow|eladrin|shadar.kai": (Size.MEDIUM, (Trait.DARKVISION, Trait.TRANCE)),
    "goliath|firbolg": (Size.MEDIUM, (Trait.POWERFUL_BUILD,)),
}
_BORN_TO = {
    RESISTS_COLD: "goliath|triton|(?:white|silver) dragonborn|sled dog|husky|reindeer|yak|mammoth",
    RESISTS_HEAT: "tiefling|fire genasi|(?:red|gold|brass) dragonborn|camel",
    ACCLIMATED: "goliath|yak|llama",
}


def one_of(kind: Iterable[Choice], typed: str) -> Choice | None:
    """The one choice that is so named, or begins so."""
    word = typed.casefold().strip(". ")
    begun = [each for each in kind if word and each.words.startswith(word)]
    return begun[0] if len(begun) == 1 else None


def ability(typed: str) -> Ability | None:
    return one_of(Ability, typed)


def in_order(traits: Iterable[Trait]) -> tuple[Trait, ...]:
    return tuple(sorted(set(traits), key=list(Trait).index))


def traits_among(features: Sequence[str], *, lucky: bool) -> Iterator[Trait]:
    """A name cannot tell a halfling's luck from the feat, or one Observant from another."""
    patterns = _FEATURES | ({Trait.LUCKY: "^(?:halfling )?lucky?$"} if lucky else {})
    for trait, pattern in patterns.items():
        if any(re.search(pattern, name, re.IGNORECASE) for name in features):
            yield trait


def explorers_lands(
    features: Sequence[str], options: Sequence[str] = ()
) -> tuple[tuple[str, ...], list[str]]:
    """A Natural Explorer's terrains, or else a remark that they are not named."""
    named = [each for each in features if "natural explorer" in each.casefold()]
    words = " ".join([*named, *options]).casefold()
    lands = tuple(each for each in _LANDS if named and each in words)
    unchosen = ["Natural Explorer names no terrain. Tick it on their sheet."]
    return lands, unchosen if named and not lands else []


def calling(lineage: str, classes: Iterable[str]) -> str:
    return f"{lineage} {'/'.join(classes)}".strip()[: limits.NAME_LENGTH]


def usual_tags(description: str) -> Tags:
    """Those that a people or a kind of animal is born with."""
    text = description.casefold()
    return tuple(tag for tag, names in _BORN_TO.items() if re.search(rf"\b(?:{names})\b", text))


def usual_for(description: str) -> dict[str, Any]:
    """What a class and a people usually have."""
    text = description.casefold()
    dice = [
        (found.start(), die)
        for die, names in _HIT_DICE.items()
        if (found := re.search(names, text))
    ]
    usual: dict[str, Any] = {"hit_die": min(dice)[1]} if dice else {}
    if tags := usual_tags(description):
        usual["tags"] = tags
    for names, (size, traits) in _PEOPLES.items():
        if re.search(rf"\b(?:{names})\b", text):
            return usual | {"size": size, "traits": traits}
    return usual


def read_bonuses(typed: str) -> dict[Skill | Ability, int]:
    """Such as "Perception +2, Con save +1"."""
    bonuses: dict[Skill | Ability, int] = {}
    for part in filter(None, map(str.strip, re.split("[,;]", typed.casefold().replace("−", "-")))):
        match = _BONUS.fullmatch(part[: limits.NAME_LENGTH])
        kinds: list[Skill | Ability] = [*Ability] if "sav" in part else [*Skill]
        if not match or not (named := one_of(kinds, match[1])):
            raise Unreadable(
                f"{quoted(part)} is not a skill or a save with its bonus, such as Con save +1."
            )
        bonuses[named] = int(match[2].replace(" ", ""))
    return bonuses


def write_bonuses(sheet: Character) -> str:
    skills = (f"{skill.label} {signed(n)}" for skill, n in sheet.skill_bonuses.items())
    saves = (f"{save.label} save {signed(n)}" for save, n in sheet.save_bonuses.items())
    return ", ".join([*skills, *saves])
