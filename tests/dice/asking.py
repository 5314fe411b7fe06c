"""A table whose players roll their own dice."""

from campaign.dice.readers import open_rolls
from campaign.models import Campaign
from campaign.today.actions.steps import ResolveDay
from rules.state.plan import Encounters
from tests.factories import CampaignFactory, perform
from tests.table import Table, text, values


def rolling(gm, seed=None, **options):
    """Everyone rolls for themselves."""
    table = Table(gm, CampaignFactory(gm=gm, **options))
    campaign = table.game.campaign
    own_dice = tuple(each.number for each in table.party.characters)
    campaign.sharing = campaign.sharing.but(own_dice=own_dice)
    campaign.seed = campaign.seed if seed is None else f"{seed:016x}"
    campaign.save()
    return table


def resolve(table, *, met_in_hour=None, activities=None, weather=..., **leg):
    """Resolve the whole day, of ten hours unless it says otherwise."""
    plan = table.game.plan
    if met_in_hour:
        leg |= {"encounters": Encounters.FORCED, "encounter_hour": met_in_hour}
    plan = plan.but(leg=plan.leg.but(**{"hours": 10} | leg), activities=activities or {})
    perform(table.campaign, ResolveDay(plan if weather is ... else plan.but(weather=weather)))


def wanted(table):
    return open_rolls(table.game)


def answer(table, face_of, **more):
    """The GM types a face for each die, or leaves the roll blank where `face_of` gives None."""
    typed = {
        f"faces_{ticket}": " ".join(str(min(face, sides)) for sides in roll.sides_by_key.values())
        for ticket, roll in wanted(table).items()
        if (face := face_of(roll))
    }
    return table.post("all_rolls", **values(table.get("all_rolls")) | typed | more)


def waits(table, face_of):
    """How many requests it takes to get to the step's end."""
    count = 0
    while wanted(table):
        answer(table, face_of)
        count += 1
    return count


def as_version_1_left_it(table):
    """The step then asks as it goes."""
    campaign = Campaign.objects.get(pk=table.campaign.pk)
    campaign.waiting = campaign.waiting.but(asked_at=None)
    campaign.save()
    table.post("curtain")


def rolls(table):
    return text(table.get("journal"), ".rolls")
