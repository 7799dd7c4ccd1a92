"""What is shown at a match's end: the podium, skill against winnings, and a day's result."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.common.charts import CENTS, COUNT, Chart, Scale, Series, bar_chart
from games.common.site import site_settings
from games.matches import daily
from games.matches.results import MARK_SIGNS, marked_attempts
from games.matches.standings import Standing
from games.models import Match, MatchEntry
from games.wording.numbers import number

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


def skill_and_winnings(rows: Sequence[Standing], hands: int) -> dict[str, object]:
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
    x_labels = [(across(right), right) for right in labelled]
    return {"y_ticks": scale.ticks, "zero": scale.zero, "x_labels": x_labels, "dots": dots}


class DailyResult(NamedTuple):
    right: int
    hands: int
    streak: int
    comparison: str
    share_line: str
    chart: Chart


def daily_result(match: Match, entry: MatchEntry, site_address: str) -> DailyResult:
    assert match.day
    scores, hands = daily.scores_of(match), match.hand_count
    signs = "".join(
        MARK_SIGNS[attempt and attempt.mark] for attempt in marked_attempts(match, entry)
    )
    day = date_format(match.day, _("j M"))
    possible = range(hands + 1)
    chart = bar_chart(
        _("Everyone's scores for %(day)s") % {"day": day},
        list(map(str, possible)),
        [Series(_("Players"), [scores[right] for right in possible])],
        unit=COUNT,
        # Translators: how many hands were played correctly.
        heading=_("Hands right"),
    )
    below = sum(scores[right] for right in range(entry.right))
    comparison = _comparison(scores.total() - 1, below, scores[entry.right] - 1)
    share_line = f"{site_settings().name} {day} {signs} {entry.right}/{hands} {site_address}"
    return DailyResult(entry.right, hands, entry.streak, comparison, share_line, chart)


def _comparison(others: int, below: int, level: int) -> str:
    if not others:
        return _("You are the first to finish.")
    sentence = ngettext(
        "Of the one other player so far, you beat %(below)s and tied with %(level)s.",
        "Of the %(others)s others so far, you beat %(below)s and tied with %(level)s.",
        others,
    )
    return sentence % {"others": number(others), "below": number(below), "level": number(level)}
