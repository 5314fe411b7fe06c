"""The questions that a game system answers, by subject. A module of each system answers each."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from rules.core.abilities import Ability, CheckKind
from rules.core.checks import Check, Reason
from rules.core.dice import Dice, DiceScope, Purpose
from rules.core.rolls import Roll
from rules.core.value import Who
from rules.party.load import Load
from rules.state.character import Character
from rules.state.choices import Role
from rules.state.custom_rules import CustomRule
from rules.state.encounter import Encounter, Moment
from rules.state.events.evening import Ate, RestObstacle
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Evening, Leg
from rules.state.ruleset import Ruleset
from rules.state.sightings import Distance
from rules.state.terrains import Terrain
from rules.state.today import Today
from rules.systems.answers import ForageCheck, Manner, NoForaging, Strain


class Checks(Protocol):
    """`KINDS` are those that a GM can call for.

    `EDGE_BONUS` is what advantage counts as, or 0 in a game that has advantage itself.
    """

    KINDS: tuple[CheckKind, ...]
    EDGE_BONUS: int

    def modifier(self, character: Character, ability: Ability) -> int: ...

    def as_rolled(self, kind: CheckKind) -> CheckKind:
        """The one of its own kinds that stands for any game's."""

    def check_for(
        self,
        party: Party,
        character: Character,
        purpose: Purpose,
        kind: CheckKind,
        dc: int,
        ruleset: Ruleset,
        reasons: Iterable[Reason] = (),
        terrain: str | None = None,
    ) -> Check:
        """`reasons` are those of the occasion, and `terrain` is the wild country that it is in."""

    def search_check(self, party: Party, character: Character, ruleset: Ruleset) -> Check:
        """For hidden locations. It has no DC, as it is the same whatever is there."""

    def noise_reasons(self, party: Party, character: Character, kind: CheckKind) -> list[Reason]:
        """What their armor does to moving quietly."""


class CustomRules(Protocol):
    """`STARTING` has the keys of the ready-made rules that are its own, and start turned on."""

    STARTING: tuple[str, ...]

    def adapted(self, rule: CustomRule) -> CustomRule:
        """Any game's rule in its own terms. One that is so already stays as it is."""


class Movement(Protocol):
    def speed_under(self, character: Character, load: Load, ruleset: Ruleset) -> int:
        """The speed or movement on their sheet, less what holds them back."""

    def feet_in_hour(self, party: Party, leg: Leg, ruleset: Ruleset, hour: int) -> int: ...

    def top_speed(self, party: Party, ruleset: Ruleset) -> float:
        """No hour on land covers more feet, but for a gallop or a conveyance's own speed."""

    def top_gallop(self, ruleset: Ruleset) -> int:
        """0 in a game that has no gallop."""

    def flying_speed(self, animal: Character, ruleset: Ruleset) -> int:
        """In feet an hour, of a mount that gives none of its own."""

    def movement_at(self, feet_an_hour: int, ruleset: Ruleset) -> int | None:
        """That speed as a movement, in a game that has one."""

    def manner(self, party: Party, leg: Leg, crossed: Sequence[Leg], ruleset: Ruleset) -> Manner:
        """`crossed` has the leg on each kind of ground that it covers."""


class Marching(Protocol):
    def require_fit(
        self, party: Party, crossed: Sequence[Leg], planned: Leg, ruleset: Ruleset
    ) -> None:
        """Refuse a leg that is too much. A remedy is a change to the `planned` one."""

    def set_out(self, party: Party, leg: Leg, ruleset: Ruleset) -> Outcome: ...

    def strains(self, party: Party, tiring_hours: int, ruleset: Ruleset) -> list[Strain]:
        """Of traveling for so many more hours."""

    def saves(self, party: Party, leg: Leg, ruleset: Ruleset, hour: int) -> list[Check]: ...

    def after_hour(self, party: Party, leg: Leg, ruleset: Ruleset, dice: Dice) -> Outcome:
        """`leg` is the stage that the hour was spent on."""


