"""Charts for `common/chart.html`, which needs only `css/common/charts.css`.

Positions are percentages of the plot, and text is never scaled, so a chart reads at any width.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, floor, log10
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from games.wording.numbers import dollars, number, short_dollars

Y_STEPS = 5
# With more points than this, a line is drawn without its dots.
MOST_DOTS = 24
# With more bars than this, only the first, middle and last are named.
MOST_NAMED_BARS = 7

_SHORT_FORMS = {
    1e12: pgettext_lazy("millions of millions, on a chart's axis", "%(number)sT"),
    1e9: pgettext_lazy("thousands of millions, on a chart's axis", "%(number)sB"),
    1e6: pgettext_lazy("millions, on a chart's axis", "%(number)sM"),
    1e3: pgettext_lazy("thousands, on a chart's axis", "%(number)sk"),
}


class Unit(NamedTuple):
    """How a value is written in the table and on the axis, and the axis's smallest step."""

    in_table: Callable[[float], str]
    on_axis: Callable[[float], str]
    least_step: float


def _shortened(value: float) -> str:
    for size, pattern in _SHORT_FORMS.items():
        if abs(value) >= 10 * size:
            return pattern % {"number": number(value / size, ",.6g")}
    return number(value, ",.6g")


def _axis_dollars(cents: float) -> str:
    if abs(cents) < 1_000_000:
        return short_dollars(round(cents))
    blanks = {"sign": "-" if cents < 0 else "", "amount": _shortened(abs(cents) / 100)}
    return pgettext("money", "%(sign)s$%(amount)s") % blanks


CENTS = Unit(lambda cents: dollars(round(cents)), _axis_dollars, 1)
COUNT = Unit(lambda count: number(round(count)), _shortened, 1)


class Series(NamedTuple):
    name: str
    values: Sequence[float]


class Band(NamedTuple):
    name: str
    lows: Sequence[float]
    highs: Sequence[float]


class Line(NamedTuple):
    points: str
    dots: list[tuple[str, str]]
    # A CSS class.
    ink: str


class Bar(NamedTuple):
    x: str
    y: str
    width: str
    height: str
    # A CSS class.
    ink: str
    tip: str


class Label(NamedTuple):
    x: str
    anchor: str
    text: str


@dataclass(slots=True)
class Chart:
    title: str
    # Top first, and evenly spaced: each one's text and height.
    y_ticks: list[tuple[str, str]]
    x_labels: list[Label]
    # Each entry's CSS class and name.
    legend: list[tuple[str, str]]
    columns: list[str]
    rows: list[list[str]]
    zero: str = ""
    band: str = ""
    lines: list[Line] = field(default_factory=list)
    bars: list[Bar] = field(default_factory=list)


