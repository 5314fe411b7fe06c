import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="stored_caving_orders",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="character",
            name="crawl",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="character",
            name="darkvision",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="character",
            name="spot",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="gear",
            name="fuel",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="gear",
            name="lies",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="gear",
            name="lit",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="Cave",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("stored_layout", models.JSONField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="caves",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "number"), name="cave_number")
                ],
            },
        ),
    ]
