"""Counting: how often someone asks, and how much they hold open."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from config.limits.callers import Caller

MOST_KEYS = 50_000
# Rounding must not refuse the last of an allowance.
_SLACK_SECONDS = 1e-4


class Allowance(NamedTuple):
    """All of it may be spent at once. It comes back evenly over `seconds`."""

    uses: int
    seconds: int


class Meter:
    """Keeps one number a key: the time at which its allowance will be whole again."""

    def __init__(self, most_keys: int = MOST_KEYS) -> None:
        self._whole_at: OrderedDict[Hashable, float] = OrderedDict()
        self._most_keys = most_keys
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._whole_at)

    def spend(self, allowances: dict[Hashable, Allowance], now: float) -> float:
        """Takes one use from each and gives 0, or takes nothing and gives the seconds to wait."""
        with self._lock:
            after, wait = {}, 0.0
            for key, (uses, seconds) in allowances.items():
                after[key] = max(self._whole_at.get(key, now), now) + seconds / uses
                wait = max(wait, after[key] - now - seconds)
            if wait > _SLACK_SECONDS:
                return wait
            for key, whole_at in after.items():
                self._whole_at[key] = whole_at
                self._whole_at.move_to_end(key)
            while len(self._whole_at) > self._most_keys:
                self._whole_at.popitem(last=False)
            return 0.0


class Holdings:
    """What is open now. For the event loop only."""

    def __init__(self, *, a_sign_in: int, a_network: int) -> None:
        self.a_sign_in, self.a_network = a_sign_in, a_network
        self._open: Counter[tuple[str, str]] = Counter()

    def __len__(self) -> int:
        return len(self._open)

    def has_room(self, caller: Caller) -> bool:
        if caller.sign_in and self._open["sign-in", caller.sign_in] >= self.a_sign_in:
            return False
        return self._open["network", caller.network] < self.a_network

    @contextmanager
    def held_by(self, caller: Caller) -> Iterator[None]:
        keys = ("sign-in", caller.sign_in), ("network", caller.network)
        self._open.update(keys)
        try:
            yield
        finally:
            self._open.subtract(keys)
            for key in keys:
                if not self._open[key]:
                    del self._open[key]
