import django.contrib.auth.models
import django.contrib.auth.validators
import django.db.models.deletion
import django.db.models.expressions
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import campaign.models.campaign


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=80)),
                ("kind", models.CharField(max_length=20)),
                ("calling", models.CharField(blank=True, max_length=80)),
                ("position", models.PositiveIntegerField()),
                ("presence", models.CharField(max_length=20)),
                ("dead", models.BooleanField()),
                ("level", models.PositiveSmallIntegerField()),
                ("size", models.CharField(max_length=20)),
                ("speed", models.PositiveSmallIntegerField()),
                ("strength", models.PositiveSmallIntegerField()),
                ("dexterity", models.PositiveSmallIntegerField()),
                ("constitution", models.PositiveSmallIntegerField()),
                ("intelligence", models.PositiveSmallIntegerField()),
                ("wisdom", models.PositiveSmallIntegerField()),
                ("charisma", models.PositiveSmallIntegerField()),
                ("skills", models.JSONField()),
                ("skill_bonuses", models.JSONField()),
                ("saves", models.JSONField()),
                ("save_bonuses", models.JSONField()),
                ("mapmaker", models.BooleanField()),
                ("max_hp", models.PositiveSmallIntegerField()),
                ("hp", models.PositiveSmallIntegerField()),
                ("hit_die", models.PositiveSmallIntegerField()),
                ("hit_dice", models.PositiveSmallIntegerField()),
                ("exhaustion", models.PositiveSmallIntegerField()),
                ("hunger", models.PositiveIntegerField()),
                ("food_need", models.PositiveIntegerField(null=True)),
                ("water_need", models.PositiveIntegerField(null=True)),
                ("effects", models.JSONField()),
                ("purse", models.PositiveIntegerField()),
            ],
            options={
                "ordering": ["position", "number"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={"unique": "A user with that username already exists."},
                        help_text="Required. 150 characters or fewer. Letters, digits and @/./+/-/_ only.",
                        max_length=150,
                        unique=True,
                        validators=[django.contrib.auth.validators.UnicodeUsernameValidator()],
                        verbose_name="username",
                    ),
                ),
                (
                    "first_name",
                    models.CharField(blank=True, max_length=150, verbose_name="first name"),
                ),
                (
                    "last_name",
                    models.CharField(blank=True, max_length=150, verbose_name="last name"),
                ),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="email address"),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="date joined"
                    ),
                ),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "verbose_name": "user",
                "verbose_name_plural": "users",
                "abstract": False,
            },
            managers=[
                ("objects", django.contrib.auth.models.UserManager()),
            ],
        ),
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                (
                    "seed",
                    models.CharField(default=campaign.models.campaign.new_seed, max_length=64),
                ),
                ("revision", models.PositiveBigIntegerField(default=0)),
                ("next_number", models.PositiveIntegerField(default=1)),
                ("stored_ruleset", models.JSONField(default=dict)),
                ("stored_plan", models.JSONField(default=dict)),
                ("stored_calendar", models.JSONField(null=True)),
                ("changed_at", models.DateTimeField(auto_now=True)),
                (
                    "gms",
                    models.ManyToManyField(related_name="campaigns", to=settings.AUTH_USER_MODEL),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("token", models.CharField(max_length=40)),
                ("author", models.CharField(max_length=150)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                ("day", models.PositiveIntegerField()),
                ("summary", models.CharField(max_length=200)),
                ("is_step", models.BooleanField()),
                ("inputs", models.JSONField()),
                ("faces", models.JSONField(default=dict)),
                ("stored_changes", models.JSONField()),
                ("undone_by", models.CharField(blank=True, max_length=150)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Link",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                (
                    "purpose",
                    models.CharField(
                        choices=[("setup", "Setup"), ("sign_in", "Sign In")], max_length=20
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Log",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.PositiveIntegerField()),
                ("stored_events", models.JSONField()),
                ("text", models.TextField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="logs",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="logs",
                        to="campaign.entry",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Party",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.PositiveIntegerField(default=1)),
                ("feet", models.PositiveBigIntegerField(default=0)),
                ("purse", models.PositiveIntegerField(default=0)),
                ("empty_handed", models.BooleanField(default=False)),
                ("today", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="party",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "parties",
            },
        ),
        migrations.CreateModel(
            name="Lead",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=80)),
                ("kind", models.CharField(max_length=20)),
                ("note", models.CharField(blank=True, max_length=500)),
                ("minutes", models.PositiveIntegerField()),
                ("closed", models.BooleanField()),
                (
                    "party",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.party",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Gear",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=80)),
                ("quantity", models.PositiveIntegerField()),
                ("usual", models.PositiveIntegerField()),
                ("weight", models.FloatField()),
                ("price", models.PositiveIntegerField()),
                ("stowage", models.CharField(max_length=20)),
                ("private", models.BooleanField()),
                ("food", models.PositiveIntegerField()),
                ("eaten", models.PositiveIntegerField()),
                ("keeps_until", models.PositiveIntegerField(null=True)),
                ("capacity", models.PositiveBigIntegerField()),
                ("water", models.PositiveBigIntegerField()),
                ("seats", models.PositiveSmallIntegerField()),
                ("armor", models.CharField(max_length=20)),
                ("noisy", models.BooleanField()),
                ("hands", models.PositiveSmallIntegerField()),
                ("use", models.CharField(max_length=20)),
                (
                    "holder",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.character",
                    ),
                ),
                (
                    "party",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.party",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "gear",
                "ordering": ["number"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="character",
            name="party",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaign.party"
            ),
        ),
        migrations.CreateModel(
            name="Project",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=80)),
                ("pursuit", models.CharField(max_length=20)),
                ("minutes", models.PositiveIntegerField()),
                ("target", models.PositiveIntegerField(null=True)),
                (
                    "party",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.party",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Day",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("narration", models.TextField(blank=True)),
                ("notes", models.TextField(blank=True)),
                ("text", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="days",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "number"), name="day_number")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                condition=models.Q(("is_step", True), ("undone_by", "")),
                fields=["campaign", "number"],
                name="standing_steps",
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="entry_number"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("campaign", "token"), name="entry_token"),
        ),
        migrations.AddIndex(
            model_name="log",
            index=models.Index(fields=["campaign", "day"], name="log_day"),
        ),
        migrations.AddConstraint(
            model_name="lead",
            constraint=models.UniqueConstraint(fields=("party", "number"), name="lead_number"),
        ),
        migrations.AddConstraint(
            model_name="gear",
            constraint=models.UniqueConstraint(fields=("party", "number"), name="gear_number"),
        ),
        migrations.AddConstraint(
            model_name="gear",
            constraint=models.CheckConstraint(
                condition=models.Q(("weight__gte", 0)), name="gear_weight"
            ),
        ),
        migrations.AddConstraint(
            model_name="gear",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("eaten", 0),
                    models.Q(("eaten__lt", models.F("food")), ("quantity__gte", 1)),
                    _connector="OR",
                ),
                name="gear_eaten",
            ),
        ),
        migrations.AddConstraint(
            model_name="gear",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "water__lte",
                        django.db.models.expressions.CombinedExpression(
                            models.F("quantity"), "*", models.F("capacity")
                        ),
                    )
                ),
                name="gear_water",
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.UniqueConstraint(fields=("party", "number"), name="character_number"),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("level__gte", 1)), name="character_level"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("hp__lte", models.F("max_hp")), ("max_hp__gte", 1)),
                name="character_hp",
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("hit_dice__lte", models.F("level"))), name="character_hit_dice"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("exhaustion__lte", 6)), name="character_exhaustion"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("dead", False), ("exhaustion__lt", 6)),
                    models.Q(("dead", True), ("hp", 0)),
                    _connector="OR",
                ),
                name="character_death",
            ),
        ),
        migrations.AddConstraint(
            model_name="project",
            constraint=models.UniqueConstraint(fields=("party", "number"), name="project_number"),
        ),
    ]
