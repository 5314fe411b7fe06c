import secrets

from django.db import models
from django.urls import reverse

from campaign.models.accounts import User
from campaign.models.decoded import Decoded
from campaign.models.sharing import OrdersGiven, Sharing, Waiting
from campaign.versions import VERSION
from rules.caving.orders import Orders
from rules.core import limits
from rules.core.calendar import Calendar
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset
from rules.systems.house_rules import HouseRules


def new_seed() -> str:
    return secrets.token_hex(32)


def current_version() -> int:
    return VERSION


class Campaign(models.Model):
    """The world, and whatever else is outside the journal and so survives undo.

    `version` is that of the values in its JSON columns, and in those of its rows. While its file
    `is_loading`, it has no GM, and so nobody sees it. `players_revision` is the `revision` of the
    last write that could change what players see.
    """

    name = models.CharField(max_length=limits.NAME_LENGTH)
    gms = models.ManyToManyField(User, related_name="campaigns")
    seed = models.CharField(max_length=64, default=new_seed)
    version = models.PositiveSmallIntegerField(default=current_version)
    is_loading = models.BooleanField(default=False)
    revision = models.PositiveBigIntegerField(default=0)
    players_revision = models.PositiveBigIntegerField(default=0)
    next_number = models.PositiveIntegerField(default=1)
    stored_ruleset = models.JSONField(default=dict)
    stored_plan = models.JSONField(default=dict)
    stored_calendar = models.JSONField(null=True)
    stored_caving_orders = models.JSONField(default=dict)
    stored_sharing = models.JSONField(default=dict)
    stored_answers = models.JSONField(default=dict)
    stored_waiting = models.JSONField(null=True)
    changed_at = models.DateTimeField(auto_now=True)

    house_rules = Decoded[HouseRules]("stored_ruleset", HouseRules)
    plan = Decoded[Plan]("stored_plan", Plan)
    calendar = Decoded[Calendar | None]("stored_calendar", Calendar | None)
    caving_orders = Decoded[Orders]("stored_caving_orders", Orders)
    sharing = Decoded[Sharing]("stored_sharing", Sharing)
    answers = Decoded[dict[int, OrdersGiven]]("stored_answers", dict[int, OrdersGiven])
    waiting = Decoded[Waiting | None]("stored_waiting", Waiting | None)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("dashboard", args=[self.pk])

    @property
    def ruleset(self) -> Ruleset:
        return self.house_rules.ruleset.but(calendar=self.calendar)

    @ruleset.setter
    def ruleset(self, ruleset: Ruleset) -> None:
        self.house_rules = self.house_rules.amended(ruleset.but(calendar=None))

    @property
    def founder(self) -> User:
        """The GM who has run it the longest."""
        places = Campaign.gms.through.objects.filter(campaign=self)
        return places.earliest("pk").user

    def has_audience(self) -> bool:
        """Whether players follow it, by a link or in posts."""
        return self.seats.exists() or self.posts.exists()

    def take_number(self) -> int:
        self.next_number += 1
        return self.next_number - 1
