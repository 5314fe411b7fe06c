"""Campaigns of a given size, played through the real actions."""

from functools import cache

from campaign.campaigns.actions.sample_party import COMPANY
from campaign.history.actions import write_ups
from campaign.party.actions.gear import Acquire
from campaign.today.actions import steps
from campaign.world.actions import maps
from campaign.world.actions.edits import PlaceParty
from rules.core.units import POUND
from rules.custom.ready_made import READY_MADE
from rules.party.catalog import REPELLENT
from rules.party.inventory import Goods
from rules.state.hexes import Grid, Hex
from rules.state.plan import Encounters, Evening, Leg, Plan
from rules.state.terrains import TERRAINS
from rules.systems.fifth.roles import suggest_roles
from rules.systems.old_school.system import OLD_SCHOOL
from rules.world.atlas import Atlas, Location
from rules.world.mapmaking import LineKind, draw
from tests.custom.writing import give
from tests.factories import CampaignFactory, GMFactory, party_of, perform, prepare, set_plan
from tests.rules.builders import RULES
from tests.rules.factories import GearFactory
from tests.table import Table

CORNERS = (Hex(8, 8), Hex(22, 8), Hex(22, 22), Hex(8, 22))
_FIVE_RULES = ("biting_insects", "bad_water", "shaking_it_off", "damp", "extreme_cold")


def charted(side):
    """Patches of every terrain, with rivers, roads and a location in one hex of fifty."""
    grid, lands = Grid(last=Hex(side, side)), [each.key for each in TERRAINS]
    patches = {hex: lands[(hex.column // 3 * 7 + hex.row // 2) % len(lands)] for hex in grid}
    places = tuple(Location(0, hex, f"Place {hex}") for hex in list(grid)[::50])
    atlas = Atlas(grid, locations=places).painted(patches)
    for n in range(3, side, 10):
        atlas = draw(atlas, [Hex(n, 1), Hex(side - n, side)], LineKind.RIVER)
        atlas = draw(atlas, [Hex(1, n), Hex(side, n)], LineKind.ROAD)
    return atlas


def played(gm, *, days, lines, side, members=COMPANY, old_school=False):
    campaign = CampaignFactory(gm=gm, members=members, old_school=old_school)
    prepare(campaign, maps.import_map, charted(side))
    perform(campaign, PlaceParty(Hex(15, 15)))
    party = party_of(campaign)
    holders = [None, *(each.number for each in party.characters)]
    biscuit = GearFactory(name="Biscuit", food=POUND)
    perform(campaign, Acquire(Goods.single(biscuit), 30_000, (None,)))
    # One more line comes with the first foraged food.
    spare = lines - len(party.gear) - 2
    for seat, holder in enumerate(holders):
        things = tuple(
            GearFactory(name=f"Trinket {n}", weight=0.5) for n in range(seat, spare, len(holders))
        )
        perform(campaign, Acquire(Goods("Loot", 0, things), 1, (holder,)))
    plan = quiet_plan(party)
    leg = plan.leg.but(roles={}, known_way=True) if old_school else plan.leg
    for day in range(1, days + 1):
        perform(
            campaign, steps.ResolveDay(plan.but(leg=leg.but(direction=_heading(campaign, day))))
        )
        prepare(campaign, write_ups.write_up, day, {"narration": "The trees go on. " * 12})
    return campaign


@cache
def _on_its_way(days, lines, side):
    """Its file, from before any measurement has played on, and its table."""
    gm = GMFactory()
    table = Table(gm, played(gm, days=days, lines=lines, side=side))
    head_for_a_corner(table)
    return table.get("campaign_file").content, table


def usual():
    return _on_its_way(100, 120, 30)[1]


def with_custom_rules():
    """Like the usual one, with five ready-made rules that hold on any ground."""
    gm = GMFactory()
    table = Table(gm, played(gm, days=100, lines=120, side=30))
    head_for_a_corner(table)
    perform(table.campaign, Acquire(REPELLENT, 1000, (None,)))
    rules = (READY_MADE[key].rules[0] for key in _FIVE_RULES)
    everywhere = (e.but(only_if=e.only_if.but(terrains=())) for e in rules)
    give(table, *(rule.but(number=1000 + n) for n, rule in enumerate(everywhere)))
    return table


def in_old_school():
    """Like the usual one, with loads that slow, straying, Thirst and Hunger."""
    gm, blank = GMFactory(), OLD_SCHOOL.blank_sheet
    members = [blank.but(name=each.name, kind=each.kind, max_hp=99, hp=99) for each in COMPANY]
    table = Table(gm, played(gm, days=100, lines=120, side=30, members=members, old_school=True))
    set_plan(table.campaign, leg=table.game.plan.leg.but(known_way=False))
    head_for_a_corner(table)
    return table


def usual_file():
    return _on_its_way(100, 120, 30)[0]


def long():
    return _on_its_way(1000, 120, 30)[1]


def long_file():
    return _on_its_way(1000, 120, 30)[0]


def large():
    return _on_its_way(1000, 1200, 95)[1]


def head_for_a_corner(table):
    """The farthest, which is some days away."""
    here = table.party.position.hex
    goal = max(CORNERS, key=lambda corner: len(Grid().line(here, corner)))
    assert table.post("route", hex=str(goal)).status_code == 204


def quiet_plan(party):
    quiet = Encounters.SUPPRESSED
    leg = Leg(terrain="forest", roles=suggest_roles(party, Leg(), RULES), encounters=quiet)
    return Plan(leg=leg, evening=Evening(fresh_water=True, encounters=quiet))


def _heading(campaign, day):
    """Toward each corner of one square in turn, so that the party never leaves the map."""
    here, goal = party_of(campaign).position.hex, CORNERS[day // 4 % len(CORNERS)]
    return Grid().bearing(here, goal)
