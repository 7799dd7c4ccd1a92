"""Work that nobody asks for. Each job is safe to run in several processes at once."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.db import InterfaceError, OperationalError

from games.accounts import cleanup, sanctions
from games.admin.totals import services as totals
from games.classes import ending as classes
from games.common.meters import Allowance, Meter
from games.common.worker_queue import WorkerBusy
from games.learning.reviews import services as reviews
from games.matches import chores as matches
from games.rooms import clock
from games.server.database import outside_request
from games.tables import chores as tables

# For each cause: the clock alone tries four times a second.
WARNINGS = Allowance(1, 60)
BUSY_REST_SECONDS = 10

logger = logging.getLogger(__name__)
_warned = Meter(most_keys=100)


class Chore(NamedTuple):
    every_seconds: float
    # Does a bounded share of the work, and returns True if more is waiting.
    work: Callable[[], bool | None]


# On a thread of its own, so that nothing slow delays a turn.
CLOCK = [Chore(0.25, clock.tick)]

HOUSEKEEPING = [
    Chore(5, matches.prepare_coach),
    Chore(1, reviews.review_waiting),
    Chore(2, totals.tally_waiting),
    Chore(10, totals.drop_old_days),
    Chore(5, tables.notice_absences),
    Chore(5, sanctions.end_due),
    Chore(60, tables.close_idle_tables),
    Chore(3600, cleanup.clean_up),
    Chore(3600, classes.erase_unused),
]


def run(
    chores: Sequence[Chore], stop: threading.Event, is_busy: Callable[[], bool] = lambda: False
) -> None:
    """A chore with more to do goes on at once. While the site `is_busy`, each rests longer."""
    due = [0.0] * len(chores)
    while not stop.wait(max(0.0, min(due) - time.monotonic())):
        index = due.index(min(due))
        has_more, rest = _attempt(chores[index]), chores[index].every_seconds
        if is_busy():
            rest = max(rest, BUSY_REST_SECONDS)
        elif has_more:
            rest = 0
        due[index] = time.monotonic() + rest


def _attempt(chore: Chore) -> bool:
    try:
        return bool(outside_request(chore.work))
    except (OperationalError, InterfaceError, WorkerBusy) as error:
        if not _warned.spend({str(error): WARNINGS}, time.monotonic()):
            cause = "worker" if isinstance(error, WorkerBusy) else "database"
            logger.warning("%s must wait for the %s: %s", chore.work.__name__, cause, error)
    except Exception:
        logger.exception("%s failed", chore.work.__name__)
    return False
