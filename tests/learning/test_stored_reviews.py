import time
from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.db.models import Sum
from django.utils import timezone

from games.admin.stats.house import running_takes, takes_by_rules
from games.admin.stats.period import Period
from games.blackjack.state import blackjack_of
from games.coach.returns import round_return
from games.learning.reviews import services as reviews
from games.learning.totals import Accuracy, accuracy_of
from games.models import Part, Round
from games.models.reviews import BlackjackTotal, Mistake, NetWorthDay, Review, Weakness
from games.rules.ruleset import CASINO, CLASSIC
from tests.learning.play import ELEVEN, SIXTEEN, play, review_all
from tests.support.cast import act, at_once, balance, leave, own_table, set_balance, shared_table

IDLE_LIMIT = "idle_in_transaction_session_timeout"


def hold_many(player, game, rounds):
    set_balance(player, 100_000)
    table_key = own_table(player, game)
    for number in range(rounds):
        state = play(player, game, 1 + number % 7)
        while state.live:
            state = act(
                table_key, player, "decline" if blackjack_of(state).phase == "insurance" else "hold"
            )


def today():
    return timezone.now().date()


def test_a_mistake_is_stored_once_with_its_cost(ann, stack_deck):
    for _ in range(2):
        stack_deck(ELEVEN)
        play(ann, "casino", 2, "draw", "hold")
    assert not Review.objects.exists()
    review_all()
    review_all()

    total, mistake = BlackjackTotal.objects.get(), Mistake.objects.get()
    assert (total.rounds, total.won, total.net, total.worth) == (
        2,
        2,
        400,
        pytest.approx(-1.3, abs=0.05),
    )
    assert (mistake.key, mistake.chosen, mistake.best) == ("hard:11:6", "draw", "double")
    assert (mistake.times, round(mistake.cost), total.mistakes) == (2, 137, -mistake.cost)
    assert mistake.round_code == Round.objects.latest("id").code
    assert Weakness.objects.get().owed == 4
    assert accuracy_of([ann.pk, 0]) == {ann.pk: {"casino": Accuracy(4, 2)}, 0: {}}


def test_the_totals_match_the_bankroll_and_keep_the_games_apart(ann):
    nets = {}
    for game in ("classic", "casino"):
        hold_many(ann, game, 25)
        nets[game] = balance(ann) - 100_000
    assert reviews.review_waiting(), "Fifty rounds are more than one batch."
    review_all()

    takes = takes_by_rules(Period(today(), today()))
    assert list(takes) == [CLASSIC, CASINO]
    classic, casino = takes.values()
    assert (classic.bets, classic.actual) == (25, -nets["classic"])
    assert (casino.bets, casino.actual) == (25, -nets["casino"])
    stored = Review.objects.filter(game="casino").aggregate(w=Sum("worth"), m=Sum("mistakes"))
    assert casino.mean == pytest.approx(-stored["w"] - stored["m"])
    running = running_takes(Period(today(), today()))
    for rules, take in takes.items():
        assert running[rules.name] == {today(): take}
    assert takes_by_rules(Period(date.min, today() - timedelta(days=1))) == {}


def test_a_move_that_was_out_of_reach_is_not_held_against_the_player(ann, stack_deck):
    stack_deck(ELEVEN)
    play(ann, "casino", 10, "draw", "hold")
    review_all()
    assert accuracy_of([ann.pk])[ann.pk]["casino"] == Accuracy(2, 2)


def test_at_a_shared_table_only_own_choices_count(ann, bob, stack_deck):
    table_key = shared_table(ann, ann, bob, rules="casino")
    stack_deck("TS 5S 6D KH 6H TC TD")
    act(table_key, ann, 1)
    act(table_key, bob, 3)
    act(table_key, ann, "hold")
    leave(table_key, bob)
    review_all()
    assert accuracy_of([ann.pk, bob.pk]) == {ann.pk: {"casino": Accuracy(1, 1)}, bob.pk: {}}
    [take] = takes_by_rules(Period(today(), today())).values()
    assert take.variance == pytest.approx(400**2 * round_return(CASINO).variance)


def test_sitting_out_is_no_round_played(ann, bob):
    table_key = shared_table(ann, ann, bob)
    act(table_key, ann, "deal")
    act(table_key, bob, "deal")
    for player in (ann, bob):
        leave(table_key, player)
    review_all()
    assert Part.objects.filter(is_reviewed=True).count() == 2
    assert not BlackjackTotal.objects.exists()


@pytest.mark.parametrize(
    "damage", [{"actions": [{"seat": "?"}]}, {"rules": []}, {"server_seed": "0" * 64}]
)
def test_a_damaged_round_does_not_block_the_rest(ann, damage, caplog):
    hold_many(ann, "classic", 3)
    first = Round.objects.earliest("id")
    Round.objects.filter(pk=first.pk).update(**damage)
    review_all()
    assert BlackjackTotal.objects.get().rounds == 2
    assert Review.objects.get(is_damaged=True).part.round == first
    assert first.code in caplog.text


def test_a_crash_while_storing_leaves_the_batch_for_next_time(ann, monkeypatch):
    hold_many(ann, "classic", 3)
    add = reviews.add_to_totals

    def add_and_crash(rows):
        add(rows)
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(reviews, "add_to_totals", add_and_crash)
        with pytest.raises(SystemExit):
            reviews.review_waiting()
    assert not BlackjackTotal.objects.exists()
    review_all()
    assert BlackjackTotal.objects.get().rounds == 3


@pytest.mark.django_db(transaction=True)
def test_rival_reviewers_count_each_round_once_and_hold_up_no_move(ann, monkeypatch):
    hold_many(ann, "classic", 60)
    judge, in_transaction = reviews.blackjack_review, []

    def watched(part):
        in_transaction.append(connection.in_atomic_block)
        return judge(part)

    monkeypatch.setattr(reviews, "blackjack_review", watched)
    at_once(*[review_all] * 4)
    review_all()
    total = BlackjackTotal.objects.get()
    assert (total.rounds, total.net) == (60, balance(ann) - 100_000)
    if connection.vendor == "sqlite":
        assert not any(in_transaction), "A transaction there has the whole database."
    else:
        assert len(in_transaction) == 60, "They share the rounds out."


def test_a_late_review_records_each_days_own_net_worth(ann, stack_deck):
    for day in (1, 1, 3):
        with time_machine.travel(datetime(2026, 3, day, 12, tzinfo=UTC)):
            stack_deck(SIXTEEN)
            play(ann, "classic", 1, "hold")
    review_all()
    days = NetWorthDay.objects.order_by("day").values_list("day__day", "net_worth")
    assert list(days) == [(1, 800), (3, 700)]


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_a_review_may_outlast_the_limit_on_idle_transactions(ann, monkeypatch):
    hold_many(ann, "classic", 1)
    judge, add, limits = reviews.blackjack_review, reviews.add_to_totals, []

    def slow_judge(part):
        time.sleep(1.5)
        return judge(part)

    def watched_add(rows):
        limits.append(connection.connection.execute(f"SHOW {IDLE_LIMIT}").fetchone()[0])
        add(rows)

    monkeypatch.setattr(reviews, "blackjack_review", slow_judge)
    monkeypatch.setattr(reviews, "add_to_totals", watched_add)
    connection.connection.execute(f"SET {IDLE_LIMIT} = '1s'")
    try:
        review_all()
    finally:
        connection.close()
    assert BlackjackTotal.objects.get().rounds == 1
    assert limits == ["1s"], "The totals are locked under the usual limit."