def round_step(least: float) -> float:
    """The next of 1, 2, 5, 10, 20 and so on."""
    power = 10.0 ** floor(log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


class Scale:
    """A vertical axis that ends on round numbers."""

    def __init__(self, values: Sequence[float], unit: Unit) -> None:
        low, high = min(values, default=0), max(values, default=0)
        step = round_step(max((high - low or abs(high)) / Y_STEPS, unit.least_step))
        first, last = floor(round(low / step, 9)), ceil(round(high / step, 9))
        if first == last:
            first, last = first - (first != 0), last + 1
        self._low, self._high = first * step, last * step
        steps = [index * step for index in range(last, first - 1, -1)]
        self.ticks = [(unit.on_axis(value), _short(self.y(value))) for value in steps]
        self.zero = _short(self.y(0)) if first <= 0 <= last else ""

    def y(self, value: float) -> float:
        return 100 * (self._high - value) / (self._high - self._low)


def line_chart(
    title: str,
    labels: Sequence[str],
    series: Sequence[Series],
    *,
    band: Band | None = None,
    unit: Unit = CENTS,
    heading: str = "",
    span: Sequence[float] = (),
) -> Chart:
    """Up to four series, each with a value for every label. Labels are evenly spaced.

    The axis also covers `span`, so that charts side by side can share one.
    """
    edges = []
    if band:
        edges = [
            # Translators: this and the next head the lowest and the highest figures of a range.
            Series(_("%(range)s: from") % {"range": band.name}, band.lows),
            Series(_("%(range)s: to") % {"range": band.name}, band.highs),
        ]
    scale = Scale([*span, *(value for one in (*series, *edges) for value in one.values)], unit)
    last = len(labels) - 1
    xs = [100 * index / last if last else 50 for index in range(len(labels))]

    def places(values: Sequence[float]) -> list[tuple[str, str]]:
        return [(_short(x), _short(scale.y(value))) for x, value in zip(xs, values, strict=True)]

    chart = _frame(title, heading, labels, [*series, *edges], scale, unit)
    chart.x_labels = _ends_and_middle(labels, xs)
    for one, (ink, _name) in zip(series, _legend(series), strict=True):
        dots = places(one.values)
        chart.lines.append(Line(_joined(dots), dots if len(dots) <= MOST_DOTS else [], ink))
    if len(series) > 1 or band:
        chart.legend = _legend(series)
    if band:
        chart.band = _joined([*places(band.highs), *places(band.lows)[::-1]])
        chart.legend.append(("chart-band", band.name))
    return chart


def bar_chart(
    title: str,
    labels: Sequence[str],
    series: Sequence[Series],
    *,
    unit: Unit = CENTS,
    heading: str = "",
    span: Sequence[float] = (),
) -> Chart:
    """Several series stand side by side. A lone one is coloured by its sign."""
    scale = Scale([0, *span, *(value for one in series for value in one.values)], unit)
    slot = 100 / max(len(labels), 1)
    width = min(0.7 * slot, 18) / len(series)
    middles = [slot * (index + 0.5) for index in range(len(labels))]

    chart = _frame(title, heading, labels, series, scale, unit)
    if len(labels) <= MOST_NAMED_BARS:
        named = zip(middles, labels, strict=True)
        chart.x_labels = [Label(_short(x), "middle", text) for x, text in named]
    else:
        chart.x_labels = _ends_and_middle(labels, [0, *middles[1:-1], 100])
    if len(series) > 1:
        chart.legend = _legend(series)
    for place, one in enumerate(series):
        for middle, label, value in zip(middles, labels, one.values, strict=True):
            top, bottom = sorted([scale.y(value), scale.y(0)])
            x = middle + width * (place - len(series) / 2)
            ink = "chart-below" if value < 0 and len(series) == 1 else f"chart-ink-{place}"
            tip = f"{label}, {one.name}: {unit.in_table(value)}"
            box = _short(x), _short(top), _short(width), _short(bottom - top)
            chart.bars.append(Bar(*box, ink, tip))
    return chart


def _frame(
    title: str,
    heading: str,
    labels: Sequence[str],
    series: Sequence[Series],
    scale: Scale,
    unit: Unit,
) -> Chart:
    rows = [
        [label, *map(unit.in_table, values)]
        for label, *values in zip(labels, *(one.values for one in series), strict=True)
    ]
    columns = [heading or _("Day"), *(one.name for one in series)]
    return Chart(title, scale.ticks, [], [], columns, rows, scale.zero)


def _legend(series: Sequence[Series]) -> list[tuple[str, str]]:
    return [(f"chart-ink-{place}", one.name) for place, one in enumerate(series)]


def _ends_and_middle(labels: Sequence[str], xs: Sequence[float]) -> list[Label]:
    """Three labels are all that is sure to fit on a phone."""
    last = len(labels) - 1
    anchors = {0: "start", last: "end"} if last > 0 else {}
    if last >= 0 and (last % 2 == 0 or last > 6):
        anchors[last // 2] = "middle"
    return [Label(_short(xs[index]), anchors[index], labels[index]) for index in sorted(anchors)]


def _joined(places: Sequence[tuple[str, str]]) -> str:
    return " ".join(f"{x},{y}" for x, y in places)


def _short(percent: float) -> str:
    return f"{round(percent, 2):g}"
