"""Members with numbered names, such as a team of dogs, spoken of together."""

import re
from collections.abc import Iterable, Iterator

from rules.core.units import listed

_FEWEST = 3
_NUMBERED = re.compile(r"(.+) ([0-9]{1,3})")
_IRREGULAR = re.compile(r"(?:[sxz]|[cs]h|[^aeo]y|lf|man|deer|sheep|[^a-z])$", re.IGNORECASE)


def roll_call(names: Iterable[str]) -> str:
    """Such as "Ash and Sled dogs 1 to 8"."""
    return listed(map(team_name, teams(names)))


def teams(names: Iterable[str]) -> Iterator[list[str]]:
    """In order: three or more that are numbered in a row come together, and any other alone."""
    runs: list[list[str]] = []
    for name in names:
        if runs and name == _next_after(runs[-1][-1]):
            runs[-1].append(name)
        else:
            runs.append([name])
    for run in runs:
        yield from [run] if len(run) >= _FEWEST else ([name] for name in run)


def team_name(team: list[str]) -> str:
    if len(team) == 1:
        return team[0]
    (kind, _, first), last = team[0].rpartition(" "), team[-1].rpartition(" ")[2]
    return f"{plural(kind)} {first} to {last}"


def plural(name: str) -> str:
    """One that would take more than an "s" is left as it is."""
    return name if _IRREGULAR.search(name) else f"{name}s"


def _next_after(name: str) -> str | None:
    numbered = _NUMBERED.fullmatch(name)
    return f"{numbered[1]} {int(numbered[2]) + 1}" if numbered else None
