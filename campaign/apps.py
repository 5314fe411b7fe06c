from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.urls import register_converter

from campaign.web.converters import NumberConverter

# The journal knows a stored step or edit by its tag, once its class has been imported.
_JOURNALED = (
    "party.actions.members",
    "party.actions.gear",
    "party.actions.supplies",
    "party.actions.conveyances",
    "party.actions.caches",
    "party.actions.waiting",
    "world.actions.edits",
    "world.actions.rolls",
    "history.actions.edits",
    "caves.actions.edits",
    "caves.actions.steps",
    "sites.actions",
    "today.actions.edits",
    "today.actions.encounters",
    "today.actions.steps",
    "transfer.actions.edits",
)


class CampaignConfig(AppConfig):
    name = "campaign"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        register_converter(NumberConverter, "n")
        for module in _JOURNALED:
            import_module(f"campaign.{module}")
        post_migrate.connect(import_module("campaign.journal.search").after_migrating, sender=self)
