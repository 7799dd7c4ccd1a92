"""What someone sees once they have finished the daily hands."""

from typing import NamedTuple

from games.common.charts import COUNT, Chart, Series, bar_chart
from games.common.site import site_settings
from games.matches import daily
from games.matches.results import MARK_SIGNS, marked_attempts
from games.models import Match, MatchEntry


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
    day = f"{match.day.day} {match.day:%b}"
    possible = range(hands + 1)
    chart = bar_chart(
        f"Everyone's scores for {day}",
        list(map(str, possible)),
        [Series("Players", [scores[right] for right in possible])],
        unit=COUNT,
        heading="Hands right",
    )
    below = sum(scores[right] for right in range(entry.right))
    comparison = _comparison(scores.total() - 1, below, scores[entry.right] - 1)
    share_line = f"{site_settings().name} {day} {signs} {entry.right}/{hands} {site_address}"
    return DailyResult(entry.right, hands, entry.streak, comparison, share_line, chart)


def _comparison(others: int, below: int, level: int) -> str:
    if not others:
        return "You are the first to finish."
    who = f"the {others:,} others" if others > 1 else "the one other player"
    return f"Of {who} so far, you beat {below:,} and tied with {level:,}."
