"""Animals that came by the number, such as a team of dogs, as one row or card of the party."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from campaign.party.readers.holdings import Holding
from campaign.party.readers.members import Member
from campaign.words.teams import team_name, teams
from rules.state.character import Character

T = TypeVar("T")


@dataclass(frozen=True)
class Team:
    """Anyone who is in no team is one by themselves."""

    members: list[Member]

    @property
    def name(self) -> str:
        return team_name([each.character.name for each in self.members])

    @property
    def troubles(self) -> str:
        """Such as "2 hurt, Exhaustion 1 × 8"."""
        if not self.members[0].character.is_active:
            return ""
        hurt = sum(each.character.hp < each.max_hp for each in self.members)
        chips = Counter(name for each in self.members for name, _ in each.chips)
        parts = [f"{hurt} hurt"] if hurt else []
        return ", ".join(parts + [f"{name} × {count}" for name, count in chips.items()])

    @property
    def state(self) -> str:
        first = self.members[0]
        return (self.troubles or "all well") if first.character.is_active else first.duty


@dataclass(frozen=True)
class TeamsGear:
    """What each of a team has, or one member alone."""

    holdings: list[Holding]

    @property
    def name(self) -> str:
        return team_name([each.name for each in self.holdings])

    @property
    def weight(self) -> float:
        return sum(each.load.weight for each in self.holdings)

    @property
    def is_empty(self) -> bool:
        return not any(each.lines or each.purse or each.load.weight for each in self.holdings)

    @property
    def overloaded(self) -> int:
        return sum(each.load.over for each in self.holdings)


def in_teams(members: list[Member]) -> list[Team]:
    return [Team(each) for each in _teamed(members, lambda member: member.character)]


def gear_in_teams(holdings: list[Holding]) -> list[TeamsGear]:
    return [TeamsGear(each) for each in _teamed(holdings, lambda holding: holding.character)]


def _teamed(rows: Iterable[T], whose: Callable[[T], Character | None]) -> Iterator[list[T]]:
    """A team's animals are all with the party, or all dead, or all wait in one place."""

    def lot(row: T) -> object:
        each = whose(row)
        return (each.presence, each.dead, each.waits_at) if each and each.is_animal else None

    for shared, group in groupby(rows, key=lot):
        alike = list(group)
        names = [each.name for each in map(whose, alike) if each]
        for size in map(len, teams(names)) if shared else [1] * len(alike):
            yield alike[:size]
            del alike[:size]
