"""Runs long work in a second process, as on a thread it would slow every request.

The process starts when it is first needed. What it is given and what it returns must pickle. It
sees only committed rows, and not the request's time zone or words. A job must be safe to run twice.

It has two threads, each with a queue, so that no hint or review waits for a download to end.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, TypeVar, cast

import django
from django.db import close_old_connections, connection

from games.coach import costly
from games.common.worker_queue import WorkerBusy, WorkerQueue

T = TypeVar("T")

# On a full machine, this leaves the worker about a tenth of a core.
NICENESS = 10
# The threads: for simulations and downloads, and for the coach's answers and the reviews.
_LONG, _SHORT = _THREADS = range(2)


class _Process(NamedTuple):
    process: BaseProcess
    # One for each thread.
    pipes: tuple[Connection, ...]


class _Worker:
    def __init__(self) -> None:
        self._queues = [WorkerQueue() for _ in _THREADS]
        self._lock = threading.Lock()
        self._running: _Process | None = None
        self._is_stopped = False

    def call(self, thread: int, function: Callable[..., T], *args: object, is_chore: bool) -> T:
        with self._queues[thread].turn(is_chore=is_chore):
            running = None
            for _ in range(2):
                running = self._started(in_place_of=running)
                try:
                    running.pipes[thread].send((function, args))
                    result, error = running.pipes[thread].recv()
                except (EOFError, OSError):
                    continue
                if error:
                    raise error
                return cast(T, result)
        raise WorkerBusy("it died twice during one job")

    def stop(self) -> None:
        with self._lock:
            self._is_stopped = True
            self._kill()

    def _started(self, in_place_of: _Process | None) -> _Process:
        with self._lock:
            if self._is_stopped:
                raise WorkerBusy("the server is stopping")
            # The other thread's caller may have replaced it already.
            if self._running is None or self._running is in_place_of:
                self._kill()
                spawn = multiprocessing.get_context("spawn")
                ours, its = zip(*(spawn.Pipe() for _ in _THREADS), strict=True)
                process = spawn.Process(
                    target=_work, args=(its, connection.settings_dict), daemon=True
                )
                process.start()
                # A death is noticed only if no copy of the worker's ends is left open.
                for pipe in its:
                    pipe.close()
                self._running = _Process(process, ours)
            return self._running

    def _kill(self) -> None:
        if self._running:
            self._running.process.kill()
            self._running.process.join()


_worker: _Worker | None = None


def in_worker(function: Callable[..., T], *args: object) -> T:
    """Waits for `function(*args)`, for a page. Outside a server, it is simply called."""
    return _worker.call(_LONG, function, *args, is_chore=False) if _worker else function(*args)


def as_chore(function: Callable[..., T], *args: object) -> T:
    """The same for a short job that nobody is waiting for, so that any page goes first."""
    return _worker.call(_SHORT, function, *args, is_chore=True) if _worker else function(*args)


@contextmanager
def available() -> Iterator[None]:
    """The server runs inside this block, and the worker ends with it."""
    global _worker
    _worker = worker = _Worker()
    costly.elsewhere = partial(worker.call, _SHORT, is_chore=False)
    try:
        yield
    finally:
        _worker = costly.elsewhere = None
        worker.stop()


def _work(pipes: tuple[Connection, ...], database: dict[str, Any]) -> None:
    """The worker's main thread."""
    # Ctrl+C reaches every process of a terminal, and it is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    django.setup()
    # The server has added limits on how long it waits for PostgreSQL.
    connection.settings_dict.update(database)
    if sys.platform != "win32":
        os.nice(NICENESS)
    # NumPy lets go of Python's lock thousands of times in a chart, and must get it back as often.
    sys.setswitchinterval(0.0001)
    for pipe in pipes:
        threading.Thread(target=_take_jobs, args=[pipe], daemon=True).start()
    # A server that is killed outright cannot stop its worker.
    if server := multiprocessing.parent_process():
        server.join()
    os._exit(0)


def _take_jobs(pipe: Connection) -> None:
    # Even an error cannot be sent to a server that is gone.
    with suppress(OSError):
        while True:
            _take_job(pipe)


def _take_job(pipe: Connection) -> None:
    try:
        function, args = pipe.recv()
        try:
            result = function(*args)
        finally:
            close_old_connections()
        pipe.send((result, None))
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        # An error that does not pickle would end this thread, and leave its queue waiting.
        pipe.send((None, error if _pickles(error) else RuntimeError(traceback.format_exc())))


def _pickles(error: Exception) -> bool:
    with suppress(Exception):
        return bool(pickle.dumps(error))
    return False
