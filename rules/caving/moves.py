"""One character's moves: entering, a stretch, a stop, turning back and coming out."""

from rules.caving.caves import Impediment, Passage, PassageKind
from rules.caving.clock import TURN, pass_time
from rules.caving.contents import occupant
from rules.caving.explored import exploring
from rules.caving.lighting import douse
from rules.caving.mishaps import roll_for, suffer
from rules.caving.orders import Orders
from rules.caving.packs import pick_up, set_pack_down, take_pack_up
from rules.caving.passage_modifiers import pack_handling, require_able
from rules.caving.stretches import Stretch, next_attempt, outlasts_breath
from rules.core.dice import Dice, DiceScope
from rules.core.errors import Refused
from rules.state.attempt import Mishap
from rules.state.character import Character
from rules.state.events.caving import Emerged, Entered, Stopped, Stretched, TurnedBack
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import Crawl, PackHandling, Spot
from rules.state.ruleset import Ruleset


def inside(party: Party, passage: Passage) -> tuple[Character, Crawl]:
    mover = occupant(party, passage)
    if mover is None or mover.crawl is None:
        raise Refused(f"Nobody is in {passage.title}.")
    return mover, mover.crawl


def enter(
    party: Party, passage: Passage, number: int, orders: Orders, ruleset: Ruleset, *, onward: bool
) -> Outcome:
    mover, approach = party.character(number), orders.of(number)
    require_able(party, passage, mover, approach, ruleset)
    near = passage.behind(onward=onward)
    if mover.spot != passage.spot_of(near):
        raise Refused(f"{mover.name} is not at this end of {passage.title}.")
    if other := occupant(party, passage):
        state = "stuck in" if other.is_stuck else "in"
        raise Refused(f"{other.name} is {state} {passage.title}, and blocks it.")
    outcome = Outcome(party)
    if passage.impediment is Impediment.UNDERWATER:
        outcome = outcome.then(douse, number)
    way = pack_handling(party, passage, mover, approach)
    if way in (PackHandling.HAULED, PackHandling.LEFT):
        outcome = outcome.then(set_pack_down, mover, to_haul=way is PackHandling.HAULED)
    crawl = Crawl(mover.spot, onward, approach.feet_first, way)
    mover = mover.but(spot=passage.at(passage.along(0, onward=onward)), crawl=crawl)
    entered = Entered(mover.who, passage.title, near.name, crawl.feet_first)
    return outcome.but(party=outcome.party.with_characters(mover)).noting(entered)


def make_stretch(
    party: Party, passage: Passage, stretch: Stretch, orders: Orders, ruleset: Ruleset, dice: Dice
) -> Outcome:
    mover, crawl = inside(party, passage)
    number, approach = mover.number, orders.of(mover.number)
    attempt = next_attempt(party, passage, mover, approach, stretch, ruleset)
    nth = party.today.stretches.get(number, 0) + 1
    scope = DiceScope(dice, party.day, f"passage {passage.number} stretch {nth}")
    stretched = Stretched(
        who=mover.who,
        passage=passage.title,
        gait=approach.gait,
        start=passage.along(stretch.start, onward=crawl.onward),
        end=passage.along(stretch.end, onward=crawl.onward),
        minutes=stretch.minutes,
        out_of_breath=outlasts_breath(passage, mover, stretch, ruleset),
        tried=roll_for(attempt, scope) if attempt else None,
    )
    party = party.with_characters(mover.but(crawl=crawl.but(has_rolled=True)))
    outcome = Outcome(
        party.with_today(stretches=party.today.stretches | {number: nth}), (stretched,)
    )
    if stretched.mishap:
        outcome = outcome.then(suffer, number, stretched.mishap, passage, stretch, scope)
    outcome = outcome.then(pass_time, passage.cave, stretch.minutes, orders)
    if stretched.mishap is Mishap.STUCK:
        return outcome
    return outcome.then(reach_point, passage, stretch.end)


def reach_point(party: Party, passage: Passage, feet: int) -> Outcome:
    """Put whoever is inside at a point, which at the far end means out."""
    mover, crawl = inside(party, passage)
    if passage.along(min(feet, passage.feet), onward=crawl.onward) < passage.feet:
        return Outcome(party.with_characters(mover.but(spot=passage.at(feet))))
    far = passage.ahead(onward=crawl.onward)
    spot = passage.spot_of(far)
    through = spot != crawl.entrance
    if crawl.pack is PackHandling.HAULED:
        party = take_pack_up(party, mover.number, crawl.entrance)
    if through:
        party = exploring(party, passage.number)
    emerged = Emerged(mover.who, passage.title, far.name if far.number else "", through)
    return Outcome(arrive(party, mover.number, spot), (emerged,))


def arrive(party: Party, number: int, spot: Spot) -> Party:
    """Stand in a chamber or outside, and take up one's pack if it lies there."""
    mover = party.character(number)
    came_from = mover.crawl.entrance if mover.crawl else mover.spot
    party = exploring(party, came_from.place, spot.place)
    party = party.with_characters(mover.but(spot=spot, crawl=None))
    return take_pack_up(party, number, spot)


def stop(party: Party, passage: Passage, orders: Orders, ruleset: Ruleset) -> Outcome:
    """A turn spent on the spot, which also picks up whatever lies there."""
    mover, crawl = inside(party, passage)
    require_able(party, passage, mover, orders.of(mover.number), ruleset)
    feet = passage.along(passage.feet_to(mover.spot) or 0, onward=crawl.onward)
    lying = [line for line in party.gear if line.lies == mover.spot]
    outcome = Outcome(party, (Stopped(mover.who, feet),)).then(pick_up, mover.number, lying)
    return outcome.then(pass_time, passage.cave, TURN, orders)


def turn_back(party: Party, passage: Passage, orders: Orders, ruleset: Ruleset) -> Outcome:
    """Only a grave has room to turn around. Elsewhere one backs out, the other end leading."""
    mover, crawl = inside(party, passage)
    require_able(party, passage, mover, orders.of(mover.number), ruleset)
    feet_first = crawl.feet_first if passage.kind is PassageKind.GRAVE else not crawl.feet_first
    turned = mover.but(crawl=crawl.but(onward=not crawl.onward, feet_first=feet_first))
    outcome = Outcome(party.with_characters(turned), (TurnedBack(mover.who, feet_first),))
    return outcome.then(reach_point, passage, mover.spot.feet or 0)
