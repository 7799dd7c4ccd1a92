import pytest

from games.blackjack import services as blackjack
from games.blackjack.state import blackjack_of
from games.common.errors import Stale
from games.models import GameSession, Round
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.ruleset import read_rules
from games.rules.shuffle import commitment
from games.tables import services as tables
from games.tables.state import load_table
from tests.support.cast import act, balance, own_table, set_balance, step

pytestmark = pytest.mark.usefixtures("books_balance")

WIN = "TS 9S KS 9H"


def test_the_stake_leaves_when_placed_and_the_round_is_kept(ann, stack_deck):
    stack_deck(WIN)
    table = own_table(ann)
    promised = commitment(load_table(table).table.next_seed)
    act(table, ann, "deal", 4)
    assert balance(ann) == 600
    act(table, ann, "hold")
    assert balance(ann) == 1400
    record = Round.objects.get().record
    assert record["seats"] == [{"bet": 400, "moves": ["hold"]}]
    assert (record["fairness"]["commitment"], record["fairness"]["client_seed"]) == (
        promised,
        "none",
    )


def test_a_dealt_hand_cannot_be_swapped(ann):
    table = own_table(ann)
    cards = blackjack_of(act(table, ann, "deal")).visible_cards
    with pytest.raises(Refusal, match="in play"):
        act(table, ann, "deal")
    tables.leave(table, ann, str(load_table(table).seats[0].pk))
    assert blackjack_of(load_table(table)).visible_cards == cards


def test_a_repeated_form_changes_nothing(ann, stack_deck):
    stack_deck("2S 9S 3S 9H 4S 5S")
    table = own_table(ann)
    act(table, ann, "deal", 1)
    answered = step(table, ann)
    blackjack.make_move(table, ann, answered, Move.DRAW)
    for move in (Move.DRAW, Move.HOLD):
        with pytest.raises(Stale):
            blackjack.make_move(table, ann, answered, move)
    assert blackjack_of(load_table(table)).hand_in_play.cards == ("2S", "3S", "4S")


def test_each_extra_stake_is_a_ledger_row(ann, stack_deck):
    stack_deck("8S AS 8H 6S 3S KS TH")
    act(own_table(ann, "casino"), ann, 2, "insure", "split", "double", "hold")
    assert list(ann.ledger.order_by("id").values_list("note", "amount"))[1:] == [
        ("bet", -200),
        ("insure", -100),
        ("split", -200),
        ("double", -200),
        ("", 1200),
    ]


def test_moves_beyond_the_balance_are_refused_and_recorded_as_not_on_offer(ann, stack_deck):
    stack_deck("8S AS 8H 6S")
    table = own_table(ann, "casino")
    act(table, ann, 10)
    with pytest.raises(Refusal, match=r"Split needs \$10.00, and you have \$0.00"):
        act(table, ann, "split")
    act(table, ann, "hold")
    _, decline, hold = Round.objects.get().log.actions
    assert (decline.move, decline.by, decline.offered) == ("decline", "no_money", ("decline",))
    assert (hold.by, hold.offered) == ("player", ("draw", "hold", "surrender"))


def test_a_bad_seed_costs_nothing(ann):
    table = own_table(ann, "casino")
    with pytest.raises(Refusal, match="A seed is"):
        blackjack.bet(table, ann, step(table, ann), "5", "a:b")
    assert (balance(ann), load_table(table).round) == (1000, None)


def test_the_table_limit(ann):
    set_balance(ann, 5_000_000)
    with pytest.raises(Refusal, match=r"limit of \$10,000.00"):
        act(own_table(ann, "casino"), ann, 10_000.01)


def test_rules_change_only_between_rounds(ann, stack_deck):
    stack_deck(WIN)
    table, six_to_five = own_table(ann, "casino"), {"name": "casino", "blackjack_pays": "6:5"}
    act(table, ann, 1)
    with pytest.raises(Refusal, match="Finish this hand"):
        blackjack.change_rules(table, read_rules(six_to_five))
    act(table, ann, "hold")
    blackjack.change_rules(table, read_rules(six_to_five))
    stack_deck("AS 9S KS 9H")
    act(table, ann, 5)
    assert balance(ann) == 1100 + 600


def test_a_session_ends_after_30_idle_minutes_even_in_mid_hand(ann, stack_deck, wait):
    table = own_table(ann)
    for pause_before, pause_within in [(0, 0), (29 * 60, 60), (30 * 60 + 1, 0), (0, 86_400)]:
        wait(pause_before)
        stack_deck(WIN)
        act(table, ann, "deal", 1)
        wait(pause_within)
        act(table, ann, "hold")
    sessions = GameSession.objects.order_by("id")
    assert [(one.rounds, one.net, one.is_open) for one in sessions] == [
        (2, 200, False),
        (1, 100, False),
        (1, 100, True),
    ]
    assert [round((one.ended_at - one.started_at).total_seconds()) for one in sessions] == [
        1800,
        0,
        0,
    ]
