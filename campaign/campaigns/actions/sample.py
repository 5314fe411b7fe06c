"""The 5e sample: a survey of an island, four days out."""

from django.db import transaction

from campaign.campaigns.actions import campaigns, sample_island
from campaign.campaigns.actions.sample_making import SampleGM
from campaign.campaigns.actions.sample_party import (
    CAVE,
    COMPANY,
    OUTFITS,
    PASSAGES,
    STORES,
    THE_PACKET,
    WRITE_UPS,
)
from campaign.caves.actions import caves
from campaign.custom import actions as custom_rules
from campaign.journal import storage
from campaign.journal.executor import perform
from campaign.journal.unjournaled import UnjournaledChange
from campaign.journal.writing import Click
from campaign.models import Campaign, Seat, User
from campaign.party.actions import members, supplies
from campaign.players import actions
from campaign.today.actions import edits, steps
from campaign.today.actions.encounters import NameThreat
from campaign.today.actions.plan import RevisePlan
from campaign.world.actions import edits as map_edits
from campaign.world.actions import encounter_tables, maps
from rules.core.calendar import COMMON_MONTHS, Calendar
from rules.core.units import COINS, HOUR
from rules.core.value import Adjustment
from rules.custom.book import with_rule
from rules.party.catalog import CATALOG
from rules.state.choices import DayKind, Direction
from rules.state.encounter import Threat
from rules.state.events.travel import EncounterChoice
from rules.state.party import Lead, Project
from rules.state.plan import Activity, Encounters, Evening, Leg, Plan, Pursuit
from rules.state.ruleset import Ruleset
from rules.state.weather import Sky, Weather
from rules.systems.fifth.roles import suggest_roles

_RULES = Ruleset()


@transaction.atomic
def start_sample(gm: User) -> Campaign:
    calendar = Calendar.anchored(COMMON_MONTHS, 1, (812, 3, 9))
    campaign = campaigns.start_campaign(gm, "The Saltmarrow Survey", calendar=calendar)
    table = SampleGM(campaign, gm)
    table.outfit(COMPANY, OUTFITS, STORES, CATALOG)
    table.do(supplies.AdjustPurse(None, Adjustment(120 * COINS["gp"])))
    table.do(UnjournaledChange.of(_chart))
    table.do(map_edits.PlaceParty(sample_island.LANDING))
    _play(table)
    table.do(UnjournaledChange.of(_dig))
    table.do(UnjournaledChange.of(_make_rules, table.party.day))
    table.write_up(WRITE_UPS)
    campaign.refresh_from_db()
    return campaign


def seat_everyone(campaign: Campaign) -> list[Seat]:
    seating = UnjournaledChange.of(actions.seat_each, storage.load(campaign).characters)
    seats: list[Seat] = perform(campaign.pk, Click(""), seating)
    return seats


def _chart(campaign: Campaign) -> None:
    maps.import_map(campaign, sample_island.ATLAS)
    encounter_tables.save_tables(campaign, sample_island.TABLES)


def _dig(campaign: Campaign) -> None:
    cave = caves.save_cave(campaign, 0, *CAVE)
    for passage in PASSAGES:
        caves.save_passage(campaign, passage.but(cave=cave.number))


def _make_rules(campaign: Campaign, day: int) -> None:
    """The jungle is ahead."""
    custom_rules.turn_on_ready_made(campaign, "biting_insects", day)
    custom_rules.change(campaign, with_rule, THE_PACKET)


def _play(table: SampleGM) -> None:
    """Four days. The dice are the campaign's own, so the way is known, and only the one planned
    encounter is let in."""
    quiet = Encounters.SUPPRESSED
    ilse, dunmar, pim, oriel, *_ = (each.number for each in table.party.characters)
    roles = suggest_roles(table.party, Leg(), _RULES)
    leg = Leg(terrain="coast", roles=roles, known_way=True, encounters=quiet)
    chores = {dunmar: Activity(Pursuit.MAKE_CAMP), pim: Activity(Pursuit.COOK)}
    plan = Plan(leg=leg, activities=chores, evening=Evening(encounters=quiet))
    table.do(steps.ResolveDay(plan))

    tower = sample_island.named("The leaning watchtower").hex
    table.do(map_edits.SetRoute([tower]))
    leg = leg.but(direction=Direction.NORTHEAST, to_destination=True)
    plan = plan.but(leg=leg, weather=Weather(Sky.LIGHT_RAIN))
    ambush = leg.but(encounters=Encounters.FORCED, encounter_hour=3)
    table.do(steps.TravelLeg(plan.but(leg=ambush)))
    table.do(NameThreat(Threat("A sow boar and her litter", 1, 9)))
    table.do(members.AdjustHitPoints(dunmar, Adjustment(-11)))
    table.do(steps.Resume(plan, EncounterChoice.GO_ON))
    table.do(steps.ResolveDay(plan))

    script = Project(0, "The tower’s tide script", Pursuit.RESEARCH, target=20 * HOUR)
    table.do(edits.StartProject(script))
    study = {oriel: Activity(Pursuit.RESEARCH, table.party.projects[0].number)}
    climb = Activity(Pursuit.EXPLORE, table.party.leads[0].number, 5 * HOUR)
    at_work = study | {ilse: Activity(Pursuit.FORAGE), dunmar: climb, pim: climb}
    table.do(
        steps.ResolveDay(Plan(DayKind.CAMP, leg=leg, activities=at_work, evening=plan.evening))
    )

    leg = leg.but(direction=Direction.EAST, to_destination=False)
    plan = plan.but(leg=leg.but(hours=9), weather=Weather(hot=True), activities=chores)
    table.do(steps.ResolveDay(plan))
    table.do(edits.NoteLead(Lead(0, "A cold wind from the hillside")))
    table.do(members.AdjustHitPoints(pim, Adjustment(-6)))
    tomorrow = Plan(leg=leg.but(known_way=False, encounters=Encounters.ROLLED))
    table.do(RevisePlan(lambda _: tomorrow.but(activities=chores)))
    table.do(map_edits.SetRoute([sample_island.named("Mount Cinder").hex]))
