import factory

from campaign.campaigns.actions import campaigns
from campaign.journal import executor, storage, writing
from campaign.journal.unjournaled import UnjournaledChange
from campaign.models import Campaign, User
from campaign.party.actions.members import Join
from campaign.party.actions.supplies import StockUp
from campaign.today.actions.plan import RevisePlan
from campaign.web.game import read_game
from rules.state.ruleset import Preset
from rules.survival.outfitting import prospect_of
from tests.fixed import PASSWORD, SEED
from tests.rules.builders import COMPANY
from tests.rules.systems import old_school


class GMFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("gm{}".format)
    password = factory.django.Password(PASSWORD)


class CampaignFactory(factory.django.DjangoModelFactory):
    """Fixed dice, no encounters unless a test forces one, and supplies for ten days."""

    class Meta:
        model = Campaign

    name = "Isle of Thorns"
    gm = factory.SubFactory(GMFactory)
    members = COMPANY
    stocked = True
    preset = Preset.EXPEDITION

    class Params:
        old_school = factory.Trait(preset=Preset.OLD_SCHOOL, members=old_school.COMPANY)

    @classmethod
    def _create(cls, model_class, name, gm, members, stocked, preset):
        """Through the product's own actions, so that it has a journal to undo."""
        campaign = campaigns.start_campaign(gm, name, preset=preset)
        campaign.seed = SEED
        no_checks = "encounter_chance" if campaign.ruleset.checks_by_miles else "day_checks"
        campaigns.set_rules(campaign, **{no_checks: 0})
        campaign.save()
        for member in members:
            perform(campaign, Join(member), gm.username)
        if stocked:
            game = read_game(model_class.objects.get(pk=campaign.pk))
            perform(campaign, StockUp(prospect_of(game.planned, game.ruleset)), gm.username)
        return model_class.objects.get(pk=campaign.pk)


def perform(campaign, action, author="Morgan"):
    return executor.perform(campaign.pk, writing.Click(author), action)


def prepare(campaign, change, *args, **kwargs):
    return perform(campaign, UnjournaledChange.of(change, *args, **kwargs))


def set_plan(campaign, **fields):
    perform(campaign, RevisePlan(lambda plan: plan.but(**fields)))


def party_of(campaign):
    """As its rows have it, which every test thus holds the one in memory against."""
    fresh = Campaign.objects.select_related("party").get(pk=campaign.pk)
    party = storage.read(fresh.party).but(next_number=fresh.next_number)
    assert storage.load(fresh) == party
    return party
