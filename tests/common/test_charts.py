import pytest
from django.template.loader import render_to_string

from games.common.charts import COUNT, Band, Series, Unit, bar_chart, line_chart
from tests.support.visitor import Page

SHARE = Unit(lambda share: f"{share:.1%}", lambda share: f"{share * 100:.4g}%", 0.001)


def drawn(chart):
    return Page(render_to_string("common/chart.html", {"chart": chart}))


def ticks(chart):
    return [text for text, _ in chart.y_ticks]


def test_a_line_and_its_band_share_one_round_axis_and_one_table():
    band = Band("Likely", [-100, -200], [100, 150])
    chart = line_chart("Take", ["Mon", "Tue"], [Series("Actual", [0, 200])], band=band)
    assert ticks(chart) == ["$2", "$1", "$0", "-$1", "-$2"]
    assert chart.lines[0].points == "0,50 100,0"
    assert chart.band == "0,25 100,12.5 100,100 0,75"
    page = drawn(chart)
    assert page.text(".chart-legend") == "Actual Likely"
    assert [cell.text.strip() for cell in page.soup.select("tbody td")][3:] == [
        "$2.00",
        "-$2.00",
        "$1.50",
    ]
    assert not page.soup.select("[style]")


def test_a_negative_bar_hangs_from_zero():
    chart = bar_chart("Parts", ["Worth", "Luck"], [Series("Amount", [300, -100])])
    up, down = chart.bars
    assert (up.y, up.height, chart.zero) == ("0", "75", "75")
    assert (down.y, down.height, down.ink) == ("75", "25", "chart-below")


@pytest.mark.parametrize("draw", [line_chart, bar_chart])
@pytest.mark.parametrize("values", [[0], [1000], [7, 7, 7], [-3, -3], [1, 10**15], range(400)])
def test_any_values_get_an_axis_with_distinct_ticks(draw, values):
    chart = draw("Rounds", [str(n) for n in values], [Series("Rounds", values)], unit=COUNT)
    assert 2 <= len(set(ticks(chart))) == len(chart.y_ticks) <= 7
    assert 1 <= len(chart.x_labels) <= 3


def test_shares_are_percentages():
    chart = line_chart("Accuracy", ["a", "b"], [Series("Best", [0.8, 1.0])], unit=SHARE)
    assert ticks(chart) == ["100%", "95%", "90%", "85%", "80%"]


@pytest.mark.parametrize("draw", [line_chart, bar_chart])
def test_an_empty_chart_says_so(draw):
    assert "nothing to draw" in drawn(draw("Take", [], [Series("Actual", [])])).text()
