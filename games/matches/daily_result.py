"""What someone sees once they have finished the daily hands."""

from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.common.charts import COUNT, Chart, Series, bar_chart
from games.common.site import site_settings
from games.matches import daily
from games.matches.results import MARK_SIGNS, marked_attempts
from games.models import Match, MatchEntry
from games.wording.numbers import number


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
