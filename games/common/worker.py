"""Runs long work in a second process, as on a thread it would slow every request.

The process starts when it is first needed. What it is given and what it returns must pickle. It
sees only committed rows, and not the request's time zone or words.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

import django
from django.db import close_old_connections, connection

T = TypeVar("T")

# On a full machine, this leaves the worker about a tenth of a core.
NICENESS = 10

_lock = threading.Lock()
_pool: ProcessPoolExecutor | None = None


def in_worker(function: Callable[..., T], *args: object) -> T:
    """Waits for `function(*args)`. Outside a server, it is simply called."""
    global _pool
    if (pool := _pool) is None:
        return function(*args)
    try:
        return pool.submit(_call, function, *args).result()
    except BrokenProcessPool:
        with _lock:
            # Another thread may have replaced it already, or the server may be stopping.
            if _pool is pool:
                _pool = _new_pool()
            pool = _pool
        return pool.submit(_call, function, *args).result() if pool else function(*args)


@contextmanager
def available() -> Iterator[None]:
    """The server runs inside this block, and the worker ends with it."""
    global _pool
    _pool = _new_pool()
    try:
        yield
    finally:
        with _lock:
            pool, _pool = _pool, None
        # The pool itself would wait for a job whose answer nobody wants any more.
        for child in multiprocessing.active_children():
            child.kill()
        pool.shutdown()


def _new_pool() -> ProcessPoolExecutor:
    spawn = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, spawn, _prepare, (connection.settings_dict,))


def _prepare(database: dict[str, Any]) -> None:
    # Ctrl+C reaches every process of a terminal, and it is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_server, daemon=True).start()
    django.setup()
    # The server has added limits on how long it waits for PostgreSQL.
    connection.settings_dict.update(database)
    if sys.platform != "win32":
        os.nice(NICENESS)


def _call(function: Callable[..., T], *args: object) -> T:
    try:
        return function(*args)
    finally:
        close_old_connections()


def _end_with_server() -> None:
    """A server that is killed outright cannot stop its worker."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
