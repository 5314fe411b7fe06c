from rules.caving.caves import OPEN_AIR, Chamber, Passage, PassageKind
from rules.caving.crossing import Crossing, Extent, cross
from rules.caving.orders import Approach, Orders
from rules.caving.sites import Site, Turns, take_turns
from rules.caving.stretches import odds
from rules.state.places import Spot
from rules.world.prepared import UNCHARTED
from tests.rules.builders import ASH, RULES, Loaded

CAVE = 900
BARROW = Site(CAVE, "The Barrow")
GALLERY = Chamber(901, "The Gallery")
BEYOND = Spot(CAVE, GALLERY.number)
CRAWL = Passage(902, CAVE, OPEN_AIR, GALLERY, PassageKind.CRAWL, 200)
SQUEEZE = CRAWL.but(kind=PassageKind.SQUEEZE, feet=40)


def orders(**approach):
    return Orders(approaches={ASH: Approach(**approach)})


def mishap(face):
    """Dice on which the first stretch fails, and so does its save."""
    return Loaded(cave=[1], cave_save=[1], mishap=[face])


def send(party, passage=CRAWL, dice=None, extent=Extent.MEMBER, *, told=None, rules=RULES, **more):
    crossing = Crossing(passage, True, told or Orders(), extent).but(**more)
    return cross(party, crossing, rules, dice or Loaded())


def odds_for(party, passage=CRAWL, **approach):
    return odds(party, passage, party.character(ASH), Approach(**approach), RULES, onward=True)


def factors(party, passage=CRAWL, **approach):
    return [each.factor for each in odds_for(party, passage, **approach).attempts[0].modifiers]


def explore(party, count=1, rules=RULES, dice=None, world=UNCHARTED, **turns):
    return take_turns(party, Turns(BARROW, count=count, **turns), rules, dice or Loaded(), world)
