from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0011_players_revision"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="coming",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="character",
            name="conveyance",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="character",
            name="owed",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="character",
            name="tags",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="character",
            name="wage",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="character",
            name="went_without_water",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="gear",
            name="cache",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="gear",
            name="conveyance",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="gear",
            name="covers",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="gear",
            name="tags",
            field=models.JSONField(default=list),
        ),
    ]
