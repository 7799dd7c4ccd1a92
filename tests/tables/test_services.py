import pytest

from games.accounts import services as accounts
from games.blackjack import services as blackjack
from games.blackjack.state import blackjack_of
from games.common.errors import Stale
from games.models import ChatMessage, GameSession, Round, Table, User
from games.models.tokens import new_code
from games.rooms import clock
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.tables import chat, chores, host
from games.tables import services as tables
from games.tables.state import load_table
from tests.support import table_host
from tests.support.cast import act, balance, member_id, own_table, shared_table, step

pytestmark = pytest.mark.usefixtures("books_balance")

# Ann has 20 and Bob 19, against 18.
TWO_WINS = "TS TH 9S KS 9H 9D"


@pytest.fixture
def table(ann, bob):
    return shared_table(ann, ann, bob, rules="casino")


@pytest.fixture
def dealt(table, ann, bob, stack_deck):
    stack_deck(TWO_WINS)
    act(table, ann, 1)
    act(table, bob, 2)
    return table


@pytest.fixture
def run_clock(wait):
    def run(seconds=20):
        wait(seconds)
        clock.meet_deadlines()

    return run


def leave(table, player):
    return tables.leave(table, player, str(load_table(table).seat_of(player).pk))


def seated(table):
    return [seat.player.name for seat in load_table(table).seats]


def deeds():
    return [(one.move, one.by) for one in Round.objects.latest("id").log.actions if not one.value]


def test_turns_go_in_seat_order_and_a_watcher_cannot_act(dealt, ann, bob, cy):
    with pytest.raises(Refusal, match="not your turn"):
        act(dealt, bob, "hold")
    with pytest.raises(Refusal, match="do not have a seat"):
        blackjack.make_move(dealt, cy, step(dealt, ann), Move.HOLD)
    with pytest.raises(Stale):
        blackjack.make_move(dealt, bob, step(dealt, ann), Move.HOLD)
    act(dealt, ann, "hold")
    act(dealt, bob, "hold")
    assert (balance(ann), balance(bob)) == (1100, 1200)


def test_seeds_join_in_seat_order_whoever_bet_first(table, ann, bob):
    blackjack.bet(table, bob, step(table, bob), "1", "second")
    state = blackjack.bet(table, ann, step(table, ann), "1", "first")
    assert state.round.log.client_seed == "first:second"


def test_the_round_starts_one_clock_after_the_first_joins(run_clock, table, ann, bob, stack_deck):
    run_clock(100)
    stack_deck("TS 9S KS 9H")
    act(table, ann, 1)
    run_clock(19)
    assert load_table(table).round is None
    run_clock(1)
    assert len(load_table(table).live.entrants) == 1
    assert balance(bob) == 1000


def test_the_clock_settles_a_round_with_nobody_there(run_clock, table, ann, bob, stack_deck):
    stack_deck("TS TH AS KS 9H 7D")
    act(table, ann, 1)
    act(table, bob, 2)
    for _ in range(4):
        run_clock()
    assert deeds() == [("decline", "clock")] * 2 + [("hold", "clock")] * 2
    assert (balance(ann), balance(bob), Table.objects.get().deadline) == (1100, 1200, None)


def test_a_missing_classic_bet_sits_out_and_two_misses_lose_the_seat(
    run_clock, ann, bob, stack_deck
):
    table = shared_table(ann, ann, bob)
    stack_deck(TWO_WINS)
    act(table, bob, "deal")
    act(table, ann, "deal", 1)
    run_clock()
    act(table, ann, "hold")
    assert Round.objects.get().record["seats"][1] == {"bet": 0, "moves": []}
    assert seated(table) == ["Ann", "Bob"]
    act(table, ann, "deal")
    run_clock()
    assert (seated(table), balance(bob)) == (["Ann"], 1000)


def test_playing_a_round_forgives_a_miss(run_clock, table, ann, bob, stack_deck):
    for bob_plays in (False, True, False):
        stack_deck("9S 9D AS 9H 9C KS" if bob_plays else "AS 9S KS 9H")
        act(table, ann, 1)
        if bob_plays:
            act(table, bob, 1)
            run_clock()
        run_clock()
    assert (Round.objects.count(), seated(table)) == (3, ["Ann", "Bob"])


def test_a_move_after_the_deadline_is_too_late(wait, dealt, ann):
    wait(21)
    with pytest.raises(Stale):
        act(dealt, ann, "draw")
    assert blackjack_of(tables.visit(dealt)).turn == 1


