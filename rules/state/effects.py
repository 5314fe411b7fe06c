"""Named effects, such as a fever or a blessing."""

from rules.core.abilities import CheckKind
from rules.core.checks import Edge
from rules.core.dice import BonusDice
from rules.core.value import LabeledChoice, Value


class EffectScope(LabeledChoice):
    CHECKS = "checks"
    SAVES = "saves"
    BOTH = "checks_and_saves"

    def covers(self, kind: CheckKind) -> bool:
        return self is EffectScope.BOTH or kind.save == (self is EffectScope.SAVES)


class Effect(Value, frozen=True):
    """A short one has `minutes` left, and does not outlast the day."""

    name: str
    scope: EffectScope = EffectScope.CHECKS
    edge: Edge = Edge.NONE
    bonus: int = 0
    blocks_recovery: bool = False
    last_day: int | None = None
    dice: BonusDice | None = None
    minutes: int | None = None

    def after(self, minutes: int) -> "Effect":
        return self if self.minutes is None else self.but(minutes=max(0, self.minutes - minutes))


class ComingEffect(Value, frozen=True):
    """One that has been caught, and begins on the morning of `day`. Only the GM may know of a
    `secret` one until then."""

    effect: Effect
    day: int
    secret: bool = True
