"""Players' answers that outlast a step, because it ended or was stopped before it came to them.

They are in no entry. Each step's are kept beside the journal, under its number, until a step of a
later day. So an undo or a redo finds the right ones by itself.
"""

from collections.abc import Collection, Mapping
from typing import TypeVar

from campaign.journal.withheld import withheld_steps
from campaign.journal.writing import Write
from campaign.models import Campaign
from campaign.models.sharing import KeptAnswers
from rules.state.own_dice import Answers
from rules.state.party import Party
from rules.state.plan import Plan
from rules.state.slots import Slots, rollers_in

Order = TypeVar("Order")
_STEPS_KEPT = 12


def left_for_today(campaign: Campaign, day: int) -> dict[str, int | None] | None:
    """None unless a day that players have rolled for is to go on."""
    latest = _latest(campaign, day)
    return latest.left if latest else None


def orders_in_play(campaign: Campaign, party: Party) -> Plan | None:
    """Those that kept answers were given under, as far as they still hold.

    At a stop that players know of, a camp activity or a share holds only once it is rolled for.
    """
    latest = _latest(campaign, party.day)
    if latest is None or latest.orders is None:
        return None
    if withheld_steps(campaign, party):
        return latest.orders
    if not latest.left:
        return None
    held, plan = latest.orders, campaign.plan
    in_camp, at_the_meal = rolled_for_the_evening(campaign, party.day)
    return held.but(
        activities=_holding(in_camp, held.activities, plan.activities),
        evening=held.evening.but(
            food=plan.evening.food,
            water=_holding(at_the_meal, held.evening.water, plan.evening.water),
        ),
    )


def rolled_for_the_evening(campaign: Campaign, day: int) -> tuple[set[int], set[int]]:
    """Those who have rolled for what they do in camp, and those who have for their water."""
    had = [key for each in campaign.sharing.kept if each.day == day for key in each.had]
    return rollers_in("camp", had), rollers_in("meal", had)


def _holding(
    numbers: Collection[int], held: Mapping[int, Order], given: Mapping[int, Order]
) -> dict[int, Order]:
    free = {number: order for number, order in given.items() if number not in numbers}
    return free | {number: order for number, order in held.items() if number in numbers}


def with_orders_in_play(campaign: Campaign, party: Party, plan: Plan) -> Plan:
    """Orders that players have given since they saw their dice are for tomorrow."""
    if orders := orders_in_play(campaign, party):
        for number, given in campaign.answers.items():
            plan = plan.with_order_of(orders, number) if given.day > party.day else plan
    return plan


def overrule(write: Write, before: Plan, after: Plan) -> None:
    """An order that the GM changes counts at once."""
    latest = _latest(write.campaign, write.party.day)
    if latest is None or (orders := latest.orders) is None:
        return
    for each in write.party.characters:
        if before.with_order_of(after, each.number) != before:
            orders = orders.with_order_of(after, each.number)
    _replace(write.campaign, latest.but(orders=orders))


def had_by(campaign: Campaign, entry: int) -> Answers | None:
    return next((each.had for each in campaign.sharing.kept if each.entry == entry), None)


def keep(
    write: Write, before: Party, answers: Answers, slots: Slots | None, orders: Plan | None
) -> None:
    """For the step that has just been recorded, and that started from `before`."""
    campaign, day = write.campaign, before.day
    sharing = campaign.sharing
    if not (answers or sharing.kept):
        return
    kept = [each for each in sharing.kept if each.day == day]
    if slots and (answers or kept):
        had = {key: face for key, face in answers.items() if key.startswith(f"{day}/")}
        earlier = _latest(campaign, day)
        new = KeptAnswers(campaign.entries.last_number(), day, had, None)
        new = new.but(orders=orders or (earlier and earlier.orders))
        kept.append(_with_what_is_left(write, before, new, earlier, slots))
    rolled = tuple(each for each in sharing.rolled if not each.asked.only_if)
    campaign.sharing = sharing.but(kept=tuple(kept[-_STEPS_KEPT:]), rolled=rolled)


def keep_again(write: Write, entry: int, before: Party, slots: Slots) -> None:
    """For a step that a changed die has made longer or shorter."""
    kept = next(each for each in write.campaign.sharing.kept if each.entry == entry)
    earlier = _latest(write.campaign, kept.day, before=entry)
    _replace(write.campaign, _with_what_is_left(write, before, kept, earlier, slots))


def _with_what_is_left(
    write: Write, before: Party, kept: KeptAnswers, earlier: KeptAnswers | None, slots: Slots
) -> KeptAnswers:
    """A step that gets to its end passes on only what is for other parts of the day."""
    today = write.party.today
    if today.is_stopped and _stop_of(write.party) != _stop_of(before):
        return kept.but(left=slots.unused(kept.had, kept.day, untouched_only=False))
    if today.legs > before.today.legs:
        return kept.but(left=slots.unused(kept.had, kept.day, untouched_only=True) or None)
    if earlier and earlier.left:
        return kept.but(left=slots.unused(earlier.left, kept.day, untouched_only=True))
    return kept.but(left=None)


def _stop_of(party: Party) -> tuple[object, ...]:
    """A step that is taken during a stop, such as a crossing, leaves this as it was."""
    today = party.today
    return today.encounter, today.halt, today.hours, today.asked


def _latest(campaign: Campaign, day: int, before: int | None = None) -> KeptAnswers | None:
    todays = {
        each.entry: each
        for each in campaign.sharing.kept
        if each.day == day and (before is None or each.entry < before)
    }
    if not todays:
        return None
    standing = campaign.entries.standing().filter(number__in=todays)
    return todays.get(max(standing.values_list("number", flat=True), default=0))


def _replace(campaign: Campaign, new: KeptAnswers) -> None:
    kept = (new if each.entry == new.entry else each for each in campaign.sharing.kept)
    campaign.sharing = campaign.sharing.but(kept=tuple(kept))
