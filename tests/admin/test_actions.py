import pytest
from django.contrib.admin.models import LogEntry

from games.admin.actions import money, people, rooms
from games.admin.actions.staff_action import StaffAction
from games.bank import services as bank
from games.models import ChatMessage, Loan, Reason, Round, Seat, SignIn, Table, User
from games.models.tokens import new_code
from games.rules.errors import Refusal
from games.tables import chat
from games.tables.state import load_table
from tests.admin.panel import WIN, borrow, choose, confirm, listed, operate, page_of
from tests.support.cast import act, at_once, balance, own_table, shared_table

pytestmark = pytest.mark.usefixtures("books_stay_balanced")

TWO_WINS = "KS KD 9D QH QD 9C"


def logged():
    entries = LogEntry.objects.order_by("id")
    return [(one.user.username, one.object_repr, one.change_message) for one in entries]


@pytest.fixture
def both_in_a_round(ann, bob, stack_deck):
    table = shared_table(ann, ann, bob, rules="casino")
    stack_deck(TWO_WINS)
    act(table, ann, 3)
    act(table, bob, 2)
    return table


def test_an_adjustment_from_the_players_page_counts_once(as_root, as_ann, ann):
    as_root.open(page_of(ann))
    asking = as_root.press("Adjust the balance")
    assert confirm(as_root, asking, amount="-2.50", reason="A typo").path == page_of(ann)
    assert "already done" in confirm(as_root, asking, amount="-2.50", reason="A typo").text()

    assert balance(ann) == 750
    message = "Adjusted the balance by -$2.50 to $7.50. Reason: A typo"
    assert logged() == [("Root", "Ann", message)]
    assert f"Root Ann {message}" in listed(as_root, "/admin/admin/logentry/?q=typo")[0]
    assert message in as_root.open(page_of(ann)).text("#log")
    assert "A typo" in as_ann.open("/bank/").text()


def test_the_same_form_sent_twice_at_once_counts_once(transactional_db, staff_action, ann):
    same = staff_action()

    def adjust():
        return money.adjust_balance(same, type(ann).objects.get(pk=ann.pk), 100)

    assert at_once(adjust, adjust, adjust).count(None) == 1
    assert (balance(ann), len(logged())) == (1100, 1)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"amount": "5", "reason": " "}, "The reason cannot be empty"),
        ({"amount": "5", "reason": "x" * 201}, "at most 200 characters"),
        ({"amount": "-10.01"}, "more than the balance of $10.00"),
        ({"amount": "0"}, "more than zero"),
        ({"amount": "lots"}, "not a number of dollars"),
        ({"amount": "9" * 30}, "to $1,000,000.00"),
        ({"amount": "5", "key": ""}, "out of date"),
    ],
)
def test_a_bad_adjustment_changes_nothing(as_root, ann, typed, cause):
    assert cause in operate(as_root, "adjust", ann, **typed).text()
    assert (balance(ann), logged()) == (1000, [])


def test_a_reset_clears_debts_through_the_ledger_and_counts_once(as_root, ann, bob, cy):
    borrow(ann)
    bank.repay(ann, 100, new_code())
    borrow(cy)
    asking = choose(as_root, "reset", ann, bob)
    assert "done for 2 players" in confirm(as_root, asking).text()
    assert ann.ledger.values_list("reason", "amount", "debt_change").last() == ("reset", 600, -400)
    assert (balance(ann), balance(cy), Loan.objects.get(player=ann).forgiven) == (1000, 500, 400)

    act(own_table(ann), ann, "deal")
    state = act(own_table(ann), ann, 4)
    before = balance(ann)
    confirm(as_root, asking)
    assert (balance(ann), load_table(own_table(ann)).round) == (before, state.round)


def test_everyone_under_a_filter_can_be_reset(as_root, ann, bob, cy):
    borrow(ann)
    borrow(bob)
    confirm(as_root, choose(as_root, "reset", ann, query="?debt=yes", select_across=1))
    assert sorted(name for _, name, _ in logged()) == ["Ann", "Bob"]


def test_a_reset_settles_an_open_hand_first_and_keeps_the_table(as_root, ann, stack_deck):
    stack_deck(WIN)
    act(own_table(ann), ann, "deal", 10)
    operate(as_root, "reset", ann)
    last_two = ann.ledger.order_by("-id").values_list("reason", "balance_after")[:2]
    assert list(last_two) == [(Reason.RESET, 1000), (Reason.PAYOUT, 2000)]
    assert act(own_table(ann), ann, "deal").live


def test_a_reset_of_a_whole_table_settles_its_round(as_root, ann, bob, both_in_a_round):
    operate(as_root, "reset", ann, bob)
    assert (balance(ann), balance(bob), Round.objects.count()) == (1000, 1000, 1)


