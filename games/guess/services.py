"""Guess a number at one's own table. A refused answer is part of the conversation too."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.common.errors import Stale
from games.guess import dealer
from games.guess.state import conversation_step, exchanges_of, guessers_of, stage_of
from games.models import Player, Seat
from games.rules import conversation, guess
from games.rules.conversation import ConversationStage, Exchange, Line, Said
from games.rules.errors import Refusal
from games.rules.round_log import Actor
from games.rules.shuffle import read_player_seed
from games.rules.typed import MAX_ENTRY_LENGTH, one_line
from games.tables import seats
from games.tables.flow import changing
from games.tables.state import TableKey, TableState
from games.wording.numbers import read_integer

KEPT_EXCHANGES = dealer.MAX_TRIES_A_SEAT + 100


class _NotTaken(Exception):
    """A refusal as a line, which is kept and may be read later in another language."""

    def __init__(self, line: Line) -> None:
        self.line = line


def answer(
    table_key: TableKey,
    player: Player,
    step: str,
    text: str,
    seed: str = "",
    *,
    is_button: bool = False,
) -> tuple[TableState, bool]:
    """Also says whether the answer was taken."""
    with changing(table_key) as state:
        seat = _seat_at_step(state, player, step)
        asked = conversation.question(stage_of(state), state.table.rules["maximum"])
        given = Line(Said.TEXT, one_line(text[: MAX_ENTRY_LENGTH + 1]))
        try:
            stage, replies = _take(state, seat, text, seed)
        except _NotTaken as refusal:
            _say(state, stage_of(state), Exchange(asked, given, [refusal.line], refused=True))
            taken = False
        else:
            if is_button and stage is ConversationStage.GAME_OVER:
                given = Line(Said.PRESSED_NO)
            if stage is ConversationStage.CHOOSING:
                state.table.talk = None
            else:
                _say(state, stage, Exchange(asked, given, replies))
            taken = True
    return state, taken


def give_up(table_key: TableKey, player: Player, step: str) -> TableState:
    with changing(table_key) as state:
        _seat_at_step(state, player, step)
        if state.live is None:
            raise Refusal("There is no game to give up.")
        dealer.give_up(state, 0, Actor.PLAYER)
        gave_up = Line(Said.GAVE_UP, guessers_of(state)[0].secret)
        _say(state, ConversationStage.FINISHED, Exchange(None, None, [gave_up]))
    return state


def _take(
    state: TableState, seat: Seat, text: str, seed: str
) -> tuple[ConversationStage, list[Line]]:
    """Refuses before it changes anything."""
    if len(text) > MAX_ENTRY_LENGTH:
        raise _NotTaken(Line(Said.TOO_LONG, MAX_ENTRY_LENGTH))
    match stage_of(state):
        case ConversationStage.CHOOSING:
            maximum = _read_maximum(text)
            with _refusing_with(Line(Said.BAD_SEED)):
                seat.seed = read_player_seed(seed)
            state.table.rules = {**state.table.rules, "maximum": maximum}
            dealer.start(state)
            return ConversationStage.GUESSING, [Line(Said.THINKING, maximum)]
        case ConversationStage.GUESSING:
            number = _read_number(text)
            if len(guessers_of(state)[0].guesses) >= dealer.MAX_TRIES_A_SEAT:
                raise _NotTaken(Line(Said.NO_TRIES_LEFT, dealer.MAX_TRIES_A_SEAT))
            dealer.try_number(state, 0, number)
            guesser = guessers_of(state)[0]
            stage = ConversationStage.FINISHED if guesser.solved else ConversationStage.GUESSING
            return stage, [conversation.reply(guesser, len(guesser.guesses) - 1)]
        case ConversationStage.FINISHED if not _read_yes_or_no(text):
            seats.end_session(seat)
            return ConversationStage.GAME_OVER, [Line(Said.THANKS), Line(Said.GAME_OVER)]
        case _:
            return ConversationStage.CHOOSING, []


def _read_number(text: str) -> int:
    with _refusing_with(Line(Said.NOT_A_NUMBER)):
        return read_integer(text)


def _read_maximum(text: str) -> int:
    maximum, too_high = _read_number(text), Line(Said.MAXIMUM_TOO_HIGH, guess.HIGHEST_MAXIMUM)
    with _refusing_with(too_high if maximum > 0 else Line(Said.MAXIMUM_TOO_LOW)):
        guess.check_maximum(maximum)
    return maximum


def _read_yes_or_no(text: str) -> bool:
    with _refusing_with(Line(Said.NOT_YES_OR_NO if one_line(text) else Said.EMPTY)):
        return conversation.read_yes_or_no(text)


@contextmanager
def _refusing_with(line: Line) -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise _NotTaken(line) from None


def _say(state: TableState, stage: ConversationStage, exchange: Exchange) -> None:
    said = exchanges_of(state)
    # A refusal leaves the step as it was, so its repeat has to be caught here.
    if not (exchange.refused and said[-1:] == [exchange]):
        state.table.talk = {"stage": stage, "exchanges": [*said, exchange][-KEPT_EXCHANGES:]}


def _seat_at_step(state: TableState, player: Player, step: str) -> Seat:
    seat_step = step.rpartition(".")[0]
    if step != conversation_step(state, seat_step):
        raise Stale
    return seats.seat_at_step(state, player, seat_step)
