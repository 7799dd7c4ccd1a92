"""The frame around every change to a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from games.models import Table
from games.models.tables import Departure
from games.rooms import clock
from games.rooms.lock import locked
from games.rules.round_log import Actor
from games.tables import seats
from games.tables.state import TableKey, TableState

# Where no clock has seen an outage, a deadline found this late passed during one.
LONGEST_DELAY = timedelta(seconds=5)
# Browsers need this long to reconnect.
LEAST_GIVEN_BACK = timedelta(seconds=8)


@contextmanager
def changing(table_key: TableKey, *, is_activity: bool = True) -> Iterator[TableState]:
    """One transaction: what time has brought, then the caller's change, then what follows.

    Only activity keeps a table from closing.
    """
    with locked(TableState, Table, wake_streams=bool(table_key.code), **table_key.which) as state:
        _give_back_time(state)
        if state.table.is_overdue:
            time_out(state, Actor.CLOCK)
        if state.table.computer_is_due:
            state.table.computer_deadline = None
            state.dealer.move_computers(state)
            state.dealer.advance(state)
        for seat in seats.idle_seats(state):
            seats.vacate(state, seat, Departure.IDLE)
        yield state
        state.dealer.advance(state)
        if is_activity:
            state.table.active_at = state.now


def time_out(state: TableState, by: Actor) -> None:
    state.dealer.time_out(state, by)
    state.dealer.advance(state)


def _give_back_time(state: TableState) -> None:
    """After an outage, leaves the turn as long as it was when the site was last known to be up."""
    table, now = state.table, state.now
    if table.deadline is None:
        return
    if clock.has_stopped():
        up_until = max(table.active_at, clock.last_tick or clock.NEVER)
    elif now - table.deadline > LONGEST_DELAY and not table.deadline_renewed:
        up_until, table.deadline_renewed = table.active_at, True
    else:
        return
    whole = timedelta(seconds=table.clock_seconds)
    table.deadline = now + min(whole, max(table.deadline - up_until, LEAST_GIVEN_BACK))
    table.active_at = now
