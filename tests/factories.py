import factory

from campaign.actions import campaigns
from campaign.actions.edits import Edit
from campaign.journal import tables
from campaign.journal.entries import Click
from campaign.models import Campaign, User
from rules import provisions, roster
from tests.rules.builders import COMPANY

PASSWORD = "salt pork and biscuit"
SEED = "5eed" * 4


class GMFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("gm{}".format)
    password = factory.django.Password(PASSWORD)


def perform(campaign, action, author="Morgan"):
    return action.perform(campaign.pk, Click(author))


def party_of(campaign):
    return tables.load(Campaign.objects.get(pk=campaign.pk))


def start_expedition(gm, company=COMPANY, *, stocked=True):
    """Fixed dice, no encounters unless a test forces one, and supplies for ten days."""
    campaign = campaigns.start_campaign(gm, "Isle of Thorns")
    Campaign.objects.filter(pk=campaign.pk).update(seed=SEED)
    campaigns.configure(campaign.pk, campaign.name, None, encounter_chance=0)
    for character in company:
        perform(campaign, Edit.of(roster.join, character, campaign.ruleset), gm.username)
    if stocked:
        perform(campaign, Edit.of(provisions.stock_up), gm.username)
    return Campaign.objects.get(pk=campaign.pk)
