"""Moves locations' private text out of each map, as is done for an older campaign file."""

from typing import Any

from django.db import migrations

from campaign.models.world import AtlasField
from campaign.versions.to_2.texts import digest_of, with_texts_apart


def upgrade(apps: Any, schema_editor: Any) -> None:
    maps = apps.get_model("campaign", "Map").objects
    for pk in list(maps.values_list("pk", flat=True)):
        row = maps.get(pk=pk)
        undos = list(row.campaign.undos.filter(stored_map_change__isnull=False))
        stored = {
            "map": {"atlas": row.stored_atlas, "ways_back": row.ways_back},
            "undos": [{"map_change": each.stored_map_change} for each in undos],
        }
        values = with_texts_apart(stored)
        row.stored_atlas, row.ways_back = values["map"]["atlas"], values["map"]["ways_back"]
        row.save(update_fields=["stored_atlas", "ways_back"])
        for text in values["map"]["texts"]:
            row.texts.create(digest=digest_of(text), text=text)
        for undo, upgraded in zip(undos, values["undos"], strict=True):
            undo.stored_map_change = upgraded["map_change"]
            undo.save(update_fields=["stored_map_change"])


class Migration(migrations.Migration):
    dependencies = [("campaign", "0014_key_and_posts")]

    operations = [
        migrations.RunPython(upgrade),
        # The column stays as it is.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameField("map", "stored_atlas", "atlas"),
                migrations.AlterField("map", "atlas", AtlasField(db_column="stored_atlas")),
            ]
        ),
    ]
