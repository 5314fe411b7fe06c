import re

from django.utils.text import capfirst

from campaign.words import means
from campaign.words.checks import (
    between,
    check_words,
    is_a_called_chance,
    passive,
    plus,
    rolled,
)
from campaign.words.lines import Line, RollExplanation, Told, Tone, describe, doing, names, sentence
from rules.core.checks import Method
from rules.core.dice import DiceSum
from rules.core.units import counted, figure, gallons, listed, miles, pounds
from rules.core.value import Who
from rules.state.events import travel

_WATERS = {"lake": "across a lake", "sea": "by sea"}
_COUNTRY = {"arctic": "arctic country"}


def ground(terrains: str, *, by_road: bool) -> str:
    """Such as "through forest and hills". A leg stores its terrains as a list in words."""
    kinds = dict.fromkeys(re.split(", | and ", terrains.lower()))
    off_road = [kind for kind in kinds if not kind.startswith("road")]
    inland = [_COUNTRY.get(kind, kind) for kind in off_road if kind not in ("coast", *_WATERS)]
    ways = [f"through {listed(inland)}"] if inland else []
    ways += [words for kind, words in _WATERS.items() if kind in kinds]
    ways += ["along the coast"] if "coast" in kinds else []
    if by_road or not ways:
        return f"by road {listed(ways)}".strip()
    return listed([*ways, "by road"] if len(off_road) < len(kinds) else ways)


def guided(guides: tuple[Who, ...]) -> str:
    return f"{doing(guides, 'knows', 'know')} this country (Natural Explorer)."


def dice_sum(dice: DiceSum) -> str:
    return f"{dice.count}d{dice.sides}{plus(dice.bonus)}" if dice.count else str(dice.bonus)


@describe.register
def _(event: travel.Traveled) -> Told:
    time = counted(event.hours, "hour") if event.hours else "the same hour"
    time += " by night" if event.night else ""
    verb = means.verb([event], past=False) if event.means or event.river else "travels"
    if means.is_becalmed([event]):
        going = f"lies becalmed for {time}"
    elif means.is_off_the_ground([event]):
        distance = f"{verb} {miles(event.feet)}" if event.feet else "makes no headway"
        going = f"{distance} {event.direction}{', upstream,' if event.upstream else ''} in {time}"
    else:
        way = ground(event.terrain, by_road=event.road)
        distance = f"{verb} {miles(event.feet)}" if event.feet else "gains no ground heading"
        slowed = f" to {event.slowed_to}" if event.slowed_to else ""
        pace = f" at a {event.pace}{slowed} pace" if event.pace else ""
        pace += ", with stealth" if event.stealth else ""
        pace += ", galloping for an hour" if event.galloped else ""
        going = f"{distance} {event.direction} {way} in {time}{pace}"
    carrying = f", carrying {names(event.carried)}" if event.carried else ""
    yield Line(f"The party {going}{means.on_foot(event.means)}{carrying}.")
    if event.delayed_hours:
        yield Line(f"Of that time, it is held up for {counted(event.delayed_hours, 'hour')}.")
    if used := means.by_name(event.means):
        yield Line(sentence(f"It goes by {used}"))
    if event.guides:
        yield Line(guided(event.guides), Tone.GOOD)
    if event.collapsed:
        yield Line(f"The leg ends there: {names(event.collapsed)} can go no farther.", Tone.BAD)
    if event.pace:
        yield RollExplanation.of(passive(event.sentry) if event.sentry else "Nobody stands sentry.")


@describe.register
def _(event: travel.Navigated) -> Told:
    yield rolled(event.roll, f"navigates in hour {event.hour}")
    if event.lost_face:
        lost = counted(event.lost_hours, "hour")
        yield Line(
            f"{event.roll.who.name} loses the way in hour {event.hour}, for {lost}.", Tone.BAD
        )
        shortened = event.lost_hours < event.lost_face.value
        halved = f", halved by a surveyed map to {event.lost_hours}" if shortened else ""
        yield RollExplanation.of("Hours lost: ", event.lost_face, f"{halved}.")


@describe.register
def _(event: travel.Foraged) -> Told:
    name = event.roll.who.name
    finds = [f"{pounds(event.food)} of food"] if event.food else []
    finds += [f"{gallons(event.water)} of water"] if event.water else []
    if event.wanderer:
        yield Line(f"{event.wanderer.name} finds {listed(finds)}, as a Wanderer can.", Tone.GOOD)
    elif finds:
        yield Line(f"{name} finds {listed(finds)}.", Tone.GOOD)
    else:
        yield Line(f"{name} forages and finds nothing.")
    yield rolled(event.roll, "forages")
    if len(event.faces) == 1:
        yield RollExplanation.of("Days of food found: ", *event.faces, ".")
    elif event.faces:
        food, water = event.faces
        modifier = plus(event.modifier)
        doubled = ", doubled by Natural Explorer" if event.explorer else ""
        yield RollExplanation.of(
            "Pounds found: ", food, f"{modifier}{doubled}. Gallons: ", water, f"{modifier}."
        )


@describe.register
def _(event: travel.QuarryHid) -> Told:
    total = f"{plus(event.bonus)} = {figure(event.face.value + event.bonus)}" if event.bonus else ""
    yield RollExplanation.of(
        f"The quarry ({event.quarry}) covers its tracks: ", event.face, f"{total}."
    )


@describe.register
def _(event: travel.Tracked) -> Told:
    result, tone = ("keeps", Tone.GOOD) if event.kept else ("loses", Tone.BAD)
    yield Line(sentence(f"{event.who.name} {result} the trail of {event.quarry}"), tone)
    if event.roll:
        yield rolled(event.roll, "tracks")


@describe.register
def _(event: travel.Marched) -> Told:
    if all(roll.passed for roll in event.rolls):
        yield Line(f"Nobody tires in hour {event.hour} of the forced march.")
    for roll in event.rolls:
        yield rolled(roll, f"saves against the march in hour {event.hour}")


@describe.register
def _(event: travel.CheckCalled) -> Told:
    check = event.rolls[0].check
    passed = tuple(roll.who for roll in event.rolls if roll.passed)
    failed = tuple(roll.who for roll in event.rolls if not roll.passed)
    is_a_chance = is_a_called_chance(check)
    if is_a_chance:
        whom = f" for {names(passed)}" if event.group_passed is None else ""
        result = f"It comes up{whom}" if passed else "It does not come up"
    elif event.group_passed is None:
        results = [doing(passed, "succeeds", "succeed")] if passed else []
        result = "; ".join([*results, doing(failed, "fails", "fail")] if failed else results)
    else:
        verdict = "succeeds" if event.group_passed else "fails"
        result = f"The group {verdict}, with {len(passed)} of {len(event.rolls)}"
    occasion = f"{sentence(event.occasion)} " if event.occasion else ""
    dc = f", DC {check.dc}" if check.method is Method.DC and event.rolls[0].verdict is None else ""
    yield Line(f"{occasion}{capfirst(check_words(check))}{dc}: {result}.")
    for roll in event.rolls:
        yield rolled(roll, f"{'rolls for' if is_a_chance else 'makes'} the {check_words(check)}")


@describe.register
def _(event: travel.DamageRolled) -> Told:
    total = f"{plus(event.damage.bonus)} = {event.damage.total(event.faces)}."
    yield RollExplanation.of(
        f"Damage, {dice_sum(event.damage)}: ", *between(event.faces, " + "), total
    )
