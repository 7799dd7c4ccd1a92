"""A figure is rounded once, when it is shown, and to the nearest."""

from datetime import date

import pytest

from games.admin.stats.house import Take, takes_by_rules
from games.admin.stats.period import Period
from games.blackjack import podium
from games.coach.odds import move_values
from games.coach.returns import round_return
from games.coach.situation import situation
from games.learning.totals import Accuracy
from games.models import Round
from games.models.reviews import BlackjackTotal, Mistake, Review
from games.rules.money import signed_dollars
from games.rules.ruleset import CASINO
from games.tables.state import load_table
from tests.learning.play import play, review_all
from tests.support.cast import act, shared_table


@pytest.mark.parametrize(
    ("best", "decisions", "shown"),
    [
        (8, 9, "88.9%"),
        (1, 16, "6.3%"),
        (9, 9, "100%"),
        (0, 9, "0%"),
        (9999, 10_000, "over 99.9%"),
        (1, 10_000, "under 0.1%"),
    ],
)
def test_accuracy(best, decisions, shown):
    assert str(Accuracy(decisions, best)) == shown


@pytest.mark.parametrize(
    ("cents", "shown"),
    [
        (-0.33, "-$0.003"),
        (0.004, "+$0.00004"),
        (0.5, "+$0.01"),
        (-99.6, "-$1.00"),
        (-1e-9, "$0.00"),
    ],
)
def test_an_average_amount(cents, shown):
    assert signed_dollars(cents) == shown


def test_the_podiums_accuracy(ann, bob, stack_deck):
    table_key = shared_table(ann, ann, bob, rules="casino")
    stack_deck("TS KS 6D KH QH TC TD")
    for player, action in ((ann, 1), (bob, 1), (ann, "hold"), (bob, "hold")):
        act(table_key, player, action)
    review_all()
    Review.objects.update(decisions=9, best=8)
    assert {row.accuracy for row in podium.podium(load_table(table_key)).rows} == {"89%"}


def test_fractions_of_a_cent_add_up_at_the_smallest_bet(ann, as_ann, stack_deck):
    for _ in range(6):
        stack_deck("7S 4D 5H TC 9S TD")
        play(ann, "casino", 1, "draw")
    review = as_ann.open(Round.objects.latest("id").get_absolute_url()).text("#review")
    assert "Worth -$0.003 Mistakes -$0.01" in review
    review_all()
    total = BlackjackTotal.objects.get()
    assert total.worth == pytest.approx(600 * round_return(CASINO).optimal)
    assert Mistake.objects.get().cost == pytest.approx(-total.mistakes)
    values = move_values(situation(CASINO, [5, 7], 4))
    cost = 6 * (values["hold"] - values["draw"])
    assert total.mistakes == pytest.approx(-100 * cost)
    assert f"Worth -$0.02 Mistakes -${cost:.2f}" in as_ann.open("/stats/").text("#casino")
    [take] = takes_by_rules(Period(date.min, date.max)).values()
    assert take.mean == pytest.approx(-total.worth - total.mistakes)


def test_the_houses_band_is_rounded_after_it_is_added_up():
    day = Take(mean=0.3, variance=(0.4 / 1.96) ** 2 / 2)
    both = day.plus(day)
    assert (both.expected, both.low, both.high) == (1, 0, 1)
