"""Who is awake in each hour of the night."""

from rules.state.character import Character
from rules.state.party import Party
from rules.state.plan import NO_WATCH, Evening
from rules.state.reach import able_people_at, main_camp
from rules.state.ruleset import REST_HOURS


def able_to_watch(party: Party) -> list[Character]:
    """An encounter comes to the main camp, so only those who are there can see it coming."""
    return able_people_at(party, [main_camp(party)])


def watches(party: Party, evening: Evening) -> list[list[Character]]:
    """Who is awake in each hour of the rest, which is split evenly among the turns."""
    able = able_to_watch(party)
    chosen = sorted({evening.watches.get(each.number, NO_WATCH) for each in able} - {NO_WATCH})
    turns = [[e for e in able if evening.watches.get(e.number) == turn] for turn in chosen]
    turns += [[each] for each in able if each.number not in evening.watches]
    hours = []
    for hour in range(REST_HOURS):
        first = hour * len(turns) // REST_HOURS
        beyond = max(first + 1, (hour + 1) * len(turns) // REST_HOURS)
        hours.append([each for turn in turns[first:beyond] for each in turn])
    return hours
