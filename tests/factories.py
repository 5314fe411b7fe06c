import factory

from campaign.campaigns.actions import campaigns
from campaign.journal import executor, storage, writing
from campaign.journal.unjournaled import UnjournaledChange
from campaign.models import Campaign, User
from campaign.party.actions import members, supplies
from campaign.today.actions.plan import revise_plan
from tests.rules.builders import COMPANY

PASSWORD = "salt pork and biscuit"
SEED = "5eed" * 4


class GMFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("gm{}".format)
    password = factory.django.Password(PASSWORD)


def perform(campaign, action, author="Morgan"):
    return executor.perform(campaign.pk, writing.Click(author), action)


def prepare(campaign, change, *args, **kwargs):
    return perform(campaign, UnjournaledChange.of(change, *args, **kwargs))


def set_plan(campaign, **fields):
    prepare(campaign, revise_plan, lambda locked: locked.plan.but(**fields))


def party_of(campaign):
    return storage.load(Campaign.objects.get(pk=campaign.pk))


def start_expedition(gm, company=COMPANY, *, stocked=True):
    """Fixed dice, no encounters unless a test forces one, and supplies for ten days."""
    campaign = campaigns.start_campaign(gm, "Isle of Thorns")
    Campaign.objects.filter(pk=campaign.pk).update(seed=SEED)
    prepare(campaign, campaigns.set_rules, encounter_chance=0)
    for character in company:
        perform(campaign, members.Join(character), gm.username)
    if stocked:
        perform(campaign, supplies.StockUp(), gm.username)
    return Campaign.objects.get(pk=campaign.pk)
