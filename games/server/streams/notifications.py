"""Hears of changes made by other processes, through PostgreSQL's LISTEN/NOTIFY."""

import logging
import threading
from collections.abc import Callable
from typing import Any

from django.db import connection

from games.rooms.lock import NOTIFY_CHANNEL

RECONNECT_SECONDS = 1.0
POLL_SECONDS = 1.0

logger = logging.getLogger(__name__)


def listen(wake: Callable[[str, int], None], stop: threading.Event) -> None:
    """Holds one connection of its own, outside the pool. Returns when `stop` is set."""
    postgresql: Any = connection
    connect = postgresql.pool.connection_class.connect
    while not stop.is_set():
        try:
            with connect(**connection.get_connection_params(), autocommit=True) as line:
                while not stop.is_set():
                    # Repeated, to find out if the line has gone silent. It must be the only query:
                    # `restore` knows a running server by it.
                    line.execute(f"LISTEN {NOTIFY_CHANNEL}")
                    for notice in line.notifies(timeout=POLL_SECONDS):
                        code, _, version = notice.payload.partition(" ")
                        if version.isdecimal():
                            wake(code, int(version))
        except postgresql.Database.Error as error:
            logger.warning("Not hearing from other processes: %s", str(error).splitlines()[0])
            stop.wait(RECONNECT_SECONDS)
