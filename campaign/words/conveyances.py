"""A conveyance's figures in words, and what befalls its crew."""

from campaign.words.lines import Line, Told, Tone, describe, sentence
from rules.core.units import MILE, coins, counted, figure
from rules.party.conveyance_catalog import TON
from rules.state.conveyances import Conveyance, ConveyanceKind, Crew, Medium, Tires
from rules.state.events import crews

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


def figures_in_brief(figures: Conveyance) -> str:
    """Such as "seats 20 · 100 tons of cargo · 2 miles an hour"."""
    parts = [f"seats {figures.seats:,}" if figures.seats else "no seats"]
    if cargo := figures.cargo:
        amount = f"{cargo:,} lb" if cargo % TON else counted(cargo // TON, "ton")
        parts.append(f"{amount} of cargo")
    if figures.feet_an_hour:
        flies = "flies " if figures.kind is ConveyanceKind.FLYING else ""
        parts.append(f"{flies}{counted(figures.feet_an_hour / MILE, 'mile')} an hour")
    elif figures.factor != 1:
        parts.append(f"{figure(figures.factor)} times the pace")
    if figures.animals_needed:
        parts.append(f"needs {counted(figures.animals_needed, 'animal')}")
    return " · ".join(parts)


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
