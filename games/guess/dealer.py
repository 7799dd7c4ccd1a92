"""Runs guess games, alone or as a race."""

from games.guess.parts import guess_parts
from games.guess.state import guessers_of
from games.rules import guess
from games.rules.errors import Refusal
from games.rules.round_log import GUESS, Actor, RoundLog, apply_to_guesser
from games.tables import rounds, seats
from games.tables.state import TableState

# These keep any record under the 1 MB that `replay` reads.
MAX_TRIES_A_SEAT = 1_000
MAX_TRIES_A_ROUND = 10_000


def start(state: TableState) -> None:
    play = rounds.start(state)
    for index in range(len(play.entrants)):
        state.seat_at(index).rounds_missed = 0


def try_number(state: TableState, index: int, number: int) -> None:
    most = min(MAX_TRIES_A_SEAT, MAX_TRIES_A_ROUND // len(guessers_of(state)))
    if len(guessers_of(state)[index].guesses) >= most:
        raise Refusal(f"A game has room for {most:,} tries. Give up to see the number.")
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
    if not _still_guessing(state):
        rounds.finish(state, guess.result(guessers_of(state)), guess_parts(state.live.log))


def _still_guessing(state: TableState) -> list[int]:
    return [index for index, guesser in enumerate(guessers_of(state)) if not guesser.is_over]


def _apply(state: TableState, index: int, move: str, by: Actor, number: int = 0) -> None:
    guessers = list(guessers_of(state))
    action = rounds.log(state, index, move, by, value=number)
    # Refuses a game that is over, and with it the whole change.
    guessers[index] = apply_to_guesser(guessers[index], action)
    state.keep_replay(RoundLog.guessers, guessers)
