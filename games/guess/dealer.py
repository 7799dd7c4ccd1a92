"""Runs guess games, alone or as a race."""

import random
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.utils.translation import gettext as _

from games.guess.state import guessers_of
from games.models import Part, Seat
from games.rules import guess
from games.rules.computers import Style
from games.rules.errors import Refusal, Thousands
from games.rules.round_log import GUESS, Actor, RoundLog, apply_to_guesser
from games.rules.shuffle import read_player_seed
from games.tables import computers, rounds, seats
from games.tables.state import TableState

# These keep any record under the 1 MB that `replay` reads.
MAX_TRIES_A_SEAT = 1_000
MAX_TRIES_A_ROUND = 10_000
COMPUTER_STYLES: Sequence[str] = (Style.HALVES, Style.ROUGHLY_HALVES, Style.ANYWHERE)
# It is about as long as a person takes, since the earlier finish can break a tie.
COMPUTER_PAUSE = timedelta(seconds=3)
_CUT_SHORT_BY: dict[str, str] = {
    Actor.CLOSED: Part.CLOSED,
    Actor.HOST: Part.STOPPED,
    Actor.STOPPED: Part.STOPPED,
    Actor.REMOVED: Part.REMOVED,
    Actor.STAFF: Part.REMOVED,
}


def first_rules(game: str) -> dict[str, Any]:
    return {"name": game, "maximum": 0}


def seat_newcomer(state: TableState, seat: Seat, step: str, seed: str) -> None:
    if step == str(state.round_number):
        seat.seed = read_player_seed(seed)


def why_cannot_sit(state: TableState) -> str:
    return _("This race has started. You can watch, and join the next one.") if state.live else ""


def staked(state: TableState, index: int) -> int:
    return 0


def computer_notes(rules: dict[str, Any]) -> Mapping[str, str]:
    return {}


def move_computers(state: TableState) -> None:
    """Each computer player that is still guessing makes one guess."""
    for index in _still_guessing(state):
        if computer := state.computer_at(index):
            low, high = guessers_of(state)[index].ranges()[-1]
            _apply(state, index, GUESS, Actor.COMPUTER, choose_guess(computer.style, low, high))


def may_start(state: TableState, seat: Seat | None, is_host: bool) -> bool:
    return is_host or (seat is not None and state.table.host_is_away)


def start(state: TableState) -> None:
    play = rounds.start(state)
    for index in play.log.people:
        state.seat_at(index).rounds_missed = 0


def try_number(state: TableState, index: int, number: int) -> None:
    most = min(MAX_TRIES_A_SEAT, MAX_TRIES_A_ROUND // len(guessers_of(state)))
    if len(guessers_of(state)[index].guesses) >= most:
        raise Refusal(
            "A game has room for %(most)s tries. Give up to see the number.", most=Thousands(most)
        )
    _apply(state, index, GUESS, Actor.PLAYER, number)


def give_up(state: TableState, index: int, by: Actor) -> None:
    _apply(state, index, guess.Ending.GAVE_UP, by)


def time_out(state: TableState, by: Actor) -> None:
    """Ends a race, as when its time is up."""
    for index in _still_guessing(state):
        _apply(state, index, guess.Ending.TIME, Actor.STOPPED if by is Actor.HOST else by)


def advance(state: TableState) -> None:
    """Does all that needs nobody's choice."""
    if state.live is None:
        return
    for seat in state.seats:
        if seat.is_leaving and (index := state.index_of(seat)) in _still_guessing(state):
            give_up(state, index, seats.acting_for(state, seat))
    if state.live.log.computers:
        _pace_computers(state)
    if not _still_guessing(state):
        rounds.finish(state, guess.result(guessers_of(state)), guess_parts(state.live.log))


def _pace_computers(state: TableState) -> None:
    """Once the people are done, the computers finish at once, so that nobody waits for them."""
    guessing = _still_guessing(state)
    racing = [index for index in guessing if state.computer_at(index)]
    if state.table.closed_at:
        for index in racing:
            give_up(state, index, Actor.CLOSED)
    elif racing == guessing:
        while _still_guessing(state):
            move_computers(state)
    elif racing:
        computers.pause(state, COMPUTER_PAUSE)


def _still_guessing(state: TableState) -> list[int]:
    return [index for index, guesser in enumerate(guessers_of(state)) if not guesser.is_over]


def _apply(state: TableState, index: int, move: str, by: Actor, number: int = 0) -> None:
    guessers = list(guessers_of(state))
    action = rounds.log(state, index, move, by, value=number)
    # Refuses a game that is over, and with it the whole change.
    guessers[index] = apply_to_guesser(guessers[index], action)
    state.keep_replay(RoundLog.guessers, guessers)


def guess_parts(log: RoundLog) -> list[Part]:
    """Each seat's figures from a finished game: what is stored, and what `audit` expects."""
    return [
        Part(
            tries=len(guesser.guesses),
            outcome=_CUT_SHORT_BY.get(actions[-1].by) or guesser.ended or Part.SOLVED,
        )
        for guesser, actions in zip(log.guessers(), log.by_seat(), strict=True)
    ]


def choose_guess(style: str, low: int, high: int) -> int:
    """A computer player is told only the range that its own guesses have left."""
    if style == Style.HALVES:
        return (low + high) // 2
    margin = (high - low + 1) // 4 if style == Style.ROUGHLY_HALVES else 0
    return random.randint(low + margin, high - margin)
