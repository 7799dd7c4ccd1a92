"""The coach's totals for the whole site. They cover reviewed rounds only."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import pgettext

from games.models import Part
from games.models.reviews import ALL_TIME, Standing
from games.wording.reasons import share_right


class Accuracy(NamedTuple):
    """Over the player's own decisions that were made without a hint."""

    decisions: int
    best: int

    def __str__(self) -> str:
        if not self.decisions:
            return pgettext("accuracy, before any decision", "none yet")
        return share_right(self.best, self.decisions, digits=1)


def accuracy_of(player_ids: Iterable[int]) -> dict[int, dict[str, Accuracy]]:
    """For every id, by game: "classic" and "casino". A game without a decision is left out."""
    found: dict[int, dict[str, Accuracy]] = {player_id: {} for player_id in player_ids}
    for row in Standing.objects.filter(player__in=list(found), week=ALL_TIME, decisions__gt=0):
        found[row.player_id][row.game] = Accuracy(row.decisions, row.best)
    return found


def reviews_are_waiting() -> bool:
    return Part.objects.filter(is_reviewed=False).exists()
