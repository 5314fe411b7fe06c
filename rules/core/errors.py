class Refused(Exception):
    """A step that cannot be done. The message tells a GM why, and what to do about it."""


class BadValue(Refused):
    """A refusal that one named input caused, so that a form can show it at that field."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class NoSupplies(Refused):
    """The meal would draw on food or water that nobody has entered."""
