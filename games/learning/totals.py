"""The coach's totals for the whole site. They cover reviewed rounds only."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import Sum
from django.utils.translation import pgettext

from games.coach.rule_names import rules_from_key
from games.models import Part
from games.models.reviews import ALL_TIME, HouseDay, Standing
from games.rules.ruleset import CASINO, Rules
from games.wording.reasons import share_right
from games.wording.rules import rules_order, rules_title

_FIGURES = ("bets", "wagered", "net", "worth", "mistakes", "unpriced", "variance")


class Take(NamedTuple):
    """The house's side of the bets under one rule set, in cents."""

    rules: Rules
    # One for each seat that bet in a round.
    bets: int
    wagered: int
    actual: int
    # Given the bets placed and the moves chosen. A round that has no worth counts as it fell.
    expected: float
    # Of `actual`, in cents squared. It adds up over days and rule sets. For shared rounds it is
    # an upper bound, since their seats win and lose together.
    variance: float

    @classmethod
    def of(cls, total: HouseDay) -> "Take":
        rules = rules_from_key(total.rules)
        return cls(
            rules, total.bets, total.wagered, -total.net, -total.without_luck, total.variance
        )

    @property
    def title(self) -> str:
        return rules_title(self.rules)

    @property
    def is_default_casino(self) -> bool:
        return self.rules == CASINO


class Accuracy(NamedTuple):
    """Over the player's own decisions that were made without a hint."""

    decisions: int
    best: int

    def __str__(self) -> str:
        if not self.decisions:
            return pgettext("accuracy, before any decision", "none yet")
        return share_right(self.best, self.decisions, digits=1)


def house_take(first_day: date, last_day: date) -> list[Take]:
    """One for each rule set that was played, Classic first. Both days are included."""
    days = HouseDay.objects.filter(day__range=(first_day, last_day))
    sums = days.values("rules").annotate(**{name: Sum(name) for name in _FIGURES})
    takes = [Take.of(HouseDay(**row)) for row in sums]
    return sorted(takes, key=lambda take: rules_order(take.rules))


def accuracy_of(player_ids: Iterable[int]) -> dict[int, dict[str, Accuracy]]:
    """For every id, by game: "classic" and "casino". A game without a decision is left out."""
    found: dict[int, dict[str, Accuracy]] = {player_id: {} for player_id in player_ids}
    for row in Standing.objects.filter(player__in=list(found), week=ALL_TIME, decisions__gt=0):
        found[row.player_id][row.game] = Accuracy(row.decisions, row.best)
    return found


def reviews_are_waiting() -> bool:
    return Part.objects.filter(is_reviewed=False).exists()
