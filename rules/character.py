from collections.abc import Iterable, Iterator

from rules.abilities import PERCEPTION, Ability, Skill, Training, Trial
from rules.checks import Cause, Check, Edge, Reason
from rules.dice import Purpose
from rules.places import OUTSIDE, Crawl, Spot
from rules.value import Named, Value, Who


class Exhaustion:
    """The level at which each effect of exhaustion begins."""

    HAMPERS_CHECKS = 1
    HALVES_SPEED = 2
    HAMPERS_SAVES = 3
    HALVES_HIT_POINTS = 4
    STOPS = 5
    KILLS = 6


class Kind(Named):
    ADVENTURER = "adventurer"
    HIRELING = "hireling"
    ANIMAL = "animal"


class Presence(Named):
    HERE = "here"
    AWAY = "away"
    RETIRED = "retired"


class Size(Named):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"


class Scope(Named):
    CHECKS = "checks"
    SAVES = "saves"
    BOTH = "checks_and_saves"

    def covers(self, trial: Trial) -> bool:
        return self is Scope.BOTH or trial.save == (self is Scope.SAVES)


class Effect(Value, frozen=True):
    name: str
    scope: Scope = Scope.CHECKS
    edge: Edge = Edge.NONE
    bonus: int = 0
    blocks_recovery: bool = False
    last_day: int | None = None


class Character(Value, frozen=True):
    """A member of the party.

    `hunger` counts half days without food. `food_need` (eighths of a pound) and
    `water_need` (pints) replace what their size needs.
    """

    number: int
    name: str
    kind: Kind = Kind.ADVENTURER
    calling: str = ""
    position: int = 0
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
    darkvision: bool = False
    spot: Spot = OUTSIDE
    crawl: Crawl | None = None

    @property
    def who(self) -> Who:
        return Who(self.number, self.name)

    @property
    def is_animal(self) -> bool:
        return self.kind is Kind.ANIMAL

    @property
    def is_active(self) -> bool:
        """Alive and with the party."""
        return self.presence is Presence.HERE and not self.dead

    @property
    def can_walk(self) -> bool:
        return self.hp > 0 and self.current_speed > 0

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
    def current_speed(self) -> int:
        if self.exhaustion >= Exhaustion.STOPS:
            return 0
        return self.speed // 2 if self.exhaustion >= Exhaustion.HALVES_SPEED else self.speed

    @property
    def current_max_hp(self) -> int:
        if self.exhaustion >= Exhaustion.HALVES_HIT_POINTS:
            return max(1, self.max_hp // 2)
        return self.max_hp

    @property
    def average_max_hp(self) -> int:
        """A full hit die at first level and the average after, for a sheet that gives none."""
        dice = self.hit_die + (self.level - 1) * (self.hit_die // 2 + 1)
        return max(self.level, dice + self.level * self.modifier(Ability.CONSTITUTION))

    @property
    def passive_perception(self) -> int:
        return self.check(Purpose.NOTICE, PERCEPTION, 0).passive

    def score(self, ability: Ability) -> int:
        score: int = getattr(self, ability)
        return score

    def modifier(self, ability: Ability) -> int:
        return (self.score(ability) - 10) // 2

    def bonus(self, trial: Trial) -> int:
        """The bonus on the sheet, before exhaustion and effects."""
        bonus = self.modifier(trial.ability)
        if trial.save:
            bonus += self.proficiency if trial.ability in self.saves else 0
            return bonus + self.save_bonuses.get(trial.ability, 0)
        if trial.skill is None:
            return bonus
        if training := self.skills.get(trial.skill):
            bonus += training.share_of(self.proficiency)
        return bonus + self.skill_bonuses.get(trial.skill, 0)

    def check(
        self, purpose: Purpose, trial: Trial, dc: int, reasons: Iterable[Reason] = ()
    ) -> Check:
        """A check for the given reasons, with the character's exhaustion and effects added."""
        every_reason = (*reasons, *self._own_reasons(trial))
        return Check(self.who, purpose, trial, self.bonus(trial), dc, every_reason)

    def _own_reasons(self, trial: Trial) -> Iterator[Reason]:
        hampered_at = Exhaustion.HAMPERS_SAVES if trial.save else Exhaustion.HAMPERS_CHECKS
        if self.exhaustion >= hampered_at:
            yield Reason(Cause.EXHAUSTION, Edge.DISADVANTAGE)
        for effect in self.effects:
            if effect.scope.covers(trial) and (effect.edge or effect.bonus):
                yield Reason(Cause.NAMED, effect.edge, effect.bonus, effect.name)

    def settled(self) -> "Character":
        """The same character with every figure brought within what the others allow."""
        dead = self.dead or self.exhaustion >= Exhaustion.KILLS
        return self.but(
            dead=dead,
            hp=0 if dead else min(max(self.hp, 0), self.current_max_hp),
            hit_dice=min(max(self.hit_dice, 0), self.level),
        )
