"""A plan carried out: one part of a day, or all of it."""

from contextlib import suppress

from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.custom.asking import rules_at
from rules.day.camp import camp, schedule
from rules.day.embarking import with_hours_afloat
from rules.day.evening import EVENING
from rules.day.phases import Day, circumstances, custom_rules, play
from rules.day.planning import for_the_rest_of_the_day, has_an_hour_to_finish, next_leg, will_travel
from rules.state.conveyances import Conveyed
from rules.state.custom_rules import When
from rules.state.encounter import Moment
from rules.state.events.travel import EncounterChoice
from rules.state.events.world import Ending, Reached
from rules.state.left_behind import require_ready_for_night
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg, Plan
from rules.state.ruleset import Ruleset
from rules.state.today import Halt
from rules.survival.stocking import require_supplies
from rules.survival.weather import set_weather
from rules.travel.departure import conveyed_by, depart
from rules.travel.encounters import require_no_encounter, settle, waiting_encounter
from rules.travel.leg import travel
from rules.travel.location_stops import end_stop
from rules.travel.means import lying_aboard
from rules.world.atlas import Atlas
from rules.world.prepared import UNCHARTED, World
from rules.world.table_rolls import roll_on_tables


def locate(party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None) -> Party:
    if atlas is None or party.true_position is None:
        leg = plan.leg
        return party.with_today(
            kind=plan.kind, terrain=leg.terrain, region=leg.region, by_water=False
        )
    hex = party.true_position.hex
    return party.with_today(
        kind=plan.kind,
        terrain=atlas.terrain_at(hex) or plan.leg.terrain,
        region=atlas.region_at(hex),
        by_water=atlas.has_fresh_water(hex, ruleset),
    )


def about_to_set_out(party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None) -> Party:
    """Until the day's first leg, the party counts as conveyed by what that leg starts on."""
    if party.today.legs or not will_travel(party, plan):
        return party
    return _conveyed(party, conveyed_by(party, plan.leg, ruleset, atlas))


def situate(party: Party, plan: Plan, ruleset: Ruleset, atlas: Atlas | None) -> Party:
    """Where the party is and, until it has traveled, what it lies aboard."""
    party = locate(party, plan, ruleset, atlas)
    return party if party.today.legs else _conveyed(party, lying_aboard(party, ruleset))


def _conveyed(party: Party, conveyed: Conveyed) -> Party:
    return party if conveyed == party.today.conveyed else party.with_today(conveyed=conveyed)


def begin(
    party: Party, plan: Plan, ruleset: Ruleset, dice: Dice, world: World = UNCHARTED
) -> Outcome:
    """Settle where the party is and what the weather does."""
    if not party.active:
        raise Refused("Nobody is with the party. Add a member first.")
    return set_weather(situate(party, plan, ruleset, world.atlas), plan.weather, ruleset, dice)


def travel_leg(
    party: Party, plan: Plan, ruleset: Ruleset, dice: Dice, world: World = UNCHARTED
) -> Outcome:
    plan = with_hours_afloat(party, plan, ruleset, world.atlas)
    day = Day(plan, ruleset, dice, world)
    return _go_on(party, day).then(_set_off, _leg_ahead(party, plan), day)


def finish_the_hour(
    party: Party, plan: Plan, ruleset: Ruleset, dice: Dice, world: World = UNCHARTED
) -> Outcome:
    """What a stop has left of a leg's last hour, and no more of the day."""
    require_no_encounter(party)
    if not has_an_hour_to_finish(party, plan):
        raise Refused("No hour of travel is left to finish.")
    return _rest_of_the_hour(party, Day(plan, ruleset, dice, world))


def make_camp(
    party: Party, plan: Plan, ruleset: Ruleset, dice: Dice, world: World = UNCHARTED
) -> Outcome:
    day = Day(plan, ruleset, dice, world)
    outcome = _go_on(party, day)
    if party.today.camped and not schedule(outcome.party, plan.activities, ruleset):
        raise Refused("Camp is made and its orders are done. Give a new one, or finish the day.")
    require_no_encounter(party)
    outcome = outcome.then(play, (_DAWN, _camp), day)
    return outcome.then(roll_on_tables, world.tables, dice, night=False)


def finish_day(
    party: Party, plan: Plan, ruleset: Ruleset, dice: Dice, world: World = UNCHARTED
) -> Outcome:
    """What is left to do in camp, and the evening. No more travel."""
    require_ready_for_night(party)
    day = Day(for_the_rest_of_the_day(party, plan, ruleset), ruleset, dice, world)
    outcome = _go_on(party, day)
    require_supplies(outcome.party, plan.evening, ruleset)
    require_no_encounter(party)
    outcome = outcome.then(play, EVENING if party.today.has_eaten else _A_DAY_IN_CAMP, day)
    return _meaning_to_end_day(outcome.then(roll_on_tables, world.tables, dice, night=False))


def resolve_day(
    party: Party, plan: Plan, ruleset: Ruleset, dice: Dice, world: World = UNCHARTED
) -> Outcome:
    require_no_encounter(party)
    plan = with_hours_afloat(party, plan, ruleset, world.atlas)
    day = Day(plan, ruleset, dice, world)
    if not will_travel(party, plan):
        if last_stretch := _rest_of_the_last_hour(party, day):
            return _to_days_end(last_stretch, day)
        return finish_day(party, plan, ruleset, dice, world)
    outcome = _go_on(party, day)
    require_supplies(outcome.party, plan.evening, ruleset)
    return _to_days_end(outcome.then(_set_off, _leg_ahead(party, plan), day), day)


