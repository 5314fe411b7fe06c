from collections.abc import Iterable

from campaign.words.checks import edge_and_bonus
from campaign.words.lines import Line, SharedLine, Told, Tone, describe, names, sentence
from rules.caving.clock import TURN
from rules.core.units import HOUR, counted, duration, listed, miles, signed
from rules.party.exhaustion import FEET_A_LEVEL, PENALTY_A_LEVEL, Exhaustion, is_gradual
from rules.party.load import FEET_LOST, Encumbrance
from rules.state.character import Presence
from rules.state.custom_rules import RuleName
from rules.state.effects import Effect
from rules.state.events import party
from rules.state.events.party import ExhaustionCause
from rules.state.ruleset import Ruleset

EXHAUSTION = {
    Exhaustion.HAMPERS_CHECKS: "disadvantage on ability checks",
    Exhaustion.HALVES_SPEED: "speed halved",
    Exhaustion.HAMPERS_SAVES: "disadvantage on attacks and saves",
    Exhaustion.HALVES_HIT_POINTS: "hit point maximum halved",
    Exhaustion.STOPS: "speed 0",
    Exhaustion.KILLS: "death",
}
_TOLLS = {
    ExhaustionCause.MARCH: " from the march",
    ExhaustionCause.THIRST: " from thirst",
    ExhaustionCause.HUNGER: " from hunger",
}
_PRESENCES = {
    Presence.HERE: "is back with the party",
    Presence.AWAY: "is away",
    Presence.RETIRED: "leaves the expedition",
}
_FIELDS = {
    "max_hp": "hit point maximum",
    "hp": "hit points",
    "hunger": "days without food",
    "mapmaker": "cartographer’s tools",
    "calling": "description",
    "favored": "favored terrains",
    "saving_throws": "saves",
    "locked": "lasting exhaustion",
}


def exhaustion_effects(level: int, ruleset: Ruleset) -> str:
    if is_gradual(ruleset) and level < Exhaustion.KILLS:
        return f"{signed(PENALTY_A_LEVEL * level)} on d20s and −{FEET_A_LEVEL * level} ft of speed"
    if is_gradual(ruleset):
        return EXHAUSTION[Exhaustion.KILLS]
    outdone = Exhaustion.HALVES_SPEED if level >= Exhaustion.STOPS else None
    return listed(effect for at, effect in EXHAUSTION.items() if at <= level and at != outdone)


def caused_by(rule: RuleName | None, joint: str = "from") -> str:
    """Such as " from Extreme cold". Players are not told of a secret rule, and so have none."""
    return f" {joint} {rule.name}" if rule else ""


def fields_in_words(fields: Iterable[str]) -> str:
    return listed(_FIELDS.get(name, name.replace("_", " ")) for name in fields)


def burden_effects(burden: Encumbrance) -> str:
    slower = f"−{FEET_LOST[burden]} ft"
    if burden is Encumbrance.HEAVILY_ENCUMBERED:
        return f"{slower} and disadvantage on Str, Dex and Con rolls"
    return slower


def _turns_or_minutes(minutes: int) -> str:
    turns, rest = divmod(minutes, TURN)
    return duration(minutes) if rest or minutes > HOUR else counted(turns, "turn")


def effect_terms(effect: Effect) -> str:
    terms = []
    if change := edge_and_bonus(effect.edge, effect.bonus, effect.dice):
        terms.append(f"{change} on {effect.scope.words}")
    if effect.blocks_recovery:
        terms.append("blocks recovery")
    if effect.last_day is not None:
        terms.append(f"through day {effect.last_day}")
    if effect.minutes:
        terms.append(f"for {_turns_or_minutes(effect.minutes)}")
    return ", ".join(terms)


@describe.register
def _(event: party.Imported) -> Told:
    people = event.joined + event.updated
    parts = [names(people)] if people else []
    if event.lines:
        parts.append(f"{counted(event.lines, 'line')} of gear")
    yield Line(f"Import: {', with '.join(parts) or 'coins'}.", Tone.BOOKKEEPING)


@describe.register
def _(event: party.Joined) -> Told:
    yield SharedLine.of(event.who, ("joins", "join"), " the party.")


@describe.register
def _(event: party.SheetRevised) -> Told:
    fields = fields_in_words(event.fields)
    yield Line(f"{event.who.name}’s sheet changes: {fields}.", Tone.BOOKKEEPING)


@describe.register
def _(event: party.Reordered) -> Told:
    yield Line(f"{event.who.name} moves to place {event.place} in the roster.", Tone.BOOKKEEPING)


@describe.register
def _(event: party.PresenceChanged) -> Told:
    yield Line(f"{event.who.name} {_PRESENCES[event.presence]}.")


@describe.register
def _(event: party.HitPointsChanged) -> Told:
    change, span = event.after - event.before, f"({event.before} → {event.after})"
    if change < 0:
        lost = counted(-change, "hit point") + caused_by(event.by, "to")
        yield Line(f"{event.who.name} loses {lost} {span}.", Tone.BAD)
    else:
        gained = counted(change, "hit point") + caused_by(event.by)
        yield Line(f"{event.who.name} regains {gained} {span}.", Tone.GOOD)


@describe.register
def _(event: party.HitDiceChanged) -> Told:
    yield Line(f"{event.who.name}’s hit dice: {event.before} → {event.after}.", Tone.BOOKKEEPING)


@describe.register
def _(event: party.ExhaustionChanged) -> Told:
    change = event.after - event.before
    levels = "a level" if abs(change) == 1 else f"{abs(change)} levels"
    verb, tone = ("gain", Tone.BAD) if change > 0 else ("shed", Tone.GOOD)
    ending = f"{_TOLLS.get(event.cause, caused_by(event.by))} ({event.before} → {event.after})"
    yield SharedLine.of(event.who, (f"{verb}s", verb), f" {levels} of exhaustion{ending}.", tone)


@describe.register
def _(event: party.Died) -> Told:
    yield SharedLine.of(event.who, ("dies", "die"), ".", Tone.ALERT)


@describe.register
def _(event: party.Raised) -> Told:
    weary = f" and exhaustion {event.exhaustion}" if event.exhaustion else ""
    state = f"{counted(event.hp, 'hit point')}{weary}"
    yield Line(f"{event.who.name} is raised from the dead with {state}.", Tone.GOOD)


@describe.register
def _(event: party.EffectBegan) -> Told:
    terms = f" ({terms})" if (terms := effect_terms(event.effect)) else ""
    whom = event.who.name + caused_by(event.by)
    yield Line(sentence(f"An effect on {whom}: {event.effect.name}{terms}"))


@describe.register
def _(event: party.EffectEnded) -> Told:
    cause = caused_by(event.by, "through")
    yield Line(sentence(f"An effect on {event.who.name} ends{cause}: {event.name}"))


@describe.register
def _(event: party.Corrected) -> Told:
    made = f", made on day {event.made_on}" if event.made_on != event.day else ""
    yield Line(f"Correction to day {event.day}{made}: {sentence(event.note)}", Tone.ALERT)


@describe.register
def _(event: party.MilesAdjusted) -> Told:
    yield Line(f"The journey so far goes from {miles(event.before)} to {miles(event.after)}.")


@describe.register
def _(event: party.DieChanged) -> Told:
    change = f"rerolled a d{event.sides}" if event.rerolled else f"set a d{event.sides} by hand"
    ending = f"({event.before} → {event.after}), and the step was resolved again."
    yield Line(f"The GM {change} {ending}", Tone.ASIDE)
