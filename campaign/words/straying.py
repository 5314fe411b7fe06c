from campaign.words.checks import rolled
from campaign.words.lines import Line, RollExplanation, Told, Tone, describe
from rules.core.units import miles
from rules.state.astray import Veer
from rules.state.choices import COMPASS, Direction
from rules.state.events import straying
from rules.state.events.straying import Cue

_POINT, _SIDE, _CIRCLE = 45, 60, 360
_CUES = {
    Cue.KNOWN_GROUND: "On familiar ground",
    Cue.LANDMARK: "In sight of a landmark",
    Cue.ROAD: "At a road",
    Cue.RIVER: "At a river",
    Cue.SHORE: "By the shore",
    Cue.EDGE: "At the edge of the map",
    Cue.GOAL: "Where the way should have ended",
    Cue.GM: "At last",
}


def true_heading(meant: Direction, veer: Veer) -> str:
    """Such as "60° to the left of north, which is roughly northwest (300°)"."""
    point = COMPASS.index(meant)
    degrees = (point * _POINT + veer.sides * _SIDE) % _CIRCLE
    nearest = COMPASS[(point + veer.sides) % len(COMPASS)]
    return f"{_SIDE}° to the {veer} of {meant}, which is roughly {nearest} ({degrees}°)"


def how_far_out(event: straying.Strayed | straying.BearingsFound) -> str:
    """It goes before "where"."""
    return f"{miles(event.feet)} {event.direction} of" if event.feet else "just"


def bearings_found(event: straying.BearingsFound, *, past: bool) -> str:
    finds, has = ("found", "had") if past else ("finds", "has")
    opening = f"{_CUES[event.cue]}, the party {finds} its bearings"
    if event.hex is None:
        return f"{opening}: it {has} been heading the wrong way."
    return f"{opening} in hex {event.hex}: {how_far_out(event)} where it thought it was."


@describe.register
def _(event: straying.WayChecked) -> Told:
    yield rolled(event.roll, "checks the way, in secret")
    if event.face:
        yield Line(f"Unknown to the players, the party veers to the {event.veer} today.", Tone.BAD)
        yield RollExplanation.of("The veer, left on 1–3 and right on 4–6: ", event.face, ".")


@describe.register
def _(event: straying.Strayed) -> Told:
    yield Line(
        f"The party is really in hex {event.hex}, {how_far_out(event)} where it thinks it is.",
        Tone.BAD,
    )


@describe.register
def _(event: straying.Veered) -> Told:
    yield Line(f"The party really heads {true_heading(event.meant, event.veer)}.", Tone.BAD)


@describe.register
def _(event: straying.BearingsFound) -> Told:
    yield Line(bearings_found(event, past=False), Tone.ALERT)
