"""Guess a number at one's own table. A refused answer is part of the conversation too."""

from games.common.errors import Stale
from games.guess import dealer
from games.guess.state import conversation_step, exchanges_of, guessers_of, stage_of
from games.models import Player, Seat
from games.rules import conversation, guess
from games.rules.conversation import ConversationStage, Exchange
from games.rules.errors import Refusal
from games.rules.round_log import Actor
from games.rules.shuffle import read_player_seed
from games.rules.typed import MAX_ENTRY_LENGTH, one_line, read_integer
from games.tables import seats
from games.tables.flow import changing
from games.tables.state import TableKey, TableState
from games.wording.refusals import explain

KEPT_EXCHANGES = dealer.MAX_TRIES_A_SEAT + 100


def answer(
    table_key: TableKey, player: Player, step: str, text: str, seed: str = ""
) -> tuple[TableState, bool]:
    """Also says whether the answer was taken."""
    with changing(table_key) as state:
        seat = _seat_at_step(state, player, step)
        asked = conversation.question(stage_of(state), state.table.rules["maximum"])
        typed = one_line(text[: MAX_ENTRY_LENGTH + 1])
        try:
            stage, replies = _take(state, seat, text, seed)
        except Refusal as refusal:
            _say(state, stage_of(state), Exchange(asked, typed, [explain(refusal)], refused=True))
            taken = False
        else:
            if stage is ConversationStage.CHOOSING:
                state.table.talk = None
            else:
                _say(state, stage, Exchange(asked, typed, replies))
            taken = True
    return state, taken


def give_up(table_key: TableKey, player: Player, step: str) -> TableState:
    with changing(table_key) as state:
        _seat_at_step(state, player, step)
        if state.live is None:
            raise Refusal("There is no game to give up.")
        dealer.give_up(state, 0, Actor.PLAYER)
        _say(
            state,
            ConversationStage.FINISHED,
            Exchange("", None, [conversation.gave_up(guessers_of(state)[0])]),
        )
    return state


def _take(
    state: TableState, seat: Seat, text: str, seed: str
) -> tuple[ConversationStage, list[str]]:
    """Refuses before it changes anything."""
    match stage_of(state):
        case ConversationStage.CHOOSING:
            maximum = read_integer(text)
            guess.check_maximum(maximum)
            seat.seed = read_player_seed(seed)
            state.table.rules = {**state.table.rules, "maximum": maximum}
            dealer.start(state)
            return ConversationStage.GUESSING, [conversation.thinking_of(maximum)]
        case ConversationStage.GUESSING:
            dealer.try_number(state, 0, read_integer(text))
            guesser = guessers_of(state)[0]
            stage = ConversationStage.FINISHED if guesser.solved else ConversationStage.GUESSING
            return stage, [guesser.reply(len(guesser.guesses) - 1)]
        case ConversationStage.FINISHED if not conversation.read_yes_or_no(text):
            seats.end_session(seat)
            return ConversationStage.GAME_OVER, list(conversation.FAREWELL)
        case _:
            return ConversationStage.CHOOSING, []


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
