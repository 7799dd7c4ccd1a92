import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="LastAudit",
            fields=[
                (
                    "id",
                    models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False),
                ),
                ("finished_at", models.DateTimeField()),
                ("players", models.BigIntegerField(default=0)),
                ("rounds", models.BigIntegerField(default=0)),
                ("mismatches", models.BigIntegerField(default=0)),
                ("first_mismatches", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="TallyMark",
            fields=[
                (
                    "id",
                    models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False),
                ),
                ("last_entry_id", models.BigIntegerField(default=0)),
                ("gaps", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="BankDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("loans", models.BigIntegerField(default=0)),
                ("lent", models.BigIntegerField(default=0)),
                ("repaid", models.BigIntegerField(default=0)),
                ("forgiven", models.BigIntegerField(default=0)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("day",), name="one_bank_day")],
            },
        ),
        migrations.CreateModel(
            name="GameDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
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
                ("rounds", models.BigIntegerField(default=0)),
                ("staked", models.BigIntegerField(default=0)),
                ("take", models.BigIntegerField(default=0)),
                ("sessions", models.BigIntegerField(default=0)),
                ("session_seconds", models.BigIntegerField(default=0)),
                ("blackjack", models.BigIntegerField(default=0)),
                ("win", models.BigIntegerField(default=0)),
                ("push", models.BigIntegerField(default=0)),
                ("surrender", models.BigIntegerField(default=0)),
                ("lose", models.BigIntegerField(default=0)),
                ("bust", models.BigIntegerField(default=0)),
                ("sat_out", models.BigIntegerField(default=0)),
                ("solved", models.BigIntegerField(default=0)),
                ("gave_up", models.BigIntegerField(default=0)),
                ("time", models.BigIntegerField(default=0)),
                ("tries", models.BigIntegerField(default=0)),
                ("par", models.BigIntegerField(default=0)),
                ("within_par", models.BigIntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("day", "game"), name="one_game_day")
                ],
            },
        ),
        migrations.CreateModel(
            name="PlayerCareer",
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
                ("rounds", models.BigIntegerField(default=0)),
                ("staked", models.BigIntegerField(default=0)),
                ("net", models.BigIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="careers",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "game"), name="one_career")
                ],
            },
        ),
        migrations.CreateModel(
            name="PlayerDay",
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
                ("rounds", models.BigIntegerField(default=0)),
                ("staked", models.BigIntegerField(default=0)),
                ("net", models.BigIntegerField(default=0)),
                ("day", models.DateField(db_index=True)),
                ("week", models.DateField()),
                ("month", models.DateField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="days",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "day", "game"), name="one_player_day")
                ],
            },
        ),
        migrations.CreateModel(
            name="TalliedSession",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seconds", models.BigIntegerField(default=0)),
                (
                    "session",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.gamesession",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("session",), name="one_tallied_session")
                ],
            },
        ),
    ]
