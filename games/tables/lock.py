"""Locks a table, and saves what was done to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from operator import itemgetter
from typing import Any

from django.db import connection, transaction
from django.dispatch import Signal

from games.common.transactions import writing
from games.models import Seat, Table, statements
from games.tables.state import TableKey, TableState, load_table

NOTIFY_CHANNEL = "tenspot_tables"

# Sent after the commit, with `code`, `version` and the `state` that was saved, for shared tables.
table_changed = Signal()

_SEAT_FIELDS = ("session_id", "seed", "bet", "rounds_missed", "is_leaving", "active_at")
_TABLE_FIELDS = (
    "rules",
    "host_id",
    "host_seen_at",
    "silenced_player_ids",
    "first_round",
    "is_locked",
    "hints_allowed",
    "version",
    "rounds_started",
    "next_code",
    "next_seed",
    "talk",
    "deadline",
    "deadline_renewed",
    "active_at",
    "closed_at",
    "closed_by",
)
_seat_values, _table_values = itemgetter(*_SEAT_FIELDS), itemgetter(*_TABLE_FIELDS)


@contextmanager
def locked(table_key: TableKey) -> Iterator[TableState]:
    """Change a field by assigning to it: changes inside a JSON value are not noticed."""
    with writing():
        state = load_table(table_key, lock=True)
        table = state.table
        # Loaded now, as one's own table makes them from seats that may then be freed.
        _ = state.members
        table_before = _table_values(vars(table))
        seats_before = {seat.id: _seat_values(vars(seat)) for seat in state.seats}
        yield state

        table.version += 1
        statements.update(table, _changed(table, _TABLE_FIELDS, table_before), play=state.round)
        for seat in state.seats:
            if (before := seats_before.get(seat.id)) is None:
                statements.update(seat, _SEAT_FIELDS)
            elif before != _seat_values(vars(seat)):
                statements.update(seat, _changed(seat, _SEAT_FIELDS, before))
        if table.is_shared:
            _announce(state)


def _changed(row: Table | Seat, fields: tuple[str, ...], before: tuple[Any, ...]) -> list[str]:
    pairs = zip(fields, before, strict=True)
    return [name for name, value in pairs if getattr(row, name) != value]


def _announce(state: TableState) -> None:
    table = state.table
    if connection.vendor == "postgresql":
        message = f"{table.code} {table.version}"
        statements.execute("SELECT pg_notify(%s, %s)", NOTIFY_CHANNEL, message)
    send = partial(
        table_changed.send_robust, None, code=table.code, version=table.version, state=state
    )
    transaction.on_commit(send)
