"""Whom a rule that is being written would touch, and with what odds."""

from collections.abc import Iterator
from fractions import Fraction

from campaign.words.checks import percent
from campaign.words.custom import changes_in_all
from campaign.words.phrases import Phrase, bold, joined, phrase
from rules.core.units import listed
from rules.custom.sparing import Sparing
from rules.day.previews import Preview
from rules.day.risks import Risk, Risks
from rules.state.choices import DayKind
from rules.state.custom_rules import Basis, Chance, ChangeStores, CustomRule, When, Whom
from rules.state.events.custom import StoresChanged

_UNMET = {
    "terrains": "the party is in another terrain",
    "regions": "the party is not in that region",
    "seasons": "it is another season",
    "days": "it is another kind of day",
    "conveyances": "the party is not traveling that way",
    "skies": "the weather is wrong for it",
    "temperatures": "the weather is wrong for it",
    "winds": "the weather is wrong for it",
    "lack": "the party has water",
}


def odds_of(rule: CustomRule, preview: Preview, day: int, kind: DayKind) -> Iterator[Phrase]:
    is_called = rule.when is When.CALLED
    if preview.today.each:
        yield phrase(bold("Called now: " if is_called else "Today: "), _odds(rule, preview.today))
    else:
        why = _why_not(rule, preview, day, kind)
        yield phrase(bold("Not now: " if is_called else "Not today: "), f"{why}.")
        if preview.whenever.each:
            yield phrase(bold("When it fires: "), _odds(rule, preview.whenever))
    if amounts := _amounts(rule, preview.whenever):
        yield phrase(bold("Each time: "), changes_in_all(amounts), ".")
    if preview.spared:
        yield phrase(bold("Spared: "), "; ".join(_spared(rule, preview)), ".")


def _amounts(rule: CustomRule, risks: Risks) -> list[StoresChanged]:
    """Where they are sure, and the sentence leaves them to be multiplied."""
    stores = [each for each in rule.on_failure if isinstance(each, ChangeStores)]
    is_sure = not (rule.roll or any(each.dice.count for each in stores))
    if is_sure and any(each.basis in (Basis.EACH_MEMBER, Basis.EACH_UNIT) for each in stores):
        return [each for each in risks.likeliest if isinstance(each, StoresChanged)]
    return []


def _why_not(rule: CustomRule, preview: Preview, day: int, kind: DayKind) -> str:
    if (due := rule.next_day(day)) != day:
        return f"its {'' if rule.when is When.DATE else 'next '}day is day {due or rule.date:,}"
    if (rule.when.is_in_travel or rule.whom is Whom.ROLE) and kind is not DayKind.TRAVEL:
        return "the party does not travel"
    if rule.when is When.TURN:
        return "it waits for a turn in a cave"
    if preview.unmet:
        return listed(dict.fromkeys(_UNMET[each] for each in preview.unmet))
    if preview.spared and not preview.whenever.each:
        return "everyone that it would ask is spared"
    only_if = rule.only_if
    wants = (only_if.drank_found_water, only_if.days_without_food, only_if.went_without_water)
    if only_if.tags or only_if.effects or any(wants):
        return "nobody meets its conditions"
    return "it touches nobody" + ("" if rule.when is When.CALLED else " in the rest of the day")


def _odds(rule: CustomRule, risks: Risks) -> Phrase:
    asked, times = max(e.asked for e in risks.each), max(e.times for e in risks.each)
    unsure = f"{percent(asked)} that it fires at all. " if asked < 1 else ""
    if rule.roll is None:
        names = listed(_name(rule, each) for each in risks.each)
        often = f", up to {times} times" if times > 1 else ""
        return phrase(unsure, f"{'It' if unsure else 'it'} touches {names}{often}.")
    if isinstance(rule.roll, Chance):
        what = "that it does not come up" if rule.is_hoped_for else "that it comes up"
    else:
        what = "to succeed" if rule.is_hoped_for else "to fail"
    about = "" if risks.exact else "rough "
    often = f" at least once in up to {times} rolls" if times > 1 else ""
    each = (_share(rule, e, e.passes if rule.is_hoped_for else e.fails) for e in risks.each)
    opening = f"{unsure}In all, the" if unsure else "the"
    return phrase(f"{opening} {about}chance {what}{often} is ", joined(each, ", "), ".")


def _share(rule: CustomRule, risk: Risk, chance: Fraction) -> Phrase:
    return phrase(bold(percent(chance)), f" for {_name(rule, risk)}")


def _name(rule: CustomRule, risk: Risk) -> str:
    if risk.who:
        return risk.who.name
    if rule.whom is Whom.ONE_AT_RANDOM:
        return "whoever is picked"
    return "the party" if rule.whom is Whom.PARTY else "the group"


def _spared(rule: CustomRule, preview: Preview) -> Iterator[str]:
    unless = rule.unless
    reasons = {
        Sparing.HAS: f"with {listed(unless.has, 'or')}",
        Sparing.COVERED: f"covered by {listed(unless.covered_by, 'or')}",
        Sparing.USES_UP: f"by using up {listed(unless.uses_up, 'or')}",
    }
    for way, reason in reasons.items():
        if names := [who.name for who, how in preview.spared if how is way]:
            yield f"{'the party' if rule.whom is Whom.PARTY else listed(names)}, {reason}"
