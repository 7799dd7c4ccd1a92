import io
import json
from math import log

import pytest
from django.core.management import call_command
from django.http import QueryDict

from games.simulator.answer import answer
from games.simulator.forms import QuestionForm
from tests.simulator.test_page import ask, texts

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]


def dollars_in(text):
    return float(text.replace("$", "").replace(",", ""))


def test_the_figures_are_the_commands_in_the_unit_asked_for():
    page = ask(
        "player1=count&penetration=85&count=Zen&spread=0,0,0,5&unit=25&bankroll=10000&rounds=300"
    )
    line = '--rules {"name":"casino","penetration":85} --strategy chart --count zen --seed 1'
    line += " --spread 0,0,0,5 --rounds 300000 --bankroll 400 --json"
    call_command("simulate", *line.split(), stdout=(printed := io.StringIO()))
    found = json.loads(printed.getvalue())

    win, n0, score, risk, for_5, for_1 = texts(page, "#figures dd b")
    assert dollars_in(win) == pytest.approx(2500 * found["mean"], abs=0.01)
    assert dollars_in(n0.split()[0]) == pytest.approx(found["n0"], rel=0.005)
    assert (score, risk) == (f"{found['score']:.1f}", f"{found['risk_of_ruin']:.1%}")
    for bankroll, aim in ((for_5, 0.05), (for_1, 0.01)):
        expected = 10_000 * log(aim) / log(found["risk_of_ruin"])
        assert dollars_in(bankroll) == pytest.approx(expected, rel=0.005)
    assert "Sits out some rounds, by the Zen count" in page.text(".habits")
    assert page.soup.select_one("[name=count] [selected]").text == "Zen"
    top = found["by_true_count"][-1]
    assert f"+10 or more {top['share']:.1%}" in texts(page, "#by-count tr")
    assert any(
        row.startswith(f"+10 or more {top['edge']:+.2%}") for row in texts(page, "#by-count tr")
    )


def test_what_a_run_cannot_support_is_not_given():
    page = ask("player1=count&player2=dealer&penetration=50&spread=1,1,2&rounds=5")
    figures = texts(page, "#figures dd b")
    assert figures[1:6] == ["Run too short"] * 5
    assert figures[7:10] == ["Never", "None", "100%"]
    assert "+5 or more Too few rounds" in texts(page, "#by-count tr")


def outcomes(query):
    form = QuestionForm(QueryDict(f"player1=chart&player2=martingale&{query}"))
    assert form.is_valid(), form.errors
    return answer(form.question())


def test_doubling_wins_more_sessions_but_goes_broke_more_and_changes_no_odds():
    flat, doubler = outcomes("rounds=50&bankroll=1000")
    assert doubler.ahead.mean() > flat.ahead.mean() + 0.2
    assert doubler.broke.mean() > flat.broke.mean() + 0.05
    assert doubler.exact == pytest.approx(flat.exact * doubler.summary.mean_bet)
    assert (
        "doubles the bet after each loss, up to $1,000" in ask("player1=martingale&rounds=2").text()
    )


def test_a_limit_of_one_unit_leaves_no_room_to_double():
    flat, doubler = outcomes("rounds=20&unit=5&limit=9")
    assert doubler.results.tolist() == flat.results.tolist()
