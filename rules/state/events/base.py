from rules.core.value import Value
from rules.state.custom_rules import RuleName


class Event(Value, frozen=True, tag_field="event"):
    def for_players(self) -> "Event | None":
        """What players may know of this. Unless a type says otherwise, nothing."""
        return None


class Public(Event, frozen=True):
    def for_players(self) -> "Event | None":
        return self


class Caused(Event, frozen=True, kw_only=True):
    """Public, but that players are not told if it was done `by` a secret rule."""

    by: RuleName | None = None

    def for_players(self) -> "Event | None":
        return self.but(by=None) if self.by and self.by.secret else self
