"""The house's actual take against what the coach expected, over reviewed rounds."""

from datetime import date
from itertools import accumulate
from math import sqrt
from operator import add
from typing import NamedTuple

from django.db.models import Sum

from games.admin.stats.period import Period
from games.models import GameKind
from games.models.reviews import HouseDay
from games.rules.money import nearest_cent
from games.rules.ruleset import Rules, rules_from_key
from games.wording.rules import rules_order

# Luck alone stays within this many standard deviations 95 times in 100.
DEVIATIONS = 1.96
_FIGURES = ("bets", "wagered", "net", "worth", "mistakes", "unpriced", "variance")


class Take(NamedTuple):
    """The house's side of some bets, in cents."""

    # One for each seat that bet in a round.
    bets: int = 0
    wagered: int = 0
    actual: int = 0
    # Given the bets placed and the moves chosen. A round that has no worth counts as it fell.
    mean: float = 0
    # Of `actual`, in cents squared. It adds up over days and rule sets. For shared rounds it is
    # an upper bound, since their seats win and lose together.
    variance: float = 0

    @classmethod
    def of(cls, total: HouseDay) -> "Take":
        return cls(total.bets, total.wagered, -total.net, -total.without_luck, total.variance)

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

    def plus(self, other: "Take") -> "Take":
        return Take._make(map(add, self, other))


def takes_by_rules(period: Period) -> dict[Rules, Take]:
    """One for each rule set that was played, Classic first."""
    days = HouseDay.objects.filter(day__range=period.days)
    sums = days.values("rules").annotate(**{name: Sum(name) for name in _FIGURES})
    takes = {rules_from_key(row["rules"]): Take.of(HouseDay(**row)) for row in sums}
    in_order = sorted(takes, key=rules_order)
    return {rules: takes[rules] for rules in in_order if rules.name in period.games}


def running_takes(period: Period) -> dict[GameKind, dict[date, Take]]:
    """For each blackjack game, its total from the period's start to the end of each step."""
    days = HouseDay.objects.filter(day__range=period.days).order_by("day")
    totals = [(rules_from_key(total.rules), total) for total in days]
    running = {}
    for game in period.blackjack_games:
        steps = dict.fromkeys(period.starts(), Take())
        for rules, total in totals:
            if rules.name == game:
                start = period.step.start_of(total.day)
                steps[start] = steps[start].plus(Take.of(total))
        running[game] = dict(zip(steps, accumulate(steps.values(), Take.plus), strict=True))
    return running
