"""The threads that wait to give the worker a job."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

MOST_WAITING = 16
# So that a page is answered before a proxy's usual 60 seconds are up.
LONGEST_WAIT_SECONDS = 45


class WorkerBusy(Exception):
    """The job was not done, and can be asked for again."""


class WorkerQueue:
    """One job at a time: pages first, then chores, each in the order in which they came."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._tickets = count()
        self._waiting: list[tuple[bool, int]] = []
        self._is_taken = False

    def __len__(self) -> int:
        return len(self._waiting)

    @contextmanager
    def turn(self, *, is_chore: bool) -> Iterator[None]:
        with self._changed:
            if len(self) >= MOST_WAITING:
                raise WorkerBusy("its queue is full")
            self._waiting.append(place := (is_chore, next(self._tickets)))
            has_turn = self._changed.wait_for(
                lambda: not self._is_taken and place == min(self._waiting), LONGEST_WAIT_SECONDS
            )
            self._waiting.remove(place)
            if not has_turn:
                raise WorkerBusy("earlier jobs are taking too long")
            self._is_taken = True
        try:
            yield
        finally:
            with self._changed:
                self._is_taken = False
                self._changed.notify_all()
