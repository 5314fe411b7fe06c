"""The old-school sample: a small party, two days out, at the mouth of a cave."""

from typing import Any

from django.db import transaction

from campaign.campaigns.actions import campaigns
from campaign.campaigns.actions.sample_making import SampleGM, hexes, painted, table
from campaign.caves.actions import caves
from campaign.custom import actions as custom_rules
from campaign.journal.unjournaled import UnjournaledChange
from campaign.models import Campaign, User
from campaign.party.actions import supplies
from campaign.party.actions.conveyances import AddConveyances
from campaign.today.actions import steps
from campaign.today.actions.plan import RevisePlan
from campaign.world.actions import edits as map_edits
from campaign.world.actions import encounter_tables, maps
from rules.caving.caves import OPEN_AIR, Chamber, Passage, PassageKind
from rules.core.abilities import SAVES, Ability
from rules.core.units import COINS
from rules.core.value import Adjustment
from rules.state.character import Character, MemberKind, Trait
from rules.state.choices import DayKind
from rules.state.conveyances import ConveyanceKind
from rules.state.custom_rules import Chance
from rules.state.plan import Encounters, Evening, Leg, Plan
from rules.state.ruleset import Preset
from rules.systems.old_school.system import OLD_SCHOOL
from rules.world.atlas import Location, LocationSymbol, Prominence, Stopping
from rules.world.mapmaking import LineKind, draw
from rules.world.tables import ANYWHERE, HUNT, TimeOfDay


def _member(name: str, calling: str, scores: str, saves: str, hp: int, **sheet: Any) -> Character:
    return OLD_SCHOOL.blank_sheet.but(
        name=name,
        calling=calling,
        saving_throws=dict(zip(SAVES, map(int, saves.split()), strict=True)),
        max_hp=hp,
        hp=hp,
        **dict(zip(Ability, map(int, scores.split()), strict=True)),
        **sheet,
    )


_COMPANY = (
    _member("Hesk", "Fighter", "16 9 13 8 10 11", "12 13 14 15 16", 13, level=2, armor_class=6),
    _member("Aldith", "Cleric", "11 10 12 10 15 13", "11 12 14 16 15", 6, armor_class=7),
    _member(
        *("Borm", "Dwarf", "13 13 15 9 9 7", "8 9 10 13 12", 7),
        armor_class=6,
        traits=(Trait.DARKVISION,),
    ),
    _member(
        *("Wick", "Torchbearer", "9 12 10 9 8 10", "14 15 16 17 18", 3),
        kind=MemberKind.HIRELING,
        level=0,
        morale=6,
        wage=COINS["sp"],
    ),
)
_KIT = {"Backpack": 1, "Waterskin": 1, "Rations, iron (week)": 1}
_OUTFITS = {
    "Hesk": _KIT | {"Leather armor": 1, "Shield": 1, "Sword": 1, "Rope (50 ft)": 1},
    "Aldith": _KIT | {"Leather armor": 1, "Mace": 1, "Holy symbol": 1, "Holy water (vial)": 1},
    "Borm": _KIT | {"Leather armor": 1, "War hammer": 1, "Miner’s pick": 1},
    "Wick": _KIT | {"Torch": 8, "Tinderbox": 1, "Lantern": 1, "Oil (flask)": 2},
}
_STORES = {"Rations, iron (week)": 4, "Sack, large": 4, "Torch": 6, "Tent, two-person": 2}

_ROWS = """
ggfffhhhMM
ggffhhhhMM
gggffhhhhM
ggggfhhhhh
ggggffhhsh
gggggffsss
ggggggssss
"""
_FORD, _BARROW, _TOWER = hexes("0206 0602 0905")
_LOCATIONS = (
    Location(0, _FORD, "Reeve’s Ford", LocationSymbol.VILLAGE, note="An inn, a mill and a jail."),
    Location(
        *(0, _BARROW, "The Tithe Barrow", LocationSymbol.CAVE),
        note="A green mound, with a badger’s hole that is too large for a badger.",
        secret="The old reeves hid a tenth of every tenth here.",
    ),
    Location(
        *(0, _TOWER, "The Drowned Belfry", LocationSymbol.TOWER, Prominence.LANDMARK),
        secret="The bell rings as anyone comes near, and 1d6 drowned parishioners answer it.",
        stops_day=Stopping.FIRST,
    ),
    Location(
        *(0, _BARROW, "The sexton’s cache", LocationSymbol.SITE, Prominence.HIDDEN),
        secret="Under a flat stone: six torches, and a plan that leaves out the Drain.",
        found_by=Chance(2),
    ),
)

