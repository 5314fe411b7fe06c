"""A plan repeated day after day, until something wants the GM's eye."""

from rules.core import limits
from rules.core.dice import Dice
from rules.core.errors import BadValue, Refused
from rules.core.value import Value
from rules.custom.asking import times_asked
from rules.day.planning import with_rest_days
from rules.day.resolution import resolve_day
from rules.state.events.camp import LeadSet
from rules.state.events.custom import DateCame, DayStopped, WagesPaid
from rules.state.events.evening import Ate, RunStopped, StopReason
from rules.state.events.party import Died, EffectBegan, ExhaustionChanged, HitPointsChanged
from rules.state.events.straying import BearingsFound
from rules.state.events.world import Reached, TableRolled
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset
from rules.world.prepared import UNCHARTED, World

_FOR_THE_GM = (DateCame, DayStopped, TableRolled)
_NEWS = {
    BearingsFound: StopReason.BEARINGS,
    LeadSet: StopReason.FIND,
    EffectBegan: StopReason.EFFECT,
}


class Run(Value, frozen=True):
    """`plan` is the first day's."""

    plan: Plan
    days: int

    def plan_after(self, done: int) -> Plan:
        return self.plan.repeated() if done else self.plan


def go_on(
    party: Party, run: Run, ruleset: Ruleset, dice: Dice, world: World = UNCHARTED
) -> list[Outcome]:
    """One outcome for each day that was played."""
    if not 1 <= run.days <= limits.DAYS_IN_A_RUN:
        raise BadValue("days", f"Go on for 1 to {limits.DAYS_IN_A_RUN} days at a time.")
    played: list[Outcome] = []
    for done in range(run.days):
        try:
            _require_work_left(played)
            day = play_day(party, run, done, ruleset, dice, world)
        except Refused as refusal:
            if not played:
                raise
            stopped = RunStopped(done, run.days, StopReason.REFUSAL, str(refusal))
            return [*played[:-1], played[-1].noting(stopped)]
        played.append(day)
        party = day.party
        if reason_to_stop(day, ruleset):
            break
    return played


def _require_work_left(played: list[Outcome]) -> None:
    if sum(times_asked(each.events) for each in played) > limits.RULES_ASKED:
        raise Refused(
            f"Custom rules have been asked more than {limits.RULES_ASKED:,} times, "
            "which is the most for one run."
        )


def play_day(
    party: Party, run: Run, done: int, ruleset: Ruleset, dice: Dice, world: World
) -> Outcome:
    """The day after `done` others. It says so if the run must stop early."""
    plan = with_rest_days(party, run.plan_after(done), ruleset, world.atlas)
    day = resolve_day(party, plan, ruleset, dice, world)
    finished = done + day.party.day - party.day
    if finished < run.days and (halt := reason_to_stop(day, ruleset)):
        return day.noting(RunStopped(finished, run.days, halt))
    return day


def reason_to_stop(day: Outcome, ruleset: Ruleset) -> StopReason | None:
    halt = day.party.today.halt
    if any(isinstance(event, Died) for event in day.events):
        return StopReason.DEATH
    if day.party.today.encounter:
        return StopReason.ENCOUNTER
    if day.party.today.stopped_at:
        return StopReason.LOCATION
    if halt and halt.is_a_meeting:
        return StopReason.MEETING
    if day.interrupted or any(isinstance(event, _FOR_THE_GM) for event in day.events):
        return StopReason.LANDING if halt and halt.is_a_landing else StopReason.RULE
    if any(isinstance(event, WagesPaid) and event.owed for event in day.events):
        return StopReason.WAGES
    if any(isinstance(event, Ate) and event.fell_short for event in day.events):
        return StopReason.SHORTFALL
    if harm := _harm(day, ruleset):
        return harm
    if any(isinstance(event, Reached) and event.ending for event in day.events):
        return StopReason.ARRIVAL
    kinds = set(map(type, day.events))
    return next((reason for kind, reason in _NEWS.items() if kind in kinds), None)


def _harm(day: Outcome, ruleset: Ruleset) -> StopReason | None:
    """That which would kill if it went on."""
    if any(isinstance(e, ExhaustionChanged) and e.after > e.before for e in day.events):
        return StopReason.EXHAUSTION
    is_hurt = any(isinstance(e, HitPointsChanged) and e.after < e.before for e in day.events)
    return StopReason.WOUND if is_hurt and ruleset.dies_at_zero else None
