import io
import json
import re
from urllib.parse import urlencode

import numpy as np
import pytest
from django.core.management import call_command
from django.http import QueryDict

from games.coach.simulation.sessions import balances
from games.server.limits import policy
from games.server.limits.callers import Caller
from games.server.limits.middleware import ANY_REQUEST
from games.simulator import answer
from games.simulator.forms import QuestionForm
from games.simulator.question import MOST_ROUNDS
from games.simulator.views import LESSONS
from tests.support.visitor import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]

SMALL = "player1=chart&rounds=20&bankroll=50"


def ask(query=""):
    return Visitor().open(f"/simulate/?{query}")


def texts(page, selector):
    return [" ".join(one.text.split()) for one in page.soup.select(selector)]


def test_the_default_question_needs_no_account_and_its_pictures_agree():
    page = ask()
    assert "1,000 sessions" in page.text()
    assert len(page.soup.select("#samples polyline")) == 30
    says = texts(page, "#average .says")
    exact = [re.search(r"a loss of \$([\d.]+)\.$", one)[1] for one in says]
    assert exact[:2] == ["3.30", "56.76"]
    for sentence, loss in zip(says, exact, strict=True):
        assert float(re.search(r"lost \$([\d.]+) ", sentence)[1]) == pytest.approx(
            float(loss), abs=7.5
        )

    for shares, figure in zip(
        texts(page, ".shares"), page.soup.select("#results figure"), strict=True
    ):
        sessions = {"ended-ahead": 0, "ended-behind": 0, "ended-broke": 0}
        for bar in figure.select(".chart-plot rect"):
            sessions[bar["class"][0]] += int(bar.title.text.split()[-1])
        ahead, behind, broke = sessions.values()
        assert ahead + behind + broke == 1000
        assert f"{ahead} ended ahead and {broke} went broke" in shares
        assert f"Ahead {ahead / 10:.0f}%" in shares
    for section in ("#samples", "#results", "#average"):
        assert len(set(texts(page, f"{section} .chart-axis"))) == 1, "one scale for all three"


def test_the_address_holds_the_whole_question(client):
    first = ask(f"{SMALL}&preset=european&seed=a+%26+<b>")
    assert "European rules" in first.text()
    assert "The seed is a & <b>." in first.text()
    answer.answer.cache_clear()
    as_sent = urlencode(first.form("Play it out").fields)
    assert texts(ask(as_sent), ".says") == texts(first, ".says")

    for more in ("again=", "seed=+"):
        address = client.get(f"/simulate/?{as_sent}&{more}").url
        assert re.search(r"seed=[\da-f]{8}\b", address)
        assert "again" not in address
        again = Visitor().open(address)
        assert "European rules" in again.text()
        assert texts(again, ".says") != texts(first, ".says")


def test_a_counter_gets_what_the_command_gets():
    page = ask("player1=indices&player2=indices&penetration=75&spread=1-2-8&rounds=100&seed=x")
    line = '--rules {"name":"casino","penetration":75} --strategy indices --spread 1,2,8 --seed x'
    call_command("simulate", *line.split(), "--json", stdout=(printed := io.StringIO()))
    [says] = texts(page, "#average .says")
    assert f"${abs(json.loads(printed.getvalue())['mean']) * 1000:.2f} on average, give or" in says
    assert "from $10 to $80" in page.text()
    assert "no exact value is known" in page.text()


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("player1=indices&spread=2", "So none is made here"),
        ("player1=chart&penetration=50&spread=1,2", "the spread is not used"),
        ("player1=dealer&rules=classic&rounds=1&bankroll=10", "1 round or on going broke"),
        ("player1=dealer&rounds=3&bankroll=$1,000.00", "and 0 went broke"),
    ],
)
def test_an_odd_question_is_answered_and_explained(query, said):
    assert said in ask(f"rounds=3&{query}").text()


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("spread=1,2", "needs a lasting shoe"),
        ("player2=count", "needs a lasting shoe"),
        ("player1=count&rules=classic&penetration=75", "Under Casino rules"),
        ("spread=1-10&penetration=75", "when to raise"),
        ("rounds=10001", "from 1 to 10,000"),
        ("rounds=", "from 1 to 10,000"),
        ("bankroll=9.99", "bankroll must cover one unit, which is $10"),
        ("bankroll=lots", "A bankroll is from one unit to $1,000,000. That is not a number"),
        ("unit=0", "A unit is from $1 to $10,000."),
        ("unit=10001", "A unit is from $1 to $10,000."),
        ("unit=500", "bankroll must cover one unit, which is $500"),
        ("limit=5", "limit must allow one unit"),
        ("count=ko", 'There is no count "ko"'),
        ("spread=0,0&penetration=75", "A spread needs at least one bet"),
        ("bankroll=1000001", "to $1,000,000"),
        ("seed=" + "x" * 41, "at most 40"),
        ("player1=optimal", "optimal is not one of"),
        ("decks=3", "3 is not one of"),
    ],
)
def test_a_question_that_cannot_be_answered_keeps_its_form(query, cause):
    page = ask(query)
    assert cause in page.text(".error")
    assert all(
        one.has_attr("open") for one in page.soup.select_one(".error").find_parents("details")
    )
    assert not page.soup.select(".chart")


@pytest.mark.parametrize(
    "query", [*dict(LESSONS).values(), "rounds=1", "rounds=1001", "rounds=9999"]
)
def test_every_question_is_bounded(query):
    form = QuestionForm(QueryDict(query))
    assert form.is_valid(), form.errors
    assert form.question().sessions >= 100
    assert form.question().all_rounds <= MOST_ROUNDS


def test_a_session_bets_only_what_is_left_and_stops_when_broke():
    wins = np.array([[-1, 1.5, -2], [1, -1, 1], [-1, -2, 1], [1, 1, 1]])
    bets = np.array([[4, 1, 1], [4, 1, 1], [4, 1, 1], [1, 1, 1]])
    assert balances(wins, bets, 55, 10).T.tolist() == [
        [55, 15, 25, 5, 5],
        [55, 70, 60, 40, 50],
        [55, 35, 45, 55, 65],
    ]
    on_credit = balances(wins[:, 2:], bets[:, 2:], 10, 10)
    assert on_credit.ravel().tolist() == [10, -10, -10, -10, -10]


def test_neither_a_repeated_question_nor_a_refused_one_is_played(rate_limits, monkeypatch):
    assert ask(f"{SMALL}&seed=first").status == 200
    monkeypatch.delattr(answer, "play_many_shoes")
    assert ask(f"{SMALL}&seed=first").status == 200
    while not policy.admit(ANY_REQUEST["simulate"], Caller.at("127.0.0.1", "")):
        pass
    assert ask(f"{SMALL}&seed=second").status == 429
