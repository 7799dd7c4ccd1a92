import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import OperationalError, connection, transaction

from games.common.errors import Stale
from games.models import Player

_ONE_TIME_KEY = re.compile(r"[\w-]{8,64}", re.ASCII)

# SQLite has one writer. Queueing here is quicker and fairer than its sleep-and-retry.
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """One transaction, on disk when the block ends."""
    if connection.vendor != "sqlite":
        with transaction.atomic():
            yield
        return
    if not _sqlite_writer.acquire(timeout=connection.settings_dict["OPTIONS"]["timeout"]):
        raise OperationalError("database is locked")
    try:
        with transaction.atomic():
            yield
    finally:
        _sqlite_writer.release()


@contextmanager
def idle_limit(seconds: int) -> Iterator[None]:
    """For slow work inside a transaction, which PostgreSQL would take for a silent connection."""
    if connection.vendor != "postgresql":
        yield
        return
    name = "idle_in_transaction_session_timeout"
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_setting(%s)", [name])
        [usual] = cursor.fetchone()
        cursor.execute("SELECT set_config(%s, %s, true)", [name, f"{seconds}s"])
        yield
        cursor.execute("SELECT set_config(%s, %s, true)", [name, usual])


def lock_player(player: Player) -> None:
    """Locks the player's row until the transaction ends, and brings `player` up to date."""
    player.refresh_from_db(
        fields=["name", "is_guest", "balance", "debt", "last_bet"],
        from_queryset=Player.objects.select_for_update(no_key=True),
    )


def one_time_key(purpose: str, player: Player, key: str) -> str:
    """What a form's key is stored as."""
    if not _ONE_TIME_KEY.fullmatch(key):
        raise Stale("That form was out of date. Please try again.")
    return f"{purpose}:{player.pk}:{key}"


@contextmanager
def snapshot() -> Iterator[None]:
    """Reads inside see the database at one instant, and hold up no writer."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            # A report may compute for a while between two of its reads.
            cursor.execute(
                "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; "
                "SET LOCAL idle_in_transaction_session_timeout = 0"
            )
            yield
    else:
        sqlite: Any = connection
        sqlite.ensure_connection()
        usual, sqlite.transaction_mode = sqlite.transaction_mode, "DEFERRED"
        try:
            with transaction.atomic():
                yield
        finally:
            sqlite.transaction_mode = usual
