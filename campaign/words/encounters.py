"""Encounters: their checks, their dice, and what comes of them."""

from collections.abc import Iterator

from campaign.words.checks import between, passive, plus, rolled
from campaign.words.lines import Line, RollExplanation, Told, Tone, describe, doing, sentence
from campaign.words.travel import dice_sum
from rules.core.checks import D6
from rules.core.dice import Face
from rules.core.units import figure
from rules.state.encounter import Encounter, Moment
from rules.state.events import travel
from rules.state.events.travel import EncounterChoice, ThreatSeen
from rules.state.sightings import Distance, SurpriseDice

_WHEN = {
    Moment.LEG: "at hour {}",
    Moment.CAMP: "before the meal",
    Moment.NIGHT: "in hour {} of the night",
    Moment.CAMP_HOUR: "in camp at hour {}",
    Moment.HUNT: "on the hunt",
    Moment.SITE: "in turn {}",
}
# By whether the threat was noticed, and whether the party was unseen.
_STANDINGS = {
    (True, True): "the party may slip past or ambush",
    (True, False): "they meet face to face",
    (False, True): "they pass each other by",
    (False, False): "the party is surprised",
}
_SURPRISES = _STANDINGS | {
    (True, True): "the other side is surprised",
    (True, False): "neither side is surprised",
    (False, True): "both sides are surprised",
}
_NO_WATCH = "Nobody is keeping watch."
_GOING_ON = {Moment.NIGHT: "the night goes on", Moment.SITE: "the party goes on exploring"}


def when(moment: Moment, hour: int) -> str:
    return _WHEN[moment].format(hour)


def standing(encounter: Encounter) -> str:
    """Who is aware of whom. Empty for what is no creature."""
    return _standing(ThreatSeen.of(encounter))


def _standing(seen: ThreatSeen) -> str:
    standings = _SURPRISES if seen.has_surprise_dice else _STANDINGS
    return "" if seen.is_happening else sentence(standings[seen.noticed, seen.unseen])


def watch(met: Encounter) -> str:
    """Empty but for one in the night."""
    if met.on_watch is None:
        return ""
    return sentence(
        doing(met.on_watch, "is on watch", "are on watch") if met.on_watch else _NO_WATCH
    )


def how_far(distance: Distance) -> str:
    return f"{figure(distance.length)} {distance.unit}"


def encounter_rolls(met: Encounter) -> list[RollExplanation]:
    return [] if met.is_happening else list(_rolls(met))


def _rolls(met: Encounter) -> Iterator[RollExplanation]:
    if met.surprise:
        yield _surprise(met, met.surprise)
    if met.threat_face:
        yield _hiding(met, met.threat_face)
    yield from (rolled(roll, "sneaks") for roll in met.sneaks)
    if (distance := met.distance) and distance.faces:
        total = f"{plus(distance.dice.bonus)}, × 10 = {how_far(distance)}."
        faces = between(distance.faces, " + ")
        yield RollExplanation.of(f"Distance, {dice_sum(distance.dice)}: ", *faces, total)
    if met.reaction:
        total = f" = {sum(face.value for face in met.reaction_faces)}, {met.reaction}."
        yield RollExplanation.of("Reaction, 2d6: ", *between(met.reaction_faces, " + "), total)


def _surprise(met: Encounter, dice: SurpriseDice) -> RollExplanation:
    opening = f"Surprise, {dice.in_six}-in-6: "
    if met.finds_all_asleep:
        return RollExplanation.of(opening, dice.other_side, f" for the other side. {_NO_WATCH}")
    return RollExplanation.of(
        opening, dice.party, " for the party, and ", dice.other_side, " for the other side."
    )


def _hiding(met: Encounter, face: Face) -> RollExplanation:
    bonus = plus(met.threat.stealth)
    stealth = f"{bonus} = {figure(met.threat_stealth)}" if bonus else ""
    lookout = passive(met.sentry) if met.sentry else _NO_WATCH
    noticed = "It is noticed." if met.noticed else "It goes unnoticed."
    return RollExplanation.of("The threat’s Stealth: ", face, f"{stealth}. {lookout} {noticed}")


def _meeting(seen: ThreatSeen) -> Line:
    name = f": {seen.name}" if seen.name else ""
    meeting = sentence(f"An encounter {when(seen.moment, seen.hour)}{name}")
    return Line(f"{meeting} {_standing(seen)}".strip(), Tone.ALERT)


@describe.register
def _(event: travel.EncounterChecked) -> Told:
    time = "for the night" if event.moment is Moment.NIGHT else when(event.moment, event.hour)
    chance = f"{event.chance}-in-6" if event.face.sides == D6 else f"{event.chance}%"
    found = "game" if event.moment is Moment.HUNT else "an encounter"
    result = found if event.face.value <= event.chance else "nothing"
    yield RollExplanation.of(
        f"Encounter check {time}: ", event.face, f" against {chance}, {result}."
    )


@describe.register
def _(event: travel.ChecksTimed) -> Told:
    for face, hour in zip(event.faces, event.hours, strict=True):
        yield _timing("The hour of an encounter check: ", face, hour - face.value)


@describe.register
def _(event: travel.EncounterTimed) -> Told:
    yield _timing("The encounter’s hour: ", event.face, event.hours_before)


def _timing(opening: str, face: Face, hours_before: int) -> RollExplanation:
    later = f", after the first {hours_before}" if hours_before else ""
    return RollExplanation.of(opening, face, f" of {face.sides}{later}.")


@describe.register(travel.EncounterBegan)
@describe.register(travel.ThreatNamed)
def _(event: travel.EncounterBegan | travel.ThreatNamed) -> Told:
    met = event.encounter
    yield _meeting(ThreatSeen.of(met).but(name=met.threat.name or met.rolled))
    yield from encounter_rolls(met)


@describe.register
def _(event: travel.ThreatSeen) -> Told:
    yield _meeting(event)


@describe.register
def _(event: travel.EncounterShown) -> Told:
    yield Line("The players are shown the encounter.", Tone.BOOKKEEPING)


@describe.register
def _(event: travel.EncounterRolledAgain) -> Told:
    yield Line("The GM rolls the encounter again.", Tone.ASIDE)


@describe.register
def _(event: travel.EndingNoted) -> Told:
    done = "noted" if event.text else "taken back"
    yield Line(f"How the encounter ended is {done}.", Tone.BOOKKEEPING)


@describe.register
def _(event: travel.EncounterEnded) -> Told:
    yield Line(sentence(event.text))


@describe.register
def _(event: travel.EncounterSettled) -> Told:
    if event.choice is EncounterChoice.IGNORE:
        yield Line("The GM ignores the encounter.", Tone.ASIDE)
    elif event.choice is EncounterChoice.CAMP:
        yield Line("Afterward, the party camps where it stands.")
    else:
        yield Line(f"Afterward, {_GOING_ON.get(event.moment, 'the day goes on')}.")
