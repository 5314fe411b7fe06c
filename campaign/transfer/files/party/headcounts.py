"""Several members on one line of a roster: "Torchbearer x2", "3 porters"."""

import re

from campaign.transfer.files.party.old_school_rosters import kind_in

_COUNT = r"(?P<count>[1-9][0-9]?)"
# Not "Bandit (2)" or "Porter 2", which is as likely to be the second of them.
_TIMES = [
    re.compile(each, re.IGNORECASE)
    for each in (
        rf"(?P<name>.+?),? [x×] ?{_COUNT}",
        rf"(?P<name>.+?) \((?:[x×] ?){_COUNT}\)",
        rf"{_COUNT} ?[x×] (?P<name>.+)",
    )
]
_LEADING = re.compile(rf"{_COUNT} (?P<name>\D+)")


def names_in(typed: str) -> list[str]:
    """Each has a number after the name. Without a count, it is the one name as it was typed."""
    times = next(filter(None, (each.fullmatch(typed) for each in _TIMES)), None)
    match = times or _LEADING.fullmatch(typed)
    if match is None:
        return [typed]
    name, count = _singular(match["name"]), int(match["count"])
    if not (times or kind_in(name)):
        return [typed]
    name = name[0].upper() + name[1:]
    return [name] if count == 1 else [f"{name} {number}" for number in range(1, count + 1)]


def are_followers(typed: str) -> bool:
    """Whether it counts hirelings or animals, as "2 porters" does and "2 torches" does not."""
    names = names_in(typed)
    return names != [typed] and kind_in(names[0]) is not None


def _singular(name: str) -> str:
    """Only of a kind of hireling or animal, since Silas is not several."""
    endings = (("ies$", "y"), ("s$", ""), ("men(?=$|.at.arms$)", "man"), ("oxen$", "ox"))
    guesses = (re.sub(plural, one, name, flags=re.IGNORECASE) for plural, one in endings)
    return next((each for each in guesses if each != name and kind_in(each)), name)
