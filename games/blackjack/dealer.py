"""Runs blackjack rounds: takes stakes, applies moves, pays out."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from games.bank import ledger
from games.blackjack.computers import choose_move, written_chart
from games.blackjack.state import blackjack_of, tray_of
from games.models import Part, Reason, Seat
from games.rules import blackjack, settlement
from games.rules.blackjack import Game, Phase
from games.rules.computers import Style
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.lasting_shoe import discards_for
from games.rules.money import MIN_BET, Cents
from games.rules.round_log import BET, Actor, RoundLog
from games.rules.ruleset import RULE_SETS, read_rules
from games.tables import computers, rounds, seats
from games.tables.state import TableState
from games.wording.moves import move_label

COMPUTER_STYLES: Sequence[str] = (Style.CHART, Style.DEALER, Style.NEVER_BUST)
COMPUTER_PAUSE = timedelta(seconds=0.8)


def first_rules(game: str) -> dict[str, Any]:
    return RULE_SETS[game].to_json()


def seat_newcomer(state: TableState, seat: Seat, step: str, seed: str) -> None:
    """Only Deal or Bet joins a round."""


def why_cannot_sit(state: TableState) -> str:
    return ""


def staked(state: TableState, index: int) -> int:
    return blackjack_of(state).seats[index].staked


def computer_notes(rules: dict[str, Any]) -> Mapping[str, str]:
    return written_chart(read_rules(rules).with_full_shoe)


def move_computers(state: TableState) -> None:
    """Makes one move, for the computer player whose turn it is."""
    game = blackjack_of(state)
    assert game.turn is not None
    computer = state.computer_at(game.turn)
    assert computer is not None
    chosen = choose_move(computer.style, game, state.computers.notes)
    offered = blackjack.legal_moves(game, game.turn)
    rounds.log(state, game.turn, chosen, Actor.COMPUTER, offered=offered)
    state.keep_replay(RoundLog.game, blackjack.play(game, game.turn, chosen))
    rounds.wind_clock(state)


def stake(state: TableState, seat: Seat, cents: int, note: str) -> None:
    code = state.round_code
    key = f"{code}:{state.step_of(seat)}"
    ledger.post(seat.player, Reason.STAKE, -cents, key=key, round_code=code, note=note)


def bet(state: TableState, index: int, cents: int, by: Actor) -> None:
    """A Classic bet on cards already dealt. 0 sits the round out."""
    game, seat = blackjack.place_bet(blackjack_of(state), index, cents), state.seat_at(index)
    if cents:
        stake(state, seat, cents, "bet")
        seat.rounds_missed = 0
    elif not seat.is_leaving:
        rounds.count_miss(state, seat)
    rounds.log(state, index, BET, by, value=cents)
    state.keep_replay(RoundLog.game, game)
    if game.phase is not Phase.BETTING:
        rounds.wind_clock(state)


def move(state: TableState, index: int, chosen: Move, by: Actor) -> None:
    game, seat = blackjack_of(state), state.seat_at(index)
    blackjack.check_move(game, index, chosen)
    balance, cost = seat.player.balance, blackjack.cost(game, index, chosen)
    offered = blackjack.affordable_moves(game, index, balance)
    if chosen not in offered:
        raise Refusal(
            "%(move)s needs %(cost)s, and you have %(balance)s.",
            move=move_label(chosen),
            cost=Cents(cost),
            balance=Cents(balance),
        )
    if cost:
        stake(state, seat, cost, chosen.value)
    rounds.log(state, index, chosen, by, offered=offered)
    state.keep_replay(RoundLog.game, blackjack.play(game, index, chosen))
    rounds.wind_clock(state)


def time_out(state: TableState, by: Actor) -> None:
    """Ends the present wait, as when the clock runs out."""
    if state.live is None:
        _start(state)
    elif blackjack_of(state).turn is None:
        for index in _yet_to_bet(state):
            bet(state, index, 0, by)
    else:
        _pass_turn(state, by)


def advance(state: TableState) -> None:
    """Does all that needs nobody's choice."""
    if state.live is None:
        joined = [seat for seat in state.seats if seat.seed]
        if not joined:
            state.table.deadline = None
        elif len(joined) == len(state.seats):
            _start(state)
        elif state.table.deadline is None:
            rounds.wind_clock(state)
    if state.live is None:
        return

    for index in _yet_to_bet(state):
        if state.seat_at(index).is_leaving:
            bet(state, index, 0, seats.acting_for(state, state.seat_at(index)))
    while (turn := blackjack_of(state).turn) is not None:
        if state.computer_at(turn):
            if _is_worth_a_pause(state):
                state.table.deadline = None
                computers.pause(state, COMPUTER_PAUSE)
                return
            move_computers(state)
            continue
        seat = state.seat_at(turn)
        if seat.is_leaving:
            _pass_turn(state, seats.acting_for(state, seat))
        elif blackjack.affordable_moves(blackjack_of(state), turn, seat.player.balance) == (
            Move.DECLINE,
        ):
            _pass_turn(state, Actor.NO_MONEY)
        else:
            return
    if blackjack_of(state).phase is Phase.OVER:
        _settle(state)


def _is_worth_a_pause(state: TableState) -> bool:
    """Declining insurance shows nothing, and a round that everyone has left must settle now."""
    is_watched = any(not seat.is_leaving for seat in state.seats)
    return is_watched and blackjack_of(state).phase is Phase.PLAYING


def _start(state: TableState) -> None:
    joined = sum(bool(seat.seed) for seat in state.seats) + len(state.computers.seated)
    play = rounds.start(
        state,
        max_bet=max(state.max_bet, *(seat.bet for seat in state.seats)),
        discards=discards_for(read_rules(state.table.rules), tray_of(state), joined),
    )
    for index in range(len(play.entrants)):
        if state.computer_at(index):
            rounds.log(state, index, BET, Actor.COMPUTER, value=MIN_BET)
        elif (seat := state.seat_at(index)).bet:
            rounds.log(state, index, BET, Actor.PLAYER, value=seat.bet)
            seat.bet = seat.rounds_missed = 0


def _yet_to_bet(state: TableState) -> list[int]:
    return [
        index
        for index, dealt_seat in enumerate(blackjack_of(state).seats)
        if dealt_seat.bet is None
    ]


def _pass_turn(state: TableState, by: Actor) -> None:
    game = blackjack_of(state)
    assert game.turn is not None
    move(state, game.turn, Move.DECLINE if game.phase is Phase.INSURANCE else Move.HOLD, by)


def _settle(state: TableState) -> None:
    assert state.live is not None
    code = state.live.code
    parts = blackjack_parts(blackjack_of(state))
    for index in state.live.log.people:
        if blackjack_of(state).rules.penetration:
            parts[index].count_system = state.seat_at(index).player.count_system
        if paid := parts[index].staked + parts[index].net:
            seat = state.seat_at(index)
            key = f"{code}:{seat.pk}:payout"
            ledger.post(seat.player, Reason.PAYOUT, paid, key=key, round_code=code)
    rounds.finish(state, settlement.result(blackjack_of(state)), parts)


def blackjack_parts(game: Game) -> list[Part]:
    """Each seat's figures from a finished game: what is stored, and what `audit` expects."""
    return [
        Part(
            bet=dealt_seat.bet or 0,
            staked=dealt_seat.staked,
            net=settlement.net(game, index),
            outcome=" ".join(settlement.outcome(game, hand) for hand in dealt_seat.hands)
            if dealt_seat.bet
            else Part.SAT_OUT,
        )
        for index, dealt_seat in enumerate(game.seats)
    ]
