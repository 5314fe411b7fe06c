from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0010_party_stamp"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="players_revision",
            field=models.PositiveBigIntegerField(default=0),
        ),
    ]
