"""The odds of a day's custom rules, if the party keeps its way and meets nothing."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise
from math import prod

from rules.core.checks import Check
from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.core.value import Value, Who
from rules.custom.asking import rules_at
from rules.custom.conditions import unmet_by_weather
from rules.day.branching import CruelDice, Line, explore
from rules.day.resolution import locate
from rules.day.trials import IN_A_DAY, Forks, Trial, trials_of
from rules.day.unattended import play_unattended, quietly, without_idle_gear
from rules.party.exhaustion import Exhaustion
from rules.state.custom_rules import CustomRule, Exhaust, Hurt, When, Whom
from rules.state.encounter import Moment
from rules.state.events import Event
from rules.state.events.base import Caused
from rules.state.events.custom import RuleAsked
from rules.state.events.party import Died
from rules.state.party import Party
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset
from rules.state.today import Halt
from rules.state.weather import Weather
from rules.survival.weather import weather_odds
from rules.world.prepared import UNCHARTED, World

# In dice: about ten days of a usual party, or some milliseconds.
WORK = 160
_OF_THE_EVENING = (When.BEFORE_MEAL, When.AFTER_MEAL, When.NIGHT)


class Risk(Value, frozen=True):
    """What a rule holds for a member or, without a `who`, for all as one or for whoever is picked.

    Its chances are that it is `asked` at all, and that it `fails` or `passes` at least once. A
    rule with no roll fails whenever it is asked. `check` is the first of at most so many `times`.
    """

    rule: CustomRule
    who: Who | None
    asked: Fraction = Fraction(0)
    fails: Fraction = Fraction(0)
    passes: Fraction = Fraction(0)
    times: int = 0
    check: Check | None = None


class Risks(Value, frozen=True):
    """Unless they are `exact`, some leave out what one failure would do to later rolls.

    `likeliest` has the events of the likeliest day, for what rules would give or use up.
    `could_kill` has those who would die of the rules if all of their rolls went badly, and
    `kills_by_day` is whether any of them would before the evening.
    """

    each: tuple[Risk, ...] = ()
    exact: bool = True
    likeliest: Sequence[Event] = ()
    could_kill: tuple[Who, ...] = ()
    kills_by_day: bool = False


def day_risks(
    party: Party, plan: Plan, ruleset: Ruleset, world: World = UNCHARTED, work: int = WORK
) -> Risks:
    """For what is left of today. Weather that is yet to be rolled counts by its chances."""
    due = [rule for when in IN_A_DAY for rule in rules_at(when, party.day, ruleset)]
    due = [rule for rule in due if _is_hunger_near(rule, party)]
    if not (due and party.active):
        return Risks()
    party = without_idle_gear(_past_its_encounter(party), ruleset)
    plan, world = quietly(plan), World(world.atlas)
    starts = [
        Line(chance, partial(_rest_of_the_day, party, plan.but(weather=weather), ruleset, world))
        for weather, chance in _weathers(party, plan, due, ruleset, world)
    ]
    risks = _risks(starts, due, work)
    if not _may_be_fatal(party, risks, ruleset):
        return risks
    deaths = [death for each in starts for death in _deaths(each.play(CruelDice()))]
    by_day = {rule.number for rule in due if rule.when not in _OF_THE_EVENING}
    return risks.but(
        could_kill=tuple({who: None for who, _ in deaths}),
        kills_by_day=any(number in by_day for _, number in deaths),
    )


def _is_hunger_near(rule: CustomRule, party: Party) -> bool:
    """Whether anyone could have been as long without food as it asks, by tonight."""
    half_days = 2 * (rule.only_if.days_without_food - 1)
    return any(each.hunger >= half_days for each in party.active)


def _may_be_fatal(party: Party, risks: Risks, ruleset: Ruleset) -> bool:
    """Whether the worst day is worth playing, by no less than any one member could suffer."""
    times = {each.rule: each.times for each in sorted(risks.each, key=lambda each: each.times)}
    levels = damage = 0
    for rule, count in times.items():
        for result in rule.results:
            if isinstance(result, Exhaust):
                levels += min(result.levels * count, result.most_a_day or Exhaustion.KILLS)
            elif isinstance(result, Hurt) and ruleset.dies_at_zero:
                damage += count * max(0, result.dice.count * result.dice.sides + result.dice.bonus)
    return any(
        e.exhaustion + levels >= Exhaustion.KILLS or 0 < e.hp <= damage for e in party.active
    )


def _deaths(events: Sequence[Event]) -> Iterator[tuple[Who, int]]:
    """Each whom a rule killed, with that rule's number."""
    for blow, then in pairwise(events):
        if isinstance(then, Died) and isinstance(blow, Caused) and blow.by:
            yield then.who, blow.by.number


