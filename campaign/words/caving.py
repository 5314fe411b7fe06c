from campaign.words.checks import plus, rolled
from campaign.words.gear import goods
from campaign.words.lines import (
    Line,
    RollExplanation,
    SharedLine,
    Told,
    Tone,
    describe,
    names,
    sentence,
)
from rules.core.checks import Method
from rules.core.units import counted, duration, figure, signed
from rules.state.attempt import Attempt, Factor, Mishap, Modifier
from rules.state.events import caving
from rules.state.events.caving import RescueMethod

MISHAPS = {
    Mishap.NO_GEAR: "cannot reach any gear until they are out",
    Mishap.LOST_GEAR: "loses a piece of gear",
    Mishap.REVERSED: "twists around",
    Mishap.STUCK: "is stuck",
}
_FACTORS = {
    Factor.HELPER: "{} helps",
    Factor.PACK: "pack on the back",
    Factor.HAND: "a hand: {}",
    Factor.HIDDEN_ROUTE: "cannot see the whole route",
    Factor.IMPEDIMENT: "{}",
}
RESCUES = {
    RescueMethod.PULLED: "pulled free",
    RescueMethod.GREASED: "greased and pulled free",
    RescueMethod.CHIPPED: "chipped out, noisily,",
    RescueMethod.OTHER: "freed",
}


def modifier(each: Modifier) -> str:
    unnamed = {"": "full", "other": "an impediment"}.get(each.name, each.name)
    return f"{signed(each.amount)} {_FACTORS.get(each.factor, each.factor.words).format(unnamed)}"


def in_six(chance: int) -> str:
    return f"{'−' if chance < 0 else ''}{abs(chance)}-in-6"


def facing(*, feet_first: bool) -> str:
    return "feet first" if feet_first else "head first"


def _has_a_dc(attempt: Attempt) -> bool:
    """An event is told without its ruleset, so its check says which game's words it takes."""
    return attempt.save.method is Method.DC


def _sight(attempt: Attempt) -> str:
    if not attempt.by_darkvision:
        return ""
    return " by Darkvision" if _has_a_dc(attempt) else " by infravision"


def _reckoned(attempt: Attempt) -> str:
    parts = [str(attempt.base), *map(modifier, attempt.modifiers)]
    why = f" ({', '.join(parts)})" if attempt.modifiers else ""
    return in_six(attempt.chance) + why + _sight(attempt)


def _terms(attempt: Attempt) -> str:
    """What follows a stretch's opening. Without the target, that is its helps and hindrances."""
    if attempt.shows_target:
        return f" at {_reckoned(attempt)}"
    sight = _sight(attempt)
    parts = ", ".join(map(modifier, attempt.modifiers))
    return f"{sight}, with {parts}" if parts else sight


@describe.register
def _(event: caving.Entered) -> Told:
    way_in = f"{facing(feet_first=event.feet_first)} ({event.chamber})"
    yield RollExplanation.of(f"{event.who.name} enters {event.passage} {way_in}.")


@describe.register
def _(event: caving.Stretched) -> Told:
    name, tried = event.who.name, event.tried
    span = f"{event.start:,} to {event.end:,} ft"
    opening = f"{name}, {span} ({event.gait.words}, {duration(event.minutes)})"
    if event.out_of_breath:
        yield SharedLine.of(event.who, ("runs", "run"), " out of breath underwater.", Tone.ALERT)
    if tried is None or tried.face is None:
        why = f"{_reckoned(tried.attempt)}, " if tried and tried.attempt.shows_target else ""
        yield RollExplanation.of(f"{opening}: {why}no roll.")
        return
    attempt, face = tried.attempt, tried.face
    total = (
        f"{plus(attempt.dexterity)} = {figure(face.value + attempt.dexterity)}"
        if attempt.dexterity
        else ""
    )
    against = f" against {attempt.target}" if attempt.shows_target else ""
    result = f"{total}{against}, {'a failure' if tried.save else 'a success'}."
    yield RollExplanation.of(f"{opening}{_terms(attempt)}: ", face, result)
    if tried.save:
        tries = "saves" if _has_a_dc(attempt) else "checks Dexterity"
        yield rolled(tried.save, f"{tries} against a mishap")
    if (mishap := event.mishap) and tried.mishap_face:
        yield RollExplanation.of("Mishap: ", tried.mishap_face, f", {name} {MISHAPS[mishap]}.")
        if mishap is Mishap.STUCK:
            yield Line(f"{name} is stuck in {event.passage}, and blocks it.", Tone.ALERT)
        elif mishap is not Mishap.LOST_GEAR:
            yield Line(f"In {event.passage}, {name} {MISHAPS[mishap]}.", Tone.BAD)


