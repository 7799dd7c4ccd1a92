"""What is shown at a match's end: the podium, and skill against winnings."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import ngettext

from games.common.charts import CENTS, Scale
from games.matches.standings import Standing

PODIUM_PLACES = 3
NAMES_ON_A_STEP = 12
MOST_LABELS = 11


class PodiumStep(NamedTuple):
    place: int
    names: tuple[str, ...]
    # How many more share it.
    others: int
    score: str


class Dot(NamedTuple):
    row: Standing
    x: str
    y: str
    # Where a house player's name goes.
    anchor: str


class Scatter(NamedTuple):
    y_ticks: list[tuple[str, str]]
    zero: str
    # Each one's position and text.
    x_labels: list[tuple[str, int]]
    dots: list[Dot]


def podium(ranked: Sequence[Standing]) -> list[PodiumStep]:
    """Nobody stands on it without having finished a hand."""
    placed = (row for row in ranked if row.place <= PODIUM_PLACES and row.score.played)
    steps = []
    for place, sharing in groupby(placed, lambda row: row.place):
        rows = list(sharing)
        names = tuple(row.name for row in rows[:NAMES_ON_A_STEP])
        right = rows[0].score.right
        # Translators: how many hands someone played correctly.
        score = ngettext("%(right)s right", "%(right)s right", right) % {"right": right}
        steps.append(PodiumStep(place, names, len(rows) - len(names), score))
    return steps


def skill_and_winnings(rows: Sequence[Standing], hands: int) -> Scatter:
    scale = Scale([0, *(row.score.net for row in rows)], CENTS)

    def across(right: int) -> str:
        return f"{100 * (right + 0.5) / (hands + 1):.1f}"

    dots = [
        Dot(
            row,
            across(row.score.right),
            f"{scale.y(row.score.net):.1f}",
            "end" if 2 * row.score.right > hands else "start",
        )
        for row in rows
    ]
    labelled = range(0, hands + 1, 1 + hands // MOST_LABELS)
    return Scatter(scale.ticks, scale.zero, [(across(right), right) for right in labelled], dots)
