"""Each function draws one chart for each player, all on the same scale."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import log10

import numpy as np
from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from games.coach.simulation.strategies import Strategy
from games.common.charts import (
    CENTS,
    COUNT,
    Band,
    Chart,
    Label,
    Series,
    bar_chart,
    line_chart,
    round_step,
)
from games.simulator.answer import FIRST_AVERAGE, Outcome, average_rounds, sample_rounds
from games.simulator.question import Question
from games.wording.numbers import number, short_dollars

# CSS classes, with their names.
AHEAD, BEHIND, BROKE = "ended-ahead", "ended-behind", "ended-broke"
ENDINGS = {
    AHEAD: pgettext_lazy("how a session ended", "Ahead"),
    BEHIND: pgettext_lazy("how a session ended", "Level or behind"),
    BROKE: pgettext_lazy("how a session ended", "Broke"),
}

_MOST_BARS = 30
# As a percentage of the width: any closer, and two labels could touch on a phone.
_LABEL_ROOM = 22


def signed(cents: float) -> str:
    return f"{'+' if cents > 0 else ''}{short_dollars(round(cents))}"


def sample_charts(question: Question, outcomes: Sequence[Outcome]) -> Iterator[Chart]:
    between = map(number, sample_rounds(question)[1:-1])
    last = _("Round %(number)s") % {"number": number(question.rounds)}
    labels = [pgettext("of a session, on a chart", "Start"), *between, last]
    span = [min(one.samples.min() for one in outcomes), max(one.samples.max() for one in outcomes)]
    for one in outcomes:
        series = [Series("", values) for values in one.samples.tolist()]
        chart = line_chart(one.style.title, labels, series, span=span)
        inks = np.where(one.broke, BROKE, np.where(one.ahead, AHEAD, BEHIND))[: len(series)]
        chart.lines = [line._replace(ink=ink) for line, ink in zip(chart.lines, inks, strict=True)]
        chart.legend = [(ink, str(name)) for ink, name in ENDINGS.items() if ink in inks]
        chart.columns = [_("Session"), _("Halfway"), _("At the end")]
        chart.rows = [
            [str(session), signed(values[(len(values) - 1) // 2]), signed(values[-1])]
            for session, values in enumerate(one.samples.tolist(), 1)
        ]
        yield chart


def result_charts(question: Question, outcomes: Sequence[Outcome]) -> Iterator[Chart]:
    """A bar holds its upper edge, so a session that ends level is not with those ahead."""
    finished = np.concatenate([[0, 1], *(one.results[~one.broke] for one in outcomes)])
    width = round(round_step(max(np.ptp(finished) / _MOST_BARS, question.unit)))
    edges = range((finished.min() - 1) // width * width, finished.max() + width, width)
    # Translators: a range of results, in dollars.
    between = _("Over %(low)s, up to %(high)s")
    labels = [between % {"low": signed(low), "high": signed(high)} for low, high in pairwise(edges)]
    inks = [AHEAD if low >= 0 else BEHIND for low in edges[:-1]]
    counts = [np.histogram(one.results[~one.broke] - 0.5, edges)[0].tolist() for one in outcomes]
    first = signed(edges[0])
    if any(one.broke.any() for one in outcomes):
        first = str(ENDINGS[BROKE])
        labels, inks = [first, *labels], [BROKE, *inks]
        counts = [[int(one.broke.sum()), *row] for one, row in zip(outcomes, counts, strict=True)]

    zero = 100 * inks.index(AHEAD) / len(inks)
    x_labels = [
        *([Label("0", "start", first)] if zero > _LABEL_ROOM else []),
        Label(f"{zero:.2f}", "middle", signed(0)),
        *([Label("100", "end", signed(edges[-1]))] if zero < 100 - _LABEL_ROOM else []),
    ]
    span = [max(map(max, counts))]
    for one, row in zip(outcomes, counts, strict=True):
        series = [Series(_("Sessions"), row)]
        chart = bar_chart(
            one.style.title, labels, series, unit=COUNT, heading=_("Result"), span=span
        )
        chart.bars = [bar._replace(ink=ink) for bar, ink in zip(chart.bars, inks, strict=True)]
        chart.legend = [(ink, str(name)) for ink, name in ENDINGS.items() if ink in inks]
        chart.x_labels = x_labels
        yield chart


def average_charts(question: Question, outcomes: Sequence[Outcome]) -> Iterator[Chart]:
    rounds = average_rounds(question)
    labels = list(map(number, rounds))
    drawn = [_average_lines(one, rounds.tolist(), question.unit) for one in outcomes]
    values = [value for series, _band in drawn for one in series for value in one.values]
    edges = [edge for _series, band in drawn if band for edge in (band.lows[0], band.highs[0])]
    span = [0, min(values), max(values), *edges]
    for one, (series, band) in zip(outcomes, drawn, strict=True):
        chart = line_chart(
            one.style.title, labels, series, band=band, unit=CENTS, heading=_("Rounds"), span=span
        )
        chart.x_labels = list(_powers_of_ten(question.all_rounds))
        chart.rows = chart.rows[::11]
        yield chart


def _average_lines(one: Outcome, rounds: list[int], unit: int) -> tuple[list[Series], Band | None]:
    # From units a round to cents for 100 rounds, as a loss of a third of a cent means little.
    scale = 100 * unit
    series = [Series(_("Average so far"), (one.averages * scale).tolist())]
    if one.exact is None or one.summary.std_dev is None:
        return series, None
    exact = one.exact * scale
    luck = 2 * one.summary.std_dev * scale / np.sqrt(rounds)
    name = (
        pgettext("an expected value", "Exact, for best play")
        if one.style.strategy is Strategy.CHART
        else pgettext("an expected value", "Exact")
    )
    band = Band(_("Usual luck"), (exact - luck).tolist(), (exact + luck).tolist())
    return [*series, Series(name, [exact] * len(rounds))], band


def _powers_of_ten(last: int) -> Iterator[Label]:
    yield Label("0", "start", f"{FIRST_AVERAGE}")
    for power in (1000, 10_000, 100_000):
        x = 100 * log10(power / FIRST_AVERAGE) / log10(last / FIRST_AVERAGE)
        if x < 100 - 1.5 * _LABEL_ROOM:
            yield Label(f"{x:.2f}", "middle", number(power))
    yield Label("100", "end", number(last))
