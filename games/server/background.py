"""Starts and stops everything that runs beside the requests."""

import asyncio
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from types import FrameType
from typing import Any

from django.db import connection

from games.rooms import clock
from games.rooms.lock import room_changed
from games.server import chores
from games.server.streams import notifications
from games.server.streams.hub import Hub


@contextmanager
def running(hubs: Sequence[Hub], moves_are_waiting: Callable[[], bool]) -> Iterator[None]:
    loop, stop = asyncio.get_running_loop(), threading.Event()

    def wake(code: str, version: int, **signal_arguments: Any) -> None:
        for hub in hubs:
            if hub.is_watched(code) and not stop.is_set():
                loop.call_soon_threadsafe(hub.wake, code, version)

    def close() -> None:
        for hub in hubs:
            loop.call_soon_threadsafe(hub.close)

    # Until the clock first ticks, the site counts as having been down.
    clock.last_tick = clock.NEVER
    jobs: dict[str, Callable[[threading.Event], None]] = {
        "clock": partial(chores.run, chores.CLOCK),
        "housekeeping": partial(chores.run, chores.HOUSEKEEPING, is_busy=moves_are_waiting),
    }
    if connection.vendor == "postgresql":
        jobs["notifications"] = partial(notifications.listen, wake)
    for name, job in jobs.items():
        # Daemons: each writes only in transactions, so one cut off loses nothing.
        threading.Thread(target=job, args=[stop], name=name, daemon=True).start()
    room_changed.connect(wake)
    tasks = [loop.create_task(hub.keep_watch()) for hub in hubs]
    _before_exit(close)
    try:
        yield
    finally:
        stop.set()
        for task in tasks:
            task.cancel()
        room_changed.disconnect(wake)


def _before_exit(action: Callable[[], object]) -> None:
    """The server reports its shutdown only after streams have closed, so go by its signals."""
    if threading.current_thread() is not threading.main_thread():
        return
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(servers := signal.getsignal(number)):

            def handle(number: int, frame: FrameType | None, servers: Any = servers) -> None:
                action()
                servers(number, frame)

            signal.signal(number, handle)