def resume(
    party: Party,
    choice: EncounterChoice,
    plan: Plan,
    ruleset: Ruleset,
    dice: Dice,
    world: World = UNCHARTED,
) -> Outcome:
    """Put an encounter behind the party and, unless it camps there, do what was interrupted."""
    plan = with_hours_afloat(party, plan, ruleset, world.atlas)
    encounter, day = waiting_encounter(party), Day(plan, ruleset, dice, world)
    outcome = settle(party, choice).then(end_stop, camps=choice is EncounterChoice.CAMP)
    if choice is EncounterChoice.CAMP or encounter.moment is Moment.SITE:
        return outcome
    if party.active and will_travel(party, plan):
        leg = next_leg(party, plan)
        if choice is EncounterChoice.IGNORE:
            leg = leg.but(quarry=None)
        outcome = outcome.then(_go_on, day).then(_travel, leg, day)
    return _to_days_end(outcome, day) if encounter.ends_day else outcome


def _go_on(party: Party, day: Day) -> Outcome:
    """Any part of the day puts a halt behind it."""
    party = party.with_today(halt=None) if party.today.halt else party
    return end_stop(party).then(begin, day.plan, day.ruleset, day.dice, day.world)


def _leg_ahead(party: Party, plan: Plan) -> Leg:
    """The trail that led to a location is not rolled for again."""
    leg, stop = next_leg(party, plan), party.today.stopped_at
    return leg.but(quarry=None) if stop and stop.quarry == leg.quarry else leg


def _rest_of_the_last_hour(party: Party, day: Day) -> Outcome | None:
    """After a stop partway through a leg's last hour, unless the party can go no farther."""
    if has_an_hour_to_finish(party, day.plan):
        with suppress(Refused):
            return _rest_of_the_hour(party, day)
    return None


def _rest_of_the_hour(party: Party, day: Day) -> Outcome:
    leg = day.plan.leg.unforced().but(hours=0, quarry=None)
    return _go_on(party, day).then(_travel, leg, day)


def _camp(party: Party, day: Day) -> Outcome:
    return camp(party, day.plan.activities, day.ruleset, day.dice, day.world.atlas)


_DAWN = custom_rules(When.DAWN)
_A_DAY_IN_CAMP = (_DAWN, _camp, *EVENING)


def _set_off(party: Party, leg: Leg, day: Day) -> Outcome:
    """If it is what befell at dawn that rules the leg out, the day stops there for a new plan."""
    if any(e.only_if.are_of_the_conveyance for e in rules_at(When.DAWN, party.day, day.ruleset)):
        party = about_to_set_out(party, day.plan, day.ruleset, day.world.atlas)
    dawn = _DAWN(party, day)
    if not dawn.events:
        return _travel(dawn.party, leg, day)
    if not dawn.interrupted and dawn.party.active:
        with suppress(Refused):
            return dawn.then(_travel, leg, day)
    conveyed = depart(party, leg, day.ruleset, day.world.atlas).party.today.conveyed
    return dawn.but(party=dawn.party.with_today(halt=Halt(), conveyed=conveyed))


def _travel(party: Party, leg: Leg, day: Day) -> Outcome:
    around = circumstances(party, day.plan, day.ruleset, day.world)
    outcome = travel(party, leg, day.ruleset, day.dice, day.world.atlas, around)
    if stop := outcome.party.today.stopped_at:
        # The plan's trail has been rolled for, by this leg or by one that it went on from.
        stop = stop.but(quarry=day.plan.leg.quarry)
        outcome = outcome.but(party=outcome.party.with_today(stopped_at=stop))
    if outcome.party.today.hours_aboard:
        outcome = _stopping_at_a_landing(outcome, day.plan)
    return outcome.then(roll_on_tables, day.world.tables, day.dice, night=leg.night)


def _stopping_at_a_landing(outcome: Outcome, plan: Plan) -> Outcome:
    """A route that goes on overland has whatever the voyage has left of a day on land."""
    hours = plan.leg.hours - outcome.party.today.hours
    has_landed = any(isinstance(e, Reached) and e.ending is Ending.LANDED for e in outcome.events)
    today = outcome.party.today
    halt = today.halt or Halt()
    is_free = not today.encounter and (today.stopped_at or halt.is_a_meeting or not today.halt)
    if has_landed and hours > 0 and plan.leg.to_destination and is_free:
        halt = halt.but(hours_left=hours, is_a_landing=True)
        return outcome.but(party=outcome.party.with_today(halt=halt))
    return outcome


def _to_days_end(outcome: Outcome, day: Day) -> Outcome:
    if outcome.interrupted:
        return _meaning_to_end_day(outcome)
    if not outcome.party.active:
        return outcome
    return outcome.then(finish_day, day.plan, day.ruleset, day.dice, day.world)


def _meaning_to_end_day(outcome: Outcome) -> Outcome:
    """Have an encounter remember that going on after it should finish the day."""
    if encounter := outcome.party.today.encounter:
        return outcome.but(party=outcome.party.with_today(encounter=encounter.but(ends_day=True)))
    return outcome
