from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaign", "0007_values_of_version_2")]

    operations = [
        migrations.RenameField("character", "position", "roster_order"),
        migrations.AlterModelOptions("character", {"ordering": ["roster_order", "number"]}),
    ]
