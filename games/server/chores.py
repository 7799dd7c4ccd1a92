"""Work that nobody asks for. Each job is safe to run in several processes at once."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.db import InterfaceError, OperationalError

from games.accounts import cleanup
from games.admin.totals import services as totals
from games.common.meters import Allowance, Meter
from games.common.right_of_way import is_anyone_served
from games.learning.reviews import services as reviews
from games.rooms import clock
from games.server.database import outside_request
from games.tables import chores as tables

REST_PER_SECOND_OF_WORK = 15
GLANCE_SECONDS = 0.02
BUSY_SHARE = 0.3
# For each cause: the clock alone tries four times a second.
WARNINGS = Allowance(1, 60)

logger = logging.getLogger(__name__)
_warned = Meter(most_keys=100)


class Chore(NamedTuple):
    every_seconds: float
    # Does a bounded share of the work, and returns True if more is waiting.
    work: Callable[[], bool | None]


# On a thread of its own, so that nothing slow delays a turn.
CLOCK = [Chore(0.25, clock.tick)]

HOUSEKEEPING = [
    Chore(1, reviews.review_waiting),
    Chore(2, totals.tally_waiting),
    Chore(10, totals.drop_old_days),
    Chore(5, tables.notice_absences),
    Chore(60, tables.close_idle_tables),
    Chore(3600, cleanup.clean_up),
]


def run(chores: Sequence[Chore], stop: threading.Event, *, give_way: bool = False) -> None:
    due = [0.0] * len(chores)
    while not stop.wait(max(0.0, min(due) - time.monotonic())):
        index = due.index(min(due))
        chore, started = chores[index], time.thread_time()
        has_more = _attempt(chore)
        if give_way:
            _rest_while_busy(REST_PER_SECOND_OF_WORK * (time.thread_time() - started), stop)
        due[index] = time.monotonic() + (0 if has_more else chore.every_seconds)


def _rest_while_busy(seconds: float, stop: threading.Event) -> None:
    """Python runs one thread at a time, so under a crowd a backlog must wait for the players."""
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        used = time.process_time()
        if stop.wait(GLANCE_SECONDS):
            return
        # Moves that wait for a slow disk, or for a core, use little CPU.
        if time.process_time() - used < BUSY_SHARE * GLANCE_SECONDS and not is_anyone_served():
            return


def _attempt(chore: Chore) -> bool:
    try:
        return bool(outside_request(chore.work))
    except (OperationalError, InterfaceError) as error:
        if not _warned.spend({str(error): WARNINGS}, time.monotonic()):
            logger.warning("%s must wait for the database: %s", chore.work.__name__, error)
    except Exception:
        logger.exception("%s failed", chore.work.__name__)
    return False