def risks_of_asking(rule: CustomRule, ask: Callable[[Dice], Sequence[Event]]) -> Risks:
    """For one rule, asked once."""
    return _risks([Line(Fraction(1), ask)], [rule], WORK)


def _past_its_encounter(party: Party) -> Party:
    """The hours that it left of a leg are still to be traveled, as after a halt."""
    met = party.today.encounter
    if met and met.moment is Moment.LEG:
        party = party.with_today(halt=Halt(met.hours_left))
    return party.with_today(encounter=None)


def _rest_of_the_day(
    party: Party, plan: Plan, ruleset: Ruleset, world: World, dice: Dice
) -> Sequence[Event]:
    try:
        return play_unattended(party, plan, ruleset, dice, world).events
    except Refused:
        return ()


def _weathers(
    party: Party, plan: Plan, rules: Sequence[CustomRule], ruleset: Ruleset, world: World
) -> Iterator[tuple[Weather, Fraction]]:
    """The likeliest of each kind that the rules can tell apart stands for all of that kind."""
    if plan.weather:
        yield plan.weather, Fraction(1)
        return
    tags = {tag for each in rules for tag in each.only_if.tags}
    heat_matters = any(each.only_if.are_of_thirst for each in rules)
    kinds: dict[object, list[tuple[Weather, Fraction]]] = defaultdict(list)
    for weather, chance in weather_odds(locate(party, plan, ruleset, world.atlas), ruleset):
        holding = tuple(not any(unmet_by_weather(each.only_if, weather)) for each in rules)
        kind = holding, frozenset(tags.intersection(weather.tags)), heat_matters and weather.hot
        kinds[kind].append((weather, chance))
    for alike in kinds.values():
        yield max(alike, key=lambda each: each[1])[0], Fraction(sum(each[1] for each in alike))


def _risks(starts: Sequence[Line], rules: Sequence[CustomRule], work: int) -> Risks:
    lines, exact = explore(starts, Forks(rules), work)
    lines.sort(key=lambda each: -each.weight)
    by_number, risks = {each.number: each for each in rules}, dict[object, Risk]()
    for line in lines:
        for (rule, who), trials in _trials_in(line, by_number).items():
            risk = risks.get((rule, who)) or Risk(by_number[rule], who)
            risks[rule, who] = _with_line(risk, trials, line)
    in_order = sorted(risks.values(), key=lambda each: rules.index(each.rule))
    return Risks(tuple(in_order), exact, lines[0].events)


def _trials_in(
    line: Line, rules: dict[int, CustomRule]
) -> dict[tuple[int, Who | None], list[Trial]]:
    trials = defaultdict(list)
    for asked in (each for each in line.events if isinstance(each, RuleAsked)):
        is_picked = rules[asked.by.number].whom is Whom.ONE_AT_RANDOM
        for trial in trials_of(asked):
            trials[asked.by.number, None if is_picked else trial.who].append(trial)
    return trials


def _with_line(risk: Risk, trials: Sequence[Trial], line: Line) -> Risk:
    chances = [each.chance_to_fail(line.settled) for each in trials]
    return risk.but(
        asked=risk.asked + line.weight,
        fails=risk.fails + line.weight * (1 - prod(1 - each for each in chances)),
        passes=risk.passes + line.weight * (1 - prod(chances)),
        times=max(risk.times, len(trials)),
        check=risk.check or trials[0].check,
    )
