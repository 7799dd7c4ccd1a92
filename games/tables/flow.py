"""The frame around every change to a table."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.models.tables import Departure
from games.rules.round_log import Actor
from games.tables import seats
from games.tables.lock import locked
from games.tables.outages import give_back_time
from games.tables.seating import idle_seats
from games.tables.state import TableKey, TableState


@contextmanager
def changing(table_key: TableKey, *, is_activity: bool = True) -> Iterator[TableState]:
    """One transaction: what time has brought, then the caller's change, then what follows.

    Only activity keeps a table from closing.
    """
    with locked(table_key) as state:
        give_back_time(state)
        if state.is_overdue:
            time_out(state, Actor.CLOCK)
        for seat in idle_seats(state):
            seats.vacate(state, seat, Departure.IDLE)
        yield state
        state.game.advance(state)
        if is_activity:
            state.table.active_at = state.now


def time_out(state: TableState, by: Actor) -> None:
    state.game.time_out(state, by)
    state.game.advance(state)
