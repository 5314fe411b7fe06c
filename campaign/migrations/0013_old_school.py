from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0012_tags_wages_and_conveyances"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="character",
            name="character_level",
        ),
        migrations.AddField(
            model_name="character",
            name="armor_class",
            field=models.SmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="character",
            name="morale",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="character",
            name="saving_throws",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="character",
            name="coin_count",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="party",
            name="coin_count",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="gear",
            name="per_slot",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="gear",
            name="treasure",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="party",
            name="explored",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="party",
            name="astray",
            field=models.JSONField(null=True),
        ),
    ]
