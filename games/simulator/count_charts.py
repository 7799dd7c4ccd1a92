"""For a lasting shoe: how often each true count comes, and the edge there."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.coach.simulation.by_count import FURTHEST, AtCount
from games.common.charts import Chart, Label, Series, Unit, bar_chart
from games.simulator.answer import Outcome
from games.simulator.question import Question
from games.wording.numbers import percent, signed_count

_SHARE = Unit(partial(percent, spec=".1f"), partial(percent, spec=".3g"), 0.001)
_EDGE = _SHARE._replace(in_table=partial(percent, spec="+.2f"))


class CountCharts(NamedTuple):
    shares: Chart
    edges: Chart
    says: str


def count_charts(question: Question, outcome: Outcome, everyone: Sequence[Outcome]) -> CountCharts:
    """The scales fit `everyone`, so that players side by side can be compared."""
    rows, all_rows = outcome.by_count, [row for other in everyone for row in other.by_count]
    labels = [_label(row.true_count, FURTHEST * question.system.level) for row in rows]
    shares = bar_chart(
        pgettext("a true count", "How often it comes"),
        labels,
        [Series(_("Share of rounds"), [row.share for row in rows])],
        unit=_SHARE,
        heading=_("True count"),
        span=[row.share for row in all_rows],
    )
    edges = bar_chart(
        pgettext("a true count", "The player's edge there"),
        labels,
        [
            Series(
                pgettext("the player's advantage", "Edge"),
                [row.edge if row.is_clear else 0 for row in rows],
            )
        ],
        unit=_EDGE,
        heading=_("True count"),
        span=[row.edge for row in all_rows if row.is_clear],
    )
    edges.bars = [bar for bar, row in zip(edges.bars, rows, strict=True) if row.is_clear]
    edges.columns.append(_("Standard error"))
    for cells, row in zip(edges.rows, rows, strict=True):
        cells[1:] = (
            [cells[1], percent(row.std_error or 0, ".2f")]
            if row.is_clear
            else [_("Too few rounds"), ""]
        )
    zero = 100 * ([row.true_count for row in rows].index(0) + 0.5) / len(rows)
    shares.x_labels = edges.x_labels = [
        Label("0", "start", labels[0]),
        Label(f"{zero:.2f}", "middle", "0"),
        Label("100", "end", labels[-1]),
    ]
    return CountCharts(shares, edges, _about(rows))


def _label(count: int, end: int) -> str:
    signed = signed_count(count)
    if count == -end:
        return _("%(count)s or less") % {"count": signed}
    return _("%(count)s or more") % {"count": signed} if count == end else signed


def _about(rows: Sequence[AtCount]) -> str:
    errors = [2 * (row.std_error or 0) for row in rows if row.is_clear]
    says = _(
        "Luck can move an edge by %(least)s at the commonest count, and by %(most)s at the rarest."
    )
    says %= {"least": percent(min(errors), ".1f"), "most": percent(max(errors), ".1f")}
    if len(errors) < len(rows):
        says += " " + _("A count with no bar came too seldom in this run to show an edge.")
    return says
