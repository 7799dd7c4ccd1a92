from datetime import timedelta

import pytest
from django.utils import timezone

from games.admin.totals.loans import tally_batch
from games.bank.services import reset_to, start_afresh, take_loan
from games.common.errors import Stale
from games.history.audit import mismatches
from games.learning.leaderboard.selectors import richest
from games.models import Reason
from games.models.tokens import new_code
from games.models.totals import BankDay, TallyMark
from games.rules.errors import Refusal
from tests.support.cast import act, own_table, set_balance, shared_table


def go_broke(player, left=40):
    set_balance(player, 0)
    take_loan(player, new_code())
    set_balance(player, left)


def seconds_to_monday():
    now = timezone.now()
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    return (midnight + timedelta(days=7 - now.weekday()) - now).total_seconds()


@pytest.mark.parametrize("path", ["/bank/", "/blackjack/", "/blackjack/casino/"])
def test_it_is_offered_with_the_loan_and_counts_once(ann, as_ann, books_balance, path):
    go_broke(ann)
    form = as_ann.open(path).form("Start afresh")
    for page in (as_ann.send(form), as_ann.send(form)):
        assert (page.path, page.balance, page.debt) == (path, 1000, 0)
    assert [loan.outstanding for loan in ann.loans.all()] == [0]
    assert as_ann.open("/stats/").text("#fresh-starts dd") == "1"


@pytest.mark.parametrize("back", ["//elsewhere.example/", "https://elsewhere.example/", "nowhere"])
def test_it_leads_back_only_to_this_site(ann, as_ann, back):
    go_broke(ann)
    as_ann.open("/bank/")
    assert as_ann.press("Start afresh", next=back).path == "/bank/"


def test_it_needs_a_debt_and_less_than_a_dollar(ann, as_ann, books_balance):
    set_balance(ann, 0)
    assert not as_ann.open("/bank/").offers("Start afresh")
    with pytest.raises(Refusal, match="when you owe money"):
        start_afresh(ann, new_code())
    go_broke(ann, left=100)
    with pytest.raises(Refusal, match="when you owe money"):
        start_afresh(ann, new_code())


def test_a_stake_on_a_table_stops_it(ann, bob, as_ann, books_balance):
    go_broke(ann, left=100)
    act(shared_table(ann, ann, bob, rules="casino"), ann, 1)
    assert not as_ann.open("/bank/").offers("Start afresh")
    with pytest.raises(Refusal, match="stake on a table"):
        start_afresh(ann, new_code())


def test_it_comes_back_on_monday_and_so_does_the_board(
    ann, as_ann, books_balance, wait, stack_deck
):
    stack_deck("TS 9H TD 8C")
    act(own_table(ann), ann, "deal", 1, "hold")
    go_broke(ann)
    start_afresh(ann, key := new_code())
    go_broke(ann)
    wait(seconds_to_monday() - 1)
    with pytest.raises(Refusal, match="again on Monday"):
        start_afresh(ann, new_code())
    assert "again on Monday" in as_ann.open("/bank/").text("#controls")
    board = richest(ann)
    assert (board.places, "off this board" in board.own) == ([], True)
    wait(1)
    assert [row.player for _, row in richest(ann).places] == [ann]
    with pytest.raises(Stale):
        start_afresh(ann, key)
    start_afresh(ann, new_code())
    assert (ann.balance, ann.debt) == (1000, 0)


def test_the_admins_totals_count_the_debt_as_written_off(ann, wait):
    go_broke(ann)
    start_afresh(ann, new_code())
    tally_batch(TallyMark())
    assert list(BankDay.objects.values_list("lent", "repaid", "forgiven")) == [(500, 0, 500)]


@pytest.mark.parametrize(
    ("left", "given", "times", "finding"),
    [
        (100, 1000, 1, "is not a fresh start by someone broke and in debt"),
        (0, 5000, 1, "starts afresh with the wrong balance"),
        (0, 1000, 2, "a second time in one week"),
    ],
)
def test_the_audit_catches_a_forged_one(ann, wait, left, given, times, finding):
    for _ in range(times):
        go_broke(ann, left)
        reset_to(ann, given, Reason.AFRESH, key=new_code())
    [found] = mismatches()
    assert finding in found
