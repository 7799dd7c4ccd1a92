"""`python -m tests.benchmarks.many_players PLAYERS` fills an empty site, on either database.

The players, their days and their standings are made up in SQL, with no real rounds behind them.
The real chore makes the totals that count and rank them.
"""

# Models can be imported only once Django is set up.
# ruff: noqa: E402
import os
import sys
from datetime import timedelta

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from django.core.management import call_command
from django.db import connection, transaction
from django.utils import timezone

from config import environment
from games.admin.stats.period import Step
from games.admin.totals import players
from games.admin.totals import services as totals
from games.models import GameSession, Part, Player, Round, Table, User
from games.models.reviews import ALL_TIME, Standing, week_of
from games.models.totals import GameDay, PlayerDay
from tests.benchmarks.measuring import PASSWORD

DAYS = 60


def insert(model, where="TRUE", **columns):
    """A row for each number n that meets `where`. Text is SQL, and anything else a value."""
    fields = [one for one in model._meta.concrete_fields if not one.generated]
    slots, values = {}, []
    for field in fields:
        value = columns.get(field.attname)
        if isinstance(value, str):
            slots[field.column] = value.replace("%", "%%")
        elif not field.primary_key:
            slots[field.column] = "%s"
            value = field.get_default() if value is None else value
            values.append(field.get_db_prep_save(value, connection))
    names, table = ", ".join(map(connection.ops.quote_name, slots)), model._meta.db_table
    rows = f"SELECT {', '.join(slots.values())} FROM numbers WHERE {where.replace('%', '%%')}"
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {table} ({names}) {rows}", values)


def scattered(most, salt):
    """From 0 to `most`, in no order of n."""
    return f"((n * n % 1000003 * {salt} + n) % {most + 1})"


def fill(count):
    now, name = timezone.now(), "'player' || (n - 1)"
    with connection.cursor() as cursor:
        cursor.execute(
            "CREATE TEMPORARY TABLE numbers AS WITH RECURSIVE up(n) AS "
            f"(SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n < {count}) "
            "SELECT n FROM up"
        )
    look = f"REPLACE(REPLACE({name}, '1', 'l'), '0', 'o')"
    insert(User, id="n", username=name, name_key=name, look_alike_key=look)
    # A third are guests, a tenth owe money, and half have played: on two days each.
    money = {"balance": scattered(999_999, 7), "debt": f"{scattered(9, 3)} / 9 * (500 + n % 500)"}
    game = "CASE WHEN n % 4 = 0 THEN 'classic' ELSE 'casino' END"
    net, decisions = f"{scattered(99_999, 11)} - 52000", scattered(199, 13)
    for ago in range(DAYS):
        moment, day = now - timedelta(ago), now.date() - timedelta(ago)
        insert(
            Player,
            f"n / 4 % {DAYS} = {ago}",
            **{"id": "n", "user_id": "n", "name": name, "is_guest": "n % 3 = 0"},
            **{"created_at": moment, **money},
        )
        insert(
            PlayerDay,
            f"n % 2 = 0 AND {ago} IN (n / 4 % {DAYS}, n / 4 % {DAYS} / 2)",
            **{"day": day, "week": week_of(day), "month": Step.MONTH.start_of(day)},
            **{"player_id": "n", "game": game, "net": net},
            **{"rounds": f"1 + {scattered(99, 17)}", "staked": scattered(99_999, 19)},
        )
        GameDay.objects.bulk_create(
            GameDay(day=day, game=one, rounds=count, staked=count, win=count)
            for one in ("classic", "casino")
        )
    for week, who in ((ALL_TIME, "n % 2 = 0"), (week_of(now.date()), "n % 10 = 0")):
        best = f"{decisions} - {decisions} * {scattered(40, 23)} / 100"
        figures = {"net": net, "decisions": decisions, "best": best}
        insert(Standing, who, player_id="n", week=week, game=game, **figures)
    # The board of net worth lists only those who have a round.
    table = Table.objects.create(game="classic", rules={"name": "classic"}, closed_at=now)
    own = {"where": "n % 2 = 0", "id": "n", "table_id": table.pk, "game": game, "started_at": now}
    insert(GameSession, player_id="n", ended_at=now, **own)
    blank = {"rules": {}, "actions": [], "result": {}, "max_bet": 0}
    insert(Round, code="'round' || n", number="n", finished_at=now, is_tallied=True, **blank, **own)
    links = {"round_id": "n", "player_id": "n", "session_id": "n"}
    insert(Part, name=name, seat=0, is_reviewed=True, **links, **own)
    admin = User.objects.get(pk=1)
    admin.is_staff = admin.is_superuser = True
    admin.set_password(PASSWORD)
    admin.save()


if __name__ == "__main__":
    environment.make_data_dir()
    call_command("migrate", verbosity=0)
    with transaction.atomic():
        fill(int(sys.argv[1]))
    if connection.vendor == "postgresql":
        # As autovacuum would have, on a site that grew day by day.
        connection.cursor().execute("ANALYZE")
    players.BATCH = 5000
    while totals.tally_waiting():
        pass
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")
    connection.close()
