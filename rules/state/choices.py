"""Choices that both a plan and a custom rule make."""

from rules.core.value import LabeledChoice


class DayKind(LabeledChoice):
    TRAVEL = "travel"
    CAMP = "camp"
    SITE = "site"
    TOWN = "town"

    @property
    def is_wild(self) -> bool:
        return self in (DayKind.TRAVEL, DayKind.CAMP)


class Role(LabeledChoice):
    SENTRY = "sentry"
    NAVIGATOR = "navigator"
    CARTOGRAPHER = "cartographer"
    TRACKER = "tracker"
    FORAGER = "forager"
