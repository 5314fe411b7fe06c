"""Hands each campaign's stored values to the upgrade that campaign files also go through."""

from typing import Any

from django.db import migrations

from campaign.versions import upgraded_campaign, upgraded_entry

VERSION = 2


def upgrade(apps: Any, schema_editor: Any) -> None:
    for campaign in apps.get_model("campaign", "Campaign").objects.filter(version__lt=VERSION):
        _upgrade_entries(campaign)
        row = getattr(campaign, "map", None)
        stored = {
            "ruleset": campaign.stored_ruleset,
            "entries": campaign.entries.count(),
            "waiting": campaign.stored_waiting,
            "map": row and {"ways_back": row.ways_back, "backdrop": row.stored_backdrop},
        }
        values = upgraded_campaign(stored, campaign.version, VERSION)
        campaign.stored_ruleset, campaign.stored_waiting = values["ruleset"], values["waiting"]
        campaign.version = VERSION
        campaign.save(update_fields=["stored_ruleset", "stored_waiting", "version"])
        if row:
            row.ways_back = values["map"]["ways_back"]
            row.save(update_fields=["ways_back"])
        if row and row.stored_backdrop:
            row.pictures.update(digest=row.stored_backdrop["digest"])


def _upgrade_entries(campaign: Any) -> None:
    """One at a time, since a long journal of version 1 can run to hundreds of megabytes."""
    for pk in list(campaign.entries.values_list("pk", flat=True)):
        row = campaign.entries.filter(pk=pk)
        is_step, inputs, changes = row.values_list("is_step", "inputs", "stored_changes").get()
        stored = {"is_step": is_step, "inputs": inputs, "changes": changes}
        entry = upgraded_entry(stored, campaign.version, VERSION)
        row.update(inputs=entry["inputs"], stored_changes=entry["changes"])


class Migration(migrations.Migration):
    dependencies = [("campaign", "0006_history")]

    operations = [migrations.RunPython(upgrade)]
