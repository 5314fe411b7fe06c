from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0008_roster_order"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="locked_by_hunger",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="character",
            name="locked_by_thirst",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="gear",
            name="to_take_up",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="party",
            name="map_number",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
