"""A conveyance's figures in words, and what befalls its crew."""

from campaign.words.lines import Line, Told, Tone, describe, sentence
from campaign.words.loads import weight
from rules.core.units import coins, counted, figure, miles
from rules.party.conveyance_catalog import TON
from rules.state.conveyances import Conveyance, ConveyanceKind, Crew, Medium, Tires
from rules.state.events import crews
from rules.state.ruleset import TRAVEL_HOURS, Ruleset
from rules.systems.games import system_of

_ON_LAND = (ConveyanceKind.MOUNT, ConveyanceKind.WHEELED, ConveyanceKind.SLED)
KINDS = {
    ConveyanceKind.MOUNT: "Mount or draft animal",
    ConveyanceKind.WHEELED: "Cart or wagon",
    ConveyanceKind.SLED: "Sled",
    ConveyanceKind.PADDLED: "Rowed or paddled",
    ConveyanceKind.SAILED: "Sailed",
    ConveyanceKind.FLYING: "Flying",
}
MEDIA = {
    Medium.LAND: "Any land",
    Medium.EASY_GROUND: "Roads, easy ground",
    Medium.SNOW: "Snow and ice",
    Medium.RIVER: "Rivers",
    Medium.LAKE: "Lakes",
    Medium.COAST: "Coasts",
    Medium.OPEN_SEA: "The open sea",
    Medium.ANYWHERE: "Anywhere",
}
TIRES = {
    Tires.NOBODY: "Nobody",
    Tires.ANIMALS: "The animals",
    Tires.PEOPLE: "The people aboard",
}


def figures_in_brief(figures: Conveyance, ruleset: Ruleset) -> str:
    """Such as "seats 20 · 100 tons of cargo · 2 miles an hour"."""
    parts = [f"seats {figures.seats:,}" if figures.seats else "no seats"]
    if cargo := figures.cargo:
        is_in_tons = not (cargo % TON or ruleset.weights_in_coins)
        parts.append(
            f"{counted(cargo // TON, 'ton') if is_in_tons else weight(cargo, ruleset)} of cargo"
        )
    if speed := _speed(figures, ruleset):
        parts.append(speed)
    if figures.animals_needed:
        parts.append(f"needs {counted(figures.animals_needed, 'animal')}")
    return " · ".join(parts)


def _speed(figures: Conveyance, ruleset: Ruleset) -> str:
    """A game that has movement gives that on land, and otherwise the miles of a day."""
    feet = figures.feet_an_hour or 0
    movement = system_of(ruleset).movement.movement_at(feet, ruleset)
    if not feet:
        usual = "pace" if movement is None else "movement"
        return "" if figures.factor == 1 else f"{figure(figures.factor)} times the {usual}"
    flies = "flies " if figures.kind is ConveyanceKind.FLYING else ""
    if movement is None:
        return f"{flies}{miles(feet)} an hour"
    if figures.kind in _ON_LAND:
        return f"movement {movement}"
    return f"{flies}{miles(feet * (figures.hours or TRAVEL_HOURS))} a day"


def crew_in_brief(crew: Crew) -> str:
    if not crew.count:
        return "No crew"
    return f"Crew of {crew.count:,}" + (f" at {coins(crew.wage)} a day" if crew.wage else "")


@describe.register
def _(event: crews.CrewChanged) -> Told:
    owed = f", owed {coins(event.crew.owed)}" if event.crew.owed else ""
    crew = crew_in_brief(event.crew).lower()
    yield Line(sentence(f"{event.ship}: {crew}{owed}"), Tone.BOOKKEEPING)


@describe.register
def _(event: crews.HandsLost) -> Told:
    left = f"{event.left:,}" if event.left else "none"
    lost = f"{event.ship} loses {counted(event.lost, 'hand')} for want of {event.supply}"
    yield Line(sentence(f"{lost}, and has {left} left"), Tone.BAD)
