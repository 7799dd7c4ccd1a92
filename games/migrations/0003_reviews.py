import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.comparison
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_totals"),
    ]

    operations = [
        migrations.CreateModel(
            name="HouseDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("net", models.BigIntegerField(default=0)),
                ("worth", models.BigIntegerField(default=0)),
                ("mistakes", models.BigIntegerField(default=0)),
                ("variance", models.FloatField(default=0)),
                ("day", models.DateField()),
                ("rules", models.CharField(max_length=160)),
                ("bets", models.BigIntegerField(default=0)),
                ("wagered", models.BigIntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("day", "rules"), name="one_house_day")
                ],
            },
        ),
        migrations.CreateModel(
            name="BlackjackTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("net", models.BigIntegerField(default=0)),
                ("worth", models.BigIntegerField(default=0)),
                ("mistakes", models.BigIntegerField(default=0)),
                ("variance", models.FloatField(default=0)),
                ("rules", models.CharField(max_length=160)),
                ("rounds", models.BigIntegerField(default=0)),
                ("won", models.BigIntegerField(default=0)),
                ("lost", models.BigIntegerField(default=0)),
                ("wagered", models.BigIntegerField(default=0)),
                ("decisions", models.BigIntegerField(default=0)),
                ("best", models.BigIntegerField(default=0)),
                ("hinted", models.BigIntegerField(default=0)),
                ("bets_called_out", models.BigIntegerField(default=0)),
                ("avoidable_loss", models.BigIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "rules"), name="one_blackjack_total")
                ],
            },
        ),
        migrations.CreateModel(
            name="Drill",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.CharField(
                        choices=[
                            ("classic", "Classic blackjack"),
                            ("casino", "Casino blackjack"),
                            ("guess", "Guess a number"),
                        ],
                        max_length=8,
                    ),
                ),
                ("number", models.BigIntegerField(default=1)),
                ("puzzle", models.JSONField()),
                ("weakness", models.CharField(blank=True, max_length=40)),
                ("chosen", models.CharField(blank=True, max_length=12)),
                ("right", models.BigIntegerField(default=0)),
                ("streak", models.BigIntegerField(default=0)),
                ("best_streak", models.BigIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "game"), name="one_drill")
                ],
            },
        ),
        migrations.CreateModel(
            name="GuessTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("games", models.BigIntegerField(default=0)),
                ("solved", models.BigIntegerField(default=0)),
                ("within_par", models.BigIntegerField(default=0)),
                ("over_par", models.BigIntegerField(default=0)),
                ("tries", models.BigIntegerField(default=0)),
                ("wasted", models.BigIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player",), name="one_guess_total")
                ],
            },
        ),
        migrations.CreateModel(
            name="Mistake",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.CharField(
                        choices=[
                            ("classic", "Classic blackjack"),
                            ("casino", "Casino blackjack"),
                            ("guess", "Guess a number"),
                        ],
                        max_length=8,
                    ),
                ),
                ("key", models.CharField(max_length=40)),
                ("chosen", models.CharField(max_length=12)),
                ("best", models.CharField(max_length=12)),
                ("times", models.BigIntegerField(default=1)),
                ("cost", models.BigIntegerField(default=0)),
                ("round_code", models.CharField(max_length=24)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "game", "key", "chosen", "best"), name="one_mistake"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="NetWorthDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("net_worth", models.BigIntegerField()),
                ("ledger_id", models.BigIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "day"), name="one_net_worth")
                ],
            },
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                ("net", models.BigIntegerField(default=0)),
                ("worth", models.BigIntegerField(default=0)),
                ("mistakes", models.BigIntegerField(default=0)),
                ("variance", models.FloatField(default=0)),
                (
                    "part",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="games.part",
                    ),
                ),
                (
                    "game",
                    models.CharField(
                        choices=[
                            ("classic", "Classic blackjack"),
                            ("casino", "Casino blackjack"),
                            ("guess", "Guess a number"),
                        ],
                        max_length=8,
                    ),
                ),
                ("is_damaged", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("is_damaged", False)),
                        fields=["player", "game", "part"],
                        name="reviews_by_player",
                    ),
                    models.Index(
                        condition=models.Q(("is_damaged", True)),
                        fields=["player"],
                        name="damaged_reviews",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.CharField(
                        choices=[
                            ("classic", "Classic blackjack"),
                            ("casino", "Casino blackjack"),
                            ("guess", "Guess a number"),
                        ],
                        max_length=8,
                    ),
                ),
                ("week", models.DateField()),
                ("net", models.BigIntegerField(default=0)),
                ("decisions", models.BigIntegerField(default=0)),
                ("best", models.BigIntegerField(default=0)),
                (
                    "accuracy",
                    models.GeneratedField(
                        db_persist=True,
                        expression=django.db.models.expressions.CombinedExpression(
                            django.db.models.functions.comparison.Cast("best", models.FloatField()),
                            "/",
                            django.db.models.functions.comparison.Greatest("decisions", 1),
                        ),
                        output_field=models.FloatField(),
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["week", "game", "-accuracy", "-decisions"], name="most_accurate"
                    ),
                    models.Index(fields=["week", "game", "-net"], name="biggest_winners"),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "week", "game"), name="one_standing")
                ],
            },
        ),
        migrations.CreateModel(
            name="Weakness",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.CharField(
                        choices=[
                            ("classic", "Classic blackjack"),
                            ("casino", "Casino blackjack"),
                            ("guess", "Guess a number"),
                        ],
                        max_length=8,
                    ),
                ),
                ("key", models.CharField(max_length=40)),
                ("puzzle", models.JSONField()),
                ("owed", models.BigIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "game", "key"), name="one_weakness")
                ],
            },
        ),
    ]
