"""What each part of a file would do to a campaign."""

from dataclasses import dataclass
from enum import Enum
from typing import Any

from campaign.setting_file.files.sections import IN_PLACE_OF, Section
from rules.core.errors import Refused


class Outcome(Enum):
    """It `CHANGES` what Hardtack came with, and `REPLACES` what the GM made or chose.

    What is `BARRED` belongs to another game, and is never loaded.
    """

    NEW = "new"
    CHANGES = "changes"
    REPLACES = "replaces"
    SAME = "same"
    BARRED = "barred"

    @property
    def is_a_choice(self) -> bool:
        return self not in (Outcome.SAME, Outcome.BARRED)


@dataclass(frozen=True)
class Part:
    section: str
    line: int
    name: str
    outcome: Outcome
    about: str = ""
    remark: str = ""


def differences(section: Section, thing: Any, kept: Any) -> str:
    """Such as "Forage: DC 20, not DC 10. Its tags differ."."""
    try:
        new, old = section.write(thing), section.write(kept)
    except Refused:
        return ""
    keys = [key for key in new | old if new.get(key) != old.get(key) and key != IN_PLACE_OF]
    return " ".join(_difference(key, new.get(key), old.get(key)) for key in keys)


def _difference(key: str, new: Any, old: Any) -> str:
    now, was = _in_brief(new), _in_brief(old)
    if now is None or was is None:
        return f"{key.capitalize()}: changed."
    if not now:
        return f"{key.capitalize()}: no longer {was}."
    return f"{key.capitalize()}: {now}, not {was}." if was else f"{key.capitalize()}: {now}."


def _in_brief(written: Any) -> str | None:
    """None for what is too long to show."""
    if isinstance(written, list) and all(isinstance(each, str) for each in written):
        return ", ".join(written)
    return (written or "") if isinstance(written, str | None) else None
