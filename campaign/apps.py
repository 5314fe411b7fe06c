from importlib import import_module

from django.apps import AppConfig

# The journal knows a stored step or edit by its tag, once its class has been imported.
_JOURNALED = (
    "party.actions.members",
    "party.actions.gear",
    "party.actions.supplies",
    "world.actions.edits",
    "caves.actions.edits",
    "today.actions.edits",
    "today.actions.steps",
)


class CampaignConfig(AppConfig):
    name = "campaign"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        for module in _JOURNALED:
            import_module(f"campaign.{module}")
