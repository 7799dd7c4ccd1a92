"""What happens to tables that nobody is using. It is safe to run in any number of processes."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from games.models import Table
from games.models.rooms import HOST_AWAY_AFTER, ClosedBy
from games.rooms.kinds import kind_of
from games.tables import seats
from games.tables.flow import changing
from games.tables.services import visit
from games.tables.state import TableKey

IDLE_WHEN_EMPTY = timedelta(hours=1)
IDLE_WHEN_SEATED = timedelta(hours=24)


def notice_absences() -> None:
    now = timezone.now()
    host_is_away = Q(host_seen_at__lte=now - HOST_AWAY_AFTER)
    for table_key in _open_tables(host_is_away | Q(host__user=None, seats__is_leaving=False)):
        with changing(table_key, is_activity=False) as state:
            if state.table.host_is_away:
                state.table.host_seen_at = None
            seats.replace_lost_host(state)
    # A private table's seats are freed when someone next looks at it.
    idle = Q(seats__active_at__lte=now - seats.IDLE_IN_PUBLIC, deadline=None, is_public=True)
    for table_key in _open_tables(idle):
        visit(table_key)


def close_idle_tables() -> None:
    """A table with a deadline is in play, however long the site was down."""
    now = timezone.now()
    empty = Q(seats=None, active_at__lte=now - IDLE_WHEN_EMPTY)
    at_rest = Q(deadline=None, computer_deadline=None)
    idle = at_rest & (empty | Q(active_at__lte=now - IDLE_WHEN_SEATED))
    for table_key in _open_tables(idle):
        with changing(table_key) as state:
            # Someone may have come while this waited for the lock.
            if table_key.tables.filter(idle).exists():
                kind_of(state.table).close(state, ClosedBy.IDLENESS)


def _open_tables(condition: Q) -> set[TableKey]:
    tables = Table.objects.filter(condition, owner=None, closed_at=None)
    return set(map(TableKey, tables.values_list("code", flat=True)))
