import django.db.models.deletion
from django.db import migrations, models

import campaign.models.seats


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0002_caving"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="stored_answers",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="campaign",
            name="stored_sharing",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="campaign",
            name="stored_waiting",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="character",
            name="notes",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="day",
            name="players_text",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="entry",
            name="by_player",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="link",
            name="campaign",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="invitations",
                to="campaign.campaign",
            ),
        ),
        migrations.AddField(
            model_name="log",
            name="players_text",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="log",
            name="revealed",
            field=models.JSONField(default=list),
        ),
        migrations.AlterField(
            model_name="link",
            name="purpose",
            field=models.CharField(
                choices=[
                    ("setup", "Setup"),
                    ("sign_in", "Sign In"),
                    ("co_gm", "Co Gm"),
                    ("new_gm", "New Gm"),
                ],
                max_length=20,
            ),
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("characters", models.JSONField(default=list)),
                (
                    "secret",
                    models.CharField(
                        default=campaign.models.seats.new_secret, max_length=40, unique=True
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
    ]
