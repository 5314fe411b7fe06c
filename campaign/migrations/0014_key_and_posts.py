import django.db.models.deletion
from django.db import migrations, models

import campaign.models.decoded


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0013_old_school"),
    ]

    operations = [
        migrations.CreateModel(
            name="LocationText",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=16)),
                ("text", models.TextField()),
                (
                    "map",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="texts",
                        to="campaign.map",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("map", "digest"), name="text_digest")
                ],
            },
        ),
        migrations.AddField(
            model_name="day",
            name="untouched",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="Post",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("author", models.CharField(max_length=150)),
                ("made_at", models.DateTimeField()),
                ("last_day", models.PositiveIntegerField()),
                (
                    "stored_coverage",
                    models.JSONField(encoder=campaign.models.decoded.CompactEncoder),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="posts",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={"ordering": ["pk"]},
        ),
        migrations.AddField(
            model_name="character",
            name="waits_at",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="party",
            name="stops_made",
            field=models.JSONField(default=list),
        ),
    ]