class Navigation(Protocol):
    def difficulty(self, party: Party, leg: Leg, ruleset: Ruleset) -> int | None:
        """The higher, the harder. None where the way cannot be lost."""

    def check(
        self, party: Party, leg: Leg, difficulty: int, purpose: Purpose, ruleset: Ruleset
    ) -> Check:
        """It passes if the party keeps its way."""

    def roles(self, party: Party, leg: Leg, ruleset: Ruleset) -> dict[int, Role]:
        """The leg's own, and a suggestion for whoever has none."""

    def require_a_navigator(self, party: Party, met: Leg, planned: Leg, ruleset: Ruleset) -> None:
        """`met` has the hardest of the ground that the `planned` leg crosses."""

    def with_a_navigator(self, party: Party, leg: Leg, ruleset: Ruleset) -> Leg:
        """As it will have to be before the party sets out."""

    def track_check(
        self, party: Party, leg: Leg, quarry_face: int, ruleset: Ruleset
    ) -> Check | None: ...


class Foraging(Protocol):
    def over(self, party: Party, leg: Leg, crossed: Sequence[Leg], ruleset: Ruleset) -> Leg:
        """The leg, as easy to forage on as the best of the ground that it crosses."""

    def obstacle(self, party: Party, leg: Leg, hours: int, ruleset: Ruleset) -> NoForaging | None:
        """The leg will take `hours`, which is less than planned if it arrives early."""

    def on_the_way(
        self, party: Party, leg: Leg, hours: int, ruleset: Ruleset
    ) -> list[ForageCheck]: ...

    def can_forage_in_camp(self, party: Party, ruleset: Ruleset) -> bool: ...

    def in_camp(
        self, party: Party, foragers: Sequence[Character], ruleset: Ruleset
    ) -> list[ForageCheck]: ...

    def forage(
        self,
        party: Party,
        searches: Sequence[ForageCheck],
        rolls: Sequence[Roll],
        ruleset: Ruleset,
        scope: DiceScope,
    ) -> Outcome: ...


class Surprise(Protocol):
    """`CHECK_DIE` has the sides of the die that checks for an encounter."""

    CHECK_DIE: int

    def chance_in(self, terrain: Terrain, ruleset: Ruleset) -> int:
        """The highest face of that die which brings one."""

    def leg_sentry(self, party: Party, leg: Leg, ruleset: Ruleset) -> Check | None: ...

    def sentry_among(
        self, party: Party, awake: Sequence[Character], moment: Moment, ruleset: Ruleset
    ) -> Check | None: ...

    def stealth_checks(self, party: Party, leg: Leg, ruleset: Ruleset) -> list[Check]: ...

    def roll(
        self, met: Encounter, sneaking: Sequence[Check], ruleset: Ruleset, scope: DiceScope
    ) -> Encounter:
        """With the dice that say which side is aware of the other."""

    def distance(self, met: Encounter, terrain: Terrain, ruleset: Ruleset) -> Distance:
        """In the open, and yet to be rolled."""


class Privation(Protocol):
    def after_meal(self, party: Party, ate: Ate, ruleset: Ruleset, dice: Dice) -> Outcome:
        """What going short does. It says who was `nourished`."""

    def half_days_of_grace(self, character: Character, ruleset: Ruleset) -> int | None:
        """How long they can go without food, if the game itself says."""

    def at_risk_of_death(self, party: Party, ate: Ate, ruleset: Ruleset) -> tuple[Who, ...]: ...


class Rest(Protocol):
    def rest_obstacle(
        self, party: Party, character: Character, evening: Evening, ruleset: Ruleset
    ) -> RestObstacle | None: ...

    def overnight(self, party: Party, evening: Evening, ruleset: Ruleset, dice: Dice) -> Outcome:
        """The healing that ends a day."""

    def for_days(self, party: Party, days: int, ruleset: Ruleset) -> Outcome:
        """Fed and safe, with no rolls."""

    def is_a_day_of_rest(self, today: Today) -> bool:
        """Whether it will count as one if nothing more is done, in a game that has them."""

    def is_a_day_off_due(self, party: Party, ruleset: Ruleset) -> bool:
        """Whether today's travel would be refused, or would tire, for want of a day of rest."""
