"""The state of a game. Only the journal writes these rows.

Each model has the fields of the rules value of the same name, which explains them.
"""

import secrets
from typing import ClassVar

from django.db import models
from django.db.models import F, Q

from campaign.models.campaign import Campaign
from rules.core import limits
from rules.party.exhaustion import Exhaustion


def _choice() -> "models.CharField[str, str]":
    """A member of one of the rules' enumerations."""
    return models.CharField(max_length=20)


def _rule(name: str, condition: Q) -> models.CheckConstraint:
    return models.CheckConstraint(condition=condition, name=f"%(class)s_{name}")


def new_stamp() -> int:
    return secrets.randbits(63)


class Party(models.Model):
    """`stamp` is new at each change to this row or those under it.

    Unlike a count, it cannot come again for another state after a rollback or a restore.
    """

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="party")
    day = models.PositiveIntegerField(default=1)
    feet = models.PositiveBigIntegerField(default=0)
    purse = models.PositiveIntegerField(default=0)
    coin_count = models.PositiveIntegerField(null=True)
    empty_handed = models.BooleanField(default=False)
    today = models.JSONField(default=dict)
    position = models.JSONField(null=True)
    fog = models.JSONField(default=dict)
    trail = models.JSONField(default=dict)
    map_number = models.PositiveIntegerField(default=0)
    explored = models.JSONField(default=list)
    stops_made = models.JSONField(default=list)
    astray = models.JSONField(null=True)
    stamp = models.BigIntegerField(default=new_stamp)

    class Meta:
        verbose_name_plural = "parties"

    def __str__(self) -> str:
        return f"Party on day {self.day}"


class Numbered(models.Model):
    """A row that the journal knows by its number, which its campaign never gives out again."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=limits.NAME_LENGTH)

    class Meta:
        abstract = True
        ordering = ["number"]
        constraints: ClassVar[list[models.BaseConstraint]] = [
            models.UniqueConstraint(fields=["party", "number"], name="%(class)s_number")
        ]

    def __str__(self) -> str:
        return self.name


class Character(Numbered):
    kind = _choice()
    calling = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    roster_order = models.PositiveIntegerField()
    presence = _choice()
    dead = models.BooleanField()
    level = models.PositiveSmallIntegerField()
    size = _choice()
    speed = models.PositiveSmallIntegerField()
    strength = models.PositiveSmallIntegerField()
    dexterity = models.PositiveSmallIntegerField()
    constitution = models.PositiveSmallIntegerField()
    intelligence = models.PositiveSmallIntegerField()
    wisdom = models.PositiveSmallIntegerField()
    charisma = models.PositiveSmallIntegerField()
    skills = models.JSONField()
    skill_bonuses = models.JSONField()
    saves = models.JSONField()
    save_bonuses = models.JSONField()
    mapmaker = models.BooleanField()
    max_hp = models.PositiveSmallIntegerField()
    hp = models.PositiveSmallIntegerField()
    hit_die = models.PositiveSmallIntegerField()
    hit_dice = models.PositiveSmallIntegerField()
    exhaustion = models.PositiveSmallIntegerField()
    hunger = models.PositiveIntegerField()
    food_need = models.PositiveIntegerField(null=True)
    water_need = models.PositiveIntegerField(null=True)
    effects = models.JSONField()
    purse = models.PositiveIntegerField()
    notes = models.TextField(default="")
    traits = models.JSONField(default=list)
    favored = models.JSONField(default=list)
    locked = models.PositiveSmallIntegerField(default=0)
    locked_by_thirst = models.PositiveSmallIntegerField(default=0)
    locked_by_hunger = models.PositiveSmallIntegerField(default=0)
    spot = models.JSONField(default=dict)
    crawl = models.JSONField(null=True)
    tags = models.JSONField(default=list)
    wage = models.PositiveIntegerField(default=0)
    owed = models.PositiveIntegerField(default=0)
    coming = models.JSONField(default=list)
    went_without_water = models.BooleanField(default=False)
    conveyance = models.JSONField(null=True)
    armor_class = models.SmallIntegerField(null=True)
    saving_throws = models.JSONField(default=dict)
    morale = models.PositiveSmallIntegerField(null=True)
    coin_count = models.PositiveIntegerField(null=True)
    waits_at = models.JSONField(null=True)

    class Meta(Numbered.Meta):
        ordering = ["roster_order", "number"]
        constraints = [
            *Numbered.Meta.constraints,
            _rule("hp", Q(hp__lte=F("max_hp"), max_hp__gte=1)),
            _rule("hit_dice", Q(hit_dice__lte=F("level"))),
            _rule("exhaustion", Q(exhaustion__lte=Exhaustion.KILLS)),
            _rule("death", Q(dead=False, exhaustion__lt=Exhaustion.KILLS) | Q(dead=True, hp=0)),
        ]


class Gear(Numbered):
    holder = models.ForeignKey(Character, models.RESTRICT, null=True, related_name="+")
    quantity = models.PositiveIntegerField()
    usual = models.PositiveIntegerField()
    weight = models.FloatField()
    price = models.PositiveIntegerField()
    stowage = _choice()
    private = models.BooleanField()
    food = models.PositiveIntegerField()
    eaten = models.PositiveIntegerField()
    keeps_until = models.PositiveIntegerField(null=True)
    capacity = models.PositiveBigIntegerField()
    water = models.PositiveBigIntegerField()
    seats = models.PositiveSmallIntegerField()
    armor = _choice()
    noisy = models.BooleanField()
    hands = models.PositiveSmallIntegerField()
    use = _choice()
    lies = models.JSONField(null=True)
    fuel = models.PositiveIntegerField(default=0)
    lit = models.BooleanField(default=False)
    to_take_up = models.BooleanField(default=False)
    tags = models.JSONField(default=list)
    covers = models.PositiveSmallIntegerField(default=1)
    conveyance = models.JSONField(null=True)
    cache = models.JSONField(null=True)
    per_slot = models.FloatField(null=True)
    treasure = models.BooleanField(default=False)

    class Meta(Numbered.Meta):
        verbose_name_plural = "gear"
        constraints = [
            *Numbered.Meta.constraints,
            _rule("weight", Q(weight__gte=0)),
            _rule("eaten", Q(eaten=0) | Q(eaten__lt=F("food"), quantity__gte=1)),
            _rule("water", Q(water__lte=F("quantity") * F("capacity"))),
        ]


class Project(Numbered):
    pursuit = _choice()
    minutes = models.PositiveIntegerField()
    target = models.PositiveIntegerField(null=True)


class Lead(Numbered):
    kind = _choice()
    note = models.CharField(max_length=limits.NOTE_LENGTH, blank=True)
    minutes = models.PositiveIntegerField()
    closed = models.BooleanField()
    location = models.PositiveIntegerField(null=True)