def test_an_outage_renews_the_turn_once(run_clock, dealt):
    run_clock(600)
    assert blackjack_of(load_table(dealt)).turn == 0
    run_clock(600)
    assert blackjack_of(load_table(dealt)).turn == 1


def test_leaving_before_the_deal_returns_the_stake_and_stops_the_clock(table, ann):
    for _ in range(2):
        act(table, ann, 4)
        assert leave(table, ann).table.deadline is None
        tables.sit_down(table, ann)
    assert balance(ann) == 1000


def test_the_round_starts_when_the_last_one_awaited_leaves(table, ann, bob):
    act(table, ann, 1)
    assert leave(table, bob).round is not None


def test_leaving_mid_hand_holds_it_and_is_paid(dealt, ann, bob):
    leave(dealt, bob)
    act(dealt, ann, "hold")
    assert deeds() == [("hold", "player"), ("hold", "leaving")]
    assert (balance(bob), seated(dealt)) == (1200, ["Ann"])
    assert not GameSession.objects.get(player=bob).is_open


def test_a_newcomer_waits_for_the_next_round(dealt, cy):
    tables.sit_down(dealt, cy)
    with pytest.raises(Refusal, match="join the next one"):
        act(dealt, cy, 1)


def test_the_host_holds_a_stalled_hand_once(dealt, ann, bob):
    act(dealt, ann, "hold")
    waiting_at = load_table(dealt).table_step
    with pytest.raises(Refusal, match="Only the host"):
        host.hurry(dealt, bob, waiting_at)
    host.hurry(dealt, ann, waiting_at)
    with pytest.raises(Stale):
        host.hurry(dealt, ann, waiting_at)
    assert deeds()[-1] == ("hold", "host")


def test_a_host_who_only_watches_removes_and_locks(table, ann, bob, cy):
    leave(table, ann)
    table_host.remove(table, ann, member_id(table, bob))
    with pytest.raises(Refusal, match="removed you"):
        tables.sit_down(table, bob)
    table_host.let_back(table, ann, member_id(table, bob))
    tables.sit_down(table, bob)
    table_host.set_locked(table, ann, True)
    with pytest.raises(Refusal, match="locked"):
        tables.sit_down(table, cy)
    tables.sit_down(table, ann)
    assert seated(table) == ["Bob", "Ann"]


def test_closing_settles_open_hands(dealt, ann, bob, cy):
    table_host.close(dealt, ann)
    assert (balance(ann), balance(bob), seated(dealt)) == (1100, 1200, [])
    with pytest.raises(Refusal, match="closed"):
        tables.sit_down(dealt, cy)


def test_closing_returns_waiting_bets(table, ann, bob):
    act(table, bob, 7)
    table_host.close(table, ann)
    assert (balance(bob), Round.objects.count()) == (1000, 0)


def test_idle_tables_close_by_themselves(wait, table, ann):
    empty = shared_table(ann)
    own_table(ann)
    wait(3600)
    chores.close_idle_tables()
    assert [one.code for one in Table.objects.exclude(closed_at=None)] == [empty.code]
    wait(86_400)
    chores.close_idle_tables()
    assert Table.objects.get(closed_at=None).owner == ann


def test_a_long_outage_does_not_close_a_table_in_play(wait, dealt):
    wait(3 * 86_400)
    chores.close_idle_tables()
    assert blackjack_of(tables.visit(dealt)).turn == 0


def test_the_host_may_lower_the_largest_bet(ann):
    with pytest.raises(Refusal, match=r"limit of \$2.00"):
        act(shared_table(ann, ann, rules="casino", max_bet=200), ann, 3)


def test_chat_is_said_once_and_kept_short(table, cy):
    key = new_code()
    chat.say(table, cy, " good\nluck ", key)
    with pytest.raises(Stale):
        chat.say(table, cy, "good luck", key)
    with pytest.raises(Refusal, match="at most 200"):
        chat.say(table, cy, "x" * 201, new_code())
    assert ChatMessage.objects.get().text == "good luck"


def test_deleting_an_account_settles_its_hands_and_keeps_its_rounds(dealt, ann, bob, stack_deck):
    chat.say(dealt, bob, "bye", new_code())
    stack_deck("TS 9S KS 9H")
    act(own_table(bob), bob, "deal", 3)
    accounts.delete_account(bob)
    act(dealt, ann, "hold")
    assert (balance(bob), bob.name, bob.user, bob.parts.count()) == (1500, "", None, 2)
    assert (User.objects.count(), ChatMessage.objects.count()) == (1, 0)
