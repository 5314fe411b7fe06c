from rules.core.value import Value


class Event(Value, frozen=True, tag_field="event"):
    def for_players(self) -> "Event | None":
        """What players may know of this. Unless a type says otherwise, nothing."""
        return None


class Public(Event, frozen=True):
    def for_players(self) -> "Event | None":
        return self