_HALL, _COUNTING, _OSSUARY, _VAULT = (
    Chamber(0, name) for name in ("The Rootway", "The Counting Room", "The Ossuary", "The Tenth")
)
_PASSAGES = (
    Passage(0, 0, OPEN_AIR, _HALL, PassageKind.GRAVE, 30, "The Sett"),
    Passage(0, 0, _HALL, _COUNTING, PassageKind.GRAVE, 60, "The Tally Stair", dark=True),
    Passage(0, 0, _HALL, _OSSUARY, PassageKind.CRAWL, 40, "The Bone Chute", dark=True),
    Passage(0, 0, _OSSUARY, _COUNTING, PassageKind.CRAWL, 50, "The Drain", dark=True),
    Passage(0, 0, _COUNTING, _VAULT, PassageKind.SQUEEZE, 15, "The Coin Slot", dark=True),
)
_CHAMBER_NOTES = {
    _COUNTING.name: "A clerk’s skeleton still adds up. It attacks whoever makes it lose count.",
    _VAULT.name: "1,200 gold pieces in rotted sacks. Getting them home is the adventure.",
}

_WILDS = """
1-2 2d4 drovers, a long way from any market
3-4 1d4+1 wolves, following at a distance
5 The reeve’s bailiff, who wants a tenth of whatever is found
6 A boundary stone that was elsewhere this morning (found)
"""
_BELOW = """
1-3 2d4 giant rats, with coins in their cheeks
4-5 1d4+1 skeletons, carrying ledgers
6 A dead treasure hunter, wedged by a full sack (found)
"""
_GAME = """
1-3 2d4 hares
4-5 1d4 roe deer
6 A boar, in no mood for it
"""
_WRITE_UPS = (
    ("We hired Wick at the Ford for a silver a day. The mule cost more, and knows it.", ""),
    ("The road gave out, and a shepherd pointed the rest of the way without coming along.", ""),
)


@transaction.atomic
def start_barrow(gm: User) -> Campaign:
    campaign = campaigns.start_campaign(gm, "The Tithe Barrow", preset=Preset.OLD_SCHOOL)
    at = SampleGM(campaign, gm)
    at.outfit(_COMPANY, _OUTFITS, _STORES, OLD_SCHOOL.catalog.goods)
    at.do(AddConveyances(OLD_SCHOOL.catalog.usual_conveyance(ConveyanceKind.MOUNT), 1))
    at.do(supplies.AdjustPurse(None, Adjustment(30 * COINS["gp"])))
    at.do(UnjournaledChange.of(_prepare))
    at.do(map_edits.PlaceParty(_FORD))
    _play(at)
    at.do(UnjournaledChange.of(custom_rules.turn_on_ready_made, "wages", 1))
    at.write_up(_WRITE_UPS)
    campaign.refresh_from_db()
    return campaign


def _prepare(campaign: Campaign) -> None:
    atlas = painted(_ROWS).but(locations=_LOCATIONS)
    atlas = draw(atlas, hexes("0106 0206 0405 0503"), LineKind.ROAD)
    maps.import_map(campaign, draw(atlas, hexes("0201 0204 0206 0307"), LineKind.RIVER))
    site = caves.save_cave(campaign, 0, "The Tithe Barrow", "Wick will not go first.").number
    for passage in _PASSAGES:
        saved = caves.save_passage(campaign, passage.but(cave=site))
        if notes := _CHAMBER_NOTES.get(saved.end.name):
            caves.save_chamber(campaign, site, saved.end.number, saved.end.name, notes)
    wilds = table("The downs", ANYWHERE, TimeOfDay.ALWAYS, _WILDS)
    below = table("In the barrow", "", TimeOfDay.ALWAYS, _BELOW).but(sites=(site,))
    game = table("Game", HUNT, TimeOfDay.ALWAYS, _GAME)
    encounter_tables.save_tables(campaign, (wilds, below, game))


def _play(at: SampleGM) -> None:
    """The dice are the campaign's own, so the party has a guide and meets nobody."""
    quiet = Encounters.SUPPRESSED
    leg = Leg(to_destination=True, known_way=True, encounters=quiet)
    at.do(map_edits.SetRoute([_BARROW]))
    for _ in _WRITE_UPS:
        at.do(steps.ResolveDay(Plan(leg=leg, evening=Evening(encounters=quiet))))
    at.do(RevisePlan(lambda _: Plan(DayKind.SITE)))
