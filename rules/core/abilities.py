from rules.core.value import LabeledChoice, Value


class Ability(LabeledChoice):
    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    CONSTITUTION = "constitution"
    INTELLIGENCE = "intelligence"
    WISDOM = "wisdom"
    CHARISMA = "charisma"


class Skill(LabeledChoice):
    ACROBATICS = "acrobatics"
    ANIMAL_HANDLING = "animal_handling"
    ARCANA = "arcana"
    ATHLETICS = "athletics"
    DECEPTION = "deception"
    HISTORY = "history"
    INSIGHT = "insight"
    INTIMIDATION = "intimidation"
    INVESTIGATION = "investigation"
    MEDICINE = "medicine"
    NATURE = "nature"
    PERCEPTION = "perception"
    PERFORMANCE = "performance"
    PERSUASION = "persuasion"
    RELIGION = "religion"
    SLEIGHT_OF_HAND = "sleight_of_hand"
    STEALTH = "stealth"
    SURVIVAL = "survival"

    @property
    def ability(self) -> Ability:
        return _ABILITY_OF[self]


_SKILLS_OF = {
    Ability.STRENGTH: "athletics",
    Ability.DEXTERITY: "acrobatics sleight_of_hand stealth",
    Ability.INTELLIGENCE: "arcana history investigation nature religion",
    Ability.WISDOM: "animal_handling insight medicine perception survival",
    Ability.CHARISMA: "deception intimidation performance persuasion",
}
_ABILITY_OF = {
    Skill(name): ability for ability, names in _SKILLS_OF.items() for name in names.split()
}


class Training(LabeledChoice):
    HALF = "half"
    PROFICIENT = "proficient"
    EXPERT = "expert"

    def share_of(self, proficiency: int) -> int:
        return proficiency * _HALVES[self] // 2


_HALVES = {Training.HALF: 1, Training.PROFICIENT: 2, Training.EXPERT: 4}


class Against(LabeledChoice):
    """A figure on an old-school sheet that is rolled against."""

    DEATH = "death"
    WANDS = "wands"
    PARALYSIS = "paralysis"
    BREATH = "breath"
    SPELLS = "spells"
    MORALE = "morale"


SAVES = tuple(each for each in Against if each is not Against.MORALE)
_NEAREST = {
    Against.DEATH: Ability.CONSTITUTION,
    Against.WANDS: Ability.DEXTERITY,
    Against.PARALYSIS: Ability.STRENGTH,
    Against.BREATH: Ability.DEXTERITY,
    Against.SPELLS: Ability.WISDOM,
    Against.MORALE: Ability.WISDOM,
}


class CheckKind(Value, frozen=True):
    """What is rolled for: an ability check, a skill check, a save or morale.

    One that is `against` a figure also has the `ability` whose save is the nearest thing to it.
    """

    ability: Ability
    skill: Skill | None = None
    save: bool = False
    against: Against | None = None

    @classmethod
    def versus(cls, figure: Against) -> "CheckKind":
        return cls(_NEAREST[figure], save=True, against=figure)

    @classmethod
    def of(cls, skill: Skill) -> "CheckKind":
        return cls(skill.ability, skill)

    @property
    def label(self) -> str:
        if self.against:
            return f"Save against {self.against}" if self.against in SAVES else "Morale check"
        return f"{(self.skill or self.ability).label} {'save' if self.save else 'check'}"

    @property
    def words(self) -> str:
        """For the middle of a sentence."""
        return self.label.lower() if self.against else self.label


SURVIVAL = CheckKind.of(Skill.SURVIVAL)
PERCEPTION = CheckKind.of(Skill.PERCEPTION)
STEALTH = CheckKind.of(Skill.STEALTH)
CONSTITUTION_SAVE = CheckKind(Ability.CONSTITUTION, save=True)
MORALE = CheckKind.versus(Against.MORALE)
