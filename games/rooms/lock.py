"""Locks a room, saves what was done to it, and wakes its streams.

A room is locked before its members and its players, never after.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from django.db import connection, transaction
from django.dispatch import Signal

from games.common import prepared
from games.common.transactions import writing
from games.models.rooms import Room
from games.rooms.state import RoomState

S = TypeVar("S", bound=RoomState[Any, Any])

NOTIFY_CHANNEL = "tenspot_tables"

# It is sent after the commit, with the room's `code` and `version`.
room_changed = Signal()


@contextmanager
def locked(
    state_class: type[S], model: type[Room], *, wake_streams: bool, **which: int | str
) -> Iterator[S]:
    """Streams that are not woken find the change within a second."""
    with writing():
        room = prepared.get(model, lock=True, **which)
        state = state_class(room, for_update=True)
        yield state
        room.version += 1
        state.save()
        if wake_streams:
            _wake_streams(room.code, room.version)


def _wake_streams(code: str, version: int) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [NOTIFY_CHANNEL, f"{code} {version}"])
    transaction.on_commit(partial(room_changed.send_robust, None, code=code, version=version))
