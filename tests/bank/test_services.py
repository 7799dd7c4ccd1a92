import pytest
from django.db import IntegrityError, transaction

from games.bank.selectors import loan_offer
from games.bank.services import repay, take_loan
from games.common.errors import Stale
from games.models import Player
from games.models.tokens import new_code
from games.rules.errors import Refusal
from tests.support.cast import act, balance, own_table, set_balance, shared_table

pytestmark = pytest.mark.usefixtures("books_balance")


def borrow_twice(player):
    for _ in range(2):
        set_balance(player, 99)
        take_loan(player, new_code())


def test_a_loan_needs_less_than_a_dollar(ann):
    set_balance(ann, 100)
    with pytest.raises(Refusal, match="less than"):
        take_loan(ann, new_code())
    borrow_twice(ann)
    assert (balance(ann), ann.debt, ann.net_worth) == (599, 1000, -401)


def test_a_loan_form_works_once_even_when_broke_again(ann):
    key = new_code()
    set_balance(ann, 0)
    take_loan(ann, key)
    set_balance(ann, 0)
    with pytest.raises(Stale):
        take_loan(ann, key)
    assert ann.loans.count() == 1


def test_a_stake_on_any_table_stops_a_loan(ann, bob):
    table = shared_table(ann, ann, bob, rules="casino")
    act(table, ann, 10)
    with pytest.raises(Refusal, match="stake on a table"):
        take_loan(ann, new_code())
    assert loan_offer(ann).blocked_at == f"/t/{table.code}/"


def test_a_hand_with_no_bet_yet_does_not_stop_a_loan(ann):
    act(own_table(ann), ann, "deal")
    set_balance(ann, 0)
    take_loan(ann, new_code())
    assert balance(ann) == 500


def test_the_oldest_loan_is_paid_first_and_a_form_pays_once(ann):
    borrow_twice(ann)
    key = new_code()
    repay(ann, 550, key)
    with pytest.raises(Stale):
        repay(ann, 10, key)
    assert [loan.outstanding for loan in ann.loans.order_by("id")] == [0, 450]
    assert (balance(ann), ann.debt) == (49, 450)


@pytest.mark.parametrize(("cents", "cause"), [(600, "your balance"), (1001, "your debt")])
def test_repaying_too_much(ann, cents, cause):
    borrow_twice(ann)
    with pytest.raises(Refusal, match=cause):
        repay(ann, cents, new_code())


def test_the_database_refuses_a_negative_balance(ann):
    with pytest.raises(IntegrityError), transaction.atomic():
        Player.objects.update(balance=-1)


def test_a_repayment_is_read_as_the_page_writes_it(ann, as_ann, settings):
    settings.LANGUAGES = [("de", "Deutsch")]
    set_balance(ann, 0)
    take_loan(ann, new_code())
    as_ann.language = "de"
    page = as_ann.open("/bank/")
    form, debt = page.form_of(page.soup.select_one("#amount ~ button")), page.debt
    assert form.fields["amount"] == f"{debt // 100},00"
    ambiguous = as_ann.send(form, amount="1,000")
    assert "1000" in ambiguous.text("#notice")
    assert ambiguous.debt == debt
    assert as_ann.send(form, amount="2,50").debt == debt - 250
