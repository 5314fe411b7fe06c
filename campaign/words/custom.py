"""What a GM's own rules did, for the ledger."""

from collections import defaultdict
from collections.abc import Iterable

from campaign.words.checks import between, plus, rolled
from campaign.words.lines import (
    Line,
    RollExplanation,
    SharedLine,
    TallyLine,
    Told,
    Tone,
    describe,
    doing,
    names,
    sentence,
)
from campaign.words.party import caused_by
from campaign.words.travel import dice_sum
from rules.core.units import coins, counted, gallons, listed, pounds
from rules.state.custom_rules import Change, RuleName, Stuff, When
from rules.state.events import custom

# A rule that is asked over and over has one line for all the times that nothing came of it.
_REPEATS = {
    When.HOUR: ("hour", "hours"),
    When.HEX: ("hex", "hexes"),
    When.TURN: ("turn", "turns"),
}
_MOMENTS = {
    When.DAWN: " at dawn",
    When.DATE: " at dawn",
    When.HOUR: " in hour {}",
    When.HEX: " in hour {}",
    When.BEFORE_MEAL: " before the meal",
    When.AFTER_MEAL: " after the meal",
    When.NIGHT: " in the night",
}


def moment(when: When, hour: int) -> str:
    """Such as " at dawn", to follow other words."""
    return _MOMENTS.get(when, "").format(hour)


def stop_words(event: custom.DayStopped, name: str, verb: str) -> str:
    """Such as "Rockfall stops the day in hour 3: Boulders"."""
    when = f" in turn {event.turn}" if event.turn else moment(event.when, event.hour)
    joint = f" {verb} the day" if event.when.can_stop_the_day else when and ","
    return sentence(f"{name}{joint}{when}" + (event.note and f": {event.note}"))


def marked(rule: RuleName) -> str:
    return f"{rule.name} (secret)" if rule.secret else rule.name


def stores(stuff: Stuff, amount: int, thing: str = "") -> str:
    """Such as "4 gallons of water"."""
    if stuff is Stuff.COINS:
        return coins(amount)
    if stuff is Stuff.GEAR:
        return f"{counted(amount, 'unit')} of {thing}"
    return f"{(pounds if stuff is Stuff.FOOD else gallons)(amount)} of {stuff.words}"


def changes_in_all(changes: Iterable[custom.StoresChanged]) -> str:
    """Such as "the party gains 5½ gallons of water"."""
    totals: dict[tuple[str, Stuff, str], int] = defaultdict(int)
    for each in changes:
        verb = "gains" if each.change is Change.GAIN else "loses"
        totals[verb, each.stuff, each.thing] += each.amount
    deeds = (f"{verb} {stores(stuff, n, thing)}" for (verb, stuff, thing), n in totals.items())
    return f"the party {listed(deeds)}"


def payee(wage: custom.Wage) -> str:
    return f"the crew of {wage.name}" if wage.is_crew else wage.name


@describe.register
def _(event: custom.RuleAsked) -> Told:
    rule = event.by.name
    when = moment(event.when, event.hour) if event.when.is_in_travel else ""
    heading = f"{marked(event.by)}{when}"
    if not (event.rolls or event.chances):
        whom = "" if event.as_one or event.who[1:] else f" falls on {event.who[0].name}"
        yield Line(f"{heading}{whom}.", Tone.PLAIN if whom else Tone.BOOKKEEPING)
    elif event.failed or event.when not in _REPEATS:
        yield Line(f"{heading}: {_verdict(event)}.")
    else:
        nothing = "without a failure" if event.rolls else "in which it does not come up"
        yield TallyLine.of(f"{marked(event.by)}: ", 1, _REPEATS[event.when], f" {nothing}.")
    for roll in event.rolls:
        yield rolled(roll, f"makes the {roll.check.kind.words} for {rule}{when}")
    for chance in event.chances:
        whose = f", for {chance.who.name}" if chance.who else ""
        result = "It comes up" if chance.came_up else "It does not come up"
        needed = f" on a d{chance.face.sides}, against {chance.most} or less. {result}."
        yield RollExplanation.of(f"{rule}{when}{whose}: ", chance.face, needed)


def _verdict(event: custom.RuleAsked) -> str:
    if event.chances:
        whom = "" if event.as_one else f" for {names(event.failed)}"
        return f"the chance comes up{whom}" if event.failed else "the chance does not come up"
    check = f"the {event.rolls[0].check.kind.words}"
    if event.as_one:
        who = "the group" if event.rolls[1:] else event.rolls[0].who.name
        return f"{who} {'fails' if event.failed else 'passes'} {check}"
    if event.failed:
        return f"{doing(event.failed, 'fails', 'fail')} {check}"
    return f"{doing(event.who, 'passes', 'pass')} {check}"


@describe.register
def _(event: custom.MemberPicked) -> Told:
    ending = f" of {event.face.sides}, which is {event.who.name}."
    yield RollExplanation.of(f"{event.by.name}, one at random: ", event.face, ending)


@describe.register
def _(event: custom.AmountRolled) -> Told:
    is_a_sum = event.dice.bonus or event.faces[1:]
    total = f"{plus(event.dice.bonus)} = {event.dice.total(event.faces)}" if is_a_sum else ""
    faces = between(event.faces, " + ")
    amount = "damage to" if event.is_damage else "days until it begins for"
    what = f", {amount} {event.who.name}" if event.who else ""
    opening = f"{event.by.name}{what}, {dice_sum(event.dice)}: "
    yield RollExplanation.of(opening, *faces, f"{total}.")


@describe.register
def _(event: custom.EffectCaught) -> Told:
    ending = f" {event.name}{caused_by(event.by)}, to begin on day {event.day:,}."
    yield SharedLine.of(event.who, ("catches", "catch"), ending, Tone.BAD)


@describe.register
def _(event: custom.EffectAverted) -> Told:
    yield Line(f"{event.name} will not begin for {event.who.name} after all.")


@describe.register
def _(event: custom.DateCame) -> Told:
    yield Line(sentence(f"The day has come: {marked(event.by)}"), Tone.ALERT)


@describe.register
def _(event: custom.DayStopped) -> Told:
    yield Line(stop_words(event, marked(event.by), "stops"), Tone.ALERT)


@describe.register
def _(event: custom.GearUsedUp) -> Told:
    yield TallyLine.of(f"Used up: {event.name}, ", event.count, ("unit", "units"), ".")


@describe.register
def _(event: custom.HoursLost) -> Told:
    lost = f"The party loses {counted(event.hours, 'hour')}{caused_by(event.by, 'to')}"
    yield Line(sentence(lost), Tone.BAD)


@describe.register
def _(event: custom.StoresChanged) -> Told:
    what = stores(event.stuff, event.amount, event.thing)
    if event.change is Change.GAIN:
        yield Line(sentence(f"The party gains {what}{caused_by(event.by)}"), Tone.GOOD)
    elif event.change is Change.LOSE:
        yield Line(sentence(f"The party loses {what}{caused_by(event.by, 'to')}"), Tone.BAD)
    else:
        yield Line(sentence(f"Spoiled{caused_by(event.by, 'by')}: {what}"), Tone.BAD)


@describe.register
def _(event: custom.WagesPaid) -> Told:
    if paid := [f"{coins(each.paid)} to {payee(each)}" for each in event.wages if each.paid]:
        yield Line(sentence(f"The party pays wages of {listed(paid)}"))
    if owed := [f"{coins(each.owed)} to {payee(each)}" for each in event.wages if each.owed]:
        yield Line(sentence(f"The purse is empty, and the party owes {listed(owed)}"), Tone.BAD)
