"""What rules may ask afterward about the water at a meal."""

from rules.state.events.evening import Ate, MealSource
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import OUTSIDE


def with_drinking_noted(meal: Outcome, before: Party) -> Outcome:
    """What was found is drunk before what is carried. What a rule gave counts as neither."""
    party, drank, short = meal.party, list[int](), 0
    was_found = before.today.found_water > before.today.clean_water
    for ate in (each for each in meal.events if isinstance(each, Ate)):
        for serving in ate.water:
            member = party.character(serving.who.number)
            is_wild = ate.fresh_water or (was_found and member.spot == OUTSIDE)
            if is_wild and serving.got and ate.fare is not MealSource.PROVIDED:
                drank.append(member.number)
            went_without = not serving.at_least_half
            if member.went_without_water != went_without:
                party = party.with_characters(member.but(went_without_water=went_without))
        short += sum(serving.missing for serving in ate.all_water)
    return meal.but(party=party.with_today(drank_found_water=tuple(drank), water_short=short))
