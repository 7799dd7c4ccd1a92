import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_training"),
    ]

    operations = [
        migrations.AlterField(
            model_name="match",
            name="host_seen_at",
            field=models.DateTimeField(default=django.utils.timezone.now, null=True),
        ),
        migrations.AlterField(
            model_name="table",
            name="created_at",
            field=models.DateTimeField(db_index=True, default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="gameday",
            name="closed",
            field=models.BigIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="gameday",
            name="removed",
            field=models.BigIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="gameday",
            name="stopped",
            field=models.BigIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="match",
            name="closed_by",
            field=models.CharField(
                blank=True,
                choices=[("host", "Host"), ("staff", "Staff"), ("idleness", "Idleness")],
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="matchentry",
            name="is_name_hidden",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="matchentry",
            name="is_named_by_host",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="matchentry",
            name="started_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="part",
            name="name",
            field=models.CharField(blank=True, db_default="", max_length=160),
        ),
        migrations.AddField(
            model_name="player",
            name="became",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="former_guests",
                to="games.player",
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="browser",
            field=models.CharField(blank=True, db_index=True, editable=False, max_length=64),
        ),
        migrations.CreateModel(
            name="TableMember",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=160)),
                ("is_named_by_host", models.BooleanField(default=False)),
                ("is_name_hidden", models.BooleanField(default=False)),
                ("is_removed", models.BooleanField(default=False)),
                ("started_at", models.DateTimeField(null=True)),
                ("net", models.BigIntegerField(default=0)),
                ("rounds", models.PositiveIntegerField(default=0)),
                (
                    "departure",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("left", "Left"),
                            ("removed", "Removed"),
                            ("closed", "Closed"),
                            ("missed", "Missed"),
                            ("idle", "Idle"),
                            ("staff", "Staff"),
                        ],
                        max_length=8,
                    ),
                ),
                ("left_in", models.BigIntegerField(default=0)),
                ("returned", models.BigIntegerField(default=0)),
                ("last_hand", models.BigIntegerField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="table_memberships",
                        to="games.player",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="games.table",
                    ),
                ),
                (
                    "timed_out",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.part",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("table", "player"), name="one_member")
                ],
            },
        ),
    ]
