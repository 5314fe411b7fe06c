"""Campaigns of a given size, played through the real actions."""

from campaign.actions import campaigns, steps
from campaign.actions.edits import Edit
from campaign.actions.sample_party import COMPANY
from rules import inventory
from rules.gear import Gear
from rules.inventory import Goods
from rules.plan import Encounters, Evening, Leg, Plan
from rules.roles import suggest_roles
from rules.units import POUND
from tests.factories import party_of, perform, start_expedition


def played(gm, *, days, lines):
    campaign = start_expedition(gm, COMPANY)
    party = party_of(campaign)
    holders = [None, *(each.number for each in party.characters)]
    biscuit = Gear(0, "Biscuit", food=POUND)
    perform(campaign, Edit.of(inventory.acquire, Goods.single(biscuit), 10_000, [None], None))
    # One more line comes with the first foraged food.
    spare = lines - len(party.gear) - 2
    for seat, holder in enumerate(holders):
        things = tuple(Gear(0, f"Trinket {n}") for n in range(seat, spare, len(holders)))
        perform(campaign, Edit.of(inventory.acquire, Goods("Loot", 0, things), 1, [holder], None))
    quiet = Encounters.SUPPRESSED
    leg = Leg(terrain="forest", roles=suggest_roles(party, Leg()), encounters=quiet)
    plan = Plan(leg=leg, evening=Evening(fresh_water=True, encounters=quiet))
    for day in range(1, days + 1):
        perform(campaign, steps.ResolveDay(plan))
        campaigns.write_up(campaign.pk, day, {"narration": "The trees go on. " * 12})
    return campaign
