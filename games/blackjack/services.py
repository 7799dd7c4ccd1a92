"""What a seated blackjack player does. `step` comes from the form that they answered."""

from games.blackjack import dealer
from games.blackjack.state import rules_mark
from games.common.errors import Stale
from games.models import GameKind, Player, Seat
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.money import MIN_BET, Cents, check_bet
from games.rules.round_log import Actor
from games.rules.ruleset import Rules
from games.rules.shuffle import read_player_seed
from games.tables import scores
from games.tables.flow import changing
from games.tables.seats import seat_at_step
from games.tables.state import TableKey, TableState
from games.wording.numbers import read_money


def deal(table_key: TableKey, player: Player, step: str, seed: str) -> TableState:
    """Joins the next Classic round."""
    with changing(table_key) as state:
        seat = seat_at_step(state, player, step)
        _check_can_join(state, seat)
        if seat.player.balance < MIN_BET:
            raise Refusal("You need %(amount)s to be dealt in.", amount=Cents(MIN_BET))
        seat.seed = read_player_seed(seed)
    return state


def bet(
    table_key: TableKey, player: Player, step: str, amount: str, seed: str = "", rules: str = ""
) -> TableState:
    """Bets on a Classic hand, or joins the next Casino round. `rules` marks those it was shown."""
    with changing(table_key) as state:
        seat = seat_at_step(state, player, step)
        if state.table.game == GameKind.CASINO:
            _check_can_join(state, seat)
            if rules and rules != rules_mark(state):
                raise Refusal("The rules have changed. Read them on the felt, then bet again.")
            seat.bet = _read_bet(state, seat, amount)
            dealer.stake(state, seat, seat.bet, "bet")
            seat.seed = read_player_seed(seed)
        else:
            index = _index_in_round(state, seat)
            dealer.bet(state, index, _read_bet(state, seat, amount), Actor.PLAYER)
    return state


def make_move(table_key: TableKey, player: Player, step: str, move: Move) -> TableState:
    with changing(table_key) as state:
        index = _index_in_round(state, seat_at_step(state, player, step))
        dealer.move(state, index, move, Actor.PLAYER)
    return state


def change_rules(table_key: TableKey, rules: Rules) -> TableState:
    """At one's own Casino table, between rounds."""
    with changing(table_key) as state:
        if state.live:
            raise Refusal("Finish this hand before you change the rules.")
        state.table.rules = rules.to_json()
    return state


def rematch(table_key: TableKey, player: Player, step: str) -> TableState:
    """Starts the same number of rounds again, for everyone."""
    with changing(table_key) as state:
        seat_at_step(state, player, step).active_at = state.now
        if not scores.is_over(state):
            if scores.awaits_rematch_deal(state):
                raise Stale("The rematch is on.")
            raise Stale("This game is not over.")
        state.table.first_round = state.round_number
        for seat in state.seats:
            seat.rounds_missed = 0
    return state


def _check_can_join(state: TableState, seat: Seat) -> None:
    if scores.is_over(state):
        raise Refusal("That was the last round. Press Rematch to play again.")
    if state.live:
        raise Refusal("A round is in play. You can join the next one.")
    if seat.seed:
        raise Refusal("You have already joined this round.")


def _index_in_round(state: TableState, seat: Seat) -> int:
    index = state.index_of(seat)
    if index is None:
        raise Refusal("You have no hand in play.")
    return index


def _read_bet(state: TableState, seat: Seat, amount: str) -> int:
    cents = read_money(amount)
    check_bet(cents, balance=seat.player.balance, limit=state.max_bet)
    seat.player.last_bet = cents
    return cents
