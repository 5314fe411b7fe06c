"""Animals that came by the number, such as a team of dogs, as one row of the party."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from campaign.party.readers.members import Member
from campaign.words.teams import team_name, teams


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
        hurt = sum(each.character.hp < each.max_hp for each in self.members)
        chips = Counter(name for each in self.members for name, _ in each.chips)
        parts = [f"{hurt} hurt"] if hurt else []
        return ", ".join(parts + [f"{name} × {count}" for name, count in chips.items()])


def in_teams(members: list[Member]) -> list[Team]:
    found = []
    for can_team, group in groupby(members, key=_can_be_in_a_team):
        alike = list(group)
        names = [each.character.name for each in alike]
        for size in map(len, teams(names)) if can_team else [1] * len(alike):
            found.append(Team(alike[:size]))
            del alike[:size]
    return found


def _can_be_in_a_team(member: Member) -> bool:
    return member.character.is_animal and member.character.is_active
