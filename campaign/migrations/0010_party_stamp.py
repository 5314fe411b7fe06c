from django.db import migrations, models

from campaign.models.state import new_stamp


class Migration(migrations.Migration):
    dependencies = [("campaign", "0009_locks_ropes_and_maps")]

    operations = [migrations.AddField("party", "stamp", models.BigIntegerField(default=new_stamp))]
