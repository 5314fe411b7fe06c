from importlib import import_module

from django.apps import AppConfig

# The journal knows a stored step or edit by its tag, once its class has been imported.
_JOURNALED = ("actions.steps", "actions.edits")


class CampaignConfig(AppConfig):
    name = "campaign"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        for module in _JOURNALED:
            import_module(f"campaign.{module}")
