from rules.core.abilities import Ability, Against, CheckKind, Skill, Training
from rules.core.tags import Tags
from rules.core.value import LabeledChoice, Value, Who
from rules.state.conveyances import Conveyance
from rules.state.effects import ComingEffect, Effect
from rules.state.gear import Cache
from rules.state.places import OUTSIDE, Crawl, Spot

OBSERVANT_BONUS = 5


class MemberKind(LabeledChoice):
    ADVENTURER = "adventurer"
    HIRELING = "hireling"
    ANIMAL = "animal"


class Presence(LabeledChoice):
    HERE = "here"
    AWAY = "away"
    RETIRED = "retired"


# Looking a member up on its enumeration is slow, and the rules ask for these very often.
_ANIMAL, _HERE = MemberKind.ANIMAL, Presence.HERE


class Size(LabeledChoice):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"

    @property
    def larger(self) -> "Size":
        sizes = list(Size)
        return sizes[min(sizes.index(self) + 1, len(sizes) - 1)]


class Trait(LabeledChoice):
    """Natural Explorer is not listed here. A character has it if they have `favored` terrains."""

    DARKVISION = "darkvision"
    LUCKY = "lucky"
    RELIABLE_TALENT = "reliable_talent"
    OBSERVANT = "observant"
    POWERFUL_BUILD = "powerful_build"
    TRANCE = "trance"
    WANDERER = "wanderer"
    KEEN_EYES = "keen_eyes"

    @property
    def label(self) -> str:
        return self.words.title()


class Character(Value, frozen=True):
    """A member of the party.

    `hunger` counts half days without food. `food_need` (eighths of a pound) and
    `water_need` (pints) replace what their size needs. `locked` is how many of their levels of
    exhaustion came from thirst or hunger since they last ate and drank in full. Of those,
    `locked_by_thirst` need only water to unlock, and `locked_by_hunger` only food.
    `wage` is in copper for a day, and `owed` is what has built up of it.
    The `purse` is in copper, and has `coin_count` coins, or with None one for each gold piece.
    One who is away has `waits_at` if they were left at a place, to rejoin the party there.

    It has the figures of every game system, and each reads its own. In old school, `speed` is
    movement.
    """

    number: int
    name: str
    kind: MemberKind = MemberKind.ADVENTURER
    calling: str = ""
    roster_order: int = 0
    presence: Presence = Presence.HERE
    dead: bool = False
    level: int = 1
    size: Size = Size.MEDIUM
    speed: int = 30
    strength: int = 10
    dexterity: int = 10
    constitution: int = 10
    intelligence: int = 10
    wisdom: int = 10
    charisma: int = 10
    skills: dict[Skill, Training] = {}
    skill_bonuses: dict[Skill, int] = {}
    saves: tuple[Ability, ...] = ()
    save_bonuses: dict[Ability, int] = {}
    mapmaker: bool = False
    max_hp: int = 10
    hp: int = 10
    hit_die: int = 8
    hit_dice: int = 1
    exhaustion: int = 0
    hunger: int = 0
    food_need: int | None = None
    water_need: int | None = None
    effects: tuple[Effect, ...] = ()
    purse: int = 0
    notes: str = ""
    traits: tuple[Trait, ...] = ()
    favored: tuple[str, ...] = ()
    locked: int = 0
    spot: Spot = OUTSIDE
    crawl: Crawl | None = None
    locked_by_thirst: int = 0
    locked_by_hunger: int = 0
    tags: Tags = ()
    wage: int = 0
    owed: int = 0
    coming: tuple[ComingEffect, ...] = ()
    went_without_water: bool = False
    conveyance: Conveyance | None = None
    armor_class: int | None = None
    saving_throws: dict[Against, int] = {}
    morale: int | None = None
    coin_count: int | None = None
    waits_at: Cache | None = None

    @property
    def who(self) -> Who:
        return Who(self.number, self.name)

    @property
    def is_animal(self) -> bool:
        return self.kind is _ANIMAL

    @property
    def is_active(self) -> bool:
        """Alive and with the party."""
        return self.presence is _HERE and not self.dead

    @property
    def is_stuck(self) -> bool:
        return self.crawl is not None and self.crawl.stuck_short_of is not None

    @property
    def gear_is_locked(self) -> bool:
        return self.crawl is not None and self.crawl.gear_locked

    @property
    def proficiency(self) -> int:
        return 2 + (self.level - 1) // 4

    @property
    def average_max_hp(self) -> int:
        """A full hit die at first level and the average after, for a sheet that gives none."""
        dice = self.hit_die + (self.level - 1) * (self.hit_die // 2 + 1)
        return max(self.level, dice + self.level * self.modifier(Ability.CONSTITUTION))

    def has_effect_on(self, day: int, name: str) -> bool:
        """Whether they have it now, and it lasts into that day."""
        lasting = (each for each in self.effects if each.last_day is None or each.last_day >= day)
        return any(each.name.casefold() == name.casefold() for each in lasting)

    def will_have_effect(self, name: str) -> bool:
        return any(each.effect.name.casefold() == name.casefold() for each in self.coming)

    def score(self, ability: Ability) -> int:
        score: int = getattr(self, ability)
        return score

    def can_be_asked_for(self, kind: CheckKind) -> bool:
        """Whoever has no morale on their sheet never breaks."""
        return self.morale is not None or kind.against is not Against.MORALE

    def modifier(self, ability: Ability) -> int:
        return (self.score(ability) - 10) // 2

    def bonus(self, kind: CheckKind) -> int:
        """The bonus on the sheet, before exhaustion and effects."""
        bonus = self.modifier(kind.ability)
        if kind.save:
            bonus += self.proficiency if kind.ability in self.saves else 0
            return bonus + self.save_bonuses.get(kind.ability, 0)
        if kind.skill is None:
            return bonus
        if training := self.skills.get(kind.skill):
            bonus += training.share_of(self.proficiency)
        return bonus + self.skill_bonuses.get(kind.skill, 0)
