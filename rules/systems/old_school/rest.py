"""Only a whole day of rest heals, or ends weariness."""

from rules.core.dice import Dice, DiceScope, Purpose
from rules.party.health import end_effect
from rules.state.character import Character
from rules.state.choices import DayKind
from rules.state.events.camp import Healing
from rules.state.events.evening import DayOfRest, Recovery, Rested, RestObstacle
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Evening
from rules.state.ruleset import Ruleset
from rules.state.today import Today, Toil
from rules.systems.old_school.marching import WEARY, is_forced, is_overdue


def rest_obstacle(
    party: Party, character: Character, evening: Evening, ruleset: Ruleset
) -> RestObstacle | None:
    return None


def is_a_day_off_due(party: Party, ruleset: Ruleset) -> bool:
    return party.today.toil.marched or is_overdue(party, ruleset)


def is_a_day_of_rest(today: Today) -> bool:
    """It has had no travel, hunting or exploring."""
    done = (each for orders in (today.orders_done or {}).values() for each in orders)
    has_explored = today.kind is DayKind.SITE or any(today.cave_minutes.values())
    return not (today.hours or has_explored or any(each.pursuit.is_an_exertion for each in done))


def overnight(party: Party, evening: Evening, ruleset: Ruleset, dice: Dice) -> Outcome:
    today = party.today
    if is_a_day_of_rest(today):
        return _heal(party, ruleset, DiceScope(dice, party.day, "rest")).then(_refresh)
    hours = today.tiring_hours
    toil = Toil(today.toil.days + (hours > 0), marched=is_forced(hours, ruleset))
    return Outcome(party.with_today(toil=toil))


def for_days(party: Party, days: int, ruleset: Ruleset) -> Outcome:
    """Each day heals the die's average."""
    points = days * (ruleset.rest_heals_die + 1) // 2
    pairs = [(each, min(each.max_hp, each.hp + points)) for each in party.active]
    rested = (each.but(hp=hp, hunger=0, went_without_water=False) for each, hp in pairs)
    recoveries = tuple(Recovery(each.who, hp - each.hp, 0) for each, hp in pairs if hp > each.hp)
    return Outcome(party.with_characters(*rested), (Rested(recoveries),)).then(_refresh)


def _heal(party: Party, ruleset: Ruleset, scope: DiceScope) -> Outcome:
    hurt = [each for each in party.active if each.hp < each.max_hp]
    mending = [
        each
        for each in hurt
        if each.number in (party.today.nourished or ())
        if not any(effect.blocks_recovery for effect in each.effects)
    ]
    dice = [scope.take(Purpose.HEAL, ruleset.rest_heals_die, who=each.number) for each in mending]
    healings = []
    for each, faces in zip(mending, scope.throw(dice), strict=True):
        hp = min(each.max_hp, each.hp + faces[0].value)
        healings.append(Healing(each.who, faces, 0, hp - each.hp))
        party = party.with_characters(each.but(hp=hp))
    unhealed = tuple(each.who for each in hurt if each not in mending)
    return Outcome(party, (DayOfRest(tuple(healings), unhealed),))


def _refresh(party: Party) -> Outcome:
    outcome = Outcome(party.with_today(toil=Toil()))
    for each in party.characters:
        if not each.dead and each.has_effect_on(party.day, WEARY.name):
            outcome = outcome.then(end_effect, each.number, WEARY.name)
    return outcome
