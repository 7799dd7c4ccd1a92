"""The time of day for the demo's players, who live through past weeks in moments."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta, tzinfo
from itertools import accumulate
from random import Random
from unittest.mock import patch

import numpy as np
from django.utils import timezone

DAYS = 42
# About how many pauses a round has, with some to spare.
PAUSES_A_ROUND = 8
LONGEST_PAUSE = 6.0


class DemoClock:
    """It runs only forward, and never past the real time."""

    def __init__(self, rounds: int, chance: Random) -> None:
        self._chance, self._rounds = chance, rounds
        self._end = timezone.now()
        self._start = self.now = self._end - timedelta(DAYS)
        self._pause = min(LONGEST_PAUSE, DAYS * 86_400 / rounds / PAUSES_A_ROUND / 2)
        # A room that grows, and has busy days and slow ones.
        busyness = [(1 + day / DAYS) * chance.uniform(0.5, 1.5) for day in range(DAYS)]
        self._shares = [0, *(share / sum(busyness) for share in accumulate(busyness))]

    def pause(self) -> None:
        seconds = self._pause * self._chance.uniform(0.3, 1.3)
        self.now = min(self._end, self.now + timedelta(seconds=seconds))

    def wait_for_sitting(self, *, played: int, length: int) -> None:
        """Until it is time to begin the next `length` rounds."""
        share = (played + length) / self._rounds
        due = self._start + timedelta(float(np.interp(share, self._shares, range(DAYS + 1))))
        self.now = max(self.now, due - timedelta(seconds=length * PAUSES_A_ROUND * self._pause))

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        """Of `timezone.now` in this process, also where a model's default holds that function."""
        clock = self

        class Calendar:
            @staticmethod
            def now(tz: tzinfo) -> datetime:
                return clock.now.astimezone(tz)

        with patch.object(timezone, "datetime", Calendar):
            yield
