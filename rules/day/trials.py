"""What a played day's events say of its custom rules' chances."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rules.core.checks import Check
from rules.core.value import Value, Who
from rules.day.branching import Fork, failing, showing_otherwise
from rules.state import custom_rules as kinds
from rules.state.custom_rules import CustomRule, Stuff, When
from rules.state.events import Event
from rules.state.events.custom import AmountRolled, ChanceRoll, MemberPicked, RuleAsked
from rules.state.events.evening import Thirsted
from rules.state.events.travel import Foraged, Marched

IN_A_DAY = (When.DAWN, When.HEX, When.HOUR, When.BEFORE_MEAL, When.AFTER_MEAL, When.NIGHT)


class Trial(Value, frozen=True):
    """One roll for one member or, without a `who`, for all. With no roll it has no `fork`."""

    who: Who | None
    failed: bool
    fork: Fork | None = None
    check: Check | None = None

    def chance_to_fail(self, settled: frozenset[str]) -> Fraction:
        if self.fork is None or self.fork.key in settled or self.failed:
            return Fraction(self.failed)
        return Fraction(sum(chance for chance, _ in self.fork.others))


def trials_of(asked: RuleAsked) -> list[Trial]:
    rolls, failed = asked.rolls, asked.failed
    if asked.as_one and rolls:
        return [Trial(None, bool(failed), failing(rolls), rolls[0].check)]
    if rolls:
        return [Trial(each.who, not each.passed, failing([each]), each.check) for each in rolls]
    if asked.chances:
        return [Trial(each.who, each.came_up, _coming_up(each)) for each in asked.chances]
    return [Trial(who, True) for who in ((None,) if asked.as_one else asked.who)]


def _coming_up(chance: ChanceRoll) -> Fork:
    face = chance.face
    others = () if chance.came_up else ((Fraction(chance.most, face.sides), {face.key: 1}),)
    return Fork(face.key, others)


class Forks:
    """Finds the rolls in a day whose outcomes could alter what a later rule comes to."""

    def __init__(self, rules: Sequence[CustomRule]) -> None:
        self._weighty = {each.number for each in rules if _bears_on_any(each, rules)}
        self._asks_of_thirst = any(each.only_if.are_of_thirst for each in rules)
        self._asks_of_water = self._asks_of_thirst or any(
            each.only_if.lack or each.only_if.drank_found_water for each in rules
        )
        self._asks_of_hunger = any(each.only_if.days_without_food for each in rules)
        self._follows_the_march = any(each.when.moment is not When.DAWN for each in rules)

    def __call__(self, events: Sequence[Event]) -> Iterator[Fork]:
        for event in events:
            if isinstance(event, MemberPicked):
                yield showing_otherwise(event.face)
            elif isinstance(event, RuleAsked) and event.by.number in self._weighty:
                yield from (each.fork for each in trials_of(event) if each.fork)
            elif isinstance(event, AmountRolled) and event.by.number in self._weighty:
                yield from map(showing_otherwise, event.faces)
            elif isinstance(event, Marched) and self._follows_the_march:
                yield from (failing([roll]) for roll in event.rolls)
            elif isinstance(event, Foraged):
                yield from self._of_foraging(event)
            elif isinstance(event, Thirsted):
                yield failing([event.roll])

    def _of_foraging(self, foraged: Foraged) -> Iterator[Fork]:
        food, water = foraged.faces[:1], foraged.faces[1:]
        if (food and self._asks_of_hunger) or (water and self._asks_of_water):
            yield failing([foraged.roll])
        yield from map(showing_otherwise, water if self._asks_of_thirst else ())
        yield from map(showing_otherwise, food if self._asks_of_hunger else ())


def _bears_on_any(rule: CustomRule, rules: Sequence[CustomRule]) -> bool:
    is_last = not rule.when.is_in_travel and all(
        _turn(each, rules) <= _turn(rule, rules) for each in rules
    )
    return not is_last and any(map(_alters_the_day, rule.results))


def _turn(rule: CustomRule, rules: Sequence[CustomRule]) -> tuple[int, int]:
    moment = rule.when.moment
    return IN_A_DAY.index(moment) if moment in IN_A_DAY else -1, rules.index(rule)


def _alters_the_day(result: kinds.AnyResult) -> bool:
    if isinstance(result, kinds.StartEffect):
        return result.after.count + result.after.bonus <= 0
    if isinstance(result, kinds.ChangeStores):
        return result.stuff is not Stuff.COINS or result.basis is kinds.Basis.AT_THE_COST_OF_ONE
    return not isinstance(result, kinds.PayWages | kinds.RollOnTable | kinds.StopTheDay)