def test_a_reset_waits_for_a_round_that_others_still_play(as_root, ann, bob, cy, both_in_a_round):
    said = operate(as_root, "reset", bob, cy).text(".messagelist")
    assert "done for 1 player" in said
    assert "Skipped Bob. They have a stake in a round still in play" in said
    act(both_in_a_round, ann, "hold")
    assert balance(bob) == 1200
    operate(as_root, "reset", bob)
    assert balance(bob) == 1000


def test_forgiving_takes_only_what_is_owed_on_that_loan(as_root, ann):
    first, second = borrow(ann), borrow(ann)
    bank.repay(ann, 200, new_code())
    operate(as_root, "forgive", first)
    assert "Nothing is owed" in operate(as_root, "forgive", first).text()
    assert (balance(ann), ann.debt) == (300, second.amount)
    assert logged() == [("Root", "Ann", f"Forgave $3.00 of loan {first.pk}. Reason: A new term")]


def test_suspending_signs_out_and_frees_the_seat(as_root, as_ann, ann, bob, both_in_a_round):
    operate(as_root, "suspend", ann, length="good")
    assert as_ann.open("/bank/").path == "/accounts/login/"
    act(both_in_a_round, bob, "hold")
    assert (balance(ann), Seat.objects.filter(player=ann).count()) == (1300, 0)
    assert "Ann Suspended" in listed(as_root, "/admin/games/player/?status=suspended")[0]

    operate(as_root, "unsuspend", ann)
    assert User.objects.get(player=ann).is_active
    assert not SignIn.objects.filter(user=ann.user).exists()
    assert [line.split(".")[0] for *_, line in logged()] == ["Suspended", "Lifted the suspension"]


def test_nobody_suspends_themselves_or_their_betters(as_root, root, staff_with):
    assert "your own account" in operate(as_root, "suspend", root).text()
    assert "Only a superuser" in operate(staff_with("change_player"), "suspend", root).text()
    assert User.objects.get(player=root).is_active


def test_closing_a_table_holds_and_settles(as_root, ann, bob, both_in_a_round):
    operate(as_root, "close", Table.objects.get())
    assert (balance(ann), balance(bob), Seat.objects.count()) == (1300, 1200, 0)
    assert "already closed" in operate(as_root, "close", Table.objects.get()).text()
    assert len(logged()) == 1

    own_table(ann)
    assert "own table" in operate(as_root, "close", Table.objects.get(owner=ann)).text()


def test_removing_a_message_redraws_the_table(as_root, ann):
    table = shared_table(ann, ann)
    version = chat.say(table, ann, "<b>rude</b>", new_code()).table.version
    as_root.open(page_of(ChatMessage.objects.get()))
    page = confirm(as_root, as_root.press("Remove the message"))
    assert page.path == "/admin/games/chatmessage/"
    assert (ChatMessage.objects.count(), Table.objects.get().version) == (0, version + 1)
    assert '"<b>rude</b>"' in listed(as_root, "/admin/admin/logentry/")[0]


def test_deleting_an_account_settles_and_keeps_its_rounds(as_root, ann, stack_deck):
    stack_deck(WIN)
    act(own_table(ann), ann, "deal", 10)
    operate(as_root, "delete", ann.user)
    assert (balance(ann), ann.name, ann.user, ann.parts.count()) == (2000, "", None, 1)
    assert logged()[0][:2] == ("Root", "Former player")


def test_an_account_in_the_log_cannot_be_deleted(as_root, ann, staff_with):
    operate(staff_with("change_player"), "adjust", ann, amount="1")
    assert "in the log" in operate(as_root, "delete", User.objects.get(username="Clerk")).text()
    assert len(logged()) == 1


def test_viewing_is_not_enough_to_act(ann, staff_with):
    clerk = staff_with("view_player")
    assert not clerk.open(page_of(ann)).offers("Adjust")
    choose(clerk, "adjust", ann, confirmed=1, amount="5", reason="Mine", key=new_code())
    assert balance(ann) == 1000


@pytest.mark.parametrize(
    "service",
    [
        lambda staff_action, row: money.adjust_balance(staff_action, row, 1),
        *(money.clear_stakes, money.reset_bankroll, money.forgive_loan),
        *(people.suspend, people.unsuspend, people.delete_account),
        *(rooms.close_table, rooms.remove_message),
    ],
)
def test_each_service_checks_its_permission(ann, service):
    ann.user.is_staff = True
    with pytest.raises(Refusal, match="permission"):
        service(StaffAction(ann.user, "Because", new_code()), ann)
