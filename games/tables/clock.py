"""What happens to tables with nobody there. Safe to run in any number of processes."""

import logging
from datetime import UTC, datetime, timedelta

from django.db import InterfaceError, OperationalError
from django.db.models import Q
from django.utils import timezone

from games.models import Seat, Table
from games.models.rooms import ClosedBy
from games.models.statements import execute, moment
from games.tables import outages
from games.tables.flow import changing
from games.tables.host import shut
from games.tables.presence import notice_absent_hosts
from games.tables.seating import IDLE_IN_PUBLIC
from games.tables.services import redraw, visit
from games.tables.state import TableKey, TableState

IDLE_WHEN_EMPTY = timedelta(hours=1)
IDLE_WHEN_SEATED = timedelta(hours=24)

logger = logging.getLogger(__name__)


def tick() -> None:
    """The server's clock. After a gap, every running turn is looked at, to get its time back."""
    meet_deadlines(all_running=outages.clock_has_stopped(timezone.now()))
    outages.last_tick = timezone.now()


def meet_deadlines(*, all_running: bool = False) -> None:
    until = datetime.max.replace(tzinfo=UTC) if all_running else timezone.now()
    due = "SELECT code FROM games_table WHERE deadline <= %s ORDER BY deadline"
    for (code,) in execute(due, moment(until)):
        try:
            (redraw if all_running else visit)(TableKey(code))
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One damaged table must not stop every other table's clock.
            logger.exception("A table's deadline could not be applied")


def notice_absences() -> None:
    notice_absent_hosts()
    idle = Seat.objects.filter(
        active_at__lte=timezone.now() - IDLE_IN_PUBLIC,
        table__in=Table.objects.filter(owner=None, closed_at=None, deadline=None, is_public=True),
    )
    # A private table's seats are freed when someone next looks at it.
    for code in set(idle.values_list("table__code", flat=True)):
        visit(TableKey(code))


def close_idle_tables() -> None:
    now = timezone.now()
    idle = Table.objects.filter(owner=None, closed_at=None, deadline=None).filter(
        Q(seats=None, active_at__lte=now - IDLE_WHEN_EMPTY)
        | Q(active_at__lte=now - IDLE_WHEN_SEATED)
    )
    for code in set(idle.values_list("code", flat=True)):
        with changing(TableKey(code)) as state:
            if _is_idle(state):
                shut(state, ClosedBy.IDLENESS)


def _is_idle(state: TableState) -> bool:
    limit = IDLE_WHEN_SEATED if state.seats else IDLE_WHEN_EMPTY
    # A table with a deadline is in play, however long the site was down.
    return state.table.deadline is None and state.now - state.table.active_at >= limit
