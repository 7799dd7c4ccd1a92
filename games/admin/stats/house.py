"""The house's actual take against what the coach expected, over reviewed rounds."""

from datetime import date
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from games.admin.stats.period import Period
from games.learning.totals import Take, house_take
from games.models import GameKind
from games.models.reviews import HouseDay
from games.rules.money import nearest_cent

# Luck alone stays within this many standard deviations 95 times in 100.
DEVIATIONS = 1.96


class Comparison(NamedTuple):
    """In cents."""

    actual: int
    # Unrounded, as it is added up.
    mean: float
    variance: float

    @classmethod
    def of(cls, take: Take) -> "Comparison":
        return cls(take.actual, take.expected, take.variance)

    @property
    def expected(self) -> int:
        return nearest_cent(self.mean)

    @property
    def low(self) -> int:
        return nearest_cent(self.mean - DEVIATIONS * sqrt(self.variance))

    @property
    def high(self) -> int:
        return nearest_cent(self.mean + DEVIATIONS * sqrt(self.variance))

    @property
    def is_within(self) -> bool:
        return self.low <= self.actual <= self.high

    def plus(self, other: "Comparison") -> "Comparison":
        return Comparison(
            self.actual + other.actual,
            self.mean + other.mean,
            self.variance + other.variance,
        )


_NOTHING = Comparison(0, 0, 0)


def takes_by_rules(period: Period) -> list[tuple[Take, Comparison]]:
    takes = house_take(*period.days)
    return [(take, Comparison.of(take)) for take in takes if take.rules.name in period.games]


def running_takes(period: Period) -> dict[GameKind, dict[date, Comparison]]:
    """For each blackjack game, its total from the period's start to the end of each step."""
    days = HouseDay.objects.filter(day__range=period.days).order_by("day")
    takes = [(period.step.start_of(total.day), Take.of(total)) for total in days]
    running = {}
    for game in period.blackjack_games:
        steps = dict.fromkeys(period.starts(), _NOTHING)
        for start, take in takes:
            if take.rules.name == game:
                steps[start] = steps[start].plus(Comparison.of(take))
        running[game] = dict(zip(steps, accumulate(steps.values(), Comparison.plus), strict=True))
    return running