@describe.register
def _(event: caving.GearLost) -> Told:
    if event.face:
        yield RollExplanation.of("Which thing is lost: ", event.face, f" on a d{event.face.sides}.")
    loss = f"loses something in the passage: {event.name}" if event.name else "has nothing to lose"
    yield Line(sentence(f"{event.who.name} {loss}"), Tone.BAD if event.name else Tone.PLAIN)


@describe.register
def _(event: caving.Stopped) -> Told:
    yield Line(f"{event.who.name} stops for a turn, {event.feet:,} ft in.")


@describe.register
def _(event: caving.Paused) -> Told:
    yield RollExplanation.of(f"{event.who.name} is {event.feet:,} ft into {event.passage}.")


@describe.register
def _(event: caving.TurnedBack) -> Told:
    yield Line(f"{event.who.name} turns back, {facing(feet_first=event.feet_first)}.")


@describe.register
def _(event: caving.Emerged) -> Told:
    way = "through" if event.through else "back out of"
    rest = f"{event.passage}, to {event.chamber or 'the open air'}"
    yield SharedLine.of(event.who, ("gets", "get"), f" {way} {rest}.", Tone.GOOD)


@describe.register
def _(event: caving.Halted) -> Told:
    yield Line(f"The crossing waits. {event.refusal}", Tone.ASIDE)


@describe.register
def _(event: caving.Freed) -> Told:
    by = f" by {names(event.rescuers)}" if event.rescuers else ""
    time = f" after {duration(event.minutes)}" if event.minutes else ""
    where = ", and is back at the entrance" if event.back else ""
    note = f" {sentence(event.note)}" if event.note else ""
    yield Line(f"{event.who.name} is {RESCUES[event.way]}{by}{time}{where}.{note}", Tone.GOOD)
    if event.face:
        yield RollExplanation.of(
            f"Pulling with Strength {event.strength}, for ", event.face, " damage."
        )


@describe.register
def _(event: caving.PackLeft) -> Told:
    if event.to_haul:
        yield SharedLine.of(event.who, ("ropes a pack", "rope their packs"), " to haul afterward.")
    else:
        yield SharedLine.of(event.who, ("leaves a pack", "leave their packs"), " at the entrance.")


@describe.register
def _(event: caving.PickedUp) -> Told:
    yield Line(sentence(f"{event.who.name} recovers {goods(event.goods)}"))


@describe.register
def _(event: caving.RopeRigged) -> Told:
    yield Line(f"A line is rigged through {event.passage}, from {counted(event.coils, 'coil')}.")


@describe.register
def _(event: caving.Lit) -> Told:
    yield Line(
        f"{event.who.name} strikes a light ({event.name}), good for {duration(event.minutes)}."
    )


@describe.register
def _(event: caving.Doused) -> Told:
    yield Line(f"{event.who.name} puts out a light: {event.name}.")


@describe.register
def _(event: caving.LightOut) -> Told:
    whose = f"{event.bearer.name}’s" if event.bearer else "A fallen"
    yield Line(f"{whose} light burns out: {event.name}.", Tone.BAD)


@describe.register
def _(event: caving.Waited) -> Told:
    yield Line(f"The party spends {duration(event.minutes)} in the cave.")


@describe.register
def _(event: caving.Moved) -> Told:
    where = f"to {event.chamber}" if event.chamber else "outside"
    yield SharedLine.of(event.who, ("is", "are"), f" brought {where}, by the GM’s word.")


@describe.register
def _(event: caving.PacksSettled) -> Told:
    for who in event.owners:
        if event.fetched:
            yield SharedLine.of(who, ("gets a pack back", "get their packs back"), ".")
        else:
            yield Line(f"{who.name}’s pack is given up.")


@describe.register
def _(event: caving.RopesSettled) -> Told:
    rope = f"{counted(event.coils, 'coil')} of rope"
    done = f"takes up {rope}, for the stores" if event.fetched else f"leaves {rope} rigged"
    yield Line(f"The party {done}.")


@describe.register
def _(event: caving.StayedApart) -> Told:
    yield Line("Everyone and everything stays where it is for the night.")
