from campaign.words.checks import between, plus
from campaign.words.lines import Line, RollExplanation, Told, Tone, describe, sentence
from campaign.words.tables import dice_of
from campaign.words.travel import dice_sum
from rules.core.units import counted, listed
from rules.state.events import world
from rules.state.events.world import Ending
from rules.state.hexes import Hex

STOPS = {
    Ending.WATER: "open water bars the way",
    Ending.EDGE: "the map ends",
    Ending.RIVER: "the river goes no farther",
    Ending.ROAD: "the road ends",
    Ending.LANDED: "the party goes ashore",
}


def place(hex: Hex, name: str) -> str:
    return f"{name} ({hex})" if name else f"hex {hex}"


@describe.register
def _(event: world.Reached) -> Told:
    where = place(event.hex, event.place)
    if event.ending is Ending.ARRIVED:
        yield Line(f"The party arrives at {where}.", Tone.GOOD)
    elif event.ending is Ending.LANDED:
        yield Line(f"The party goes ashore at {where}.")
    elif event.ending:
        yield Line(f"The party stops at {where}, where {STOPS[event.ending]}.")
    else:
        yield Line(f"The party is now at {where}.")


@describe.register
def _(event: world.PartyPlaced) -> Told:
    where = f"put in hex {event.hex}" if event.hex else "taken off the map"
    yield Line(f"The party is {where}.", Tone.BOOKKEEPING)


@describe.register
def _(event: world.RouteSet) -> Told:
    *via, goal = event.stops or (None,)
    way = f", by way of {listed(map(str, via))}" if via else ""
    text = f"The destination is hex {goal}{way}." if goal else "The destination is cleared."
    yield Line(text, Tone.BOOKKEEPING)


@describe.register
def _(event: world.FogChanged) -> Told:
    change = "reveals" if event.revealed else "hides"
    yield Line(f"The GM {change} {counted(event.hexes, 'hex', 'hexes')}.", Tone.BOOKKEEPING)


@describe.register
def _(event: world.LocationLost) -> Told:
    yield Line(sentence(f"A location is marked not found: {event.name}"), Tone.BOOKKEEPING)


@describe.register
def _(event: world.TableRolled) -> Told:
    dice = dice_of([face.sides for face in event.faces])
    result = sentence(event.text) if event.text else "No row covers that."
    if event.by:
        yield Line(f"{event.by.name} rolls on {event.table}: {result}", Tone.ALERT)
    yield RollExplanation.of(
        f"{event.table}, on {dice}: ", *between(event.faces, " + "), f". {result}"
    )
    for count in event.counts:
        faces = between(count.faces, " + ")
        yield RollExplanation.of(f"{dice_sum(count.dice)}: ", *faces, f"{plus(count.dice.bonus)}.")
