"""A moment at which custom rules are asked."""

from rules.core.value import Value
from rules.state.choices import Role
from rules.state.custom_rules import When
from rules.state.plan import Evening
from rules.world.tables import EncounterTable


class Circumstances(Value, frozen=True):
    """What a rule may need of the day that the party does not hold."""

    evening: Evening = Evening()
    tables: tuple[EncounterTable, ...] = ()
    roles: dict[Role, tuple[int, ...]] = {}


ORDINARY = Circumstances()


class Occasion(Value, frozen=True):
    """`place` begins its dice's keys. If `among` is given, it touches only those members.

    `turn` is that of a cave's clock.
    """

    when: When
    place: str
    circumstances: Circumstances = ORDINARY
    among: tuple[int, ...] | None = None
    turn: int = 0

    def first_day(self, today: int) -> int:
        """Of an effect that begins now. In the night, that is tomorrow."""
        return today + (self.when is When.NIGHT)
