"""Real threads, each on its own connection."""

from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from games.bank import services as bank
from games.blackjack import services as blackjack
from games.blackjack.state import blackjack_of
from games.common.names import NAME_TAKEN
from games.models import Table, User
from games.models.tokens import new_code
from games.rooms import clock
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.tables import services as tables
from games.tables.state import load_table
from tests.support.cast import (
    act,
    at_once,
    balance,
    new_player,
    own_table,
    set_balance,
    shared_table,
    step,
)

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("books_balance")]


@pytest.fixture
def five():
    return [new_player(f"player{number}") for number in range(5)]


def refusals(results):
    return [str(result) for result in results if isinstance(result, Refusal)]


def betting(table, player, amount):
    return partial(blackjack.bet, table, player, step(table, player), amount)


def test_five_bets_at_the_same_instant_all_count(five):
    table = shared_table(five[0], *five, rules="casino")
    assert refusals(at_once(*(betting(table, player, "2") for player in five))) == []
    assert [dealt_seat.bet for dealt_seat in blackjack_of(load_table(table)).seats] == [200] * 5


def test_one_of_two_gets_the_last_seat(five, ann):
    table = shared_table(ann, *five[:4])
    results = at_once(*(partial(tables.sit_down, table, player) for player in (five[4], ann)))
    assert refusals(results) == ["Every seat is taken. You can watch until one is free."]
    assert len(load_table(table).seats) == 5


def test_one_player_at_many_tables_cannot_overspend(ann, bob):
    rooms = [shared_table(ann, ann, bob, rules="casino") for _ in range(4)]
    assert len(refusals(at_once(*(betting(table, ann, "6") for table in rooms)))) == 3
    assert balance(ann) == 400


def test_two_players_seated_in_opposite_order_do_not_deadlock(ann, bob, stack_deck):
    rooms = [shared_table(ann, *order, rules="casino") for order in ((ann, bob), (bob, ann))]
    for _ in range(10):
        # Two blackjacks, so that each table's last bet pays both players.
        stack_deck("AS AH 9S KS KH 9H")
        stack_deck("AS AH 9S KS KH 9H")
        bets = [betting(table, player, "1") for table in rooms for player in (ann, bob)]
        assert refusals(at_once(*bets)) == []
    assert (balance(ann), balance(bob)) == (4000, 4000)


@pytest.mark.parametrize("milliseconds", [-1, 2, 5, 10, 50])
def test_a_move_that_races_the_clock_counts_once(ann, bob, stack_deck, milliseconds):
    stack_deck("TS TH 9S KS 9H 9D")
    table = shared_table(ann, ann, bob, rules="casino")
    act(table, ann, 1)
    act(table, bob, 1)
    hold = partial(blackjack.make_move, table, ann, step(table, ann), Move.HOLD)
    Table.objects.update(deadline=timezone.now() + timedelta(milliseconds=milliseconds))
    at_once(hold, clock.meet_deadlines, clock.meet_deadlines)
    moves = [(one.seat, one.move) for one in tables.visit(table).live.log.actions[2:]]
    assert moves == [(0, "hold")]


def test_loans_at_once_lend_once(ann):
    set_balance(ann, 0)
    copies = [User.objects.get().player for _ in range(4)]
    at_once(*(partial(bank.take_loan, player, new_code()) for player in copies))
    assert (balance(ann), ann.debt) == (500, 500)


def test_first_visits_at_once_make_one_table(ann):
    at_once(*[partial(own_table, ann)] * 4)
    assert Table.objects.count() == 1


def test_one_name_in_two_cases_at_once():
    results = at_once(partial(new_player, "Émile"), partial(new_player, "éMILE"))
    assert refusals(results) == [NAME_TAKEN]
