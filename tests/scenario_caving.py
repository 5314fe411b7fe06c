"""The caving steps of worked cases. Each crossing is a passage of its own, entered from outside."""

from rules.caving.caves import OPEN_AIR, Chamber, Impediment, Passage, PassageKind
from rules.caving.crossing import Crossing, cross
from rules.caving.orders import Approach, Orders, Overrides
from rules.caving.rescue import Rescue, free
from rules.party.inventory import put
from rules.state.character import Character
from rules.state.events.caving import Freed, RescueMethod, Stretched
from rules.state.gear import Armor, Gear, Use
from rules.state.places import OUTSIDE, Gait

FAR_SIDE = Chamber(-1, "The far side")
GAITS = {"half": Gait.HALF_SPEED, "creep": Gait.CREEP}


def named(party, name):
    return next(each for each in party.characters if each.name == name)


def gathered(party):
    """Everyone is back at the next entrance, but for the stuck."""
    loose = (each for each in party.characters if not each.is_stuck)
    return party.with_characters(*(each.but(spot=OUTSIDE, crawl=None) for each in loose))


def do_cave(party, step, ruleset, dice):
    mover = named(party, step["who"])
    party, number = party.but(next_number=party.next_number + 1), party.next_number
    passage = Passage(
        number,
        1,
        OPEN_AIR,
        FAR_SIDE,
        PassageKind(step["passage"]),
        step["feet"],
        handholds=step.get("rope", False),
        dark=step.get("dark", False),
        impediment=Impediment.OTHER if step.get("impeded") else Impediment.NONE,
    )
    helpers = tuple(Character(-n, "Helper") for n in range(1, step.get("helpers", 0) + 1))
    approach = Approach(
        gait=GAITS[step.get("pace", "half")],
        helpers=len(helpers),
        overrides=Overrides(pack_on=step.get("pack", False), hands=step.get("hands", 0)),
    )
    orders, stops = Orders(approaches={mover.number: approach}), tuple(step.get("stops", ()))
    crossing = Crossing(passage, True, orders, who=mover.number, stops=stops)
    outcome = cross(party.with_characters(*helpers), crossing, ruleset, dice)
    after = outcome.party.but(characters=outcome.party.characters[: len(party.characters)])
    stretches = [event for event in outcome.events if isinstance(event, Stretched)]
    mishaps = [each.mishap for each in stretches if each.mishap]
    mover = after.character(mover.number)
    return gathered(after), {
        "chance": stretches[0].tried and stretches[0].tried.attempt.chance,
        "feet": passage.feet_to(mover.spot),
        "minutes": after.today.cave_minutes[1] - party.today.cave_minutes.get(1, 0),
        "mishaps": mishaps,
        "feet_first": mishaps.count("reversed") % 2 == 1,
        "stuck": mover.is_stuck,
        "gear": [line.name for line in after.held_by(mover.number) if line.armor is Armor.NONE],
    }


def do_pull(party, step, ruleset, dice):
    stuck = named(party, step["who"])
    # Once free they leave by the entrance, so the passage's length does not matter.
    passage = Passage(stuck.spot.place or -2, 1, OPEN_AIR, FAR_SIDE)
    way = RescueMethod.GREASED if step.get("greased") else RescueMethod.PULLED
    by = tuple(named(party, name).number for name in step["by"])
    oiled = put(party, Gear(0, "oil", use=Use.OIL))
    outcome = free(oiled, Rescue(passage, Orders(), way, back=True, by=by), ruleset, dice)
    (freed,) = (event for event in outcome.events if isinstance(event, Freed))
    still_stuck = outcome.party.character(stuck.number).is_stuck
    return outcome.party, {"stuck": still_stuck, "minutes": freed.minutes}
